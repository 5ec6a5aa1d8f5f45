//! The suite that every family of games must pass, in normal and in misère play.

use std::collections::BTreeSet;

use bachet::game::{Bot, Dice};
use bachet::rules::{Move, Operation, Position, Rules};
use bachet::solve::{Find, Outcome, Solver};
use bachet::text::{Lang, Text};

use crate::after;
use crate::brute::{self, Brute, Moves, State};

/// Every list of up to `sizes.len()` heaps, where `n` heaps each go up to `sizes[n - 1]`.
fn starts(sizes: &[u64]) -> Vec<Vec<u64>> {
    let lists = |(count, &most): (u32, &u64)| {
        (0..(most + 1).pow(count))
            .map(move |n| (0..count).map(|i| n / (most + 1).pow(i) % (most + 1)).collect())
    };
    (1..).zip(sizes).flat_map(lists).collect()
}

fn suite(words: &str, sizes: &[u64], moves: impl Fn() -> Moves) {
    for misere in [false, true] {
        let rules: Rules =
            format!("{words}{}", if misere { " --misere" } else { "" }).parse().unwrap();
        assert_eq!(rules.to_string().parse::<Rules>().unwrap(), rules);
        let (mut solver, mut brute) = (Solver::new(rules.clone()), Brute::new(moves(), misere));
        let texts: Vec<_> = Lang::all().map(Text::new).collect();
        let (mut dice, mut tried) = (Dice::new(1), 0);
        for heaps in starts(sizes) {
            let Ok(mut position) = rules.position(heaps.clone()) else { continue };
            let mut state = (heaps, [0, 0]);
            tried += 1;
            // A few moves on, so that rules with a memory have something in it.
            for _ in 0..3 {
                let context = format!("{state:?} {rules}");
                check_moves(&rules, &position, &state, &brute, &context);
                check_answer(&mut solver, &position, &state, &mut brute, &context);
                let explanation = solver.explain(&position).unwrap();
                assert!(
                    !texts[tried % texts.len()].explain(&explanation).contains(['{', '}']),
                    "{context}"
                );
                let Some(drawn) = Bot::Random.choose(&mut solver, &position, &mut dice).unwrap()
                else {
                    break;
                };
                let (left, mut options) = (after(&rules, &position, &drawn), (brute.moves)(&state));
                options.retain(|next| next.0 == left);
                if options.len() > 1 {
                    break;
                }
                (position, state) = (rules.play(&position, &drawn).unwrap(), options.remove(0));
            }
        }
        assert!(
            tried > 10 && texts.iter().all(|text| !text.rules(&rules).contains("rules-")),
            "{rules}"
        );
    }
}

/// The generator agrees with brute force, the legality check with both, and notation round-trips.
fn check_moves(rules: &Rules, position: &Position, state: &State, brute: &Brute, context: &str) {
    let moves = rules.moves(position, usize::MAX);
    let mut listed: Vec<_> = moves.iter().map(|legal| after(rules, position, legal)).collect();
    let mut expected: Vec<_> = (brute.moves)(state).into_iter().map(|next| next.0).collect();
    listed.sort();
    expected.sort();
    assert_eq!(listed, expected, "{context}");
    assert_eq!(rules.is_over(position), moves.is_empty(), "{context}");
    for legal in &moves {
        assert_eq!(
            rules.parse_move(position, &rules.write_move(position, legal)).as_ref(),
            Ok(legal),
            "{context}"
        );
    }
    let (count, most) = (state.0.len(), state.0.iter().max().unwrap().min(&12) + 1);
    let pairs = || (0..=most).flat_map(|a| (0..=most).map(move |b| (a, b)));
    let operations = [
        Operation::Add(1),
        Operation::Multiply(2),
        Operation::Subtract(2),
        Operation::Divide(0),
        Operation::AddOther,
    ];
    let candidates = (0..=count).flat_map(|heap| {
        let takes = (0..=most).map(move |count| Move::Take { heap, count });
        let splits =
            pairs().filter(|(a, b)| a <= b).map(move |(a, b)| Move::Split { heap, parts: [a, b] });
        let both = pairs().map(move |(a, b)| Move::Several(vec![(0, a), (heap, b)]));
        takes
            .chain(splits)
            .chain(both)
            .chain(operations.map(|operation| Move::Apply { heap, operation }))
    });
    for candidate in candidates {
        assert_eq!(
            rules.play(position, &candidate).is_ok(),
            moves.contains(&candidate),
            "{context} {candidate:?}"
        );
    }
}

