format: 1
language: core
cases:
  - id: builtins.convert_time_unit.finer
    rules: [core.call.builtin]
    about: A finer unit multiplies the time.
    program: |
      call 'erlang':'convert_time_unit'(2, 'second', 'microsecond')
    outcome: "2000000"

  - id: builtins.convert_time_unit.rounds-down
    rules: [core.call.builtin]
    about: A negative time is rounded down, and not towards zero.
    program: |
      call 'erlang':'convert_time_unit'(-1, 'millisecond', 'second')
    outcome: "-1"

  - id: builtins.convert_time_unit.parts
    rules: [core.call.builtin]
    about: A unit may be a number of parts of a second.
    program: |
      call 'erlang':'convert_time_unit'(5000000, 'nanosecond', 400)
    outcome: "2"

  - id: builtins.convert_time_unit.unknown-unit
    rules: [core.call.builtin]
    about: No unit is longer than a second.
    program: |
      call 'erlang':'convert_time_unit'(1, 'minute', 'second')
    outcome: "exception error: badarg"

  - id: builtins.posixtime_to_universaltime.leap-day
    rules: [core.call.builtin]
    about: The year 2000 has a leap day.
    program: |
      call 'erlang':'posixtime_to_universaltime'(951827696)
    outcome: "{{2000,2,29},{12,34,56}}"

  - id: builtins.posixtime_to_universaltime.before-1970
    rules: [core.call.builtin]
    about: A negative time lies before 1970.
    program: |
      call 'erlang':'posixtime_to_universaltime'(-1)
    outcome: "{{1969,12,31},{23,59,59}}"

  - id: builtins.posixtime_to_universaltime.float
    rules: [core.call.builtin]
    about: The seconds must be an integer.
    program: |
      call 'erlang':'posixtime_to_universaltime'(0.0)
    outcome: "exception error: badarg"

  - id: builtins.universaltime_to_posixtime.past-32-bits
    rules: [core.call.builtin]
    about: The seconds are not limited to 31 bits.
    program: |
      call 'erlang':'universaltime_to_posixtime'({{2038, 1, 19}, {3, 14, 8}})
    outcome: "2147483648"

  - id: builtins.universaltime_to_posixtime.no-leap-day
    rules: [core.call.builtin]
    about: The year 1900 has no leap day.
    program: |
      call 'erlang':'universaltime_to_posixtime'({{1900, 2, 29}, {0, 0, 0}})
    outcome: "exception error: badarg"

  - id: builtins.convert_time_unit.old-names
    rules: [core.call.builtin]
    about: The units have older names too.
    program: |
      [call 'erlang':'convert_time_unit'(3, 'second', 'seconds'),
       call 'erlang':'convert_time_unit'(3, 'second', 'milli_seconds'),
       call 'erlang':'convert_time_unit'(3, 'second', 'micro_seconds'),
       call 'erlang':'convert_time_unit'(3, 'second', 'nano_seconds')]
    outcome: "[3,3000,3000000,3000000000]"

  - id: builtins.convert_time_unit.bad-arguments
    rules: [core.call.builtin]
    about: The time is an integer, and a number of parts is positive.
    program: |
      letrec 'fails'/1 = fun (F) ->
          try apply F() of <V> -> {'ok', V} catch <C, R, D> -> R in
      [apply 'fails'/1(fun () -> call 'erlang':'convert_time_unit'(1.0, 1, 1)),
       apply 'fails'/1(fun () -> call 'erlang':'convert_time_unit'(1, 1, 0)),
       apply 'fails'/1(fun () -> call 'erlang':'convert_time_unit'(1, -1, 1))]
    outcome: "[badarg,badarg,badarg]"

  - id: builtins.posixtime_to_universaltime.new-year
    rules: [core.call.builtin]
    about: The year turns at midnight, whether the leap days so far have put the calendar ahead of the mean year or behind it.
    program: |
      [call 'erlang':'posixtime_to_universaltime'(63071999),
       call 'erlang':'posixtime_to_universaltime'(63072000),
       call 'erlang':'posixtime_to_universaltime'(3250454399),
       call 'erlang':'posixtime_to_universaltime'(3250454400)]
    outcome: "[{{1971,12,31},{23,59,59}},{{1972,1,1},{0,0,0}},{{2072,12,31},{23,59,59}},{{2073,1,1},{0,0,0}}]"

  - id: builtins.posixtime_to_universaltime.century
    rules: [core.call.builtin]
    about: In 2100 the first of March follows the 28th of February.
    program: |
      [call 'erlang':'posixtime_to_universaltime'(4107542399),
       call 'erlang':'posixtime_to_universaltime'(4107542400)]
    outcome: "[{{2100,2,28},{23,59,59}},{{2100,3,1},{0,0,0}}]"

  - id: builtins.posixtime_to_universaltime.far
    rules: [core.call.builtin]
    about: The Gregorian calendar holds from the first day of the year 1 to far in the future.
    program: |
      [call 'erlang':'posixtime_to_universaltime'(-62135596800),
       call 'erlang':'posixtime_to_universaltime'(253402300799)]
    outcome: "[{{1,1,1},{0,0,0}},{{9999,12,31},{23,59,59}}]"

  - id: builtins.universaltime_to_posixtime.months
    rules: [core.call.builtin]
    about: Each month has its own length.
    program: |
      [call 'erlang':'universaltime_to_posixtime'({{2023, 1, 31}, {0, 0, 0}}),
       call 'erlang':'universaltime_to_posixtime'({{2023, 2, 28}, {0, 0, 0}}),
       call 'erlang':'universaltime_to_posixtime'({{2023, 3, 31}, {0, 0, 0}}),
       call 'erlang':'universaltime_to_posixtime'({{2023, 4, 30}, {0, 0, 0}}),
       call 'erlang':'universaltime_to_posixtime'({{2023, 5, 31}, {0, 0, 0}}),
       call 'erlang':'universaltime_to_posixtime'({{2023, 6, 30}, {0, 0, 0}}),
       call 'erlang':'universaltime_to_posixtime'({{2023, 7, 31}, {0, 0, 0}}),
       call 'erlang':'universaltime_to_posixtime'({{2023, 8, 31}, {0, 0, 0}}),
       call 'erlang':'universaltime_to_posixtime'({{2023, 9, 30}, {0, 0, 0}}),
       call 'erlang':'universaltime_to_posixtime'({{2023, 10, 31}, {0, 0, 0}}),
       call 'erlang':'universaltime_to_posixtime'({{2023, 11, 30}, {0, 0, 0}}),
       call 'erlang':'universaltime_to_posixtime'({{2023, 12, 31}, {0, 0, 0}})]
    outcome: "[1675123200,1677542400,1680220800,1682812800,1685491200,1688083200,1690761600,1693440000,1696032000,1698710400,1701302400,1703980800]"

  - id: builtins.universaltime_to_posixtime.bounds
    rules: [core.call.builtin]
    about: The first second of 1600 and the last of a leap day are both accepted.
    program: |
      [call 'erlang':'universaltime_to_posixtime'({{1600, 1, 1}, {0, 0, 0}}),
       call 'erlang':'universaltime_to_posixtime'({{2024, 2, 29}, {23, 59, 59}})]
    outcome: "[-11676096000,1709251199]"

  - id: builtins.universaltime_to_posixtime.no-such-date
    rules: [core.call.builtin]
    about: A day or a month out of range is not carried over, and 1599 is too early.
    program: |
      let <Try> = fun (T) ->
          try call 'erlang':'universaltime_to_posixtime'(T) of <V> -> V catch <C, R, D> -> R in
      [apply Try({{2023, 4, 31}, {0, 0, 0}}),
       apply Try({{2023, 12, 32}, {0, 0, 0}}),
       apply Try({{2023, 1, 0}, {0, 0, 0}}),
       apply Try({{2023, 13, 1}, {0, 0, 0}}),
       apply Try({{2023, 0, 1}, {0, 0, 0}}),
       apply Try({{1599, 12, 31}, {0, 0, 0}})]
    outcome: "[badarg,badarg,badarg,badarg,badarg,badarg]"

  - id: builtins.universaltime_to_posixtime.no-such-time
    rules: [core.call.builtin]
    about: There is no hour 24, no minute 60 and no leap second.
    program: |
      let <Try> = fun (T) ->
          try call 'erlang':'universaltime_to_posixtime'(T) of <V> -> V catch <C, R, D> -> R in
      [apply Try({{2016, 12, 31}, {24, 0, 0}}),
       apply Try({{2016, 12, 31}, {23, 60, 0}}),
       apply Try({{2016, 12, 31}, {23, 59, 60}}),
       apply Try({{2016, 12, 31}, {0, 0, -1}})]
    outcome: "[badarg,badarg,badarg,badarg]"

  - id: builtins.universaltime_to_posixtime.shape
    rules: [core.call.builtin]
    about: The argument is a pair of triples.
    program: |
      let <Try> = fun (T) ->
          try call 'erlang':'universaltime_to_posixtime'(T) of <V> -> V catch <C, R, D> -> R in
      [apply Try({2023, 1, 1}),
       apply Try({{2023, 1}, {0, 0, 0}}),
       apply Try({{2023, 1, 1}, 'noon'})]
    outcome: "[badarg,badarg,badarg]"
