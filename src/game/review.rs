//! Looking back at a game: who was winning at each move, and which moves gave a win away.

use super::{Computer, First, Game, Match, Player, Setup, Turn};
use crate::solve::{Answer, Explanation, Outcome};

#[derive(Debug, Clone)]
pub(crate) struct Step {
    pub(crate) turn: Turn,
    /// For the player who moved; `None` past the limits.
    pub(crate) before: Option<Answer>,
    /// Who was winning once the move was made.
    pub(crate) leader: Option<Player>,
    /// For a mistake, how the win could have been kept.
    pub(crate) lesson: Option<Explanation>,
}

impl Step {
    /// Whether a win was given away, if that is known.
    pub(crate) fn is_mistake(&self) -> Option<bool> {
        Some(self.before.as_ref()?.outcome == Outcome::Win && self.leader? != self.turn.player)
    }
}

impl Computer {
    pub(crate) fn review(&mut self, game: &Game) -> Vec<Step> {
        let solver = self.solver(game.rules());
        let leader =
            |outcome, mover: Player| if outcome == Outcome::Win { mover } else { mover.other() };
        let mut ahead = solver.outcome(game.position()).ok().map(|now| leader(now, game.to_move()));
        let blank = |turn| Step { turn, before: None, leader: None, lesson: None };
        let mut steps: Vec<Step> = game.turns().map(blank).collect();
        // From the end, since whatever comes before a position past the limits is past them too.
        for step in steps.iter_mut().rev() {
            step.leader = ahead;
            step.before = ahead.and_then(|_| solver.winning_moves(&step.turn.before).ok());
            ahead = step.before.as_ref().map(|before| leader(before.outcome, step.turn.player));
            if step.is_mistake() == Some(true) {
                step.lesson = solver.explain(&step.turn.before).ok();
            }
        }
        steps
    }
}

impl Match {
    /// Practice from the position before a mistake, in which any winning move counts.
    pub(crate) fn retry(&self, lesson: &Explanation) -> Self {
        let setup = Setup::on(self.setup.theme, lesson.rules.clone(), lesson.position.clone());
        let opponent = if self.setup.theme == super::setup::Theme::Nim {
            Setup::nim().opponent
        } else {
            setup.opponent
        };
        Self::new(Setup { coached: true, opponent, ..setup.with_first(First::Me) })
    }
}

/// Where a review opens: at the user's first mistake, or else at anyone's.
pub(crate) fn opening_step(steps: &[Step]) -> usize {
    let mistakes = || (0..steps.len()).filter(|&index| steps[index].is_mistake() == Some(true));
    mistakes()
        .find(|&index| steps[index].turn.player == Player::One)
        .or(mistakes().next())
        .unwrap_or(0)
}
