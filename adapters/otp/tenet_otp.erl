%% The adapter through which Erlang/OTP takes the suite: one JSON object to a line, in and out.
%%
%%     erlc *.erl
%%     tenet check --with 'erl -noshell -s tenet_otp main'
-module(tenet_otp).
-export([main/0]).

%% Outcomes that a running system cannot tell from a slow program, or does not have.
-define(UNDETECTED, [<<"deadlock">>, <<"diverges">>, <<"stuck">>, <<"unsupported">>]).

%% A program that starts processes is run up to this often, for up to this long.
-define(RUNS, 20).
-define(RUNS_MILLISECONDS, 10).

-type object() :: #{binary() => tenet_otp_json:value()}.

-spec main() -> no_return().
main() ->
    Runner = group_leader(),
    ok = io:setopts(Runner, [binary, {encoding, unicode}]),
    %% Standard output is for answers. What a case or the compiler prints goes to standard error.
    group_leader(whereis(standard_error), self()),
    ok = logger:set_primary_config(level, none),
    reply(Runner, fun handshake/1),
    serve(Runner).

-spec serve(pid()) -> no_return().
serve(Runner) ->
    reply(Runner, fun answer/1),
    serve(Runner).

-spec reply(pid(), fun((object()) -> object())) -> ok.
reply(Runner, Respond) ->
    case io:get_line(Runner, "") of
        Line when is_binary(Line) ->
            Response = Respond(tenet_otp_json:decode(Line)),
            io:put_chars(Runner, [tenet_otp_json:encode(Response), $\n]);
        _End ->
            halt()
    end.

-spec handshake(object()) -> object().
handshake(#{<<"languages">> := Offered}) ->
    #{<<"protocol">> => 1,
      <<"name">> => <<"otp">>,
      <<"release">> => list_to_binary(erlang:system_info(otp_release)),
      <<"languages">> => #{<<"core">> => maps:get(<<"core">>, Offered, []) -- ?UNDETECTED}}.

-spec answer(object()) -> object().
answer(#{<<"id">> := Id, <<"program">> := Text, <<"input">> := Input}) ->
    try outcomes(Text, maps:get(<<"call">>, Input, <<"main()">>)) of
        Outcomes ->
            Texts = [unicode:characters_to_binary(Outcome) || Outcome <- Outcomes],
            #{<<"id">> => Id, <<"outcomes">> => lists:usort(Texts)}
    catch
        error:Reason:Stack ->
            Error = erl_error:format_exception(error, Reason, Stack),
            #{<<"id">> => Id, <<"error">> => unicode:characters_to_binary(Error)}
    end.

-spec outcomes(binary(), binary()) -> [unicode:chardata()].
outcomes(Text, CallText) ->
    case tenet_otp_core:read(Text, CallText) of
        {ok, Modules, Call} ->
            Runs = runs(Text),
            Hidden = [tenet_otp_hide:operands(Module) || Module <- Modules],
            outcomes(Hidden, optimised, Call, Runs) ++ outcomes(Hidden, plain, Call, Runs);
        {rejected, Kind} ->
            [["rejected ", Kind]]
    end.

-spec runs(binary()) -> pos_integer().
runs(Text) ->
    case binary:match(Text, <<"'spawn">>) of
        nomatch -> 1;
        _ -> ?RUNS
    end.

-spec outcomes([cerl:c_module()], tenet_otp_core:mode(), tenet_otp_core:call(), pos_integer()) ->
    [unicode:chardata()].
outcomes(Modules, Mode, Call, Runs) ->
    case tenet_otp_core:compile(Modules, Mode) of
        {ok, Beams} ->
            [{module, Name} = code:load_binary(Name, "", Beam) || {Name, Beam} <- Beams],
            Outcomes = repeat(Call, Runs, erlang:monotonic_time(millisecond) + ?RUNS_MILLISECONDS),
            [code:delete(Name) andalso code:purge(Name) || {Name, _} <- Beams],
            Outcomes;
        {rejected, Kind} ->
            [["rejected ", Kind]]
    end.

-spec repeat(tenet_otp_core:call(), pos_integer(), integer()) -> [unicode:chardata()].
repeat(Call, Runs, Deadline) ->
    Outcome = run(Call),
    case Runs > 1 andalso erlang:monotonic_time(millisecond) < Deadline of
        true -> [Outcome | repeat(Call, Runs - 1, Deadline)];
        false -> [Outcome]
    end.

%% The fate of a fresh process that makes the call.
-spec run(tenet_otp_core:call()) -> unicode:chardata().
run({Module, Function, Arguments}) ->
    Before = erlang:system_info(process_count),
    Tag = make_ref(),
    {_, Monitor} =
        spawn_monitor(fun() ->
            exit({Tag, try {value, apply(Module, Function, Arguments)} catch C:R -> {C, R} end})
        end),
    Fate = receive {'DOWN', Monitor, process, _, Exit} -> Exit end,
    erlang:system_info(process_count) > Before andalso kill_the_rest(),
    case Fate of
        {Tag, {value, Value}} -> text(Value);
        {Tag, {Class, Reason}} -> ["exception ", text(Class), ": ", text(Reason)];
        Signal -> ["exception exit: ", text(Signal)]
    end.

%% The processes that a case has started are those that share our group leader.
-spec kill_the_rest() -> ok.
kill_the_rest() ->
    Leader = {group_leader, group_leader()},
    Rest = [Pid || Pid <- processes(), Pid =/= self(), process_info(Pid, group_leader) =:= Leader],
    Monitors = [begin exit(Pid, kill), monitor(process, Pid) end || Pid <- Rest],
    [receive {'DOWN', _, process, _, _} -> ok end || _ <- Monitors],
    case Rest of
        [] -> ok;
        _ -> kill_the_rest()
    end.

-spec text(term()) -> unicode:chardata().
-if(?OTP_RELEASE >= 26).
text(Term) -> io_lib:format("~ktw", [Term]).
-else.
text(Term) -> io_lib:format("~tw", [Term]).
-endif.
