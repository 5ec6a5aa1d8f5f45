//! A match on the page: what each button does to it.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Page, board, complaint};
use crate::game::review::{Step, opening_step};
use crate::game::sequel::{Purpose, Sequel};
use crate::game::{Computer, Match, Need, Player, RecordError, lesson};
use crate::rules::number;
use crate::solve::SolveError;
use crate::text::{Text, say};
use crate::ui::chart;
use crate::ui::sitting::Sitting;

const CHART_COLUMNS: usize = 150;

#[derive(Deserialize)]
#[serde(tag = "op", rename_all = "lowercase")]
pub(super) enum Action {
    Look,
    /// Lets the computer do its next thing.
    Advance,
    Answer {
        text: String,
        names: Option<[String; 2]>,
    },
    Type {
        text: String,
    },
    Touch {
        heap: usize,
        index: String,
    },
    Step {
        heap: usize,
        more: bool,
    },
    Hint,
    Undo,
    Redo,
    Skip,
    Sequel {
        index: usize,
    },
    Review {
        game: Option<usize>,
    },
    Inspect {
        step: usize,
    },
    Retry {
        step: usize,
    },
}

/// What the browser keeps: the terminal's own record, and the lesson's stage if it is one.
#[derive(Serialize, Deserialize)]
pub(super) struct Saved {
    record: String,
    stage: Option<usize>,
}

impl Saved {
    pub(super) fn read(self) -> Result<(Match, Purpose), RecordError> {
        let contest = Match::from_record(&self.record)?;
        Ok(match self.stage.filter(|&stage| stage < lesson::LENGTH) {
            Some(stage) => (lesson::resumed(contest, stage), Purpose::Lesson(stage)),
            None => (contest, Purpose::Play),
        })
    }
}

pub(super) struct Play {
    sitting: Sitting,
    /// The real match, while a retry is being played.
    behind: Option<Sitting>,
    /// The game under review, by its place in the match, and its steps.
    review: (usize, Vec<Step>),
}

impl Page {
    pub(super) fn act(&mut self, action: Action) -> Value {
        let Some(play) = &mut self.play else { return complaint(&say!(self.text, "record-none")) };
        let mut view = match play.act(action, &mut self.computer, &self.text) {
            Ok(view) => view,
            Err(error) => return complaint(&self.text.solve_error(&error)),
        };
        let real = play.behind.as_ref().unwrap_or(&play.sitting);
        let stage = if let Purpose::Lesson(stage) = real.purpose { Some(stage) } else { None };
        view["saved"] =
            json!(real.contest.game().map(|_| Saved { record: real.contest.to_record(), stage }));
        view["finished"] = (real.contest.need() == Need::Nothing).into();
        view
    }
}

impl Play {
    pub(super) fn new(contest: Match, purpose: Purpose, text: &Text) -> Self {
        Self {
            sitting: Sitting::new(contest, purpose, text),
            behind: None,
            review: (0, Vec::new()),
        }
    }

    fn advance(&mut self, computer: &mut Computer, text: &Text) -> Result<(), SolveError> {
        let events = computer.act(&mut self.sitting.contest)?;
        if !events.is_empty() {
            self.sitting.happened(&events, text);
        }
        Ok(())
    }

