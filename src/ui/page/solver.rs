//! The solver's views on the page: a described game, a sequence, and the exam form.

use serde_json::{Value, json};

use super::{complaint, limits};
use crate::game::Setup;
use crate::rules::notation::Problem;
use crate::rules::{Position, RuleError, Rules, number};
use crate::solve::exam::Exam;
use crate::solve::query::Query;
use crate::solve::{Find, Limits, Outcome, SolveError, Solver};
use crate::text::{Block, Text, say};

/// A longer range still gets its whole summary.
const MOST_ROWS: usize = 300;
const TABLE_OF_HEAPS: u64 = 60;

/// What the form offers: a name, its words with `_` for each field, and the fields with examples.
type Kind = (&'static str, &'static str, &'static [(&'static str, &'static str)]);

const KINDS: [Kind; 10] = [
    ("max", "--max _", &[("page-field-max", "28")]),
    ("nim", "--game nim", &[]),
    ("take", "--take _", &[("page-field-take", "1,3,4")]),
    ("reach", "--moves _ --reach _", &[("page-field-moves", "+1,x2"), ("page-field-line", "77")]),
    (
        "down-to",
        "--moves _ --down-to _",
        &[("page-field-moves", "-2,/3"), ("page-field-line", "10")],
    ),
    ("kayles", "--game kayles", &[]),
    ("wythoff", "--game wythoff", &[]),
    ("fibonacci-nim", "--game fibonacci-nim", &[]),
    ("grundy", "--game grundy", &[]),
    ("other", "", &[("panel-rules", "--game moore-2")]),
];

pub(super) fn kinds(text: &Text) -> Vec<Value> {
    let kind = |(name, words, fields): Kind| {
        let fields: Vec<_> =
            fields.iter().map(|&(id, example)| (say!(text, id), example)).collect();
        json!({"title": say!(text, &format!("page-kind-{name}")), "words": words, "fields": fields})
    };
    KINDS.map(kind).to_vec()
}

/// The form filled in with a problem, as far as the problem can be read.
pub(super) fn form(problem: &Problem) -> Value {
    let Some(rules) = problem.rules().ok().filter(|_| !problem.heaps.is_empty()) else {
        return Value::Null;
    };
    let written = rules.family().words();
    let words: Vec<_> = written.split(' ').collect();
    let fits = |kind: &Kind| {
        kind.1.split(' ').count() == words.len()
            && kind.1.split(' ').zip(&words).all(|(a, b)| a == "_" || a == *b)
    };
    let values = |kind: usize| {
        KINDS[kind]
            .1
            .split(' ')
            .zip(&words)
            .filter(|pair| pair.0 == "_")
            .map(|pair| *pair.1)
            .collect()
    };
    let (kind, values) = KINDS
        .iter()
        .position(fits)
        .map_or((KINDS.len() - 1, vec![&*written]), |kind| (kind, values(kind)));
    json!({"heaps": problem.heaps.join(" "), "kind": kind, "values": values, "misere": rules.is_misere()})
}

fn play_link(rules: &Rules, position: &Position) -> Option<String> {
    let playable =
        !rules.is_over(position) && Setup::custom(rules.clone(), position.clone()).is_ok();
    playable.then(|| format!("play {} --first me", rules.write_problem(position)))
}

pub(super) fn solve(text: &Text, problem: &Problem, limits: Limits) -> Value {
    let mut view = match Query::new(problem, limits) {
        Err(RuleError::NoHeaps) => json!({}),
        Err(error) => complaint(&text.rule_error(&error)),
        Ok((rules, query)) => answer(text, &mut Solver::new(rules), &query)
            .unwrap_or_else(|error| complaint(&text.solve_error(&error))),
    };
    (view["view"], view["form"]) = ("solve".into(), form(problem));
    view
}

fn answer(text: &Text, solver: &mut Solver, query: &Query) -> Result<Value, SolveError> {
    if query.is_single() {
        solver.set_limits(query.limits);
        let start = query.starts.first();
        let blocks = text.explanation(&solver.explain(start)?);
        return Ok(
            json!({"blocks": blocks, "losing": losing(text, solver, start), "play": play_link(solver.rules(), start)}),
        );
    }
    let (mut rows, mut survey) = (vec![text.range_heading()], query.survey(solver.rules()));
    query.each(solver, Limits::GLANCE, |solver, start, answer| {
        match rows.len() {
            ..MOST_ROWS => rows.push(text.range_row(solver.rules(), start, answer)),
            MOST_ROWS => rows.push(vec!["…".to_owned()]),
            _ => {}
        }
        survey.add(solver, start)
    })?;
    Ok(json!({"blocks": ([text.survey(&survey), vec![Block::Table(rows)]].concat())}))
}

/// The outcomes as the last heap varies around its size.
fn losing(text: &Text, solver: &mut Solver, start: &Position) -> Option<Value> {
    let (&size, others) = start.heaps().split_last().filter(|(_, others)| others.len() < 100)?;
    let low = size.saturating_sub(TABLE_OF_HEAPS - 10) / 10 * 10;
    solver.set_limits(Limits::GLANCE.with_memory(limits().memory()));
    let cell = |heap: u64| {
        let position = Position { heaps: [others, &[heap]].concat(), memory: start.memory };
        let lost = solver.outcome(&position).ok()? == Outcome::Loss;
        Some(json!({"size": heap.to_string(), "lost": lost, "current": heap == size}))
    };
    let cells: Vec<_> = (low..=low.saturating_add(TABLE_OF_HEAPS - 1)).filter_map(cell).collect();
    Some(
        json!({"caption": say!(text, "losing-table", several = !others.is_empty()), "cells": cells}),
    )
}

pub(super) fn sequence(text: &Text, problem: &Problem, limits: Limits) -> Result<Value, RuleError> {
    let mut upto = None;
    for (flag, value) in &problem.others {
        match &**flag {
            "upto" => upto = Some(number::parse(value)?),
            "values" => {}
            _ => return Err(RuleError::UnknownFlag { text: format!("--{flag}") }),
        }
    }
    let mut solver = Solver::new(problem.rules()?);
    solver.set_limits(limits);
    Ok(match solver.sequence(upto) {
        Ok(run) => {
            json!({"view": "solve", "blocks": text.sequence(&run, &solver.first_values(&run), upto.is_none())})
        }
        Err(error) => complaint(&text.solve_error(&error)),
    })
}

pub(super) fn exam(text: &Text, [heaps, moves, line, cap]: [&str; 4]) -> Value {
    let solved = Exam::new(heaps, moves, line, cap).map_err(|error| text.rule_error(&error));
    let solved =
        solved.and_then(|exam| exam_answers(text, &exam).map_err(|error| text.solve_error(&error)));
    let mut view = solved.unwrap_or_else(|message| complaint(&message));
    view["view"] = "exam".into();
    view
}

/// The summary, and the strategy from the least start of the two kinds that ask for one.
fn exam_answers(text: &Text, exam: &Exam) -> Result<Value, SolveError> {
    let mut solver = Solver::new(exam.rules.clone());
    solver.set_limits(limits());
    let survey = exam.survey(&mut solver)?;
    let deep = survey
        .kinds
        .iter()
        .filter(|(kinds, _)| matches!(kinds[..], [Find::WinIn(2) | Find::LossIn(2)]));
    let strategy = |(heaps, _): &(Vec<u64>, u64)| {
        let start = exam.rules.position(&heaps[..]).ok()?;
        Some(
            json!({"blocks": text.strategy(&solver.explain(&start).ok()?), "play": play_link(&exam.rules, &start)}),
        )
    };
    let strategies: Vec<_> =
        deep.filter_map(|(_, tally)| tally.spans.first()).filter_map(strategy).collect();
    Ok(json!({"blocks": text.exam(exam, &survey), "strategies": strategies}))
}
