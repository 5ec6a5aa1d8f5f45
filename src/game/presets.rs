//! The games that the menus offer.

use super::Setup;

/// The two classic games come first.
pub(crate) const NAMES: [&str; 6] =
    ["nim", "candy", "short-candy", "nim-345", "misere-1357", "matches-21"];

/// Heaps and rules to start a custom game from.
pub(crate) const EXAMPLES: [(&str, &str); 10] = [
    ("3 4 5", "--game nim"),
    ("30", "--max 4"),
    ("30", "--take 1,3,4"),
    ("40", "--take squares"),
    ("1 3 5 7", "--misere"),
    ("12", "--game kayles"),
    ("13", "--game grundy"),
    ("9 14", "--game wythoff"),
    ("30", "--game fibonacci-nim"),
    ("7 31", "--moves +1,x2 --reach 77"),
];

pub(crate) fn named(name: &str) -> Option<Setup> {
    let words = match name {
        "nim" => return Some(Setup::nim()),
        "candy" => return Some(Setup::candy()),
        "short-candy" => return Some(Setup { pieces: Some(50), max: Some(7), ..Setup::candy() }),
        "nim-345" => "3 4 5",
        "misere-1357" => "1 3 5 7 --misere",
        "matches-21" => "21 --max 3 --misere",
        _ => return None,
    };
    Some(Setup { opponent: None, ..Setup::from_words(words).ok()? })
}
