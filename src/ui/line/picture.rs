//! A small picture of the heaps. It tells nothing that the sentences do not.

const MOST_HEAPS: usize = 8;
const MOST_PIECES: u64 = 40;
const BAR: u128 = 40;

/// One line for each heap. A large one is a bar, as a share of `full`.
pub(super) fn lines(heaps: &[u64], full: u64) -> Vec<String> {
    if heaps.len() > MOST_HEAPS || heaps.iter().all(|&size| size == 0) {
        return Vec::new();
    }
    let full = heaps.iter().copied().fold(full, u64::max);
    let draw = |size: u64| {
        if size <= MOST_PIECES {
            let groups =
                (0..size).step_by(5).map(|first| "●".repeat((size - first).min(5) as usize));
            return groups.collect::<Vec<_>>().join(" ");
        }
        let filled = (u128::from(size) * BAR).div_ceil(full.into()) as usize;
        "█".repeat(filled) + &"░".repeat(BAR as usize - filled)
    };
    match *heaps {
        [size] => vec![format!("  {}", draw(size))],
        _ => {
            heaps.iter().zip(1..).map(|(&size, heap)| format!("  {heap}: {}", draw(size))).collect()
        }
    }
}
