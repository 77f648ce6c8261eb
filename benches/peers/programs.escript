#!/usr/bin/env escript
%% Runs a module's work/0 on one of OTP's three engines, and prints the result, then microseconds.
-mode(compile).

-spec main([string()]) -> ok.
main([Engine, Folder, Name, Times]) ->
    true = code:add_patha(Folder),
    Work = prepare(list_to_atom(Engine), Folder, list_to_atom(Name)),
    Repeat = fun() -> lists:last([Work() || _ <- lists:seq(1, list_to_integer(Times))]) end,
    {Microseconds, Result} = timer:tc(Repeat),
    io:format("~w~n~w~n", [Result, Microseconds]).

-spec prepare(jit | int | erl_eval, file:filename(), module()) -> fun(() -> term()).
prepare(jit, _, Module) ->
    {module, _} = code:ensure_loaded(Module),
    fun Module:work/0;
prepare(int, _, Module) ->
    {module, _} = int:i(Module),
    fun Module:work/0;
prepare(erl_eval, Folder, Module) ->
    {ok, Forms} = epp:parse_file(filename:join(Folder, atom_to_list(Module) ++ ".erl"), []),
    Functions = maps:from_list([{{F, A}, Clauses} || {function, _, F, A, Clauses} <- Forms]),
    fun() -> interpret(Functions, work, []) end.

-spec interpret(#{{atom(), arity()} => [erl_parse:abstract_clause()]}, atom(), [term()]) -> term().
interpret(Functions, Name, Arguments) ->
    Local = {value, fun(Callee, Values) -> interpret(Functions, Callee, Values) end},
    Clauses = maps:get({Name, length(Arguments)}, Functions),
    {Body, Bindings} = erl_eval:match_clause(Clauses, Arguments, #{}, Local),
    {value, Value, _} = erl_eval:exprs(Body, Bindings, Local),
    Value.
