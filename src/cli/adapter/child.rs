//! A child process that is spoken to in lines, and cannot block us, swamp us or outlive us.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

/// How many of the last bytes of standard error are kept.
const KEPT_ERRORS: usize = 4096;
/// How long a child has to end by itself, and its last words to arrive.
const GRACE: Duration = Duration::from_millis(500);

/// Set when we are told to stop. Children are in groups of their own, so Ctrl-C misses them.
pub static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub struct Child {
    process: Box<dyn ChildWrapper>,
    input: Option<Sender<String>>,
    output: Receiver<Vec<u8>>,
    /// The longest line that is read, in mebibytes.
    longest: u16,
    errors: Arc<Mutex<VecDeque<u8>>>,
    /// Disconnects when standard error ends.
    errors_open: Receiver<()>,
}

impl Child {
    pub fn spawn(mut command: Command, longest: u16) -> io::Result<Self> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut command = CommandWrap::from(command);
        // Killing the group also kills whatever the child has started.
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let mut process = command.spawn()?;
        let pipes = (process.stdin().take(), process.stdout().take(), process.stderr().take());
        let (Some(mut stdin), Some(stdout), Some(stderr)) = pipes else {
            unreachable!("all three are piped")
        };

        let (input, lines) = mpsc::channel::<String>();
        thread::spawn(move || lines.iter().try_for_each(|line| stdin.write_all(line.as_bytes())));
        let (lines, output) = mpsc::sync_channel(0);
        thread::spawn(move || forward_lines(stdout, longest, &lines));
        let errors = Arc::<Mutex<VecDeque<u8>>>::default();
        let (open, errors_open) = mpsc::channel();
        let tail = Arc::clone(&errors);
        thread::spawn(move || (keep_tail(stderr, &tail), drop(open)));
        Ok(Self { process, input: Some(input), output, longest, errors, errors_open })
    }

    /// Sends a line and waits for one, or says what the child did instead.
    pub fn exchange(&mut self, line: &str, timeout: Duration) -> Result<Vec<u8>, String> {
        if let Some(input) = &self.input {
            // If it has stopped reading, that shows in what it does not write.
            let _ = input.send(format!("{line}\n"));
        }
        let start = Instant::now();
        while !INTERRUPTED.load(Ordering::Relaxed) {
            match self.output.recv_timeout(Duration::from_millis(50)) {
                Ok(line) if line.len() as u64 > u64::from(self.longest) << 20 => {
                    return Err(format!(
                        "wrote a line of over {} MiB; see --max-output",
                        self.longest
                    ));
                }
                Ok(line) => return Ok(line),
                Err(RecvTimeoutError::Disconnected) => return Err(self.ending()),
                Err(RecvTimeoutError::Timeout) if start.elapsed() >= timeout => {
                    return Err(format!("gave no answer in {timeout:?}; see --timeout"));
                }
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
        Err("was interrupted".to_owned())
    }

    /// Forgets what the child has written to standard error so far.
    pub fn clear_errors(&self) {
        self.errors.lock().unwrap_or_else(PoisonError::into_inner).clear();
    }

    /// Kills the child, and gives the end of what it wrote to standard error.
    pub fn last_words(mut self) -> String {
        let _ = self.process.start_kill();
        let _ = self.errors_open.recv_timeout(GRACE);
        let mut errors = self.errors.lock().unwrap_or_else(PoisonError::into_inner);
        String::from_utf8_lossy(errors.make_contiguous()).trim().to_owned()
    }

    fn ending(&mut self) -> String {
        let start = Instant::now();
        while start.elapsed() < GRACE {
            if let Ok(Some(status)) = self.process.inner_mut().try_wait() {
                return format!("ended without an answer ({status})");
            }
            thread::sleep(Duration::from_millis(1));
        }
        "closed its standard output".to_owned()
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        self.input = None;
        let _ = self.errors_open.recv_timeout(GRACE);
        let _ = self.process.start_kill();
        let _ = self.process.wait();
    }
}

fn forward_lines(pipe: impl Read, longest: u16, lines: &SyncSender<Vec<u8>>) -> io::Result<()> {
    let mut pipe = BufReader::new(pipe);
    loop {
        let mut line = Vec::new();
        let read = (&mut pipe).take((u64::from(longest) << 20) + 1).read_until(b'\n', &mut line)?;
        if read == 0 || lines.send(line).is_err() {
            return Ok(());
        }
    }
}

fn keep_tail(mut pipe: impl Read, tail: &Mutex<VecDeque<u8>>) {
    let mut buffer = [0; KEPT_ERRORS];
    while let Ok(read @ 1..) = pipe.read(&mut buffer) {
        let mut tail = tail.lock().unwrap_or_else(PoisonError::into_inner);
        tail.extend(&buffer[..read]);
        let excess = tail.len().saturating_sub(KEPT_ERRORS);
        tail.drain(..excess);
    }
}
