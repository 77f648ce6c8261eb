%% maybe, which compiles to labels and jumps.
-module(maybes).
-export([main/0]).

main() -> [try sum(A, B) catch error:Reason -> Reason end
           || {A, B} <- [{{ok, 1}, {ok, 2}}, {error, {ok, 2}}, {{ok, 1}, none}]].

sum(A, B) ->
    maybe
        {ok, X} ?= A,
        {ok, Y} ?= B,
        X + Y
    else
        error -> failed
    end.
