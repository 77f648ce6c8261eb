%% Records: defaults, updates, tests, and a wrong one.
-module(records).
-export([main/0]).

-record(point, {x = 0, y = 0}).
-record(line, {from = #point{}, to, tags = []}).

main() ->
    Line = #line{to = #point{y = 4}},
    Moved = Line#line{from = (Line#line.from)#point{x = 3}},
    {Moved, [kind(X) || X <- [Line, #point{}, {point}]], try x(Line) catch error:R -> R end}.

kind(#line{tags = []}) -> plain_line;
kind(P) when is_record(P, point) -> point;
kind(_) -> other.

x(P) -> P#point.x.
