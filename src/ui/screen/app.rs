//! Which screen is showing, and how one leads to the next.

use std::path::PathBuf;
use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::{Position, Rect};
use ratatui::style::Color;

use super::canvas::{Canvas, Hit, centred};
use super::form::Form;
use super::input::Input;
use super::menu::Menu;
use super::review::Review;
use super::table::Table;
use super::thinker::{Thinker, Thought};
use super::{Farewell, Opening, help};
use crate::game::sequel::Purpose;
use crate::game::{Computer, Match, lesson};
use crate::solve::SolveError;
use crate::store::{self, Saver};
use crate::text::{Lang, Text};

/// Past this a screen only gains margins: lines that long are hard to read.
const ROOMIEST: (u16, u16) = (140, 44);

enum View {
    Form(Form),
    Table(Box<Table>),
    Review(Box<Review>),
}

/// What a screen asks of the application.
pub(super) enum Request {
    Quit,
    Help,
    Menu,
    /// The screen that this one was opened from.
    Back,
    Open(Opening),
    Play(Box<Match>),
    Stage(usize),
    Custom,
    Resume,
    NextLanguage,
    Review(Box<Match>),
    Retry(Box<Match>),
    Refuse(SolveError),
}

/// What every screen works with.
pub(super) struct Shared {
    pub(super) text: Text,
    pub(super) thinker: Thinker,
    pub(super) folder: Option<PathBuf>,
}

pub(super) struct App {
    shared: Shared,
    colour: bool,
    menu: Menu,
    /// The screens above the menu, the visible one last.
    views: Vec<View>,
    /// How far the help is scrolled, while it is showing.
    help: Option<usize>,
    hits: Vec<(Rect, Hit)>,
    /// Whether the menu has been seen; until then a refusal ends the program.
    settled_in: bool,
    ending: Option<Result<(), SolveError>>,
}

impl App {
    pub(super) fn new(
        lang: Lang,
        computer: Computer,
        folder: Option<PathBuf>,
        colour: bool,
        wake: impl Fn() + Send + 'static,
    ) -> Self {
        let shared =
            Shared { text: Text::new(lang), thinker: Thinker::new(computer, wake), folder };
        let (menu, views, hits) = Default::default();
        Self { shared, colour, menu, views, help: None, hits, settled_in: false, ending: None }
    }

    pub(super) fn open(&mut self, opening: Opening) {
        self.grant(Request::Open(opening));
        self.collect();
    }

    pub(super) fn is_done(&self) -> bool {
        self.ending.is_some()
    }

    pub(super) fn farewell(self) -> Result<Farewell, SolveError> {
        self.ending.unwrap_or(Ok(()))?;
        let resume = self
            .views
            .iter()
            .find_map(|view| if let View::Table(table) = view { table.resume() } else { None });
        Ok((self.shared.text.lang(), resume))
    }

    pub(super) fn handle(&mut self, input: Input) {
        let hit = match input {
            Input::Click(x, y) => {
                self.hits.iter().rfind(|hit| hit.0.contains(Position::new(x, y))).map(|hit| hit.1)
            }
            _ => None,
        };
        let (input, hit) = if let Some(Hit::Key(key)) = hit { (key, None) } else { (input, hit) };
        let shared = &mut self.shared;
        let request = match self.views.last_mut() {
            _ if self.help.is_some() => help::handle(&mut self.help, input),
            None => self.menu.handle(input, hit),
            Some(View::Form(form)) => form.handle(input, hit, shared),
            Some(View::Table(table)) => table.handle(input, hit, shared),
            Some(View::Review(review)) => review.handle(input, hit, shared),
        };
        request.into_iter().for_each(|request| self.grant(request));
        self.collect();
    }

    /// Takes in whatever the computer has finished.
    pub(super) fn collect(&mut self) {
        while let Some(thought) = self.shared.thinker.collect() {
            self.receive(thought);
        }
    }

    /// Waits for the computer to finish all that it has to do.
    pub(super) fn settle(&mut self) {
        while let Some(thought) = self.shared.thinker.wait(Duration::from_secs(3600)) {
            self.receive(thought);
        }
    }

