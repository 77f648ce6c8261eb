%% Takeuchi's function, and Collatz chains: nested calls, guards and tail calls.
-module(takeuchi).
-export([work/0]).

-spec work() -> integer().
work() -> tak(21, 14, 7) + longest(2000, 0).

tak(X, Y, Z) when Y < X -> tak(tak(X - 1, Y, Z), tak(Y - 1, Z, X), tak(Z - 1, X, Y));
tak(_, _, Z) -> Z.

longest(0, Best) -> Best;
longest(N, Best) -> longest(N - 1, max(Best, chain(N, 0))).

chain(1, Steps) -> Steps;
chain(N, Steps) when N rem 2 =:= 0 -> chain(N div 2, Steps + 1);
chain(N, Steps) -> chain(3 * N + 1, Steps + 1).
