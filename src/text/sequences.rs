//! A run of Grundy values in words.

use super::{Block, Text, say};
use crate::rules::number;
use crate::solve::Sequence;

impl Text {
    /// `by_default` is whether the program chose where the run ends.
    pub(crate) fn sequence(&self, run: &Sequence, first: &[u64], by_default: bool) -> Vec<Block> {
        let more = if run.upto >= first.len() as u64 { " …" } else { "" };
        let lead = match run.period {
            Some(period) => {
                say!(self, "sequence-period", period = period.length, preperiod = period.preperiod)
            }
            None => say!(self, "sequence-no-period", n = run.upto),
        };
        let sentences = [
            run.interrupted.then(|| say!(self, "sequence-interrupted")),
            (by_default && run.period.is_none() && !run.interrupted)
                .then(|| say!(self, "sequence-default")),
            Some(say!(self, "sequence-range", n = run.upto)),
            Some(format!("  {}{more}", number::join(first, " "))),
            Some(say!(self, "sequence-figures", last = run.last, max = run.max, at = run.max_at)),
        ];
        std::iter::once(Block::Lead(lead))
            .chain(sentences.into_iter().flatten().map(Block::Paragraph))
            .collect()
    }
}
