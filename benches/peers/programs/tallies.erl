%% Counts in a large map, with the state in a small one.
-module(tallies).
-export([work/0]).

-spec work() -> integer().
work() ->
    #{seen := Seen, repeats := Repeats} = count(40000, #{seen => #{}, repeats => 0, last => none}),
    map_size(Seen) + Repeats.

count(0, State) -> State;
count(N, #{seen := Seen, repeats := Repeats} = State) ->
    Key = N * N rem 10007,
    Next = case Seen of
        #{Key := Count} -> State#{seen := Seen#{Key := Count + 1}, repeats := Repeats + 1};
        #{} -> State#{seen := Seen#{Key => 1}, last := Key}
    end,
    count(N - 1, Next).
