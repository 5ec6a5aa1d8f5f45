//! A checked program, talked to by lines and never waited on for long.

use std::io::{self, BufReader, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use super::finding::Mishap;
use super::{Interrupted, guard};

/// For one answer.
const PATIENCE: Duration = Duration::from_millis(1500);
/// For starting up, and for loading a file, beside that.
pub(super) const START_UP: Duration = Duration::from_millis(3500);
/// For all of one program's answers together.
const LIFETIME: Duration = Duration::from_secs(20);
const LONGEST_LINE: u64 = 2 << 20;

pub(super) struct Process {
    child: Child,
    input: Sender<String>,
    /// `None` is a line past the limit.
    output: Receiver<Option<String>>,
    patience: Duration,
    started: Instant,
    interrupted: Interrupted,
}

impl Process {
    pub(super) fn start(
        mut command: Command,
        scratch: &Path,
        interrupted: Interrupted,
    ) -> io::Result<Self> {
        let kept = ["PATH", "SYSTEMROOT"]
            .into_iter()
            .filter_map(|name| Some((name, std::env::var_os(name)?)));
        let chosen: Vec<_> = command
            .get_envs()
            .filter_map(|(name, value)| Some((name.to_owned(), value?.to_owned())))
            .collect();
        command
            .env_clear()
            .envs(kept)
            .envs(["HOME", "TMPDIR", "TEMP", "TMP"].map(|name| (name, scratch)));
        command.envs([
            ("LANG", "C.UTF-8"),
            ("PYTHONUTF8", "1"),
            ("PYTHONUNBUFFERED", "1"),
            ("PYTHONDONTWRITEBYTECODE", "1"),
        ]);
        guard::confine(command.envs(chosen), scratch);
        let mut child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
        let (mut stdin, stdout) =
            child.stdin.take().zip(child.stdout.take()).ok_or(io::ErrorKind::BrokenPipe)?;
        // A thread for each pipe, as the program may neither read nor write.
        let (input, lines) = mpsc::channel::<String>();
        std::thread::spawn(move || {
            lines.iter().try_for_each(|line| stdin.write_all(line.as_bytes()))
        });
        let (sender, output) = mpsc::sync_channel(16);
        std::thread::spawn(move || {
            use io::{BufRead, Read};
            let (mut stdout, mut line) = (BufReader::new(stdout), Vec::new());
            while let Ok(length @ 1..) =
                (&mut stdout).take(LONGEST_LINE).read_until(b'\n', &mut line)
            {
                let whole = (length < LONGEST_LINE as usize)
                    .then(|| String::from_utf8_lossy(&line).into_owned());
                if sender.send(whole).is_err() {
                    break;
                }
                line.clear();
            }
        });
        Ok(Self {
            child,
            input,
            output,
            patience: PATIENCE + START_UP,
            started: Instant::now(),
            interrupted,
        })
    }

    pub(super) fn send(&self, line: impl std::fmt::Display) {
        // If the program has gone, the next `receive` says so.
        let _ = self.input.send(format!("{line}\n"));
    }

    /// The next line that is not blank.
    pub(super) fn receive(&mut self) -> Result<String, Mishap> {
        let deadline = Instant::now() + std::mem::replace(&mut self.patience, PATIENCE);
        if self.started.elapsed() > LIFETIME {
            return Err(Mishap::OutOfTime);
        }
        while Instant::now() < deadline && !(self.interrupted)() {
            match self.output.recv_timeout(Duration::from_millis(50)) {
                Ok(Some(line)) if !line.trim().is_empty() => return Ok(line),
                Ok(None) => return Err(Mishap::Flood),
                Err(RecvTimeoutError::Disconnected) => return Err(Mishap::Died),
                Ok(Some(_)) | Err(RecvTimeoutError::Timeout) => {}
            }
        }
        Err(Mishap::Slow)
    }

    /// Allows the next answer this much longer.
    pub(super) fn allow(&mut self, extra: Duration) {
        self.patience += extra;
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        guard::end(&mut self.child);
    }
}
