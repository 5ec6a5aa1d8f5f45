//! The move that a player is pointing at, before it is confirmed. Whether it is legal is for the
//! rules to say.

use crate::game::Game;
use crate::rules::{Kind, Move, Operation, Shape};

/// How far an arrow key looks for the next legal take before it jumps to the last.
const FARTHEST_STEP: u64 = 5_000;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Marks {
    /// The heap in focus.
    pub(crate) heap: usize,
    /// The marked heaps in their order, each with its count; in a number game, with the place of
    /// its operation in the list.
    counts: Vec<(usize, u64)>,
    /// In a row, how many pieces stand before the marked ones.
    pub(crate) offset: u64,
}

pub(crate) fn operations(game: &Game) -> Vec<Operation> {
    if let Kind::Number(rules) = game.rules().kind() {
        rules.operations().collect()
    } else {
        Vec::new()
    }
}

fn shape(game: &Game) -> Shape {
    game.rules().family().shape()
}

fn reach(game: &Game, heap: usize) -> Option<(u64, u64)> {
    match operations(game).len() as u64 {
        0 => game.rules().family().reach(game.position(), heap),
        count => Some((0, count - 1)),
    }
}

impl Marks {
    /// Nothing marked, with the focus on the first heap from `near` on that has a move.
    pub(crate) fn new(game: &Game, near: usize) -> Self {
        let count = game.position().heaps().len();
        let heap =
            (0..count).map(|step| (near + step) % count).find(|&heap| reach(game, heap).is_some());
        Self { heap: heap.unwrap_or(0), ..Self::default() }
    }

    pub(crate) fn of(game: &Game, legal: &Move) -> Self {
        let (counts, offset) = match *legal {
            Move::Take { heap, count } => (vec![(heap, count)], 0),
            Move::Split { heap, parts: [a, b] } => {
                (vec![(heap, game.position().heaps()[heap] - a - b)], a)
            }
            Move::Several(ref takes) => (takes.clone(), 0),
            Move::Apply { heap, operation } => (
                vec![(
                    heap,
                    operations(game).iter().take_while(|&&other| other != operation).count() as u64,
                )],
                0,
            ),
        };
        Self { heap: counts.last().map_or(0, |last| last.0), counts, offset }
    }

    pub(crate) fn count(&self, heap: usize) -> Option<u64> {
        self.counts.iter().find(|marked| marked.0 == heap).map(|marked| marked.1)
    }

    pub(crate) fn pointed(&self, game: &Game) -> Option<Move> {
        let &(heap, count) = self.counts.first()?;
        let behind =
            game.position().heaps().get(heap)?.saturating_sub(self.offset).saturating_sub(count);
        Some(match shape(game) {
            Shape::Operation => {
                Move::Apply { heap, operation: *operations(game).get(count as usize)? }
            }
            Shape::Row if self.offset > 0 && behind > 0 => {
                Move::Split { heap, parts: [self.offset, behind] }
            }
            _ => Move::taking(self.counts.clone()),
        })
    }

    /// The move as it would be typed; empty if nothing is marked.
    pub(crate) fn typed(&self, game: &Game) -> String {
        self.pointed(game).map(|pointed| pointed.write_short(game.position())).unwrap_or_default()
    }

    fn is_legal(&self, game: &Game) -> bool {
        self.pointed(game)
            .is_some_and(|pointed| game.rules().check(game.position(), &pointed).is_ok())
    }

    fn set(&mut self, game: &Game, count: Option<u64>) {
        let (heap, several) = (self.heap, shape(game) == Shape::Several);
        self.counts.retain(|marked| several && marked.0 != heap);
        self.counts.extend(count.map(|count| (heap, count)));
        self.counts.sort_unstable();
        let room = game.position().heaps()[heap].saturating_sub(count.unwrap_or(0));
        self.offset = if shape(game) == Shape::Row { self.offset.min(room) } else { 0 };
    }

