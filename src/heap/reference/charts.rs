//! The plot and the tables of the experiments.

use itertools::{Itertools, iproduct};

use super::svg::{Anchor, BLUE, FAINT, GREEN, INK, MUTED, ORANGE, Svg};
use crate::heap::utilisation::{Keys, Measurement, measure};
use crate::heap::{Allocator, Design, Hash, estimate};

const ALLOCATORS: [Allocator; 3] =
    [Allocator::Overlapping, Allocator::Disjoint, Allocator::Chained];
const SEGMENTS: [(u32, &str); 3] = [(8, ORANGE), (16, GREEN), (32, BLUE)];

fn design(allocator: Allocator, hash: Hash, exponent: u32, segment: u32) -> Design {
    Design::new(allocator, hash, 1 << exponent, segment.into()).expect("these sizes are sound")
}

/// Each allocator with each segment size that makes a difference to it.
fn designs(hash: Hash, exponent: u32) -> impl Iterator<Item = Design> {
    iproduct!(ALLOCATORS, SEGMENTS).map(move |(it, (b, _))| design(it, hash, exponent, b)).unique()
}

/// Estimate against measurement. Small heaps are measured now, and `large` has the rest.
pub fn plot(large: Vec<Measurement>) -> String {
    const PANEL: f64 = 196.0;
    let small = [(10, 40), (12, 20), (14, 10)].into_iter().flat_map(|(exponent, trials)| {
        designs(Hash::Jenkins, exponent).map(move |design| measure(design, Keys::Random, 0, trials))
    });
    let measurements = small.chain(large).collect_vec();
    let y = |fraction: f64| 280.0 - 240.0 * fraction;
    let mut svg = Svg::default();
    for (allocator, left) in ALLOCATORS.into_iter().zip([48.0, 276.0, 504.0]) {
        let x = |exponent: u32| left + 8.0 + (PANEL - 16.0) * f64::from(exponent - 10) / 14.0;
        svg.text((left + PANEL / 2.0, 14.0), Anchor::Middle, INK, allocator);
        for percent in (0..=100).step_by(20) {
            let level = y(f64::from(percent) / 100.0);
            svg.line([(left, level), (left + PANEL, level)], FAINT);
            if allocator == ALLOCATORS[0] {
                svg.text((left - 6.0, level), Anchor::End, MUTED, format!("{percent}%"));
            }
        }
        for (exponent, label) in [(10, "2¹⁰"), (14, "2¹⁴"), (18, "2¹⁸"), (22, "2²²")] {
            svg.text((x(exponent), 295.0), Anchor::Middle, MUTED, label);
        }
        let series = if allocator.is_segmented() { &SEGMENTS[..] } else { &[(1, INK)] };
        for &(b, colour) in series {
            let sized = |exponent| design(allocator, Hash::Jenkins, exponent, b);
            let expected = |exponent| y(estimate::utilisation(sized(exponent)));
            svg.line((10..=24).map(|exponent| (x(exponent), expected(exponent))), colour);
            let segment = sized(10).segment();
            for it in
                measurements.iter().filter(|it| (it.allocator, it.segment) == (allocator, segment))
            {
                let at = x(it.nodes.ilog2().max(10));
                svg.line(
                    [(at, y(it.mean - it.deviation)), (at, y(it.mean + it.deviation))],
                    colour,
                );
                svg.dot((at, y(it.mean)), colour);
            }
            if let Some(b) = segment {
                svg.text((x(23), expected(23) - 17.0), Anchor::Middle, colour, format!("b = {b}"));
            }
        }
    }
    svg.text((374.0, 318.0), Anchor::Middle, MUTED, "nodes in the heap");
    let svg = svg
        .finish((712.0, 330.0), "Utilisation at the first failure, against the size of the heap");
    format!("<figure>{svg}</figure>\n")
}

/// What each design achieves and costs, measured now on 2^12 nodes.
pub fn costs() -> String {
    let rows = designs(Hash::Jenkins, 12).zip(designs(Hash::Short, 12)).map(|(jenkins, short)| {
        let [long, short] = [jenkins, short].map(|design| measure(design, Keys::Random, 0, 20));
        let cost = |it: Measurement| {
            format!(
                "{} / {:.0} / {}",
                it.instructions.best, it.instructions.mean, it.instructions.worst
            )
        };
        format!(
            "| {} | {} | {:.0}% | {:.0}% | {:.1} | {} | {} |\n",
            long.allocator,
            long.segment.map_or(String::new(), |b| b.to_string()),
            long.mean * 100.0,
            short.mean * 100.0,
            long.bytes_per_node,
            cost(long),
            cost(short),
        )
    });
    "| Allocator | b | Used, Jenkins | Used, short | Bytes a node | Cost, Jenkins | Cost, short |\n\
     |---|--:|--:|--:|--:|--:|--:|\n"
        .to_owned()
        + &rows.collect::<String>()
}

/// The smallest segment that keeps the estimated probability of a failure under a bound.
pub fn segment_sizes() -> String {
    let rows = iproduct!([16, 24], [0.25, 0.5, 0.75]).map(|(exponent, load)| {
        let mut cells = iproduct!([1e-2, 1e-6], &ALLOCATORS[..2]).map(|(bound, &allocator)| {
            let safe = |&b: &u32| {
                estimate::failure(design(allocator, Hash::Jenkins, exponent, b), load) <= bound
            };
            (0..exponent).map(|power| 1 << power).find(safe).unwrap_or(1 << exponent)
        });
        format!("| 2<sup>{exponent}</sup> | {:.0}% | {} |\n", load * 100.0, cells.join(" | "))
    });
    "| N | u | 1%, overlapping | 1%, disjoint | 10⁻⁶, overlapping | 10⁻⁶, disjoint |\n\
     |---|--:|--:|--:|--:|--:|\n"
        .to_owned()
        + &rows.collect::<String>()
}
