//! The browser page's half in Rust: one JSON request in, one whole view out. The script only
//! draws views, so it holds no rule, strategy or sentence. Numbers cross as text, to stay exact.
//!
//! This is the page's inside, not part of the library's interface.

mod board;
mod link;
mod play;
mod solver;

use serde::Deserialize;
use serde_json::{Value, json};

use crate::game::{Computer, Opponent, presets};
use crate::solve::Limits;
use crate::text::{Lang, Text, say};
use play::Play;

/// A browser tab has less to give than a desktop.
const MEMORY: u64 = 512 << 20;

/// The messages that the script shows by itself, besides those that start with `page-`.
const LABELS: &str = "tagline title-more title-custom title-lesson title-exam title-resume title-language about-custom \
    about-lesson about-exam about-resume panel-rules panel-moves review-title review-chart thinking exam-intro exam-heaps \
    exam-moves exam-line-any exam-cap error-cancelled io-too-large record-encoding record-none";

#[derive(Deserialize)]
#[serde(tag = "op", rename_all = "lowercase")]
enum Request {
    /// Takes the first of these languages that Bachet speaks.
    Start {
        languages: Vec<String>,
        seed: u32,
    },
    /// Follows a link, taking up the match that was saved under it if there is one.
    Open {
        line: String,
        saved: Option<play::Saved>,
        reloaded: bool,
    },
    Exam {
        heaps: String,
        moves: String,
        line: String,
        cap: String,
    },
    Import {
        record: String,
    },
    #[serde(untagged)]
    Play(play::Action),
}

/// All that the page remembers between requests.
pub struct Page {
    text: Text,
    computer: Computer,
    seed: u64,
    play: Option<Play>,
}

impl Default for Page {
    fn default() -> Self {
        Self { text: Text::new(Lang::default()), computer: Computer::new(0), seed: 0, play: None }
    }
}

fn limits() -> Limits {
    Limits::default().with_memory(MEMORY)
}

fn complaint(message: &str) -> Value {
    json!({"view": "error", "message": message})
}

impl Page {
    /// Answers one request.
    pub fn respond(&mut self, request: &str) -> String {
        let response = match serde_json::from_str(request) {
            Ok(Request::Start { languages, seed }) => {
                self.text = Text::new(
                    languages.iter().find_map(|tag| Lang::from_tag(tag)).unwrap_or_default(),
                );
                self.seed = seed.into();
                self.words()
            }
            Ok(Request::Open { line, saved, reloaded }) => self.open(&line, saved, reloaded),
            Ok(Request::Exam { heaps, moves, line, cap }) => {
                solver::exam(&self.text, [&heaps, &moves, &line, &cap])
            }
            Ok(Request::Import { record }) => match crate::game::Match::from_record(&record) {
                Ok(_) => json!({"view": "imported"}),
                Err(error) => complaint(&self.text.record_error(&error)),
            },
            Ok(Request::Play(action)) => self.act(action),
            Err(_) => complaint(&say!(self.text, "error-arguments")),
        };
        response.to_string()
    }

    /// What every view needs in this language: labels, and the choices of the menus.
    fn words(&self) -> Value {
        let text = &self.text;
        let own = text.ids().filter(|id| id.starts_with("page-"));
        let labels: serde_json::Map<_, _> = own
            .chain(LABELS.split_whitespace())
            .map(|id| (id.to_owned(), say!(text, id).into()))
            .collect();
        let game = |(name, line)| json!({"name": name, "line": line, "title": say!(text, &format!("title-{name}")), "about": say!(text, &format!("about-{name}"))});
        json!({
            "view": "words",
            "lang": text.lang().code(),
            "labels": labels,
            "languages": Lang::all().map(|lang| (lang.code(), say!(Text::new(lang), "language"))).collect::<Vec<_>>(),
            "games": presets::GAMES.map(game),
            "opponents": Opponent::NAMES.map(|(name, opponent)| (name, text.opponent(opponent))),
            "kinds": solver::kinds(text),
        })
    }
}
