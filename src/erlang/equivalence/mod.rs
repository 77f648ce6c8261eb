//! Looks for a context that tells two sequential expressions apart.
//!
//! By the CIU theorem it is enough to try closing values with frame stacks. The closing values are
//! drawn from a pool. The stack is built from what the two sides give: where their outcomes differ
//! only in funs, it takes a fun out and applies it. Every trial is a pair of closed programs in
//! text, so a counterexample is exactly what was run.

mod context;
pub mod fold;
mod observation;
mod pool;
pub mod reference;
mod search;
mod value;
mod verdict;

use itertools::Itertools;

pub use observation::Observation;
pub use verdict::{Tally, Verdict, Witness};

use super::code::Name;
use super::scope::{self, ScopeError};
use super::syntax::{Expr, Module, Node};
use super::{Program, Unfinished};

/// One of the two things that are compared.
pub struct Side<'a> {
    /// The modules that the expression may call.
    pub program: &'a Program,
    /// The expression, which may have free variables.
    pub expr: &'a Node<Expr>,
    /// The module under test, if there is one, for the constants and patterns in it.
    pub module: Option<&'a Module>,
}

/// How far the search goes.
#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    /// The most contexts that are tried.
    pub contexts: usize,
    /// The most steps of one run.
    pub steps: u64,
    /// The most times that a result is applied, one after another.
    pub applications: usize,
    /// Chooses the values that are drawn.
    pub seed: u64,
}

impl Bounds {
    /// Enough for small expressions, in well under a second.
    pub const DEFAULT: Self = Self { contexts: 2000, steps: 20_000, applications: 3, seed: 0 };
}

/// Why two sides cannot be compared.
pub enum Refusal {
    /// The side with this index is ill-scoped, other than by having free variables.
    IllScoped(usize, Vec<ScopeError>),
    /// A module that a side calls could not be loaded.
    Unfinished(Unfinished),
}

/// Searches for a context in which the two sides behave differently.
///
/// ```
/// use tenet::erlang::Program;
/// use tenet::erlang::equivalence::{Bounds, Side, Verdict, compare};
/// use tenet::erlang::syntax::{Nesting, Unit, parse};
///
/// // Adding zero changes nothing, unless X is no number.
/// let exprs = ["call 'erlang':'+'(X, 0)", "X"].map(|text| match parse(text, Nesting::DEFAULT) {
///     Ok(Unit::Expr(expr)) => expr,
///     _ => panic!(),
/// });
/// let program = Program::default();
/// let sides = exprs.each_ref().map(|expr| Side { program: &program, expr, module: None });
/// assert!(matches!(compare(&sides, Bounds::DEFAULT), Ok(Verdict::Counterexample(_))));
/// ```
pub fn compare(sides: &[Side; 2], bounds: Bounds) -> Result<Verdict, Refusal> {
    let mut free = Vec::new();
    for (index, side) in sides.iter().enumerate() {
        free.extend(scope::free_names(side.expr).map_err(|it| Refusal::IllScoped(index, it))?);
    }
    let free: Vec<Name> = free.into_iter().unique().collect();
    search::run(sides, &free, bounds).map_err(Refusal::Unfinished)
}
