//! How one operation leads to the next at speed. What each one does is in `execute`.
//!
//! An operation points at a handler: a copy of the interpreter that was compiled with its kind as a
//! constant, so that every `match` on the kind is folded away. A handler ends by calling the next
//! operation's handler, which an optimising build turns into a jump. In case it does not, a chain of
//! such calls is cut off after a bounded burst.

use strum::VariantArray;

use super::execute::{Core, Room, Stop};
use super::op::{Kind, Mode, Op, Slot};
use super::{Channel, Limit, Machine};
use crate::ril::syntax::{Assignment, Comparison, Operator};

/// A machine has at least this many slots, so an index of 16 bits needs no bounds check.
pub const NEAR_SLOTS: usize = 1 << 16;

/// How many operations may run between jumps. Code is padded so that every window is whole.
pub const WINDOW: usize = 24;

/// How many jumps a burst may take.
const JUMPS: u32 = 32;

/// Executes the first operation of a window, and goes on for at most so many jumps.
/// The last argument is the count of instructions, which so stays in a register.
pub type Handler = fn(&mut Core<'_>, &[Op], u32, u64);

/// The kinds that have a handler of their own.
const COMMON: [Kind; 68] = {
    use Mode::{Direct, Memory};
    let mut kinds = [Kind::Return; 68];
    let mut count = 0;
    // Iterators and closures are not available in constants.
    macro_rules! add {
        ($kind:expr) => {{
            kinds[count] = $kind;
            count += 1;
        }};
        ($kind:expr, for $item:ident in $items:expr $(, $($rest:tt)+)?) => {{
            let mut index = 0;
            while index < $items.len() {
                let $item = $items[index];
                add!($kind $(, $($rest)+)?);
                index += 1;
            }
        }};
    }
    let left = [[Direct, Direct], [Memory, Direct]];
    let either = [[Direct, Direct], [Memory, Direct], [Direct, Memory]];
    let assignments = Assignment::VARIANTS;
    add!(Kind::Update(a, o, [Direct; 3]), for a in assignments, for o in Operator::VARIANTS);
    add!(Kind::ShortUpdate(a, modes), for a in assignments, for modes in either);
    add!(Kind::Exchange(modes), for modes in either);
    add!(Kind::Branch(c, modes), for c in Comparison::VARIANTS, for modes in left);
    add!(Kind::Require(c, modes), for c in Comparison::VARIANTS, for modes in left);
    add!(kind, for kind in [Kind::Jump, Kind::Call, Kind::Return]);
    assert!(count == kinds.len());
    kinds
};

/// The handler for an operation.
pub fn handler(kind: Kind, slots: [Slot; 3]) -> Handler {
    macro_rules! table {
        ($($index:literal)+) => { [$(common::<$index>),+] };
    }
    const HANDLERS: [Handler; COMMON.len()] = table!(
         0  1  2  3  4  5  6  7  8  9 10 11 12 13 14 15 16 17 18 19 20 21 22
        23 24 25 26 27 28 29 30 31 32 33 34 35 36 37 38 39 40 41 42 43 44 45
        46 47 48 49 50 51 52 53 54 55 56 57 58 59 60 61 62 63 64 65 66 67
    );
    let near = slots.iter().all(|&slot| (slot as usize) < NEAR_SLOTS);
    let index = COMMON.iter().position(|&common| near && common == kind);
    index.map_or(general, |index| HANDLERS[index])
}

fn common<const INDEX: usize>(core: &mut Core<'_>, window: &[Op], jumps: u32, count: u64) {
    if let Some(&Op { slots: [x, y, z], .. }) = window.first()
        && core.slots.len() >= NEAR_SLOTS
    {
        let slots = [Slot::from(x as u16), Slot::from(y as u16), Slot::from(z as u16)];
        proceed(core, const { COMMON[INDEX] }, slots, window, jumps, count);
    }
}

fn general(core: &mut Core<'_>, window: &[Op], jumps: u32, count: u64) {
    proceed(core, window[0].kind, window[0].slots, window, jumps, count);
}

#[inline(always)]
fn proceed(
    core: &mut Core<'_>,
    kind: Kind,
    slots: [Slot; 3],
    window: &[Op],
    jumps: u32,
    count: u64,
) {
    let [op, rest @ ..] = window else { return };
    let after = if kind.is_control() { count + u64::from(op.cost) } else { count };
    // No long run avoids calls and branches, and every run ends with a return.
    let over =
        matches!(kind, Kind::Branch(..) | Kind::Call | Kind::Return) && after > core.limits.steps;
    if over {
        return core.halt(op, after, Stop::Limit(Limit::Steps));
    }
    let next = match core.apply(kind, slots, op) {
        Ok(next) => next,
        Err(stop) => {
            return core.halt(op, if let Stop::Grow(_) = stop { count } else { after }, stop);
        }
    };
    if let [first, ..] = rest
        && !matches!(kind, Kind::Call | Kind::Return | Kind::Jump)
        && next == op.address + 1
    {
        return (first.handler)(core, rest, jumps, after);
    }
    match core.ops.get(next as usize..next as usize + WINDOW) {
        Some(window) if jumps > 0 => (window[0].handler)(core, window, jumps - 1, after),
        _ => (core.at, core.instructions) = (next, after),
    }
}

impl Core<'_> {
    #[inline(always)]
    fn halt(&mut self, op: &Op, count: u64, stop: Stop) {
        (self.at, self.instructions, self.stop) = (op.address, count, Some(stop));
    }
}

impl Machine {
    /// Executes operations until one stops.
    pub(super) fn execute_all(&mut self, channel: &mut dyn Channel) -> Stop {
        loop {
            if let Some(stop) = self.execute(channel, WINDOW, JUMPS) {
                return stop;
            }
        }
    }

    /// Executes one operation.
    pub(super) fn execute_one(&mut self, channel: &mut dyn Channel) -> Option<Stop> {
        self.execute(channel, 1, 0)
    }

    /// Allocates here, so that no handler has to save its registers for a call that it seldom makes.
    fn execute(&mut self, channel: &mut dyn Channel, window: usize, jumps: u32) -> Option<Stop> {
        loop {
            match self.burst(channel, window, jumps) {
                Some(Stop::Grow(Room::Stack)) => self.stack.reserve(1),
                Some(Stop::Grow(Room::Page(address))) => self.memory.set(address, 0),
                other => return other,
            }
        }
    }

    fn burst(&mut self, channel: &mut dyn Channel, window: usize, jumps: u32) -> Option<Stop> {
        let mut core = Core {
            ops: &self.code.ops,
            slots: &mut self.slots,
            memory: &mut self.memory,
            stack: &mut self.stack,
            channel,
            limits: self.limits,
            finish: self.finish,
            instructions: self.instructions,
            at: self.at,
            stop: None,
        };
        let window = &core.ops[self.at as usize..][..window];
        (window[0].handler)(&mut core, window, jumps, self.instructions);
        (self.at, self.instructions) = (core.at, core.instructions);
        core.stop
    }
}
