//! What an observed implementation says about its own run, for the rules to confirm.

use std::ops::ControlFlow;

use crate::Tree;

/// Which way a rule is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// From its left side to its right side.
    Forward,
    /// From its right side to its left side.
    Backward,
}

/// One statement about a relation that the book declares.
#[derive(Clone, Debug)]
pub enum Claim {
    /// The machine went from one configuration to the next by this rule.
    Step {
        /// The id of the rule.
        rule: &'static str,
        /// Which way the rule was read.
        direction: Direction,
        /// The configuration that the machine left.
        before: Tree,
        /// The label of the step, in a labelled relation.
        label: Option<Tree>,
        /// The configuration that the machine reached.
        after: Tree,
    },
    /// The machine is finished or stuck: no rule leads on from here.
    Halt {
        /// The relation, with its namespace: `core.step`.
        relation: &'static str,
        /// Which way the machine was running.
        direction: Direction,
        /// Where it stopped.
        configuration: Tree,
    },
    /// These are all the steps that lead on from here, in a labelled relation.
    Choices {
        /// The relation, with its namespace: `core.node`.
        relation: &'static str,
        /// Where the machine is.
        configuration: Tree,
        /// The label of each step, and the configuration that it reaches.
        steps: Vec<[Tree; 2]>,
    },
    /// The implementation accepts, or rejects, a judgement.
    Judgement {
        /// The relation, with its namespace: `core.step`.
        relation: &'static str,
        /// The terms of the judgement, from left to right.
        terms: Vec<Tree>,
        /// Whether the rules should derive it.
        holds: bool,
    },
}

/// The helper functions that the book describes in words and leaves to the implementation.
pub trait Helpers {
    /// The function's result, or `None` where it is undefined.
    fn call(&self, name: &str, arguments: &[Tree]) -> Option<Tree>;
}

/// Hears the claims of one run, in order.
pub trait Auditor {
    /// Takes the next claim, and says whether the run should go on.
    fn audit(&mut self, claim: Claim, helpers: &dyn Helpers) -> ControlFlow<()>;
}
