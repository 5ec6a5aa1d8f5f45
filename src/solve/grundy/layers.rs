//! Grundy values for squares and primes, one value at a time as a set of bits.
//!
//! The heaps of value `v` are those with no lower value that are not a take above another heap
//! of value `v`. So each layer sieves what the layers below it left, some 2,000 heaps at a
//! time, and can run on another thread just behind the layer below.

use std::sync::atomic::{AtomicBool, AtomicU16, AtomicU64, AtomicUsize, Ordering};

use super::simd::Simd;
use crate::rules::primes;
use crate::solve::SolveError;
use crate::solve::budget::Meter;

/// A window holds a block and the word before it, whose top bits shift into the block.
const WINDOW: usize = 32;
const WORDS: usize = WINDOW - 1;
const BLOCK: usize = WORDS * 64;
/// Zero bytes on each side of a set of bits, so that no window leaves it.
const PADDING: usize = 2 * WINDOW * 8;
const ALL: u64 = u64::MAX;
const EVEN: u64 = ALL / 3;

type Block = [u64; WORDS];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Set {
    Squares,
    Primes,
}

impl Set {
    pub(super) fn takes(self, most: usize) -> Vec<usize> {
        match self {
            Self::Squares => (1..=most.isqrt()).map(|root| root * root).collect(),
            Self::Primes => primes::up_to(most),
        }
    }

    /// Fitted to measurements; the values for squares grow about as the 0.35th power.
    pub(super) fn work(self, length: f64, depth: u16) -> f64 {
        let depth = f64::from(depth);
        match self {
            Self::Squares => {
                length.powf(1.5) * (1.35 * length.powf(0.35)).min(3.0 * depth) / 1400.0
            }
            Self::Primes => length.powf(1.2) * depth.min(12.0) / 6.0,
        }
    }
}

/// A set of numbers, both as bits and as lists by their remainder modulo 8. Shifting by a
/// multiple of 8 is only an offset in bytes, so a whole list shares one shift in bits.
struct Numbers {
    bits: Vec<u8>,
    offsets: [Vec<u32>; 8],
}

impl Numbers {
    fn new(length: usize) -> Self {
        Self { bits: vec![0; length / 8 + 2 * PADDING], offsets: Default::default() }
    }

    #[inline(always)]
    fn insert(&mut self, number: usize) {
        self.bits[PADDING + number / 8] |= 1 << (number % 8);
        self.offsets[number % 8].push((number / 8) as u32);
    }
}

/// Strikes from `open`, the block at heap `start`, each sum of one of `shifts` (with these
/// remainders) and one of `source`. Stops as soon as no open heap is left among `lanes`.
#[inline(always)]
fn strike(
    open: &mut Block,
    lanes: u64,
    start: usize,
    shifts: &Numbers,
    remainders: &[usize],
    source: &Numbers,
) {
    const BATCH: usize = 64;
    let (base, end) = (PADDING + start / 8 - 8, ((start + BLOCK) / 8) as u32);
    for first in (0..).step_by(BATCH) {
        let mut exhausted = true;
        for &remainder in remainders {
            let offsets = shifts.offsets[remainder].get(first..).unwrap_or(&[]);
            if offsets.first().is_none_or(|&offset| offset >= end) {
                continue;
            }
            if open.iter().fold(0, |any, word| any | word) & lanes == 0 {
                return;
            }
            exhausted = false;
            let mut sums = [0u64; WINDOW];
            for &offset in offsets.iter().take(BATCH).take_while(|&&offset| offset < end) {
                let (window, _) =
                    source.bits[base - offset as usize..][..WINDOW * 8].as_chunks::<8>();
                for word in 0..WINDOW {
                    sums[word] |= u64::from_le_bytes(window[word]);
                }
            }
            let sums = std::hint::black_box(&sums);
            for word in 0..WORDS {
                open[word] &= !(sums[word + 1] << remainder | sums[word] >> 1 >> (63 - remainder));
            }
        }
        if exhausted {
            return;
        }
    }
}

struct Sieve {
    set: Set,
    takes: Numbers,
    /// The takes within a block, shifted by each bit of a word.
    near: Vec<Block>,
    /// The heaps that have no value yet.
    left: Vec<AtomicU64>,
    values: Vec<AtomicU16>,
    /// How many blocks each thread has finished, over all its layers.
    finished: Vec<AtomicUsize>,
    stopped: AtomicBool,
}

