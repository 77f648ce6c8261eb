%% Sorts lists by merging and by comprehensions.
-module(sorting).
-export([work/0]).

-spec work() -> integer().
work() ->
    Numbers = numbers(10000, 42),
    [Least | _] = Sorted = merge_sort(Numbers),
    Sorted = quick_sort(Numbers),
    Least.

numbers(0, _) -> [];
numbers(N, Seed) -> [Seed | numbers(N - 1, (Seed * 1103515245 + 12345) rem 2147483648)].

merge_sort([_, _ | _] = List) ->
    {Left, Right} = deal(List, [], []),
    merge(merge_sort(Left), merge_sort(Right));
merge_sort(Short) -> Short.

deal([], Left, Right) -> {Left, Right};
deal([X | Rest], Left, Right) -> deal(Rest, Right, [X | Left]).

merge([X | Xs], [Y | _] = Ys) when X =< Y -> [X | merge(Xs, Ys)];
merge([_ | _] = Xs, [Y | Ys]) -> [Y | merge(Xs, Ys)];
merge(Xs, Ys) -> Xs ++ Ys.

quick_sort([]) -> [];
quick_sort([Pivot | Rest]) ->
    quick_sort([X || X <- Rest, X < Pivot]) ++ [Pivot | quick_sort([X || X <- Rest, X >= Pivot])].
