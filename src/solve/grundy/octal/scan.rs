//! Settles a value that is still in doubt by comparing it with a heap's splits, a vector at a time.

use std::ops::RangeInclusive;

use crate::solve::grundy::cells::Cell;

const CHUNK: usize = 512;
/// More than this would not stay in the cache, and so is no quicker to read than to work out.
const MOST_KEPT: usize = 256;

/// Aligned, so that no vector is loaded from two lines of the cache.
#[repr(align(64))]
struct Chunk<T>([T; CHUNK]);

/// The values of one heap's splits. They are worked out only as far as a question needs, and kept
/// for the heap's next question.
#[derive(Default)]
pub(super) struct Scan<T> {
    kept: Vec<Chunk<T>>,
    /// How many chunks are the present heap's.
    known: usize,
    /// How many questions were asked, and how many splits they tried.
    pub(super) questions: usize,
    pub(super) tried: usize,
}

/// The splits of one heap that a scan looks at.
pub(super) struct Splits<'a, T> {
    /// The values of all smaller heaps.
    pub(super) values: &'a [T],
    pub(super) takes: &'a [usize],
    pub(super) unequal: bool,
    pub(super) least_part: usize,
}

impl<T: Cell> Scan<T> {
    pub(super) fn next_heap(&mut self) {
        self.known = 0;
    }

    /// Whether any of these splits has the value `wanted`.
    #[inline(always)]
    pub(super) fn finds(&mut self, splits: &Splits<T>, wanted: T) -> bool {
        self.questions += 1;
        let found = self.kept[..self.known].iter().position(
            #[inline(always)]
            |chunk| contains(&chunk.0, wanted),
        );
        self.tried += CHUNK * found.map_or(self.known, |index| index + 1);
        if found.is_some() {
            return true;
        }
        // The takes alternate, as the splits with small parts are the most varied.
        for index in self.known.. {
            let (round, take) = (index / splits.takes.len(), index % splits.takes.len());
            let below = &splits.values[..splits.values.len() - splits.takes[take]];
            let first = splits.least_part + round * CHUNK;
            let last = ((below.len() - usize::from(splits.unequal)) / 2).min(first + CHUNK - 1);
            if first > last {
                // A larger take has no more splits than a smaller one.
                break;
            }
            let slot = index.min(MOST_KEPT);
            if slot == self.kept.len() {
                self.kept.push(Chunk([T::default(); CHUNK]));
            }
            fill(&mut self.kept[slot].0, below, first..=last);
            (self.known, self.tried) = (MOST_KEPT.min(index + 1), self.tried + CHUNK);
            if contains(&self.kept[slot].0, wanted) {
                return true;
            }
        }
        false
    }
}

/// The values of the splits of `below.len()` with these parts. The first pads a short chunk.
#[inline(always)]
fn fill<T: Cell>(chunk: &mut [T; CHUNK], below: &[T], parts: RangeInclusive<usize>) {
    let large = &below[below.len() - parts.end()..=below.len() - parts.start()];
    for ((value, &a), &b) in chunk.iter_mut().zip(&below[parts]).zip(large.iter().rev()) {
        *value = a ^ b;
    }
    let first = chunk[0];
    chunk[large.len()..].fill(first);
}

#[inline(always)]
fn contains<T: Cell>(chunk: &[T; CHUNK], wanted: T) -> bool {
    chunk.iter().fold(T::new(1), |least, &value| least.min(value ^ wanted)) == T::default()
}
