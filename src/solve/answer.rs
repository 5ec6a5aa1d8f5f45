//! What the solver says of a position.

use crate::rules::{Move, Position};

/// How a position ends for the player to move, with best play on both sides.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// The player to move can force a win.
    Win,
    /// The other player can.
    Loss,
}

impl Outcome {
    pub(crate) fn win_if(won: bool) -> Self {
        if won { Self::Win } else { Self::Loss }
    }

    pub(crate) fn name(self) -> &'static str {
        if self == Self::Win { "win" } else { "loss" }
    }
}

/// The result of [`Solver::solve`](super::Solver::solve).
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer {
    /// Who wins.
    pub outcome: Outcome,
    /// The winning moves, by heap and then by size: at most 100, or one with over 1,000 heaps.
    pub moves: Vec<Move>,
    /// Whether there are other winning moves.
    pub more: bool,
    /// How many moves remain when the winner hurries and the loser stalls. Always known for one
    /// heap with a limit, for number games, and when the heaps total at most 30.
    pub plies: Option<u64>,
    /// The Grundy value, in normal play of a sum of heaps.
    pub grundy: Option<u64>,
}

impl Answer {
    pub(super) fn new(outcome: Outcome) -> Self {
        Self { outcome, moves: Vec::new(), more: false, plies: None, grundy: None }
    }
}

/// How many winning moves an answer lists.
pub(super) fn most_listed(position: &Position) -> usize {
    if position.heaps().len() > 1000 { 1 } else { 100 }
}
