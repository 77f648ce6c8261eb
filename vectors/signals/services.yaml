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

  - id: signals.service.timestamp
    rules: [core.node.service]
    about: A timestamp splits the system time into millions of seconds, seconds and microseconds.
    program: |
      let <Now> = call 'erlang':'system_time'('microsecond') in
      case call 'erlang':'timestamp'() of
        <{Mega, Seconds, Micro}> when 'true' ->
          let <Whole> = call 'erlang':'+'(call 'erlang':'*'(Mega, 1000000), Seconds) in
          let <Sum> = call 'erlang':'+'(call 'erlang':'*'(Whole, 1000000), Micro) in
          {call 'erlang':'<'(call 'erlang':'abs'(call 'erlang':'-'(Sum, Now)), 60000000),
           call 'erlang':'div'(Seconds, 1000000), call 'erlang':'div'(Micro, 1000000)}
      end
    outcome: "{true,0,0}"

  - id: signals.service.epoch
    rules: [core.node.service]
    about: The system time counts from 1970, so it is past the start of 2025.
    program: |
      call 'erlang':'>='(call 'erlang':'system_time'('second'), 1735689600)
    outcome: "true"

  - id: signals.service.units
    rules: [core.node.service]
    about: The clock in milliseconds is a thousand times the clock in seconds.
    program: |
      let <Seconds> = call 'erlang':'system_time'('second') in
      let <Fine> = call 'erlang':'div'(call 'erlang':'system_time'('millisecond'), 1000) in
      call 'erlang':'<'(call 'erlang':'abs'(call 'erlang':'-'(Fine, Seconds)), 60)
    outcome: "true"

  - id: signals.service.unique-across
    rules: [core.node.service]
    about: Monotonic integers grow from one process to another that hears from it.
    program: |
      letrec 'next'/0 = fun () ->
          receive <M> when 'true' -> M after 'infinity' -> 'true' in
      let <Me> = call 'erlang':'self'() in
      do call 'erlang':'spawn'(fun () -> call 'erlang':'!'(Me, call 'erlang':'unique_integer'(['monotonic', 'positive'])))
      let <Theirs> = apply 'next'/0() in
      {call 'erlang':'>'(Theirs, 0), call 'erlang':'<'(Theirs, call 'erlang':'unique_integer'(['positive', 'monotonic']))}
    outcome: "{true,true}"

  - id: signals.service.system-kinds
    rules: [core.node.service]
    about: The facts that vary between systems each have a value of a known kind.
    program: |
      {call 'erlang':'is_integer'(call 'erlang':'list_to_integer'(call 'erlang':'system_info'('otp_release'))),
       call 'lists':'member'(call 'erlang':'system_info'('wordsize'), [4, 8]),
       call 'lists':'member'(call 'erlang':'system_info'('endian'), ['little', 'big']),
       call 'erlang':'>='(call 'erlang':'system_info'('schedulers'), call 'erlang':'system_info'('schedulers_online'))}
    outcome: "{true,true,true,true}"

  - id: signals.service.display-binary
    rules: [core.node.service]
    about: Either stream takes a binary, but no other bitstring, and there is no third stream.
    program: |
      letrec 'fails'/1 = fun (F) ->
          try apply F() of <V> -> {'ok', V} catch <C, R, D> -> R in
      [apply 'fails'/1(fun () -> call 'erlang':'display_string'('stdout', #{}#)),
       apply 'fails'/1(fun () -> call 'erlang':'display_string'('stderr',
           #{#<1>(3, 1, 'integer', ['unsigned', 'big'])}#)),
       apply 'fails'/1(fun () -> call 'erlang':'display_string'('stdlog', ""))]
    outcome: "[{ok,true},badarg,badarg]"
    differs:
      - peer: otp
        releases: ["25"]
        outcome: "[undef,undef,undef]"
        because: "`display_string/2` came with OTP 26."

  - id: signals.service.info-origin
    rules: [core.node.service]
    about: A process records its parent, and the call that it started with.
    program: |
      module 'origin' ['main'/0, 'wait'/3] attributes []
        'main'/0 = fun () ->
          let <Called> = call 'erlang':'spawn'('origin', 'wait', [1, 2, 3]) in
          let <Applied> = call 'erlang':'spawn'(fun () -> apply 'wait'/3(1, 2, 3)) in
          {call 'erlang':'=:='(call 'erlang':'process_info'(Called, 'parent'), {'parent', call 'erlang':'self'()}),
           call 'erlang':'process_info'(Called, 'initial_call'),
           call 'erlang':'process_info'(Applied, 'initial_call')}
        'wait'/3 = fun (A, B, C) -> receive after 'infinity' -> 'true'
      end
    outcome: "{true,{initial_call,{origin,wait,3}},{initial_call,{erlang,apply,2}}}"

  - id: signals.service.info-ties
    rules: [core.node.service]
    about: A link shows at both ends, and a monitor as `monitors` at one and `monitored_by` at the other.
    program: |
      letrec 'idle'/0 = fun () ->
          receive <'stop'> when 'true' -> 'ok' after 'infinity' -> 'true' in
      let <Me, Pid> = <call 'erlang':'self'(), call 'erlang':'spawn_link'(fun () -> apply 'idle'/0())> in
      do call 'erlang':'monitor'('process', Pid)
      let <Items> = ['links', 'monitors', 'monitored_by'] in
      {call 'erlang':'=:='(call 'erlang':'process_info'(Pid, Items),
           [{'links', [Me]}, {'monitors', []}, {'monitored_by', [Me]}]),
       call 'erlang':'=:='(call 'erlang':'process_info'(Me, ['links', 'monitors']),
           [{'links', [Pid]}, {'monitors', [{'process', Pid}]}])}
    outcome: "{true,true}"

  - id: signals.service.info-demonitored
    rules: [core.node.service, core.monitor.end-arrive]
    about: The watched process drops its record of a monitor that has been ended.
    program: |
      letrec 'idle'/0 = fun () ->
          receive <'stop'> when 'true' -> 'ok' after 'infinity' -> 'true' in
      let <Pid> = call 'erlang':'spawn'(fun () -> apply 'idle'/0()) in
      do call 'erlang':'demonitor'(call 'erlang':'monitor'('process', Pid))
      call 'erlang':'process_info'(Pid, 'monitored_by')
    outcome: "{monitored_by,[]}"

  - id: signals.service.info-queue
    rules: [core.node.service]
    about: The length of the mailbox counts every message that has not been taken.
    program: |
      letrec 'next'/0 = fun () ->
          receive <M> when 'true' -> M after 'infinity' -> 'true' in
      let <Me> = call 'erlang':'self'() in
      do call 'erlang':'!'(Me, 'a') do call 'erlang':'!'(Me, 'b') do call 'erlang':'!'(Me, 'c')
      do apply 'next'/0()
      call 'erlang':'process_info'(Me, ['message_queue_len', 'messages'])
    outcome: "[{message_queue_len,2},{messages,[b,c]}]"

  - id: signals.service.info-key
    rules: [core.node.service]
    about: One key of the dictionary can be asked for, and no other pair is an item.
    program: |
      letrec 'fails'/1 = fun (F) ->
          try apply F() of <V> -> {'ok', V} catch <C, R, D> -> R in
      do call 'erlang':'put'('k', 'v')
      [call 'erlang':'process_info'(call 'erlang':'self'(), {'dictionary', 'k'}),
       call 'erlang':'process_info'(call 'erlang':'self'(), {'dictionary', 'other'}),
       apply 'fails'/1(fun () -> call 'erlang':'process_info'(call 'erlang':'self'(), {'links', 'k'}))]
    outcome: "[{{dictionary,k},v},{{dictionary,other},undefined},badarg]"
    differs:
      - peer: otp
        releases: ["25"]
        outcome: "exception error: badarg"
        because: "OTP 25 does not have this item."

  - id: signals.service.info-label
    rules: [core.node.service]
    about: The label of a process is what its dictionary has under `'$process_label'`.
    program: |
      let <Before> = call 'erlang':'process_info'(call 'erlang':'self'(), 'label') in
      do call 'erlang':'put'('$process_label', 'worker')
      {Before, call 'erlang':'process_info'(call 'erlang':'self'(), 'label')}
    outcome: "{{label,undefined},{label,worker}}"
    differs:
      - peer: otp
        releases: ["25"]
        outcome: "exception error: badarg"
        because: "OTP 25 does not have this item."

  - id: signals.service.info-settings
    rules: [core.node.service]
    about: The priority and the group leader are those that were last set.
    program: |
      let <Me> = call 'erlang':'self'() in
      let <Before> = call 'erlang':'process_info'(Me, ['priority', 'error_handler']) in
      do call 'erlang':'process_flag'('priority', 'low')
      {Before, call 'erlang':'process_info'(Me, 'priority'),
       call 'erlang':'=:='(call 'erlang':'process_info'(Me, 'group_leader'), {'group_leader', call 'erlang':'group_leader'()})}
    outcome: "{[{priority,normal},{error_handler,error_handler}],{priority,low},true}"

  - id: signals.service.info-measures
    rules: [core.node.service]
    about: Sizes and counts are integers, and the stack trace is a list.
    program: |
      let <Fact> = fun (Item) -> call 'erlang':'element'(2, call 'erlang':'process_info'(call 'erlang':'self'(), Item)) in
      [call 'erlang':'is_integer'(apply Fact('memory')),
       call 'erlang':'is_integer'(apply Fact('reductions')),
       call 'erlang':'is_list'(apply Fact('current_stacktrace'))]
    outcome: "[true,true,true]"

  - id: signals.service.info-named
    rules: [core.node.service]
    about: Asked for by itself, a name comes as a pair until it is freed.
    program: |
      do call 'erlang':'register'('asked_for', call 'erlang':'self'())
      let <Named> = call 'erlang':'process_info'(call 'erlang':'self'(), 'registered_name') in
      do call 'erlang':'unregister'('asked_for')
      {Named, call 'erlang':'process_info'(call 'erlang':'self'(), 'registered_name')}
    outcome: "{{registered_name,asked_for},[]}"

  - id: signals.service.info-waiting
    rules: [core.node.service]
    about: A process that is blocked in `receive` is `waiting`.
    program: |
      letrec 'idle'/0 = fun () ->
          receive <'stop'> when 'true' -> 'ok' after 'infinity' -> 'true' in
      let <Pid> = call 'erlang':'spawn'(fun () -> apply 'idle'/0()) in
      letrec 'watch'/0 = fun () ->
        case call 'erlang':'process_info'(Pid, 'status') of
          <{'status', 'waiting'}> when 'true' -> 'waiting'
          <_> when 'true' -> apply 'watch'/0()
        end
      in apply 'watch'/0()
    outcome: waiting

  - id: signals.service.info-busy
    rules: [core.node.service]
    about: A process that only computes is never `waiting`.
    program: |
      letrec 'spin'/0 = fun () -> apply 'spin'/0() in
      let <Pid> = call 'erlang':'spawn'(fun () -> apply 'spin'/0()) in
      let <Status> = call 'erlang':'process_info'(Pid, 'status') in
      do call 'erlang':'exit'(Pid, 'kill')
      call 'erlang':'=:='(Status, {'status', 'waiting'})
    outcome: "false"

  - id: signals.service.group-leader-dead
    rules: [core.node.service]
    about: A process that has ended cannot be given a group leader.
    program: |
      letrec 'down'/0 = fun () ->
          receive <{'DOWN', _R, _T, _P, Why}> when 'true' -> Why
          after 'infinity' -> 'true' in
      let <Pid> = call 'erlang':'element'(1, call 'erlang':'spawn_monitor'(fun () -> 'done')) in
      do apply 'down'/0()
      call 'erlang':'group_leader'(call 'erlang':'self'(), Pid)
    outcome: "exception error: badarg"

  - id: signals.service.group-leader-other
    rules: [core.node.service]
    about: One process can set the group leader of another.
    program: |
      letrec 'idle'/0 = fun () ->
          receive <'stop'> when 'true' -> 'ok' after 'infinity' -> 'true' in
      let <Me, Pid> = <call 'erlang':'self'(), call 'erlang':'spawn'(fun () -> apply 'idle'/0())> in
      {call 'erlang':'group_leader'(Me, Pid),
       call 'erlang':'=:='(call 'erlang':'process_info'(Pid, 'group_leader'), {'group_leader', Me}),
       call 'erlang':'=:='(call 'erlang':'group_leader'(), Me)}
    outcome: "{true,true,false}"

  - id: signals.service.code-builtin
    rules: [core.node.service]
    about: The module `erlang` is loaded, and exports its built-ins at their own arities.
    program: |
      [call 'erlang':'module_loaded'('erlang'),
       call 'erlang':'function_exported'('erlang', 'hd', 1),
       call 'erlang':'function_exported'('erlang', 'hd', 2),
       call 'erlang':'function_exported'('erlang', 'hd', 257)]
    outcome: "[true,true,false,false]"

  - id: signals.service.code-missing
    rules: [core.node.service]
    about: Loading several modules reports those that do not exist.
    program: |
      call 'code':'ensure_modules_loaded'(['erlang', 'no_such_module'])
    outcome: "{error,[{no_such_module,nofile}]}"

  - id: signals.service.module-info-bad
    rules: [core.node.service]
    about: The module and the item must both exist.
    program: |
      module 'asking' ['main'/0] attributes []
        'main'/0 = fun () ->
          [apply 'ask'/2('no_such_module', 'module'), apply 'ask'/2('asking', 'colour')]
        'ask'/2 = fun (Module, Item) ->
          try call 'erlang':'get_module_info'(Module, Item) of <V> -> V catch <C, R, D> -> R
      end
    outcome: "[badarg,badarg]"

  - id: signals.service.tuning-defaults
    rules: [core.node.service]
    about: Each flag that tunes a process starts at its own default.
    program: |
      [call 'erlang':'process_flag'('message_queue_data', 'off_heap'),
       call 'erlang':'process_flag'('min_heap_size', 1000),
       call 'erlang':'process_flag'('sensitive', 'false')]
    outcome: "[on_heap,233,false]"
