//! The names in scope: the book's Γ, with a place for each.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::erlang::code::{Name, Place, Variable};

#[derive(Default)]
pub(super) struct Context {
    /// For each name, its bindings from the outermost in.
    bindings: FxHashMap<Name, SmallVec<[Binding; 1]>>,
    /// The names in the order in which they were bound.
    order: Vec<Name>,
    /// What each enclosing fun captures so far, from the outermost in.
    funs: Vec<Captures>,
}

struct Binding {
    /// The number of funs around the binding.
    depth: usize,
    place: Place,
}

#[derive(Default)]
struct Captures {
    variables: Vec<Variable>,
    index: FxHashMap<Name, u32>,
}

/// A point to come back to, where a scope ends.
#[derive(Clone, Copy)]
pub(super) struct Mark(usize);

impl Context {
    pub fn bind(&mut self, name: Name, place: Place) {
        self.bindings.entry(name).or_default().push(Binding { depth: self.funs.len(), place });
        self.order.push(name);
    }

    pub fn mark(&self) -> Mark {
        Mark(self.order.len())
    }

    /// Forgets what was bound since the mark.
    pub fn unbind(&mut self, mark: Mark) {
        for name in self.order.drain(mark.0..) {
            self.bindings.entry(name).or_default().pop();
        }
    }

    pub fn enter_fun(&mut self) {
        self.funs.push(Captures::default());
    }

    /// Gives what the fun captures, as the code around it sees those variables.
    pub fn leave_fun(&mut self) -> Box<[Variable]> {
        self.funs.pop().unwrap_or_default().variables.into()
    }

    /// The place of a name. Each fun between here and its binding captures it.
    pub fn look_up(&mut self, name: Name) -> Option<Place> {
        let binding = self.bindings.get(&name)?.last()?;
        let mut place = binding.place.clone();
        if !matches!(place, Place::Module(_)) {
            for Captures { variables, index } in &mut self.funs[binding.depth..] {
                place = Place::Captured(*index.entry(name).or_insert_with(|| {
                    variables.push(Variable { name, place });
                    variables.len() as u32 - 1
                }));
            }
        }
        Some(place)
    }
}
