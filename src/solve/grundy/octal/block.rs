//! What is known of the options of the heaps in one block, and the least value that each lacks.

use std::ops::Range;

use super::kernels::{self, Bytes, TILE};
use super::sparse::Rare;
use super::team::Team;
use super::{BLOCK, Octal, registers};
use crate::solve::grundy::cells::Cell;

#[derive(Default)]
pub(super) struct Block {
    start: usize,
    /// For each total of two parts from `lowest` on, `words` words with a bit for each value that
    /// a marked split has. Takes of different sizes share these rows.
    rows: Vec<u32>,
    lowest: usize,
    words: usize,
    /// The rows before this one are complete.
    complete: usize,
    /// Where the list of rare heaps has those that are marked for a tile, and for the block.
    middle: Range<usize>,
    far: Range<usize>,
    /// For each parity of heap, a bit for each rare value that witnesses were sought for.
    sought: [Vec<u32>; 2],
    /// For each heap, as many words with a bit for each of those that it has no witness of.
    unproved: Vec<u32>,
    bytes: Option<Box<Bytes>>,
    tried: usize,
}

impl Block {
    /// How many splits were tried one by one.
    pub(super) fn tried(&self) -> usize {
        self.tried
    }

    /// Starts a block, with all the work that rests on earlier blocks alone.
    pub(super) fn prepare<T: Cell>(&mut self, octal: &Octal, values: &[T], team: Team) {
        let (start, width, takes) = (values.len(), octal.width, &octal.splitting);
        let (lowest, words) = (start - takes[takes.len() - 1], octal.narrow.unwrap_or(width / 32));
        (self.start, self.lowest, self.words, self.complete, self.tried) =
            (start, lowest, words, 0, 0);
        (self.middle, self.far) =
            (octal.sparse.between(TILE, BLOCK), octal.sparse.between(BLOCK, lowest));
        self.rows.clear();
        self.rows.resize((start + BLOCK - takes[0] - lowest) * words, 0);
        let rare = &octal.sparse.rare()[self.far.clone()];
        team.each_chunk(&mut self.rows, words, |first, rows| {
            let mut bytes = None;
            octal.simd.run(
                #[inline(always)]
                || {
                    if !octal.sparse.is_dense() {
                        return mark_tiles(octal, &mut bytes, rows, values, lowest + first, rare);
                    }
                    for (row, total) in rows.chunks_mut(words).zip(lowest + first..) {
                        bytes.get_or_insert_default().mark_all(
                            row,
                            values,
                            total,
                            BLOCK..=total / 2,
                        );
                    }
                },
            );
        });
        self.seek_witnesses(octal, values, team);
    }

    /// Looks for proofs of the rare values that many heaps of this block are likely to need.
    fn seek_witnesses<T: Cell>(&mut self, octal: &Octal, values: &[T], team: Team) {
        let mut sample: Vec<T> = values.iter().rev().take(64).copied().collect();
        let bound = sample.select_nth_unstable(62).1.index();
        let doubtful = |value| [0, 1].map(|lane| !octal.sparse.is_common(self.start + lane, value));
        let sought: Vec<usize> =
            (0..bound).filter(|&value| doubtful(value) != [false; 2]).collect();
        let unproved = team.map(&sought, |&value| {
            octal.simd.run(
                #[inline(always)]
                || octal.witnesses.unproved(self.start, value, doubtful(value)),
            )
        });
        let words = bound.div_ceil(32);
        let mut rare = [vec![0; words], vec![0; words]];
        self.unproved.clear();
        self.unproved.resize(BLOCK * words, 0);
        for (&value, lanes) in sought.iter().zip(unproved) {
            rare.iter_mut()
                .zip(doubtful(value))
                .filter(|pair| pair.1)
                .for_each(|(rare, _)| kernels::mark(rare, value));
            for (index, mut lanes) in lanes.into_iter().enumerate() {
                while lanes != 0 {
                    kernels::mark(
                        &mut self.unproved
                            [(64 * index + lanes.trailing_zeros() as usize) * words..],
                        value,
                    );
                    lanes &= lanes - 1;
                }
            }
        }
        self.sought = rare;
    }

