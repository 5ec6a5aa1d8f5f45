//! Who was winning at each move, squeezed into a given number of columns.

use crate::game::Player;
use crate::game::review::Step;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Column {
    /// The steps that it stands for.
    pub(crate) steps: std::ops::Range<usize>,
    pub(crate) leader: Option<Player>,
    pub(crate) mistake: bool,
}

pub(crate) fn columns(steps: &[Step], most: usize) -> Vec<Column> {
    let size = steps.len().div_ceil(most.max(1)).max(1);
    let column = |(index, chunk): (usize, &[Step])| Column {
        steps: index * size..index * size + chunk.len(),
        leader: chunk[chunk.len() - 1].leader,
        mistake: chunk.iter().any(|step| step.is_mistake() == Some(true)),
    };
    steps.chunks(size).enumerate().map(column).collect()
}

#[cfg(feature = "cli")]
impl Column {
    /// How it looks in a player's row.
    pub(crate) fn glyph(&self, row: Player) -> char {
        match self.leader {
            Some(leader) if leader == row => '█',
            Some(_) => '·',
            None => '?',
        }
    }
}
