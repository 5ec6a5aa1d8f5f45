//! The menu.

use ratatui::layout::{Margin, Rect};

use super::Opening;
use super::app::Request;
use super::canvas::{ACCENT, Canvas, Hit, MARKED, Pointer, centred, cut_bottom, cut_top, wrapped};
use super::input::Input;
use crate::game::{Match, presets};
use crate::text::say;

const LOGO: [&str; 3] = [
    "█▀▀▄ ▄▀▀▄ ▄▀▀▀ █  █ █▀▀▀ ▀▀█▀▀",
    "█▀▀▄ █▄▄█ █    █▀▀█ █▀▀    █  ",
    "█▄▄▀ █  █ ▀▄▄▄ █  █ █▄▄▄   █  ",
];

fn items() -> Vec<&'static str> {
    presets::GAMES
        .map(|game| game.0)
        .into_iter()
        .chain(["custom", "lesson", "exam", "resume", "language"])
        .collect()
}

#[derive(Default)]
pub(super) struct Menu {
    pointer: Pointer,
    pub(super) notice: Option<String>,
}

impl Menu {
    pub(super) fn handle(&mut self, input: Input, hit: Option<Hit>) -> Option<Request> {
        self.notice = None;
        match input.as_command() {
            Input::Char('q') => return Some(Request::Quit),
            Input::Char('?') => return Some(Request::Help),
            _ => {}
        }
        let items = items();
        self.pointer.index = self.pointer.handle(input, hit, items.len())?;
        Some(match items[self.pointer.index] {
            "custom" => Request::Custom,
            "lesson" => Request::Open(Opening::Lesson),
            "exam" => Request::Open(Opening::Exam),
            "resume" => Request::Resume,
            "language" => Request::NextLanguage,
            name => Request::Play(Box::new(Match::new(presets::named(name)?))),
        })
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, mut area: Rect) {
        let text = canvas.text;
        let item =
            |name| (say!(text, &format!("title-{name}")), say!(text, &format!("about-{name}")));
        let items: Vec<_> = items().into_iter().map(item).collect();
        canvas.footer(
            &mut area,
            &[
                ("↑↓", "key-choose", Input::Down),
                ("Enter", "key-open", Input::Enter),
                ("?", "key-help", Input::Char('?')),
                ("q", "key-quit", Input::Char('q')),
            ],
        );
        let mut area = area.inner(Margin::new(1, 0));
        if let Some(notice) = &self.notice {
            let lines = wrapped(notice, MARKED, area.width);
            canvas.lines(&mut cut_bottom(&mut area, lines.len() as u16), &lines);
        }
        let tall = items.len() as u16 + 7;
        if area.height >= tall {
            area = centred(area, area.width, tall);
            LOGO.iter().for_each(|line| canvas.put_centred(cut_top(&mut area, 1), line, ACCENT));
            canvas.put_centred(
                cut_bottom(&mut cut_top(&mut area, 2), 1),
                &say!(text, "tagline"),
                super::canvas::PLAIN,
            );
        } else {
            canvas.put_centred(cut_top(&mut area, 1), "Bachet", super::canvas::BOLD.patch(ACCENT));
        }
        canvas.list(area, &items, self.pointer.index);
    }
}
