//! The address's fragment, read as a command line.

use serde_json::{Value, json};

use super::play::{Play, Saved};
use super::{Page, complaint, limits, solver};
use crate::game::sequel::Purpose;
use crate::game::{Computer, Match, Need, Setup, lesson};
use crate::rules::notation::{self, Problem};
use crate::rules::{RuleError, number};
use crate::solve::Limits;
use crate::text::{Lang, Text, excerpt, say};

impl Page {
    pub(super) fn open(&mut self, line: &str, saved: Option<Saved>, reloaded: bool) -> Value {
        let before = self.text.lang();
        self.play = None;
        let mut view = self
            .follow(line, saved, reloaded)
            .unwrap_or_else(|error| complaint(&self.text.rule_error(&error)));
        if self.text.lang() != before {
            view["words"] = self.words();
        }
        // For the switch of languages, which must not be overruled by the link.
        let words = notation::words(line).unwrap_or_default();
        let named = |at: usize| {
            words[at].to_lowercase().starts_with("--lang")
                || (at > 0 && words[at - 1].eq_ignore_ascii_case("--lang"))
        };
        let rest: Vec<_> =
            (0..words.len()).filter(|&at| !named(at)).map(|at| &*words[at]).collect();
        if rest.len() < words.len() {
            view["neutral"] = shlex::try_join(rest).ok().into();
        }
        view
    }

    fn follow(
        &mut self,
        line: &str,
        saved: Option<Saved>,
        reloaded: bool,
    ) -> Result<Value, RuleError> {
        let words = notation::words(line)?;
        let words = notation::after_command(&words, "bachet");
        let (command, words) = match words.split_first() {
            Some((command, rest)) if !command.starts_with("--") => (notation::lower(command), rest),
            _ => ("".into(), words),
        };
        let mut problem = Problem::read(words)?;
        let limits = self.take_general_flags(&mut problem)?;
        let (text, blank) = (&self.text, problem.heaps.is_empty());
        let (contest, purpose) = match &*command {
            "" => return Ok(json!({"view": "home"})),
            "exam" => return Ok(json!({"view": "exam"})),
            "solve" => return Ok(solver::solve(text, &problem, limits)),
            "sequence" => return solver::sequence(text, &problem, limits),
            "play" if blank => {
                return Ok(json!({"view": "custom", "form": solver::form(&problem)}));
            }
            "nim" | "candy" | "play" => {
                (Some(Match::new(Setup::from_problem(&command, &problem)?)), Purpose::Play)
            }
            "lesson" => (lesson::stage(0), Purpose::Lesson(0)),
            "resume" | "review" => (None, Purpose::Play),
            _ => return Ok(complaint(&say!(text, "link-unknown", text = excerpt(&command)))),
        };
        let goes_on = |(saved, purpose): &(Match, Purpose)| {
            let stages_left =
                matches!(purpose, Purpose::Lesson(stage) if stage + 1 < lesson::LENGTH);
            reloaded || contest.is_none() || stages_left || saved.need() != Need::Nothing
        };
        let (contest, purpose) = match (saved.map(Saved::read), &contest) {
            (Some(Ok(saved)), _) if goes_on(&saved) => saved,
            (_, Some(contest)) => (contest.clone(), purpose),
            (Some(Err(error)), None) => return Ok(complaint(&text.record_error(&error))),
            (_, None) => return Ok(complaint(&say!(text, "record-none"))),
        };
        self.play = Some(Play::new(contest, purpose, text));
        Ok(self.act(if command == "review" {
            super::play::Action::Review { game: None }
        } else {
            super::play::Action::Look
        }))
    }

    /// Applies and removes the flags that any command may have.
    fn take_general_flags(&mut self, problem: &mut Problem) -> Result<Limits, RuleError> {
        self.seed += 1 << 32;
        let (mut seed, mut limits) = (self.seed, limits());
        for (flag, value) in std::mem::take(&mut problem.others) {
            match &*flag {
                "lang" => {
                    self.text = Text::new(
                        Lang::from_tag(value).ok_or_else(|| RuleError::bad_value("lang", value))?,
                    )
                }
                "seed" => seed = number::parse(value)?,
                "json" | "plain" => {}
                name if limits.set(name, value)? => {}
                _ => problem.others.push((flag, value)),
            }
        }
        self.computer = Computer::new(seed).with_limits(limits);
        Ok(limits)
    }
}
