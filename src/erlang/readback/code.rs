//! Code to trees, with values put in for the variables that have them.

use std::ops::Range;

use itertools::Itertools;
use spec_runner::Tree;

use super::{Reader, fun_name, spelling, var};
use crate::erlang::atom::{Atom, atom};
use crate::erlang::code::{
    Clause, Closures, Expr, Let, Name, Operation, Operator, Pattern, Place, Try, Variable,
};
use crate::erlang::program::Entry;
use crate::erlang::syntax::{EntryKind, Format, Var};
use crate::erlang::term::{Label, Term};

/// The values that the book would have substituted into some code by now.
pub(in crate::erlang) struct Substitution<'a> {
    reader: &'a Reader<'a>,
    locals: Locals<'a>,
    functions: Functions,
}

enum Locals<'a> {
    /// The code is running, and has filled these slots.
    Running(&'a [Term]),
    /// The code is the body of a fun that is not running. Some of what it captures may be known.
    Inside(Vec<Option<Tree>>),
}

/// How the functions of the module are read.
#[derive(Clone, Copy, PartialEq)]
enum Functions {
    AsWritten,
    AsValues,
}

impl Reader<'_> {
    pub(in crate::erlang) fn running<'a>(&'a self, slots: &'a [Term]) -> Substitution<'a> {
        Substitution {
            reader: self,
            locals: Locals::Running(slots),
            functions: Functions::AsValues,
        }
    }

    pub(in crate::erlang) fn closed(&self) -> Substitution<'_> {
        self.running(&[])
    }

    /// An expression of the program, as it is written.
    pub fn expression(&self, entry: Entry) -> Tree {
        self.closed().expr(&self.program.lambda(entry.0).body)
    }

    /// A module of the program, as it is written.
    pub fn module(&self, name: Atom) -> Option<Tree> {
        let module = self.program.module(name).ok()??;
        let written = Substitution { functions: Functions::AsWritten, ..self.closed() };
        let exports = Tree::list(module.exports.iter().copied().map(fun_name));
        let definitions = written.inside(Vec::new()).definitions(module.definitions.clone());
        Some(Tree::node("Module", [spelling(name), exports, definitions]))
    }
}

