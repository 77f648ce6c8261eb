%% Output through io, to the terminal and to a group leader of the program's own.
-module(uses_io).
-export([main/0]).

main() ->
    io:format("~p and ~s, ~5.2f ~ts~n", [{a, "text", #{k => [1, 2]}}, <<"bytes">>, 3.14159, "żółć"]),
    io:put_chars([<<"a">>, $b, ["c"]]),
    io:nl(),
    io:write({'A b', "c"}),
    io:fwrite(standard_io, "~n~p~n", [lists:seq(1, 40)]),
    Leader = group_leader(),
    Collector = spawn(fun() -> collect([]) end),
    group_leader(Collector, self()),
    {_, Child} = spawn_monitor(fun() -> io:put_chars("inherited") end),
    receive {'DOWN', Child, _, _, normal} -> group_leader(Leader, self()) end,
    Collector ! {report, self()},
    {receive {collected, Text} -> Text end,
     try io:format("~p", lists:seq(1, 2)) catch error:Reason -> Reason end}.

collect(Text) ->
    receive
        {io_request, From, Tag, {put_chars, unicode, More}} ->
            From ! {io_reply, Tag, ok},
            collect([Text, More]);
        {report, To} ->
            To ! {collected, iolist_to_binary(Text)}
    end.
