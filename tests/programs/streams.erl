%% Lazy lists: the sieve of primes, in closures.
-module(streams).
-export([main/0]).

main() -> take(15, sieve(from(2))).

from(N) -> [N | fun() -> from(N + 1) end].

sieve([P | Rest]) -> [P | fun() -> sieve(keep(fun(N) -> N rem P > 0 end, Rest())) end].

keep(Test, [X | Rest]) ->
    case Test(X) of
        true -> [X | fun() -> keep(Test, Rest()) end];
        false -> keep(Test, Rest())
    end.

take(0, _) -> [];
take(N, [X | Rest]) -> [X | take(N - 1, Rest())].
