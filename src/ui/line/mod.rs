//! Line mode, and its JSON twin: questions and answers over any reader and writer.

mod console;
#[cfg(feature = "cli")]
pub(crate) mod guides;
mod picture;
mod play;

pub(crate) use console::{Console, Look};
pub(crate) use play::Dialogue;

use crate::solve::SolveError;

/// Why a dialogue ended early.
#[derive(Debug)]
pub(crate) enum Stop {
    /// The user quit, or the input ended.
    Quit,
    Io(std::io::Error),
    Solve(SolveError),
}

impl From<std::io::Error> for Stop {
    fn from(error: std::io::Error) -> Self {
        Self::Io(error)
    }
}

impl From<SolveError> for Stop {
    fn from(error: SolveError) -> Self {
        Self::Solve(error)
    }
}
