//! The commands, as a user sees them.

use std::fs;

use insta::assert_snapshot;

use crate::support::{folder, session, tenet};

/// Core Erlang with `@` for `call 'erlang':`.
fn core(text: &str) -> String {
    text.replace('@', "call 'erlang':")
}

const RACE: &str = "let <Me> = @'self'() in
do @'spawn'(fun () -> @'!'(Me, '<a>'))
do @'spawn'(fun () -> @'!'(Me, 'b'))
receive <First> when 'true' -> First after 'infinity' -> 'true'";

#[test]
fn exploring_and_replaying() {
    let wrong = [("early.txt", "# too early\n1 hears 2\n"), ("garbled.txt", "1 acts\n1 sings\n")];
    let race = core(RACE);
    assert_snapshot!(session(
        &[("race.core", &race), wrong[0], wrong[1]],
        &[
            &["core", "run", "race.core"],
            &["core", "explore", "race.core", "--outcome", "b", "--schedule", "b.txt"],
            &["core", "run", "race.core", "--schedule", "b.txt"],
            &["core", "explore", "race.core", "--outcome", "c", "--schedule", "c.txt"],
            &["core", "explore", "race.core", "--max-states", "1"],
            &["core", "run", "race.core", "--schedule", "early.txt"],
            &["core", "run", "race.core", "--schedule", "garbled.txt"],
        ],
    ));
}

#[test]
fn a_comment_in_a_schedule_ends_with_any_kind_of_line_end() {
    let schedule = "# a\r1 acts\r\n# b\n2 acts".parse::<tenet::erlang::processes::Schedule>();
    assert_eq!(schedule.unwrap().to_string(), "1 acts\n2 acts\n");
}

#[test]
fn the_graph_and_the_chart() {
    let folder = folder(&[("race.core", &core(RACE))]);
    tenet(folder.path(), &["core", "explore", "race.core", "--graph", "race.dot"]);
    tenet(folder.path(), &["core", "run", "race.core", "--chart", "race.svg"]);
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    assert_snapshot!(format!("{}\n\n{}", core(RACE), read("race.dot")));
    let chart = read("race.svg");
    assert!(
        chart.starts_with("<svg xmlns") && chart.contains("&lt;a&gt;") && !chart.contains("<a>")
    );
}

#[test]
fn seeds_give_each_order_and_repeat() {
    let folder = folder(&[("race.core", &core(RACE))]);
    let run = |seed: u8| {
        tenet(folder.path(), &["core", "run", "race.core", "--seed", &seed.to_string()]).stdout
    };
    let outcomes: Vec<_> = (0..12).map(run).collect();
    assert!(outcomes.contains(&"'<a>'\n".to_owned()) && outcomes.contains(&"b\n".to_owned()));
    assert_eq!(outcomes[..3], (0..3).map(run).collect::<Vec<_>>());
}

#[test]
fn a_deadlock_says_who_waits_where() {
    let stalled = core(
        "module 'stalled' ['main'/0] attributes []
  'main'/0 = fun () ->
    do @'register'('clerk', @'spawn'('serve'/0))
    do @'spawn'(fun () -> @'error'('oops'))
    do @'spawn'(fun () -> {<1, 2>})
    do @'display_string'('stdout', \"no line end\")
    do @'!'('clerk', 'misspelt')
    receive <'done'> when 'true' -> 'ok' after 'infinity' -> 'true'
  'serve'/0 = fun () -> receive <'work'> when 'true' -> 'ok' after 'infinity' -> 'true'
end",
    );
    assert_snapshot!(session(&[("stalled.core", &stalled)], &[&["core", "run", "stalled.core"]]));
}

#[test]
fn time_is_virtual() {
    let timed = |work: &str| {
        let program = core(&format!("do {work} @'monotonic_time'('millisecond')"));
        tenet(folder(&[]).path(), &["core", "eval", &program]).stdout
    };
    assert_eq!(timed("receive after 86400000 -> 'true'"), "86400000\n");
    let spin = "@'spawn'(fun () -> letrec 'f'/0 = fun () -> apply 'f'/0() in apply 'f'/0())";
    assert_eq!(timed(&format!("do {spin} receive after 5 -> 'true'")), "5\n");
    let noise = "@'send_after'(60, @'self'(), 'noise')";
    assert_eq!(timed(&format!("do {noise} receive <1> when 'true' -> 1 after 100 -> 0")), "100\n");
}

#[test]
fn what_cannot_be_followed_makes_the_list_incomplete() {
    let beside =
        |work: &str| core(&format!("let <Me> = @'self'() in do @'spawn'(fun () -> {work}) 'ok'"));
    let forever =
        |step: &str| beside(&format!("letrec 'f'/1 = fun (N) -> {step} in apply 'f'/1(0)"));
    let counting = forever("apply 'f'/1(@'+'(N, 1))");
    let ticking = forever("receive after 1 -> do @'!'(Me, 'tick') apply 'f'/1(N)");
    let flooding = forever("do @'!'(@'self'(), N) apply 'f'/1(N)");
    let table = beside("call 'ets':'new'('t', [])");
    assert_snapshot!(session(
        &[
            ("counting.core", &counting),
            ("ticking.core", &ticking),
            ("flooding.core", &flooding),
            ("table.core", &table)
        ],
        &[
            &["core", "explore", "counting.core", "--max-steps", "10000"],
            &["core", "explore", "ticking.core"],
            &["core", "explore", "flooding.core", "--max-states", "10"],
            &["core", "explore", "table.core"],
        ],
    ));
}

#[test]
fn sixty_four_workers_have_one_behaviour() {
    for spawn in ["'spawn'", "'spawn_link'", "'spawn_monitor'"] {
        let program = core(&format!(
            "let <Me> = @'self'() in
            letrec 'sum'/1 = fun (N) -> case N of <0> when 'true' -> 0 <_> when 'true' ->
              do @{spawn}(fun () -> @'!'(Me, {{N, N}}))
              let <Rest> = apply 'sum'/1(@'-'(N, 1)) in
              receive <{{T, M}}> when @'=:='(T, N) -> @'+'(M, Rest) after 'infinity' -> 0 end
            in apply 'sum'/1(64)"
        ));
        let folder = folder(&[("workers.core", &program)]);
        let found =
            tenet(folder.path(), &["core", "explore", "workers.core", "--max-states", "300"]);
        assert_eq!((found.status, found.stdout.as_str()), (Some(0), "2080\n"), "{found}");
    }
}

#[test]
fn comparing_systems() {
    let one = core("do @'!'(Out, 'a') @'!'(Out, 'b')");
    let two = core("do @'spawn'('erlang', '!', [Out, 'a']) @'!'(Out, 'b')");
    let module = core(
        "module 'm' ['main'/1] attributes []\n  'main'/1 = fun (I) -> @'spawn'(fun () -> do @'!'(I, 'a') @'!'(I, 'b'))\nend",
    );
    assert_snapshot!(session(
        &[("one.core", &one), ("two.core", &two), ("module.core", &module)],
        &[
            &["core", "bisim", "one.core", "module.core", "--observe", "Out"],
            &["core", "bisim", "one.core", "two.core", "--observe", "Out"],
            &["core", "bisim", "one.core", "two.core", "--observe", "Out", "--max-states", "1"],
            &["core", "bisim", "module.core", "two.core", "--observe", "I"],
        ],
    ));
}
