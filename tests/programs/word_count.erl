%% Maps: variable keys, both arrows, and a comprehension.
-module(word_count).
-export([main/0]).

main() ->
    Counts = count([to, be, 'or', 'not', to, be, {1}, 1, 1.0], #{}),
    {Counts, #{Word => N * 10 || Word := N <- Counts, N > 1}, try Counts#{absent := 1} catch error:R -> R end}.

count([], Counts) -> Counts;
count([Word | Rest], Counts) ->
    case Counts of
        #{Word := N} -> count(Rest, Counts#{Word := N + 1});
        _ -> count(Rest, Counts#{Word => 1})
    end.
