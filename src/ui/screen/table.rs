//! A match on the full screen: what the keys do to it.

use std::collections::VecDeque;

use super::Opening;
use super::app::{Request, Shared};
use super::canvas::{Hit, Pointer};
use super::input::Input;
use super::thinker::Thought;
use crate::game::sequel::{Purpose, Sequel};
use crate::game::{Event, Game, Match, Need, Turn};
use crate::rules::Shape;
use crate::solve::Explanation;
use crate::store::Saver;
use crate::text::{HINT_STEPS, Tone, say};
use crate::ui::Keeper;
use crate::ui::marks::{self, Marks};

const LONGEST_TYPED: usize = 4096;

pub(super) struct Table {
    pub(super) contest: Match,
    pub(super) purpose: Purpose,
    saver: Saver,
    /// What has happened since the user's last answer.
    pub(super) story: Vec<(Tone, String)>,
    /// A hint or a rejection.
    pub(super) note: Option<(Tone, String)>,
    pub(super) typed: String,
    pub(super) marks: Marks,
    /// The last move, which stays marked on the board until the next.
    pub(super) last: Option<Turn>,
    pub(super) pointer: Pointer,
    pub(super) long: bool,
    hint: Option<(Option<Box<Explanation>>, usize)>,
    /// Keys that came while the computer was working out its own move, each with what was typed.
    waiting: VecDeque<(Input, String)>,
}

impl Table {
    pub(super) fn new(contest: Match, saver: Saver, purpose: Purpose, shared: &mut Shared) -> Self {
        let last = contest.game().and_then(|game| game.turns().last());
        let story =
            last.iter().map(|turn| (Tone::Plain, shared.text.turn(&contest, turn))).collect();
        let (typed, marks, pointer, waiting) = Default::default();
        let mut table = Self {
            contest,
            purpose,
            saver,
            story,
            note: None,
            typed,
            marks,
            last,
            pointer,
            long: false,
            hint: None,
            waiting,
        };
        table.refresh(shared, true);
        table
    }

    /// The command that takes this match up again, if it is unfinished and saved.
    pub(super) fn resume(&self) -> Option<String> {
        self.saver.command("resume").filter(|_| self.contest.need() != Need::Nothing)
    }

    pub(super) fn sequels(&self) -> Vec<Sequel> {
        self.contest.sequels(self.purpose)
    }

    /// Starts afresh on the position, and sets the computer to work. It starts another game
    /// only if told to, so that the end of the last one can be seen.
    fn refresh(&mut self, shared: &mut Shared, may_start: bool) {
        shared.thinker.cancel();
        (self.hint, self.pointer) = (None, Pointer::default());
        self.marks =
            self.contest.game().map(|game| Marks::new(game, self.marks.heap)).unwrap_or_default();
        self.long = self.contest.skip().is_some();
        if let Some(chore) =
            self.contest.chore().filter(|_| may_start || self.contest.need() != Need::Starter)
        {
            shared.thinker.think(move |computer| Thought::Decided(computer.decide(&chore)));
        }
    }

    fn happened(&mut self, events: &[Event], shared: &mut Shared) {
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
        self.story.extend(shared.text.events(&self.contest, events));
        self.note = None;
        if !events.is_empty() {
            self.note = self
                .saver
                .keep(&self.contest, &shared.text)
                .map(|warning| (Tone::Warning, warning));
            self.story.extend(self.note.take());
        }
        self.refresh(shared, events.is_empty());
    }

    /// `happened`, for what the user has just done; `nothing` is said if that was nothing.
    fn acted(&mut self, events: &[Event], nothing: &str, shared: &mut Shared) {
        if events.is_empty() {
            self.note = Some((Tone::Warning, say!(shared.text, nothing)));
            return;
        }
        self.typed.clear();
        self.story.clear();
        self.happened(events, shared);
    }

