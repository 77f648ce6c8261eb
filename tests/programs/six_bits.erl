%% Binary comprehensions that regroup bits.
-module(six_bits).
-export([main/0]).

main() ->
    Encoded = << <<(Six + 32)>> || <<Six:6>> <= <<"any carnal pleas">> >>,
    {Encoded, << <<(C - 32):6>> || <<C>> <= Encoded >>, << <<X:2>> || X <- [1, 2, 3] >>}.
