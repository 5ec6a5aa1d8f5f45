//! The sparse space: a sorting of heaps into common and rare such that two common parts never
//! make a value that is common for the heap they came from.

use crate::solve::grundy::cells::Cell;

#[derive(Clone, Copy)]
pub(super) struct Rare {
    pub(super) heap: u32,
    pub(super) value: u32,
}

/// A heap is common when the chosen bits of its value, and perhaps its own lowest bit, have
/// the chosen parity. With the default every heap is common, and every split is marked.
#[derive(Default, Clone, Copy, PartialEq, Eq)]
struct Mask {
    bits: usize,
    with_heap: bool,
    /// Whether the common parity is odd.
    odd: bool,
}

impl Mask {
    #[inline(always)]
    fn is_common(self, heap: usize, value: usize) -> bool {
        let ones = (value & self.bits).count_ones() as usize + (heap & usize::from(self.with_heap));
        (ones % 2 == 1) == self.odd
    }
}

#[derive(Default)]
pub(super) struct Sparse {
    mask: Mask,
    rare: Vec<Rare>,
    /// How many heaps of each parity had each value at the last fitting, and how many that was.
    counts: [Vec<i64>; 2],
    counted: usize,
}

impl Sparse {
    #[inline(always)]
    pub(super) fn is_common(&self, heap: usize, value: usize) -> bool {
        self.mask.is_common(heap, value)
    }

    #[inline(always)]
    pub(super) fn is_dense(&self) -> bool {
        self.mask == Mask::default()
    }

    /// The rare heaps, ascending.
    #[inline(always)]
    pub(super) fn rare(&self) -> &[Rare] {
        &self.rare
    }

    /// Where the rare heaps from `low` to below `high` stand in the list.
    pub(super) fn between(&self, low: usize, high: usize) -> std::ops::Range<usize> {
        let place = |heap: usize| self.rare.partition_point(|rare| (rare.heap as usize) < heap);
        place(low)..place(high)
    }

    #[inline(always)]
    pub(super) fn add(&mut self, heap: usize, value: usize) {
        if heap > 0 && !self.is_common(heap, value) {
            self.rare.push(Rare { heap: heap as u32, value: value as u32 });
        }
    }

    /// Chooses the mask with the fewest rare heaps, or none if they are too many to pay.
    /// Returns how many heaps have had each value since the last fitting.
    pub(super) fn fit<T: Cell>(
        &mut self,
        values: &[T],
        width: usize,
        takes: &[usize],
        unequal: bool,
    ) -> Vec<usize> {
        let mut recent = vec![0; width];
        self.counts.iter_mut().for_each(|counts| counts.resize(width, 0));
        for (heap, value) in values.iter().enumerate().skip(self.counted) {
            self.counts[heap % 2][value.index()] += 1;
            recent[value.index()] += 1;
        }
        self.counted = values.len();
        // After the transform, entry `bits` is how many more heaps have an even parity in those
        // bits than an odd one.
        let [evens, odds] = self.counts.clone().map(walsh_hadamard);
        let plain = (1..width)
            .map(|bits| (evens[bits] + odds[bits], Mask { bits, with_heap: false, odd: true }));
        // The heap's parity can join in only if every split changes it alike.
        let alike = !unequal && takes.iter().all(|take| take % 2 == takes[0] % 2);
        let even = takes[0] % 2 == 1;
        let joined = (0..width).filter(|_| alike).map(|bits| {
            let excess = evens[bits] - odds[bits];
            (if even { -excess } else { excess }, Mask { bits, with_heap: true, odd: !even })
        });
        let (excess, best) = plain.chain(joined).min_by_key(|choice| choice.0).unwrap_or_default();
        let rare = (values.len() as i64 + excess) as usize / 2;

        // With more takes a dense game leaves fewer values to scan for.
        let mask = if rare < values.len() / (3 + takes.len()) { best } else { Mask::default() };
        if mask != self.mask {
            self.mask = mask;
            self.rare.clear();
            values.iter().enumerate().for_each(|(heap, value)| self.add(heap, value.index()));
        }
        recent
    }
}

fn walsh_hadamard(mut counts: Vec<i64>) -> Vec<i64> {
    for half in (0..counts.len().ilog2()).map(|bit| 1 << bit) {
        for pair in counts.chunks_mut(2 * half) {
            let (low, high) = pair.split_at_mut(half);
            low.iter_mut().zip(high).for_each(|(a, b)| (*a, *b) = (*a + *b, *a - *b));
        }
    }
    counts
}