    pub(super) fn receive(&mut self, thought: Thought, shared: &mut Shared) -> Option<Request> {
        match thought {
            Thought::Decided(Err(error)) => return Some(Request::Refuse(error)),
            Thought::Decided(Ok(decision)) => {
                let events = self.contest.apply(decision);
                self.happened(&events, shared);
            }
            Thought::Skipped(decision) => {
                let events =
                    decision.map(|decision| self.contest.apply(decision)).unwrap_or_default();
                self.acted(&events, "rejected-nothing-to-skip", shared);
            }
            Thought::Hint(why) => {
                self.hint = Some((why, 0));
                self.ask_hint(shared);
            }
            Thought::Review(..) | Thought::Exam(_) => {}
        }
        let typed = std::mem::take(&mut self.typed);
        while !shared.thinker.is_busy()
            && let Some((input, typed)) = self.waiting.pop_front()
        {
            self.retype(typed);
            if let Some(request) = self.handle(input, None, shared) {
                return Some(request);
            }
        }
        if !typed.is_empty() {
            self.retype(typed);
        }
        None
    }

    pub(super) fn handle(
        &mut self,
        input: Input,
        hit: Option<Hit>,
        shared: &mut Shared,
    ) -> Option<Request> {
        let sequels = self.sequels();
        let choices = shared.text.question(&self.contest).1.len();
        let listing = (!sequels.is_empty() || choices > 0) && !shared.thinker.is_busy();
        if !listing && self.edit(input) {
            return None;
        }
        match input.as_command() {
            Input::Char('q') => return Some(Request::Quit),
            Input::Char('?') => return Some(Request::Help),
            Input::Escape if !self.entry().is_empty() => self.retype(String::new()),
            Input::Escape => return Some(Request::Back),
            Input::Char('u') => {
                self.waiting.clear();
                let events = self.contest.undo();
                self.acted(&events, "rejected-nothing-to-undo", shared);
            }
            _ if shared.thinker.is_busy()
                && (self.contest.chore().is_some() || input != Input::Enter) =>
            {
                self.waiting.push_back((input, std::mem::take(&mut self.typed)));
            }
            Input::Char('r') => {
                let events = self.contest.redo();
                self.acted(&events, "rejected-nothing-to-redo", shared);
            }
            Input::Char('v') if self.contest.game().is_some_and(|game| game.winner().is_some()) => {
                return self.follow(Sequel::Review, shared);
            }
            _ if !sequels.is_empty() => {
                return self
                    .pointer
                    .handle(input, hit, sequels.len())
                    .and_then(|at| self.follow(sequels[at], shared));
            }
            _ if choices > 0 => self
                .pointer
                .handle(input, hit, choices)
                .into_iter()
                .for_each(|at| self.answer(&(at + 1).to_string(), shared)),
            Input::Enter => self.answer(&self.entry(), shared),
            Input::Char('t') => self.ask_hint(shared),
            Input::Char('f') => match self.contest.skip() {
                Some(chore) => shared
                    .thinker
                    .think(move |computer| Thought::Skipped(computer.decide(&chore).ok())),
                None => self.acted(&[], "rejected-nothing-to-skip", shared),
            },
            command => self.point(command, hit, shared),
        }
        None
    }

    /// What Enter would send: the typed text, or else the marked move.
    pub(super) fn entry(&self) -> String {
        match self.contest.persons_turn() {
            Some(game) if self.typed.is_empty() => self.marks.typed(game),
            _ => self.typed.clone(),
        }
    }

    /// Returns whether the input was text.
    fn edit(&mut self, input: Input) -> bool {
        let mut typed = self.typed.clone();
        match input.as_latin() {
            None if input == Input::Backspace => _ = typed.pop(),
            Some(key) if self.is_text(key) && typed.len() < LONGEST_TYPED => typed.push(key),
            _ => return false,
        }
        self.retype(typed);
        true
    }

    /// Letters are commands, unless they go on with a number or an operation's name.
    fn is_text(&self, key: char) -> bool {
        let word = format!("{}{key}", self.typed.rsplit(' ').next().unwrap_or_default());
        let operations = self.contest.game().map(marks::operations).unwrap_or_default();
        match key {
            '?' => false,
            ' ' | ',' => !self.typed.is_empty(),
            'e' if self.typed.ends_with(|c: char| c.is_ascii_digit()) => true,
            _ => {
                !key.is_alphabetic()
                    || operations.iter().any(|operation| operation.to_string().starts_with(&word))
            }
        }
    }

