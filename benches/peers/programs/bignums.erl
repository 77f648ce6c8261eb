%% Digits of pi by a spigot, on integers of thousands of bits.
-module(bignums).
-export([work/0]).

-spec work() -> integer().
work() -> digits(500, 1, 0, 1, 1, 3, 3, 0).

digits(0, _, _, _, _, _, _, Sum) -> Sum;
digits(Left, Q, R, T, K, N, L, Sum) when 4 * Q + R - T < N * T ->
    digits(Left - 1, 10 * Q, 10 * (R - N * T), T, K, 10 * (3 * Q + R) div T - 10 * N, L, Sum + N);
digits(Left, Q, R, T, K, _, L, Sum) ->
    Next = (Q * (7 * K + 2) + R * L) div (T * L),
    digits(Left, Q * K, (2 * Q + R) * L, T * L, K + 1, Next, L + 2, Sum).
