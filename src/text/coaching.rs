//! Hints and reviews in words.

use super::{Block, Text, heaps, say};
use crate::game::review::Step;
use crate::game::sequel::{Purpose, Sequel};
use crate::game::setup::Theme;
use crate::game::{First, Game, Match, Player, lesson};
use crate::rules::notation::name_of;
use crate::solve::Explanation;

/// Whether you are winning, then the idea, then the move.
pub(crate) const HINT_STEPS: usize = 3;

impl Text {
    /// One step of a hint, from 1. Each spoils no more than it must.
    pub(crate) fn hint(&self, why: Option<&Explanation>, step: usize) -> String {
        let Some(why) = why else { return say!(self, "hint-unknown") };
        match (step, why.best()) {
            (1, best) => say!(self, "hint-outcome", won = best.is_some()),
            (2, _) => self.idea(why),
            (_, Some(best)) => {
                let typed = best.write_short(&why.position);
                say!(
                    self,
                    "hint-move",
                    action = self.move_phrase(&why.position, best),
                    typed = typed
                )
            }
            (_, None) => say!(self, "hint-no-move"),
        }
    }

    /// How to win the game that the computer has just won by choosing who starts.
    pub(crate) fn trick(&self, game: &Game) -> String {
        let other = if game.first() == Player::One { First::Opponent } else { First::Me };
        let round = game.rules().limit().map_or(0, u128::from) + 1;
        say!(self, "trick", first = name_of(&First::NAMES, &other), round = round)
    }

    /// The review in one sentence.
    pub(crate) fn verdict(&self, contest: &Match, game: &Game, steps: &[Step]) -> String {
        let mistakes = |player| {
            steps.iter().filter(|s| s.turn.player == player && s.is_mistake() == Some(true)).count()
        };
        let [a, b] = Player::BOTH.map(mistakes);
        let [one, two] = Player::BOTH.map(|player| self.label(contest, player));
        match steps.last().and_then(|step| step.leader) {
            _ if steps.is_empty() => say!(self, "review-empty"),
            _ if a + b > 0 => say!(self, "review-mistakes", one = one, two = two, a = a, b = b),
            _ if steps.iter().any(|step| step.is_mistake().is_none()) => {
                say!(self, "review-unknown")
            }
            _ if contest.won_by_trick() && game.winner() == Some(Player::Two) => {
                say!(self, "review-trick")
            }
            leader => say!(
                self,
                "review-clean",
                name = self.label(contest, leader.unwrap_or(Player::One))
            ),
        }
    }

    /// A move that gave a win away: what would have kept it, and why.
    pub(crate) fn mistake(&self, contest: &Match, step: &Step) -> Vec<Block> {
        let turn = &step.turn;
        let mut blocks = vec![Block::Lead(say!(
            self,
            "review-mistake",
            n = turn.number,
            name = self.label(contest, turn.player),
            start = heaps(turn.before.heaps()),
            action = self.move_phrase(&turn.before, &turn.played),
        ))];
        if let Some(why) = &step.lesson {
            blocks.push(Block::Paragraph(say!(
                self,
                "review-instead",
                moves = self.winning_moves(why)
            )));
            blocks.push(Block::Paragraph(self.idea(why)));
            blocks.extend(self.working(why, why.best()));
        }
        blocks
    }

    /// One step of a review: the mistake, or else what was played and who was then winning.
    pub(crate) fn step(&self, contest: &Match, step: &Step) -> Vec<Block> {
        if step.is_mistake() == Some(true) {
            return self.mistake(contest, step);
        }
        let automatic = if step.turn.automatic {
            format!(" ({})", say!(self, "automatic"))
        } else {
            String::new()
        };
        let number = say!(self, "move-number", n = step.turn.number);
        let leader = step
            .leader
            .map(|leader| say!(self, "review-leader", name = self.label(contest, leader)));
        vec![
            Block::Paragraph(format!("{number} {}{automatic}", self.turn(contest, &step.turn))),
            Block::Paragraph(leader.unwrap_or_else(|| say!(self, "hint-unknown"))),
        ]
    }

    pub(crate) fn sequel(&self, contest: &Match, sequel: Sequel) -> String {
        let chosen = contest.setup().theme == Theme::Nim;
        say!(
            self,
            match sequel {
                Sequel::NextGame => "next-game",
                Sequel::Rematch(First::Me) if chosen => "next-me-first",
                Sequel::Rematch(First::Opponent) if chosen => "next-computer-first",
                Sequel::Rematch(_) => "next-rematch",
                Sequel::Review => "next-review",
                Sequel::Stage(_) => "next-step",
                Sequel::BackToReview => "next-back",
                Sequel::Menu => "next-menu",
            }
        )
    }

    pub(crate) fn heading(&self, contest: &Match, purpose: Purpose) -> String {
        match purpose {
            Purpose::Play => self.title(contest),
            Purpose::Lesson(stage) => {
                say!(self, "lesson-step", n = stage + 1, steps = lesson::LENGTH)
            }
            Purpose::Retry => say!(self, "retry-title"),
        }
    }

    /// What the coach adds to a board: the task while it is open, and the moral once it is over.
    pub(crate) fn coach(&self, contest: &Match, purpose: Purpose) -> Option<String> {
        let (game, over) = (contest.game()?, contest.need() == crate::game::Need::Nothing);
        match purpose {
            Purpose::Lesson(stage) if over || game.plies().is_empty() => {
                Some(self.lesson(stage, over))
            }
            Purpose::Retry if game.plies().is_empty() => Some(say!(self, "retry-intro")),
            Purpose::Play if over && contest.won_by_trick() => Some(say!(self, "trick-explained")),
            _ => None,
        }
    }

    /// What a stage of the lesson, from 0, says before its game and after it.
    pub(crate) fn lesson(&self, stage: usize, done: bool) -> String {
        say!(self, &format!("lesson-{}-{}", stage + 1, if done { "after" } else { "before" }))
    }
}
