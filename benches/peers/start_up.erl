-module(start_up).
-export([main/0]).

-spec main() -> binary().
main() ->
    Sorted = lists:sort([{pear, 3}, {apple, 1.5}, {fig, "dried"}]),
    list_to_binary(io_lib:format("~p", [Sorted])).
