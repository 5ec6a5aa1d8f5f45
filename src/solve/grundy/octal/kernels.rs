//! The inner loops, written so that the compiler makes vector code of them.

use super::sparse::Rare;
use crate::solve::grundy::cells::Cell;

/// Rows that are marked together, from neighbouring values that share a cache line.
pub(super) const TILE: usize = 16;

/// Marks, in the rows for the totals from `total` on, the value of each split with a rare part.
#[inline(always)]
pub(super) fn mark_tile<T: Cell>(
    rows: &mut [u8],
    width: usize,
    values: &[T],
    total: usize,
    rare: &[Rare],
) {
    rows.fill(0);
    let whole = rows.len() == TILE * width;
    match width {
        32 if whole => mark_rows::<T, 32>(rows, values, total, rare),
        64 if whole => mark_rows::<T, 64>(rows, values, total, rare),
        128 if whole => mark_rows::<T, 128>(rows, values, total, rare),
        256 if whole => mark_rows::<T, 256>(rows, values, total, rare),
        512 if whole => mark_rows::<T, 512>(rows, values, total, rare),
        1024 if whole => mark_rows::<T, 1024>(rows, values, total, rare),
        2048 if whole => mark_rows::<T, 2048>(rows, values, total, rare),
        _ => {
            for (row, total) in rows.chunks_mut(width).zip(total..) {
                for part in rare {
                    row[values[total - part.heap as usize].index() ^ part.value as usize] = 1;
                }
            }
        }
    }
}

/// With the width known, each mark is one store at a fixed offset, with no bounds check.
#[inline(always)]
fn mark_rows<T: Cell, const WIDTH: usize>(
    rows: &mut [u8],
    values: &[T],
    total: usize,
    rare: &[Rare],
) {
    let rows = &mut rows.as_chunks_mut::<WIDTH>().0[..TILE];
    for part in rare {
        let others = &values[total - part.heap as usize..][..TILE];
        for lane in 0..TILE {
            rows[lane][(others[lane].index() ^ part.value as usize) % WIDTH] = 1;
        }
    }
}

/// Marks the splits of `below.len()` that have one of these rare parts.
#[inline(always)]
pub(super) fn mark_row<T: Cell>(row: &mut [u8], below: &[T], rare: &[Rare]) {
    for part in rare {
        let other = below.len().wrapping_sub(part.heap as usize);
        if let Some(value) = below.get(other).filter(|_| other > 0) {
            row[value.index() ^ part.value as usize] = 1;
        }
    }
}

/// The first byte from `from` on that is 0, of bytes that are all 0 or 1.
#[inline(always)]
pub(super) fn next_unmarked(marks: &[u8], from: usize) -> Option<usize> {
    const ONES: u64 = u64::MAX / 255;
    let mut wanted = ONES << (from % 8 * 8);
    for (index, word) in marks.as_chunks::<8>().0.iter().enumerate().skip(from / 8) {
        let unmarked = !u64::from_le_bytes(*word) & wanted;
        if unmarked != 0 {
            return Some(index * 8 + unmarked.trailing_zeros() as usize / 8);
        }
        wanted = ONES;
    }
    None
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
