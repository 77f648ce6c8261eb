%% Places queens, and backs out of each dead end by a throw.
-module(backtracking).
-export([work/0]).

-spec work() -> integer().
work() -> hd(place(14, 14, [])).

place(0, _, Placed) -> Placed;
place(Left, Size, Placed) -> try_row(Size, Left, Size, Placed).

try_row(0, _, _, _) -> throw(dead_end);
try_row(Row, Left, Size, Placed) ->
    try
        check(Row, 1, Placed),
        place(Left - 1, Size, [Row | Placed])
    catch
        throw:_ -> try_row(Row - 1, Left, Size, Placed)
    end.

check(_, _, []) -> ok;
check(Row, Distance, [Other | _]) when Row =:= Other; abs(Row - Other) =:= Distance -> throw(attacked);
check(Row, Distance, [_ | Rest]) -> check(Row, Distance + 1, Rest).
