//! Tries contexts until one shows a difference, and then makes that one simple.

use super::context::{Context, Frame};
use super::observation::{Observation, Run, alike};
use super::pool::Pool;
use super::{Bounds, Side, Tally, Verdict, Witness};
use crate::erlang::code::Name;
use crate::erlang::{Outcome, Program, Unfinished};

pub(super) fn run(sides: &[Side; 2], free: &[Name], bounds: Bounds) -> Result<Verdict, Unfinished> {
    let mut search = Search {
        sides: sides.each_ref().map(|side| (side.program, side.expr.to_string())),
        pool: Pool::new(sides, bounds.seed),
        tally: Tally { agreed: 0, out_of_steps: 0, unobservable: 0, bounds },
    };
    // Two outcomes can be confirmed with `eval`, and a loop cannot, so those are looked for first.
    let mut by_looping = None;
    let mut tried = 0;
    while tried < bounds.contexts {
        let mut context = Context::closing(search.pool.closing(free));
        while tried < bounds.contexts {
            tried += 1;
            let runs = search.try_context(&context)?;
            match Difference::between(&runs) {
                Some(Difference::InOutcome) => return search.counterexample(context),
                Some(Difference::InEnding) => by_looping = by_looping.or(Some(context.clone())),
                None if search.extend(&mut context, &runs) => continue,
                None if context.is_empty() && runs.iter().all(Run::is_complete) => {
                    return Ok(Verdict::Exhaustive(runs[0].observation.clone()));
                }
                None => {}
            }
            if context.is_empty() {
                tried = bounds.contexts;
            }
            break;
        }
    }
    by_looping.map_or(Ok(Verdict::NothingFound(search.tally)), |it| search.counterexample(it))
}

struct Search<'a> {
    sides: [(&'a Program, String); 2],
    pool: Pool,
    tally: Tally,
}

#[derive(Clone, Copy, PartialEq)]
enum Difference {
    /// Both sides end, with outcomes that differ in more than their funs.
    InOutcome,
    /// One side ends, and the other loops.
    InEnding,
}

impl Difference {
    fn between([left, right]: &[Run; 2]) -> Option<Self> {
        use Observation::{Ends, Loops};
        use Outcome::{Exception, Value};
        let same = match (&left.observation, &right.observation) {
            (Ends(Value(left)), Ends(Value(right))) => alike(left, right),
            (Ends(Exception(a, left)), Ends(Exception(b, right))) => a == b && alike(left, right),
            (Ends(left), Ends(right)) => left == right,
            (Ends(_), Loops) | (Loops, Ends(_)) => return Some(Self::InEnding),
            _ => true,
        };
        (!same).then_some(Self::InOutcome)
    }
}

impl Search<'_> {
    fn try_context(&self, context: &Context) -> Result<[Run; 2], Unfinished> {
        let run = |(program, text): &(&Program, String)| {
            Run::of(program, &context.around(text), self.tally.bounds.steps)
        };
        Ok([run(&self.sides[0])?, run(&self.sides[1])?])
    }

    /// Tallies a context that shows no difference, and adds frames to it if any might show one.
    fn extend(&mut self, context: &mut Context, [left, right]: &[Run; 2]) -> bool {
        let either = |what| left.observation == what || right.observation == what;
        if either(Observation::Unobservable) {
            self.tally.unobservable += 1;
            return false;
        }
        if either(Observation::OutOfSteps) {
            self.tally.out_of_steps += 1;
            return false;
        }
        self.tally.agreed += 1;

        let frames = match &left.observation {
            _ if let Some(count) = left.sequence.or(right.sequence) => vec![Frame::Sequence(count)],
            Observation::Ends(Outcome::Stuck) => return false,
            Observation::Ends(_) if !alike(&left.calls, &right.calls) => vec![Frame::Calls],
            Observation::Ends(outcome)
                if context.applications() < self.tally.bounds.applications =>
            {
                let Some((path, arity)) = self.pool.choose(Frame::paths_to_funs(outcome)) else {
                    return false;
                };
                path.into_iter().chain([Frame::Apply(self.pool.arguments(arity))]).collect()
            }
            _ => return false,
        };
        context.frames.extend(frames);
        true
    }

    /// Makes a context simpler for as long as it shows the same kind of difference.
    fn counterexample(&self, mut context: Context) -> Result<Verdict, Unfinished> {
        let mut runs = self.try_context(&context)?;
        'shrinking: loop {
            for simpler in context.simplifications() {
                let tried = self.try_context(&simpler)?;
                if Difference::between(&tried) == Difference::between(&runs) {
                    (context, runs) = (simpler, tried);
                    continue 'shrinking;
                }
            }
            return Ok(Verdict::Counterexample([0, 1].map(|side| Witness {
                program: context.laid_out_around(&self.sides[side].1),
                observation: runs[side].observation.clone(),
            })));
        }
    }
}
