//! Primes and divisors of 64-bit numbers.

/// With these bases the Miller-Rabin test is exact for every 64-bit number.
const BASES: [u64; 12] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37];

fn multiply(a: u64, b: u64, modulus: u64) -> u64 {
    (u128::from(a) * u128::from(b) % u128::from(modulus)) as u64
}

fn power(base: u64, exponent: u64, modulus: u64) -> u64 {
    (0..=exponent.ilog2()).rev().fold(1, |value, bit| {
        let squared = multiply(value, value, modulus);
        if exponent >> bit & 1 == 1 { multiply(squared, base, modulus) } else { squared }
    })
}

pub(crate) fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

pub(crate) fn is_prime(n: u64) -> bool {
    if let Some(&base) = BASES.iter().find(|&&base| n.is_multiple_of(base)) {
        return n == base;
    }
    if n < 41 * 41 {
        return n > 1;
    }
    let twos = (n - 1).trailing_zeros();
    BASES.iter().all(|&base| {
        let first = power(base, (n - 1) >> twos, n);
        let squares = std::iter::successors(Some(first), |&x| Some(multiply(x, x, n)));
        first == 1 || squares.take(twos as usize).any(|x| x == n - 1)
    })
}

/// The primes up to `most`, by sieve.
pub(crate) fn up_to(most: usize) -> Vec<usize> {
    let mut composite = vec![false; most + 1];
    for n in 2..=most.isqrt() {
        if !composite[n] {
            (n * n..=most).step_by(n).for_each(|multiple| composite[multiple] = true);
        }
    }
    (2..=most).filter(|&n| !composite[n]).collect()
}

/// A proper factor of a composite number, by Pollard's rho method.
fn factor(n: u64) -> u64 {
    if let Some(&base) = BASES.iter().find(|&&base| n.is_multiple_of(base)) {
        return base;
    }
    let mut shift = 0;
    loop {
        shift += 1;
        let step = |x: u64| ((u128::from(x) * u128::from(x) + shift) % u128::from(n)) as u64;
        let (mut slow, mut fast, mut found) = (2, 2, 1);
        while found == 1 {
            (slow, fast) = (step(slow), step(step(fast)));
            found = gcd(slow.abs_diff(fast), n);
        }
        if found != n {
            return found;
        }
    }
}

/// The divisors of `n` that are smaller than it, ascending.
pub(crate) fn proper_divisors(n: u64) -> Vec<u64> {
    let (mut primes, mut pending) = (Vec::new(), vec![n]);
    while let Some(part) = pending.pop() {
        if is_prime(part) {
            primes.push(part);
        } else if part > 1 {
            let found = factor(part);
            pending.extend([found, part / found]);
        }
    }
    primes.sort_unstable();
    let mut divisors = vec![1];
    for run in primes.chunk_by(|a, b| a == b) {
        let known = divisors.len();
        for index in 0..known * run.len() {
            divisors.push(divisors[index] * run[0]);
        }
    }
    divisors.sort_unstable();
    divisors.pop();
    divisors
}
