%% OTP's compiler front end turns a module into Core Erlang.
-module(uses_compiler).
-export([main/0]).

main() ->
    Forms = [form(Text) || Text <- [
        "-module(m).", "-export([f/2]).",
        "f([], _) -> none; f(L, K) when is_atom(K) -> try [X + 1 || {K2, X} <- L, K2 =:= K] "
        "catch _:R -> receive R -> <<R:8>> after 0 -> #{K => R} end end."]],
    {ok, Core, Warnings} = v3_core:module(erl_expand_records:module(Forms, []), []),
    {Warnings, unicode:characters_to_binary(core_pp:format(Core))}.

form(Text) ->
    {ok, Tokens, _} = erl_scan:string(Text),
    {ok, Form} = erl_parse:parse_form(Tokens),
    Form.