    fn receive(&mut self, thought: Thought) {
        match (self.views.last_mut(), thought) {
            (Some(View::Review(review)), Thought::Review(game, steps)) => review.show(game, steps),
            (Some(View::Form(form)), Thought::Exam(solved)) => {
                form.show(&solved.0, &solved.1, &self.shared.text)
            }
            (Some(View::Table(table)), thought) => {
                table
                    .receive(thought, &mut self.shared)
                    .into_iter()
                    .for_each(|request| self.grant(request));
            }
            _ => {}
        }
    }

    fn grant(&mut self, request: Request) {
        if !matches!(request, Request::Help) {
            self.shared.thinker.cancel();
        }
        let shared = &mut self.shared;
        let mut table = |contest, saver, purpose| {
            View::Table(Box::new(Table::new(contest, saver, purpose, shared)))
        };
        match request {
            Request::Quit => self.ending = Some(Ok(())),
            Request::Help => self.help = Some(0),
            Request::Menu | Request::Open(Opening::Menu) => self.views.clear(),
            Request::Back => _ = self.views.pop(),
            Request::Open(Opening::Match(contest, saver)) => {
                self.views = vec![table(*contest, saver, Purpose::Play)]
            }
            Request::Open(Opening::Lesson) => self.grant(Request::Stage(0)),
            Request::Open(Opening::Exam) => self.views = vec![View::Form(Form::exam())],
            Request::Custom => self.views = vec![View::Form(Form::custom())],
            Request::Stage(stage) => {
                let stages = lesson::stage(stage)
                    .map(|contest| table(contest, Saver::default(), Purpose::Lesson(stage)));
                self.views = stages.into_iter().collect();
            }
            Request::Retry(contest) => {
                self.views.push(table(*contest, Saver::default(), Purpose::Retry))
            }
            Request::Review(contest) => {
                self.views.push(View::Review(Box::new(Review::new(*contest, &mut self.shared))))
            }
            Request::Play(contest) => {
                let saver = Saver::in_folder(self.shared.folder.as_deref());
                self.grant(Request::Open(Opening::Match(contest, saver)));
            }
            Request::Resume => match store::latest(self.shared.folder.as_deref(), true) {
                Ok((path, contest)) => self
                    .grant(Request::Open(Opening::Match(Box::new(contest), Saver::resuming(path)))),
                Err(error) => self.menu.notice = Some(error.message(&self.shared.text)),
            },
            Request::NextLanguage => self.shared.text = Text::new(self.shared.text.lang().next()),
            Request::Refuse(error) if !self.settled_in => self.ending = Some(Err(error)),
            Request::Refuse(error) => {
                self.menu.notice = Some(self.shared.text.solve_error(&error));
                self.views.clear();
            }
        }
        self.settled_in |= self.views.is_empty();
    }

    pub(super) fn draw(&mut self, frame: &mut Frame) {
        let area = centred(frame.area(), ROOMIEST.0, ROOMIEST.1);
        let busy = self.shared.thinker.is_busy();
        let mut canvas = Canvas {
            buffer: frame.buffer_mut(),
            text: &self.shared.text,
            hits: Vec::new(),
            cursor: None,
        };
        match (&mut self.help, self.views.last_mut()) {
            (Some(scroll), view) => {
                let game = if let Some(View::Table(table)) = view {
                    table.sitting.contest.game()
                } else {
                    None
                };
                help::draw(&mut canvas, area, game, scroll);
            }
            (_, None) => self.menu.draw(&mut canvas, area),
            (_, Some(View::Form(form))) => form.draw(&mut canvas, area, busy),
            (_, Some(View::Table(table))) => table.draw(&mut canvas, area, busy),
            (_, Some(View::Review(review))) => review.draw(&mut canvas, area, busy),
        }
        let Canvas { hits, cursor, buffer, .. } = canvas;
        if !self.colour {
            buffer.content.iter_mut().for_each(|cell| cell.fg = Color::Reset);
        }
        self.hits = hits;
        cursor.into_iter().for_each(|cursor| frame.set_cursor_position(cursor));
    }
}
