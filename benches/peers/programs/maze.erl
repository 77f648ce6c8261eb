%% Breadth-first search of a grid, with pairs as the keys of a map.
-module(maze).
-export([work/0]).

-spec work() -> integer().
work() -> map_size(search([{0, 0}], [], #{{0, 0} => 0})).

search([], [], Distances) -> Distances;
search([], Next, Distances) -> search(Next, [], Distances);
search([{X, Y} = Here | Rest], Next, Distances) ->
    Around = [{X + 1, Y}, {X - 1, Y}, {X, Y + 1}, {X, Y - 1}],
    New = [Cell || Cell <- Around, is_open(Cell), not is_map_key(Cell, Distances)],
    search(Rest, New ++ Next, mark(New, map_get(Here, Distances) + 1, Distances)).

is_open({X, Y}) -> abs(X) < 60 andalso abs(Y) < 60 andalso (X * 7 + Y * 13) rem 11 =/= 3.

mark([], _, Distances) -> Distances;
mark([Cell | Rest], Distance, Distances) -> mark(Rest, Distance, Distances#{Cell => Distance}).
