//! The page of rules and keys.

use ratatui::layout::{Margin, Rect};

use super::app::Request;
use super::canvas::{BOLD, Canvas, PLAIN, wrapped};
use super::input::Input;
use crate::game::Game;
use crate::text::say;

pub(super) fn handle(scroll: &mut Option<usize>, input: Input) -> Option<Request> {
    *scroll = match input.as_command() {
        Input::Char('q') => return Some(Request::Quit),
        Input::Down | Input::PageDown => scroll.map(|row| row + 1),
        Input::Up | Input::PageUp => scroll.map(|row| row.saturating_sub(1)),
        _ => None,
    };
    None
}

pub(super) fn draw(canvas: &mut Canvas, mut area: Rect, game: Option<&Game>, scroll: &mut usize) {
    let text = canvas.text;
    canvas.title(&mut area, &say!(text, "keys-title"), "");
    canvas.footer(
        &mut area,
        &[
            ("↑↓", "key-scroll", Input::Down),
            ("Esc", "key-back", Input::Escape),
            ("q", "key-quit", Input::Char('q')),
        ],
    );
    let area = area.inner(Margin::new(2, u16::from(area.height > 20)));
    let mut lines = Vec::new();
    if let Some(game) = game {
        lines.extend(wrapped(&text.game_rules(game), BOLD, area.width));
        if game.winner().is_none() {
            lines.extend(wrapped(&text.how_to_move(game), PLAIN, area.width));
        }
        lines.push((PLAIN, String::new()));
    }
    let (space, mouse) = (say!(text, "key-space"), say!(text, "mouse"));
    let keys = [
        ("0–9", "type"),
        ("← → h l", "across"),
        ("↑ ↓ k j", "down"),
        ("Home End", "ends"),
        (&space, "space"),
        (&mouse, "mouse"),
        ("t", "hint"),
        ("u r", "undo"),
        ("f", "skip"),
        ("v", "review"),
        ("Esc", "back"),
        ("q", "quit"),
    ];
    for (mut key, id) in keys {
        for (style, line) in
            wrapped(&say!(text, &format!("keys-{id}")), PLAIN, area.width.saturating_sub(10))
        {
            lines.push((style, format!("{:10}{line}", std::mem::take(&mut key))));
        }
    }
    canvas.scrolled(area, &lines, scroll);
}
