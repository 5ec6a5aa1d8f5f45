//! `bachet sequence`.

use super::progress::{self, Bar};
use super::{Context, Failure, Status, arguments};
use crate::rules::number;
use crate::solve::Solver;
use crate::text::{Block, say};
use crate::ui::json::{self, results::SequenceLine};

/// How many values the summary opens with.
const FIRST_VALUES: u64 = 30;

pub(super) fn run(context: Context) -> Result<Status, Failure> {
    let Context { matches, text, look, limits, output } = context;
    let upto = arguments::number(matches, "upto")?;
    let mut solver = Solver::new(arguments::problem(matches)?.rules()?);
    solver.set_limits(limits);
    let bar = Bar::new(text);
    bar.follow(&mut solver, upto);
    progress::catch_interrupts();
    let sequence = solver.sequence(upto);
    bar.clear();
    let sequence = sequence?;
    if arguments::is_set(matches, "values") {
        for heap in
            (0..=sequence.upto).take_while(|_| sequence.interrupted || !progress::interrupted())
        {
            let value = solver.grundy(heap)?;
            if look.json {
                writeln!(output, r#"{{"n":{heap},"value":{value}}}"#)?;
            } else {
                writeln!(output, "{heap} {value}")?;
            }
        }
    } else if look.json {
        json::write(output, &SequenceLine::from(&sequence))?;
    } else {
        let first = (0..=sequence.upto.min(FIRST_VALUES)).map(|heap| solver.grundy(heap));
        let first = number::join(first.collect::<Result<Vec<_>, _>>()?, " ");
        let more = if sequence.upto > FIRST_VALUES { " …" } else { "" };
        let unproved = sequence.period.is_none();
        let blocks = [
            sequence.interrupted.then(|| Block::Paragraph(say!(text, "sequence-interrupted"))),
            Some(Block::Lead(match sequence.period {
                Some(period) => say!(
                    text,
                    "sequence-period",
                    period = period.length,
                    preperiod = period.preperiod
                ),
                None => say!(text, "sequence-no-period", n = sequence.upto),
            })),
            (unproved && upto.is_none() && !sequence.interrupted)
                .then(|| Block::Paragraph(say!(text, "sequence-default"))),
            Some(Block::Paragraph(say!(text, "sequence-range", n = sequence.upto))),
            Some(Block::Paragraph(format!("  {first}{more}"))),
            Some(Block::Paragraph(say!(
                text,
                "sequence-figures",
                last = sequence.last,
                max = sequence.max,
                at = sequence.max_at
            ))),
        ];
        look.print(output, &blocks.into_iter().flatten().collect::<Vec<_>>())?;
    }
    Ok(Status::Done)
}