    /// Completes the rows up to that of the largest split of the next heap.
    #[inline(always)]
    fn mark_near<T: Cell>(&mut self, octal: &Octal, values: &[T]) {
        let (words, rare, dense) = (self.words, octal.sparse.rare(), octal.sparse.is_dense());
        let last = values.len() - octal.splitting[0] - self.lowest;
        if !dense && (values.len() - self.start).is_multiple_of(TILE) {
            let rows = &mut self.rows[self.complete * words..(last + TILE) * words];
            mark_tiles(
                octal,
                &mut self.bytes,
                rows,
                values,
                self.lowest + self.complete,
                &rare[self.middle.clone()],
            );
        }
        for index in self.complete..=last {
            let (row, below) =
                (&mut self.rows[index * words..][..words], &values[..self.lowest + index]);
            if dense {
                self.bytes.get_or_insert_default().mark_all(row, below, below.len(), 1..=BLOCK - 1);
            } else {
                kernels::mark_row(row, below, &rare[..self.middle.start]);
                kernels::mark_row(row, below, &rare[self.far.end..]);
            }
        }
        self.complete = last + 1;
    }

    /// The value of the heap after the last of `values`.
    #[inline(always)]
    pub(super) fn next_value<T: Cell>(&mut self, octal: &Octal, values: &[T]) -> usize {
        self.mark_near(octal, values);
        let (heap, unequal) = (values.len(), octal.game.is_unequal());
        let sought = &self.sought[(heap - self.start) % 2];
        let unproved = &self.unproved[(heap - self.start) * sought.len()..][..sought.len()];
        for word in 0..octal.width / 32 {
            let (marked, mut options) = (word < self.words, 0);
            for &take in octal.splitting.iter().filter(|_| marked) {
                options |= self.rows[(heap - take - self.lowest) * self.words + word];
            }
            // Equal parts have the value 0, so the marks cannot be trusted for it.
            options &= !u32::from(unequal && word == 0);
            options |= sought
                .get(word)
                .zip(unproved.get(word))
                .map_or(0, |(sought, unproved)| sought & !unproved);
            for &take in &octal.shortening {
                options |= 1u32
                    .checked_shl((values[heap - take].index() ^ (word * 32)) as u32)
                    .unwrap_or(0);
            }
            while options != u32::MAX {
                let value = word * 32 + options.trailing_ones() as usize;
                let present = if (unequal && value == 0) || !octal.sparse.is_common(heap, value) {
                    has_split(octal, values, value, &mut self.tried)
                } else {
                    !marked && has_rare_split(octal, values, value, &mut self.tried)
                };
                if !present {
                    return value;
                }
                options |= options + 1;
            }
        }
        octal.width
    }
}

/// Marks, in the rows for the totals from `total` on, each split with one of these rare parts.
#[inline(always)]
fn mark_tiles<T: Cell>(
    octal: &Octal,
    bytes: &mut Option<Box<Bytes>>,
    rows: &mut [u32],
    values: &[T],
    total: usize,
    rare: &[Rare],
) {
    let words = octal.narrow.unwrap_or(octal.width / 32);
    // Any short tile comes first, so that none reads past the last row's values.
    let mut total = total + rows.len() / words;
    for rows in rows.rchunks_mut(TILE * words) {
        total -= rows.len() / words;
        if octal.narrow.is_none()
            || !registers::mark_tile(octal.simd, rows, words, values, total, rare)
        {
            bytes.get_or_insert_default().mark_tile(rows, words, values, total, rare);
        }
    }
}

/// Whether the next heap has a split with a rare part of this value, too large for the rows.
#[inline(always)]
fn has_rare_split<T: Cell>(octal: &Octal, values: &[T], value: usize, tried: &mut usize) -> bool {
    *tried += 8 * octal.sparse.rare().len();
    octal.splitting.iter().any(|&take| {
        let below = &values[..values.len() - take];
        let mut parts =
            octal.sparse.rare().iter().take_while(|rare| (rare.heap as usize) < below.len());
        parts.any(|rare| {
            below[below.len() - rare.heap as usize].index() ^ rare.value as usize == value
        })
    })
}

/// Whether the next heap has any split of this value.
#[inline(always)]
fn has_split<T: Cell>(octal: &Octal, values: &[T], value: usize, tried: &mut usize) -> bool {
    for &take in &octal.splitting {
        let total = values.len() - take;
        let parts = (total - usize::from(octal.game.is_unequal())) / 2;
        if kernels::scan(&values[..total], parts, T::new(value), tried) {
            return true;
        }
    }
    false
}
