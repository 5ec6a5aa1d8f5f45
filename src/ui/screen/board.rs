//! The heaps: one large, a few in rows, many in a grid, or a number game's operations.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::canvas::{
    ACCENT, BOLD, CHOSEN, Canvas, FAINT, Hit, MARKED, PLAIN, centred, cut_bottom, cut_left,
    cut_top, grouped, player_style, width, window,
};
use super::pieces::{CANDIES, PINS, Run, STONES, Sprite};
use crate::game::Game;
use crate::game::setup::Theme;
use crate::rules::number_game::{End, NumberGame};
use crate::rules::{Kind, Move, Shape};
use crate::text::say;
use crate::ui::marks;
use crate::ui::sitting::Sitting;

pub(super) struct Board<'a> {
    pub(super) sitting: &'a Sitting,
    pub(super) game: &'a Game,
}

impl Board<'_> {
    fn heaps(&self) -> &[u64] {
        self.game.position().heaps()
    }

    fn sprites(&self) -> &'static [Sprite] {
        match (self.sitting.contest.setup().theme, self.game.rules().family().shape()) {
            (_, Shape::Row) => PINS,
            (Theme::Candy, _) => CANDIES,
            _ => STONES,
        }
    }

    /// What the last move did to a heap, as a short label in its player's colour.
    fn change(&self, heap: usize) -> Option<(String, Style)> {
        let turn = self.sitting.last.as_ref()?;
        let label = match turn.played {
            Move::Split { heap: split, .. } => {
                (heap == split || heap == split + 1).then(|| "◄".to_owned())?
            }
            Move::Apply { heap: changed, operation } => {
                (heap == changed).then(|| operation.to_string())?
            }
            _ => Some(self.sitting.gone(heap))
                .filter(|&gone| gone > 0)
                .map(|gone| format!("−{gone}"))?,
        };
        Some((format!(" {label}"), player_style(turn.player).patch(BOLD)))
    }

    fn run(&self, heap: usize) -> Run {
        let count = self.sitting.marks.count(heap);
        let start = if count.is_some() { self.sitting.marks.offset } else { 0 };
        let marked = start..start.saturating_add(count.unwrap_or(0));
        Run {
            heap,
            gone: self.sitting.gone(heap),
            size: self.heaps()[heap],
            marked,
            cut: (count == Some(0)).then_some(start),
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, area: Rect) {
        match (self.game.rules().kind(), self.heaps().len()) {
            _ if area.is_empty() => {}
            (Kind::Number(rules), _) => self.numbers(canvas, area, rules),
            (_, 1) => self.lone(canvas, area),
            (_, count) if count <= area.height.into() => self.rows(canvas, area),
            _ => self.grid(canvas, area),
        }
    }

    fn lone(&self, canvas: &mut Canvas, area: Rect) {
        let run = self.run(0);
        let count = run.size.saturating_add(run.gone);
        let sprites: Vec<_> =
            self.sprites().iter().map(|sprite| sprite.arranged(count, area.width)).collect();
        let gap = u16::from(area.height >= 9);
        let room = Rect { height: area.height.saturating_sub(1 + gap), ..area };
        // A row of pins must look like a row.
        let in_row = self.game.rules().family().shape() == Shape::Row;
        let holds = |sprite: &Sprite| {
            sprite.capacity(room).min(if in_row { sprite.per_line(room.width) } else { u64::MAX })
        };
        let whole = sprites.iter().find(|sprite| holds(sprite) >= count);
        let whole = whole.or(sprites.last().filter(|sprite| sprite.capacity(room) >= run.size));
        let mut area = area;
        // A heap too large to draw is a bar, over a close-up of the pieces that can be reached.
        let sprite = whole.unwrap_or_else(|| {
            let wanted = self.game.rules().limit().unwrap_or(u64::MAX).saturating_mul(3);
            let close_up = Rect { height: room.height.saturating_sub(4), ..room };
            sprites
                .iter()
                .find(|sprite| sprite.capacity(close_up) >= wanted)
                .unwrap_or(&sprites[sprites.len() - 1])
        });
        let columns =
            (count.min(sprite.per_line(area.width)) as u16 * sprite.pitch().0).min(area.width);
        if whole.is_some() {
            area = centred(
                area,
                area.width,
                sprite.rows_for(count, area.width).min(room.height.into()) as u16 + 1 + gap,
            );
        }
        let (things, change) =
            (grouped(&canvas.text.things(&self.sitting.contest, run.size)), self.change(0));
        let mut header = cut_top(&mut area, 1 + gap);
        header = centred(
            header,
            width(&things) + change.as_ref().map_or(0, |change| width(&change.0)),
            header.height,
        );
        canvas.put(&mut header, &things, BOLD);
        change.into_iter().for_each(|(label, style)| _ = canvas.put(&mut header, &label, style));
        let mut area = centred(area, columns, area.height);
        if whole.is_some() {
            sprite.filling().draw(canvas, area, &run);
            return;
        }
        let full = self.game.start().largest().max(run.size);
        bar(
            canvas,
            cut_top(&mut area, 1 + gap),
            run.size.into(),
            run.marked.end - run.marked.start,
            full.into(),
        );
        let below = cut_bottom(&mut area, gap);
        let hidden = sprite.filling().draw(canvas, area, &run);
        canvas.put_right(below, &grouped(&say!(canvas.text, "board-more", n = hidden)), FAINT);
    }

    /// A heap's number and size, which a click focuses.
    fn label(&self, canvas: &mut Canvas, row: &mut Rect, heap: usize) {
        let (numbers, sizes) = self.label_digits();
        let focused = heap == self.sitting.marks.heap;
        let start = canvas.put(
            row,
            &format!("{}{:numbers$}:", if focused { '►' } else { ' ' }, heap + 1),
            if focused { BOLD } else { FAINT },
        );
        let style = match self.change(heap) {
            _ if self.sitting.marks.count(heap).is_some() => MARKED.patch(CHOSEN),
            Some((_, style)) => style.underlined(),
            None => BOLD,
        };
        canvas.put(row, " ", PLAIN);
        let size = canvas.put(row, &format!("{:sizes$}", self.heaps()[heap]), style);
        canvas.hits.push((start.union(size), Hit::Heap(heap)));
        canvas.put(row, " ", PLAIN);
    }

    fn label_digits(&self) -> (usize, usize) {
        (self.heaps().len().to_string().len(), self.game.position().largest().to_string().len())
    }

    fn label_width(&self) -> u16 {
        let (numbers, sizes) = self.label_digits();
        (numbers + sizes + 4) as u16
    }

    fn rows(&self, canvas: &mut Canvas, area: Rect) {
        let (count, sprites) = (self.heaps().len() as u16, self.sprites());
        let room = area.width.saturating_sub(self.label_width() + 1);
        let longest = (0..self.heaps().len())
            .map(|heap| self.heaps()[heap].saturating_add(self.sitting.gone(heap)))
            .max()
            .unwrap_or(0);
        let longest = longest.max(self.game.start().largest());
        let fits = |sprite: &&Sprite| {
            longest.saturating_mul(sprite.pitch().0.into()) <= room.into()
                && count * sprite.pitch().1 <= area.height + 1
        };
        let sprite = sprites.iter().find(fits).unwrap_or(&sprites[sprites.len() - 1]);
        let (across, down) = sprite.pitch();
        let (tall, pitch) =
            (down.max(2) - 1, if down == 1 && 2 * count <= area.height + 1 { 2 } else { down });
        let columns = longest.saturating_mul(across.into()).min(room.into()) as u16;
        let mut area =
            centred(area, self.label_width() + 1 + columns, count * pitch - (pitch - tall));
        for heap in 0..self.heaps().len() {
            let mut row = cut_top(&mut cut_top(&mut area, pitch), tall);
            let label = cut_left(&mut row, self.label_width() + 1);
            self.label(canvas, &mut centred(label, label.width, 1), heap);
            self.strip(canvas, row, heap, sprite);
        }
    }

    /// One heap on one line of pieces, with an ellipsis if it goes on.
    fn strip(&self, canvas: &mut Canvas, mut row: Rect, heap: usize, sprite: &Sprite) {
        let run = self.run(heap);
        let room = row.width;
        let needed = run.size.saturating_add(run.gone).saturating_mul(sprite.pitch().0.into());
        let pieces =
            cut_left(&mut row, if needed > room.into() { room.saturating_sub(1) } else { room });
        if sprite.filling().draw(canvas, pieces, &run) > 0 {
            canvas.put(&mut row, "…", FAINT);
        }
    }

    fn grid(&self, canvas: &mut Canvas, mut area: Rect) {
        let (count, sprites) = (self.heaps().len(), self.sprites());
        let mut close_up = cut_bottom(&mut area, 1);
        self.label(canvas, &mut close_up, self.sitting.marks.heap);
        self.strip(canvas, close_up, self.sitting.marks.heap, &sprites[sprites.len() - 1]);
        let between = cut_bottom(&mut area, 1);
        let (cell, rows) = (self.label_width(), usize::from(area.height).max(1));
        let columns = usize::from(area.width / cell).clamp(1, count.div_ceil(rows));
        let first = window(count.div_ceil(rows), columns, self.sitting.marks.heap / rows) * rows;
        let (last, pitch) = (count.min(first + columns * rows), area.width / columns as u16);
        for start in (first..last).step_by(rows) {
            let column = cut_left(&mut area, pitch);
            for (heap, mut row) in (start..last).zip(column.rows()) {
                self.label(canvas, &mut row, heap);
                if row.width >= 6 {
                    self.strip(
                        canvas,
                        Rect { width: row.width - 1, ..row },
                        heap,
                        &sprites[sprites.len() - 1],
                    );
                }
            }
        }
        if last - first < count {
            canvas.put_right(
                between,
                &say!(canvas.text, "board-heaps", from = first + 1, to = last, n = count),
                FAINT,
            );
        }
    }

    fn numbers(&self, canvas: &mut Canvas, area: Rect, rules: &NumberGame) {
        let (position, count) = (self.game.position(), self.heaps().len());
        let pitch = if area.height as usize >= 2 * count + 3 { 2 } else { 1 };
        let mut area = centred(area, area.width.min(70), (count.min(100) as u16 + 1) * pitch + 1);
        let total = rules.measured(self.heaps());
        let (line, done, whole) = match rules.end {
            End::Reach(line) => (line, total, u128::from(line)),
            End::DownTo(line) => (line, total, rules.measured(self.game.start().heaps())),
        };
        canvas.put_centred(
            cut_top(&mut area, 1),
            &say!(canvas.text, "board-total", n = total, line = line),
            BOLD,
        );
        bar(canvas, cut_top(&mut area, pitch), done, 0, whole);
        let first = window(count, (area.height / pitch).into(), self.sitting.marks.heap);
        let operations = marks::operations(self.game);
        for heap in (first..count).take(area.height.into()) {
            let mut row = cut_top(&mut area, pitch);
            self.label(canvas, &mut row, heap);
            let buttons = operations.iter().map(|&operation| {
                match self.game.rules().play(position, &Move::Apply { heap, operation }) {
                    Ok(next) => (format!("[{operation} → {}]", next.heaps()[heap]), ACCENT),
                    Err(_) => (format!(" {operation} "), FAINT),
                }
            });
            let marked = self.sitting.marks.count(heap).map(|index| index as usize);
            let room = usize::from(row.width) / (self.label_digits().1 + 11);
            for (index, (button, style)) in buttons
                .enumerate()
                .skip(window(operations.len(), room.max(1), marked.unwrap_or(0)))
                .take(room + 2)
            {
                canvas.put(&mut row, " ", PLAIN);
                let place = canvas.put(
                    &mut row,
                    &button,
                    if marked == Some(index) { CHOSEN } else { style },
                );
                canvas.hits.push((place, Hit::Piece(heap, index as u64)));
            }
        }
    }
}

/// `size` as a share of `full`, with the marked part shaded.
fn bar(canvas: &mut Canvas, mut row: Rect, size: u128, marked: u64, full: u128) {
    let cells = |count: u128| {
        ((count as f64 / full.max(1) as f64).min(1.0) * f64::from(row.width)).ceil() as usize
    };
    let (filled, shaded) = (cells(size), cells(marked.into()));
    let empty = usize::from(row.width).saturating_sub(filled);
    canvas.put(&mut row, &"█".repeat(filled.saturating_sub(shaded)), ACCENT);
    canvas.put(&mut row, &"▒".repeat(shaded), MARKED);
    canvas.put(&mut row, &"░".repeat(empty), FAINT);
}
