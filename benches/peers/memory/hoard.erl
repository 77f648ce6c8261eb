%% Each function keeps much of one kind of thing alive at once.
-module(hoard).
-export([list/0, tree/0, map/0, binaries/0, closures/0, stack/0, processes/0]).

-spec list() -> integer().
list() -> length(lists:seq(1, 10000000)).

-spec tree() -> integer().
tree() -> size_of(grow(22, 0)).

grow(0, _) -> leaf;
grow(Depth, Key) -> {grow(Depth - 1, 2 * Key), Key, grow(Depth - 1, 2 * Key + 1)}.

size_of(leaf) -> 0;
size_of({Left, _, Right}) -> size_of(Left) + 1 + size_of(Right).

-spec map() -> integer().
map() -> map_size(fill(2000000, #{})).

fill(0, Map) -> Map;
fill(N, Map) -> fill(N - 1, Map#{N => N}).

-spec binaries() -> integer().
binaries() -> length(gather(3000000, fun erlang:integer_to_binary/1, [])).

-spec closures() -> integer().
closures() -> length(gather(3000000, fun(N) -> fun(M) -> N + M end end, [])).

gather(0, _, Made) -> Made;
gather(N, Make, Made) -> gather(N - 1, Make, [Make(N) | Made]).

-spec stack() -> integer().
stack() -> sum(10000000).

sum(0) -> 0;
sum(N) -> N + sum(N - 1).

-spec processes() -> integer().
processes() ->
    Self = self(),
    Waiting = gather(100000, fun(N) -> spawn(fun() -> receive go -> Self ! N end end) end, []),
    lists:sum([begin Pid ! go, receive N -> N end end || Pid <- Waiting]).
