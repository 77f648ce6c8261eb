//! `tenet book` and `tenet export`, and where they and `tenet check` find the suite.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use spec_runner::Export;
use walkdir::WalkDir;

use crate::support::{folder, root, run, suite, tenet};

fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let paths = WalkDir::new(folder).into_iter().map(|entry| entry.unwrap().into_path());
    paths.filter(|path| path.extension().is_some_and(|found| found == extension)).collect()
}

fn attributes<'a>(html: &'a str, opening: &'a str) -> impl Iterator<Item = &'a str> {
    html.split(opening).skip(1).filter_map(|rest| Some(rest.split_once('"')?.0))
}

#[test]
fn outside_a_checkout_the_built_in_suite_passes() {
    let finished = tenet(folder(&[]).path(), &["check"]);
    assert_eq!(finished.status, Some(0), "{finished}");
}

#[test]
fn outside_a_checkout_the_built_in_book_renders_with_no_dead_link_and_nothing_from_the_network() {
    let elsewhere = folder(&[("tenet-book/notes.txt", "mine")]);
    let finished = tenet(elsewhere.path(), &["book", "--draft"]);
    assert_eq!(finished.status, Some(0), "{finished}");
    let book = elsewhere.path().join("tenet-book").canonicalize().unwrap();
    assert_eq!(fs::read_to_string(book.join("notes.txt")).unwrap(), "mine");

    let read = |page: PathBuf| (fs::read_to_string(&page).unwrap(), page);
    let pages: Vec<_> = files(&book, "html").into_iter().map(read).collect();
    let anchors: BTreeMap<&Path, BTreeSet<&str>> =
        pages.iter().map(|(html, page)| (&**page, attributes(html, " id=\"").collect())).collect();
    // mdBook's own two pages have links that do not start from where they are.
    let ours = |page: &Path| !page.ends_with("print.html") && !page.ends_with("404.html");
    assert!(pages.iter().all(|(html, _)| !html.contains("theme/engine")), "nothing can be run");
    for (html, page) in pages.iter().filter(|(_, page)| ours(page)) {
        let mut loaded =
            attributes(html, " src=\"").chain(attributes(html, "stylesheet\" href=\""));
        assert_eq!(loaded.find(|url| url.contains("//")), None);
        for url in attributes(html, " href=\"").filter(|url| !url.contains(':')) {
            let url = &*url.replace("%2E", ".");
            let (path, anchor) = url.split_once('#').unwrap_or((url, ""));
            let target = if path.is_empty() { page.clone() } else { page.with_file_name(path) };
            let found = target.canonicalize().is_ok_and(|target| {
                anchor.is_empty() || anchors.get(&*target).is_some_and(|ids| ids.contains(anchor))
            });
            assert!(found, "{} has the dead link {url}", page.display());
        }
    }
}

#[test]
fn the_playground_says_that_it_needs_the_sources() {
    let finished = tenet(folder(&[]).path(), &["book", "--playground"]);
    assert!(finished.stderr.contains("run it in a checkout"), "{finished}");
    assert_eq!(finished.status, Some(2));
}

#[test]
fn a_rule_that_is_edited_fails_its_cases_with_no_rebuild() {
    let copy = folder(&[]);
    for chapter in files(&root().join("book"), "md") {
        let target = copy.path().join(chapter.strip_prefix(root()).unwrap());
        fs::create_dir_all(target.parent().unwrap()).unwrap();
        let text = fs::read_to_string(chapter).unwrap();
        fs::write(target, text.replace("⟨Do(□, e2) :: K, e1⟩", "⟨Do(□, e1) :: K, e2⟩")).unwrap();
    }
    let finished = tenet(copy.path(), &["check", "--suite", ".", "--rule", "core.do.start"]);
    assert!(finished.stdout.contains("core.do.start"), "{finished}");
    assert_eq!(finished.status, Some(1));
}

