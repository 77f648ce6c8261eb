%% From the text of a case to BEAM code, by OTP's own scanner, parser, linter and compiler.
-module(tenet_otp_core).
-export([read/2, compile/2]).
-export_type([call/0, mode/0]).

-type call() :: {module(), atom(), [term()]}.
-type mode() :: optimised | plain.
-type rejected() :: {rejected, Kind :: string()}.
-type token() :: tuple().

%% The modules of a program, and the call that runs it. An expression is given a module.
-spec read(binary(), binary()) -> {ok, [cerl:c_module()], call()} | rejected().
read(Text, Call) ->
    try parse(scan(binary_to_list(Text)), Call) of
        {Modules, Start} ->
            case [Error || Module <- Modules, Error <- lint(Module)] of
                [] -> {ok, Modules, Start};
                [First | _] -> {rejected, kind(First)}
            end
    catch
        %% On some texts the scanner and the parser raise, where on others they return an error.
        error:_ -> {rejected, "syntax"}
    end.

-spec compile([cerl:c_module()], mode()) -> {ok, [{module(), binary()}]} | rejected().
compile(Modules, Mode) ->
    Options = [from_core, binary, return_errors | options(Mode)],
    Results = [compile:noenv_forms(Module, Options) || Module <- Modules],
    case [{Name, Beam} || {ok, Name, Beam} <- Results] of
        Beams when length(Beams) =:= length(Modules) -> {ok, Beams};
        _ -> {rejected, "by-compiler"}
    end.

-spec options(mode()) -> [atom()].
options(optimised) -> [];
options(plain) -> [no_copt, no_bool_opt, no_share_opt, no_bsm_opt, no_ssa_opt, no_postopt].

-spec scan(string()) -> [token()].
scan(Bytes) ->
    {ok, Tokens, _} = core_scan:string(Bytes),
    Tokens.

-spec parse([token()], binary()) -> {[cerl:c_module()], call()}.
parse(Tokens, Call) ->
    case lists:keymember(module, 1, Tokens) of
        true ->
            [First | _] = Modules = [module(Part) || Part <- split(Tokens, [])],
            {Modules, call(cerl:concrete(cerl:module_name(First)), Call)};
        false ->
            Open = scan("module 'tenet case' ['tenet case'/0] attributes [] "
                        "'tenet case'/0 = fun () -> let <Value> = "),
            {[module(Open ++ Tokens ++ scan("in Value end"))], {'tenet case', 'tenet case', []}}
    end.

-spec module([token()]) -> cerl:c_module().
module(Tokens) ->
    {ok, Module} = core_parse:parse(Tokens),
    Module.

%% The parser takes one module at a time. An annotated one starts with a parenthesis.
-spec split([token()], [token()]) -> [[token()]].
split([{'(', _} = Open, {module, _} = Word | Rest], Part) -> part(Part) ++ split(Rest, [Word, Open]);
split([{module, _} = Word | Rest], Part) -> part(Part) ++ split(Rest, [Word]);
split([Token | Rest], Part) -> split(Rest, [Token | Part]);
split([], Part) -> part(Part).

-spec part([token()]) -> [[token()]].
part([]) -> [];
part(Reversed) -> [lists:reverse(Reversed)].

-spec call(module(), binary()) -> call().
call(Default, Text) ->
    {ok, Tokens, _} = erl_scan:string(unicode:characters_to_list([Text, "."])),
    {ok, [{call, _, Name, Forms}]} = erl_parse:parse_exprs(Tokens),
    Arguments = [erl_parse:normalise(Form) || Form <- Forms],
    case Name of
        {remote, _, {atom, _, Module}, {atom, _, Function}} -> {Module, Function, Arguments};
        {atom, _, Function} -> {Default, Function, Arguments}
    end.

%% The names of the linter's complaints.
-spec lint(cerl:c_module()) -> [atom()].
lint(Module) ->
    try core_lint:module(Module) of
        {ok, _} -> [];
        {error, [{_, Errors}], _} -> [name(Error) || {_, core_lint, Error} <- Errors]
    catch
        error:_ -> [by_compiler]
    end.

-spec name(atom() | tuple()) -> atom().
name(Error) when is_tuple(Error) -> element(1, Error);
name(Error) -> Error.

%% The book's name for a fault where it has one, and otherwise OTP's, with hyphens.
-spec kind(atom()) -> string().
kind(unbound_var) -> "unbound-variable";
kind(duplicate_var) -> "repeated-variable";
kind(Name) -> lists:flatten(string:replace(atom_to_list(Name), "_", "-", all)).
