%% Backtracking in a comprehension with filters.
-module(queens).
-export([main/0]).

main() ->
    Boards = place(6, [1, 2, 3, 4, 5, 6]),
    {length(Boards), hd(Boards)}.

place(0, _) -> [[]];
place(N, Columns) -> [[C | Rest] || Rest <- place(N - 1, Columns), C <- Columns -- Rest, safe(C, Rest, 1)].

safe(_, [], _) -> true;
safe(C, [Q | Rest], D) -> abs(C - Q) =/= D andalso safe(C, Rest, D + 1).
