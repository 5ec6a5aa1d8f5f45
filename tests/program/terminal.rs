//! The real binary on a pseudo-terminal.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use vt100::{MouseProtocolMode, Parser, Screen};

struct Session {
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keys: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: Parser,
    modes: String,
}

impl Session {
    fn start(words: &str, data: &Path) -> Self {
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes = format!("{:?}", pty.master.get_termios());
        let mut command = CommandBuilder::new(crate::PROGRAM);
        command.args(words.split_whitespace());
        [("LC_ALL", "C"), ("TERM", "xterm"), ("BACHET_DATA", data.to_str().unwrap())]
            .iter()
            .for_each(|(k, v)| command.env(k, v));
        let child = pty.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, output)) =
            (pty.master.try_clone_reader().unwrap(), mpsc::channel());
        std::thread::spawn(move || {
            let mut chunk = [0; 4096];
            while let Ok(length @ 1..) = reader.read(&mut chunk) {
                let _ = sender.send(chunk[..length].to_vec());
            }
        });
        Self {
            child,
            keys: pty.master.take_writer().unwrap(),
            master: pty.master,
            output,
            parser: Parser::new(24, 80, 0),
            modes,
        }
    }

    fn press(&mut self, keys: &str) -> &mut Self {
        self.keys.write_all(keys.as_bytes()).unwrap();
        self
    }

    fn signal(&mut self, name: &str) -> &mut Self {
        let kill = format!("kill -{name} {}", self.child.process_id().unwrap());
        assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        self
    }

    /// The long wait only keeps a failure from hanging the tests.
    fn until(&mut self, holds: impl Fn(&Screen) -> bool) -> &mut Self {
        while !holds(self.parser.screen()) {
            let chunk = self.output.recv_timeout(Duration::from_secs(60));
            self.parser.process(
                &chunk.unwrap_or_else(|_| panic!("stuck at:\n{}", self.parser.screen().contents())),
            );
        }
        self
    }

    fn sees(&mut self, text: &str) -> &mut Self {
        self.until(|screen| screen.contents().contains(text))
    }

    fn is_given_back(&mut self) -> &mut Self {
        self.until(|screen| {
            !screen.alternate_screen()
                && !screen.hide_cursor()
                && screen.mouse_protocol_mode() == MouseProtocolMode::None
        })
    }

    fn ends(&mut self, status: u32) {
        self.is_given_back();
        assert_eq!(self.child.wait().unwrap().exit_code(), status);
        assert_eq!(format!("{:?}", self.master.get_termios()), self.modes);
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        let _ = self.child.try_wait().map(|ended| ended.is_some() || self.child.kill().is_ok());
    }
}

#[test]
fn a_burst_of_keys_plays_a_whole_game_from_the_menu() {
    let data = tempfile::tempdir().unwrap();
    let mut session = Session::start("--lang pt", data.path());
    session
        .sees("Jogo do NIM")
        .press(&format!("1\r1\r40\r3\r{}", "1\r".repeat(10)))
        .sees("O computador ganhou!")
        .press("q")
        .ends(0);
    let review = crate::command(data.path(), "review --json")
        .env("BACHET_DATA", data.path())
        .output()
        .unwrap();
    assert_eq!(String::from_utf8(review.stdout).unwrap().lines().count(), 20);
}

#[test]
fn the_terminal_is_given_back_however_the_game_ends() {
    let data = tempfile::tempdir().unwrap();
    let start = || {
        let mut session = Session::start("play 3 4 5", data.path());
        session.sees("Your move");
        session
    };
    ["q", "й", "\u{3}"].iter().for_each(|key| start().press(key).ends(0));
    ["TERM", "HUP", "INT"].iter().for_each(|name| start().signal(name).ends(0));
    Session::start("play 1e18 --take squares", data.path()).sees("--memory").ends(3);
}

#[test]
fn suspending_and_resizing_lose_nothing() {
    let data = tempfile::tempdir().unwrap();
    let mut session = Session::start("candy --opponent human --first me", data.path());
    session.sees("2021 candies").press("5\r\u{1a}").is_given_back();
    // The stop follows the restoring, so it is woken until it answers.
    while session
        .signal("CONT")
        .output
        .recv_timeout(Duration::from_millis(100))
        .map(|chunk| session.parser.process(&chunk))
        .is_err()
    {}
    session.until(Screen::alternate_screen).sees("2016 candies");
    for (rows, cols) in [(0, 0), (3, 7), (12, 40)] {
        session.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
    }
    session.press("6\r").sees("2010 candies").press("q").ends(0);
}

#[test]
fn games_on_a_terminal_are_saved_apart_and_the_latest_resumes() {
    let data = tempfile::tempdir().unwrap();
    Session::start("play 50 --opponent human", data.path())
        .sees("50 stones")
        .press("1\r")
        .sees("49 stones")
        .press("q")
        .sees("bachet resume")
        .ends(0);
    Session::start("play 90 --opponent human --plain", data.path())
        .sees("move:")
        .press("2\r")
        .sees("88 stones")
        .press("quit\r")
        .ends(0);
    assert_eq!(std::fs::read_dir(data.path()).unwrap().count(), 2);
    Session::start("resume", data.path())
        .sees("88 stones")
        .press("88\r")
        .sees("wins!")
        .press("q")
        .ends(0);
    Session::start("resume", data.path()).sees("49 stones").press("q").ends(0);
}

#[test]
fn a_slow_solve_leaves_the_keys_alive() {
    let data = tempfile::tempdir().unwrap();
    let mut session = Session::start("play 300 --game kayles --misere --effort 1000", data.path());
    session
        .sees("Thinking")
        .press("12")
        .sees("Thinking… 12")
        .press("?")
        .sees("Keys")
        .press("q")
        .ends(0);
}

#[test]
fn an_interrupted_sequence_prints_what_it_has() {
    let data = tempfile::tempdir().unwrap();
    Session::start("sequence --game officers --upto 1e8", data.path())
        .sees("a second")
        .press("\u{3}")
        .sees("Stopped early")
        .ends(0);
}
