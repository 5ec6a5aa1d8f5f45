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
