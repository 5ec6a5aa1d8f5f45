//! What is settled before a match starts. The two classic games are presets of it.

use super::Bot;
use crate::rules::notation::Problem;
use crate::rules::{Position, RuleError, Rules, notation, number};

const MOST_HEAPS: usize = 100;
const MOST_GAMES: u64 = 1_000_000;
const LONGEST_NAME: usize = 40;

/// Who starts each game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum First {
    /// The user.
    Me,
    /// The opponent.
    Opponent,
    /// A fair coin decides.
    Toss,
    /// The opponent takes the side that wins.
    Choose,
}

impl First {
    pub(crate) const NAMES: [(&str, Self); 4] = [
        ("me", Self::Me),
        ("opponent", Self::Opponent),
        ("toss", Self::Toss),
        ("choose", Self::Choose),
    ];
}

/// Who plays the second side.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Opponent {
    /// Another person at the same keyboard.
    Human,
    /// A bot.
    Bot(Bot),
}

impl Opponent {
    /// In the order of the candy game's question, whose own three modes come first.
    pub(crate) const NAMES: [(&str, Self); 6] = [
        ("human", Self::Human),
        ("random", Self::Bot(Bot::Random)),
        ("smart", Self::Bot(Bot::Smart)),
        ("easy", Self::Bot(Bot::Easy)),
        ("medium", Self::Bot(Bot::Medium)),
        ("hard", Self::Bot(Bot::Hard)),
    ];

    pub(crate) fn name(self) -> &'static str {
        Self::NAMES.iter().find(|named| named.1 == self).map_or("course", |named| named.0)
    }
}

/// What the pieces are called and how the game is told.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Theme {
    Nim,
    Candy,
    Custom,
}

/// The settings of a match. The match asks for whatever they leave open.
///
/// ```
/// use bachet::game::{Bot, First, Match, Need, Opponent, Setup};
///
/// assert_eq!(Match::new(Setup::candy()).need(), Need::Opponent);
/// let setup = Setup::candy().with_opponent(Opponent::Bot(Bot::Smart)).with_first(First::Me);
/// assert_eq!(Match::new(setup).need(), Need::Starter);
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Setup {
    pub(crate) theme: Theme,
    /// The start of every game; without it, the start is built from the pieces and the limit.
    pub(crate) board: Option<(Rules, Position)>,
    pub(crate) pieces: Option<u64>,
    pub(crate) max: Option<u64>,
    pub(crate) games: Option<u64>,
    pub(crate) first: First,
    pub(crate) opponent: Option<Opponent>,
    pub(crate) names: [String; 2],
    /// Practice: a move that gives the win away is taken back.
    pub(crate) coached: bool,
}

impl Setup {
    /// Jogo do NIM: the computer chooses who starts, and takes the most it may when lost.
    pub fn nim() -> Self {
        Self {
            theme: Theme::Nim,
            board: None,
            pieces: None,
            max: None,
            games: None,
            first: First::Choose,
            opponent: Some(Opponent::Bot(Bot::Course)),
            names: Default::default(),
            coached: false,
        }
    }

    /// The candy game: 2021 candies, at most 28 a move, and a toss.
    pub fn candy() -> Self {
        let (pieces, max, games) = (Some(2021), Some(28), Some(1));
        Self {
            theme: Theme::Candy,
            pieces,
            max,
            games,
            first: First::Toss,
            opponent: None,
            ..Self::nim()
        }
    }

    /// One game of any rules against the smart bot, with a toss.
    ///
    /// # Errors
    /// There are more than 100 heaps, or the rules cannot be played on them.
    pub fn custom(rules: Rules, start: Position) -> Result<Self, RuleError> {
        if start.heaps().len() > MOST_HEAPS {
            return Err(RuleError::TooManyHeaps { limit: MOST_HEAPS });
        }
        rules.family().admit(start.heaps())?;
        Ok(Self::on(Theme::Custom, rules, start))
    }

    pub(crate) fn on(theme: Theme, rules: Rules, start: Position) -> Self {
        let opponent = Some(Opponent::Bot(Bot::Smart));
        Self {
            theme,
            board: Some((rules, start)),
            pieces: None,
            max: None,
            opponent,
            ..Self::candy()
        }
    }