fn check_answer(
    solver: &mut Solver,
    position: &Position,
    state: &State,
    brute: &mut Brute,
    context: &str,
) {
    let rules = solver.rules().clone();
    let (won, plies) = brute.solve(state);
    assert_eq!(solver.outcome(position).unwrap() == Outcome::Win, won, "{context}");
    let answer = solver.solve(position).unwrap();
    assert_eq!(answer.outcome == Outcome::Win, won, "{context}");
    assert!(
        answer.plies == Some(plies) || (answer.plies.is_none() && state.0.iter().sum::<u64>() > 30),
        "{context}"
    );
    let options: Vec<_> =
        (brute.moves)(state).into_iter().map(|next| (brute.solve(&next), next.0)).collect();
    let winning: Vec<_> =
        options.iter().filter(|option| !option.0.0).map(|option| option.1.clone()).collect();
    let found: Vec<_> = answer.moves.iter().map(|legal| after(&rules, position, legal)).collect();
    assert_eq!(
        (found.len(), BTreeSet::from_iter(&found)),
        (winning.len(), BTreeSet::from_iter(&winning)),
        "{context}"
    );
    let in_order =
        rules.moves(position, usize::MAX).into_iter().filter(|legal| answer.moves.contains(legal));
    assert_eq!(in_order.collect::<Vec<_>>(), answer.moves, "{context}");

    let extra = u64::from(rules.is_misere());
    for own in 1..=3 {
        assert_eq!(
            solver.matches(position, Find::WinIn(own)).unwrap(),
            plies == 2 * own - 1 + extra,
            "{context}"
        );
        assert_eq!(
            solver.matches(position, Find::LossIn(own)).unwrap(),
            plies == 2 * own + extra,
            "{context}"
        );
    }
    let slip = options.iter().any(|option| option.0 == (true, 1 + extra));
    assert_eq!(solver.matches(position, Find::Slip).unwrap(), slip, "{context}");

    // A bot that keeps the win in every position wins every won game.
    let mut choose = |bot: Bot| {
        bot.choose(solver, position, &mut Dice::new(plies))
            .unwrap()
            .map(|m| after(&rules, position, &m))
    };
    assert!(winning.is_empty() || winning.contains(&choose(Bot::Smart).unwrap()), "{context}");
    if plies == 1 + extra {
        let left = choose(Bot::Medium).unwrap();
        assert!(options.contains(&((false, extra), left)), "{context}");
    }
}

const SMALL: &[u64] = &[45, 9, 4];

#[test]
fn listed_takes() {
    suite("", &[20, 8, 5], || brute::subtraction(|_, _| true));
    for (words, takes) in [
        ("--max 1", &[1][..]),
        ("--max 3", &[1, 2, 3]),
        ("--take 2,3", &[2, 3]),
        ("--take 3-7", &[3, 4, 5, 6, 7]),
        ("--take 4", &[4]),
        ("--take 1,3,4", &[1, 3, 4]),
        ("--take 2-5,9", &[2, 3, 4, 5, 9]),
        ("--take 2,6,8", &[2, 6, 8]),
        ("--take 2,3,7", &[2, 3, 7]),
        ("--take powers-of-2", &[1, 2, 4, 8, 16, 32]),
        ("--take powers-of-3", &[1, 3, 9, 27]),
        ("--take powers-of-4", &[1, 4, 16]),
        ("--take fibonacci", &[1, 2, 3, 5, 8, 13, 21, 34]),
        ("--take squares", &[1, 4, 9, 16, 25, 36]),
    ] {
        suite(words, SMALL, || brute::subtraction(move |_, take| takes.contains(&take)));
    }
}

