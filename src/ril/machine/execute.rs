//! The transitions. Each is written forward only: backward, the machine runs the inverted layout.

use super::op::{Address, Kind, Mode, Op, Slot};
use super::{Channel, Limit, Limits, Memory};
use crate::ril::Word;
use crate::ril::syntax::Comparison;

/// Why an operation did not lead to another. It has changed nothing.
#[derive(Clone, Copy, Debug)]
pub enum Stop {
    /// The outermost subroutine has returned.
    Finished,
    /// No rule applies.
    Stuck,
    /// The channel has nothing to read, or takes nothing more.
    Closed,
    /// It can be tried again once there is room.
    Grow(Room),
    Limit(Limit),
}

#[derive(Clone, Copy, Debug)]
pub enum Room {
    Stack,
    /// The page of memory for this address.
    Page(Word),
}

/// The parts of a machine that operations touch.
pub struct Core<'a> {
    pub ops: &'a [Op],
    pub slots: &'a mut [Word],
    pub memory: &'a mut Memory,
    pub stack: &'a mut Vec<Address>,
    pub channel: &'a mut dyn Channel,
    pub limits: Limits,
    /// The `Return` that ends the run.
    pub finish: Address,
    /// Where a burst of operations ended, at what count, and why if it cannot simply go on.
    pub at: Address,
    pub instructions: u64,
    pub stop: Option<Stop>,
}

impl Core<'_> {
    /// Executes an operation, whose kind and slots these are, and gives the address of the next.
    #[inline(always)]
    pub fn apply(&mut self, kind: Kind, [x, y, z]: [Slot; 3], op: &Op) -> Result<Address, Stop> {
        match kind {
            // [ril.update]
            Kind::Update(assignment, operator, [m, n, o]) => {
                let right = operator.apply(self.get(n, y), self.get(o, z));
                let place = self.place(m, x)?;
                *place = assignment.operator().apply(*place, right);
            }
            Kind::ShortUpdate(assignment, [m, n]) => {
                let right = self.get(n, y);
                let place = self.place(m, x)?;
                *place = assignment.operator().apply(*place, right);
            }
            // [ril.exchange]
            Kind::Exchange([m, n]) => {
                // Memory goes first, as the only place that can be refused.
                let ((m, x), y) = if n == Mode::Memory { ((n, y), x) } else { ((m, x), y) };
                let word = self.slots[y as usize];
                self.slots[y as usize] = std::mem::replace(self.place(m, x)?, word);
            }
            // [ril.read]
            Kind::Read(m) => {
                if *self.place(m, x)? != 0 {
                    return Err(Stop::Stuck);
                }
                *self.place(m, x)? = self.channel.read().ok_or(Stop::Closed)?;
            }
            // [ril.write]
            Kind::Write(m) => {
                let word = *self.place(m, x)?;
                self.channel.write(word).continue_value().ok_or(Stop::Closed)?;
                *self.place(m, x)? = 0;
            }
            // [ril.exit.true] [ril.exit.false], and backward [ril.entry.true] [ril.entry.false]
            Kind::Branch(comparison, modes) => {
                if self.holds(comparison, modes, [x, y]) {
                    return Ok(op.targets[0]);
                }
                // Keeps this a branch, which the processor predicts, and not a conditional move.
                std::hint::black_box(());
                return Ok(op.targets[1]);
            }
            // [ril.entry.true] [ril.entry.false] [ril.assert], and backward the exits
            Kind::Require(comparison, modes) => {
                let holds = self.holds(comparison, modes, [x, y]);
                return if holds { Ok(op.targets[0]) } else { Err(Stop::Stuck) };
            }
            // [ril.entry.begin] [ril.entry.label] [ril.exit.end] [ril.exit.label]
            Kind::Jump => return Ok(op.targets[0]),
            // [ril.call.enter] [ril.uncall.enter]
            // [ril.call.run] [ril.uncall.run] are the stack, under which any other step is taken.
            Kind::Call => {
                if self.stack.len() >= self.limits.depth {
                    return Err(Stop::Limit(Limit::Depth));
                }
                if self.stack.len() == self.stack.capacity() {
                    return Err(Stop::Grow(Room::Stack));
                }
                self.stack.push(op.address);
                return Ok(op.targets[0]);
            }
            // [ril.call.leave] [ril.uncall.leave]
            Kind::Return => {
                let Some(&call) = self.stack.last() else {
                    return Err(if op.address == self.finish {
                        Stop::Finished
                    } else {
                        Stop::Stuck
                    });
                };
                if self.ops.get(call as usize).is_none_or(|call| call.targets[1] != op.address) {
                    return Err(Stop::Stuck);
                }
                self.stack.pop();
                return Ok(call + 1);
            }
        }
        Ok(op.address + 1)
    }

    #[inline(always)]
    fn get(&self, mode: Mode, slot: Slot) -> Word {
        let word = self.slots[slot as usize];
        match mode {
            Mode::Direct => word,
            Mode::Memory => self.memory.get(word),
        }
    }

    #[inline(always)]
    fn place(&mut self, mode: Mode, slot: Slot) -> Result<&mut Word, Stop> {
        let word = &mut self.slots[slot as usize];
        match mode {
            Mode::Direct => Ok(word),
            Mode::Memory => self.memory.get_mut(*word).ok_or(Stop::Grow(Room::Page(*word))),
        }
    }

    #[inline(always)]
    fn holds(&self, comparison: Comparison, [m, n]: [Mode; 2], [x, y]: [Slot; 2]) -> bool {
        comparison.holds(self.get(m, x), self.get(n, y))
    }
}
