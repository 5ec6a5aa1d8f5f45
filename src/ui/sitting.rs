//! A match with a board in front of it, as the full screen and the page both keep it.

use super::marks::Marks;
use crate::game::sequel::{Purpose, Sequel};
use crate::game::{Event, Match, Turn};
use crate::solve::Explanation;
use crate::text::{HINT_STEPS, Text, Tone, say};

pub(crate) struct Sitting {
    pub(crate) contest: Match,
    pub(crate) purpose: Purpose,
    /// What has happened since the user's last answer.
    pub(crate) story: Vec<(Tone, String)>,
    /// A hint or a rejection.
    pub(crate) note: Option<(Tone, String)>,
    pub(crate) marks: Marks,
    /// The last move, which stays marked on the board until the next.
    pub(crate) last: Option<Turn>,
    /// Whether a fast-forward is on offer.
    pub(crate) long: bool,
    /// The hint for this position, and how many of its steps have been shown.
    hint: Option<(Option<Box<Explanation>>, usize)>,
}

impl Sitting {
    pub(crate) fn new(contest: Match, purpose: Purpose, text: &Text) -> Self {
        let last = contest.game().and_then(|game| game.turns().last());
        let mut events: Vec<_> =
            last.into_iter().filter(|turn| !turn.automatic).map(Event::Move).collect();
        events.extend(
            contest.game().and_then(|game| game.winner()).map(|winner| Event::End { winner }),
        );
        let (story, marks) = Default::default();
        let mut sitting = Self {
            contest,
            purpose,
            story,
            note: None,
            marks,
            last: None,
            long: false,
            hint: None,
        };
        sitting.happened(&events, text);
        sitting
    }

    pub(crate) fn sequels(&self) -> Vec<Sequel> {
        self.contest.sequels(self.purpose)
    }

    pub(crate) fn happened(&mut self, events: &[Event], text: &Text) {
        for event in events {
            match event {
                Event::Move(turn) => self.last = Some(turn.clone()),
                Event::Start { .. } | Event::Undo | Event::Slip => {
                    self.last = None;
                    self.story.clear();
                }
                _ => {}
            }
        }
        self.story.extend(text.events(&self.contest, events));
        (self.note, self.hint, self.long) = (None, None, self.contest.skip().is_some());
        self.marks =
            self.contest.game().map(|game| Marks::new(game, self.marks.heap)).unwrap_or_default();
    }

    /// Tells what the user has just done or, if that was nothing, the message `nothing`.
    pub(crate) fn acted(&mut self, events: &[Event], nothing: &str, text: &Text) -> bool {
        if events.is_empty() {
            self.note = Some((Tone::Warning, say!(text, nothing)));
        } else {
            self.story.clear();
            self.happened(events, text);
        }
        !events.is_empty()
    }

    /// Returns whether the answer was accepted.
    pub(crate) fn answer(&mut self, entry: &str, text: &Text) -> bool {
        if entry.is_empty() && self.contest.persons_turn().is_some() {
            return self.acted(&[], "board-nothing-marked", text);
        }
        let answered = self.contest.answer(entry);
        match &answered {
            Ok(events) => {
                self.story.clear();
                self.happened(events, text);
            }
            Err(error) => self.note = Some((Tone::Warning, text.rejection(&self.contest, error))),
        }
        answered.is_ok()
    }

    /// Shows the next step of the hint; the last one marks the move. Returns `false` if the
    /// hint must first be worked out and given to [`Sitting::learn`].
    pub(crate) fn next_hint(&mut self, text: &Text) -> bool {
        let (Some(game), Some((why, step))) = (self.contest.game(), &mut self.hint) else {
            return false;
        };
        *step = HINT_STEPS.min(*step + 1);
        self.note = Some((Tone::Aside, text.hint(why.as_deref(), *step)));
        if let Some(best) = why.as_ref().and_then(|why| why.best()).filter(|_| *step == HINT_STEPS)
        {
            self.marks = Marks::of(game, best);
        }
        true
    }

    pub(crate) fn learn(&mut self, why: Option<Box<Explanation>>, text: &Text) {
        self.hint = Some((why, 0));
        self.next_hint(text);
    }

    /// Marks whatever move the typed text makes, or else the heap that it names.
    pub(crate) fn mark_typed(&mut self, typed: &str) {
        let Some(game) = self.contest.persons_turn() else { return };
        let named =
            typed.split(' ').next().and_then(|heap| heap.parse::<usize>().ok()?.checked_sub(1));
        let near =
            named.filter(|&heap| heap < game.position().heaps().len()).unwrap_or(self.marks.heap);
        let legal = game.rules().parse_move(game.position(), typed);
        self.marks = legal.map_or_else(|_| Marks::new(game, near), |legal| Marks::of(game, &legal));
    }

    /// The story, and under it the note or else the coach's word.
    pub(crate) fn lines(&self, text: &Text) -> Vec<(Tone, String)> {
        let warned = self.story.last().is_some_and(|line| line.0 == Tone::Warning);
        let coach = || {
            text.coach(&self.contest, self.purpose)
                .filter(|_| !warned)
                .map(|line| (Tone::Aside, line))
        };
        let aside = self.note.clone().or_else(coach);
        self.story.iter().cloned().chain(aside).collect()
    }

    /// How many pieces the last move took from a heap, unless it split one.
    pub(crate) fn gone(&self, heap: usize) -> u64 {
        let Some(Turn { before, after, .. }) = &self.last else { return 0 };
        if before.heaps().len() == after.heaps().len() {
            before.heaps()[heap].saturating_sub(after.heaps()[heap])
        } else {
            0
        }
    }

    /// The marked move as a sentence about what it leaves, if it is legal.
    pub(crate) fn preview(&self, text: &Text) -> Option<String> {
        let game = self.contest.persons_turn()?;
        let next = game.rules().play(game.position(), &self.marks.pointed(game)?).ok()?;
        (next.heaps().len() <= 8)
            .then(|| say!(text, "board-leaves", left = crate::text::heaps(next.heaps())))
    }
}
