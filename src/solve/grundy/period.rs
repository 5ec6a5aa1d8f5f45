//! Finding a period, and saying so only once it is proved.

use super::cells::Cell;

/// A proved period: `G(n + length) = G(n)` for every `n` from `preperiod` on. Both are least.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Period {
    /// Where the repetition starts.
    pub preperiod: u64,
    /// How long one repetition is.
    pub length: u64,
}

/// The theorem by which a run of agreeing values proves that they agree for ever.
#[derive(Debug, Clone, Copy)]
pub(super) enum Proof {
    /// A subtraction game's next value depends only on a window as long as its largest take.
    Window(u64),
    /// Guy and Smith's theorem, for an octal game with this longest take.
    GuySmith(u64),
}

impl Proof {
    /// How many values, from that of 0, the proof of a period rests on.
    pub(super) fn values_needed(self, period: Period) -> u64 {
        match self {
            Self::Window(window) => period.preperiod + period.length + window,
            Self::GuySmith(take) => 2 * period.preperiod.max(1) + 2 * period.length + take,
        }
    }

    pub(super) fn find<T: Cell>(self, values: &[T]) -> Option<Period> {
        let window = match self {
            Self::Window(window) => usize::try_from(window).ok()?,
            // Any period that these values prove repeats at least their last half.
            Self::GuySmith(_) => values.len().div_ceil(2),
        };
        let length = nearest_repeat(values, window)?;
        let broken = (0..values.len() - length).rfind(|&n| values[n] != values[n + length]);
        let period =
            Period { preperiod: broken.map_or(0, |n| n as u64 + 1), length: length as u64 };
        (self.values_needed(period) <= values.len() as u64).then_some(period)
    }
}

/// The least shift at which the last `window` values stand again. A rolling hash keeps this
/// linear, and each hit is checked in full.
fn nearest_repeat<T: Cell>(values: &[T], window: usize) -> Option<usize> {
    const BASE: u64 = 0x9e37_79b9_7f4a_7c15;
    let start = values.len().checked_sub(window)?;
    let tail = &values[start..];
    let roll = |hash: u64, value: &T| hash.wrapping_mul(BASE).wrapping_add(value.index() as u64);
    // Four values at a step, so that only one product waits for the step before.
    let ((fours, rest), stride) = (tail.as_chunks::<4>(), BASE.wrapping_pow(4));
    let wanted = fours.iter().rfold(rest.iter().rfold(0, roll), |hash, four| {
        hash.wrapping_mul(stride).wrapping_add(four.iter().rfold(0, roll))
    });
    let top = BASE.wrapping_pow(u32::try_from(window).ok()?);
    let mut hash = wanted;
    let entering_and_leaving = values[..start].iter().zip(&values[window..]).enumerate().rev();
    for (at, (entering, leaving)) in entering_and_leaving {
        hash = roll(hash, entering).wrapping_sub(top.wrapping_mul(leaving.index() as u64));
        if hash == wanted && values[at..at + window] == *tail {
            return Some(start - at);
        }
    }
    None
}
