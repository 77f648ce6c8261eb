%% As much JSON as the protocol uses. OTP has a module of its own only from release 27.
-module(tenet_otp_json).
-export([decode/1, encode/1]).
-export_type([value/0]).

-type value() :: non_neg_integer() | binary() | [value()] | #{binary() => value()}.

-spec decode(binary()) -> value().
decode(Line) ->
    {Value, _} = value(Line),
    Value.

%% The runner writes no space between tokens.
-spec value(binary()) -> {value(), binary()}.
value(<<$", Text/binary>>) ->
    string(Text, <<>>);
value(<<$[, Text/binary>>) ->
    items(fun value/1, Text, []);
value(<<${, Text/binary>>) ->
    {Members, Rest} = items(fun member/1, Text, []),
    {maps:from_list(Members), Rest};
value(Digits) ->
    string:to_integer(Digits).

-spec member(binary()) -> {{binary(), value()}, binary()}.
member(Text) ->
    {Key, <<$:, After/binary>>} = value(Text),
    {Value, Rest} = value(After),
    {{Key, Value}, Rest}.

-spec items(fun((binary()) -> {T, binary()}), binary(), [T]) -> {[T], binary()}.
items(_, <<Close, Rest/binary>>, Items) when Close =:= $]; Close =:= $} ->
    {lists:reverse(Items), Rest};
items(Read, <<$,, Text/binary>>, Items) ->
    items(Read, Text, Items);
items(Read, Text, Items) ->
    {Item, Rest} = Read(Text),
    items(Read, Rest, [Item | Items]).

-spec string(binary(), binary()) -> {binary(), binary()}.
string(<<$", Rest/binary>>, Read) ->
    {Read, Rest};
string(<<"\\u", Hex:4/binary, Rest/binary>>, Read) ->
    string(Rest, <<Read/binary, (binary_to_integer(Hex, 16))/utf8>>);
string(<<$\\, Letter, Rest/binary>>, Read) ->
    Byte = maps:get(Letter, #{$b => $\b, $f => $\f, $n => $\n, $r => $\r, $t => $\t}, Letter),
    string(Rest, <<Read/binary, Byte>>);
string(<<Byte, Rest/binary>>, Read) ->
    string(Rest, <<Read/binary, Byte>>).

-spec encode(value()) -> unicode:chardata().
encode(Number) when is_integer(Number) ->
    integer_to_list(Number);
encode(Text) when is_binary(Text) ->
    [$", [escape(Character) || <<Character/utf8>> <= Text], $"];
encode(Items) when is_list(Items) ->
    [$[, lists:join($,, [encode(Item) || Item <- Items]), $]];
encode(Object) when is_map(Object) ->
    [${, lists:join($,, [[encode(K), $:, encode(V)] || {K, V} <- maps:to_list(Object)]), $}].

-spec escape(char()) -> char() | unicode:chardata().
escape(C) when C < $\s; C =:= $"; C =:= $\\ -> io_lib:format("\\u~4.16.0b", [C]);
escape(C) -> C.
