%% Guards that fail, and the two ways to say or.
-module(guards).
-export([main/0]).

main() -> [{either(X), short(X), sized(X)} || X <- [[], [1], {1}, 7, true, #{k => 1}]].

either(X) when hd(X) =:= 1; element(1, X) =:= 1 -> one;
either(_) -> other.

short(X) when hd(X) =:= 1 orelse element(1, X) =:= 1 -> one;
short(X) when not X =:= false -> truth;
short(_) -> other.

sized(X) ->
    if length(X) > 0 -> list; map_get(k, X) =:= 1 -> map; X rem 2 =:= 1 -> odd; true -> none end.
