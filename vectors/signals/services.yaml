# The built-ins about the clock, output, and the system.
format: 1
language: core
cases:
  - id: signals.service.monotonic
    rules: [core.node.service]
    about: The monotonic clock does not go back.
    program: |
      let <Earlier> = call 'erlang':'monotonic_time'() in
      let <Coarse> = call 'erlang':'monotonic_time'('second') in
      {call 'erlang':'=<'(Earlier,
          call 'erlang':'monotonic_time'()),
              call 'erlang':'=<'(Coarse, call 'erlang':'monotonic_time'('second'))}
    outcome: "{true,true}"

  - id: signals.service.system-time
    rules: [core.node.service]
    about: The system time is the monotonic time and the offset, in any unit.
    program: |
      let <Sum> = call 'erlang':'+'(call 'erlang':'monotonic_time'('second'),
          call 'erlang':'time_offset'('second')) in
      let <Near> = fun (Seconds) ->
          call 'erlang':'<'(call 'erlang':'abs'(call 'erlang':'-'(Seconds, Sum)), 60) in
      [apply Near(call 'erlang':'system_time'('second')),
          apply Near(call 'os':'system_time'('second')),
       apply Near(call 'erlang':'convert_time_unit'(call 'erlang':'system_time'(), 'native', 'second')),
       apply Near(call 'erlang':'convert_time_unit'(call 'os':'system_time'(), 'native', 'second')),
       apply Near(call 'erlang':'convert_time_unit'(call 'erlang':'+'(call 'erlang':'monotonic_time'(), call 'erlang':'time_offset'()), 'native', 'second'))]
    outcome: "[true,true,true,true,true]"

  - id: signals.service.dates
    rules: [core.node.service]
    about: A timestamp and a date tell the same time.
    program: |
      let <Millions> = call 'erlang':'div'(call 'erlang':'universaltime_to_posixtime'(call 'erlang':'universaltime'()), 1000000) in
      let <Near> = fun (Stamp) -> call 'erlang':'<'(call 'erlang':'abs'(call 'erlang':'-'(call 'erlang':'element'(1, Stamp), Millions)), 2) in
      {apply Near(call 'erlang':'timestamp'()),
          apply Near(call 'os':'timestamp'()),
              call 'erlang':'tuple_size'(call 'erlang':'localtime'())}
    outcome: "{true,true,2}"

  - id: signals.service.bad-unit
    rules: [core.node.service]
    about: A unit of time must be one that exists.
    program: |
      letrec 'fails'/1 = fun (F) ->
          try apply F() of <V> -> {'ok', V} catch <C, R, D> -> R in
      {apply 'fails'/1(fun () ->
          call 'erlang':'monotonic_time'('fortnight')), apply 'fails'/1(fun () ->
              call 'erlang':'system_time'(0))}
    outcome: "{badarg,badarg}"

  - id: signals.service.unique
    rules: [core.node.service]
    about: Unique integers differ, and monotonic ones grow.
    program: |
      letrec 'fails'/1 = fun (F) ->
          try apply F() of <V> -> {'ok', V} catch <C, R, D> -> R in
      let <Earlier> = call 'erlang':'unique_integer'(['monotonic']) in
      {call 'erlang':'=:='(call 'erlang':'unique_integer'(),
          call 'erlang':'unique_integer'()),
              call 'erlang':'>'(call 'erlang':'unique_integer'(['positive']), 0),
       call 'erlang':'<'(Earlier,
           call 'erlang':'unique_integer'(['monotonic'])), apply 'fails'/1(fun () ->
               call 'erlang':'unique_integer'(['even']))}
    outcome: "{false,true,true,badarg}"

  - id: signals.service.node
    rules: [core.node.service]
    about: There is one node, and it is not distributed.
    program: |
      letrec 'fails'/1 = fun (F) ->
          try apply F() of <V> -> {'ok', V} catch <C, R, D> -> R in
      {call 'erlang':'node'(),
          call 'erlang':'node'(call 'erlang':'self'()),
              call 'erlang':'node'(call 'erlang':'make_ref'()),
                  call 'erlang':'nodes'(), call 'erlang':'is_alive'(),
       apply 'fails'/1(fun () -> call 'erlang':'node'(1))}
    outcome: "{nonode@nohost,nonode@nohost,nonode@nohost,[],false,badarg}"

  - id: signals.service.system
    rules: [core.node.service]
    about: A few facts about the system have answers.
    program: |
      letrec 'fails'/1 = fun (F) ->
          try apply F() of <V> -> {'ok', V} catch <C, R, D> -> R in
      {call 'erlang':'system_info'('machine'),
          call 'io':'printable_range'(), call 'init':'get_argument'('no_such_flag'),
       call 'erlang':'is_list'(call 'init':'get_arguments'()), apply 'fails'/1(fun () ->
           call 'erlang':'system_info'(1))}
    outcome: "{[66,69,65,77],latin1,error,true,badarg}"

  - id: signals.service.environment
    rules: [core.node.service]
    about: A variable that is not set gives `false` or the default.
    program: |
      {call 'os':'getenv'("NO_SUCH_VARIABLE"),
          call 'os':'getenv'("NO_SUCH_VARIABLE", "x")}
    outcome: "{false,[120]}"

  - id: signals.service.hints
    rules: [core.node.service]
    about: Hints to the collector and the scheduler are accepted.
    program: |
      let <Old> = call 'erlang':'process_flag'('priority', 'low') in
      {call 'erlang':'garbage_collect'(),
          call 'erlang':'yield'(), Old,
              call 'erlang':'process_flag'('priority', 'normal')}
    outcome: "{true,true,normal,low}"

  - id: signals.service.display
    rules: [core.node.service]
    about: Writing gives `true`, and takes only text.
    program: |
      letrec 'fails'/1 = fun (F) ->
          try apply F() of <V> -> {'ok', V} catch <C, R, D> -> R in
      {call 'erlang':'display_string'('stderr', ""), apply 'fails'/1(fun () ->
          call 'erlang':'display_string'('stderr', 'atom'))}
    outcome: "{true,badarg}"
    differs:
      - peer: otp
        releases: ["25"]
        outcome: "exception error: undef"
        because: "`display_string/2` came with OTP 26."

  - id: signals.service.display-value
    rules: [core.node.service]
    about: "`display` writes any value."
    program: |
      call 'erlang':'display'({'any', 1})
    outcome: "true"
    differs:
      - peer: otp
        because: It writes to the channel on which an adapter answers.

  - id: signals.service.lists
    rules: [core.node.service]
    about: A new process and its name are listed.
    program: |
      letrec 'idle'/0 = fun () ->
          receive <'stop'> when 'true' -> 'ok' after 'infinity' -> 'true' in
      let <Pid> = call 'erlang':'spawn'(fun () -> apply 'idle'/0()) in
      do call 'erlang':'register'('listed', Pid)
      {call 'lists':'member'(Pid,
          call 'erlang':'processes'()),
              call 'lists':'member'('listed', call 'erlang':'registered'())}
    outcome: "{true,true}"

  - id: signals.service.info-items
    rules: [core.node.service]
    about: A list of items gives a list of pairs, in which no name is `[]`.
    program: |
      do call 'erlang':'put'('k', 'v')
      {call 'erlang':'process_info'(call 'erlang':'self'(), 'registered_name'),
       call 'erlang':'process_info'(call 'erlang':'self'(),
           ['registered_name', 'trap_exit', 'dictionary', 'status'])}
    outcome: "{[],[{registered_name,[]},{trap_exit,false},{dictionary,[{k,v}]},{status,running}]}"

  - id: signals.service.info-summary
    rules: [core.node.service]
    about: The summary starts with the name.
    program: |
      do call 'erlang':'register'('summed_up', call 'erlang':'self'())
      call 'erlang':'hd'(call 'erlang':'process_info'(call 'erlang':'self'()))
    outcome: "{registered_name,summed_up}"

  - id: signals.service.info-dead
    rules: [core.node.service]
    about: There is nothing to tell of a process that has ended, and no item of any name.
    program: |
      letrec 'down'/0 = fun () ->
          receive <{'DOWN', _R, _T, _P, Why}> when 'true' -> Why
          after 'infinity' -> 'true'
             'start'/1 = fun (F) ->
                 call 'erlang':'element'(1, call 'erlang':'spawn_monitor'(F))
             'fails'/1 = fun (F) ->
                 try apply F() of <V> -> {'ok', V} catch <C, R, D> -> R in
      let <Pid> = apply 'start'/1(fun () -> 'done') in
      do apply 'down'/0()
      {call 'erlang':'process_info'(Pid, 'links'), apply 'fails'/1(fun () ->
          call 'erlang':'process_info'(call 'erlang':'self'(), 'colour'))}
    outcome: "{undefined,badarg}"

  - id: signals.service.info-race
    rules: [core.node.service]
    about: What another process has done so far shows in its information.
    program: |
      letrec 'idle'/0 = fun () ->
          receive <'stop'> when 'true' -> 'ok' after 'infinity' -> 'true' in
      let <Pid> = call 'erlang':'spawn'(fun () ->
          do call 'erlang':'put'('k', 1)
          do call 'erlang':'put'('k', 2) apply 'idle'/0()) in
      call 'erlang':'element'(2, call 'erlang':'process_info'(Pid, 'dictionary'))
    outcomes:
      - "[]"
      - "[{k,1}]"
      - "[{k,2}]"

  - id: signals.service.group-leader
    rules: [core.node.service]
    about: A child has the group leader that its parent had when it was spawned.
    program: |
      letrec 'down'/0 = fun () ->
          receive <{'DOWN', _R, _T, _P, Why}> when 'true' -> Why
          after 'infinity' -> 'true'
             'start'/1 = fun (F) ->
                 call 'erlang':'element'(1, call 'erlang':'spawn_monitor'(F))
             'fails'/1 = fun (F) ->
                 try apply F() of <V> -> {'ok', V} catch <C, R, D> -> R in
      let <Me, Old> = <call 'erlang':'self'(), call 'erlang':'group_leader'()> in
      do call 'erlang':'group_leader'(Me, Me)
      do apply 'start'/1(fun () -> call 'erlang':'exit'(call 'erlang':'group_leader'()))
      do call 'erlang':'group_leader'(Old, Me)
      {call 'erlang':'=:='(apply 'down'/0(), Me), apply 'fails'/1(fun () ->
          call 'erlang':'group_leader'('name', Me))}
    outcome: "{true,badarg}"

  - id: signals.service.persistent
    rules: [core.node.service]
    about: A persistent term outlives the process that stored it.
    program: |
      letrec 'down'/0 = fun () ->
          receive <{'DOWN', _R, _T, _P, Why}> when 'true' -> Why
          after 'infinity' -> 'true'
             'start'/1 = fun (F) ->
                 call 'erlang':'element'(1, call 'erlang':'spawn_monitor'(F)) in
      do apply 'start'/1(fun () -> call 'persistent_term':'put'('kept', 1))
      do apply 'down'/0()
      let <Read> = {call 'persistent_term':'get'('kept'),
          call 'lists':'member'({'kept', 1}, call 'persistent_term':'get'())} in
      let <Erased> = call 'persistent_term':'erase'('kept') in
      {Read, Erased, call 'persistent_term':'erase'('kept')}
    outcome: "{{1,true},true,false}"

  - id: signals.service.persistent-missing
    rules: [core.node.service]
    about: A missing key gives the default, or an error.
    program: |
      letrec 'fails'/1 = fun (F) ->
          try apply F() of <V> -> {'ok', V} catch <C, R, D> -> R in
      {call 'persistent_term':'get'('missing', 'default'), apply 'fails'/1(fun () ->
          call 'persistent_term':'get'('missing'))}
    outcome: "{default,badarg}"

  - id: signals.service.persistent-race
    rules: [core.node.service]
    about: A read may come before or after another process's write.
    program: |
      letrec 'down'/0 = fun () ->
          receive <{'DOWN', _R, _T, _P, Why}> when 'true' -> Why
          after 'infinity' -> 'true'
             'start'/1 = fun (F) ->
                 call 'erlang':'element'(1, call 'erlang':'spawn_monitor'(F)) in
      do apply 'start'/1(fun () -> call 'persistent_term':'put'('raced', 'written'))
      let <Read> = call 'persistent_term':'get'('raced', 'unwritten') in
      do apply 'down'/0() do call 'persistent_term':'erase'('raced') Read
    outcomes:
      - written
      - unwritten

  - id: signals.service.code
    rules: [core.node.service]
    about: A program can ask which modules and exports it has.
    program: |
      module 'asking' ['main'/0] attributes []
        'main'/0 = fun () ->
          [call 'erlang':'function_exported'('asking', 'main', 0),
              call 'erlang':'function_exported'('asking', 'hidden', 0),
           call 'erlang':'function_exported'('no_such_module', 'f', 0),
               call 'erlang':'module_loaded'('asking'),
           call 'erlang':'module_loaded'('no_such_module'),
               call 'code':'ensure_loaded'('asking'),
           call 'code':'ensure_loaded'('no_such_module'),
               call 'code':'ensure_modules_loaded'(['asking'])]
        'hidden'/0 = fun () -> 'ok'
      end
    outcome: "[true,false,false,true,false,{module,asking},{error,nofile},ok]"

  - id: signals.service.module-info
    rules: [core.node.service]
    about: A module knows its name and its exports.
    program: |
      module 'asking' ['main'/0] attributes []
        'main'/0 = fun () ->
          {call 'erlang':'hd'(call 'erlang':'get_module_info'('knowing')),
           call 'erlang':'get_module_info'('knowing', 'exports'),
           catch call 'erlang':'get_module_info'('knowing', 'module')}
      end
      module 'knowing' ['shown'/0] attributes []
        'shown'/0 = fun () -> apply 'hidden'/0()
        'hidden'/0 = fun () -> 'ok'
      end
    outcome: "{{module,knowing},[{shown,0}],knowing}"
