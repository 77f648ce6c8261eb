%% Clients call one server, each call with a monitor and a selective receive.
-module(bank).
-export([work/0]).

-spec work() -> integer().
work() ->
    Self = self(),
    Server = spawn(fun() -> serve(0) end),
    Clients = [spawn(fun() -> deposit(Server, 200), Self ! self() end) || _ <- lists:seq(1, 40)],
    [receive Client -> ok end || Client <- Clients],
    call(Server, close).

serve(Balance) ->
    receive
        {From, Tag, {deposit, Sum}} -> From ! {Tag, ok}, serve(Balance + Sum);
        {From, Tag, close} -> From ! {Tag, Balance}
    end.

deposit(_, 0) -> ok;
deposit(Server, N) -> ok = call(Server, {deposit, N}), deposit(Server, N - 1).

call(Server, Request) ->
    Tag = monitor(process, Server),
    Server ! {self(), Tag, Request},
    receive
        {Tag, Reply} -> demonitor(Tag, [flush]), Reply;
        {'DOWN', Tag, _, _, Reason} -> exit(Reason)
    end.
