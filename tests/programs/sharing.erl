%% An update must not show in another owner's copy.
-module(sharing).
-export([main/0]).

main() ->
    Row = erlang:make_tuple(3, 0),
    Prefix = append(append(<<>>, 1), 2),
    Map = #{k => Row},
    {setelement(1, Row, a), setelement(2, Row, b), Row, append(Prefix, 3), append(Prefix, 4), Prefix,
     try (Map#{k => new})#{absent := 1} catch error:_ -> Map end}.

append(Bits, Byte) -> <<Bits/binary, Byte>>.
