%% OTP's string, unicode and io_lib.
-module(uses_strings).
-export([main/0]).

main() ->
    Text = <<"  Straße nach Ελλάδα, e\x{301}  "/utf8>>,
    Wide = #{key => lists:seq(1, 40), text => "words", {nested} => [<<"binary">>, 1.5]},
    {string:uppercase(string:trim(Text)), string:length(Text), string:lexemes("a,b,,c", ","),
     string:split(<<"k=v=w">>, "="), string:to_integer("42x"), unicode:characters_to_nfc_list("e\x{301}"),
     format("~5.2f|~-6s|~8.16.0B|~e|~c~n", [3.14159, "ab", 255, 1234.5, $x]), format("~kp", [Wide])}.

format(Format, Arguments) -> unicode:characters_to_binary(io_lib:format(Format, Arguments)).
