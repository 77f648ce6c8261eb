%% OTP's scanner, parser and evaluator of Erlang.
-module(uses_eval).
-export([main/0]).

main() -> [eval(Text) || Text <- [
    "F = fun Fact(0) -> 1; Fact(N) -> N * Fact(N - 1) end, [F(X) || X <- lists:seq(0, 6), X =/= 3].",
    "<<A:4, B/bits>> = <<\"hi\">>, M = #{a => A}, M#{b => B}.",
    "try 1 = 2 catch error:R -> R end.",
    "1 +."]].

eval(Text) ->
    {ok, Tokens, _} = erl_scan:string(Text),
    case erl_parse:parse_exprs(Tokens) of
        {ok, Exprs} -> element(2, erl_eval:exprs(Exprs, #{}));
        {error, {Line, erl_parse, Message}} -> {Line, lists:flatten(Message)}
    end.
