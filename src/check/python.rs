//! The user's own Python, and the harness that it runs for one file.

use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use serde::Deserialize;
use serde_json::{Value, json};

use super::Checker;
use super::finding::{Mishap, Problem, Report};
use super::process::{Process, START_UP};

/// After this many hangs or deaths the rest of a file is not tried.
const MOST_RESTARTS: usize = 3;

pub(crate) struct Python(PathBuf);

impl Python {
    /// The first that really runs. Asking for its own path skips version managers' slow shims,
    /// and Windows' stub that only opens the Store.
    pub(crate) fn find() -> Option<Self> {
        const PROBE: &str = "import sys; assert sys.version_info >= (3, 8); sys.stdout.buffer.write(sys.executable.encode())";
        [&["python3"][..], &["py", "-3"], &["python"]].into_iter().find_map(|words| {
            let mut probe = Command::new(which::which(words[0]).ok()?);
            let output = probe
                .args(&words[1..])
                .args(["-I", "-S", "-c", PROBE])
                .stdin(Stdio::null())
                .output()
                .ok()?;
            let path = PathBuf::from(String::from_utf8(output.stdout).ok()?);
            (output.status.success() && path.is_file()).then_some(Self(path))
        })
    }
}

#[derive(Debug, Clone, Default, Deserialize)]
pub(super) struct Function {
    pub(super) name: String,
    pub(super) parameters: Vec<String>,
    pub(super) optional: usize,
    pub(super) asks: bool,
}

/// A line from the harness. Each event fills in its own fields.
#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub(super) struct Event {
    pub(super) event: String,
    pub(super) output: String,
    pub(super) take: Option<u64>,
    pub(super) shown: String,
    pub(super) user: bool,
    pub(super) arguments: Vec<Option<u64>>,
    error: String,
    line: Option<u64>,
    early: bool,
    pub(super) functions: Vec<Function>,
    pub(super) missing: Vec<(String, Option<String>)>,
    troubles: Vec<Event>,
}

impl Event {
    /// The event, if it is a call's return.
    pub(super) fn returned(self) -> Result<Self, Mishap> {
        match &*self.event {
            "returned" => Ok(self),
            "raised" => Err(Mishap::Raised { error: self.error, line: self.line }),
            "asked" => Err(Mishap::Asked),
            "flood" => Err(Mishap::Flood),
            _ => Err(Mishap::Died),
        }
    }
}

pub(super) struct Harness<'a> {
    checker: &'a Checker<'a>,
    /// Dropped before the folder that it works in.
    process: Option<Process>,
    scratch: tempfile::TempDir,
    setup: Value,
    restarts: usize,
    /// How long the file takes to load, which each request does afresh.
    loading: Duration,
    failure: Option<io::Error>,
    absent_module: Option<String>,
}

impl<'a> Harness<'a> {
    pub(super) fn new(
        checker: &'a Checker,
        path: &Path,
        source: &[u8],
        wanted: &[&str],
        legacy: &str,
    ) -> io::Result<Self> {
        let scratch = tempfile::Builder::new().prefix("bachet-check").tempdir()?;
        std::fs::write(scratch.path().join("solution.txt"), source)?;
        std::fs::write(scratch.path().join("bachet-harness.py"), include_str!("harness.py"))?;
        let folder =
            std::path::absolute(path)?.parent().map(|folder| folder.to_string_lossy().into_owned());
        let setup = json!({"wanted": wanted, "legacy": legacy, "folder": folder});
        Ok(Self {
            checker,
            process: None,
            scratch,
            setup,
            restarts: 0,
            loading: START_UP,
            failure: None,
            absent_module: None,
        })
    }

    /// Starts Python, and returns its first word.
    fn start(&mut self) -> Result<Event, Mishap> {
        let mut command = Command::new(&self.checker.python.0);
        command.args(["-X", "utf8", "bachet-harness.py"]).current_dir(self.scratch.path());
        match Process::start(command, self.scratch.path(), self.checker.interrupted) {
            Ok(process) => self.process.insert(process).send(&self.setup),
            Err(error) => self.failure = Some(error),
        }
        // None of the student's code has run yet, so this is not their fault.
        self.receive().inspect_err(|mishap| {
            self.failure.get_or_insert(io::Error::other(format!("Python: {mishap:?}")));
        })
    }

    /// Makes a request, starting Python again if the last one ended it. Returns whether it could.
    pub(super) fn request(&mut self, request: &Value) -> bool {
        if self.process.is_none() && self.restarts < MOST_RESTARTS {
            // A failure to start is kept for the report.
            let _ = self.start();
        }
        let Some(process) = &mut self.process else { return false };
        process.allow(self.loading);
        process.send(request);
        true
    }

    /// Answers the student's question, or with `None` ends the call that asked it.
    pub(super) fn answer(&mut self, answer: Option<&str>) {
        self.process.iter().for_each(|process| process.send(json!(answer)));
    }

    pub(super) fn receive(&mut self) -> Result<Event, Mishap> {
        let line = self.process.as_mut().ok_or(Mishap::Died).and_then(Process::receive);
        if line == Err(Mishap::OutOfTime) {
            self.restarts = MOST_RESTARTS;
        }
        line.and_then(|line| serde_json::from_str(&line).map_err(|_| Mishap::Died))
            .inspect_err(|_| self.abandon())
    }

    /// Ends a call that will not end by itself.
    pub(super) fn abandon(&mut self) {
        self.process = None;
        self.restarts += 1;
    }

    /// Loads the file, and reports what is wrong with it as a whole. In a `strict` exercise the
    /// code above the definitions must run.
    pub(super) fn load(&mut self, strict: bool, report: &mut Report) -> Option<Event> {
        let first = self.start().ok()?;
        if first.event == "unreadable" {
            report.add(Problem::Syntax { error: first.error, line: first.line }, None);
            return None;
        }
        let asked = Instant::now();
        self.request(&json!({"do": "survey"}));
        let mut loaded = self.receive().map_err(|mishap| report.mishap(None, mishap, None)).ok()?;
        self.loading = asked.elapsed();
        for trouble in std::mem::take(&mut loaded.troubles) {
            if let Some(module) =
                trouble.error.strip_prefix("ModuleNotFoundError: No module named ")
            {
                self.absent_module.get_or_insert(module.trim_matches('\'').to_owned());
            } else if trouble.early && strict && !report.has("input-before-definitions") {
                match (trouble.line, trouble.returned()) {
                    (line, Err(Mishap::Asked)) => report.add(Problem::EarlyInput { line }, None),
                    (_, Err(mishap)) => report.mishap(None, mishap, None),
                    (_, Ok(_)) => {}
                }
            }
        }
        if !loaded.missing.is_empty() {
            report.add(Problem::Missing(loaded.missing.clone()), None);
        }
        Some(loaded)
    }

    /// Takes back what may be this machine's fault rather than the student's.
    pub(super) fn finish(self, report: &mut Report) -> io::Result<()> {
        if let Some(module) = &self.absent_module {
            let before = report.findings.len();
            report.findings.retain(|finding| match &finding.problem {
                Problem::Mishap { mishap: Mishap::Raised { error, .. }, .. } => {
                    !error.starts_with("NameError")
                }
                problem => !matches!(problem, Problem::Missing(_)),
            });
            if report.findings.len() < before {
                report.skipped = None;
                report.skip("missing-module", &[module]);
            }
        }
        self.failure.map_or(Ok(()), Err)
    }
}
