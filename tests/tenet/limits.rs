//! Input that is far too large, too deep or too shared gets a result or a short refusal.

use itertools::Itertools;

use crate::support::{Finished, folder, tenet};

/// Runs a command whose words have no spaces, beside a file `a`.
fn on(text: &str, command: &str) -> Finished {
    tenet(folder(&[("a", text)]).path(), &command.split(' ').collect_vec())
}

/// Runs a command on a suite of one chapter and one vector file.
fn on_suite(chapter: &str, cases: &str, command: &str) -> Finished {
    let vectors = format!("format: 1\nlanguage: core\ncases:\n{cases}");
    let files =
        [("book/SUMMARY.md", "[a](a.md)"), ("book/a.md", chapter), ("vectors/a.yaml", &vectors)];
    let words = command.split(' ').chain(["--suite", "."]).collect_vec();
    tenet(folder(&files).path(), &words)
}

fn case(program: &str, outcome: &str) -> String {
    format!("- {{id: a.b, rules: [], about: x, program: {program:?}, outcome: {outcome:?}}}")
}

#[track_caller]
fn assert_short(finished: &Finished, status: i32, words: &str) {
    let said = finished.stderr.clone() + &finished.stdout;
    let start = spec_runner::clipped(&said, 500);
    assert!(said.len() < 5000 && said.contains(words), "{} bytes: {start}", said.len());
    assert_eq!(finished.status, Some(status), "{start}");
}

/// A text for each number below `count`, with the number for `%`.
fn numbered(text: &str, count: usize) -> String {
    (0..count).map(|number| text.replace('%', &number.to_string())).collect()
}

/// `then`, where `A` and `B` are equal lists of 2^40 leaves that share nothing with each other,
/// and `@` stands for `call 'erlang':`.
fn with_shared(then: &str) -> String {
    let doubled = |name| format!("let <{name}> = [{name}|{name}] in ").repeat(40);
    let start = "let <A, B> = <[], []> in ".to_owned();
    start + &doubled("A") + &doubled("B") + &then.replace('@', "call 'erlang':")
}

#[test]
fn shared_terms_are_compared_by_their_nodes() {
    let tests =
        "{@'=:='(A, B), @'<'({A, 1}, {B, 2}), @'=:='({A, 1}, {B, 1.0}), @'=='({A, 1}, {B, 1.0}),
                  @'map_size'(~{A => 1, B => 2}~), @'=:='([A|A], [B|@'hd'(B)])}";
    assert_eq!(on(&with_shared(tests), "core run a").stdout, "{true,true,false,true,1,false}\n");
}

#[test]
fn a_built_in_does_not_walk_through_more_than_the_memory_could_hold() {
    for call in ["phash2", "iolist_size", "display"] {
        let finished = on(&with_shared(&format!("@'{call}'(A)")), "core run a --max-memory 100");
        assert_short(&finished, 3, "too large; raise --max-memory");
    }
}

#[test]
fn the_largest_bitstring_is_an_eighth_of_the_memory() {
    let sized =
        "call 'erlang':'byte_size'(call 'binary':'copy'(#{#<0>(8,1,'integer',[])}#, 20971520))";
    assert_short(&on(sized, "core run a --max-memory 160"), 3, "too large; raise --max-memory");
    assert_short(&on(sized, "core run a --max-memory 161"), 0, "20971520");
}

#[test]
fn a_shared_term_is_cut_short_in_a_message_and_refused_as_an_outcome() {
    let crash = "do @'spawn'(fun () -> @'error'(A)) receive after 1 -> 1";
    assert_short(&on(&with_shared(crash), "core run a"), 0, "ended with exception error: [[[");
    assert_short(&on(&with_shared("A"), "core explore a --max-output 1"), 3, "--max-output");
    let shared = case(&with_shared("A"), "1");
    assert_short(&on_suite("", &shared, "check a.b"), 1, "the outcome is too large to list");

    let systems = folder(&[("a", &with_shared("@'!'(I, A)")), ("b", "1")]);
    let compare = |right| tenet(systems.path(), &["core", "bisim", "a", right]);
    assert_short(&compare("a"), 0, "bisimilar");
    assert_short(&compare("b"), 1, "the observer gets [[[");
}

