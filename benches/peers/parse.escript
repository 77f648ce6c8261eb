#!/usr/bin/env escript
%% `print DIR` writes stdlib there as Core Erlang, and lists the files.
%% `parse DIR` reads them back, and prints the microseconds that scanning and parsing took.
-mode(compile).

-spec main([string()]) -> ok.
main(["print", Dir]) ->
    Beams = filelib:wildcard(filename:join(code:lib_dir(stdlib), "ebin/*.beam")),
    lists:foreach(fun(Beam) -> io:format("~ts~n", [print(Beam, Dir)]) end, Beams);
main(["parse", Dir]) ->
    Files = filelib:wildcard(filename:join(Dir, "*.core")),
    io:format("~b~n", [lists:sum([parse(File) || File <- Files])]).

-spec print(file:filename(), file:filename()) -> file:filename().
print(Beam, Dir) ->
    {ok, {Module, [{abstract_code, {_, Forms}}]}} = beam_lib:chunks(Beam, [abstract_code]),
    {ok, Module, Core} = compile:noenv_forms(Forms, [to_core, binary]),
    File = filename:join(Dir, atom_to_list(Module) ++ ".core"),
    ok = file:write_file(File, unicode:characters_to_binary(core_pp:format(Core))),
    File.

-spec parse(file:filename()) -> non_neg_integer().
parse(File) ->
    {ok, Bytes} = file:read_file(File),
    {Time, {ok, _}} = timer:tc(fun() ->
        {ok, Tokens, _} = core_scan:string(binary_to_list(Bytes)),
        core_parse:parse(Tokens)
    end),
    Time.
