//! What a search finds, and how sure that is.

use std::fmt;

use super::{Bounds, Observation};

/// What a search finds.
pub enum Verdict {
    /// The two sides are not equivalent. This is certain.
    Counterexample([Witness; 2]),
    /// They are equivalent, as they are closed and give the same result, with no fun in it.
    Exhaustive(Observation),
    /// No context that was tried tells them apart. Another might.
    NothingFound(Tally),
}

/// One side in the context that tells it from the other.
pub struct Witness {
    /// A closed expression.
    pub program: String,
    /// What comes of it.
    pub observation: Observation,
}

/// What came of the contexts that showed no difference.
#[derive(Clone, Copy, Debug)]
pub struct Tally {
    /// In so many, the two sides did the same.
    pub agreed: usize,
    /// In so many, a side ran out of steps, and was not seen to loop.
    pub out_of_steps: usize,
    /// In so many, a side was [unobservable](Observation::Unobservable).
    pub unobservable: usize,
    /// How far the search was to go.
    pub bounds: Bounds,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Counterexample(witnesses) => {
                f.write_str("not equivalent: this counterexample is certain\n")?;
                for (side, Witness { program, observation }) in
                    ["left", "right"].iter().zip(witnesses)
                {
                    write!(f, "\n% {side}: {observation}\n{program}\n")?;
                }
                Ok(())
            }
            Self::Exhaustive(observation) => writeln!(
                f,
                "equivalent: an exhaustive check, as both sides are closed and neither gives a fun\n\
                 both: {observation}"
            ),
            Self::NothingFound(Tally { agreed, out_of_steps, unobservable, bounds }) => {
                let Bounds { steps, applications, seed, .. } = bounds;
                writeln!(
                    f,
                    "no difference found: a bounded search, which does not show equivalence"
                )?;
                writeln!(
                    f,
                    "{agreed} contexts agreed (seed {seed}, at most {steps} steps a run and {applications} applications of a result)"
                )?;
                if *out_of_steps > 0 {
                    writeln!(f, "{out_of_steps} more ran out of steps, and were not seen to loop")?;
                }
                if *unobservable > 0 {
                    writeln!(
                        f,
                        "{unobservable} more used processes or something unsupported, or gave a huge result"
                    )?;
                }
                Ok(())
            }
        }
    }
}