#[test]
fn a_message_does_not_quote_all_of_a_huge_word() {
    let word = "A".repeat(100_000);
    assert_short(&on(&word, "core lint a"), 2, "is not bound");
    assert_short(&on(&word, "rfl compile a"), 2, "expected a name");
    assert_short(&on(&format!("begin main x += 9{word} end main"), "ril run a"), 2, "number");
    assert_short(&on_suite("", &case("1", "1").replace("a.b", &word), "check"), 2, "is no id");
}

/// With this option a command has a small native stack.
#[test]
fn being_stuck_beside_a_long_list_is_told_briefly() {
    let program = format!("let <X, Y> = 1 in [{}X]", "X,".repeat(200_000));
    assert_short(&on(&program, "core run a --max-nesting 10"), 1, "no rule applies");
}

#[test]
fn a_trace_does_not_spell_out_a_huge_integer() {
    let finished = on("do {call 'erlang':'bsl'(1, 4000000)} 1", "core run a --trace");
    assert_short(&finished, 0, "4000001 bits…");
}

#[test]
fn lifting_gives_up_on_what_multiplies() {
    let function =
        |body: String| format!("module 'm' [] attributes [] 'f'/1 = fun (X) -> {body} end");
    let free = "do case apply 'f'/1(X) of <0> when 'true' -> 1 <1> when 'true' -> 0 end ";
    for (body, option) in [
        ("let <X> = {X, X} in ".repeat(40) + "X", "--max-alternatives"),
        (free.repeat(40) + "X", "--max-alternatives"),
        (format!("[{}X]", "1,".repeat(1000)), "--max-nesting"),
    ] {
        let command = "core uncall a f 1 --max-alternatives 100 --max-nesting 1000";
        assert_short(&on(&function(body), command), 3, option);
    }
}

#[test]
fn a_result_to_uncall_may_be_deeper_than_syntax() {
    let deep = "{".repeat(50_000) + &"}".repeat(50_000);
    let identity = "module 'm' [] attributes [] 'f'/1 = fun (X) -> X end";
    let finished = on(identity, &format!("core uncall a f {deep} --max-nesting 10"));
    assert!(finished.stdout == format!("[{deep}]\n"), "{}", finished.stderr);
}

#[test]
fn an_overlap_is_found_in_a_long_table_of_rules() {
    let table = numbered("f (x :: %) = S% :: x;\n", 20_000);
    assert_short(&on(&table, "rfl run a f A::7 --direct"), 0, "S7 :: A");
    let table = numbered("f (x :: %) = S% :: x;\n", 100);
    for (rule, overlap) in [
        ("f (x :: 70) = New :: x;", "both take"),
        ("f (A :: y) = New :: y;", "both take"),
        ("f [] = S70 :: 1;", "both give S70 :: 1"),
    ] {
        assert_short(&on(&format!("{table}{rule}"), "rfl run a f 1"), 2, overlap);
    }
}

#[test]
fn yaml_that_is_deep_or_that_aliases_multiply_is_refused() {
    let deep = format!("- rules: {}", "[".repeat(1_000_000));
    assert_short(&on_suite("", &deep, "check"), 2, "a.yaml:4: this is nested too deep");
    let bomb = format!("- &c {{rules: [{}]}}\n{}", "a,".repeat(10_000), "- *c\n".repeat(10_000));
    assert_short(&on_suite("", &bomb, "check"), 2, "aliases make this text over 100 times as long");
}

#[test]
fn an_outcome_may_be_long_but_not_an_endless_numeral() {
    let long = case("1", &format!("[{}1]", "1,".repeat(50_000)));
    assert_short(&on_suite("", &long, "export --out o"), 0, "1 of them also as modules");
    let numeral = case("1", &"7".repeat(1_500_000));
    assert_short(&on_suite("", &numeral, "check"), 2, "this number is too large");
}

#[test]
fn mistakes_in_rules_are_told_briefly() {
    let block = |text: String| format!("```function toy f\n{text}\n```");
    let refused = |text| on_suite(&block(text), "  []", "check");
    assert_short(&refused("[".repeat(1_000_000)), 2, "terms nest at most 64 deep");
    assert_short(&refused("f(\n".repeat(1000)), 2, "and 950 more");
}