/// The first `length` values; those from `depth` up are given as `depth`.
pub(super) fn compute(
    set: Set,
    length: usize,
    depth: u16,
    simd: Simd,
    meter: &mut Meter,
) -> Result<Vec<u16>, SolveError> {
    let blocks = length.div_ceil(BLOCK);
    let mut takes = Numbers::new(blocks * BLOCK);
    let mut near = vec![[0; WORDS]; 64];
    for take in set.takes(length) {
        takes.insert(take);
        for (bit, pattern) in near.iter_mut().enumerate().take(BLOCK.saturating_sub(take)) {
            pattern[(take + bit) / 64] |= 1 << ((take + bit) % 64);
        }
    }
    let threads = if blocks < 64 { 1 } else { meter.threads().min(8) };
    let word = |index: usize| ALL.checked_shr((64 * (index + 1)).saturating_sub(length) as u32);
    let sieve = Sieve {
        set,
        takes,
        near,
        left: (0..blocks * WORDS).map(|index| word(index).unwrap_or(0).into()).collect(),
        values: (0..length).map(|_| depth.into()).collect(),
        finished: (0..threads).map(|_| 0.into()).collect(),
        stopped: false.into(),
    };
    let (mut result, before) = (Ok(()), meter.progress.done);
    std::thread::scope(|scope| {
        let sieve = &sieve;
        for thread in 1..threads {
            scope.spawn(move || sieve.run(thread, depth, simd, &mut |_| true));
        }
        sieve.run(0, depth, simd, &mut |valued| {
            meter.progress.done = before.max((valued * threads).min(length) as u64);
            result = meter.report();
            result.is_ok()
        });
    });
    result.map(|()| sieve.values.into_iter().map(AtomicU16::into_inner).collect())
}

impl Sieve {
    /// Works through one thread's share of the layers, telling `go_on` how many heaps it valued.
    fn run(&self, thread: usize, depth: u16, simd: Simd, go_on: &mut dyn FnMut(usize) -> bool) {
        let (threads, blocks) = (self.finished.len(), self.left.len() / WORDS);
        let mut valued = 0;
        for value in (thread..depth.into()).step_by(threads) {
            let mut members = Numbers::new(blocks * BLOCK);
            let before = valued;
            for block in 0..blocks {
                while let Some(below) = value.checked_sub(1)
                    && self.finished[below % threads].load(Ordering::Acquire)
                        <= below / threads * blocks + block
                {
                    if self.stopped.load(Ordering::Relaxed) {
                        return;
                    }
                    std::thread::yield_now();
                }
                valued += simd.run(
                    #[inline(always)]
                    || self.sieve_block(block, value as u16, &mut members),
                );
                self.finished[thread].fetch_add(1, Ordering::Release);
                if block % 256 == 255 && !go_on(valued) {
                    return self.stopped.store(true, Ordering::Relaxed);
                }
            }
            // An empty layer means that every heap has its value.
            if valued == before {
                return;
            }
        }
    }

    #[inline(always)]
    fn sieve_block(&self, block: usize, value: u16, members: &mut Numbers) -> usize {
        let (start, left) = (block * BLOCK, &self.left[block * WORDS..][..WORDS]);
        let mut open: Block = std::array::from_fn(|word| left[word].load(Ordering::Relaxed));
        match self.set {
            Set::Squares => strike(&mut open, ALL, start, &self.takes, &[1, 0, 4], members),
            // Every prime but 2 changes a heap's parity. A layer lies almost wholly in one
            // parity: its many members soon strike all of the other, and the rest are few.
            Set::Primes => {
                strike(&mut open, ALL, start, &self.takes, &[2], members);
                strike(&mut open, EVEN, start, members, &[1, 3, 5, 7], &self.takes);
                strike(&mut open, !EVEN, start, members, &[0, 2, 4, 6], &self.takes);
            }
        }
        let mut count = 0;
        for word in 0..WORDS {
            let (mut candidates, mut found) = (open[word], 0u64);
            while candidates != 0 {
                let bit = candidates.trailing_zeros() as usize;
                let pattern = &self.near[bit];
                found |= 1 << bit;
                candidates &= (candidates - 1) & !pattern[0];
                open[word + 1..]
                    .iter_mut()
                    .zip(&pattern[1..])
                    .for_each(|(open, hit)| *open &= !hit);
                let heap = start + word * 64 + bit;
                members.insert(heap);
                self.values[heap].store(value, Ordering::Relaxed);
                count += 1;
            }
            if found != 0 {
                left[word].store(left[word].load(Ordering::Relaxed) & !found, Ordering::Relaxed);
            }
        }
        count
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solve::Limits;

    #[test]
    fn every_instruction_set_and_thread_count_gives_the_portable_values() {
        for set in [Set::Squares, Set::Primes] {
            let run = |simd, threads| {
                let meter = &mut Meter::new(Limits::default().with_threads(threads), None);
                compute(set, 140_000, u16::MAX, simd, meter).unwrap()
            };
            let portable = run(Simd::available()[0], 1);
            assert!(Simd::available().into_iter().all(|simd| run(simd, 2) == portable));
        }
    }
}