#[test]
fn takes_by_rule() {
    suite("--take primes", SMALL, || brute::subtraction(|_, take| brute::is_prime(take)));
    suite("--take 1-14,20", SMALL, || brute::subtraction(|_, take| take <= 14 || take == 20));
    suite("--take half", &[100, 12, 5], || brute::subtraction(|heap, take| 2 * take <= heap));
    suite("--take divisor", &[100, 12, 5], || {
        brute::subtraction(|heap, take| take < heap && heap % take == 0)
    });
}

#[test]
fn splitting_games() {
    for (name, code) in [
        ("kayles", "0.77"),
        ("dawson-chess", "0.137"),
        ("dawson-kayles", "0.07"),
        ("officers", "0.6"),
        ("grundy", "grundy"),
        ("0.04", "0.04"),
        ("4.3", "4.3"),
        ("0.123", "0.123"),
        ("0.0", "0.0"),
    ] {
        suite(&format!("--game {name}"), &[20, 7], || brute::octal(code));
    }
}

#[test]
fn games_on_several_heaps_at_once() {
    suite("--game wythoff", &[0, 18], || {
        brute::several(|takes| takes.iter().all(|&take| take == takes[0]))
    });
    for most in [1, 2, 3, 9] {
        suite(&format!("--game moore-{most}"), &[5, 5, 4, 2, 1], || {
            brute::several(move |takes| takes.len() <= most)
        });
    }
}

#[test]
fn fibonacci_nim() {
    suite("--game fibonacci-nim", &[100], brute::fibonacci_nim);
}

#[test]
fn number_games() {
    fn sum(heaps: &[u64]) -> u64 {
        heaps.iter().sum()
    }
    let grow = |heap, _| vec![Some(heap + 1), Some(heap * 2)];
    let three = |heap, _| vec![Some(heap + 1), Some(heap + 3), Some(heap * 2)];
    let any = |_: &[u64]| true;
    let check = |words, moves: &dyn Fn() -> Moves| suite(words, &[35, 12, 3], moves);
    check("--moves +1,x2 --reach 29", &|| brute::number(grow, |h| sum(h) >= 29, any, None));
    check("--moves +1,x2 --reach 29 --cap 36", &|| {
        brute::number(grow, |h| sum(h) >= 29, |h| sum(h) <= 36, None)
    });
    check("--moves +1,x2 --reach 15 --measure max", &|| {
        brute::number(grow, |h| h.iter().any(|&n| n >= 15), any, None)
    });
    check("--moves +1,x2 --reach 60 --measure product", &|| {
        brute::number(grow, |h| h.iter().product::<u64>() >= 60, any, None)
    });
    check("--moves +1,+3,x2 --reach 25 --no-repeat opponent", &|| {
        brute::number(three, |h| sum(h) >= 25, any, Some(0))
    });
    check("--moves +1,+3,x2 --reach 25 --no-repeat own", &|| {
        brute::number(three, |h| sum(h) >= 25, any, Some(1))
    });
    let other = |heap, other| vec![Some(heap + other), Some(heap + heap * heap)];
    check("--moves +other,+square --reach 90", &|| {
        brute::number(other, |h| sum(h) >= 90, any, None)
    });
    let shrink = |heap: u64, _| {
        vec![
            heap.checked_sub(2),
            Some(heap.div_ceil(3)),
            heap.is_multiple_of(2).then_some(heap / 2),
        ]
    };
    check("--moves -2,/3up,/2exact --down-to 4", &|| {
        brute::number(shrink, |h| sum(h) <= 4, any, None)
    });
    check("--moves -2,/3up,/2exact --down-to 4 --cap 3", &|| {
        brute::number(shrink, |h| sum(h) <= 4, |h| sum(h) >= 3, None)
    });
    check("--moves -2,/3up,/2exact --down-to 1 --measure min", &|| {
        brute::number(shrink, |h| h.iter().any(|&n| n <= 1), any, None)
    });
    let guarded = |heap: u64, _| {
        vec![
            if heap.is_multiple_of(3) { Some(heap / 3) } else { heap.checked_sub(2) },
            heap.checked_sub(1),
        ]
    };
    check("--moves /3:div3,-2:not-div3,-1:odd,-1:even,-1:div3 --down-to 0", &|| {
        brute::number(guarded, |h| sum(h) == 0, any, None)
    });
}
