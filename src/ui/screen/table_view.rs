//! A match on the full screen: where its parts go.

use ratatui::layout::{Margin, Rect};

use super::board::Board;
use super::canvas::{
    ACCENT, BOLD, Canvas, FAINT, Lines, PLAIN, centred, cut_bottom, cut_left, cut_top,
    player_style, tone_style, width, wrapped,
};
use super::input::Input;
use super::table::Table;
use crate::game::{Game, Need, Player};
use crate::rules::Shape;
use crate::text::{Text, Tone, say};

impl Table {
    pub(super) fn draw(&self, canvas: &mut Canvas, mut area: Rect, busy: bool) {
        let (text, contest) = (canvas.text, &self.sitting.contest);
        let need = contest.need();
        let asking = matches!(need, Need::Pieces | Need::Max);
        let heading = text.game_heading(contest, contest.game_number() + u64::from(asking));
        let roomy = area.height >= 18;
        let wide = roomy && area.width >= 70;
        canvas.title(
            &mut area,
            &text.heading(contest, self.sitting.purpose),
            &heading.unwrap_or_default(),
        );
        let (question, mut choices) = text.question(contest);
        choices.extend(
            self.sitting
                .sequels()
                .into_iter()
                .filter(|_| !busy)
                .map(|sequel| text.sequel(contest, sequel)),
        );
        self.footer(canvas, &mut area, !choices.is_empty());
        if choices.is_empty() && !asking {
            self.prompt(canvas, cut_bottom(&mut area, 1).inner(Margin::new(1, 0)), &question, busy);
        }
        let mut story = self.story_lines(text, area.width.saturating_sub(2));
        // A choice too long for its row is spelt out below.
        let cut = choices.get(self.pointer.index).filter(|choice| width(choice) + 8 > area.width);
        story.extend(
            cut.into_iter()
                .flat_map(|choice| wrapped(choice, ACCENT, area.width.saturating_sub(2))),
        );
        let most = area.height.saturating_sub(if choices.is_empty() { 4 } else { 3 });
        let rows = (story.len() as u16).max(if roomy { 3 } else { 2 }).min(most);
        let mut below = cut_bottom(&mut area, rows).inner(Margin::new(1, 0));
        canvas.lines(&mut below, &story[story.len().saturating_sub(rows.into())..]);
        let game = contest.game();
        match game {
            Some(game) if wide => {
                let board = area.width - (area.width * 3 / 10).clamp(26, 38);
                let board = cut_left(&mut area, board);
                self.side(canvas, area, game);
                area = board;
            }
            Some(game) if matches!(need, Need::Move(_)) => {
                self.players_row(canvas, cut_top(&mut area, 1), game)
            }
            _ => {}
        }
        let mut area = if roomy { canvas.panel(area, "") } else { area.inner(Margin::new(1, 0)) };
        if !choices.is_empty() {
            let result = self
                .sitting
                .story
                .iter()
                .rfind(|line| line.0 == Tone::Strong)
                .map(|line| line.1.clone());
            area = centred(area, area.width, choices.len() as u16 + 2);
            if area.height > 3 && area.height > choices.len() as u16 {
                let rows = (area.height - choices.len() as u16).min(2);
                let heading = cut_top(&mut area, rows);
                canvas.put_centred(
                    heading,
                    &result.filter(|_| question.is_empty()).unwrap_or(question),
                    BOLD,
                );
            }
            let items: Vec<_> = choices.into_iter().map(|choice| (choice, String::new())).collect();
            canvas.list(area, &items, self.pointer.index);
        } else if asking {
            let mut area = centred(area, width(&question).max(24), 3);
            canvas.put(&mut cut_top(&mut area, 2), &question, BOLD);
            canvas.put(&mut area, "► ", ACCENT);
            canvas.field(&mut area, &self.typed, true);
        } else if let Some(game) = game.filter(|game| game.winner().is_none()) {
            Board { sitting: &self.sitting, game }.draw(canvas, area);
        }
    }

    fn story_lines(&self, text: &Text, width: u16) -> Lines {
        let early = self.sitting.contest.game().is_some_and(|game| game.plies().len() < 4);
        let mut lines = self.sitting.lines(text);
        if self.sitting.long && early && lines.len() == self.sitting.story.len() {
            lines.push((Tone::Aside, say!(text, "board-offer-skip")));
        }
        lines.iter().flat_map(|(tone, line)| wrapped(line, tone_style(*tone), width)).collect()
    }

