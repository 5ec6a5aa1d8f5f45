//! A whole question for the solver: the starts, which of them to keep, and the limits.

use super::survey::{EXAM_KINDS, Survey};
use super::{Answer, Find, Limits, SolveError, Solver};
use crate::rules::notation::Problem;
use crate::rules::starts::Starts;
use crate::rules::{Position, RuleError, Rules, Shape};

pub(crate) struct Query {
    pub(crate) starts: Starts,
    pub(crate) finds: Vec<Find>,
    pub(crate) limits: Limits,
}

impl Query {
    pub(crate) fn new(problem: &Problem, mut limits: Limits) -> Result<(Rules, Self), RuleError> {
        let mut finds = Vec::new();
        for (flag, value) in &problem.others {
            match &**flag {
                "find" => finds.push(value.parse()?),
                // A line copied from a shell may still say how to print.
                "json" | "plain" | "lang" => {}
                flag if limits.set(flag, value)? => {}
                flag => return Err(RuleError::UnknownFlag { text: format!("--{flag}") }),
            }
        }
        let rules = problem.rules()?;
        let starts = problem.starts(&rules)?;
        Ok((rules, Self { starts, finds, limits }))
    }

    pub(crate) fn is_single(&self) -> bool {
        !self.starts.is_range() && self.finds.is_empty()
    }

    /// Visits the starts that are kept, in ascending order. `--find` promises no answer with
    /// them: they have one for as long as each comes within the `spare` limits.
    pub(crate) fn each<E: From<SolveError>>(
        &self,
        solver: &mut Solver,
        spare: Limits,
        mut visit: impl FnMut(&mut Solver, &Position, Option<&Answer>) -> Result<(), E>,
    ) -> Result<(), E> {
        solver.set_limits(self.limits);
        if self.starts.is_range()
            && self.finds.iter().all(|find| matches!(find, Find::Win | Find::Loss))
        {
            solver.prepare(self.starts.first(), &self.starts.last())?;
        }
        let mut spare = Some(spare.with_memory(self.limits.memory()));
        self.starts.each(|start| {
            if self.finds.is_empty() {
                let answer = solver.solve(start)?;
                return visit(solver, start, Some(&answer));
            }
            for &find in &self.finds {
                if !solver.matches(start, find)? {
                    return Ok(());
                }
            }
            let answer = spare.and_then(|spare| {
                solver.set_limits(spare);
                solver.solve(start).ok()
            });
            spare = spare.filter(|_| answer.is_some());
            solver.set_limits(self.limits);
            visit(solver, start, answer.as_ref())
        })
    }

    /// An empty summary: of the kinds asked for, or the exam's, or else of the losing starts.
    pub(crate) fn survey(&self, rules: &Rules) -> Survey {
        Survey::new(
            &self.starts,
            match rules.family().shape() {
                _ if !self.finds.is_empty() => vec![self.finds.clone()],
                Shape::Operation => EXAM_KINDS.map(|kind| vec![kind]).to_vec(),
                _ => vec![vec![Find::Loss]],
            },
        )
    }
}
