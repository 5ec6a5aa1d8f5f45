//! Grundy values of games that split heaps, a block of heaps at a time.
//!
//! A heap has a split for every two parts, too many to try. Three things avoid that:
//!
//! - [`sparse`] sorts values into common and rare, so that every option of a common value has a
//!   rare part. Marking the few splits with a rare part finds all of those.
//! - Any other value below the answer needs just one split as proof. [`witness`] finds such
//!   proofs for a whole block of heaps at once.
//! - What is still in doubt is settled by a vector scan of all the splits, in [`kernels`].

mod kernels;
mod sparse;
mod team;
mod witness;

use super::cells::{Cell, Growth};
use super::simd::Simd;
use crate::rules::splitting::{ONE_HEAP, Splitting, TWO_HEAPS};
use crate::solve::SolveError;
use crate::solve::budget::Meter;
use sparse::Sparse;
use team::Team;
use witness::{Lanes, Witnesses};

/// Heaps in a block. Splits whose smaller part is at least this rest on earlier blocks only.
const BLOCK: usize = 256;
/// Up to here every split is simply tried. It leaves room below a block for the longest take.
const PLAIN: usize = 768;

pub(super) struct Octal {
    game: Splitting,
    simd: Simd,
    /// The takes that may leave one heap, and those that may leave two.
    shortening: Vec<usize>,
    splitting: Vec<usize>,
    sparse: Sparse,
    witnesses: Witnesses,
    /// A power of two above every value, and so above every option's value too.
    width: usize,
    /// The table's length when the method was last fitted to it.
    fitted: usize,
    block: Block,
}

/// What is known of the options of the heaps in one block.
#[derive(Default)]
struct Block {
    /// For each total of two parts, a byte for each value that a split with a rare part has.
    rows: Vec<u8>,
    /// For each value that has been looked for, the heaps that are proved to have it.
    proved: Vec<Option<Lanes>>,
    /// For each parity, a byte for each value that all such heaps of the block have.
    settled: [Vec<u8>; 2],
    /// The values whose proofs were needed; the next block will likely need them too.
    needed: Vec<usize>,
    used: Vec<u8>,
    options: Vec<u8>,
    scanned: usize,
}

impl Octal {
    pub(super) const BYTES_PER_VALUE: u64 = witness::ANCHORS as u64 / 8 + 1;

    pub(super) fn new(game: &Splitting, simd: Simd) -> Self {
        Self {
            game: game.clone(),
            simd,
            shortening: game.takes_leaving(ONE_HEAP),
            splitting: game.takes_leaving(TWO_HEAPS),
            sparse: Sparse::default(),
            witnesses: Witnesses::default(),
            width: 32,
            fitted: 0,
            block: Block::default(),
        }
    }

    pub(super) fn extend<T: Cell>(
        &mut self,
        values: &mut Vec<T>,
        length: usize,
        meter: &mut Meter,
    ) -> Result<Growth, SolveError> {
        let worthwhile = length - values.len() > 4 * BLOCK && self.sparse.rare().len() > 256;
        Team::work(if worthwhile { meter.threads() } else { 1 }, |team| {
            while values.len() < length {
                if self.width - 1 > T::MOST {
                    return Ok(Growth::Overflow);
                }
                let work = if values.len() < PLAIN || self.splitting.is_empty() {
                    self.plain_step(values)
                } else {
                    self.block_step(values, length, team)
                };
                meter.progress.done = values.len() as u64;
                meter.spend(work as u64)?;
            }
            Ok(Growth::Done)
        })
    }

    /// Adds the next value, unless it is past the possible ones. Then it makes room for it, and
    /// the heap is worked out again, in wider cells if need be.
    #[inline(always)]
    fn push<T: Cell>(&mut self, values: &mut Vec<T>, value: usize) -> bool {
        if value >= self.width {
            self.width *= 2;
            return false;
        }
        self.sparse.add(values.len(), value);
        self.witnesses.add(values.len(), value);
        values.push(T::new(value));
        true
    }

    fn plain_step<T: Cell>(&mut self, values: &mut Vec<T>) -> usize {
        let heap = values.len();
        let mut seen = vec![false; self.width + 1];
        let mut work = 40;
        for (take, whole, splits) in self.game.options(heap as u64) {
            let rest = heap - take as usize;
            if whole {
                seen[values[rest].index()] = true;
            }
            (1..=splits as usize)
                .for_each(|part| seen[(values[part] ^ values[rest - part]).index()] = true);
            work += 2 + splits as usize;
        }
        self.push(values, seen.iter().take_while(|&&seen| seen).count());
        work
    }

    fn block_step<T: Cell>(&mut self, values: &mut Vec<T>, length: usize, team: Team) -> usize {
        let start = values.len();
        if start > self.fitted + self.fitted / 4 {
            self.sparse.fit(values, self.width, &self.splitting, self.game.is_unequal());
            self.witnesses.fit(values, self.fitted, start + start / 4 + BLOCK, self.width);
            self.fitted = start;
        }
        let far = self.prepare_block(values, team);
        let end = length.min(start + BLOCK);
        self.simd.run(
            #[inline(always)]
            || {
                for heap in start..end {
                    self.mark_near(values, start, heap, &far);
                    let value = self.least_absent(values, start, heap);
                    if !self.push(values, value) {
                        break;
                    }
                }
            },
        );
        let per_heap = 30 + self.sparse.rare().len() / 4 + self.width / 8;
        (values.len() - start) * per_heap + self.block.scanned * size_of::<T>() / 64
    }