    fn retype(&mut self, typed: String) {
        if let Some(game) = self.contest.persons_turn() {
            let named =
                typed.split(' ').next().and_then(|heap| heap.parse::<usize>().ok()?.checked_sub(1));
            self.marks = match game.rules().parse_move(game.position(), &typed) {
                Ok(legal) => Marks::of(game, &legal),
                Err(_) => Marks::new(
                    game,
                    named
                        .filter(|&heap| heap < game.position().heaps().len())
                        .unwrap_or(self.marks.heap),
                ),
            };
        }
        self.typed = typed;
    }

    fn point(&mut self, command: Input, hit: Option<Hit>, shared: &mut Shared) {
        let Some(game) = self.contest.persons_turn() else { return };
        let (before, marks) = (self.marks.clone(), &mut self.marks);
        let (row, lone) =
            (game.rules().family().shape() == Shape::Row, game.position().heaps().len() == 1);
        let across = |marks: &mut Marks, game: &Game, forward| {
            if row { marks.slide(game, forward) } else { marks.step(game, forward) }
        };
        match (command, hit) {
            (_, Some(Hit::Heap(heap))) => marks.focus(game, heap),
            (_, Some(Hit::Piece(heap, index))) => {
                marks.touch(game, heap, index);
                if *marks == before {
                    return self.answer(&self.marks.typed(game), shared);
                }
            }
            (Input::Left | Input::Right, _) => across(marks, game, command == Input::Right),
            (Input::PageUp | Input::PageDown, _) => {
                (0..10).for_each(|_| across(marks, game, command == Input::PageUp))
            }
            (Input::Up | Input::Down, _) if lone => marks.step(game, command == Input::Up),
            (Input::Up | Input::Down | Input::Tab, _) => marks.turn(game, command != Input::Up),
            (Input::Home | Input::End, _) => marks.jump(game, command == Input::End),
            (Input::Char(' '), _) => marks.cycle(game),
            _ => return,
        }
        self.typed.clear();
    }

    fn answer(&mut self, entry: &str, shared: &mut Shared) {
        if entry.is_empty() && self.contest.persons_turn().is_some() {
            return self.acted(&[], "board-nothing-marked", shared);
        }
        match self.contest.answer(entry) {
            Ok(events) => {
                self.typed.clear();
                self.story.clear();
                self.happened(&events, shared);
            }
            Err(error) => {
                self.note = Some((Tone::Warning, shared.text.rejection(&self.contest, &error)));
                self.typed.clear();
            }
        }
    }

    fn ask_hint(&mut self, shared: &mut Shared) {
        let Some(game) = self.contest.persons_turn() else { return };
        let Some((why, step)) = &mut self.hint else {
            let (rules, position) = (game.rules().clone(), game.position().clone());
            return shared.thinker.think(move |computer| {
                Thought::Hint(computer.hint(&rules, &position).map(Box::new))
            });
        };
        *step = HINT_STEPS.min(*step + 1);
        self.note = Some((Tone::Aside, shared.text.hint(why.as_deref(), *step)));
        if let Some(best) = why.as_ref().and_then(|why| why.best()).filter(|_| *step == HINT_STEPS)
        {
            self.marks = Marks::of(game, best);
            self.typed.clear();
        }
    }

    fn follow(&mut self, sequel: Sequel, shared: &mut Shared) -> Option<Request> {
        Some(match sequel {
            Sequel::NextGame => {
                self.refresh(shared, true);
                return None;
            }
            Sequel::Rematch(first) => {
                let saver = self.saver.next(shared.folder.as_deref());
                Request::Open(Opening::Match(Box::new(self.contest.rematch(first)), saver))
            }
            Sequel::Review => Request::Review(Box::new(self.contest.clone())),
            Sequel::Stage(stage) => Request::Stage(stage),
            Sequel::BackToReview => Request::Back,
            Sequel::Menu => Request::Menu,
        })
    }
}
