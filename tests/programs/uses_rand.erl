%% OTP's rand and calendar.
-module(uses_rand).
-export([main/0]).

main() ->
    Draw = fun(N, State) -> rand:uniform_s(N, State) end,
    {Dice, State} = lists:mapfoldl(Draw, rand:seed_s(exsss, 7), [6, 6, 100, 1 bsl 80]),
    {Dice, element(1, rand:uniform_s(State)), element(1, rand:normal_s(State)),
     calendar:day_of_the_week(2000, 2, 29), calendar:gregorian_days_to_date(730000),
     calendar:system_time_to_rfc3339(1700000000, [{offset, "+01:00"}]),
     calendar:iso_week_number({2021, 1, 3})}.
