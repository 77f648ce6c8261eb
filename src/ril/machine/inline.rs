//! Copies small subroutines into their callers, so that an unobserved run need not jump to them.
//!
//! A copy remembers the calls that it stands for, to be counted and to be listed in a fault.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::ril::Direction;
use crate::ril::inversion::Extent;
use crate::ril::syntax::{Block, Instruction, Located, Name, Port};

/// A subroutine is copied only if it is called from so few places, and has so few lines.
const MOST_CALLERS: usize = 2;
const MOST_LINES: usize = 64;
/// Copies are made within copies this deep.
const MOST_DEPTH: usize = 2;

type Blocks = [Block<Instruction>];

/// The pieces up to an `end`, which are laid out in a row, and then the others.
type Parts = [Vec<Piece>; 2];

/// A block, or the part of one between two calls that have been replaced by copies.
#[derive(Clone, Debug)]
pub struct Piece {
    pub block: Block<Instruction>,
    /// The calls that it was copied for, innermost first. It is inverted once for each `uncall`.
    pub within: Vec<Located<Instruction>>,
    /// Whether it follows a copy, and so pays for that call.
    pub after_call: bool,
}

impl From<Block<Instruction>> for Piece {
    fn from(block: Block<Instruction>) -> Self {
        Self { block, within: Vec::new(), after_call: false }
    }
}

/// A label as it was written.
pub fn original(label: &str) -> &str {
    label.split('@').next().unwrap_or(label)
}

pub fn inline(blocks: &Blocks) -> Vec<Piece> {
    let callers =
        blocks.iter().flat_map(|block| &block.body).filter_map(callee).map(|it| it.1).counts();
    let subroutines = || blocks.chunk_by(|_, next| !matches!(next.entry.item, Port::Subroutine(_)));
    let worthy = subroutines().filter_map(|blocks| {
        let name = self_contained(blocks)?;
        let lines: usize = blocks.iter().map(|block| 1 + block.body.len()).sum();
        (lines <= MOST_LINES && *callers.get(name)? <= MOST_CALLERS).then_some((name, blocks))
    });
    let mut inliner = Inliner { worthy: worthy.collect(), copies: 0 };
    subroutines().flat_map(|blocks| inliner.expand(blocks, MOST_DEPTH).concat()).collect()
}

struct Inliner<'a> {
    worthy: FxHashMap<&'a Name, &'a Blocks>,
    copies: usize,
}

impl Inliner<'_> {
    fn expand(&mut self, blocks: &Blocks, depth: usize) -> Parts {
        let mut parts = [Vec::new(), Vec::new()];
        let (mut aside, mut ended) = (Vec::new(), false);
        for block in blocks {
            let pieces = &mut parts[usize::from(ended)];
            let mut piece = Piece::from(Block { body: Vec::new(), ..block.clone() });
            for line in &block.body {
                let Some(([row, others], [way_in, way_out])) = self.copy(line, depth) else {
                    piece.block.body.push(line.clone());
                    continue;
                };
                let exit = std::mem::replace(&mut piece.block.exit, way_in);
                pieces.extend([piece].into_iter().chain(row));
                aside.extend(others);
                piece = Piece {
                    after_call: true,
                    ..Block { entry: way_out, body: Vec::new(), exit }.into()
                };
            }
            pieces.push(piece);
            ended |= matches!(block.exit.item, Port::Subroutine(_));
        }
        parts[1].extend(aside);
        parts
    }

    /// A copy of what a line calls, and the ways in and out. No copy has a call left in it.
    fn copy(
        &mut self,
        line: &Located<Instruction>,
        depth: usize,
    ) -> Option<(Parts, [Located<Port>; 2])> {
        let (direction, name) = callee(line)?;
        let mut parts = self.expand(self.worthy.get(name)?, depth.checked_sub(1)?);
        if parts.iter().flatten().flat_map(|piece| &piece.block.body).any(|it| callee(it).is_some())
        {
            return None;
        }
        self.copies += 1;
        let fresh = |label: &str| Name::from(format!("{label}@{}", self.copies));
        let ways = ["in@", "out@"].map(|way| Port::Label(fresh(way)));
        for Piece { block, within, .. } in parts.iter_mut().flatten() {
            if direction == Direction::Backward {
                *block = block.inverse(|instruction| instruction.inverse(Extent::InPlace));
            }
            for (port, way) in [&mut block.entry.item, &mut block.exit.item].into_iter().zip(&ways)
            {
                *port = match port {
                    Port::Subroutine(_) => way.clone(),
                    Port::Label(label) => Port::Label(fresh(label)),
                    Port::Conditional(c, yes, no) => {
                        Port::Conditional(c.clone(), fresh(yes), fresh(no))
                    }
                };
            }
            within.push(line.clone());
        }
        if direction == Direction::Backward {
            parts.iter_mut().for_each(|pieces| pieces.reverse());
        }
        Some((parts, ways.map(|way| line.with(way))))
    }
}

fn callee(line: &Located<Instruction>) -> Option<(Direction, &Name)> {
    if let Instruction::Call(direction, name) = &line.item {
        Some((*direction, name))
    } else {
        None
    }
}

/// The subroutine that these blocks begin, if control can neither leave nor enter them otherwise.
fn self_contained(blocks: &Blocks) -> Option<&Name> {
    let Port::Subroutine(name) = &blocks.first()?.entry.item else { return None };
    let entries = blocks.iter().flat_map(|block| block.entry.item.labels()).sorted();
    entries.eq(blocks.iter().flat_map(|block| block.exit.item.labels()).sorted()).then_some(name)
}
