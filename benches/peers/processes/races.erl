%% Systems to explore, and one to run.
-module(races).
-export([senders/0, workers/0, crowd/0]).

%% Eight senders race to one receiver, which keeps the order: 40,320 outcomes.
-spec senders() -> [pos_integer()].
senders() ->
    Me = self(),
    [spawn(fun() -> Me ! N end) || N <- up_to(8)],
    [receive N -> N end || _ <- up_to(8)].

%% The replies of 64 workers are read by selective receive: one outcome.
-spec workers() -> [pos_integer()].
workers() ->
    Me = self(),
    Workers = [spawn(fun() -> Me ! {self(), N * N} end) || N <- up_to(64)],
    [receive {Worker, Square} -> Square end || Worker <- Workers].

%% A token goes ten times round a ring of 100,000 processes.
-spec crowd() -> non_neg_integer().
crowd() -> lap(ring(100000, self()), 10, 0).

-spec ring(non_neg_integer(), pid()) -> pid().
ring(0, Next) -> Next;
ring(N, Next) -> ring(N - 1, spawn(fun() -> pass(Next) end)).

-spec pass(pid()) -> no_return().
pass(Next) -> receive Count -> Next ! Count + 1, pass(Next) end.

-spec lap(pid(), non_neg_integer(), non_neg_integer()) -> non_neg_integer().
lap(_, 0, Count) -> Count;
lap(First, Laps, Count) ->
    First ! Count,
    receive More -> lap(First, Laps - 1, More) end.

-spec up_to(non_neg_integer()) -> [pos_integer()].
up_to(0) -> [];
up_to(N) -> up_to(N - 1) ++ [N].
