//! What utilisation to expect of an ideal hash. The book derives these formulas.

use super::{Allocator, Design};

/// The integrals are sums over this many loads.
const LOADS: u32 = 500;

/// The expected fraction of the nodes in use at the first failure.
pub fn utilisation(design: Design) -> f64 {
    survival(design).sum::<f64>() / f64::from(LOADS)
}

/// The probability that some `cons` has failed by the time this fraction of the nodes is in use.
pub fn failure(design: Design, load: f64) -> f64 {
    let steps = (load * f64::from(LOADS)).round() as usize;
    1.0 - survival(design).take(steps).last().unwrap_or(1.0)
}

/// The probability of no failure yet, at each load in turn.
fn survival(design: Design) -> impl Iterator<Item = f64> {
    let per_step = f64::from(design.nodes()) / f64::from(LOADS);
    let loads = (0..LOADS).map(|step| (f64::from(step) + 0.5) / f64::from(LOADS));
    loads.scan(0.0, move |expected_failures: &mut f64, load| {
        // Once a failure is certain, the slow sums for high loads could change nothing.
        if *expected_failures < 40.0 {
            *expected_failures += per_step * full_segment(design, load);
        }
        Some((-*expected_failures).exp())
    })
}

/// q(u): the probability that the next pair hashes to a segment with no free node.
fn full_segment(design: Design, load: f64) -> f64 {
    let b = design.segment().unwrap_or(0);
    match design.allocator() {
        Allocator::Disjoint => ln_poisson(load * f64::from(b), b).exp(),
        Allocator::Overlapping => {
            let borel = |n: u32| ln_poisson(load * f64::from(n), n - 1).exp() / f64::from(n);
            let windows = (b..design.capacity()).map(|run| f64::from(run - b + 1) * borel(run + 1));
            let mut sum = 0.0;
            for term in windows {
                sum += term;
                if term <= sum * 1e-9 {
                    break;
                }
            }
            (1.0 - load) * sum
        }
        Allocator::Whole | Allocator::Chained => 0.0,
    }
}

/// The logarithm of the probability that a Poisson variable with this mean is `k`, for `k` ≥ 1.
fn ln_poisson(mean: f64, k: u32) -> f64 {
    let k = f64::from(k);
    // Stirling's series, which is within 0.3% even at 1.
    let ln_factorial = k * k.ln() - k + (std::f64::consts::TAU * k).ln() / 2.0 + 1.0 / (12.0 * k);
    k * mean.ln() - mean - ln_factorial
}
