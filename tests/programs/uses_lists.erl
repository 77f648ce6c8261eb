%% OTP's lists, maps and containers.
-module(uses_lists).
-export([main/0]).

main() ->
    Numbers = [X * 37 rem 101 || X <- lists:seq(1, 60)],
    Pairs = lists:zip(Numbers, lists:seq(1, 60)),
    Queue = lists:foldl(fun queue:in/2, queue:new(), Numbers),
    {lists:sort(Numbers), lists:flatten([[1, [2]], [], 3]), lists:keysort(1, lists:sublist(Pairs, 5)),
     maps:groups_from_list(fun(X) -> X rem 3 end, lists:sublist(Numbers, 9)),
     maps:fold(fun(K, V, Sum) -> K * V + Sum end, 0, maps:from_list(Pairs)),
     gb_trees:smallest(gb_trees:from_orddict(orddict:from_list(Pairs))), queue:peek_r(Queue),
     lists:sort(sets:to_list(sets:intersection(sets:from_list(Numbers), sets:from_list([1, 2, 3, 10])))),
     dict:fetch(37, dict:from_list(Pairs)), array:sparse_to_orddict(array:set(40, x, array:new()))}.
