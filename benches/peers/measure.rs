//! Running and timing commands, and printing what was found.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};
use std::time::{Duration, Instant};

/// Each time is the best of this many runs.
const RUNS: usize = 3;

/// What one piece of work takes.
pub struct Times {
    pub tenet: Duration,
    /// Each peer's name and time.
    pub peers: Vec<(&'static str, Duration)>,
}

/// The table of results.
pub struct Bench {
    filter: String,
    failed: bool,
}

impl Bench {
    pub fn new(filter: Option<String>) -> Self {
        println!("{:<28} {:>10}  {:<24} {:>10}  Tenet is", "work", "Tenet", "peer", "time");
        Self { filter: filter.unwrap_or_default(), failed: false }
    }

    /// Times and prints a row named `topic/work`.
    pub fn row(
        &mut self,
        name: &str,
        measure: impl FnOnce() -> io::Result<Times>,
    ) -> Option<Times> {
        let times = self.attempt(name, measure)?;
        for &(peer, time) in &times.peers {
            let ratio = ratio(times.tenet.div_duration_f64(time));
            println!("{name:<28} {:>10.1?}  {peer:<24} {time:>10.1?}  {ratio}", times.tenet);
        }
        Some(times)
    }

    /// Takes a measurement, if the filter is a part of its name, or prints why it cannot be taken.
    pub fn attempt<T>(&mut self, name: &str, measure: impl FnOnce() -> io::Result<T>) -> Option<T> {
        if !name.contains(&self.filter) {
            return None;
        }
        match measure() {
            Ok(measured) => return Some(measured),
            Err(error) if error.kind() == ErrorKind::NotFound => {
                println!("{name:<28} skipped: {error}")
            }
            Err(error) => {
                self.failed = true;
                println!("{name:<28} failed: {error}");
            }
        }
        None
    }

    pub fn finish(self) -> ExitCode {
        if self.failed { ExitCode::FAILURE } else { ExitCode::SUCCESS }
    }
}

/// Tenet's time over a peer's, in words.
pub fn ratio(ratio: f64) -> String {
    if ratio < 1.0 {
        format!("{:.1}x faster", ratio.recip())
    } else {
        format!("{ratio:.1}x slower")
    }
}

/// The `tenet` command, as built for this benchmark.
pub fn tenet() -> Command {
    Command::new(env!("CARGO_BIN_EXE_tenet"))
}

/// A file that lies beside the benchmark's source.
pub fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/peers").join(name)
}

/// Runs a command that must succeed, and gives its standard output.
pub fn output(command: &mut Command) -> io::Result<String> {
    let program = command.get_program().display().to_string();
    let output = command.stdin(Stdio::null()).output();
    let output =
        output.map_err(|error| io::Error::new(error.kind(), format!("{program}: {error}")))?;
    let [stdout, stderr] =
        [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    if !output.status.success() {
        return Err(io::Error::other(format!("{program}: {}\n{stdout}{stderr}", output.status)));
    }
    Ok(stdout.into_owned())
}

/// The shortest of several measurements.
pub fn best(mut measure: impl FnMut() -> io::Result<Duration>) -> io::Result<Duration> {
    (0..RUNS).try_fold(Duration::MAX, |best, _| Ok(best.min(measure()?)))
}

/// The time from a command's start to its end.
pub fn wall_time(command: &mut Command) -> io::Result<Duration> {
    best(|| {
        let start = Instant::now();
        output(command).map(|_| start.elapsed())
    })
}

/// The time of a command that times its own work, and prints microseconds as its last line.
/// This leaves a peer's start-up out.
pub fn reported_time(command: &mut Command) -> io::Result<Duration> {
    best(|| {
        let last = output(command)?.lines().last().unwrap_or_default().trim().parse();
        last.map(Duration::from_micros).map_err(io::Error::other)
    })
}
