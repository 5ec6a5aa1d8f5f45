//! The inner loops, written so that the compiler makes vector code of them.

use std::ops::RangeInclusive;

use super::sparse::Rare;
use crate::solve::grundy::cells::Cell;

/// Rows that are marked together, from neighbouring values that one load brings in.
pub(super) const TILE: usize = 8;
const BATCH: usize = 1024;

/// Sets a value's bit, if the row is wide enough to have it.
#[inline(always)]
pub(super) fn mark(row: &mut [u32], value: usize) {
    if let Some(word) = row.get_mut(value / 32) {
        *word |= 1 << (value % 32);
    }
}

/// Marks the splits of `below.len()` that have one of these rare parts.
#[inline(always)]
pub(super) fn mark_row<T: Cell>(row: &mut [u32], below: &[T], rare: &[Rare]) {
    for part in rare {
        let other = below.len().wrapping_sub(part.heap as usize);
        if let Some(value) = below.get(other).filter(|_| other > 0) {
            mark(row, value.index() ^ part.value as usize);
        }
    }
}

/// The other parts of a tile's splits with this rare part. A short tile reads on past its end,
/// into values that exist because every part here is at least a tile.
#[inline(always)]
pub(super) fn others<'a, T>(values: &'a [T], total: usize, part: &Rare) -> &'a [T] {
    &values[total - part.heap as usize..][..TILE]
}

/// Marks rows that are too wide for registers. With a byte for each value a mark is one store,
/// and its address is worked out beforehand, many at a time.
pub(super) struct Bytes {
    seen: Box<[u8; 1 << 16]>,
    addresses: [u16; BATCH],
}

impl Default for Bytes {
    fn default() -> Self {
        Self { seen: Box::new([0; 1 << 16]), addresses: [0; BATCH] }
    }
}

impl Bytes {
    /// Marks, in up to a tile of rows for the totals from `total` on, each split with one of
    /// these rare parts.
    #[inline(always)]
    pub(super) fn mark_tile<T: Cell>(
        &mut self,
        rows: &mut [u32],
        words: usize,
        values: &[T],
        total: usize,
        rare: &[Rare],
    ) {
        // The padding keeps the rows from competing for the same lines of the cache.
        let stride = 32 * words + 64;
        if TILE * stride > self.seen.len() || rare.len() < words {
            for part in rare {
                for (row, other) in rows.chunks_mut(words).zip(others(values, total, part)) {
                    mark(row, other.index() ^ part.value as usize);
                }
            }
            return;
        }
        // The lanes of a tile are the quarters of two words, and no sum carries into the next.
        let lanes = |lanes: [u16; TILE]| bytemuck::cast::<_, [u64; 2]>(lanes);
        let starts = lanes(std::array::from_fn(|lane| (lane * stride) as u16));
        for batch in rare.chunks(BATCH / TILE) {
            for (part, addresses) in batch.iter().zip(self.addresses.as_chunks_mut::<TILE>().0) {
                let others = others(values, total, part);
                let others = lanes(std::array::from_fn(|lane| others[lane].into() as u16));
                let value = u64::from(part.value) * (u64::MAX / 0xffff);
                *addresses =
                    bytemuck::cast([0, 1].map(|half| (others[half] ^ value) + starts[half]));
            }
            store(&mut self.seen, &self.addresses[..batch.len() * TILE]);
        }
        rows.chunks_mut(words)
            .zip(self.seen.chunks(stride))
            .for_each(|(row, bytes)| pack(row, bytes));
        self.seen[..TILE * stride].fill(0);
    }

    /// For dense games: marks every split of `total` whose smaller part is one of `parts`.
    #[inline(always)]
    pub(super) fn mark_all<T: Cell>(
        &mut self,
        row: &mut [u32],
        values: &[T],
        total: usize,
        parts: RangeInclusive<usize>,
    ) {
        let (large, small) = (&values[total - parts.end()..=total - parts.start()], &values[parts]);
        if 32 * row.len() > self.seen.len() || small.len() < 4 * row.len() {
            return small
                .iter()
                .zip(large.iter().rev())
                .for_each(|(&a, &b)| mark(row, (a ^ b).index()));
        }
        for (small, large) in small.chunks(BATCH).zip(large.rchunks(BATCH)) {
            for ((&a, &b), address) in small.iter().zip(large.iter().rev()).zip(&mut self.addresses)
            {
                *address = (a ^ b).into() as u16;
            }
            store(&mut self.seen, &self.addresses[..small.len()]);
        }
        pack(row, &self.seen[..]);
        self.seen[..32 * row.len()].fill(0);
    }
}

/// Apart from its callers, the loop keeps everything in registers.
#[inline(never)]
fn store(seen: &mut [u8; 1 << 16], addresses: &[u16]) {
    let (fours, rest) = addresses.as_chunks::<4>();
    for four in fours {
        let four = bytemuck::cast::<_, u64>(*four);
        for shift in [0, 16, 32, 48] {
            seen[usize::from((four >> shift) as u16)] = 1;
        }
    }
    rest.iter().for_each(|&one| seen[usize::from(one)] = 1);
}

/// Adds bytes that are 0 or 1 to a row of bits.
#[inline(always)]
fn pack(row: &mut [u32], bytes: &[u8]) {
    for (word, bytes) in row.iter_mut().zip(bytes.as_chunks::<32>().0) {
        let eight = |bytes: &[u8; 8]| {
            (u64::from_le_bytes(*bytes).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u32
        };
        *word |= bytes.as_chunks::<8>().0.iter().rfold(0, |bits, bytes| bits << 8 | eight(bytes));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A tile's rows run ahead of the values, which only the parts that it is given can allow.
    #[test]
    fn tiles_of_every_width_and_length_get_exactly_their_marks() {
        for (words, parts) in [(1, 3), (8, 5), (8, 300), (128, 300), (256, 300), (4096, 20)] {
            let value = |heap: usize| (heap * 7919 % (32 * words)) as u32;
            let values: Vec<u32> = (0..1000).map(value).collect();
            let rare: Vec<_> = (500..500 + parts)
                .map(|heap| Rare { heap: heap as u32, value: value(heap) })
                .collect();
            for length in [3, TILE] {
                let (mut rows, mut expected) = (vec![0; length * words], vec![0; length * words]);
                Bytes::default().mark_tile(&mut rows, words, &values, 1200, &rare);
                for (row, total) in expected.chunks_mut(words).zip(1200..) {
                    for part in 500..500 + parts {
                        mark(row, (value(part) ^ value(total - part)) as usize);
                    }
                }
                assert_eq!(rows, expected, "{words} words, {parts} parts");
            }
        }
    }
}
