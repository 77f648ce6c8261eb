//! `tenet heap`: the experiments on the heap.

use std::io::{self, Write};
use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use indicatif::{ProgressBar, ProgressStyle};
use itertools::{Itertools, iproduct};
use rayon::prelude::*;
use strum::{ParseError, VariantNames};

use super::{Failure, Status};
use crate::heap::utilisation::{Keys, Measurement, fill};
use crate::heap::{self, Allocator, Design, Hash};

/// How many bytes of heaps are filled at one time, where there are cores for more.
const AT_ONCE: u64 = 2 << 30;

#[derive(clap::Subcommand)]
pub enum Heap {
    Measure(Measure),
}

impl Heap {
    pub fn run(self) -> Result<Status, Failure> {
        let Self::Measure(measure) = self;
        measure.run()
    }
}

/// Fill a heap until `cons` first fails, and report how full it got and what that cost
///
/// Give several allocators or sizes, with commas between them, to measure every combination.
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  tenet heap measure --allocator overlapping,disjoint --nodes 2^14 --segment 8,32"
)]
pub struct Measure {
    /// How `cons` looks for a node
    #[arg(long, required = true, value_delimiter = ',', value_parser = named::<Allocator>())]
    allocator: Vec<Allocator>,
    /// The size of the heap: a power of two, such as 1024 or 2^10
    #[arg(long, required = true, value_name = "N", value_delimiter = ',', value_parser = size)]
    nodes: Vec<u64>,
    /// The size of a segment, where the allocator has them: a power of two
    #[arg(long, value_name = "B", default_value = "8", value_delimiter = ',', value_parser = size)]
    segment: Vec<u64>,
    /// How many heaps to fill [default: 100, or down to 4 as the heap grows]
    #[arg(long, value_name = "T", value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    trials: Option<u32>,
    /// The function that picks a segment or a chain
    #[arg(long, default_value_t = Hash::Jenkins, value_parser = named::<Hash>())]
    hash: Hash,
    /// The pairs to allocate
    #[arg(long, default_value_t = Keys::Random, value_parser = named::<Keys>())]
    keys: Keys,
    /// The seed of the first trial. Each later one takes the next number
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Print one JSON object a line, and not a table
    #[arg(long)]
    json: bool,
}

impl Measure {
    fn run(self) -> Result<Status, Failure> {
        let designs = iproduct!(&self.allocator, &self.segment, &self.nodes).map(
            |(&allocator, &segment, &nodes)| Design::new(allocator, self.hash, nodes, segment),
        );
        let designs = designs.collect::<Result<Vec<_>, _>>().map_err(Failure::bad_input)?;
        let mut out = io::stdout();
        if !self.json {
            writeln!(out, "{:71}instructions per cons", "")?;
            writeln!(
                out,
                "allocator        nodes segment trials    utilisation estimate bytes/node   best    mean  worst"
            )?;
        }
        for design in designs.into_iter().unique() {
            let measurement = self.measure(design)?;
            match self.json {
                true => writeln!(
                    out,
                    "{}",
                    serde_json::to_string(&measurement).map_err(io::Error::from)?
                )?,
                false => writeln!(out, "{}", row(&measurement))?,
            }
        }
        Ok(Status::Success)
    }

    fn measure(&self, design: Design) -> Result<Measurement, Failure> {
        let trials = self.trials.unwrap_or(((1 << 21) / design.nodes()).clamp(4, 100));
        let style = ProgressStyle::with_template("{msg}: trial {pos}/{len} {wide_bar} {elapsed}");
        let bar = ProgressBar::new(trials.into())
            .with_style(style.expect("the template is well-formed"))
            .with_message(format!("{}, {} nodes", design.allocator(), design.nodes()));
        bar.enable_steady_tick(std::time::Duration::from_millis(250));
        let threads = rayon::current_num_threads().min((AT_ONCE / design.bytes()).max(1) as usize);
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
        let pool = pool.map_err(|error| Failure::Message(Status::NoVerdict, error.to_string()))?;
        let empty = heap::Heap::new(design);
        let trial =
            |number: u32| fill(empty.clone(), self.keys, self.seed.wrapping_add(number.into()));
        let trials: Vec<_> = pool
            .install(|| (0..trials).into_par_iter().map(trial).inspect(|_| bar.inc(1)).collect());
        bar.finish_and_clear();
        Ok(Measurement::of(design, self.keys, self.seed, &trials))
    }
}

fn row(it: &Measurement) -> String {
    format!(
        "{:<12}{:>10}{:>8}{:>7}{:>8.1}% ± {:<4.1}{:>7.1}%{:>11.1}{:>7}{:>8.1}{:>7}",
        it.allocator,
        it.nodes,
        it.segment.map_or("-".to_owned(), |segment| segment.to_string()),
        it.trials,
        it.mean * 100.0,
        it.deviation * 100.0,
        it.estimate * 100.0,
        it.bytes_per_node,
        it.instructions.best,
        it.instructions.mean,
        it.instructions.worst,
    )
}

/// Reads `1024` or `2^10`.
pub fn size(text: &str) -> Result<u64, String> {
    let size = match text.strip_prefix("2^") {
        Some(exponent) => exponent.parse().ok().and_then(|exponent| 1_u64.checked_shl(exponent)),
        None => text.replace('_', "").parse().ok(),
    };
    size.ok_or_else(|| "write a power of two, such as 1024 or 2^10".to_owned())
}

/// Reads a variant of an enum by its name, and lists the names in the help.
pub fn named<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantNames + FromStr<Err = ParseError> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(T::VARIANTS).try_map(|name| name.parse::<T>())
}
