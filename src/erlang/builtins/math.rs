//! The module `math`. Each function takes numbers and gives a float.

use super::arithmetic::{finite, is_number, to_float};
use super::{Builtin, Computed, Fault};
use crate::erlang::term::Term;

// Where Rust has no function, or a less exact one than C has, the crate `libm` stands in.
pub(super) const TABLE: &[Builtin] = table! {
    /// The square root.
    math:"sqrt"(X) => One(|x| finite(float(x)?.sqrt())),
    /// `X` to the power `Y`.
    math:"pow"(X, Y) => Two(|x, y| finite(float(x)?.powf(float(y)?))),
    /// *e* to the power `X`.
    math:"exp"(X) => One(|x| finite(float(x)?.exp())),
    /// The natural logarithm.
    math:"log"(X) => One(|x| finite(float(x)?.ln())),
    /// The logarithm to base 2.
    math:"log2"(X) => One(|x| finite(float(x)?.log2())),
    /// The logarithm to base 10.
    math:"log10"(X) => One(|x| finite(float(x)?.log10())),
    /// The number rounded down.
    math:"floor"(X) => One(|x| finite(float(x)?.floor())),
    /// The number rounded up.
    math:"ceil"(X) => One(|x| finite(float(x)?.ceil())),
    /// The remainder of `X` divided by `Y`, with the sign of `X`.
    math:"fmod"(X, Y) => Two(|x, y| finite(float(x)? % float(y)?)),
    /// The sine of an angle in radians.
    math:"sin"(X) => One(|x| finite(float(x)?.sin())),
    /// The cosine.
    math:"cos"(X) => One(|x| finite(float(x)?.cos())),
    /// The tangent.
    math:"tan"(X) => One(|x| finite(float(x)?.tan())),
    /// The inverse sine.
    math:"asin"(X) => One(|x| finite(float(x)?.asin())),
    /// The inverse cosine.
    math:"acos"(X) => One(|x| finite(float(x)?.acos())),
    /// The inverse tangent.
    math:"atan"(X) => One(|x| finite(float(x)?.atan())),
    /// The angle of the point (`X`, `Y`), from −π to π.
    math:"atan2"(Y, X) => Two(|y, x| finite(float(y)?.atan2(float(x)?))),
    /// The hyperbolic sine.
    math:"sinh"(X) => One(|x| finite(float(x)?.sinh())),
    /// The hyperbolic cosine.
    math:"cosh"(X) => One(|x| finite(float(x)?.cosh())),
    /// The hyperbolic tangent.
    math:"tanh"(X) => One(|x| finite(float(x)?.tanh())),
    /// The inverse hyperbolic sine.
    math:"asinh"(X) => One(|x| finite(libm::asinh(float(x)?))),
    /// The inverse hyperbolic cosine.
    math:"acosh"(X) => One(|x| finite(acosh(float(x)?))),
    /// The inverse hyperbolic tangent.
    math:"atanh"(X) => One(|x| finite(libm::atanh(float(x)?))),
    /// The error function.
    math:"erf"(X) => One(|x| finite(libm::erf(float(x)?))),
    /// One minus the error function, with no loss of digits for a large `X`.
    math:"erfc"(X) => One(|x| finite(libm::erfc(float(x)?))),
};

/// `libm` gives a number for some arguments below 1, where there is no such thing.
fn acosh(x: f64) -> f64 {
    if x < 1.0 { f64::NAN } else { libm::acosh(x) }
}

fn float(term: &Term) -> Computed<f64> {
    to_float(term).ok_or_else(|| if is_number(term) { Fault::badarith() } else { Fault::badarg() })
}
