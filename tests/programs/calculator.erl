%% A scanner, a parser and an evaluator over strings.
-module(calculator).
-export([main/0]).

main() -> [value(Text) || Text <- ["1+2*3", "(1+2)*3", "100-7-3", "2*(3+4)*5"]].

value(Text) -> {Tree, []} = sum(scan(Text)), eval(Tree).

scan([]) -> [];
scan([D | Rest]) when D >= $0, D =< $9 -> number(Rest, D - $0);
scan([C | Rest]) -> [list_to_atom([C]) | scan(Rest)].

number([D | Rest], N) when D >= $0, D =< $9 -> number(Rest, 10 * N + D - $0);
number(Rest, N) -> [N | scan(Rest)].

sum(Tokens) -> chain(product(Tokens), ['+', '-'], fun product/1).
product(Tokens) -> chain(factor(Tokens), ['*'], fun factor/1).

chain({Left, [Op | Rest]} = Done, Ops, Next) ->
    case lists:member(Op, Ops) of
        true -> {Right, After} = Next(Rest), chain({{Op, Left, Right}, After}, Ops, Next);
        false -> Done
    end;
chain(Done, _, _) -> Done.

factor(['(' | Rest]) -> {Tree, [')' | After]} = sum(Rest), {Tree, After};
factor([N | Rest]) -> {N, Rest}.

eval({Op, Left, Right}) -> erlang:Op(eval(Left), eval(Right));
eval(N) -> N.
