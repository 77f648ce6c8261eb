//! The store: 2^30 words, of which only the pages that have been written take room.

use std::collections::BTreeSet;
use std::fmt;

use crate::ril::Word;

const PAGE_BYTES: usize = 1 << 16;
const PAGE_WORDS: usize = PAGE_BYTES / 4;
const STRETCH: usize = 128;
const PAGES: usize = 1 << 16;

type Page = Box<[Word; PAGE_WORDS]>;

/// A word for every address that is a multiple of 4. All start at zero.
pub struct Memory {
    pages: Box<[Option<Page>; PAGES]>,
    used: BTreeSet<usize>,
}

impl Default for Memory {
    fn default() -> Self {
        Self { pages: filled(None), used: BTreeSet::new() }
    }
}

impl Memory {
    /// The word at an address, whose two low bits are ignored.
    #[inline]
    pub fn get(&self, address: Word) -> Word {
        let (page, index) = split(address);
        self.pages[page].as_ref().map_or(0, |page| page[index])
    }

    /// Sets the word at an address.
    pub fn set(&mut self, address: Word, word: Word) {
        let (page, index) = split(address);
        self.used.insert(page);
        self.pages[page].get_or_insert_with(|| filled(0))[index] = word;
    }

    /// The word at an address, if a word of its page has been [set](Self::set).
    #[inline]
    pub(super) fn get_mut(&mut self, address: Word) -> Option<&mut Word> {
        let (page, index) = split(address);
        self.pages[page].as_mut().map(|page| &mut page[index])
    }

    /// Each word that is not zero, after its address, in the order of addresses.
    pub fn words(&self) -> impl Iterator<Item = (Word, Word)> {
        let pages = self.used.iter().filter_map(|&at| Some((at, self.pages[at].as_ref()?)));
        // Most of a page is often zero, and comparing a whole stretch passes over that quickly.
        let stretches = pages.flat_map(|(at, page)| {
            page.chunks(STRETCH).zip((at * PAGE_BYTES..).step_by(4 * STRETCH))
        });
        let written = stretches.filter(|(words, _)| *words != [0; STRETCH]);
        let words = written.flat_map(|(words, start)| (start..).step_by(4).zip(words));
        words.filter(|&(_, &word)| word != 0).map(|(address, &word)| (address as Word, word))
    }
}

/// A derived clone would pass the whole table of pages through the stack.
impl Clone for Memory {
    fn clone(&self) -> Self {
        let mut pages: Box<[Option<Page>; PAGES]> = filled(None);
        self.used.iter().for_each(|&page| pages[page].clone_from(&self.pages[page]));
        Self { pages, used: self.used.clone() }
    }
}

impl fmt::Debug for Memory {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_map().entries(self.words()).finish()
    }
}

#[inline]
fn split(address: Word) -> (usize, usize) {
    (address as usize / PAGE_BYTES, address as usize % PAGE_BYTES / 4)
}

/// An array that is built on the heap, being too large for the stack.
fn filled<T: Clone, const N: usize>(item: T) -> Box<[T; N]> {
    vec![item; N].try_into().unwrap_or_else(|_| unreachable!("the vector has N items"))
}
