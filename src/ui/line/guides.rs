//! What line mode offers around a match: the menu, the lesson, the exam form and the review.

use super::{Dialogue, Look, Stop};
use crate::game::review::Step;
use crate::game::sequel::Purpose;
use crate::game::{Game, Match, Player, Setup, lesson, presets};
use crate::rules::{RuleError, number};
use crate::solve::exam::{self, Exam};
use crate::text::{Block, Lang, Text, Tone, say};
use crate::ui::{chart, json};

/// What the menu has been asked for.
pub(crate) enum Wish {
    Play(Box<Setup>),
    Lesson,
    Exam,
    Resume,
}

impl Dialogue<'_> {
    pub(crate) fn menu(&mut self) -> Result<Wish, Stop> {
        let heading = |text: &Text| format!("Bachet — {}", say!(text, "tagline"));
        loop {
            let items = ["nim", "candy", "more", "lesson", "exam", "resume", "language"];
            let mut chosen = self.choose("menu", &heading(&self.console.text), &items)?;
            if chosen == "more" {
                let more: Vec<_> =
                    presets::GAMES[2..].iter().map(|game| game.0).chain(["custom"]).collect();
                chosen = self.choose("game", &say!(self.console.text, "title-more"), &more)?;
            }
            let setup = match chosen {
                "lesson" => return Ok(Wish::Lesson),
                "exam" => return Ok(Wish::Exam),
                "resume" => return Ok(Wish::Resume),
                "custom" => Some(self.field(
                    "custom",
                    &say!(self.console.text, "ask-custom"),
                    Setup::from_words,
                )?),
                name => presets::named(name),
            };
            if let Some(setup) = setup {
                return Ok(Wish::Play(Box::new(setup)));
            }
            let names: Vec<_> = Lang::all().map(|lang| say!(Text::new(lang), "language")).collect();
            let index =
                self.pick("language", &say!(self.console.text, "title-language"), &names)?;
            self.console.text = Text::new(Lang::all().nth(index).unwrap_or_default());
        }
    }

    fn choose(
        &mut self,
        what: &str,
        heading: &str,
        names: &[&'static str],
    ) -> Result<&'static str, Stop> {
        let text = &self.console.text;
        let item = |name| {
            format!(
                "{} — {}",
                say!(text, &format!("title-{name}")),
                say!(text, &format!("about-{name}"))
            )
        };
        let items: Vec<_> = names.iter().map(item).collect();
        Ok(names[self.pick(what, heading, &items)?])
    }

    fn pick(&mut self, what: &str, heading: &str, items: &[String]) -> Result<usize, Stop> {
        self.console.list(heading, items)?;
        loop {
            let line = self.prompt(what, &say!(self.console.text, "ask-choice"))?;
            let reason = match number::parse_answer(&line) {
                Ok(number) if (1..=items.len() as u64).contains(&number) => {
                    return Ok(number as usize - 1);
                }
                Ok(_) => "not-allowed",
                Err(error) => error.code(),
            };
            self.console
                .reject(reason, &say!(self.console.text, "rejected-choice", n = items.len()))?;
        }
    }

    fn prompt(&mut self, what: &str, prompt: &str) -> Result<String, Stop> {
        self.console.ask(prompt, &json::Event::Ask { what, player: None, heaps: None })
    }

    fn field<T>(
        &mut self,
        what: &str,
        prompt: &str,
        read: impl Fn(&str) -> Result<T, RuleError>,
    ) -> Result<T, Stop> {
        loop {
            match read(&self.prompt(what, prompt)?) {
                Ok(value) => return Ok(value),
                Err(error) => {
                    self.console.reject(error.code(), &self.console.text.rule_error(&error))?
                }
            }
        }
    }

    pub(crate) fn lesson(&mut self) -> Result<(), Stop> {
        for (stage, mut contest) in (0..).map_while(lesson::stage).enumerate() {
            let heading = self.console.text.heading(&contest, Purpose::Lesson(stage));
            self.console.tell(Tone::Plain, "")?;
            self.console.show(&[
                Block::Lead(heading),
                Block::Paragraph(self.console.text.lesson(stage, false)),
            ])?;
            self.play(&mut contest, &mut |_, _| None)?;
            self.console.show(&[Block::Lead(self.console.text.lesson(stage, true))])?;
        }
        Ok(())
    }

    pub(crate) fn exam(&mut self) -> Result<(), Stop> {
        self.console.tell(Tone::Plain, &say!(self.console.text, "exam-intro"))?;
        let checked = |line: &str| exam::known_heaps(line).map(|_| line.to_owned());
        let heaps = self.field("heaps", &say!(self.console.text, "exam-heaps"), checked)?;
        let checked =
            |line: &str| exam::moves_grow(&heaps, line).map(|grows| (line.to_owned(), grows));
        let (moves, grows) =
            self.field("moves", &say!(self.console.text, "exam-moves"), checked)?;
        let checked = |line: &str| Exam::new(&heaps, &moves, line, "").map(|_| line.to_owned());
        let line =
            self.field("line", &say!(self.console.text, "exam-line", grows = grows), checked)?;
        let checked = |cap: &str| Exam::new(&heaps, &moves, &line, cap);
        let exam = self.field("cap", &say!(self.console.text, "exam-cap"), checked)?;
        let survey = exam.survey(self.computer.solver(&exam.rules))?;
        self.console.tell(Tone::Plain, "")?;
        Ok(self.console.show(&self.console.text.exam(&exam, &survey))?)
    }
}

/// One game's review: the chart, and each mistake with the command that retries it.
pub(crate) fn review(
    text: &Text,
    look: Look,
    contest: &Match,
    game: &Game,
    steps: &[Step],
) -> Vec<Block> {
    let mut blocks = vec![Block::Paragraph(format!(
        "{} {}",
        text.table(contest, game.start().heaps(), true),
        text.game_rules(game)
    ))];
    if look.pictures && !steps.is_empty() {
        let columns =
            chart::columns(steps, look.width.unwrap_or(80).saturating_sub(20).clamp(10, 70));
        let row = |player| {
            vec![
                text.label(contest, player),
                columns.iter().map(|column| column.glyph(player)).collect(),
            ]
        };
        let marks: String =
            columns.iter().map(|column| if column.mistake { '!' } else { ' ' }).collect();
        let mut rows = Player::BOTH.map(row).to_vec();
        rows.extend(marks.contains('!').then(|| vec![String::new(), marks]));
        blocks.extend([Block::Paragraph(say!(text, "review-chart")), Block::Table(rows)]);
    }
    blocks.push(Block::Lead(text.verdict(contest, game, steps)));
    for step in steps.iter().filter(|step| step.is_mistake() == Some(true)) {
        blocks.push(Block::Paragraph(String::new()));
        blocks.extend(text.mistake(contest, step));
        blocks.push(Block::Paragraph(say!(text, "review-retry")));
        blocks.push(Block::Command(format!(
            "bachet play {} --first me",
            game.rules().write_problem(&step.turn.before)
        )));
    }
    blocks
}
