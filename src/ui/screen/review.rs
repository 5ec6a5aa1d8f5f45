//! The review: a chart of who was winning, and what each mistake should have been.

use ratatui::layout::{Margin, Rect};

use super::app::{Request, Shared};
use super::canvas::{
    ACCENT, BOLD, Canvas, FAINT, Hit, MARKED, PLAIN, block_lines, cut_left, cut_top, player_style,
    width, wrapped,
};
use super::input::Input;
use super::thinker::Thought;
use crate::game::review::Step;
use crate::game::{Match, Player};
use crate::text::say;
use crate::ui::chart;

pub(super) struct Review {
    contest: Match,
    /// The game's place among those that the match keeps.
    game: usize,
    steps: Vec<Step>,
    at: usize,
    scroll: usize,
}

impl Review {
    pub(super) fn new(contest: Match, shared: &mut Shared) -> Self {
        let game = contest.games().count().saturating_sub(1);
        let review = Self { contest, game, steps: Vec::new(), at: 0, scroll: 0 };
        review.ask(game, shared);
        review
    }

    fn ask(&self, index: usize, shared: &mut Shared) {
        if let Some(game) = self.contest.games().nth(index).map(|(_, game)| game.clone()) {
            shared.thinker.think(move |computer| Thought::Review(index, computer.review(&game)));
        }
    }

    pub(super) fn show(&mut self, game: usize, steps: Vec<Step>) {
        self.at = crate::game::review::opening_step(&steps);
        (self.game, self.steps, self.scroll) = (game, steps, 0);
    }

    pub(super) fn handle(
        &mut self,
        input: Input,
        hit: Option<Hit>,
        shared: &mut Shared,
    ) -> Option<Request> {
        let (count, before) = (self.steps.len(), self.at);
        match (input.as_command(), hit) {
            (_, Some(Hit::Item(step))) => self.at = step,
            (Input::Char('q'), _) => return Some(Request::Quit),
            (Input::Char('?'), _) => return Some(Request::Help),
            (Input::Escape | Input::Char('v'), _) => return Some(Request::Back),
            (Input::Enter, _) => {
                let lesson = self.steps.get(self.at)?.lesson.as_ref()?;
                return Some(Request::Retry(Box::new(self.contest.retry(lesson))));
            }
            (Input::Tab, _) => {
                self.ask((self.game + 1) % self.contest.games().count().max(1), shared)
            }
            (Input::Left, _) => self.at = self.at.saturating_sub(1),
            (Input::Right, _) => self.at = (self.at + 1).min(count.saturating_sub(1)),
            (Input::Home, _) => self.at = 0,
            (Input::End, _) => self.at = count.saturating_sub(1),
            (Input::Char('n' | ' '), _) => {
                let around = (1..=count).map(|step| (before + step) % count);
                self.at = { around }.find(|&step| self.steps[step].is_mistake() == Some(true))?;
            }
            (Input::Down | Input::PageDown, _) => self.scroll += 1,
            (Input::Up | Input::PageUp, _) => self.scroll = self.scroll.saturating_sub(1),
            _ => {}
        }
        if self.at != before {
            self.scroll = 0;
        }
        None
    }

    pub(super) fn draw(&mut self, canvas: &mut Canvas, mut area: Rect, busy: bool) {
        let (text, contest) = (canvas.text, &self.contest);
        let Some((number, game)) = contest.games().nth(self.game) else { return };
        canvas.title(
            &mut area,
            &say!(text, "review-title"),
            &text.game_heading(contest, number).unwrap_or_default(),
        );
        let step = self.steps.get(self.at);
        let keys = [
            step.and_then(|step| step.lesson.as_ref())
                .map(|_| ("Enter", "key-retry", Input::Enter)),
            Some(("←→", "key-step", Input::Right)),
            self.steps.iter().any(|step| step.lesson.is_some()).then_some((
                "n",
                "key-mistake",
                Input::Char('n'),
            )),
            contest.games().nth(1).map(|_| ("Tab", "key-game", Input::Tab)),
            Some(("Esc", "key-back", Input::Escape)),
            Some(("q", "key-quit", Input::Char('q'))),
        ];
        canvas.footer(&mut area, &keys.into_iter().flatten().collect::<Vec<_>>());
        let roomy = area.height >= 18;
        let mut area = area.inner(Margin::new(if roomy { 2 } else { 1 }, roomy.into()));
        if busy {
            return canvas.put_centred(cut_top(&mut area, 1), &say!(text, "thinking"), ACCENT);
        }
        if roomy {
            let caption = wrapped(&say!(text, "review-chart"), PLAIN, area.width);
            canvas.lines(&mut area, &caption);
            cut_top(&mut area, 1);
        }
        self.chart(canvas, cut_top(&mut area, 3 + u16::from(roomy)));
        let mut lines = wrapped(&text.verdict(contest, game, &self.steps), ACCENT, area.width);
        lines.extend(roomy.then(|| (PLAIN, String::new())));
        lines.extend(
            step.map(|step| block_lines(&text.step(contest, step), area.width)).unwrap_or_default(),
        );
        canvas.scrolled(area, &lines, &mut self.scroll);
    }

    fn chart(&self, canvas: &mut Canvas, mut area: Rect) {
        let names = Player::BOTH.map(|player| canvas.text.label(&self.contest, player));
        let margin = (width(&names[0]).max(width(&names[1])) + 1).min(area.width / 3);
        let mut labels = cut_left(&mut area, margin);
        let columns = chart::columns(&self.steps, area.width.into());
        let pitch = (usize::from(area.width) / columns.len().max(1)).clamp(1, 4);
        for (player, name) in Player::BOTH.into_iter().zip(names) {
            canvas.put(&mut cut_top(&mut labels, 1), &name, player_style(player));
        }
        for column in &columns {
            let mut cell = cut_left(&mut area, pitch as u16);
            let mistake =
                column.steps.clone().find(|&step| self.steps[step].is_mistake() == Some(true));
            canvas.hits.push((cell, Hit::Item(mistake.unwrap_or(column.steps.start))));
            for player in Player::BOTH {
                let (size, style) = if column.leader == Some(player) {
                    (pitch.max(2) - 1, player_style(player))
                } else {
                    (1, FAINT)
                };
                canvas.put(
                    &mut cut_top(&mut cell, 1),
                    &column.glyph(player).to_string().repeat(size),
                    style,
                );
            }
            let (mark, style) = match (column.steps.contains(&self.at), column.mistake) {
                (true, true) => ("▲!", MARKED),
                (true, false) => ("▲", BOLD),
                (false, true) => ("!", MARKED),
                (false, false) => ("", PLAIN),
            };
            canvas.put(&mut cell, mark, style);
        }
    }
}
