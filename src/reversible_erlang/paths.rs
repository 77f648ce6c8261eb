//! Follows every path through a function, with unknowns for its arguments.
//!
//! Matching is unification, so it makes no difference whether the compiler has kept a pattern, named
//! it with an alias, or moved part of it to a guard.

use itertools::Itertools;
use rpds::List;

use super::effort::Effort;
use super::encoding::is_scalar;
use super::obstacle::{Obstacle, ObstacleKind};
use super::symbolic::{Constructor, Knowledge, Symbolic};
use crate::erlang::syntax::{Clause, Definition, Expr, FunName, Literal, Node, Pattern, Var};
use crate::erlang::term::{ErlangAtom, Term};
use crate::rfl::Bounds;

/// One way through a function that ends in a value.
pub(super) struct Path {
    pub knowledge: Knowledge,
    pub arguments: Vec<Symbolic>,
    pub calls: Vec<Call>,
    pub result: Symbolic,
}

#[derive(Clone)]
pub(super) struct Call {
    pub callee: FunName,
    pub arguments: Vec<Symbolic>,
    pub result: Symbolic,
}

/// A path so far, and the values that the latest expression gave on it.
#[derive(Clone)]
struct Progress {
    knowledge: Knowledge,
    calls: Vec<Call>,
    values: Vec<Symbolic>,
}

type Scope = List<(Var, Symbolic)>;
type Outcomes = Result<Vec<Progress>, Obstacle>;

pub(super) fn of(
    Definition { name, fun }: &Definition,
    bounds: Bounds,
    effort: &Effort,
) -> Result<Vec<Path>, Obstacle> {
    let knowledge = Knowledge::new(effort.clone());
    let mut start = Progress { knowledge, calls: Vec::new(), values: Vec::new() };
    let parameters = &fun.item.parameters;
    let arguments = parameters.iter().map(|it| start.knowledge.fresh(Some(it.item))).collect_vec();
    let walker = Walker { function: name.item, arguments: &arguments, bounds, effort };
    let ends = walker.expr(&fun.item.body, &bind(&Scope::new(), parameters, &arguments), start)?;
    let path = |Progress { knowledge, calls, values }| {
        let Ok([result]) = <[_; 1]>::try_from(values) else {
            return Err(walker.outside("a value list as a result"));
        };
        Ok(Path { knowledge, arguments: arguments.clone(), calls, result })
    };
    ends.into_iter().map(path).collect()
}

fn bind(scope: &Scope, variables: &[Node<Var>], values: &[Symbolic]) -> Scope {
    let pairs = variables.iter().zip(values);
    pairs.fold(scope.clone(), |scope, (var, value)| scope.push_front((var.item, value.clone())))
}

struct Walker<'a> {
    function: FunName,
    arguments: &'a [Symbolic],
    bounds: Bounds,
    effort: &'a Effort,
}

