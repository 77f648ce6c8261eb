%% Passes a token round a ring of processes.
-module(messages).
-export([work/0]).

-spec work() -> integer().
work() ->
    Ring = ring(100, self()),
    Total = laps(200, Ring, 0),
    Ring ! stop,
    receive stop -> Total end.

ring(0, Next) -> Next;
ring(N, Next) -> ring(N - 1, spawn(fun() -> relay(Next) end)).

relay(Next) ->
    receive
        {token, Count} -> Next ! {token, Count + 1}, relay(Next);
        stop -> Next ! stop
    end.

laps(0, _, Count) -> Count;
laps(N, Ring, Count) ->
    Ring ! {token, Count},
    receive {token, Later} -> laps(N - 1, Ring, Later) end.
