//! Take-away games.
pub mod rules;
