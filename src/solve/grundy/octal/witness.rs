//! Proofs, for a whole block at once, that heaps have a split of a given value.
//!
//! The most frequent values are anchors, each with the set of its heaps as bits. To prove the
//! value `x`, take an anchor `a` and a small heap of value `x ^ a`: the anchor's bits, shifted by
//! that heap, are the heaps that split into the two. A few hundred such shifts cover a block.

use super::BLOCK;
use crate::solve::grundy::cells::Cell;

pub(super) const ANCHORS: usize = 16;
/// How many heaps of each value are kept as smaller parts, and how many shifts for each value.
const PARTS: usize = 256;
const SHIFTS: usize = 2048;
const WORDS: usize = BLOCK / 64;
/// The bytes of one load: a block, and the bits that shift into it.
const WINDOW: usize = BLOCK / 8 + 8;
const EVEN: u64 = u64::MAX / 3;

/// One bit for each heap of a block.
pub(super) type Lanes = [u64; WORDS];

#[derive(Default)]
pub(super) struct Witnesses {
    /// The anchors' sets of heaps, one after another.
    bits: Vec<u8>,
    /// For each value, the byte at which its set starts if it is an anchor.
    places: Vec<Option<usize>>,
    /// For each value, its first heaps that are at least a block.
    parts: Vec<Vec<u32>>,
    /// The heaps below this have been considered for `parts`.
    listed: usize,
    /// For each value, where its shifted sets start in `bits`, counted from `margin` heaps before the
    /// block. They are grouped by the odd bits of the shift, so that a load needs only bytes.
    shifts: Vec<[Vec<u32>; 8]>,
    margin: usize,
}

impl Witnesses {
    #[inline(always)]
    pub(super) fn add(&mut self, heap: usize, value: usize) {
        if let Some(&Some(place)) = self.places.get(value) {
            self.bits[place + heap / 8] |= 1 << (heap % 8);
        }
    }

    /// Anchors the values with the highest `counts`, with room for `length` heaps, and lists
    /// the shifts for the values that are `wanted`.
    pub(super) fn fit<T: Cell>(
        &mut self,
        values: &[T],
        counts: &[usize],
        length: usize,
        takes: &[usize],
        wanted: impl Fn(usize) -> bool,
    ) {
        let stride = length / 8 + WINDOW;
        let mut anchors: Vec<usize> = (0..counts.len()).collect();
        anchors.sort_by_key(|&value| std::cmp::Reverse(counts[value]));
        // A value far less frequent than the best would only slow the proofs down.
        let frequent = anchors.partition_point(|&value| counts[value] * 8 > counts[anchors[0]]);
        anchors.truncate(frequent.min(ANCHORS).min(u32::MAX as usize / stride));
        self.bits = Vec::new();
        self.bits = vec![0; anchors.len() * stride];
        self.places = vec![None; counts.len()];
        self.shifts.clear();
        if anchors.is_empty() {
            return;
        }
        anchors
            .iter()
            .enumerate()
            .for_each(|(index, &value)| self.places[value] = Some(index * stride));
        values.iter().enumerate().for_each(|(heap, value)| self.add(heap, value.index()));
        self.list_parts(values, counts.len());
        self.margin = self.listed + BLOCK / 2;
        for value in 0..counts.iter().rposition(|&count| count > 0).unwrap_or(0) {
            let mut shifts: [Vec<u32>; 8] = Default::default();
            // The anchors take turns: the heaps of one value often share a pattern, and so miss
            // the same lanes again and again.
            let turns = (0..PARTS)
                .flat_map(|turn| anchors.iter().enumerate().map(move |anchor| (turn, anchor)));
            let parts = turns.filter_map(|(turn, (index, anchor))| {
                Some((index, *self.parts[value ^ anchor].get(turn)?))
            });
            let sums = parts.flat_map(|(index, part)| {
                takes.iter().map(move |take| (index, part as usize + take))
            });
            for (index, back) in sums.take(if wanted(value) { SHIFTS } else { 0 }) {
                let bit = self.margin - back;
                shifts[bit % 8].push((index * stride + bit / 8) as u32);
            }
            self.shifts.push(shifts);
        }
    }

    /// Lists the heaps that are the smaller part of every split that later blocks ask about.
    /// Equal parts would not do: they are no move in Grundy's game.
    fn list_parts<T: Cell>(&mut self, values: &[T], width: usize) {
        let end = (values.len() - BLOCK) / 2;
        self.parts.resize(width, Vec::new());
        for (heap, value) in values[..end].iter().enumerate().skip(self.listed.max(BLOCK)) {
            let parts = &mut self.parts[value.index()];
            parts.extend((parts.len() < PARTS).then_some(heap as u32));
        }
        self.listed = end;
    }

    /// Of the heaps in the block at `start` whose parity is `doubtful`, those that are not found
    /// to have a split of this value.
    #[inline(always)]
    pub(super) fn unproved(&self, start: usize, value: usize, doubtful: [bool; 2]) -> Lanes {
        /// A heap that is left over costs a scan, which is worth about this many shifts.
        const SHIFTS_PER_SCAN: u32 = 128;
        let mut missing =
            [(u64::from(doubtful[0]) * EVEN) | (u64::from(doubtful[1]) * !EVEN); WORDS];
        let Some(shifts) = self.shifts.get(value) else { return missing };
        let (bits, odd_bits) = (&self.bits[(start - self.margin) / 8..], (start - self.margin) % 8);
        let (mut left, mut first) = (missing.iter().map(|word| word.count_ones()).sum::<u32>(), 0);
        loop {
            let (batch, mut tried) = (first.clamp(4, 24), 0);
            for (shift, offsets) in (odd_bits..).zip(shifts) {
                let (mut found, mut spill) = ([0u8; BLOCK / 8], 0u64);
                for &offset in offsets.iter().skip(first).take(batch) {
                    let (window, last) = bits[offset as usize..][..WINDOW].split_at(BLOCK / 8);
                    found.iter_mut().zip(window).for_each(|(found, byte)| *found |= byte);
                    spill |= u64::from_le_bytes(last.as_chunks().0[0]);
                    tried += 1;
                }
                let word = |index: usize| {
                    found.as_chunks().0.get(index).map_or(spill, |bytes| u64::from_le_bytes(*bytes))
                };
                (0..WORDS).for_each(|index| {
                    missing[index] &= !(word(index) >> shift | word(index + 1) << 1 << (63 - shift))
                });
            }
            let now = missing.iter().map(|word| word.count_ones()).sum();
            if now == 0 || (std::mem::replace(&mut left, now) - now) * SHIFTS_PER_SCAN <= tried {
                return missing;
            }
            first += batch;
        }
    }
}
