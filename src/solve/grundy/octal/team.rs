//! Shares a block's work among threads, where the build has them.

#[derive(Clone, Copy)]
pub(super) struct Team {
    #[cfg(feature = "threads")]
    shared: bool,
}

#[cfg(feature = "threads")]
impl Team {
    /// Runs `job` inside the pool, where handing work over takes no system call.
    pub(super) fn work<R: Send>(threads: usize, job: impl FnOnce(Self) -> R + Send) -> R {
        let pool =
            (threads > 1).then(|| rayon::ThreadPoolBuilder::new().num_threads(threads).build());
        match pool {
            Some(Ok(pool)) => pool.install(|| job(Self { shared: true })),
            _ => job(Self { shared: false }),
        }
    }

    pub(super) fn join<A: Send, B: Send>(
        self,
        first: impl FnOnce() -> A + Send,
        second: impl FnOnce() -> B + Send,
    ) -> (A, B) {
        if self.shared { rayon::join(first, second) } else { (first(), second()) }
    }

    pub(super) fn each_chunk(
        self,
        bytes: &mut [u8],
        size: usize,
        job: impl Fn(usize, &mut [u8]) + Sync,
    ) {
        use rayon::prelude::*;
        if self.shared {
            bytes.par_chunks_mut(size).enumerate().for_each(|(index, chunk)| job(index, chunk));
        } else {
            bytes.chunks_mut(size).enumerate().for_each(|(index, chunk)| job(index, chunk));
        }
    }
}

#[cfg(not(feature = "threads"))]
impl Team {
    pub(super) fn work<R>(_threads: usize, job: impl FnOnce(Self) -> R) -> R {
        job(Self {})
    }

    pub(super) fn join<A, B>(
        self,
        first: impl FnOnce() -> A,
        second: impl FnOnce() -> B,
    ) -> (A, B) {
        (first(), second())
    }

    pub(super) fn each_chunk(self, bytes: &mut [u8], size: usize, job: impl Fn(usize, &mut [u8])) {
        bytes.chunks_mut(size).enumerate().for_each(|(index, chunk)| job(index, chunk));
    }
}
