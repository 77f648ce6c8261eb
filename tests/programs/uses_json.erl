%% OTP's json, both ways.
-module(uses_json).
-export([main/0]).

main() ->
    Decoded = json:decode(<<"{\"a\": [1, -2.5e3, true, null], \"s\": \"\\u00e9\\n\\ud83d\\ude00\", \"o\": {}}">>),
    {Decoded, iolist_to_binary(json:encode([maps:get(<<"a">>, Decoded), #{k => maps:get(<<"s">>, Decoded)}])),
     try json:decode(<<"[1,">>) catch error:Reason -> Reason end}.
