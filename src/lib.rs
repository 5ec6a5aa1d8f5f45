//! Take-away games.
pub mod rules;
pub mod solve;
