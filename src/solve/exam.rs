//! An exam task from its plain parts: works out which starts to try, and surveys them.

use super::survey::{EXAM_KINDS, Survey};
use super::{SolveError, Solver};
use crate::rules::notation::{self, Problem};
use crate::rules::number_game::{End, NumberGame};
use crate::rules::starts::Starts;
use crate::rules::{Kind, Operation, RuleError, Rules, number};

/// The form is answered in one go, so it takes fewer starts than a streamed range.
const MOST_STARTS: u64 = 2_000_000;

#[derive(Debug, Clone)]
pub(crate) struct Exam {
    pub(crate) rules: Rules,
    pub(crate) starts: Starts,
    /// The same problem as arguments of `solve`.
    pub(crate) words: String,
}

/// Checks a list of moves against the other heaps, and says whether they make the heaps grow.
pub(crate) fn moves_grow(heaps: &str, moves: &str) -> Result<bool, RuleError> {
    let entries = crate::rules::number_game::parse_entries(&notation::lower(moves))?;
    if entries.iter().any(|entry| entry.operation == Operation::AddOther)
        && known_heaps(heaps)?.len() != 1
    {
        return Err(RuleError::HeapCount { expected: 2 });
    }
    let grow = entries[0].operation.grows();
    match entries.iter().find(|entry| entry.operation.grows() != grow) {
        Some(entry) => Err(RuleError::WrongDirection {
            flag: if grow { "reach" } else { "down-to" },
            text: entry.operation.to_string(),
        }),
        None => Ok(grow),
    }
}

/// Reads the sizes of the heaps that the task gives; there may be none.
pub(crate) fn known_heaps(text: &str) -> Result<Vec<u64>, RuleError> {
    let words = text.split(|c: char| c.is_whitespace() || c == ',').map(number::trim);
    words.filter(|word| !word.is_empty()).map(number::parse).collect()
}

impl Exam {
    /// `cap` may be blank.
    pub(crate) fn new(heaps: &str, moves: &str, line: &str, cap: &str) -> Result<Self, RuleError> {
        let known = known_heaps(heaps)?;
        let mut problem = Problem::default();
        problem.set("moves".into(), moves)?;
        problem.set(if moves_grow(heaps, moves)? { "reach" } else { "down-to" }.into(), line)?;
        if !number::trim(cap).is_empty() {
            problem.set("cap".into(), cap)?;
        }
        let rules = problem.rules()?;
        let Kind::Number(game) = rules.kind() else { return Err(RuleError::NeedsEnd) };
        let (low, high) =
            unknown_heap(game, known.iter().fold(0, |sum, &heap| heap.saturating_add(sum)));
        if high - low >= MOST_STARTS {
            return Err(RuleError::TooManyStarts { limit: MOST_STARTS });
        }
        let mut heaps: Vec<String> = known.iter().map(u64::to_string).collect();
        heaps.push(format!("{low}..{high}"));
        let starts =
            Starts::parse(&rules, &heaps.iter().map(String::as_str).collect::<Vec<_>>(), &[])?;
        Ok(Self { words: format!("{} {rules}", heaps.join(" ")), rules, starts })
    }

    pub(crate) fn survey(&self, solver: &mut Solver) -> Result<Survey, SolveError> {
        let mut survey = Survey::new(&self.starts, EXAM_KINDS.map(|kind| vec![kind]).to_vec());
        self.starts.each(|start| survey.add(solver, start))?;
        Ok(survey)
    }
}

/// The sizes of the unknown heap from which the game is not yet over, but could be within the
/// four moves that the tasks ask about.
fn unknown_heap(game: &NumberGame, others: u64) -> (u64, u64) {
    let line = match game.end {
        End::Reach(line) => return (1, line.saturating_sub(others).saturating_sub(1).max(1)),
        End::DownTo(line) => line,
    };
    // The largest heap that one move brings down to `size`, or that is too small for a move.
    let before = |size: u64| {
        let undo = |operation| match operation {
            Operation::Subtract(count) => size.saturating_add(count),
            Operation::Divide(by) | Operation::DivideUp(by) | Operation::DivideExactly(by) => {
                size.saturating_add(1).saturating_mul(by) - 1
            }
            _ => size,
        };
        game.operations().map(undo).max().unwrap_or(size)
    };
    let low = line.saturating_add(1).saturating_sub(others).max(1);
    let floor = before(line.max(game.cap.unwrap_or(0)));
    // The winner makes two of the moves; the loser stalls, but may be left only a large one.
    (low, (0..3).fold(floor, |size, _| before(size)).max(low))
}
