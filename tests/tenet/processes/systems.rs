//! Random small systems, as text. Each process does a few things and reports what it has seen.

use fastrand::Rng;

/// What a process can do, each with how likely it is. `P` is some process, `N` is a number,
/// and `Alias` is the first process's. What is bound to `X` is added to the report.
const ACTIONS: &[(usize, &str)] = &[
    (8, "@'!'(P, N)"),
    (2, "@'!'(P, {N})"),
    (5, "X = receive <M> when 'true' -> M after 'infinity' -> 'true'"),
    (4, "X = receive <M> when 'true' -> M after 0 -> 'none'"),
    (3, "X = receive <M> when @'=:='(M, N) -> M after 'infinity' -> 'true'"),
    (2, "X = receive <{M}> when 'true' -> M after 5 -> 'none'"),
    (2, "X = receive <{'DOWN', R, T, Q, W}> when 'true' -> W after 'infinity' -> 'true'"),
    (1, "X = receive <M> when do @'!'(P, 7) @'=:='(M, N) -> M after 0 -> 'none'"),
    (1, "receive after 1 -> 'true'"),
    (2, "X = catch @'link'(P)"),
    (1, "@'unlink'(P)"),
    (1, "@'exit'(P, 'kill')"),
    (1, "@'exit'(P, 'normal')"),
    (2, "@'exit'(P, 'bad')"),
    (1, "@'exit'('own')"),
    (2, "@'process_flag'('trap_exit', 'true')"),
    (1, "@'process_flag'('trap_exit', 'false')"),
    (2, "@'monitor'('process', P)"),
    (1, "X = @'demonitor'(@'monitor'('process', P), ['info'])"),
    (1, "@'demonitor'(@'monitor'('process', P), ['flush'])"),
    (1, "@'!'(P, {'to', @'monitor'('process', P, [{'alias', 'reply_demonitor'}])})"),
    (1, "receive <{'to', A}> when 'true' -> @'!'(A, N) after 0 -> 'none'"),
    (1, "@'monitor'('process', 'name')"),
    (2, "@'!'(Alias, N)"),
    (1, "X = @'unalias'(Alias)"),
    (1, "X = @'is_process_alive'(P)"),
    (1, "X = @'process_info'(P, 'message_queue_len')"),
    (1, "X = @'length'(@'processes'())"),
    (2, "X = catch @'register'('name', P)"),
    (1, "X = catch @'unregister'('name')"),
    (1, "X = @'whereis'('name')"),
    (1, "X = catch @'!'('name', N)"),
    (1, "@'send_after'(1, P, N)"),
    (1, "X = @'cancel_timer'(@'send_after'(1, P, N))"),
    (1, "call 'persistent_term':'put'('key', N)"),
    (1, "X = call 'persistent_term':'get'('key', 0)"),
    (1, "@'spawn'(fun () -> @'!'(P, N))"),
    (1, "@'hibernate'()"),
    (
        1,
        "letrec 'f'/0 = fun () -> receive <M> when 'true' -> M after 0 -> apply 'f'/0() in apply 'f'/0()",
    ),
    (
        1,
        "letrec 'f'/0 = fun () -> receive <M> when 'true' -> apply 'f'/0() after 'infinity' -> 0 in apply 'f'/0()",
    ),
    (1, "letrec 'f'/0 = fun () -> apply 'f'/0() in apply 'f'/0()"),
];

/// Keeps of a value only what does not depend on how pids and references are numbered.
const PLAIN: &str = "'plain'/1 = fun (V) -> case V of
    <{'EXIT', {R, Trace}}> when 'true' -> R
    <{'EXIT', Pid, R}> when 'true' -> {'EXIT', R}
    <{'DOWN', R, T, Pid, W}> when 'true' -> {'DOWN', W}
    <{'to', Alias}> when 'true' -> 'to'
    <Pid> when @'is_pid'(Pid) -> 'pid'
    <Other> when 'true' -> Other end";

/// A module whose `main/1` starts a system. The others send their reports to the first process,
/// which gives its own. If the system is `observed`, it and one other send theirs to the argument.
pub fn system(seed: u64, observed: bool) -> String {
    let mut rng = Rng::with_seed(seed);
    // A few kinds of action to a system make it likely that they meet.
    let mut kinds = ACTIONS[..4].to_vec();
    kinds.extend(rng.choose_multiple(ACTIONS[4..].iter().copied(), 6));
    let kinds: Vec<&str> =
        kinds.iter().flat_map(|(weight, it)| [*it].repeat(*weight.min(&3))).collect();
    let body = |rng: &mut Rng, known: usize, length: usize, report: &str| {
        let mut text = "let <Seen> = [] in\n".to_owned();
        for _ in 0..length {
            let pid =
                ["@'self'()", "P0", "P0", "P1", "P2", "P1", "P2"][rng.usize(..[3, 4, 7][known])];
            let action = kinds[rng.usize(..kinds.len())]
                .replace("(P", &format!("({pid}"))
                .replace(" P,", &format!(" {pid},"))
                .replace(" P)", &format!(" {pid})"))
                .replace("N)", &format!("{})", rng.u8(1..3)))
                .replace("{N}", "{3}");
            text += &match action.strip_prefix("X = ") {
                Some(seen) => {
                    format!("let <X> = {seen} in let <Seen> = [apply 'plain'/1(X)|Seen] in\n")
                }
                None => format!("do {action}\n"),
            };
        }
        text + report
    };
    let to_observer = "@'!'(I, Seen)";
    let mut main = format!(
        "let <P0, Alias> = <@'self'(), @'alias'([{}])> in\n",
        ["", "'reply'"][rng.usize(..2)]
    );
    for child in 1..=2 {
        let spawn = ["", "", "'link'", "'monitor'"][rng.usize(..4)];
        let length = rng.usize(1..=2);
        let work = body(
            &mut rng,
            child - 1,
            length,
            if observed && child == 2 { to_observer } else { "@'!'(P0, Seen)" },
        );
        let started = format!("@'spawn_opt'(fun () -> {work}, [{spawn}])");
        let pid = if spawn == "'monitor'" { format!("@'element'(1, {started})") } else { started };
        main += &format!("let <P{child}> = {pid} in\n");
    }
    let length = rng.usize(2..=if observed { 3 } else { 4 });
    main += &body(&mut rng, 2, length, if observed { to_observer } else { "Seen" });
    format!("module 'm' ['main'/1] attributes []\n{PLAIN}\n'main'/1 = fun (I) ->\n{main}\nend")
        .replace('@', "call 'erlang':")
}
