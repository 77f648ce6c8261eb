%% Primes and Pythagorean triples by list comprehensions.
-module(sieve).
-export([work/0]).

-spec work() -> integer().
work() ->
    Sides = range(1, 60),
    Triples = [{A, B, C} || A <- Sides, B <- Sides, A < B, C <- Sides, A * A + B * B =:= C * C],
    length(primes(range(2, 5000))) + length(Triples).

range(From, To) when From > To -> [];
range(From, To) -> [From | range(From + 1, To)].

primes([]) -> [];
primes([Prime | Rest]) -> [Prime | primes([N || N <- Rest, N rem Prime =/= 0])].
