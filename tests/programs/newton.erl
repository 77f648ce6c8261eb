%% Floats: iteration, rounding and overflow.
-module(newton).
-export([main/0]).

main() ->
    {[root(X, 1.0) || X <- [2, 1.0e10, 0.25]], [{round(X), trunc(X)} || X <- [2.5, -2.5]],
     try grow(1.0e300) catch error:Reason -> Reason end}.

root(X, Guess) ->
    case (Guess + X / Guess) / 2 of
        Next when abs(Next - Guess) < 1.0e-9 -> Next;
        Next -> root(X, Next)
    end.

grow(X) -> grow(X * 10).
