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
pub(super) struct Row(pub(super) SmallVec<[Term; INLINE]>);

const INLINE: usize = 4;

impl FromIterator<Term> for Row {
    #[inline(always)]
    fn from_iter<I: IntoIterator<Item = Term>>(terms: I) -> Self {
        let mut terms = terms.into_iter();
        Self(match terms.size_hint() {
            // Filling an array takes a fraction of the time of growing a vector.
            (count @ ..=INLINE, Some(most)) if count == most => {
                let mut next = || terms.next().unwrap_or_default();
                SmallVec::from_buf_and_len([next(), next(), next(), next()], count)
            }
            _ => SmallVec::from_vec(terms.collect()),
        })
    }
}

impl Drop for Row {
    #[inline]
    fn drop(&mut self) {
        if !self.0.iter().all(Term::is_immediate) {
            release(take(&mut self.0));
        }
    }
}

impl Tuple {
    pub(super) fn is_shared(&self) -> bool {
        Rc::strong_count(&self.0) > 1
    }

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
        Self(Rc::new(elements.into_iter().collect()))
    }
}
