#!/usr/bin/env escript
%% Reads one request a line from a file, and prints what OTP makes of each.
-mode(compile).

main([File]) ->
    {ok, Text} = file:read_file(File),
    Lines = binary:split(Text, <<"\n">>, [global, trim]),
    io:setopts([{encoding, unicode}]),
    io:put_chars([[outcome(parse(Line)), $\n] || Line <- Lines]).

parse(Line) ->
    {ok, Tokens, _} = erl_scan:string(unicode:characters_to_list(Line) ++ "."),
    {ok, Request} = erl_parse:parse_term(Tokens),
    Request.

outcome(Request) ->
    try answer(Request) of
        Value -> io_lib:format("~ktw", [Value])
    catch
        Class:Reason -> io_lib:format("exception ~w: ~ktw", [Class, Reason])
    end.

answer(natives) ->
    Exports = [{erlang, Name, Arity} || {Name, Arity} <- erlang:module_info(exports)],
    lists:usort(Exports ++ erlang:system_info(snifs));
answer({construct, Format, Before, Value, Size}) ->
    (codec(Format)):construct(Before, Value, Size);
answer({read, Format, Bits, Offset, Size}) ->
    (codec(Format)):read(Bits, Offset, Size);
%% The two systems have made different atoms, so the one that is sought comes with the request.
answer({existing, Atom, Call}) when is_atom(Atom) ->
    answer(Call);
answer({call, Module, Name, Arguments}) ->
    settled(Name, Arguments, apply(Module, Name, Arguments)).

%% Where OTP leaves the order of a map's entries open, the book takes that of the keys.
settled(keys, [Map], _) -> [Key || Key := _ <- maps:iterator(Map, ordered)];
settled(values, [Map], _) -> [Value || _ := Value <- maps:iterator(Map, ordered)];
settled(compile_pattern, _, {Tag, _}) -> Tag;
settled(iolist_to_iovec, _, Binaries) -> iolist_to_binary(Binaries);
settled(_, _, Value) -> Value.

%% A compiled module for a segment's format, such as ':Size/integer-unit:3'.
codec(Format) ->
    erlang:module_loaded(Format) orelse load(Format),
    Format.

load(Format) ->
    Segment = ["Value" | atom_to_list(Format)],
    {Rest, RestSize} =
        case atom_to_list(Format) of
            "/binary" ++ _ -> {"", "0"};
            _ -> {", Rest/bits", "bit_size(Rest)"}
        end,
    Source = [
        io_lib:format("-module(~w).", [Format]),
        "-export([construct/3, read/3]).",
        ["construct(Before, Value, Size) -> <<Before/bits, ", Segment, ">>."],
        ["read(Bits, Offset, Size) -> case Bits of <<_:Offset/bits, ", Segment, Rest, ">> -> ",
         "{Value, bit_size(Bits) - Offset - ", RestSize, "}; _ -> nomatch end."]
    ],
    {ok, Format, Code} = compile:forms([form(Text) || Text <- Source], [return_errors]),
    code:load_binary(Format, "", Code).

form(Text) ->
    {ok, Tokens, _} = erl_scan:string(lists:flatten(Text)),
    {ok, Form} = erl_parse:parse_form(Tokens),
    Form.
