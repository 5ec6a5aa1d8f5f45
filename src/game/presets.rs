//! The games that the menus offer.

use super::Setup;
use super::setup::Theme;

/// Each game's name and command line. The two classic games come first.
pub(crate) const GAMES: [(&str, &str); 6] = [
    ("nim", "nim"),
    ("candy", "candy"),
    ("short-candy", "candy --pieces 50 --max 7"),
    ("nim-345", "play 3 4 5"),
    ("misere-1357", "play 1 3 5 7 --misere"),
    ("matches-21", "play 21 --max 3 --misere"),
];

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

/// The menu's name for a game, however it was started.
pub(crate) fn name_of(setup: &Setup) -> &'static str {
    let same = |name: &&str| named(name).is_some_and(|preset| preset.board == setup.board);
    match setup.theme {
        Theme::Nim => "nim",
        Theme::Candy => "candy",
        Theme::Custom => GAMES.iter().map(|game| game.0).find(same).unwrap_or("custom"),
    }
}

pub(crate) fn named(name: &str) -> Option<Setup> {
    Setup::from_words(GAMES.iter().find(|game| game.0 == name)?.1)
        .ok()
        .map(Setup::asking_for_opponent)
}
