//! The computer, on a thread of its own, so that a slow solve never freezes the keys.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use crate::game::Computer;
use crate::game::computer::Decision;
use crate::game::review::Step;
use crate::solve::exam::Exam;
use crate::solve::survey::Survey;
use crate::solve::{Explanation, SolveError};

/// A job that ends this soon is simply waited for, and no frame shows it at work.
const BLINK: Duration = Duration::from_millis(25);

pub(super) enum Thought {
    Decided(Result<Decision, SolveError>),
    Skipped(Option<Decision>),
    Hint(Option<Box<Explanation>>),
    /// The steps of the game at this place in the match.
    Review(usize, Vec<Step>),
    Exam(Box<(Exam, Result<Survey, SolveError>)>),
}

type Job = Box<dyn FnOnce(&mut Computer) -> Thought + Send>;

pub(super) struct Thinker {
    jobs: Sender<(u64, Job)>,
    thoughts: Receiver<(u64, Thought)>,
    /// The number of the only job whose result is still wanted.
    wanted: Arc<AtomicU64>,
    busy: bool,
    fresh: bool,
}

impl Thinker {
    pub(super) fn new(computer: Computer, wake: impl Fn() + Send + 'static) -> Self {
        let (jobs, queue) = mpsc::channel::<(u64, Job)>();
        let (done, thoughts) = mpsc::channel();
        let (wanted, running) = (Arc::new(AtomicU64::new(0)), Arc::new(AtomicU64::new(0)));
        let numbers = (wanted.clone(), running.clone());
        let mut computer = computer.watched(move |_| {
            numbers.0.load(Ordering::Relaxed) == numbers.1.load(Ordering::Relaxed)
        });
        std::thread::spawn(move || {
            for (number, job) in queue {
                running.store(number, Ordering::Relaxed);
                let _ = done.send((number, job(&mut computer)));
                wake();
            }
        });
        Self { jobs, thoughts, wanted, busy: false, fresh: false }
    }

    /// Starts a job, in place of any that is running.
    pub(super) fn think(&mut self, job: impl FnOnce(&mut Computer) -> Thought + Send + 'static) {
        self.cancel();
        self.busy = self.jobs.send((self.wanted.load(Ordering::Relaxed), Box::new(job))).is_ok();
        self.fresh = true;
    }

    pub(super) fn cancel(&mut self) {
        self.wanted.fetch_add(1, Ordering::Relaxed);
        self.busy = false;
    }

    pub(super) fn is_busy(&self) -> bool {
        self.busy
    }

    /// The result of the running job, if it is ready or is a new job and quick.
    pub(super) fn collect(&mut self) -> Option<Thought> {
        let patience = if std::mem::take(&mut self.fresh) { BLINK } else { Duration::ZERO };
        self.wait(patience)
    }

    pub(super) fn wait(&mut self, patience: Duration) -> Option<Thought> {
        while self.busy {
            let (number, thought) = self.thoughts.recv_timeout(patience).ok()?;
            if number == self.wanted.load(Ordering::Relaxed) {
                self.busy = false;
                return Some(thought);
            }
        }
        None
    }
}