#[test]
fn a_filter_that_matches_nothing_is_wrong_usage() {
    assert_eq!(tenet(root(), &["check", "no-such-case"]).status, Some(2));
}

/// A suite with one vector for each id, program and outcome.
fn vectors(cases: &[[&str; 3]]) -> tempfile::TempDir {
    let cases = cases.iter().map(|[id, program, outcome]| {
        format!("- {{id: {id}, rules: [], about: x, program: {program:?}, outcome: {outcome:?}}}\n")
    });
    let file = format!("format: 1\nlanguage: core\ncases:\n{}", String::from_iter(cases));
    folder(&[("book/SUMMARY.md", ""), ("vectors/a.yaml", &file)])
}

fn export(suite: &Path, out: &Path) -> Option<i32> {
    tenet(suite, &["export", "--suite", ".", "--out", out.to_str().unwrap()]).status
}

#[test]
fn export_replaces_and_removes_only_its_own_files() {
    let out = folder(&[("core/mine.core", "mine")]);
    assert_eq!(export(vectors(&[["a.old", "1", "1"]]).path(), out.path()), Some(0));
    assert_eq!(export(vectors(&[["a.new", "1", "1"]]).path(), out.path()), Some(0));
    let names = files(out.path(), "core").into_iter().map(|path| path.file_name().unwrap().into());
    assert_eq!(
        BTreeSet::<PathBuf>::from_iter(names),
        ["a__new.core".into(), "mine.core".into()].into()
    );

    let taken = folder(&[("cases.json", "mine")]);
    assert_eq!(export(vectors(&[["a.b", "1", "1"]]).path(), taken.path()), Some(2));
    assert_eq!(fs::read_to_string(taken.path().join("cases.json")).unwrap(), "mine");
}

#[test]
fn an_exported_module_returns_ok_exactly_when_its_case_passes() {
    let module = "module 'm' ['main'/0] attributes [] 'main'/0 = fun () -> fun 'm':'main'/0 end";
    let suite = vectors(&[
        ["a.value", "{1.5, ~{'a' => [1|2]}~}", "{1.5,#{a => [1|2]}}"],
        ["a.raises", "call 'erlang':'throw'(1)", "exception throw: 1"],
        ["a.module", module, "fun m:main/0"],
        ["a.float", "1.0", "1"],
        ["a.class", "call 'erlang':'throw'(1)", "exception exit: 1"],
    ]);
    export(suite.path(), Path::new("out"));
    let result = |name| tenet(suite.path(), &["core", "run", &format!("out/core/a__{name}.core")]);
    assert_eq!(
        ["value", "raises", "module", "float", "class"].map(|name| result(name).stdout),
        ["ok\n", "ok\n", "ok\n", "{unexpected,{value,1.0}}\n", "{unexpected,{throw,1}}\n"]
    );
}

#[test]
fn export_writes_every_case() {
    let out = folder(&[]);
    assert_eq!(export(root(), out.path()), Some(0));
    let json = fs::read_to_string(out.path().join("cases.json")).unwrap();
    assert_eq!(Export::from_json(&json).unwrap().cases, suite().cases());
}

#[test]
#[ignore = "needs OTP 28"]
fn every_exported_module_compiles_and_passes_on_otp() {
    let out = folder(&[]);
    export(root(), out.path());
    let script = r#"
        Files = [_ | _] = filelib:wildcard("*.core"),
        Run = fun(File) ->
            case compile:file(filename:rootname(File), [from_core]) of
                {ok, Module} -> Module:main();
                error -> does_not_compile
            end
        end,
        [io:format("~s: ~p~n", [File, Result]) || File <- Files, Result <- [catch Run(File)], Result =/= ok],
        halt()."#;
    let arguments = ["-noshell", "-kernel", "logger_level", "none", "-eval", script];
    let finished = run(&out.path().join("core"), "erl", &arguments);
    assert!(finished.status == Some(0) && finished.stdout.is_empty(), "{finished}");
}
