//! The two forms: a custom game, and an exam task.

use ratatui::layout::{Margin, Rect};

use super::app::{Request, Shared};
use super::canvas::{
    ACCENT, BOLD, Canvas, FAINT, Hit, MARKED, PLAIN, block_lines, cut_top, window, wrapped,
};
use super::input::Input;
use super::thinker::Thought;
use crate::game::{Match, Setup, presets};
use crate::rules::RuleError;
use crate::solve::SolveError;
use crate::solve::exam::{self, Exam};
use crate::solve::survey::Survey;
use crate::text::{Block, Text, say};

const LONGEST_FIELD: usize = 4096;

pub(super) struct Form {
    is_exam: bool,
    fields: Vec<String>,
    focus: usize,
    example: usize,
    complaint: Option<String>,
    /// The exam's answers, and how far they are scrolled.
    result: Option<(Vec<Block>, usize)>,
}

impl Form {
    pub(super) fn exam() -> Self {
        Self {
            is_exam: true,
            fields: vec![String::new(); 4],
            focus: 0,
            example: 0,
            complaint: None,
            result: None,
        }
    }

    pub(super) fn custom() -> Self {
        let (heaps, rules) = presets::EXAMPLES[0];
        Self { is_exam: false, fields: vec![heaps.into(), rules.into()], ..Self::exam() }
    }

    fn setup(&self) -> Result<Setup, RuleError> {
        let words = self.fields.join(" ");
        let setup = Setup::from_words(&words)?;
        // The match asks for the opponent, unless the words name one.
        Ok(if words.contains("--opponent") { setup } else { setup.asking_for_opponent() })
    }

    pub(super) fn handle(
        &mut self,
        input: Input,
        hit: Option<Hit>,
        shared: &mut Shared,
    ) -> Option<Request> {
        if let Some((_, scroll)) = &mut self.result {
            match input.as_command() {
                Input::Char('q') => return Some(Request::Quit),
                Input::Down | Input::PageDown => *scroll += 1,
                Input::Up | Input::PageUp => *scroll = scroll.saturating_sub(1),
                Input::Escape | Input::Enter => self.result = None,
                _ => {}
            }
            return None;
        }
        let count = self.fields.len();
        self.complaint = None;
        match (input, hit) {
            (_, Some(Hit::Item(index))) => self.focus = index,
            (Input::Escape, _) => return Some(Request::Menu),
            (Input::Enter, _) if self.focus + 1 == count => {
                return self.submit(shared).unwrap_or_else(|error| {
                    self.complaint = Some(shared.text.rule_error(&error));
                    None
                });
            }
            (Input::Down | Input::Tab | Input::Enter, _) => self.focus = (self.focus + 1) % count,
            (Input::Up, _) => self.focus = (self.focus + count - 1) % count,
            (Input::Left | Input::Right, _) if !self.is_exam => {
                let examples = presets::EXAMPLES.len();
                self.example = (self.example
                    + if input == Input::Right { 1 } else { examples - 1 })
                    % examples;
                self.fields =
                    <[&str; 2]>::from(presets::EXAMPLES[self.example]).map(String::from).to_vec();
            }
            (Input::Backspace, _) => _ = self.fields[self.focus].pop(),
            (Input::Char(key), _) if self.fields[self.focus].len() < LONGEST_FIELD => {
                self.fields[self.focus].push_str(&crate::text::harmless(&key.to_string()));
            }
            _ => {}
        }
        None
    }

    fn submit(&self, shared: &mut Shared) -> Result<Option<Request>, RuleError> {
        let [heaps, moves, line, cap] = &self.fields[..] else {
            return Ok(Some(Request::Play(Box::new(Match::new(self.setup()?)))));
        };
        let exam = Exam::new(heaps, moves, line, cap)?;
        shared.thinker.think(move |computer| {
            let survey = exam.survey(computer.solver(&exam.rules));
            Thought::Exam(Box::new((exam, survey)))
        });
        Ok(None)
    }

    pub(super) fn show(&mut self, exam: &Exam, survey: &Result<Survey, SolveError>, text: &Text) {
        match survey {
            Ok(survey) => self.result = Some((text.exam(exam, survey), 0)),
            Err(error) => self.complaint = Some(text.solve_error(error)),
        }
    }

    fn labels(&self, text: &Text) -> Vec<String> {
        if !self.is_exam {
            return vec![say!(text, "form-heaps"), say!(text, "form-rules")];
        }
        let grows = exam::moves_grow(&self.fields[0], &self.fields[1]).unwrap_or(true);
        vec![
            say!(text, "exam-heaps"),
            say!(text, "exam-moves"),
            say!(text, "exam-line", grows = grows),
            say!(text, "exam-cap"),
        ]
    }

    pub(super) fn draw(&mut self, canvas: &mut Canvas, mut area: Rect, busy: bool) {
        let text = canvas.text;
        canvas.title(
            &mut area,
            &say!(text, if self.is_exam { "title-exam" } else { "title-custom" }),
            "",
        );
        let back = ("Esc", "key-back", Input::Escape);
        let keys = match (&self.result, self.is_exam) {
            (Some(_), _) => {
                [("↑↓", "key-scroll", Input::Down), back, ("q", "key-quit", Input::Char('q'))]
            }
            (None, true) => {
                [("↑↓", "key-field", Input::Down), ("Enter", "key-solve", Input::Enter), back]
            }
            (None, false) => {
                [("←→", "key-example", Input::Right), ("Enter", "key-open", Input::Enter), back]
            }
        };
        canvas.footer(&mut area, &keys);
        let roomy = area.height >= 20;
        let mut area = area.inner(Margin::new(2, roomy.into()));
        if let Some((blocks, scroll)) = &mut self.result {
            return canvas.scrolled(area, &block_lines(blocks, area.width), scroll);
        }
        let (style, note) = match (&self.complaint, self.is_exam) {
            _ if busy => (ACCENT, say!(text, "thinking")),
            (Some(complaint), _) => (MARKED, complaint.clone()),
            (None, true) => (ACCENT, say!(text, "exam-intro")),
            (None, false) => match self.setup() {
                Ok(setup) => {
                    (ACCENT, setup.board.map(|board| text.rules(&board.0)).unwrap_or_default())
                }
                Err(error) => (FAINT, text.rule_error(&error)),
            },
        };
        let note = wrapped(&note, style, area.width);
        let shown = if roomy { self.fields.len() } else { 2 };
        let first = window(self.fields.len(), shown, self.focus);
        for (index, label) in self.labels(text).iter().enumerate().skip(first).take(shown) {
            let focused = index == self.focus;
            let label = wrapped(label, if focused { BOLD } else { PLAIN }, area.width);
            canvas.lines(&mut area, &label);
            let mut row = cut_top(&mut area, 1);
            canvas.hits.push((row, Hit::Item(index)));
            canvas.put(&mut row, if focused { "► " } else { "  " }, ACCENT);
            canvas.field(&mut row, &self.fields[index], focused);
            let rest = "_".repeat(30usize.saturating_sub(self.fields[index].chars().count()));
            canvas.put(&mut row, &rest, FAINT);
            cut_top(&mut area, roomy.into());
        }
        canvas.lines(&mut area, &note);
    }
}
