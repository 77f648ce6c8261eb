//! Tuples.

use std::mem::take;
use std::ops::Deref;
use std::rc::Rc;

use smallvec::SmallVec;

use super::Term;
use super::release::release;

/// A tuple, which reads as a slice of its elements.
#[derive(Clone)]
pub struct Tuple(Rc<Row>);

/// Terms side by side. A few fit in the allocation of whatever holds the row.
#[derive(Clone, Default)]
pub(super) struct Row(pub(super) SmallVec<[Term; 3]>);

impl Drop for Row {
    #[inline]
    fn drop(&mut self) {
        for term in self.0.iter_mut().filter(|term| !term.is_immediate()) {
            release(take(term));
        }
    }
}

impl Tuple {
    /// The elements, to change. They are copied first if the tuple has another owner.
    pub fn make_mut(&mut self) -> &mut [Term] {
        &mut Rc::make_mut(&mut self.0).0
    }
}

impl Deref for Tuple {
    type Target = [Term];

    #[inline]
    fn deref(&self) -> &[Term] {
        &self.0.0
    }
}

impl FromIterator<Term> for Tuple {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Term>>(elements: I) -> Self {
        Self(Rc::new(Row(elements.into_iter().collect())))
    }
}
