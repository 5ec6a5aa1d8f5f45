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
    addresses: [[u8; 2]; BATCH],
}

impl Default for Bytes {
    fn default() -> Self {
        Self { seen: Box::new([0; 1 << 16]), addresses: [[0; 2]; BATCH] }
    }
}

impl Bytes {
    #[inline(always)]
    fn store(&mut self, count: usize) {
        let (fours, rest) =
            std::hint::black_box(&self.addresses[..count]).as_flattened().as_chunks::<8>();
        for four in fours {
            let four = u64::from_le_bytes(*four);
            [0, 16, 32, 48]
                .into_iter()
                .for_each(|shift| self.seen[usize::from((four >> shift) as u16)] = 1);
        }
        rest.as_chunks()
            .0
            .iter()
            .for_each(|&one| self.seen[usize::from(u16::from_le_bytes(one))] = 1);
    }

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
            return rows
                .chunks_mut(words)
                .zip(total..)
                .for_each(|(row, total)| mark_row(row, &values[..total], rare));
        }
        let starts: [u16; TILE] = std::array::from_fn(|lane| (lane * stride) as u16);
        for batch in rare.chunks(BATCH / TILE) {
            for (part, addresses) in batch.iter().zip(self.addresses.as_chunks_mut::<TILE>().0) {
                let others = others(values, total, part);
                let address = |lane: usize| {
                    (others[lane].into() as u16 ^ part.value as u16).wrapping_add(starts[lane])
                };
                *addresses = std::array::from_fn(|lane| address(lane).to_le_bytes());
            }
            self.store(batch.len() * TILE);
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
                *address = ((a ^ b).into() as u16).to_le_bytes();
            }
            self.store(small.len());
        }
        pack(row, &self.seen[..]);
        self.seen[..32 * row.len()].fill(0);
    }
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

/// Whether a split of `below.len()` with a smaller part of at most `parts` has the value
/// `wanted`. Adds the splits that it tried to `tried`.
#[inline(always)]
pub(super) fn scan<T: Cell>(below: &[T], parts: usize, wanted: T, tried: &mut usize) -> bool {
    const CHUNK: usize = 512;
    let (small, small_rest) = below[1..=parts].as_chunks::<CHUNK>();
    let (large_rest, large) = below[below.len() - parts..].as_rchunks::<CHUNK>();
    for (small, large) in small.iter().zip(large.iter().rev()) {
        *tried += CHUNK;
        if any_pair(small, large, wanted) {
            return true;
        }
    }
    *tried += CHUNK;
    any_pair(small_rest, large_rest, wanted)
}

#[inline(always)]
fn any_pair<T: Cell>(small: &[T], large: &[T], wanted: T) -> bool {
    let pairs = small.iter().zip(large.iter().rev());
    pairs.fold(T::new(1), |least, (&a, &b)| least.min(a ^ b ^ wanted)) == T::default()
}
