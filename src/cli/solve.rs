//! `bachet solve`.

use std::io::Write;

use super::progress::Bar;
use super::{Context, Failure, Status, arguments, batch};
use crate::rules::Shape;
use crate::solve::query::Query;
use crate::solve::{Limits, Solver};
use crate::text::{Block, Text, block, say};
use crate::ui::json::results;

pub(super) fn run(context: Context) -> Result<Status, Failure> {
    let problem = arguments::problem(context.matches)?;
    if let Some(path) = arguments::paths(context.matches, "batch").pop() {
        let given = ["starts", "after", "find"]
            .iter()
            .any(|name| arguments::value(context.matches, name).is_some());
        if given || arguments::has_rules(context.matches) {
            return Err(Failure::Usage(say!(context.text, "error-batch-alone")));
        }
        return batch::run(&path, context);
    }
    let (rules, query) = Query::new(&problem, context.limits)?;
    let is_number_game = rules.family().shape() == Shape::Operation;
    let (mut solver, bar) = (Solver::new(rules), Bar::new(context.text));
    bar.follow(&mut solver, None);
    let result = answer(&query, &mut solver, &bar, context);
    bar.clear();
    match result {
        Err(Failure::Solve(error)) if is_number_game && query.finds.is_empty() => {
            Err(Failure::TooDeep(error))
        }
        other => other.map(|()| Status::Done),
    }
}

fn answer(query: &Query, solver: &mut Solver, bar: &Bar, context: Context) -> Result<(), Failure> {
    let Context { text, look, output, .. } = context;
    if look.json {
        let mut line = Vec::new();
        return query.each(solver, Limits::NONE, |solver, start, answer| {
            line.clear();
            results::answer(&mut line, None, solver.rules(), start, answer);
            bar.clear();
            Ok(output.write_all(&line)?)
        });
    }
    let blocks = if query.is_single() {
        solver.set_limits(query.limits);
        text.explanation(&solver.explain(query.starts.first())?)
    } else {
        table(query, solver, bar, text, output)?
    };
    bar.clear();
    Ok(look.print(output, &blocks)?)
}

/// Streams the rows, and returns the summary that follows them.
fn table(
    query: &Query,
    solver: &mut Solver,
    bar: &Bar,
    text: &Text,
    output: &mut dyn Write,
) -> Result<Vec<Block>, Failure> {
    let width = |cell: &str| cell.chars().count();
    let heading = text.range_heading();
    let mut columns: Vec<_> = heading
        .iter()
        .zip([true, false, true, false])
        .map(|(h, right)| (width(h), right))
        .collect();
    let last = query.starts.last();
    columns[0].0 = columns[0].0.max(width(&crate::text::heaps(last.heaps())));
    columns[1].0 = columns[1].0.max(width(&say!(text, "range-outcome", lost = true, over = true)));
    columns[2].0 = columns[2].0.max(last.largest().to_string().len());
    let (mut heading, mut survey) = (Some(heading), query.survey(solver.rules()));
    query.each(solver, Limits::GLANCE, |solver, start, answer| {
        survey.add(solver, start)?;
        bar.clear();
        let mut rows =
            heading.take().into_iter().chain([text.range_row(solver.rules(), start, answer)]);
        rows.try_for_each(|row| writeln!(output, "{}", block::row_line(&row, &columns)))
            .map_err(Failure::from)
    })?;
    if heading.is_none() {
        writeln!(output)?;
    }
    Ok(text.survey(&survey))
}
