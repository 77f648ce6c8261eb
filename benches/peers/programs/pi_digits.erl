%% The digits of pi by Gibbons' spigot: big numbers times small ones, and their quotients.
-module(pi_digits).
-export([work/0]).

-spec work() -> integer().
work() -> digits(400, 1, 0, 1, 1, 3, 3, 0).

digits(0, _, _, _, _, _, _, Sum) -> Sum;
digits(Left, Q, R, T, K, N, L, Sum) when 4 * Q + R - T < N * T ->
    digits(Left - 1, 10 * Q, 10 * (R - N * T), T, K, 10 * (3 * Q + R) div T - 10 * N, L, Sum + N);
digits(Left, Q, R, T, K, _, L, Sum) ->
    digits(Left, Q * K, (2 * Q + R) * L, T * L, K + 1, (Q * (7 * K + 2) + R * L) div (T * L), L + 2, Sum).
