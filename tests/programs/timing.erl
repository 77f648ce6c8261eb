%% Timeouts and timers keep their order, and the clock moves as far as they say.
-module(timing).
-export([main/0]).

main() ->
    Self = self(),
    Start = erlang:monotonic_time(millisecond),
    [erlang:send_after(Time, Self, {after_, Time}) || Time <- [150, 50, 100]],
    Order = [receive {after_, Time} -> Time end || _ <- [1, 2, 3]],
    Elapsed = erlang:monotonic_time(millisecond) - Start,

    %% Unwanted messages do not restart the clock, and a busy process does not stop it.
    Noise = spawn(fun Loop() -> Self ! noise, timer:sleep(10), Loop() end),
    Busy = spawn(fun Loop() -> Loop() end),
    Waited = receive wanted -> wanted after 50 -> timeout end,
    [exit(Pid, kill) || Pid <- [Noise, Busy]],

    Timer = erlang:start_timer(60000, Self, late),
    timer:sleep(20),
    Left = erlang:cancel_timer(Timer),
    At = erlang:start_timer(erlang:monotonic_time(millisecond) + 10, Self, at, [{abs, true}]),
    {Order, Elapsed >= 150, Waited, Left > 30000 andalso Left < 59990,
     receive {timeout, At, What} -> What end}.
