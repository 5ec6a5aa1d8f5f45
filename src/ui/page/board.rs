//! A match on the page: what there is to draw.

use serde_json::{Value, json};

use crate::game::setup::Theme;
use crate::game::{Game, Need, Player};
use crate::rules::{Move, Shape};
use crate::text::{Text, say};
use crate::ui::marks;
use crate::ui::sitting::Sitting;

const MOVES_SHOWN: usize = 200;

pub(super) fn view(sitting: &Sitting, text: &Text) -> Value {
    let contest = &sitting.contest;
    let (need, (question, choices)) = (contest.need(), text.question(contest));
    let upcoming = matches!(need, Need::Pieces | Need::Max);
    json!({
        "view": "game",
        "title": text.heading(contest, sitting.purpose),
        "round": text.game_heading(contest, contest.game_number() + u64::from(upcoming)),
        "need": need.name(),
        "pending": need == Need::Move(Player::Two) && contest.persons_turn().is_none(),
        "question": question,
        "choices": choices,
        "sequels": sitting.sequels().into_iter().map(|sequel| text.sequel(contest, sequel)).collect::<Vec<_>>(),
        "story": sitting.lines(text),
        "table": contest.game().map(|game| table(sitting, game, text)),
    })
}

fn table(sitting: &Sitting, game: &Game, text: &Text) -> Value {
    let (contest, shape) = (&sitting.contest, game.rules().family().shape());
    let player = |player: Player| {
        json!({
            "name": text.label(contest, player),
            "pile": game.collects().then(|| text.things(contest, contest.pile(player))),
            "wins": contest.is_series().then(|| contest.score()[player.index()].to_string()),
            "active": contest.need() == Need::Move(player),
        })
    };
    let plies = game.plies().iter().enumerate().rev().take(MOVES_SHOWN).map(|(index, ply)| {
        let played = if ply.automatic {
            format!("{} ({})", ply.text, say!(text, "automatic"))
        } else {
            ply.text.clone()
        };
        (game.number(index).to_string(), game.mover(index).index(), played)
    });
    json!({
        "piece": match (contest.setup().theme, shape) {
            (_, Shape::Row) => "pin",
            (Theme::Candy, _) => "candy",
            (Theme::Nim, _) => "token",
            (Theme::Custom, _) => "stone",
        },
        "rules": text.game_rules(game),
        "level": text.level(contest),
        "how": text.how_to_move(game),
        "players": Player::BOTH.map(player),
        "heaps": (0..game.position().heaps().len()).map(|index| heap(sitting, game, index, text)).collect::<Vec<_>>(),
        "moves": plies.collect::<Vec<_>>(),
        "turn": sitting.last.as_ref().map(|turn| (turn.number.to_string(), turn.player.index())),
        "entry": sitting.marks.typed(game),
        "preview": sitting.preview(text),
        "long": sitting.long,
    })
}

/// A few pieces that can be touched, and how many more lie behind them.
fn heap(sitting: &Sitting, game: &Game, index: usize, text: &Text) -> Value {
    let (rules, position, marks) = (game.rules(), game.position(), &sitting.marks);
    let (size, marked) = (position.heaps()[index], marks.count(index));
    let reach = rules.family().reach(position, index).map_or(0, |reach| reach.1);
    let room = match position.heaps().len() {
        _ if !game.collects() => 0,
        1 if size <= 60 => 60,
        1 => rules.limit().map_or(30, |limit| limit.clamp(14, 42)),
        2..=8 => 30,
        _ => 8,
    };
    let (offset, count) = marked.map_or((0, 0), |count| (marks.offset, count));
    let first = if offset.saturating_add(2) > room {
        offset.saturating_sub(room / 2).min(size.saturating_sub(room))
    } else {
        0
    };
    let piece = |piece: u64| {
        let state = match rules.family().shape() {
            _ if piece >= offset && piece - offset < count => "marked",
            Shape::Row if marked == Some(0) && piece + 1 == offset => "cut",
            Shape::Take if piece >= reach => "far",
            _ => "free",
        };
        // A piece keeps its colour as those before it go.
        (piece.to_string(), state, (size - piece) % 5)
    };
    let operation = |(operation, place)| {
        let next = rules.play(position, &Move::Apply { heap: index, operation }).ok();
        let label = next.as_ref().map_or_else(
            || operation.to_string(),
            |next| format!("{operation} → {}", next.heaps()[index]),
        );
        json!({"label": label, "legal": next.is_some(), "marked": marked == Some(place)})
    };
    let shown = room.min(size - first);
    let hidden = if game.collects() { size - shown } else { 0 };
    json!({
        "name": (position.heaps().len() > 1).then(|| say!(text, "heap-name", n = index + 1)),
        "size": text.things(&sitting.contest, size),
        "pieces": (first..first + shown).map(piece).collect::<Vec<_>>(),
        "gone": sitting.gone(index).min(room),
        "hidden": hidden.min(10_000),
        "more": (hidden > 0).then(|| say!(text, "board-more", n = hidden)),
        "operations": marks::operations(game).into_iter().zip(0..).map(operation).collect::<Vec<_>>(),
    })
}
