//! The full screen: one more front end over the same match as line mode.

mod app;
mod board;
mod canvas;
mod form;
mod help;
mod input;
mod menu;
mod pieces;
mod review;
mod table;
mod table_view;
mod terminal;
#[cfg(test)]
mod tests;
mod thinker;

use std::io;
use std::path::PathBuf;
use std::sync::mpsc;

use crate::game::{Computer, Match};
use crate::solve::SolveError;
use crate::store::Saver;
use crate::text::Lang;
use app::App;
use input::Input;
use terminal::Terminal;

/// What the program opens on.
pub(crate) enum Opening {
    Menu,
    Lesson,
    Exam,
    Match(Box<Match>, Saver),
}

/// Whatever can wake the screen. Between these it sleeps.
enum Signal {
    Input(Input),
    Thought,
    Redraw,
    #[cfg(unix)]
    Suspend,
    Quit,
}

/// The language that the user left in, and the command that resumes an unfinished game.
type Farewell = (Lang, Option<String>);

/// Runs until the user quits, or until the game that it opened on proves to be past the limits.
pub(crate) fn run(
    opening: Opening,
    lang: Lang,
    computer: Computer,
    folder: Option<PathBuf>,
    colour: bool,
) -> io::Result<Result<Farewell, SolveError>> {
    let (sender, signals) = mpsc::channel();
    let mut terminal = Terminal::enter(&sender)?;
    let mut app =
        App::new(lang, computer, folder, colour, move || _ = sender.send(Signal::Thought));
    app.open(opening);
    while !app.is_done() {
        terminal.draw(|frame| app.draw(frame))?;
        // All that has piled up is handled before the next frame.
        let first = signals.recv().unwrap_or(Signal::Quit);
        for signal in std::iter::once(first).chain(signals.try_iter().take(100)) {
            match signal {
                _ if app.is_done() => {}
                Signal::Input(input) => app.handle(input),
                Signal::Thought => app.collect(),
                Signal::Redraw => {}
                #[cfg(unix)]
                Signal::Suspend => terminal.suspend()?,
                Signal::Quit => return Ok(app.farewell()),
            }
        }
    }
    Ok(app.farewell())
}

/// The mean time of one frame of a custom game, drawn into memory. For the benchmark.
pub fn time_frames(
    words: &str,
    (width, height): (u16, u16),
    frames: u32,
) -> Option<std::time::Duration> {
    let contest = Match::new(crate::game::Setup::from_words(words).ok()?);
    let mut app = App::new(Lang::default(), Computer::new(0), None, true, || {});
    app.open(Opening::Match(Box::new(contest), Saver::default()));
    app.settle();
    let mut terminal =
        ratatui::Terminal::new(ratatui::backend::TestBackend::new(width, height)).ok()?;
    let started = std::time::Instant::now();
    for frame in 0..frames {
        app.handle(if frame % 2 == 0 { Input::Right } else { Input::Left });
        terminal.draw(|frame| app.draw(frame)).ok()?;
    }
    Some(started.elapsed() / frames)
}
