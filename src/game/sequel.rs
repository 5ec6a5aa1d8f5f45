//! What a player may do once a game is over.

use super::setup::Theme;
use super::{First, Match, Need, Player, lesson};

/// Why a match is being played.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    Play,
    /// A stage of the lesson, from 0.
    Lesson(usize),
    /// Another try from a review.
    Retry,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Sequel {
    NextGame,
    Rematch(First),
    Review,
    Stage(usize),
    BackToReview,
    Menu,
}

impl Match {
    /// The choices after a game, the likeliest first; none while there is something else to do.
    pub(crate) fn sequels(&self, purpose: Purpose) -> Vec<Sequel> {
        let Some(winner) = self.game().and_then(|game| game.winner()) else { return Vec::new() };
        let mut sequels = match (self.need(), purpose) {
            (Need::Starter, _) => vec![Sequel::NextGame, Sequel::Review],
            (Need::Nothing, Purpose::Lesson(stage)) => (stage + 1 < lesson::LENGTH)
                .then_some(Sequel::Stage(stage + 1))
                .into_iter()
                .collect(),
            (Need::Nothing, Purpose::Retry) => vec![Sequel::BackToReview],
            (Need::Nothing, _) if self.setup.theme == Theme::Nim && winner == Player::Two => {
                vec![Sequel::Rematch(First::Me), Sequel::Rematch(First::Opponent), Sequel::Review]
            }
            (Need::Nothing, _) => vec![Sequel::Rematch(self.setup.first), Sequel::Review],
            _ => return Vec::new(),
        };
        sequels.push(Sequel::Menu);
        sequels
    }
}
