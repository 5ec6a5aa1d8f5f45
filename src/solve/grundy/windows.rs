//! The union of many shifted copies of a set of bits, one window of it at a time.

/// The words of a window. All but one are of use: the last bits of a shift come from the spare.
pub(super) const WINDOW: usize = 32;

/// Unites the windows that start at these bytes. Shifting by whole bytes is only an offset, so a
/// caller groups its shifts by their odd bits and applies those once, to the result.
#[inline(always)]
pub(super) fn unite(bits: &[u8], starts: impl Iterator<Item = usize>) -> [u64; WINDOW] {
    let mut union = [0u8; WINDOW * 8];
    for start in starts {
        let window = &bits[start..][..WINDOW * 8];
        union.iter_mut().zip(window).for_each(|(all, byte)| *all |= byte);
    }
    std::array::from_fn(|word| u64::from_le_bytes(union.as_chunks().0[word]))
}
