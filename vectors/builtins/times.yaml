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