    /// A match from a command line, such as `candy --max 7`. With no command, `play` is meant.
    pub(crate) fn from_words(line: &str) -> Result<Self, RuleError> {
        let words = notation::words(line)?;
        let words = notation::after_command(&words, "play");
        match words.split_first().map(|(command, rest)| (notation::lower(command), rest)) {
            Some((command, rest)) if command == "nim" || command == "candy" => {
                Self::from_problem(&command, &Problem::read(rest)?)
            }
            _ => Self::from_problem("play", &Problem::read(words)?),
        }
    }

    /// The match that `nim`, `candy` or `play` makes of its arguments.
    pub(crate) fn from_problem(command: &str, problem: &Problem) -> Result<Self, RuleError> {
        let setup = if command == "play" {
            let rules = problem.rules()?;
            let start = problem.position(&rules)?;
            Self::custom(rules, start)?
        } else {
            let classic = if command == "nim" { Self::nim() } else { Self::candy() };
            problem.max_alone()?.into_iter().try_fold(classic, Self::with_max)?
        };
        problem.others.iter().try_fold(setup, |setup, (flag, value)| setup.with_flag(flag, value))
    }

    /// Leaves the opponent open, in every game that has a choice of them.
    pub(crate) fn asking_for_opponent(self) -> Self {
        Self { opponent: self.opponent.filter(|_| self.theme == Theme::Nim), ..self }
    }

    /// Sets the pieces of a classic game.
    ///
    /// # Errors
    /// `pieces` is 0.
    pub fn with_pieces(self, pieces: u64) -> Result<Self, RuleError> {
        let pieces = Some(positive("pieces", pieces)?);
        Ok(Self { pieces, games: self.games.or(Some(1)), ..self })
    }

    /// Sets the most that one move of a classic game may take.
    ///
    /// # Errors
    /// `max` is 0.
    pub fn with_max(self, max: u64) -> Result<Self, RuleError> {
        Ok(Self { max: Some(positive("max", max)?), games: self.games.or(Some(1)), ..self })
    }

    /// Sets how many games are played.
    ///
    /// # Errors
    /// `games` is 0, or above a million.
    pub fn with_games(self, games: u64) -> Result<Self, RuleError> {
        if games > MOST_GAMES {
            return Err(RuleError::bad_value("games", &games.to_string()));
        }
        Ok(Self { games: Some(positive("games", games)?), ..self })
    }

    /// Sets who starts.
    #[must_use]
    pub fn with_first(self, first: First) -> Self {
        Self { first, ..self }
    }

    /// Sets the opponent.
    #[must_use]
    pub fn with_opponent(self, opponent: Opponent) -> Self {
        Self { opponent: Some(opponent), ..self }
    }

    /// Names the players. A blank name keeps the usual one; a long one is cut to 40 characters.
    #[must_use]
    pub fn with_names(self, first: &str, second: &str) -> Self {
        let tidy = |name| number::trim(name).chars().take(LONGEST_NAME).collect();
        Self { names: [first, second].map(tidy), ..self }
    }

    /// Applies one flag of `nim`, `candy` or `play`.
    pub(crate) fn with_flag(self, flag: &str, value: &str) -> Result<Self, RuleError> {
        match flag {
            "pieces" if self.board.is_none() => self.with_pieces(number::parse(value)?),
            "games" => self.with_games(number::parse(value)?),
            "first" => Ok(self.with_first(notation::choice("first", &First::NAMES, value)?)),
            "opponent" if self.theme != Theme::Nim => {
                Ok(self.with_opponent(notation::choice("opponent", &Opponent::NAMES, value)?))
            }
            "names" if self.theme != Theme::Nim => match value.split(',').collect::<Vec<_>>()[..] {
                [first] => Ok(self.with_names(first, "")),
                [first, second] => Ok(self.with_names(first, second)),
                _ => Err(RuleError::bad_value("names", value)),
            },
            _ => Err(RuleError::UnknownFlag { text: format!("--{flag}") }),
        }
    }

    pub(crate) fn bot(&self) -> Option<Bot> {
        if let Some(Opponent::Bot(bot)) = self.opponent { Some(bot) } else { None }
    }
}

fn positive(flag: &'static str, value: u64) -> Result<u64, RuleError> {
    if value > 0 { Ok(value) } else { Err(RuleError::Zero { flag }) }
}
