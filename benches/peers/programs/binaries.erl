%% Appends records to a binary, and matches down it.
-module(binaries).
-export([work/0]).

-spec work() -> integer().
work() ->
    Packed = pack(20000, <<>>),
    unpack(Packed, 0) + checksum(Packed, 1).

pack(0, Packed) -> Packed;
pack(N, Packed) -> pack(N - 1, <<Packed/binary, 3:4, N:20, (N rem 5000)/utf8, "end">>).

unpack(<<>>, Sum) -> Sum;
unpack(<<Tag:4, N:20, Char/utf8, "end", Rest/binary>>, Sum) -> unpack(Rest, Sum + Tag + N + Char).

checksum(<<Byte, Rest/binary>>, Sum) -> checksum(Rest, (Sum * 31 + Byte) band 16#ffffff);
checksum(<<>>, Sum) -> Sum.
