%% Throws and fails from a few calls deep.
-module(exceptions).
-export([work/0]).

-spec work() -> integer().
work() -> attempts(30000, 0).

attempts(0, Sum) -> Sum;
attempts(N, Sum) ->
    Gain = try descend(N rem 5, N) of
        Value -> Value
    catch
        throw:{found, Value} -> Value;
        error:badarith -> 1
    end,
    attempts(N - 1, Sum + Gain).

descend(0, N) when N rem 3 =:= 0 -> throw({found, N});
descend(0, N) -> 10 div (N rem 2);
descend(Depth, N) -> 1 + descend(Depth - 1, N).
