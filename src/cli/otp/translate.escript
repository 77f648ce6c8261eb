#!/usr/bin/env escript
%% Writes the Core Erlang of a .erl or .beam file, or prints why it cannot and exits with 1.
-mode(compile).

-spec main([string()]) -> ok.
main([Form, File, Out | Path]) ->
    ok = io:setopts([{encoding, unicode}]),
    %% A stray compile.beam in the user's folder must not be taken for OTP's.
    _ = code:del_path("."),
    ok = code:add_pathsz(Path),
    Core =
        case filename:extension(File) of
            ".erl" -> from_source(File, Path);
            ".beam" -> from_beam(File)
        end,
    ok = file:write_file(Out, print(Form, Core)).

-spec from_source(file:filename(), [file:filename()]) -> cerl:c_module().
from_source(File, Path) ->
    Headers = [filename:join(filename:dirname(File), "../include") | Path],
    case compile:noenv_file(File, [to_core, binary, return_errors | [{i, Dir} || Dir <- Headers]]) of
        {ok, _, Core} -> Core;
        {error, Errors, Warnings} ->
            %% There are only warnings if the module asks for them to be errors.
            Reasons = if Errors =:= [] -> Warnings; true -> Errors end,
            fail("~ts", [[located(In, Reason) || {In, InFile} <- Reasons, Reason <- InFile]])
    end.

-spec located(file:filename(), {erl_anno:location() | none, module(), term()}) -> io_lib:chars().
located(File, {Location, Module, Reason}) ->
    Place =
        case Location of
            none -> "";
            {Line, Column} -> io_lib:format(":~b:~b", [Line, Column]);
            Line -> io_lib:format(":~b", [Line])
        end,
    io_lib:format("~n~ts~ts: ~ts", [File, Place, Module:format_error(Reason)]).

-spec from_beam(file:filename()) -> cerl:c_module().
from_beam(File) ->
    case beam_lib:chunks(File, [debug_info], [allow_missing_chunks]) of
        {ok, {Module, [{debug_info, {debug_info_v1, Backend, Data}}]}} ->
            from_debug_info(Module, Backend, Data);
        {ok, _} -> no_debug_info();
        {error, beam_lib, Reason} -> fail("it is not a sound .beam file (~w)", [element(1, Reason)])
    end.

-spec from_debug_info(module(), module(), term()) -> cerl:c_module().
from_debug_info(Module, Backend, Data) ->
    code:ensure_loaded(Backend) =:= {module, Backend} orelse
        fail("reading it takes the module ~tw; put the `lib` folder of the compiler that made it "
             "in ERL_LIBS, and use an OTP that this compiler runs on", [Backend]),
    case Backend:debug_info(core_v1, Module, Data, []) of
        {ok, Core} -> Core;
        {error, missing} -> no_debug_info();
        {error, Reason} -> fail("~tp; was it compiled for a newer OTP?", [Reason])
    end.

-spec no_debug_info() -> no_return().
no_debug_info() ->
    fail("it has no debug information; compile it with +debug_info", []).

-spec fail(io:format(), [term()]) -> no_return().
fail(Format, Arguments) ->
    io:format(Format, Arguments),
    halt(1).

-spec print(string(), cerl:c_module()) -> iodata().
print("full", Core) ->
    [unicode:characters_to_binary(core_pp:format(Core)), $\n];
print("compact", Core) ->
    Bare = cerl:c_module(cerl:module_name(Core), cerl:module_exports(Core), cerl:module_defs(Core)),
    Text = print("full", cerl_trees:map(fun strip/1, Bare)),
    re:replace(Text, "\n\\s+", "\n", [global]).

%% Of all annotations, only this one bears on what a program means.
-spec strip(cerl:cerl()) -> cerl:cerl().
strip(Node) ->
    cerl:set_ann(Node, [letrec_goto || lists:member(letrec_goto, cerl:get_ann(Node))]).