    fn shortest_and_longest(&self) -> (usize, usize) {
        (self.splitting[0], self.splitting[self.splitting.len() - 1])
    }

    /// Does all that rests on earlier blocks alone. Returns which rare heaps that covered.
    fn prepare_block<T: Cell>(&mut self, values: &[T], team: Team) -> std::ops::Range<usize> {
        let (start, width, simd) = (values.len(), self.width, self.simd);
        let (shortest, longest) = self.shortest_and_longest();
        let lowest = start - longest;
        let far = self.sparse.between(BLOCK, lowest);
        let rare = &self.sparse.rare()[far.clone()];
        let mut block = std::mem::take(&mut self.block);
        block.rows.resize((BLOCK + longest - shortest) * width, 0);
        block.options.resize(width, 0);
        block.proved.clear();
        block.proved.resize(width, None);
        block.used = vec![0; width];
        block.scanned = 0;
        block.settled.iter_mut().for_each(|settled| *settled = vec![0; width]);
        let ((), proofs) = team.join(
            || {
                team.each_chunk(&mut block.rows, kernels::TILE * width, |tile, rows| {
                    let total = lowest + tile * kernels::TILE;
                    simd.run(
                        #[inline(always)]
                        || kernels::mark_tile(rows, width, values, total, rare),
                    );
                })
            },
            || {
                let prove = |&value: &usize| {
                    simd.run(
                        #[inline(always)]
                        || self.prove(start, value),
                    )
                };
                block.needed.iter().map(prove).collect::<Vec<_>>()
            },
        );
        for (value, lanes) in std::mem::take(&mut block.needed).into_iter().zip(proofs) {
            block.proved[value] = Some(lanes);
        }
        self.block = block;
        far
    }

    #[inline(always)]
    fn prove(&self, start: usize, value: usize) -> Lanes {
        let doubtful = [0, 1].map(|lane| !self.sparse.is_common(start + lane, value));
        self.witnesses.prove(start, value, doubtful, &self.splitting)
    }

    /// Completes the rows that `heap` is the first to need.
    #[inline(always)]
    fn mark_near<T: Cell>(
        &mut self,
        values: &[T],
        start: usize,
        heap: usize,
        far: &std::ops::Range<usize>,
    ) {
        let (shortest, longest) = self.shortest_and_longest();
        let (width, rare) = (self.width, self.sparse.rare());
        let first = if heap == start { heap - longest } else { heap - shortest };
        for total in first..=heap - shortest {
            let row = &mut self.block.rows[(total + longest - start) * width..][..width];
            kernels::mark_row(row, &values[..total], &rare[..far.start]);
            kernels::mark_row(row, &values[..total], &rare[far.end..]);
            // Equal parts have the value 0, so the marks cannot be trusted for it.
            if self.game.is_unequal() {
                row[0] = 0;
            }
        }
    }

    #[inline(always)]
    fn least_absent<T: Cell>(&mut self, values: &[T], start: usize, heap: usize) -> usize {
        let (width, lane) = (self.width, heap - start);
        let longest = self.shortest_and_longest().1;
        let Block { rows, settled, options, .. } = &mut self.block;
        options.copy_from_slice(&settled[lane % 2]);
        for &take in &self.splitting {
            let row = &rows[(lane + longest - take) * width..][..width];
            options.iter_mut().zip(row).for_each(|(option, marked)| *option |= marked);
        }
        self.shortening.iter().for_each(|&take| options[values[heap - take].index()] = 1);
        let mut from = 0;
        while let Some(value) = kernels::next_unmarked(&self.block.options, from) {
            if self.sparse.is_common(heap, value) || !self.has_split(values, start, heap, value) {
                return value;
            }
            from = value + 1;
        }
        width
    }

    /// Whether some split of `heap` has this value.
    #[inline(always)]
    fn has_split<T: Cell>(
        &mut self,
        values: &[T],
        start: usize,
        heap: usize,
        value: usize,
    ) -> bool {
        let lanes = match self.block.proved[value] {
            Some(lanes) => lanes,
            None => self.prove(start, value),
        };
        let block = &mut self.block;
        if block.used[value] == 0 {
            block.used[value] = 1;
            block.proved[value] = Some(lanes);
            block.needed.push(value);
            (0..2).for_each(|parity| block.settled[parity][value] = lanes.has_all(parity).into());
        }
        lanes.has(heap - start)
            || self.splitting.iter().any(
                #[inline(always)]
                |&take| {
                    let total = heap - take;
                    let parts = (total - usize::from(self.game.is_unequal())) / 2;
                    kernels::scan(&values[..total], parts, T::new(value), &mut block.scanned)
                },
            )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Kind, Rules};
    use crate::solve::Limits;

    #[test]
    fn every_instruction_set_and_thread_count_gives_the_portable_values() {
        for code in ["0.6", "0.127", "0.76", "grundy"] {
            let rules: Rules = format!("--game {code}").parse().unwrap();
            let Kind::Splitting(game) = rules.kind() else { unreachable!() };
            let run = |simd, threads| {
                let meter = &mut Meter::new(Limits::default().with_threads(threads), None);
                let (mut octal, mut values) = (Octal::new(game, simd), Vec::<u32>::new());
                for length in [5000, 15_000] {
                    assert_eq!(octal.extend(&mut values, length, meter), Ok(Growth::Done));
                }
                values
            };
            let portable = run(Simd::available()[0], 1);
            assert!(Simd::available().into_iter().all(|simd| run(simd, 2) == portable), "{code}");
        }
    }
}
