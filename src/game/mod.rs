//! Whose turn it is, what has happened, and what a bot plays.
//!
//! A [`Match`] is a state machine: it says what it needs, takes an answer, and returns events.
//! The [`Computer`] tosses the coin and moves for a bot, from outside.
//!
//! ```
//! use bachet::game::{Computer, Event, Match, Need, Player, Setup};
//!
//! let mut contest = Match::new(Setup::nim().with_pieces(4)?.with_max(3)?);
//! let mut computer = Computer::new(1);
//! computer.act(&mut contest)?;
//! assert_eq!(contest.need(), Need::Move(Player::One));
//! contest.answer("1")?;
//! let events = computer.act(&mut contest)?;
//! assert!(matches!(events.last(), Some(Event::End { winner: Player::Two, .. })));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bot;
pub(crate) mod computer;
mod contest;
mod event;
mod history;
pub(crate) mod lesson;
pub(crate) mod presets;
mod record;
pub(crate) mod review;
pub(crate) mod sequel;
pub(crate) mod setup;

pub use bot::{Bot, Dice};
pub use computer::Computer;
pub use contest::{Match, Need};
pub use event::{Event, Player, Turn};
pub use history::Game;
pub use record::RecordError;
pub use setup::{First, Opponent, Setup};
