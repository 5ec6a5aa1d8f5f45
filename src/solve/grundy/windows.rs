//! Strikes many shifted copies of a set of bits from one window of heaps.

/// The words of a window that stand for heaps. A shift brings in bits from one more.
pub(super) const WORDS: usize = 31;
/// What one load reads, the spare word included.
pub(super) const BYTES: usize = 8 * (WORDS + 1);

/// A bit for each of some neighbouring heaps. The spare word is always empty: with it, and
/// aligned, a window is whole vectors.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Window([u64; WORDS + 1]);

impl Window {
    #[inline(always)]
    pub(super) fn from_fn(word: impl Fn(usize) -> u64) -> Self {
        Self(std::array::from_fn(|index| if index < WORDS { word(index) } else { 0 }))
    }

    #[inline(always)]
    pub(super) fn words(&self) -> &[u64] {
        &self.0[..WORDS]
    }

    #[inline(always)]
    pub(super) fn count(&self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// Whether any word has one of these bits.
    #[inline(always)]
    pub(super) fn meets(&self, lanes: u64) -> bool {
        self.0.iter().fold(0, |any, word| any | word) & lanes != 0
    }

    /// Clears the bits that `bits` has from the byte `start` on.
    #[inline(always)]
    pub(super) fn strike(&mut self, bits: &[u8], start: usize) {
        // The copy shows the compiler that the two do not overlap.
        let hits: [u64; WORDS + 1] = bytemuck::pod_read_unaligned(&bits[start..][..BYTES]);
        self.0.iter_mut().zip(hits).for_each(|(word, hit)| *word &= !u64::from_le(hit));
    }

    /// Clears the bits that `bits` has from `shift` bits past any of these bytes. Shifting by
    /// whole bytes is only an offset, so a caller groups its shifts by their odd bits, and those
    /// are applied once.
    #[inline(always)]
    pub(super) fn strike_all(
        &mut self,
        bits: &[u8],
        starts: impl Iterator<Item = usize>,
        shift: usize,
    ) {
        // As bytes, these stay in vector registers; as words, the compiler splits them unevenly.
        let mut union = Union([0; BYTES + 8]);
        for start in starts {
            union.0.iter_mut().zip(&bits[start..][..BYTES]).for_each(|(all, byte)| *all |= byte);
        }
        let pairs = load(&union.0, 0).zip(load(&union.0, 8));
        for (word, (low, high)) in self.0.iter_mut().zip(pairs) {
            *word &= !(low >> shift | high << 1 << (63 - shift));
        }
    }
}

#[repr(align(64))]
struct Union([u8; BYTES + 8]);

#[inline(always)]
fn load(bits: &[u8], start: usize) -> impl Iterator<Item = u64> {
    bits[start..][..BYTES].as_chunks().0.iter().map(|&bytes| u64::from_le_bytes(bytes))
}
