//! Random programs of Core Erlang.
//!
//! A program is written from a tape of choices, where 0 is always the simplest choice and the end
//! of the tape is all zeros. So whatever shrinks the tape shrinks the program.

use itertools::Itertools;
use proptest::prelude::*;

/// Which programs are made.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dialect {
    /// Those that OTP compiles, that end, and that meet none of the listed differences.
    Portable,
    /// Any that is well scoped. It may get stuck or loop.
    WellScoped,
    /// Any that parses.
    Careless,
}

/// The text of a program. It prints as it reads.
#[derive(Clone)]
pub struct Text(pub String);

impl std::fmt::Debug for Text {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.0)
    }
}

/// An expression, or now and then a module with `main/0`.
pub fn programs(dialect: Dialect) -> impl Strategy<Value = Text> {
    written(dialect, |writer| if writer.one_in(5) { writer.module() } else { writer.expr() })
}

pub fn expressions(dialect: Dialect) -> impl Strategy<Value = Text> {
    written(dialect, Writer::expr)
}

/// A `do` in which `A` and `B` are free, and so is `F`, which is applied.
pub fn open_sequences() -> impl Strategy<Value = Text> {
    let free = [("A", Kind::Data), ("B", Kind::Data), ("F", Kind::Fun(1))];
    written(Dialect::Portable, move |writer| writer.within(free, Writer::do_))
}

fn written(dialect: Dialect, write: impl Fn(&mut Writer) -> String) -> impl Strategy<Value = Text> {
    prop::collection::vec(any::<u8>(), 0..160).prop_map(move |tape| {
        Text(write(&mut Writer { tape: tape.into_iter(), dialect, scope: Vec::new(), depth: 0 }))
    })
}

/// So few that they often shadow each other.
const VARIABLES: [&str; 6] = ["A", "B", "C", "D", "E", "F"];
const SCALARS: [&str; 12] = [
    "0",
    "1",
    "2",
    "'a'",
    "[]",
    "'true'",
    "'false'",
    "'throw'",
    "-7",
    "8",
    "1.0",
    "36893488147419103232",
];
const CONSTANTS: [&str; 5] = ["[1,2]", "{'a',1}", "[0|'a']", "~{'a'=>1,1=>[]}~", BYTES];
const BYTES: &str = "#{#<258>(16,1,'integer',['unsigned','big'])}#";
const TESTS: [(&str, usize); 6] =
    [("=:=", 2), ("<", 2), ("==", 2), ("is_atom", 1), ("is_list", 1), ("is_integer", 1)];
const PARTIAL: [(&str, usize); 10] = [
    ("+", 2),
    ("-", 2),
    ("div", 2),
    ("hd", 1),
    ("tl", 1),
    ("element", 2),
    ("length", 1),
    ("not", 1),
    ("map_get", 2),
    ("tuple_size", 1),
];
const RAISING: [(&str, usize); 3] = [("throw", 1), ("error", 1), ("exit", 1)];
const FORMATS: [&str; 3] = [
    "1,'integer',['unsigned','big']",
    "1,'integer',['signed','little']",
    "1,'binary',['unsigned','big']",
];

/// What a name in scope is good for.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Data,
    /// It takes this many arguments.
    Fun(usize),
    /// It takes a count of the calls that are left, and one argument. This is the count to pass.
    Recursive(&'static str),
    /// The third part of a caught exception.
    Details,
}

struct Writer {
    tape: std::vec::IntoIter<u8>,
    dialect: Dialect,
    scope: Vec<(&'static str, Kind)>,
    depth: usize,
}

impl Writer {
    fn below(&mut self, bound: usize) -> usize {
        usize::from(self.tape.next().unwrap_or(0)) % bound
    }

    fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == odds - 1
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// Whether to write something here that OTP would refuse or treat differently.
    fn strays(&mut self, odds: usize) -> bool {
        self.dialect != Dialect::Portable && self.one_in(odds)
    }

    /// Whether to write something here that may be ill-scoped.
    fn slips(&mut self) -> bool {
        self.dialect == Dialect::Careless && self.one_in(12)
    }

    fn several(&mut self, count: usize, mut write: impl FnMut(&mut Self) -> String) -> String {
        (0..count).map(|_| write(self)).join(", ")
    }

    /// A name in scope, and not shadowed, that suits.
    fn visible(&mut self, suits: impl Fn(Kind) -> bool) -> Option<(&'static str, Kind)> {
        let innermost = self.scope.iter().rev().unique_by(|(name, _)| name);
        let names = innermost.copied().filter(|(_, kind)| suits(*kind)).collect_vec();
        (!names.is_empty()).then(|| self.pick(&names))
    }

