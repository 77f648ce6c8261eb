%% Bit syntax: a header, a length prefix and text.
-module(packets).
-export([main/0]).

main() ->
    Packet = encode(5, -2, 1.5, <<"héllo"/utf8>>),
    {Packet, decode(Packet), decode(<<Packet/binary, 1:1>>), decode(<<0>>)}.

encode(Kind, Offset, Scale, Text) ->
    <<Kind:3, Offset:13/signed, Scale:32/float-little, (byte_size(Text)), Text/binary>>.

decode(<<Kind:3, Offset:13/signed, Scale:32/float-little, Size, Text:Size/binary, Rest/bits>>) ->
    {Kind, Offset, Scale, [C || <<C/utf8>> <= Text], Rest};
decode(_) -> short.
