//! Heaps near 2^64, long games, and what is past the limits.

use bachet::game::{Bot, Dice};
use bachet::rules::Move;
use bachet::solve::{Answer, Find, Limits, Outcome, SolveError};

use crate::solver;

const MAX: u64 = u64::MAX;
const HUGE: u64 = 1_000_000_000_000_000_000;

fn solve(heaps: &[u64], rules: &str) -> Result<Answer, SolveError> {
    let mut solver = solver(rules);
    solver.solve(&solver.rules().position(heaps).unwrap())
}

#[test]
fn the_classic_game_does_not_overflow() {
    let summary = |heap, rules: &str| {
        solve(&[heap], rules).map(|answer| (answer.moves, answer.plies)).unwrap()
    };
    let take = |count| vec![Move::Take { heap: 0, count }];
    assert_eq!(summary(MAX, "--max 1"), (take(1), Some(MAX)));
    assert_eq!(summary(MAX, "--max 1 --misere"), (vec![], Some(MAX)));
    assert_eq!(summary(MAX, &format!("--max {MAX}")), (take(MAX), Some(1)));
    assert_eq!(summary(MAX, &format!("--max {}", MAX - 1)), (vec![], Some(2)));
}

#[test]
fn huge_positions_are_consistent_with_their_moves() {
    let sums = [
        "",
        "--max 28",
        "--take 1000000000-3000000000",
        "--take 5-18446744073709551615",
        "--take 1,3,4",
        "--take 10000000000000000000-18446744073709551615",
        "--take powers-of-10",
        "--game moore-2",
        "--game moore-1e19",
    ];
    let normal = ["--take half", "--take divisor", "--game kayles", "--game 0.137", "--game 4.3"];
    let lone = [
        "--game fibonacci-nim",
        "--take half --misere",
        "--take divisor --misere",
        "--game fibonacci-nim --misere",
    ];
    let games = sums.iter().flat_map(|rules| {
        [(rules.to_string(), 3), (format!("{rules} --misere"), 3), (rules.to_string(), 1)]
    });
    let games = games
        .chain(normal.map(|rules| (rules.into(), 2)))
        .chain(lone.map(|rules| (rules.into(), 1)));
    let mut dice = Dice::new(2);
    for (words, count) in
        games.chain([("--game wythoff".into(), 2), ("--game wythoff --misere".into(), 2)])
    {
        let mut solver = solver(&words);
        let rules = solver.rules().clone();
        for round in 0..12 {
            let heaps: Vec<_> = (0..count)
                .map(|heap| MAX - if round == 0 { heap } else { dice.below(MAX - HUGE) })
                .collect();
            let position = rules.position(heaps).unwrap();
            let explanation = solver.explain(&position).unwrap();
            assert!(!bachet::text::Text::new(Default::default()).explain(&explanation).is_empty());
            let answer = explanation.answer();
            assert!(
                rules.is_over(&position)
                    || answer.moves.is_empty() == (answer.outcome == Outcome::Loss),
                "{words}"
            );
            let drawn = Bot::Random.choose(&mut solver, &position, &mut dice).unwrap();
            for played in answer.moves.iter().chain(drawn.iter().filter(|_| !answer.more)) {
                let lost = solver.outcome(&rules.play(&position, played).unwrap()).unwrap()
                    == Outcome::Loss;
                assert!(lost == answer.moves.contains(played), "{position:?} {words} {played:?}");
            }
        }
    }
}

#[test]
fn a_set_with_a_very_long_span_reaches_its_period() {
    // One more take, as long as three whole rounds and a piece, changes no value.
    let answer = solve(&[HUGE], "--take 1-999999,3000001").unwrap();
    assert_eq!((answer.outcome, answer.grundy), (Outcome::Loss, Some(0)));
    assert_eq!(solve(&[HUGE - 1], "--take 1-999999,3000001").unwrap().grundy, Some(999_999));
}

#[test]
fn wythoff_is_exact_where_floats_are_not() {
    // The pair for k = 10^18: floor(k × 1.6180339887498948482…), and that plus k.
    let (a, b) = (1_618_033_988_749_894_848, 2_618_033_988_749_894_848);
    assert_eq!(solve(&[a, b], "--game wythoff").unwrap().outcome, Outcome::Loss);
    assert_eq!(solve(&[a + 1, b + 1], "--game wythoff").unwrap().outcome, Outcome::Win);
}

