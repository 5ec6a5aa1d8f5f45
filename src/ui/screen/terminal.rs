//! Takes the terminal, and gives it back however the program ends.

use std::io::{self, Stdout};
use std::mem::ManuallyDrop;
use std::sync::mpsc::Sender;

use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use crossterm::terminal::{Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use ratatui::Frame;
use ratatui::backend::CrosstermBackend;

use super::{Signal, input};

type Screen = ratatui::Terminal<CrosstermBackend<io::BufWriter<Stdout>>>;

/// ratatui's own drop prints, and so panics, once the terminal has hung up.
pub(super) struct Terminal(ManuallyDrop<Screen>);

fn take() -> io::Result<ManuallyDrop<Screen>> {
    crossterm::terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, Clear(ClearType::All), EnableMouseCapture)?;
    Screen::new(CrosstermBackend::new(io::BufWriter::with_capacity(1 << 16, io::stdout())))
        .map(ManuallyDrop::new)
}

fn give_back() {
    // Each step is tried even if the terminal has gone.
    let _ = execute!(io::stdout(), DisableMouseCapture, LeaveAlternateScreen, cursor::Show);
    let _ = crossterm::terminal::disable_raw_mode();
}

impl Terminal {
    /// Also starts the threads that turn keys and signals into `signals`.
    pub(super) fn enter(signals: &Sender<Signal>) -> io::Result<Self> {
        #[cfg(unix)]
        unix::forward_signals(signals.clone())?;
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            give_back();
            report(panic);
            // A panic on another thread must not leave this one drawing.
            std::process::exit(101);
        }));
        let terminal = Self(take().inspect_err(|_| give_back())?);
        let signals = signals.clone();
        std::thread::spawn(move || {
            while let Ok(event) = crossterm::event::read() {
                input::translate(&event).into_iter().for_each(|signal| _ = signals.send(signal));
            }
            let _ = signals.send(Signal::Quit);
        });
        Ok(terminal)
    }

    pub(super) fn draw(&mut self, paint: impl FnOnce(&mut Frame)) -> io::Result<()> {
        self.0.draw(paint).map(drop)
    }

    /// Stops the program as Ctrl-Z does, and takes the terminal again when it goes on.
    #[cfg(unix)]
    pub(super) fn suspend(&mut self) -> io::Result<()> {
        give_back();
        signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGTSTP)?;
        self.0 = take()?;
        Ok(())
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        give_back();
    }
}

#[cfg(unix)]
mod unix {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};

    use super::{Sender, Signal};

    pub(super) fn forward_signals(sender: Sender<Signal>) -> std::io::Result<()> {
        let mut signals =
            signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP])?;
        std::thread::spawn(move || {
            for signal in &mut signals {
                let _ = sender.send(if signal == SIGTSTP { Signal::Suspend } else { Signal::Quit });
            }
        });
        Ok(())
    }
}
