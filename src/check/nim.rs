//! Checks a Python solution of Jogo do NIM: its two move functions here, its games in `games`.

use serde_json::json;

use super::finding::{Case, Mishap, Problem, Report};
use super::games;
use super::python::{Event, Harness};
use super::strategy::{self, Arguments, PythonBot};

const COMPUTER: &str = "computador_escolhe_jogada";
const USER: &str = "usuario_escolhe_jogada";
pub(super) const FUNCTIONS: [&str; 4] = [COMPUTER, USER, "partida", "campeonato"];

pub(super) fn check(harness: &mut Harness, report: &mut Report) {
    let Some(loaded) = harness.load(true, report) else { return };
    let has = |name: &str| loaded.missing.iter().all(|missing| missing.0 != name);
    if has(COMPUTER) {
        let mut bot = PythonBot { harness, name: COMPUTER, arguments: Arguments::PiecesAndMax };
        strategy::judge(&mut bot, &strategy::nim_cases(), true, report);
    }
    if has(USER) {
        check_user(harness, report);
    }
    if FUNCTIONS[..3].iter().all(|name| has(name)) {
        games::check(harness, has("campeonato"), report);
    }
}

/// Types these answers in turn. Returns how the call ended, and how many of them it read.
fn type_in(
    harness: &mut Harness,
    case: &Case,
    answers: &[&str],
) -> Option<(Result<Event, Mishap>, usize)> {
    let request = json!({"do": "converse", "name": USER, "arguments": case.pieces_and_max(), "mode": null, "weak": []});
    harness.request(&request).then_some(())?;
    let mut read = 0;
    loop {
        match harness.receive() {
            Ok(event) if event.event == "ask" => harness.answer(answers.get(read).copied()),
            ended => return Some((ended.and_then(Event::returned), read.min(answers.len()))),
        }
        read += 1;
    }
}

fn check_user(harness: &mut Harness, report: &mut Report) -> Option<()> {
    // With the limit below, at and above what remains.
    let cases =
        [(2, 1), (2, 3), (3, 2), (3, 3), (10, 4)].map(|(pieces, max)| Case::classic(pieces, max));
    for case in &cases {
        let (most, mut accepted) = (case.most(), None);
        for legal in [most, 1] {
            let typed = legal.to_string();
            match type_in(harness, case, &[&typed])?.0 {
                Ok(event) if event.take == Some(legal) => accepted = Some(legal),
                Ok(event) => {
                    report.add(Problem::Rejects { typed, answer: Some(event.shown) }, Some(case))
                }
                Err(Mishap::Asked) => {
                    report.add(Problem::Rejects { typed, answer: None }, Some(case))
                }
                Err(mishap) => report.mishap(Some(USER), mishap, Some(case)),
            }
        }
        let (legal, over) = (accepted.unwrap_or(1).to_string(), (most + 1).to_string());
        let far_over = (case.pieces_and_max()?.0.max(case.pieces_and_max()?.1) + 1).to_string();
        for bad in
            [&["0"][..], &["-1"], &[&over], &[&far_over], &[&far_over, "0"], &["0", &far_over]]
        {
            let answers = [bad, &[&legal]].concat();
            let (ended, read) = type_in(harness, case, &answers)?;
            let typed = answers[..read].join(", ");
            match ended {
                Ok(event) if (1..=bad.len()).contains(&read) || bad.contains(&&*event.shown) => {
                    report.add(Problem::Accepts { typed, answer: event.shown }, Some(case));
                }
                Ok(event) if event.take != accepted.or(Some(1)) => {
                    report.add(Problem::Rejects { typed, answer: Some(event.shown) }, Some(case));
                }
                Ok(_) => {}
                Err(Mishap::Asked) => {
                    report.add(Problem::Rejects { typed, answer: None }, Some(case))
                }
                Err(mishap) => report.mishap(Some(USER), mishap, Some(case)),
            }
        }
    }
    if let (Err(Mishap::Raised { line, .. }), 1) = type_in(harness, &cases[4], &["abc", "1"])? {
        report.add(Problem::CrashOnText { line }, None);
    }
    Some(())
}
