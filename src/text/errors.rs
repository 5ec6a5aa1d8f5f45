//! Errors as sentences that name their cause.

use super::{Text, excerpt, say};
use crate::game::{Match, Need, RecordError};
use crate::rules::{MoveError, RuleError, Shape};
use crate::solve::SolveError;

impl Text {
    /// Why rules or heaps were refused.
    pub fn rule_error(&self, error: &RuleError) -> String {
        use RuleError as E;
        let id = &format!("error-{}", error.code());
        match error {
            E::NotANumber { text }
            | E::Negative { text }
            | E::TooLarge { text }
            | E::BackwardRange { text }
            | E::UnexpectedRange { text }
            | E::UnknownFlag { text }
            | E::Overflow { text } => say!(self, id, text = excerpt(text)),
            E::Zero { flag } | E::RepeatedFlag { flag } | E::NeedsMoves { flag } => {
                say!(self, id, flag = *flag)
            }
            E::MissingValue { flag } => say!(self, id, flag = excerpt(flag)),
            E::BadValue { flag, text } => {
                let expected = say!(self, &format!("expected-{flag}"));
                say!(self, id, flag = *flag, text = excerpt(text), expected = expected)
            }
            E::WrongDirection { flag, text } => say!(self, id, flag = *flag, text = text),
            E::Conflict { flag, other } => say!(self, id, flag = *flag, other = *other),
            E::HeapCount { expected: n } | E::TooManyHeaps { limit: n } => say!(self, id, n = *n),
            E::TooManyStarts { limit } => say!(self, id, n = *limit),
            _ => say!(self, id),
        }
    }

    /// Why the solver has no answer, and which flag would raise the limit.
    pub fn solve_error(&self, error: &SolveError) -> String {
        match error {
            SolveError::Memory { limit } => say!(self, "error-memory-limit", size = size(*limit)),
            _ => say!(self, &format!("error-{}", error.code())),
        }
    }

    /// Why a move was rejected.
    pub fn move_error(&self, error: &MoveError) -> String {
        use MoveError as E;
        let id = &format!("rejected-{}", error.code());
        match *error {
            E::TooFew { least: n }
            | E::OverLimit { limit: n }
            | E::OverHeap { remaining: n }
            | E::PastCap { cap: n } => {
                say!(self, id, n = n)
            }
            E::NoSuchHeap { heaps } => say!(self, id, n = heaps),
            _ => say!(self, id),
        }
    }

    /// Why an answer was rejected, whatever the question was.
    pub(crate) fn rejection(&self, contest: &Match, error: &MoveError) -> String {
        match (contest.need(), contest.game(), error) {
            (Need::Mode, ..) => say!(self, "rejected-choice", n = 2u8),
            (Need::Opponent, ..) => {
                say!(self, "rejected-choice", n = crate::game::Opponent::NAMES.len())
            }
            (Need::Pieces | Need::Max, _, MoveError::TooFew { .. }) => say!(self, "rejected-zero"),
            (Need::Pieces | Need::Max, _, MoveError::OverLimit { limit }) => {
                say!(self, "rejected-huge", n = *limit)
            }
            (Need::Move(_), Some(game), MoveError::NotAllowed) => {
                let how =
                    (game.rules().family().shape() != Shape::Take).then(|| self.how_to_move(game));
                let parts =
                    [Some(self.move_error(error)), Some(self.moves_rule(game.rules())), how];
                parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
            }
            _ => self.move_error(error),
        }
    }

    /// Why a saved game cannot be loaded.
    pub fn record_error(&self, error: &RecordError) -> String {
        match error {
            RecordError::Empty => say!(self, "record-empty"),
            RecordError::Foreign => say!(self, "record-foreign"),
            RecordError::Damaged { line, column } => {
                say!(self, "record-damaged", line = *line, column = *column)
            }
            RecordError::Newer { version } => say!(self, "record-newer", version = *version),
            RecordError::Settings(cause) => {
                say!(self, "record-settings", cause = self.rule_error(cause))
            }
            RecordError::Inconsistent { game } => say!(self, "record-inconsistent", game = *game),
            RecordError::IllegalMove { game, number, text, cause } => {
                let cause = self.move_error(cause);
                say!(
                    self,
                    "record-illegal",
                    game = *game,
                    number = *number,
                    text = excerpt(text),
                    cause = cause
                )
            }
        }
    }

    /// The system's own wording is in English, so the usual causes have theirs.
    #[cfg(feature = "cli")]
    pub(crate) fn io_error(&self, error: &std::io::Error) -> String {
        use std::io::ErrorKind as Kind;
        let id = match error.kind() {
            Kind::NotFound | Kind::NotADirectory => "io-not-found",
            Kind::PermissionDenied | Kind::ReadOnlyFilesystem => "io-denied",
            Kind::IsADirectory => "io-not-a-file",
            Kind::StorageFull | Kind::QuotaExceeded => "io-full",
            Kind::FileTooLarge => "io-too-large",
            _ => return say!(self, "io-other", cause = excerpt(&error.to_string())),
        };
        say!(self, id)
    }
}

fn size(bytes: u64) -> String {
    let units = [(30, "GiB"), (20, "MiB"), (10, "KiB")];
    let unit =
        units.into_iter().find(|&(bits, _)| bytes >> bits > 0 && bytes.trailing_zeros() >= bits);
    unit.map_or_else(|| format!("{bytes} B"), |(bits, name)| format!("{} {name}", bytes >> bits))
}