    pub(crate) fn focus(&mut self, game: &Game, heap: usize) {
        if heap < game.position().heaps().len() && heap != self.heap {
            (self.heap, self.offset) = (heap, 0);
            if shape(game) != Shape::Several {
                self.counts.clear();
            }
        }
    }

    /// Moves the focus to the next heap that has a move.
    pub(crate) fn turn(&mut self, game: &Game, forward: bool) {
        let count = game.position().heaps().len();
        let around =
            (1..count).map(|step| (self.heap + if forward { step } else { count - step }) % count);
        if let Some(heap) = { around }.find(|&heap| reach(game, heap).is_some()) {
            self.focus(game, heap);
        }
    }

    /// Marks the next larger or smaller take that is legal.
    pub(crate) fn step(&mut self, game: &Game, more: bool) {
        let Some((least, most)) = reach(game, self.heap) else { return };
        let free = matches!(shape(game), Shape::Several | Shape::Row);
        let mut count = self.count(self.heap);
        for _ in 0..FARTHEST_STEP {
            count = match count {
                None if more => Some(least),
                Some(count) if more => Some(count.saturating_add(1).min(most)),
                count => count.filter(|&count| count > least).map(|count| count - 1),
            };
            self.set(game, count);
            if free || count.is_none_or(|count| count == most) || self.is_legal(game) {
                return;
            }
        }
        self.jump(game, more);
    }

    /// Marks the most or the least, or goes to an end of a row.
    pub(crate) fn jump(&mut self, game: &Game, most: bool) {
        let Some(reach) = reach(game, self.heap) else { return };
        if shape(game) == Shape::Row {
            self.offset = if most { u64::MAX } else { 0 };
            return self.set(game, self.count(self.heap).or(Some(reach.0)));
        }
        self.set(game, Some(if most { reach.1 } else { reach.0 }));
    }

    /// Slides the marks along a row.
    pub(crate) fn slide(&mut self, game: &Game, forward: bool) {
        let Some((least, _)) = reach(game, self.heap) else { return };
        let count = self.count(self.heap);
        self.offset = match count {
            None => u64::from(least == 0),
            Some(_) if forward => self.offset.saturating_add(1),
            Some(_) => self.offset.saturating_sub(1),
        };
        self.set(game, count.or(Some(least)));
    }

    /// Marks one more in a row, and after the most, the least again.
    pub(crate) fn cycle(&mut self, game: &Game) {
        let Some((least, most)) = reach(game, self.heap) else { return };
        self.set(
            game,
            Some(
                self.count(self.heap)
                    .filter(|&count| count < most)
                    .map_or(least, |count| count + 1),
            ),
        );
    }

    /// As `touch`, but a touch that would change nothing clears the heap's marks.
    pub(crate) fn toggle(&mut self, game: &Game, heap: usize, index: u64) {
        let before = self.clone();
        self.touch(game, heap, index);
        if *self == before {
            self.set(game, None);
        }
    }

    /// Points at one piece, or at one operation, counted from 0.
    pub(crate) fn touch(&mut self, game: &Game, heap: usize, index: u64) {
        self.focus(game, heap);
        let Some((least, most)) = reach(game, self.heap) else { return };
        let marked = self.count(self.heap);
        let count = match (shape(game), marked) {
            (Shape::Operation, _) => index.min(most),
            (Shape::Row, Some(count))
                if count > 0 && (self.offset..self.offset + count).contains(&index) =>
            {
                count
            }
            // A neighbour of the marked run joins it.
            (Shape::Row, Some(count))
                if count < most
                    && (index == self.offset + count
                        || index.checked_add(1) == Some(self.offset)) =>
            {
                self.offset = self.offset.min(index);
                count + 1
            }
            (Shape::Row, _) => {
                self.offset = index.saturating_add((least == 0).into());
                least
            }
            _ => index.saturating_add(1).clamp(least, most),
        };
        self.set(game, Some(count));
    }
}
