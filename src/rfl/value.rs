//! Values. They may be deep, and may share their parts, so nothing here recurses.

use std::hash::{BuildHasher, Hash};
use std::mem;
use std::rc::Rc;

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

/// What RFL functions take and give. Cloning is cheap.
#[derive(Clone)]
pub enum Value {
    /// From -2^30 to 2^30 - 1.
    Integer(i32),
    /// `[]`
    Nil,
    /// `Leaf`
    Symbol(Rc<String>),
    /// `head :: tail`
    Pair(Rc<Pair>),
}

/// Two values.
pub struct Pair {
    /// The first.
    pub head: Value,
    /// The second.
    pub tail: Value,
    hash: u64,
    leaves: u64,
}

/// One step in [unfolding](Value::unfold) a value from something else.
pub(super) enum Unfolded<K> {
    Whole(Value),
    Pair(K, K),
    /// A pair that only one other refers to, and so need not be remembered.
    Unshared(K, K),
}

enum Visit<K> {
    Enter(K),
    /// Makes a pair, and remembers it if it has a key.
    Leave(Option<K>),
}

impl Value {
    /// The integer with these low 31 bits.
    pub fn integer(n: i32) -> Self {
        Self::Integer(n << 1 >> 1)
    }

    /// The symbol with this name.
    pub fn symbol(name: &str) -> Self {
        Self::Symbol(Rc::new(name.to_owned()))
    }

    /// `head :: tail`
    pub fn pair(head: Self, tail: Self) -> Self {
        let hash = FxBuildHasher.hash_one((head.digest(), tail.digest()));
        let leaves = head.leaves().saturating_add(tail.leaves());
        Self::Pair(Rc::new(Pair { head, tail, hash, leaves }))
    }

    /// `[a, b, c]`
    pub fn list(items: impl IntoIterator<Item = Self, IntoIter: DoubleEndedIterator>) -> Self {
        items.into_iter().rfold(Self::Nil, |tail, head| Self::pair(head, tail))
    }

    /// Its head and tail, if it is a pair.
    pub fn fields(&self) -> Option<[&Self; 2]> {
        match self {
            Self::Pair(pair) => Some([&pair.head, &pair.tail]),
            Self::Integer(_) | Self::Nil | Self::Symbol(_) => None,
        }
    }

    /// The heads of the pairs that it starts with.
    pub fn items(&self) -> impl Iterator<Item = &Self> {
        std::iter::successors(self.fields(), |[_, tail]| tail.fields()).map(|[head, _]| head)
    }

    /// How many integers and symbols it has when written out, up to `u64::MAX`.
    pub fn leaves(&self) -> u64 {
        if let Self::Pair(pair) = self { pair.leaves } else { 1 }
    }

    /// How many pairs it keeps in memory. A shared one counts once.
    pub fn nodes(&self) -> u64 {
        let (mut pending, mut shared, mut count) = (vec![self], FxHashSet::default(), 0);
        while let Some(value) = pending.pop() {
            if let Self::Pair(pair) = value
                && (Rc::strong_count(pair) == 1 || shared.insert(Rc::as_ptr(pair)))
            {
                count += 1;
                pending.extend([&pair.tail, &pair.head]);
            }
        }
        count
    }

    /// Its parts as it is written out, each pair after its tail and its head.
    pub(super) fn postorder(&self) -> impl Iterator<Item = &Self> {
        let mut pending = vec![(self, false)];
        std::iter::from_fn(move || {
            loop {
                let (value, expanded) = pending.pop()?;
                match value.fields() {
                    Some([head, tail]) if !expanded => {
                        pending.extend([(value, true), (head, false), (tail, false)]);
                    }
                    _ => return Some(value),
                }
            }
        })
    }

    /// Builds the value of a graph, visiting each key once. A cycle has no value.
    pub(super) fn unfold<K: Copy + Eq + Hash>(
        root: K,
        mut look: impl FnMut(K) -> Unfolded<K>,
    ) -> Option<Self> {
        // A key that has been entered and not yet left maps to `None`.
        let mut known = FxHashMap::<K, Option<Self>>::default();
        let (mut pending, mut done) = (vec![Visit::Enter(root)], Vec::new());
        while let Some(visit) = pending.pop() {
            let (head, tail, shared) = match visit {
                Visit::Enter(key) => match look(key) {
                    Unfolded::Unshared(head, tail) => (head, tail, None),
                    Unfolded::Pair(head, tail) if !known.contains_key(&key) => {
                        (head, tail, Some(key))
                    }
                    Unfolded::Pair(..) => {
                        done.push(known[&key].clone()?);
                        continue;
                    }
                    Unfolded::Whole(value) => {
                        done.push(value);
                        continue;
                    }
                },
                Visit::Leave(shared) => {
                    let (tail, head) = (done.pop()?, done.pop()?);
                    let pair = Self::pair(head, tail);
                    known.extend(shared.map(|key| (key, Some(pair.clone()))));
                    done.push(pair);
                    continue;
                }
            };
            known.extend(shared.map(|key| (key, None)));
            pending.extend([Visit::Leave(shared), Visit::Enter(tail), Visit::Enter(head)]);
        }
        done.pop()
    }

    fn digest(&self) -> u64 {
        match self {
            Self::Integer(n) => u64::from(n.cast_unsigned()),
            Self::Nil => u64::MAX,
            Self::Symbol(name) => FxBuildHasher.hash_one(name),
            Self::Pair(pair) => pair.hash,
        }
    }
}

impl PartialEq for Value {
    fn eq(&self, other: &Self) -> bool {
        let (mut pending, mut compared) = (Vec::new(), FxHashSet::default());
        let mut next = Some((self, other));
        while let Some(values) = next {
            match values {
                (Self::Integer(a), Self::Integer(b)) if a == b => {}
                (Self::Nil, Self::Nil) => {}
                (Self::Symbol(a), Self::Symbol(b)) if a == b => {}
                (Self::Pair(a), Self::Pair(b)) if a.hash == b.hash => {
                    if !Rc::ptr_eq(a, b) && compared.insert((Rc::as_ptr(a), Rc::as_ptr(b))) {
                        pending.extend([(&a.tail, &b.tail), (&a.head, &b.head)]);
                    }
                }
                _ => return false,
            }
            next = pending.pop();
        }
        true
    }
}

impl Eq for Value {}

impl Hash for Value {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.digest().hash(state);
    }
}

impl Pair {
    /// Moves out the pairs that nothing else holds, and lets go of the rest.
    fn detach(&mut self, orphans: &mut Vec<Self>) {
        for field in [&mut self.head, &mut self.tail] {
            if let Value::Pair(pair) = mem::replace(field, Value::Nil) {
                orphans.extend(Rc::into_inner(pair));
            }
        }
    }
}

impl Drop for Pair {
    fn drop(&mut self) {
        let mut orphans = Vec::new();
        self.detach(&mut orphans);
        while let Some(mut orphan) = orphans.pop() {
            orphan.detach(&mut orphans);
        }
    }
}