    fn footer(&self, canvas: &mut Canvas, area: &mut Rect, listing: bool) {
        let key = |name, id, key| (name, id, Input::Char(key));
        let space = say!(canvas.text, "key-space");
        let mut keys = Vec::new();
        if listing {
            keys.extend([("↑↓", "key-choose", Input::Down), ("Enter", "key-open", Input::Enter)]);
        } else if let Some(game) = self.sitting.contest.persons_turn() {
            keys.extend([("←→", "key-mark", Input::Right), ("Enter", "key-play", Input::Enter)]);
            keys.extend(
                (game.rules().family().shape() == Shape::Row)
                    .then(|| key(space.as_str(), "key-count", ' ')),
            );
            keys.extend([key("t", "key-hint", 't'), key("u", "key-undo", 'u')]);
            keys.extend(self.sitting.long.then(|| key("f", "key-skip", 'f')));
        }
        keys.extend([
            ("Esc", "key-back", Input::Escape),
            key("?", "key-help", '?'),
            key("q", "key-quit", 'q'),
        ]);
        canvas.footer(area, &keys);
    }

    fn prompt(&self, canvas: &mut Canvas, mut row: Rect, question: &str, busy: bool) {
        let game = self.sitting.contest.persons_turn();
        match game.filter(|_| !busy) {
            Some(game) => canvas.put(
                &mut row,
                &format!("{question} "),
                player_style(game.to_move()).patch(BOLD),
            ),
            None => canvas.put(&mut row, &format!("{} ", say!(canvas.text, "thinking")), ACCENT),
        };
        canvas.field(&mut row, &self.entry(), true);
        if let Some(preview) = self.sitting.preview(canvas.text) {
            canvas.put(&mut row, &format!("   {preview}"), FAINT);
        }
    }

    fn player(&self, text: &Text, game: &Game, player: Player) -> (String, String) {
        let pointer = if self.sitting.contest.need() == Need::Move(player) { '►' } else { ' ' };
        let pile = if game.collects() {
            self.sitting.contest.pile(player).to_string()
        } else {
            String::new()
        };
        (format!("{pointer} {}", text.label(&self.sitting.contest, player)), pile)
    }

    fn players_row(&self, canvas: &mut Canvas, mut row: Rect, game: &Game) {
        if self.sitting.contest.is_series() {
            let [a, b] = self.sitting.contest.score();
            canvas.put_right(row, &format!("{a}:{b} "), BOLD);
        }
        for player in Player::BOTH {
            let (name, pile) = self.player(canvas.text, game, player);
            canvas.put(&mut row, &format!(" {name} {pile} "), player_style(player));
        }
    }

    fn side(&self, canvas: &mut Canvas, mut area: Rect, game: &Game) {
        let (text, contest) = (canvas.text, &self.sitting.contest);
        let mut inside = canvas.panel(
            cut_top(&mut area, 4 + u16::from(contest.is_series())),
            &say!(text, "panel-players"),
        );
        for player in Player::BOTH {
            let ((name, pile), row) = (self.player(text, game, player), cut_top(&mut inside, 1));
            let style = if name.starts_with('►') {
                player_style(player).patch(BOLD)
            } else {
                player_style(player)
            };
            canvas.put(&mut { row }, &name, style);
            canvas.put_right(row, &format!(" {pile}"), style);
        }
        let [a, b] = contest.score();
        canvas.put(&mut inside, &say!(text, "panel-score", a = a, b = b), PLAIN);
        let room = area.width.saturating_sub(4);
        let mut rules = wrapped(&text.game_rules(game), PLAIN, room);
        // On a small screen the rules themselves need the room.
        let level =
            text.level(contest).map(|level| wrapped(&level, FAINT, room)).unwrap_or_default();
        if rules.len() + level.len() + 7 <= area.height.into() {
            rules.extend(level);
        }
        let rows = (rules.len() as u16 + 2).min(area.height.saturating_sub(4));
        let inside = canvas.panel(cut_top(&mut area, rows), &say!(text, "panel-rules"));
        canvas.scrolled(inside, &rules, &mut 0);
        let mut inside = canvas.panel(area, &say!(text, "panel-moves"));
        let plies = game.plies();
        let digits = game.number(plies.len()).to_string().len();
        for (index, ply) in
            plies.iter().enumerate().skip(plies.len().saturating_sub(inside.height.into()))
        {
            let (mut row, player) = (cut_top(&mut inside, 1), game.mover(index));
            let automatic =
                if ply.automatic { format!(" {}", say!(text, "automatic")) } else { String::new() };
            canvas.put(&mut row, &format!("{:digits$} ", game.number(index)), FAINT);
            canvas.put(&mut { row }, &text.label(contest, player), player_style(player));
            canvas.put_right(
                row,
                &format!(" {}{automatic}", ply.text),
                if index + 1 == plies.len() { BOLD } else { PLAIN },
            );
        }
    }
}