    fn act(
        &mut self,
        action: Action,
        computer: &mut Computer,
        text: &Text,
    ) -> Result<Value, SolveError> {
        // The pause before a bot's move is only for the eye, and must not cost an answer.
        if matches!(action, Action::Answer { .. } | Action::Hint | Action::Skip)
            && self.sitting.contest.need() == Need::Move(Player::Two)
        {
            self.advance(computer, text)?;
        }
        let sitting = &mut self.sitting;
        let asking = !matches!(sitting.contest.need(), Need::Move(_) | Need::Starter);
        match (action, sitting.contest.persons_turn()) {
            (Action::Advance, _) if sitting.contest.need() != Need::Starter => {
                self.advance(computer, text)?
            }
            (Action::Answer { text: typed, names }, _) => {
                names
                    .into_iter()
                    .for_each(|[first, second]| sitting.contest.rename(&first, &second));
                sitting.answer(number::trim(&typed), text);
            }
            (Action::Type { text: typed }, _) => sitting.mark_typed(&typed),
            (Action::Touch { heap, index }, Some(game)) => {
                sitting.marks.toggle(game, heap, index.parse().unwrap_or(0))
            }
            (Action::Step { heap, more }, Some(game)) => {
                sitting.marks.focus(game, heap);
                sitting.marks.step(game, more);
            }
            (Action::Hint, Some(game)) => {
                let (rules, position) = (game.rules().clone(), game.position().clone());
                if !sitting.next_hint(text) {
                    sitting.learn(computer.hint(&rules, &position).map(Box::new), text);
                }
            }
            (Action::Undo, _) => {
                let events = sitting.contest.undo();
                sitting.acted(&events, "rejected-nothing-to-undo", text);
            }
            (Action::Redo, _) => {
                let events = sitting.contest.redo();
                sitting.acted(&events, "rejected-nothing-to-redo", text);
            }
            (Action::Skip, _) => {
                let skip = sitting.contest.skip().and_then(|chore| computer.decide(&chore).ok());
                let events = skip.map(|skip| sitting.contest.apply(skip)).unwrap_or_default();
                sitting.acted(&events, "rejected-nothing-to-skip", text);
            }
            (Action::Sequel { index }, _) => match sitting.sequels().get(index) {
                Some(Sequel::NextGame) => self.advance(computer, text)?,
                Some(&Sequel::Rematch(first)) => {
                    *self = Self::new(sitting.contest.rematch(first), Purpose::Play, text)
                }
                Some(&Sequel::Stage(stage)) => lesson::stage(stage)
                    .into_iter()
                    .for_each(|next| *self = Self::new(next, Purpose::Lesson(stage), text)),
                Some(Sequel::Review) => {
                    return self.act(Action::Review { game: None }, computer, text);
                }
                Some(Sequel::BackToReview) => {
                    return self.act(Action::Review { game: Some(self.review.0) }, computer, text);
                }
                Some(Sequel::Menu) | None => return Ok(json!({"view": "leave"})),
            },
            (Action::Review { game }, _) => {
                self.behind.take().into_iter().for_each(|real| self.sitting = real);
                let games: Vec<_> = self.sitting.contest.games().collect();
                let index = game
                    .filter(|&game| game < games.len())
                    .unwrap_or(games.len().saturating_sub(1));
                self.review = (
                    index,
                    games.get(index).map(|game| computer.review(game.1)).unwrap_or_default(),
                );
                return Ok(self.review_view(opening_step(&self.review.1), text));
            }
            (Action::Inspect { step }, _) => return Ok(self.review_view(step, text)),
            (Action::Retry { step }, _) => {
                if let Some(lesson) = self.review.1.get(step).and_then(|step| step.lesson.as_ref())
                {
                    let retry = Sitting::new(sitting.contest.retry(lesson), Purpose::Retry, text);
                    self.behind.get_or_insert(std::mem::replace(sitting, retry));
                }
            }
            _ => {}
        }
        // A game that has just been set up starts at once; after another game it waits to be asked.
        let contest = &self.sitting.contest;
        if contest.need() == Need::Starter && (asking || contest.game().is_none()) {
            self.advance(computer, text)?;
        }
        Ok(board::view(&self.sitting, text))
    }

    fn review_view(&self, at: usize, text: &Text) -> Value {
        let (contest, (index, steps)) = (&self.sitting.contest, &self.review);
        let Some((_, game)) = contest.games().nth(*index) else {
            return complaint(&say!(text, "review-empty"));
        };
        let column = |column: chart::Column| {
            let step = column
                .steps
                .clone()
                .find(|&step| steps[step].lesson.is_some())
                .unwrap_or(column.steps.start);
            json!({"step": step, "leader": column.leader.map(Player::number), "mistake": column.mistake, "current": column.steps.contains(&at)})
        };
        let mistakes = (0..steps.len()).filter(|&step| steps[step].lesson.is_some());
        json!({
            "view": "review",
            "games": contest.games().filter_map(|(number, _)| text.game_heading(contest, number)).collect::<Vec<_>>(),
            "game": index,
            "names": Player::BOTH.map(|player| text.label(contest, player)),
            "columns": chart::columns(steps, CHART_COLUMNS).into_iter().map(column).collect::<Vec<_>>(),
            "mistakes": mistakes.map(|step| (step, say!(text, "move-number", n = steps[step].turn.number))).collect::<Vec<_>>(),
            "verdict": text.verdict(contest, game, steps),
            "at": at,
            "count": steps.len(),
            "blocks": steps.get(at).map(|step| text.step(contest, step)).unwrap_or_default(),
        })
    }
}
