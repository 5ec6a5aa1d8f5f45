//! Seeded property tests of the parsers and the match.

use bachet::game::{Bot, Computer, Match, Need, Opponent, Player, Setup};
use bachet::rules::{Move, Rules};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

const GAMES: [&str; 8] = [
    "",
    "--max 3 --misere",
    "--take 2,5",
    "--game kayles",
    "--game grundy",
    "--game wythoff",
    "--game moore-2",
    "--moves +1,+2,x2 --reach 40 --no-repeat own",
];

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(2021), failure_persistence: None, ..Config::with_cases(400) })]

    #[test]
    fn a_number_means_the_same_however_it_is_typed(count in 1u64.., zeros in 0..3usize, before in "[ \t\u{feff}]{0,2}\\+?", behind in "[ \r]{0,2}") {
        let typed = format!("{before}{}{count}{behind}", "0".repeat(zeros));
        let position = Rules::nim().position([u64::MAX]).unwrap();
        prop_assert_eq!(Rules::nim().parse_move(&position, &typed), Ok(Move::Take { heap: 0, count }));
    }

    #[test]
    fn rules_that_parse_round_trip(words in "(--(max|take|game) |--(reach|down-to) [0-9]{1,3} --moves )([-+x/.,:e^_]|[0-9]{1,3}|up|odd|div3|moore-|é){1,6}") {
        if let Ok(rules) = words.parse::<Rules>() {
            prop_assert_eq!(rules.to_string().parse::<Rules>(), Ok(rules));
        }
    }

    #[test]
    fn a_typed_move_is_legal_or_refused(game in 0..GAMES.len(), typed in "([-+x=, e^]|[0-9]|18446744073709551615|\\PC){0,6}") {
        let rules: Rules = GAMES[game].parse().unwrap();
        let position = rules.position([5, 7]).unwrap();
        if let Ok(chosen) = rules.parse_move(&position, &typed) {
            prop_assert!(rules.play(&position, &chosen).is_ok());
        }
    }

    #[test]
    fn a_match_survives_any_actions_and_its_own_record(game in 0..GAMES.len(), heaps in [0..9u64, 0..9], human: bool, seed: u64, actions in prop::collection::vec(0..12usize, 0..40)) {
        let rules: Rules = GAMES[game].parse().unwrap();
        let opponent = if human { Opponent::Human } else { Opponent::Bot(Bot::Medium) };
        let setup = Setup::custom(rules.clone(), rules.position(heaps).unwrap()).unwrap();
        let mut contest = Match::new(setup.with_games(3).unwrap().with_opponent(opponent));
        let mut computer = Computer::new(seed);
        for action in actions {
            while !computer.act(&mut contest).unwrap().is_empty() {}
            let before = contest.clone();
            let legal = rules.moves(contest.game().unwrap().position(), 99);
            match action {
                0 => drop(contest.undo()),
                1 if !contest.undo().is_empty() => {
                    contest.redo();
                    prop_assert_eq!(&contest, &before);
                }
                2 => prop_assert!(contest.answer("0").is_err() && contest == before),
                _ if contest.need() == Need::Nothing => prop_assert_eq!(contest.score().iter().sum::<u64>(), 3),
                _ => drop(contest.play(&legal[action % legal.len()]).unwrap()),
            }
            let loaded = Match::from_record(&contest.to_record()).unwrap();
            prop_assert_eq!((loaded.need(), loaded.score(), loaded.to_record()), (contest.need(), contest.score(), contest.to_record()));
            let game = loaded.game().unwrap();
            let counted = game.position().heaps().iter().sum::<u64>() + game.collected(Player::One) + game.collected(Player::Two);
            prop_assert!(rules.to_string().starts_with("--moves") || counted == heaps[0] + heaps[1]);
        }
    }
}
