//! The lesson: short games that lead from a heap of 4 to the whole candy game.

use super::{Bot, First, Match, Opponent, Setup};

/// The candies and the limit of each stage. The first is lost on purpose, to show the trap.
const STAGES: [(u64, u64); 6] = [(4, 3), (6, 3), (15, 3), (26, 5), (100, 28), (2021, 28)];

pub(crate) const LENGTH: usize = STAGES.len();

/// A stage that was loaded from a record, which does not keep the coach.
pub(crate) fn resumed(mut contest: Match, index: usize) -> Match {
    contest.setup.coached = stage(index).is_some_and(|fresh| fresh.setup.coached);
    contest
}

pub(crate) fn stage(index: usize) -> Option<Match> {
    let (pieces, max) = *STAGES.get(index)?;
    let setup = Setup::candy().with_first(First::Me).with_opponent(Opponent::Bot(Bot::Smart));
    Some(Match::new(Setup { pieces: Some(pieces), max: Some(max), coached: index > 0, ..setup }))
}
