//! Converting times. Nothing here reads a clock.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::Signed;

use super::argument::{pair, tuple, within};
use super::arithmetic::bounded;
use super::{Builtin, Computed, Fault};
use crate::erlang::term::Term;

pub(super) const TABLE: &[Builtin] = table! {
    /// The time in another unit, rounded down. A unit is `second`, `millisecond`, `microsecond`,
    /// `nanosecond`, `native`, which is a nanosecond, or a number of parts of a second.
    erlang:"convert_time_unit"(Time, From, To) => Any(convert),
    /// `{{Year,Month,Day},{Hour,Minute,Second}}` for a number of seconds since 1970.
    erlang:"posixtime_to_universaltime"(Seconds) => One(from_seconds),
    /// The number of seconds since 1970 for such a date and time, from the year 1600 on.
    erlang:"universaltime_to_posixtime"(DateTime) => One(to_seconds),
};

/// How many of a unit of time make a second.
pub(super) fn parts_per_second(unit: &Term) -> Computed<BigInt> {
    match unit.as_atom().map(|name| name.text()) {
        Some("second" | "seconds") => Ok(1.into()),
        Some("millisecond" | "milli_seconds") => Ok(1_000.into()),
        Some("microsecond" | "micro_seconds") => Ok(1_000_000.into()),
        Some("nanosecond" | "nano_seconds" | "native" | "perf_counter") => Ok(1_000_000_000.into()),
        _ => unit
            .to_bigint()
            .filter(|n| n.is_positive())
            .map(|n| n.into_owned())
            .ok_or_else(Fault::badarg),
    }
}

fn convert(arguments: &mut [Term]) -> Computed {
    let time = arguments[0].to_bigint().ok_or_else(Fault::badarg)?;
    let (from, to) = (parts_per_second(&arguments[1])?, parts_per_second(&arguments[2])?);
    bounded((&*time * to).div_floor(&from)).map_err(|_| Fault::badarg())
}

const SECONDS_IN_DAY: i64 = 24 * 60 * 60;
/// The Gregorian calendar repeats after 400 years.
const DAYS_IN_CYCLE: i64 = 146_097;

/// The days from the start of 1970 to the start of a month, which may be month 13.
fn days_before(year: i64, month: i64) -> i64 {
    // In years that start in March, the leap day comes last.
    let (year, month) = if month <= 2 { (year - 1, month + 9) } else { (year, month - 3) };
    let leap_days = year.div_euclid(4) - year.div_euclid(100) + year.div_euclid(400);
    year * 365 + leap_days + (153 * month + 2) / 5 - 719_468
}

pub(super) fn from_seconds(seconds: &Term) -> Computed {
    let (days, second) = within::<i64>(seconds, ..)?.div_mod_floor(&SECONDS_IN_DAY);
    if days < days_before(1, 1) {
        // Before the year 1, OTP's dates are not those of any calendar.
        return Err(Fault::Unsupported.into());
    }
    let near = 1970 + (days * 400).div_euclid(DAYS_IN_CYCLE);
    let year = (near - 1..=near + 1).rfind(|year| days_before(*year, 1) <= days).unwrap_or(near);
    let month = (1..=12).rfind(|month| days_before(year, *month) <= days).unwrap_or(1);
    let date = [year, month, days - days_before(year, month) + 1];
    let time = [second / 3600, second / 60 % 60, second % 60];
    Ok(Term::tuple([date, time].map(|parts| Term::tuple(parts.map(Term::Int)))))
}

fn to_seconds(date_time: &Term) -> Computed {
    let [date, time] = pair(date_time)?;
    let ([year, month, day], [hour, minute, second]) = (tuple(date)?, tuple(time)?) else {
        return Err(Fault::badarg());
    };
    let (year, month) = (within(year, 1600..i32::MAX.into())?, within(month, 1..=12)?);
    let start = days_before(year, month);
    let days = start + within(day, 1..=days_before(year, month + 1) - start)? - 1;
    let minutes = within::<i64>(hour, 0..24)? * 60 + within::<i64>(minute, 0..60)?;
    Ok(Term::Int(days * SECONDS_IN_DAY + minutes * 60 + within::<i64>(second, 0..60)?))
}