#[test]
fn splits_of_a_periodic_heap_are_all_found() {
    let mut solver = solver("--game kayles");
    let rules = solver.rules().clone();
    for heaps in [[400, 3], [901, 27], [2000, 0]] {
        let position = rules.position(heaps).unwrap();
        let answer = solver.solve(&position).unwrap();
        let mut winning = rules.moves(&position, usize::MAX);
        winning.retain(|legal| {
            solver.outcome(&rules.play(&position, legal).unwrap()).unwrap() == Outcome::Loss
        });
        assert_eq!(
            (&answer.moves[..], answer.more),
            (&winning[..winning.len().min(100)], winning.len() > 100)
        );
    }
}

#[test]
fn a_lone_heap_past_the_full_table_agrees_with_it() {
    let heap = (1 << 20) + 7;
    let mut full = solver("--take primes");
    full.grundy(heap).unwrap();
    let expected = full.solve(&full.rules().position([heap]).unwrap()).unwrap();
    let coarse = solve(&[heap], "--take primes").unwrap();
    assert_eq!(
        (coarse.outcome, coarse.moves, coarse.grundy),
        (expected.outcome, expected.moves, None)
    );
}

#[test]
fn a_million_heaps_get_one_move() {
    let heaps: Vec<u64> = (0..1_000_000).map(|n| n * 7919 % 1000 + u64::from(n == 0)).collect();
    for words in ["", "--take 1,3,4", "--game kayles", "--game moore-3"] {
        let answer = solve(&heaps, words).unwrap();
        let rules = solver(words).rules().clone();
        assert_eq!((answer.moves.len(), answer.more), (1, true), "{words}");
        let next = rules.play(&rules.position(heaps.clone()).unwrap(), &answer.moves[0]).unwrap();
        assert_eq!(solver(words).outcome(&next), Ok(Outcome::Loss), "{words}");
    }
}

#[test]
fn a_game_a_million_moves_deep_needs_no_stack() {
    assert_eq!(solve(&[0], "--moves +1 --reach 1000000").unwrap().plies, Some(1_000_000));
}

#[test]
fn shrinking_heaps_pass_a_cap_only_on_their_way_down() {
    let plies = |cap| solve(&[9], &format!("--moves -2,-7 --down-to 3 --cap {cap}")).unwrap().plies;
    assert_eq!([2, 3, 9, 50].map(plies), [Some(1), Some(3), Some(0), Some(1)]);
}

#[test]
fn finding_looks_only_as_deep_as_it_must() {
    let mut solver = solver("--moves +1,x2 --reach 1e9");
    solver.set_limits(Limits::default().with_effort(1e-5));
    let start = solver.rules().position([499_999_999]).unwrap();
    assert_eq!(solver.matches(&start, Find::LossIn(1)), Ok(true));
}

#[test]
fn factoring_counts_as_work() {
    let mut solver = solver("--take divisor --misere");
    solver.set_limits(Limits::default().with_effort(1e-5));
    let start = solver.rules().position([MAX]).unwrap();
    assert_eq!(solver.matches(&start, Find::WinIn(1)), Err(SolveError::Effort));
}

#[test]
fn misere_search_reaches_a_heap_of_forty() {
    for name in ["kayles", "dawson-chess", "dawson-kayles", "officers", "grundy"] {
        let answer = solve(&[40], &format!("--game {name} --misere")).unwrap();
        assert_eq!(answer.moves.is_empty(), answer.outcome == Outcome::Loss, "{name}");
    }
}

#[test]
fn what_cannot_fit_is_refused_before_any_work() {
    for rules in [
        "--take squares",
        "--take primes",
        "--take fibonacci",
        "--game officers",
        "--game grundy",
        "--game kayles --misere",
        "--take 1,100000000000000000",
        "--moves -1 --down-to 0",
        "--take half --misere",
    ] {
        let mut solver = solver(rules);
        solver.watch(|_| false);
        let error = solver.solve(&solver.rules().position([HUGE, HUGE]).unwrap()).unwrap_err();
        assert!(error.is_limit(), "{rules}: {error}");
    }
}

#[test]
fn running_out_names_the_limit_and_leaves_the_solver_sound() {
    for (rules, heap, small) in
        [("--take 3,24,91,112,115", HUGE, 3), ("--game kayles --misere", 90, 5)]
    {
        let mut solver = solver(rules);
        let position = solver.rules().position([heap]).unwrap();
        solver.set_limits(Limits::default().with_memory(200_000));
        assert_eq!(solver.solve(&position), Err(SolveError::Memory { limit: 200_000 }));
        solver.set_limits(Limits::default().with_effort(0.001));
        assert_eq!(solver.solve(&position), Err(SolveError::Effort));
        assert_eq!(
            solver.solve(&solver.rules().position([small]).unwrap()),
            solve(&[small], rules)
        );
    }
}
