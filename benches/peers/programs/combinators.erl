%% Parses sums with parser combinators, which are closures that call closures.
-module(combinators).
-export([work/0]).

-spec work() -> integer().
work() ->
    Digits = many(satisfy(fun(C) -> C >= $0 andalso C =< $9 end)),
    Number = then(Digits, fun(Text) -> give(list_to_integer([$0 | Text])) end),
    Term = then(satisfy(fun(C) -> C =:= $+ end), fun(_) -> Number end),
    {Numbers, []} = (many(Term))(text(8000, [])),
    length(Numbers) + hd(Numbers).

text(0, Text) -> Text;
text(N, Text) -> text(N - 1, [$+ | integer_to_list(N * 7919)] ++ Text).

give(Value) -> fun(Text) -> {Value, Text} end.

satisfy(Test) ->
    fun([C | Rest]) -> case Test(C) of true -> {C, Rest}; false -> fail end;
       ([]) -> fail
    end.

then(Parser, Next) ->
    fun(Text) -> case Parser(Text) of {Value, Rest} -> (Next(Value))(Rest); fail -> fail end end.

either(First, Second) -> fun(Text) -> case First(Text) of fail -> Second(Text); Got -> Got end end.

many(Parser) ->
    either(then(Parser, fun(One) -> then(many(Parser), fun(More) -> give([One | More]) end) end), give([])).
