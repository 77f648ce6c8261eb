%% Integers on both sides of a word.
-module(big_numbers).
-export([main/0]).

main() ->
    Huge = power(3, 200),
    {Huge rem 1000000007, -Huge div power(7, 100), gcd(Huge, power(6, 90)), bnot Huge band 16#ffff,
     [power(2, N) - 1 + 1 || N <- [62, 63, 64]], (1 bsl 64) bsr 62, -(-9223372036854775807 - 1 + power(1, 1) - 1)}.

power(_, 0) -> 1;
power(X, N) when N band 1 =:= 0 -> power(X * X, N bsr 1);
power(X, N) -> X * power(X, N - 1).

gcd(A, 0) -> A;
gcd(A, B) -> gcd(B, A rem B).