impl Substitution<'_> {
    pub fn expr(&self, expr: &Expr) -> Tree {
        match expr {
            Expr::Literal(value) => self.reader.value(value),
            Expr::Var(variable) => self.value(variable).unwrap_or_else(|| match variable.name {
                Name::Var(name) => var(name),
                Name::Fun(name) => fun_name(name),
            }),
            Expr::Constant(constant) => self.unevaluated(&constant.written),
            Expr::Operation(operation) => self.unevaluated(operation),
            Expr::Fun(closures) => {
                self.closing(closures).lambda("Fun", Label(closures.labels.start))
            }
            Expr::Let(let_) => self.let_(let_, self.expr(&let_.bound)),
            Expr::Letrec(letrec) => {
                let closures = &letrec.closures;
                let definitions = self.closing(closures).definitions(closures.labels.clone());
                Tree::node("Letrec", [definitions, self.expr(&letrec.body)])
            }
            Expr::Do(do_) => Tree::node("Do", [self.expr(&do_.first), self.expr(&do_.second)]),
            Expr::Case(case) => self.case(self.expr(&case.subject), &case.clauses),
            Expr::Try(try_) => self.try_(try_, self.expr(&try_.protected)),
            Expr::Catch(protected) => Tree::node("Catch", [self.expr(protected)]),
        }
    }

    /// The value of a variable, unless its binder is still to run.
    fn value(&self, variable: &Variable) -> Option<Tree> {
        let Reader { program, .. } = self.reader;
        let value = match (&variable.place, &self.locals) {
            (Place::Module(fun), _) if self.functions == Functions::AsValues => fun,
            (Place::Slot(slot) | Place::LastUse(slot), Locals::Running(slots)) => {
                slots.get(slot.0 as usize)?
            }
            (Place::Captured(index), Locals::Running(slots)) => {
                &slots[0].as_closure()?.captured()[*index as usize]
            }
            (Place::Recursive(label), Locals::Running(slots)) => {
                &program.sibling(&slots[0], *label)
            }
            (Place::Captured(index), Locals::Inside(known)) => {
                return known[*index as usize].clone();
            }
            _ => return None,
        };
        Some(self.reader.value(value))
    }

    /// The substitution for the body of a fun that has captured these values.
    pub(super) fn inside(&self, captured: Vec<Option<Tree>>) -> Self {
        Self { locals: Locals::Inside(captured), ..*self }
    }

    fn closing(&self, closures: &Closures) -> Self {
        self.inside(closures.captures.iter().map(|variable| self.value(variable)).collect())
    }

    pub(super) fn lambda(&self, constructor: &str, label: Label) -> Tree {
        let lambda = self.reader.program.lambda(label);
        let label = Tree::Number(label.0.into());
        Tree::node(constructor, [label, vars(&lambda.parameters), self.expr(&lambda.body)])
    }

    pub(super) fn definitions(&self, labels: Range<u32>) -> Tree {
        Tree::list(labels.map(Label).map(|label| {
            let name = self.reader.program.lambda(label).name.function;
            Tree::node("Def", [fun_name(name), self.lambda("Fun", label)])
        }))
    }

    pub fn let_(&self, let_: &Let, bound: Tree) -> Tree {
        Tree::node("Let", [vars(&let_.variables), bound, self.expr(&let_.body)])
    }

    pub fn try_(&self, try_: &Try, protected: Tree) -> Tree {
        let (body, handler) = (self.expr(&try_.body), self.expr(&try_.handler));
        Tree::node("Try", [protected, vars(&try_.variables), body, vars(&try_.exception), handler])
    }

    pub fn case(&self, subject: Tree, clauses: &[Clause]) -> Tree {
        let clauses = clauses.iter().map(|clause| self.clause(clause));
        Tree::node("Case", std::iter::once(subject).chain(clauses))
    }

    pub fn clause(&self, Clause { patterns, guard, body, .. }: &Clause) -> Tree {
        Tree::node(
            "Clause",
            [Tree::list(self.patterns(patterns)), self.expr(guard), self.expr(body)],
        )
    }

    fn unevaluated(&self, Operation { operator, operands, .. }: &Operation) -> Tree {
        self.operation(operator, operands.iter().map(|operand| self.expr(operand)).collect())
    }

    /// An operator with its operands, which come in the order of evaluation.
    pub fn operation(&self, operator: &Operator, mut operands: Vec<Tree>) -> Tree {
        let after = |first: Vec<Tree>, operands| first.into_iter().chain(operands);
        match operator {
            Operator::Values => Tree::node("Values", operands),
            Operator::Tuple => Tree::node("Tuple", operands),
            Operator::List => {
                let heads = Tree::list(operands.drain(1..).rev());
                Tree::node("List", after(vec![heads], operands))
            }
            Operator::Map(kinds) => {
                let entries = operands.drain(1..).tuples().zip(kinds);
                let entries = entries
                    .map(|((key, value), kind)| Tree::node("Entry", [key, arrow(*kind), value]));
                Tree::node("Map", after(vec![Tree::list(entries)], operands))
            }
            Operator::Binary(formats) => {
                let segments = operands.into_iter().tuples().zip(formats);
                Tree::node(
                    "Binary",
                    segments.map(|((it, size), how)| self.segment("Segment", it, size, *how)),
                )
            }
            Operator::Apply => Tree::node("Apply", operands),
            Operator::ApplyFunction(label) => {
                let program = self.reader.program;
                let name = Name::Fun(program.lambda(*label).name.function);
                let place = Place::Module(Box::new(program.closure(*label, [])));
                let fun = self.expr(&Expr::Var(Variable { name, place }));
                Tree::node("Apply", after(vec![fun], operands))
            }
            Operator::Call => Tree::node("Call", operands),
            Operator::CallNamed(callee) => {
                let names = [callee.name.module.into(), callee.name.function.name.into()];
                Tree::node("Call", after(self.reader.values(&names), operands))
            }
            Operator::Primop(primop) => {
                Tree::node("Primop", after(vec![spelling(primop.name())], operands))
            }
        }
    }

    fn segment(&self, constructor: &str, value: Tree, size: Tree, format: Format) -> Tree {
        let unit = format.unit.map_or(atom!("undefined").into(), |unit| Term::Int(unit.into()));
        let words = [format.kind.to_string(), format.sign.to_string(), format.endian.to_string()];
        let format = std::iter::once(self.reader.value(&unit)).chain(words.map(Tree::text));
        Tree::node(constructor, [value, size, Tree::node("Format", format)])
    }

    fn patterns(&self, patterns: &[Pattern]) -> Vec<Tree> {
        patterns.iter().map(|pattern| self.pattern(pattern)).collect()
    }

    fn pattern(&self, pattern: &Pattern) -> Tree {
        match pattern {
            Pattern::Keep(name) | Pattern::Ignore(name) | Pattern::Bind(name) => {
                Tree::node("VarP", [var(*name)])
            }
            Pattern::Literal(value) => self.reader.value(value),
            Pattern::Alias(both) => Tree::node("Alias", self.patterns(&**both)),
            Pattern::List(heads, tail) => {
                Tree::node("ListP", [Tree::list(self.patterns(heads)), self.pattern(tail)])
            }
            Pattern::Tuple(parts) => Tree::node("TupleP", self.patterns(parts)),
            Pattern::Map(entries) => Tree::node(
                "MapP",
                entries
                    .iter()
                    .map(|(key, it)| Tree::node("Key", [self.expr(key), self.pattern(it)])),
            ),
            Pattern::Binary(segments) => Tree::node(
                "BinaryP",
                segments.iter().map(|segment| {
                    let (value, size) = (self.pattern(&segment.value), self.expr(&segment.size));
                    self.segment("SegmentP", value, size, segment.format)
                }),
            ),
        }
    }
}

fn vars(names: &[Var]) -> Tree {
    Tree::list(names.iter().copied().map(var))
}

fn arrow(kind: EntryKind) -> Tree {
    match kind {
        EntryKind::Assoc => Tree::node("Assoc", []),
        EntryKind::Exact => Tree::node("Exact", []),
    }
}
