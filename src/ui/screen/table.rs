//! A match on the full screen: what the keys do to it.

use std::collections::VecDeque;

use super::Opening;
use super::app::{Request, Shared};
use super::canvas::{Hit, Pointer};
use super::input::Input;
use super::thinker::Thought;
use crate::game::sequel::{Purpose, Sequel};
use crate::game::{Event, Game, Match, Need};
use crate::rules::Shape;
use crate::store::Saver;
use crate::text::Tone;
use crate::ui::marks::{self, Marks};
use crate::ui::sitting::Sitting;

const LONGEST_TYPED: usize = 4096;

pub(super) struct Table {
    pub(super) sitting: Sitting,
    saver: Saver,
    pub(super) typed: String,
    pub(super) pointer: Pointer,
    /// Keys that came while the computer was working out its own move, each with what was typed.
    waiting: VecDeque<(Input, String)>,
}

impl Table {
    pub(super) fn new(contest: Match, saver: Saver, purpose: Purpose, shared: &mut Shared) -> Self {
        let (typed, pointer, waiting) = Default::default();
        let table = Self {
            sitting: Sitting::new(contest, purpose, &shared.text),
            saver,
            typed,
            pointer,
            waiting,
        };
        table.set_to_work(shared, true);
        table
    }

    /// The command that takes this match up again, if it is unfinished and saved.
    pub(super) fn resume(&self) -> Option<String> {
        self.saver.command("resume").filter(|_| self.sitting.contest.need() != Need::Nothing)
    }

    /// The computer starts another game only if told to, so that the end of the last can be seen.
    fn set_to_work(&self, shared: &mut Shared, may_start: bool) {
        shared.thinker.cancel();
        if let Some(chore) = self
            .sitting
            .contest
            .chore()
            .filter(|_| may_start || self.sitting.contest.need() != Need::Starter)
        {
            shared.thinker.think(move |computer| Thought::Decided(computer.decide(&chore)));
        }
    }

    fn changed(&mut self, shared: &mut Shared, may_start: bool) {
        let warning = self
            .sitting
            .contest
            .game()
            .and_then(|_| self.saver.keep(&self.sitting.contest, &shared.text));
        self.sitting.story.extend(warning.map(|warning| (Tone::Warning, warning)));
        self.pointer = Pointer::default();
        self.set_to_work(shared, may_start);
    }

    fn acted(&mut self, events: &[Event], nothing: &str, shared: &mut Shared) {
        if self.sitting.acted(events, nothing, &shared.text) {
            self.typed.clear();
            self.changed(shared, false);
        }
    }

    pub(super) fn receive(&mut self, thought: Thought, shared: &mut Shared) -> Option<Request> {
        match thought {
            Thought::Decided(Err(error)) => return Some(Request::Refuse(error)),
            Thought::Decided(Ok(decision)) => {
                let events = self.sitting.contest.apply(decision);
                self.sitting.happened(&events, &shared.text);
                self.changed(shared, false);
            }
            Thought::Skipped(decision) => {
                let events = decision
                    .map(|decision| self.sitting.contest.apply(decision))
                    .unwrap_or_default();
                self.acted(&events, "rejected-nothing-to-skip", shared);
            }
            Thought::Hint(why) => self.sitting.learn(why, &shared.text),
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
        let sequels = self.sitting.sequels();
        let choices = shared.text.question(&self.sitting.contest).1.len();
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
                let events = self.sitting.contest.undo();
                self.acted(&events, "rejected-nothing-to-undo", shared);
            }
            _ if shared.thinker.is_busy()
                && (self.sitting.contest.chore().is_some() || input != Input::Enter) =>
            {
                self.waiting.push_back((input, std::mem::take(&mut self.typed)));
            }
            Input::Char('r') => {
                let events = self.sitting.contest.redo();
                self.acted(&events, "rejected-nothing-to-redo", shared);
            }
            Input::Char('v')
                if self.sitting.contest.game().is_some_and(|game| game.winner().is_some()) =>
            {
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
            Input::Char('f') => match self.sitting.contest.skip() {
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
        match self.sitting.contest.persons_turn() {
            Some(game) if self.typed.is_empty() => self.sitting.marks.typed(game),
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
        let operations = self.sitting.contest.game().map(marks::operations).unwrap_or_default();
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
        self.sitting.mark_typed(&typed);
        self.typed = typed;
    }

    fn point(&mut self, command: Input, hit: Option<Hit>, shared: &mut Shared) {
        let Some(game) = self.sitting.contest.persons_turn() else { return };
        let (before, marks) = (self.sitting.marks.clone(), &mut self.sitting.marks);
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
                    return self.answer(&self.sitting.marks.typed(game), shared);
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
        let was_move = self.sitting.contest.persons_turn().is_some();
        self.typed.clear();
        if self.sitting.answer(entry, &shared.text) {
            self.changed(shared, !was_move);
        }
    }

    fn ask_hint(&mut self, shared: &mut Shared) {
        self.typed.clear();
        if !self.sitting.next_hint(&shared.text)
            && let Some(game) = self.sitting.contest.persons_turn()
        {
            let (rules, position) = (game.rules().clone(), game.position().clone());
            shared.thinker.think(move |computer| {
                Thought::Hint(computer.hint(&rules, &position).map(Box::new))
            });
        }
    }

    fn follow(&mut self, sequel: Sequel, shared: &mut Shared) -> Option<Request> {
        Some(match sequel {
            Sequel::NextGame => {
                self.set_to_work(shared, true);
                return None;
            }
            Sequel::Rematch(first) => {
                let saver = self.saver.next(shared.folder.as_deref());
                Request::Open(Opening::Match(Box::new(self.sitting.contest.rematch(first)), saver))
            }
            Sequel::Review => Request::Review(Box::new(self.sitting.contest.clone())),
            Sequel::Stage(stage) => Request::Stage(stage),
            Sequel::BackToReview => Request::Back,
            Sequel::Menu => Request::Menu,
        })
    }
}
