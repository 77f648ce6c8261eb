%% Named funs, which become letrec, and references to functions.
-module(named_funs).
-export([main/0]).

main() ->
    Step = 3,
    Down = fun Go(N) when N < 0 -> []; Go(N) -> [N | Go(N - Step)] end,
    Name = abs,
    {Down(10), (fun twice/1)(4), (fun erlang:Name/1)(-2), apply(fun twice/1, [a =:= a andalso 1])}.

twice(X) -> 2 * X.
