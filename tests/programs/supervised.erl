%% A gen_server and a gen_statem under a supervisor, with crashes, restarts and a shutdown.
%% One module serves as the callback module of all three.
-module(supervised).
-export([main/0, init/1, handle_call/3, handle_cast/2, handle_info/2, terminate/2, terminate/3,
         callback_mode/0, locked/3, open/3]).

main() ->
    process_flag(trap_exit, true),
    register(tester, self()),
    ok = logger:set_primary_config(level, none),
    {ok, Top} = supervisor:start_link(?MODULE, top),
    Starts = [started(counter), started(door)],

    gen_server:cast(counter, {add, 5}),
    counter ! {add, 2},
    Counted = {gen_server:call(counter, value), sys:get_state(counter)},
    Slow = failure(fun() -> gen_server:call(counter, never, 20) end),
    First = whereis(counter),
    Divided = failure(fun() -> gen_server:call(counter, {divide, 0}) end),
    %% rest_for_one: the door follows the counter down.
    Restarts = [stopped(counter), stopped(door), started(counter), started(door)],
    Afresh = {gen_server:call(counter, value), whereis(counter) =/= First},

    Door = [gen_statem:call(door, Event) || Event <- [{code, 1}, {code, 42}, state]],
    %% An open door postpones this until its state timeout has locked it.
    Relocked = gen_statem:call(door, when_locked),
    Second = whereis(counter),
    gen_statem:cast(door, kick),
    Kicked = [stopped(door), started(door), whereis(counter) =:= Second],
    Children = {lists:sort([Id || {Id, _, worker, _} <- supervisor:which_children(Top)]),
                supervisor:count_children(Top)},

    %% A third failure is one more than the supervisor puts up with.
    exit(whereis(counter), kill),
    GaveUp = receive {'EXIT', Top, Why} -> {Why, stopped(door), whereis(counter), whereis(door)} end,
    [Starts, Counted, Slow, Divided, Restarts, Afresh, Door, Relocked, Kicked, Children, GaveUp].

started(Who) -> receive {started, Who} -> Who end.
stopped(Who) -> receive {stopped, Who, Reason} -> {Who, Reason} end.

failure(Call) ->
    try Call() catch exit:{Reason, {gen_server, call, Arguments}} -> {bare(Reason), Arguments} end.

bare({Reason, Trace}) when is_list(Trace) -> Reason;
bare(Reason) -> Reason.

init(top) ->
    Child = fun(Id, Kind) -> #{id => Id, start => {Kind, start_link, [{local, Id}, ?MODULE, Id, []]}} end,
    {ok, {#{strategy => rest_for_one, intensity => 2, period => 60},
          [Child(counter, gen_server), Child(door, gen_statem)]}};
init(counter) ->
    tester ! {started, counter},
    {ok, 0};
init(door) ->
    process_flag(trap_exit, true),
    tester ! {started, door},
    {ok, locked, 42}.

handle_call(value, _, N) -> {reply, N, N, hibernate};
handle_call(never, _, N) -> {noreply, N};
handle_call({divide, By}, _, N) -> {reply, ok, N div By}.

handle_cast({add, More}, N) -> {noreply, N + More}.
handle_info({add, More}, N) -> {noreply, N + More, 1000}.
terminate(Reason, _) -> tester ! {stopped, counter, bare(Reason)}.

callback_mode() -> state_functions.

locked({call, From}, {code, Code}, Code) ->
    {next_state, open, Code, [{reply, From, opened}, {state_timeout, 200, lock}]};
locked({call, From}, {code, _}, _) -> {keep_state_and_data, {reply, From, wrong}};
locked({call, From}, _, _) -> {keep_state_and_data, {reply, From, locked}};
locked(cast, kick, _) -> error(kicked).

open(state_timeout, lock, Code) -> {next_state, locked, Code};
open({call, From}, state, _) -> {keep_state_and_data, {reply, From, open}};
open({call, _}, when_locked, _) -> {keep_state_and_data, postpone}.

terminate(Reason, _, _) -> tester ! {stopped, door, Reason}.