    fn fresh(&mut self, taken: &mut Vec<&'static str>) -> Option<&'static str> {
        let slips = self.slips();
        let free = VARIABLES.into_iter().filter(|it| slips || !taken.contains(it)).collect_vec();
        let name = (!free.is_empty()).then(|| self.pick(&free))?;
        taken.push(name);
        Some(name)
    }

    fn binders(&mut self, count: usize) -> Vec<&'static str> {
        let mut names = Vec::new();
        for _ in 0..count {
            self.fresh(&mut names);
        }
        names
    }

    fn within(
        &mut self,
        names: impl IntoIterator<Item = (&'static str, Kind)>,
        write: impl FnOnce(&mut Self) -> String,
    ) -> String {
        let outer = self.scope.len();
        self.scope.extend(names);
        let text = write(self);
        self.scope.truncate(outer);
        text
    }

    fn under(&mut self, names: &[&'static str], write: impl FnOnce(&mut Self) -> String) -> String {
        self.within(names.iter().map(|name| (*name, Kind::Data)), write)
    }

    fn module(&mut self) -> String {
        let (definitions, main) = self.definitions(Self::expr);
        let call = format!("call 'random':'f'(1, {})", self.simple());
        let export = if self.slips() { "'h'/0" } else { self.pick(&["'f'/2", "'g'/2"]) };
        format!(
            "module 'random' ['main'/0, {export}] attributes []\n\
             'main'/0 = fun () -> {{{main}, {call}}}\n{definitions}\nend"
        )
    }

    fn simple(&mut self) -> String {
        if self.slips() {
            return self.pick(&["A", "F", "'f'/2"]).to_owned();
        }
        let any_kind = self.strays(6);
        let variable = (!self.one_in(3)).then(|| self.visible(|it| any_kind || it == Kind::Data));
        match variable.flatten() {
            Some((name, _)) => name,
            None if self.one_in(4) => self.pick(&CONSTANTS),
            None => self.pick(&SCALARS),
        }
        .to_owned()
    }

    fn expr(&mut self) -> String {
        const FORMS: [fn(&mut Writer) -> String; 20] = [
            Writer::simple,
            Writer::simple,
            Writer::tuple,
            Writer::list,
            Writer::map,
            Writer::binary,
            Writer::call,
            Writer::call,
            Writer::let_,
            Writer::let_,
            Writer::do_,
            Writer::case,
            Writer::case,
            Writer::let_fun,
            Writer::apply,
            Writer::apply,
            Writer::letrec,
            Writer::try_,
            Writer::catch,
            Writer::primop,
        ];
        // The deeper it is, the likelier a leaf.
        let form = if self.below(7) < self.depth { FORMS[0] } else { self.pick(&FORMS) };
        self.depth += 1;
        let text = form(self);
        self.depth -= 1;
        if self.one_in(30) { format!("( {text} -| ['note', {{1}}] )") } else { text }
    }

    /// An expression that gives this many values.
    fn values(&mut self, count: usize) -> String {
        match count + usize::from(self.strays(40)) {
            1 => self.expr(),
            count => format!("<{}>", self.several(count, Self::expr)),
        }
    }

    fn tuple(&mut self) -> String {
        let count = self.below(4);
        format!("{{{}}}", self.several(count, Self::expr))
    }

    /// OTP keeps to no one order in a list, so a portable one has one part to evaluate at most.
    fn list(&mut self) -> String {
        let count = 2 + self.below(2);
        let computed = self.below(count);
        let mut part =
            |at| if at == computed || self.strays(2) { self.expr() } else { self.simple() };
        let mut parts = (0..count).map(&mut part).collect_vec();
        let tail = parts.remove(count - 1);
        format!("[{} | {tail}]", parts.join(", "))
    }

    fn map(&mut self) -> String {
        let count = self.below(3);
        let entries = self.several(count, |it| format!("{} => {}", it.expr(), it.expr()));
        if count == 0 || !self.one_in(2) {
            return format!("~{{{entries}}}~");
        }
        let entry = format!("{} {} {}", self.simple(), self.pick(&["=>", ":="]), self.simple());
        if self.strays(2) {
            return format!("~{{{entry}, {entries} | {}}}~", self.expr());
        }
        format!(
            "case ~{{{entries}}}~ of <M> when call 'erlang':'is_map'(M) -> ~{{{entry} | M}}~ \
             <M> when 'true' -> 'no_map' end"
        )
    }

    fn size(&mut self) -> String {
        self.pick(&["8", "3", "0", "13"]).to_owned()
    }

    fn binary(&mut self) -> String {
        let count = self.below(3);
        let segment = |it: &mut Self| {
            let value = it.expr();
            let size = format!("call 'erlang':'abs'({})", it.size());
            let size = if it.one_in(3) { size } else { it.size() };
            format!("#<{value}>({size},{})", it.pick(&FORMATS))
        };
        format!("#{{{}}}#", self.several(count, segment))
    }

    fn builtin(&mut self, among: &[(&str, usize)], argument: fn(&mut Self) -> String) -> String {
        let (name, arity) = self.pick(among);
        format!("call 'erlang':'{name}'({})", self.several(arity, argument))
    }

    fn call(&mut self) -> String {
        let computed = |name| format!("call 'erlang':'hd'(['{name}'])");
        match self.below(12) {
            0..4 => self.builtin(&PARTIAL, Self::expr),
            4 | 5 => self.builtin(&TESTS, Self::expr),
            6 | 7 => self.builtin(&RAISING, Self::expr),
            8 => format!("call {}:{}({})", computed("erlang"), computed("hd"), self.simple()),
            9 => format!("let <M> = {} in call M:'absent'({})", self.simple(), self.simple()),
            10 => format!("call 'erlang':'apply'('erlang', '-', {})", self.expr()),
            _ => format!("call 'erlang':'apply'(fun 'erlang':'=='/2, [1 | {}])", self.simple()),
        }
    }

    fn let_(&mut self) -> String {
        let count = self.pick(&[1, 1, 1, 2]);
        let (names, bound) = (self.binders(count), self.values(count));
        format!("let <{}> = {bound} in {}", names.join(", "), self.under(&names, Self::expr))
    }

    fn do_(&mut self) -> String {
        format!("do {} {}", self.values(1), self.expr())
    }

    fn case(&mut self) -> String {
        let count = self.pick(&[1, 1, 1, 2, 0]);
        let subject = self.values(count);
        let clauses = (0..1 + self.below(3)).map(|_| self.clause(count)).join("\n");
        let names = self.binders(count);
        let last =
            format!("<{}> when 'true' -> {}", names.join(", "), self.under(&names, Self::expr));
        format!("case {subject} of\n{clauses}\n{} end", if self.strays(3) { "" } else { &last })
    }

    fn clause(&mut self, count: usize) -> String {
        let mut names = Vec::new();
        let patterns = self.several(count, |it| it.pattern(&mut names, 2));
        let rest = self.under(&names, |it| format!("{} -> {}", it.guard(), it.expr()));
        format!("<{patterns}> when {rest}")
    }

    fn guard(&mut self) -> String {
        match self.below(4) {
            0 => "'true'".to_owned(),
            _ if self.strays(4) => self.expr(),
            1 | 2 => self.builtin(&TESTS, Self::simple),
            _ => {
                let test = self.builtin(&TESTS, |it| it.builtin(&PARTIAL, Self::simple));
                format!("try {test} of <T> -> T catch <T, R> -> 'false'")
            }
        }
    }

    fn pattern(&mut self, names: &mut Vec<&'static str>, depth: usize) -> String {
        let mut part = |it: &mut Self| it.pattern(names, depth.saturating_sub(1));
        match self.below(if depth == 0 { 3 } else { 8 }) {
            0 | 1 => self.fresh(names).unwrap_or("[]").to_owned(),
            2 => self.pick(&SCALARS).to_owned(),
            3 => format!("[{} | {}]", part(self), part(self)),
            4 => {
                let count = self.below(3);
                format!("{{{}}}", self.several(count, part))
            }
            5 => {
                let key = if self.slips() { "{A}".to_owned() } else { self.simple() };
                format!("~{{{key} := {}}}~", part(self))
            }
            6 => {
                let named = part(self);
                self.fresh(names).map_or(named.clone(), |name| format!("{name} = {named}"))
            }
            _ => match (self.fresh(names), self.fresh(names)) {
                (Some(first), Some(rest)) => {
                    let size = if self.strays(2) { self.simple() } else { self.size() };
                    let (format, bits) = (self.pick(&FORMATS), FORMATS[2]);
                    format!("#{{#<{first}>({size},{format}), #<{rest}>('all',{bits})}}#")
                }
                (first, _) => first.unwrap_or("[]").to_owned(),
            },
        }
    }

    fn fun(&mut self, arity: usize) -> String {
        let names = self.binders(arity);
        format!("fun ({}) -> {}", names.join(", "), self.under(&names, Self::expr))
    }

    fn let_fun(&mut self) -> String {
        let (name, arity) = (self.pick(&VARIABLES), self.below(3));
        let fun = self.fun(arity);
        format!("let <{name}> = {fun} in {}", self.within([(name, Kind::Fun(arity))], Self::apply))
    }

    fn apply(&mut self) -> String {
        let known = self.visible(|kind| matches!(kind, Kind::Fun(_) | Kind::Recursive(_)));
        let (operator, arity) = match known {
            Some((name, Kind::Recursive(left))) => {
                return format!("apply {name}({left}, {})", self.expr());
            }
            Some((name, Kind::Fun(arity))) if !self.one_in(8) => (name.to_owned(), arity),
            _ if self.strays(4) => (self.expr(), self.below(3)),
            _ if self.one_in(4) => return format!("let <G> = {} in apply G()", self.simple()),
            _ if self.one_in(4) => ("fun 'erlang':'abs'/1".to_owned(), 1),
            _ => (self.fun(1), 1),
        };
        let count = arity + usize::from(self.strays(8));
        format!("apply {operator} ({})", self.several(count, Self::expr))
    }

    /// Two functions that may call each other, and something in their scope.
    fn definitions(&mut self, rest: fn(&mut Self) -> String) -> (String, String) {
        let names = ["'f'/2", if self.slips() { "'f'/2" } else { "'g'/2" }];
        let passing = |left| names.map(|name| (name, Kind::Recursive(left)));
        let mut definition = |name| {
            let parameter = self.pick(&VARIABLES);
            let extra = if self.slips() { ", Extra" } else { "" };
            let step = self.under(&[parameter], |it| it.within(passing("Left"), Self::expr));
            format!(
                "{name} = fun (N, {parameter}{extra}) -> case N of <0> when 'true' -> {parameter}\n\
                 <_> when 'true' -> let <Left> = call 'erlang':'-'(N, 1) in {step} end"
            )
        };
        let definitions = names.map(&mut definition).join("\n");
        (definitions, self.within(passing("2"), rest))
    }

    fn letrec(&mut self) -> String {
        let (definitions, body) = self.definitions(Self::apply);
        format!("letrec {definitions}\nin {body}")
    }

    fn try_(&mut self) -> String {
        let count = self.pick(&[1, 1, 1, 2]);
        let (protected, names) = (self.values(count), self.binders(count));
        let body = self.under(&names, Self::expr);
        let parts = if self.strays(6) { 2 } else { 3 };
        let caught = self.binders(parts);
        let kinds = caught.iter().copied().zip([Kind::Data, Kind::Data, Kind::Details]);
        let handler = if self.one_in(3) { Self::primop } else { Self::expr };
        let (names, handler) = (names.join(", "), self.within(kinds, handler));
        format!("try {protected} of <{names}> -> {body} catch <{}> -> {handler}", caught.join(", "))
    }

    fn catch(&mut self) -> String {
        let caught = format!("catch {}", self.values(1));
        if self.strays(2) {
            return caught;
        }
        // The stack trace is unspecified.
        format!("case {caught} of <{{'EXIT', {{R, T}}}}> when 'true' -> R <V> when 'true' -> V end")
    }

    fn primop(&mut self) -> String {
        match (self.visible(|kind| kind == Kind::Details), self.below(4)) {
            (Some((details, _)), 0) => format!("primop 'raise'({details}, {})", self.expr()),
            (Some((details, _)), 1 | 2) => {
                let class = self.pick(&["'exit'", "'none'"]);
                format!("primop 'raw_raise'({class}, {}, {details})", self.expr())
            }
            (Some((details, _)), _) => {
                format!("call 'erlang':'is_list'(primop 'build_stacktrace'({details}))")
            }
            (None, 0) => format!("primop 'match_fail'({{'badmatch', {}}})", self.expr()),
            (None, 1) => format!("primop 'match_fail'({{'function_clause', {}}})", self.simple()),
            (None, 3) if self.one_in(2) => {
                format!("primop 'match_fail'({})", self.pick(&["'if_clause'", "'never_fails'"]))
            }
            (None, 2) if self.strays(2) => format!("do primop 'nif_start'() {}", self.expr()),
            (None, _) => "primop 'bs_init_writable'(8)".to_owned(),
        }
    }
}
