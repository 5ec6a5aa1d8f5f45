//! How things look, and what the user pressed. Every front end drives the same `Match`.

#[cfg(any(feature = "cli", feature = "page"))]
pub(crate) mod chart;
pub(crate) mod json;
pub(crate) mod line;
pub(crate) mod lines;
pub(crate) mod marks;
#[cfg(feature = "page")]
pub mod page;
#[cfg(feature = "cli")]
pub(crate) mod report;
#[cfg(feature = "cli")]
pub(crate) mod screen;
mod sitting;

use crate::game::Match;
use crate::text::Text;

/// Keeps a match as it changes. Front ends know nothing of files.
pub(crate) trait Keeper {
    /// Returns what the player must be told, if anything.
    fn keep(&mut self, _contest: &Match, _text: &Text) -> Option<String> {
        None
    }

    /// The command with this verb that finds the match again, once it has been kept.
    fn command(&self, _verb: &str) -> Option<String> {
        None
    }
}

/// Keeps nothing.
impl Keeper for () {}
