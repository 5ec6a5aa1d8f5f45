//! Proofs, for a whole block at once, that heaps have a split of a given value.
//!
//! The most frequent values are anchors, each with the set of its heaps as bits. To prove the
//! value `x`, take an anchor `a` and a small heap of value `x ^ a`: the anchor's bits, shifted by
//! that heap, are the heaps that split into the two. A few hundred such shifts cover a block.

use super::BLOCK;
use crate::solve::grundy::cells::Cell;

pub(super) const ANCHORS: usize = 16;
/// How many heaps of each value are kept as smaller parts.
const PARTS: usize = 512;
const WORDS: usize = BLOCK / 64;
const EVEN: u64 = u64::MAX / 3;

/// One bit for each heap of a block.
#[derive(Clone, Copy)]
pub(super) struct Lanes([u64; WORDS]);

impl Lanes {
    #[inline(always)]
    pub(super) fn has(&self, lane: usize) -> bool {
        self.0[lane / 64] >> (lane % 64) & 1 == 1
    }

    #[inline(always)]
    pub(super) fn has_all(&self, parity: usize) -> bool {
        !self.0.iter().fold(u64::MAX, |all, word| all & word) & EVEN << parity == 0
    }
}

struct Anchor {
    value: usize,
    heaps: Vec<u64>,
}

#[derive(Default)]
pub(super) struct Witnesses {
    /// The most frequent first.
    anchors: Vec<Anchor>,
    /// For each value, its place among the anchors.
    places: Vec<Option<u8>>,
    /// For each value, its first heaps that are at least a block.
    parts: Vec<Vec<u32>>,
}

impl Witnesses {
    #[inline(always)]
    pub(super) fn add(&mut self, heap: usize, value: usize) {
        if value >= self.parts.len() {
            self.parts.resize(value + 1, Vec::new());
        }
        if heap >= BLOCK && self.parts[value].len() < PARTS {
            self.parts[value].push(heap as u32);
        }
        if let Some(&Some(place)) = self.places.get(value) {
            self.anchors[usize::from(place)].heaps[heap / 64] |= 1 << (heap % 64);
        }
    }

    /// Anchors the values that are most frequent from heap `recent` on, with room for `length`.
    pub(super) fn fit<T: Cell>(
        &mut self,
        values: &[T],
        recent: usize,
        length: usize,
        width: usize,
    ) {
        let mut counts: Vec<(usize, usize)> = (0..width).map(|value| (0, value)).collect();
        values[recent..].iter().for_each(|value| counts[value.index()].0 += 1);
        counts.sort_unstable_by(|a, b| b.cmp(a));
        counts.truncate(counts.partition_point(|count| count.0 > 0).min(ANCHORS));
        let mut old = std::mem::take(&mut self.anchors);
        old.retain(|anchor| counts.iter().any(|count| count.1 == anchor.value));
        self.places = vec![None; width];
        for (place, &(_, value)) in counts.iter().enumerate() {
            let kept = old.iter().position(|anchor| anchor.value == value);
            let mut heaps =
                kept.map_or_else(|| bits_of(values, T::new(value)), |at| old.swap_remove(at).heaps);
            heaps.reserve_exact((length / 64 + 2).saturating_sub(heaps.len()));
            heaps.resize(length / 64 + 2, 0);
            self.places[value] = Some(place as u8);
            self.anchors.push(Anchor { value, heaps });
        }
    }

    /// The heaps of the block at `start` that are found to have a split of this value. It stops
    /// once it has all whose parity is `doubtful`.
    #[inline(always)]
    pub(super) fn prove(
        &self,
        start: usize,
        value: usize,
        doubtful: [bool; 2],
        takes: &[usize],
    ) -> Lanes {
        let wanted = u64::from(doubtful[0]) * EVEN | u64::from(doubtful[1]) * !EVEN;
        let mut found = [0u64; WORDS];
        for anchor in &self.anchors {
            let parts = self.parts.get(value ^ anchor.value).map_or(&[][..], Vec::as_slice);
            for &take in takes {
                let total = start - take;
                // Only smaller parts: equal ones are no move in Grundy's game.
                let usable = parts.partition_point(|&part| 2 * (part as usize) < total);
                for batch in parts[..usable].chunks(16) {
                    for &part in batch {
                        let first = total - part as usize;
                        let (words, shift) = (&anchor.heaps[first / 64..][..=WORDS], first % 64);
                        for word in 0..WORDS {
                            found[word] |=
                                words[word] >> shift | words[word + 1] << 1 << (63 - shift);
                        }
                    }
                    if found.iter().fold(wanted, |missing, word| missing & word) == wanted {
                        return Lanes(found);
                    }
                }
            }
        }
        Lanes(found)
    }
}

fn bits_of<T: Cell>(values: &[T], wanted: T) -> Vec<u64> {
    let word =
        |chunk: &[T]| chunk.iter().rfold(0, |word, &value| word << 1 | u64::from(value == wanted));
    values.chunks(64).map(word).collect()
}
