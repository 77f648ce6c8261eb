%% Naive Fibonacci: nothing but calls and small integers.
-module(calls).
-export([work/0]).

-spec work() -> integer().
work() -> fib(27).

fib(0) -> 0;
fib(1) -> 1;
fib(N) -> fib(N - 1) + fib(N - 2).
