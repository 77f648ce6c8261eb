//! Finds the patterns that one may overlap, without trying each of a long table of them.

use itertools::{Either, Itertools};
use rustc_hash::FxHashMap;

use super::Value;
use super::syntax::{Pattern, Shape};

/// Patterns by the constant that they have in one place: the one where they differ most.
pub(super) struct Index<'p> {
    /// What each pattern has there, if that is a constant.
    keys: Vec<Option<&'p Value>>,
    /// The numbers of the patterns with each key, in order.
    groups: FxHashMap<Option<&'p Value>, Vec<usize>>,
}

/// Stands for a way down from the whole value, by heads and tails.
type Place = usize;

impl<'p> Index<'p> {
    pub fn new(patterns: impl Iterator<Item = &'p Pattern>) -> Self {
        let mut places = FxHashMap::default();
        let constants = patterns.map(|pattern| constants(pattern, &mut places)).collect_vec();
        let variety = constants.iter().flatten().unique().counts_by(|(place, _)| *place);
        let best = variety.into_iter().max_by_key(|&(place, count)| (count, place)).map(|it| it.0);
        let key = |own: &Vec<(Place, &'p Value)>| {
            own.iter().find(|(place, _)| Some(*place) == best).map(|(_, value)| *value)
        };
        let keys = constants.iter().map(key).collect_vec();
        let groups = keys.iter().copied().zip(0..).into_group_map().into_iter().collect();
        Self { keys, groups }
    }

    /// The patterns before this one that are not plainly apart from it, in order.
    pub fn before(&self, number: usize) -> impl Iterator<Item = usize> {
        let group = |key| self.groups.get(&key).into_iter().flatten().copied();
        let alike = match self.keys[number] {
            None => Either::Left(0..),
            key => Either::Right(group(key).merge(group(None))),
        };
        alike.take_while(move |other| *other < number)
    }
}

/// The constants of a pattern, each in its place.
fn constants<'p>(
    pattern: &'p Pattern,
    places: &mut FxHashMap<(Place, usize), Place>,
) -> Vec<(Place, &'p Value)> {
    let (mut found, mut pending) = (Vec::new(), vec![(0, pattern)]);
    while let Some((place, part)) = pending.pop() {
        if let Shape::Constant(value) = &part.item {
            found.push((place, value));
        }
        for (side, field) in part.item.fields().into_iter().flatten().enumerate() {
            let next = places.len() + 1;
            pending.push((*places.entry((place, side)).or_insert(next), field));
        }
    }
    found
}
