//! A plain brute force with its own statement of every game. It shares no code with Bachet.

use std::collections::HashMap;

/// The heaps, and the last two moves where they matter.
pub type State = (Vec<u64>, [u64; 2]);
pub type Moves = Box<dyn Fn(&State) -> Vec<State>>;

pub struct Brute {
    pub moves: Moves,
    misere: bool,
    known: HashMap<State, (bool, u64)>,
}

impl Brute {
    pub fn new(moves: Moves, misere: bool) -> Self {
        Self { moves, misere, known: HashMap::new() }
    }

    /// Whether the mover wins, and in how many plies.
    pub fn solve(&mut self, state: &State) -> (bool, u64) {
        let mut key = state.clone();
        key.0.sort_unstable();
        if let Some(&known) = self.known.get(&key) {
            return known;
        }
        let results: Vec<_> = (self.moves)(state).iter().map(|next| self.solve(next)).collect();
        let quickest = results.iter().filter(|result| !result.0).map(|result| result.1).min();
        let result = match (quickest, results.iter().map(|result| result.1).max()) {
            (Some(plies), _) => (true, plies + 1),
            (None, Some(plies)) => (false, plies + 1),
            (None, None) => (self.misere, 0),
        };
        self.known.insert(key, result);
        result
    }
}

/// A game in which one heap is replaced by each of `options(heap)`.
pub fn one_heap(options: impl Fn(u64) -> Vec<Vec<u64>> + 'static) -> Moves {
    Box::new(move |(heaps, _)| {
        let replace =
            |i: usize, parts: Vec<u64>| ([&heaps[..i], &parts, &heaps[i + 1..]].concat(), [0, 0]);
        (0..heaps.len())
            .flat_map(|i| options(heaps[i]).into_iter().map(move |parts| replace(i, parts)))
            .collect()
    })
}

pub fn subtraction(allowed: impl Fn(u64, u64) -> bool + 'static) -> Moves {
    one_heap(move |heap| {
        (1..=heap).filter(|&take| allowed(heap, take)).map(|take| vec![heap - take]).collect()
    })
}

pub fn is_prime(n: u64) -> bool {
    n > 1 && (2..n).take_while(|d| d * d <= n).all(|d| !n.is_multiple_of(d))
}

pub fn octal_options(code: &str, heap: u64) -> Vec<Vec<u64>> {
    if code == "grundy" {
        return (1..heap).filter(|a| 2 * a < heap).map(|a| vec![a, heap - a]).collect();
    }
    let mut options = Vec::new();
    for (take, digit) in (0..=heap).zip(code.chars().filter_map(|c| c.to_digit(8))) {
        let rest = heap - take;
        if (rest == 0 && digit & 1 != 0) || (rest > 0 && digit & 2 != 0) {
            options.push(vec![rest]);
        }
        options.extend((1..=rest / 2).filter(|_| digit & 4 != 0).map(|a| vec![a, rest - a]));
    }
    options
}

pub fn octal(code: &'static str) -> Moves {
    one_heap(move |heap| octal_options(code, heap))
}

/// A game whose moves are the lists of takes, one for each heap, that `allowed` accepts.
pub fn several(allowed: impl Fn(&[u64]) -> bool + 'static) -> Moves {
    Box::new(move |(heaps, _)| {
        let mut lists = vec![vec![]];
        for &heap in heaps {
            lists = lists
                .iter()
                .flat_map(|list| (0..=heap).map(|take| [&list[..], &[take]].concat()))
                .collect();
        }
        let taken =
            |takes: &Vec<u64>| takes.iter().copied().filter(|&take| take > 0).collect::<Vec<_>>();
        let legal = lists.iter().filter(|takes| !taken(takes).is_empty() && allowed(&taken(takes)));
        legal.map(|takes| (heaps.iter().zip(takes).map(|(h, t)| h - t).collect(), [0, 0])).collect()
    })
}

pub fn fibonacci_nim() -> Moves {
    Box::new(|(heaps, [last, _])| {
        let legal = (1..=heaps[0])
            .filter(|&take| if *last == 0 { take < heaps[0] } else { take <= 2 * last });
        legal.map(|take| (vec![heaps[0] - take], [take, 0])).collect()
    })
}

/// `operations` gets a heap and the next one round. `banned` is the place in the memory of the
/// move that may not be repeated.
pub fn number(
    operations: fn(u64, u64) -> Vec<Option<u64>>,
    over: fn(&[u64]) -> bool,
    allowed: fn(&[u64]) -> bool,
    banned: Option<usize>,
) -> Moves {
    Box::new(move |(heaps, memory)| {
        let mut states = Vec::new();
        for i in (0..heaps.len()).filter(|_| !over(heaps)) {
            for (result, name) in
                operations(heaps[i], heaps[(i + 1) % heaps.len()]).into_iter().zip(1..)
            {
                let mut next = heaps.clone();
                next[i] = result.unwrap_or(heaps[i]);
                if next != *heaps
                    && allowed(&next)
                    && banned.is_none_or(|place| memory[place] != name)
                {
                    states.push((next, if banned.is_some() { [name, memory[0]] } else { [0, 0] }));
                }
            }
        }
        states
    })
}

/// Grundy values from 0 to `upto`, by the definition.
pub fn grundy(upto: u64, options: impl Fn(u64, &[u64], &mut dyn FnMut(u64))) -> Vec<u64> {
    let (mut values, mut seen_at) = (Vec::new(), vec![u64::MAX; 2 * upto as usize + 2]);
    for heap in 0..=upto {
        options(heap, &values, &mut |value| seen_at[value as usize] = heap);
        values.push(seen_at.iter().take_while(|&&at| at == heap).count() as u64);
    }
    values
}
