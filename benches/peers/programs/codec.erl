%% Codes a binary in groups of six bits, decodes it, and splits it into fields.
-module(codec).
-export([work/0]).

-spec work() -> integer().
work() ->
    Plain = bytes(30000, <<>>),
    Coded = <<<<(Six + 48)>> || <<Six:6>> <= Plain>>,
    Plain = decode(Coded, <<>>),
    length(fields(Plain, [])).

bytes(0, Bytes) -> Bytes;
bytes(N, Bytes) -> bytes(N - 1, <<Bytes/binary, (N * N rem 13)>>).

decode(<<A, B, C, D, Rest/binary>>, Plain) ->
    decode(Rest, <<Plain/binary, (A - 48):6, (B - 48):6, (C - 48):6, (D - 48):6>>);
decode(<<>>, Plain) -> Plain.

fields(<<Size, Field:Size/binary, Rest/binary>>, Fields) -> fields(Rest, [Field | Fields]);
fields(_, Fields) -> Fields.
