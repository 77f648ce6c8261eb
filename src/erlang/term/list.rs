//! Lists.

use std::mem::take;
use std::rc::Rc;

use super::Term;
use super::release::release;

/// `[head|tail]`
pub struct Cons {
    /// The first element.
    pub head: Term,
    /// The rest, which need not be a list.
    pub tail: Term,
}

impl Drop for Cons {
    #[inline]
    fn drop(&mut self) {
        if !self.head.is_immediate() {
            release(take(&mut self.head));
        }
        // Along the spine in a loop, for as long as nobody else holds the next cell.
        let mut rest = take(&mut self.tail);
        while let Term::Cons(cell) = &mut rest {
            let Some(cell) = Rc::get_mut(cell) else { return };
            rest = take(&mut cell.tail);
        }
        if !rest.is_immediate() {
            release(rest);
        }
    }
}

/// Walks the conses of a list.
#[derive(Clone)]
pub struct Elements<'a> {
    /// What has not been walked. At the end it is `[]` exactly when the list is proper.
    pub rest: &'a Term,
}

impl<'a> Iterator for Elements<'a> {
    type Item = &'a Term;

    fn next(&mut self) -> Option<&'a Term> {
        let Term::Cons(cell) = self.rest else { return None };
        self.rest = &cell.tail;
        Some(&cell.head)
    }
}

impl Term {
    /// `[head|tail]`
    #[inline]
    pub fn cons(head: Term, tail: Term) -> Self {
        Self::Cons(Rc::new(Cons { head, tail }))
    }

    /// A proper list of these elements.
    pub fn list(elements: impl IntoIterator<Item = Term, IntoIter: DoubleEndedIterator>) -> Self {
        Self::prepend(elements, Self::Nil)
    }

    /// These elements, and then `tail`.
    pub fn prepend(
        elements: impl IntoIterator<Item = Term, IntoIter: DoubleEndedIterator>,
        tail: Term,
    ) -> Self {
        elements.into_iter().rfold(tail, |tail, head| Self::cons(head, tail))
    }

    /// The list of a text's code points.
    pub fn string(text: &str) -> Self {
        Self::list(text.chars().map(|char| Self::Int(u32::from(char).into())))
    }

    /// The heads of the conses that the term starts with.
    pub fn elements(&self) -> Elements<'_> {
        Elements { rest: self }
    }

    /// The elements, if this is a proper list.
    pub fn to_vec(&self) -> Option<Vec<&Term>> {
        let mut elements = self.elements();
        let all = elements.by_ref().collect();
        matches!(elements.rest, Self::Nil).then_some(all)
    }
}