impl Walker<'_> {
    fn outside(&self, what: impl std::fmt::Display) -> Obstacle {
        let reason = format!("it uses {what}, which is outside the reversible fragment");
        Obstacle { kind: ObstacleKind::Outside, function: self.function, reason }
    }

    /// Counts one more piece of syntax on a path. Each may be two levels of an RFL pattern.
    fn count(&self, knowledge: &mut Knowledge) -> Result<(), Obstacle> {
        knowledge.count_piece().ok_or_else(|| Obstacle::too_much_work(self.function))?;
        let most = self.bounds.nesting.0 as usize / 2;
        if knowledge.pieces <= most {
            return Ok(());
        }
        let reason = format!("a path through it has over {most} pieces; raise --max-nesting");
        Err(Obstacle { kind: ObstacleKind::Limit, function: self.function, reason })
    }

    fn expr(&self, expr: &Node<Expr>, scope: &Scope, mut progress: Progress) -> Outcomes {
        self.count(&mut progress.knowledge)?;
        let giving = |value| Ok(vec![Progress { values: vec![value], ..progress.clone() }]);
        let building = |parts: Vec<&Node<Expr>>, build: &dyn Fn(&mut Progress) -> Symbolic| {
            let mut ends = self.operands(&parts, scope, progress.clone())?;
            ends.iter_mut().for_each(|end| end.values = vec![build(end)]);
            Ok(ends)
        };
        match &expr.item {
            Expr::Var(_) | Expr::Literal(_) => giving(self.simple(&expr.item, scope)?),
            Expr::Values(parts) => self.operands(&parts.iter().collect_vec(), scope, progress),
            Expr::Tuple(parts) => building(parts.iter().collect(), &|end| {
                Symbolic::Known(Constructor::Tuple, end.values.clone().into())
            }),
            Expr::List(heads, tail) => building(heads.iter().chain([&**tail]).collect(), &|end| {
                Symbolic::list(end.values[..heads.len()].to_vec(), end.values[heads.len()].clone())
            }),
            Expr::Apply(fun, arguments) if let Expr::FunName(callee) = fun.item => {
                building(arguments.iter().collect(), &|end| {
                    let (arguments, result) = (end.values.clone(), end.knowledge.fresh(None));
                    end.calls.push(Call { callee, arguments, result: result.clone() });
                    result
                })
            }
            Expr::Let(variables, bound, body) => self.then(bound, scope, progress, |mut end| {
                let named =
                    variables.iter().map(|it| end.knowledge.fresh(Some(it.item))).collect_vec();
                if !end.knowledge.unify_all(&named, &end.values) {
                    return Err(self.outside("a `let` with the wrong number of values"));
                }
                self.expr(body, &bind(scope, variables, &named), end)
            }),
            Expr::Do(first, second) => {
                self.then(first, scope, progress, |end| self.expr(second, scope, end))
            }
            Expr::Case(subject, clauses) => {
                self.then(subject, scope, progress, |end| self.clauses(clauses, scope, &end))
            }
            Expr::Primop(name, _) if name.item.text() == "match_fail" => Ok(Vec::new()),
            Expr::Call(module, name, _) => Err(self.outside(match (&module.item, &name.item) {
                (Expr::Literal(Literal::Atom(module)), Expr::Literal(Literal::Atom(name))) => {
                    format!("a call of {}:{}", ErlangAtom(*module), ErlangAtom(*name))
                }
                _ => "a call into another module".to_owned(),
            })),
            Expr::Fun(_) | Expr::FunName(_) | Expr::ExternalFun(_) | Expr::Apply(..) => {
                Err(self.outside("a fun"))
            }
            Expr::Letrec(..) => Err(self.outside("a comprehension, a `receive` or a named fun")),
            Expr::Map(..) => Err(self.outside("a map")),
            Expr::Binary(_) => Err(self.outside("a bitstring")),
            Expr::Try(_) | Expr::Catch(_) => Err(self.outside("`try` or `catch`")),
            Expr::Primop(..) | Expr::Receive(_) => Err(self.outside("`receive` or a primop")),
        }
    }

    fn simple(&self, expr: &Expr, scope: &Scope) -> Result<Symbolic, Obstacle> {
        match expr {
            Expr::Literal(literal) => self.scalar(literal),
            Expr::Var(var) if let Some((_, value)) = scope.iter().find(|(name, _)| name == var) => {
                Ok(value.clone())
            }
            _ => Err(self.outside("a guard other than `=:=` between variables and constants")),
        }
    }

    fn scalar(&self, literal: &Literal) -> Result<Symbolic, Obstacle> {
        let term = Term::from(literal);
        if !is_scalar(&term) {
            return Err(self.outside(format_args!("the number {term}")));
        }
        Ok(Symbolic::Known(Constructor::Scalar(term), [].into()))
    }

    /// Goes on from each end of an expression.
    fn then(
        &self,
        first: &Node<Expr>,
        scope: &Scope,
        progress: Progress,
        mut rest: impl FnMut(Progress) -> Outcomes,
    ) -> Outcomes {
        let mut ends = Vec::new();
        for end in self.expr(first, scope, progress)? {
            ends.extend(rest(end)?);
            if ends.len() > self.bounds.alternatives as usize {
                return Err(Obstacle::too_much_work(self.function));
            }
        }
        Ok(ends)
    }

    fn operands(&self, operands: &[&Node<Expr>], scope: &Scope, progress: Progress) -> Outcomes {
        let Some((first, rest)) = operands.split_first() else {
            return Ok(vec![Progress { values: Vec::new(), ..progress }]);
        };
        self.then(first, scope, progress, |end| {
            let [value] = &end.values.clone()[..] else {
                return Err(self.outside("a value list as an operand"));
            };
            let mut ends = self.operands(rest, scope, end)?;
            ends.iter_mut().for_each(|end| end.values.insert(0, value.clone()));
            Ok(ends)
        })
    }

    /// RFL's rules have no order, so a clause that gives a value may overlap none before it.
    fn clauses(&self, clauses: &[Node<Clause>], scope: &Scope, subject: &Progress) -> Outcomes {
        let mut ends = Vec::new();
        for (index, clause) in clauses.iter().enumerate() {
            let Some((inner, matched)) = self.enter(&clause.item, scope, subject.clone())? else {
                continue;
            };
            let own = self.expr(&clause.item.body, &inner, matched.clone())?;
            for earlier in clauses[..index].iter().filter(|_| !own.is_empty()) {
                if let Some((_, both)) = self.enter(&earlier.item, scope, matched.clone())? {
                    let (name, arguments) =
                        (ErlangAtom(self.function.name), both.knowledge.show(self.arguments));
                    let reason = format!(
                        "two of its clauses can both match in the call {name}({arguments})"
                    );
                    return Err(Obstacle {
                        kind: ObstacleKind::SameArguments,
                        function: self.function,
                        reason,
                    });
                }
            }
            ends.extend(own);
        }
        Ok(ends)
    }

    /// The scope of a clause's body and what is known there, unless the clause cannot be chosen.
    fn enter(
        &self,
        clause: &Clause,
        scope: &Scope,
        mut progress: Progress,
    ) -> Result<Option<(Scope, Progress)>, Obstacle> {
        let (mut scope, knowledge) = (scope.clone(), &mut progress.knowledge);
        self.count(knowledge)?;
        let patterns: Vec<_> = clause
            .patterns
            .iter()
            .map(|it| self.pattern(&it.item, &mut scope, knowledge))
            .try_collect()?;
        let (left, right): (Vec<_>, Vec<_>) =
            self.equations(&clause.guard.item, &scope, &[])?.into_iter().unzip();
        let possible =
            knowledge.unify_all(&patterns, &progress.values) && knowledge.unify_all(&left, &right);
        Ok(possible.then_some((scope, progress)))
    }

    fn pattern(
        &self,
        pattern: &Pattern,
        scope: &mut Scope,
        knowledge: &mut Knowledge,
    ) -> Result<Symbolic, Obstacle> {
        self.count(knowledge)?;
        let mut all = |parts: &[Node<Pattern>]| -> Result<Vec<_>, _> {
            parts.iter().map(|part| self.pattern(&part.item, scope, knowledge)).collect()
        };
        let (var, value) = match pattern {
            Pattern::Var(var) => (*var, knowledge.fresh(Some(*var))),
            Pattern::Alias(var, named) => (var.item, self.pattern(&named.item, scope, knowledge)?),
            Pattern::Literal(literal) => return self.scalar(literal),
            Pattern::Tuple(parts) => {
                return Ok(Symbolic::Known(Constructor::Tuple, all(parts)?.into()));
            }
            Pattern::List(heads, tail) => {
                return Ok(Symbolic::list(
                    all(heads)?,
                    self.pattern(&tail.item, scope, knowledge)?,
                ));
            }
            Pattern::Map(_) => return Err(self.outside("a map")),
            Pattern::Binary(_) => return Err(self.outside("a bitstring")),
        };
        scope.push_front_mut((var, value.clone()));
        Ok(value)
    }

    /// The pairs that a guard asks to be equal. That is how the compiler writes a variable that
    /// occurs twice in a head. `tests` has the guard's own variables, which stand for such pairs.
    fn equations(
        &self,
        guard: &Expr,
        scope: &Scope,
        tests: &[(Var, Equations)],
    ) -> Result<Equations, Obstacle> {
        match (guard, guard.as_builtin_call()) {
            (Expr::Literal(literal), _) if Term::from(literal) == true.into() => Ok(Vec::new()),
            (Expr::Var(var), _)
                if let Some((_, known)) = tests.iter().rfind(|(name, _)| name == var) =>
            {
                let copy = self.effort.spend(known.len()).map(|()| known.clone());
                copy.ok_or_else(|| Obstacle::too_much_work(self.function))
            }
            (Expr::Let(variables, bound, body), _) if let [var] = &variables[..] => {
                let named = (var.item, self.equations(&bound.item, scope, tests)?);
                self.equations(&body.item, scope, &[tests, &[named]].concat())
            }
            (_, Some(("and", [left, right]))) => Ok([
                self.equations(&left.item, scope, tests)?,
                self.equations(&right.item, scope, tests)?,
            ]
            .concat()),
            (_, Some(("=:=", [left, right]))) => {
                Ok(vec![(self.simple(&left.item, scope)?, self.simple(&right.item, scope)?)])
            }
            _ => Err(self.outside("a guard other than `=:=` between variables and constants")),
        }
    }
}

type Equations = Vec<(Symbolic, Symbolic)>;
