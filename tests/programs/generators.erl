%% Strict and zipped generators, and patterns that skip.
-module(generators).
-export([main/0]).

main() ->
    Mixed = [{ok, 1}, error, {ok, 2}],
    {[X || {ok, X} <- Mixed], [{X, Y} || X <- [1, 2] && Y <- [a, b]],
     try [X || {ok, X} <:- Mixed] catch error:Strict -> Strict end,
     try [X || X <- Mixed && _ <- [1]] catch error:Zip -> Zip end}.
