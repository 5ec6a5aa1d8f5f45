//! Plays `partida` and `campeonato` as the user. What really happened is read from their calls
//! to the two move functions; where that cannot be followed, nothing is held against them.

use serde_json::json;

use super::finding::{Case, Mishap, Problem, Report};
use super::phrases::{self, Phrases, skeleton};
use super::python::{Event, Harness};
use crate::rules::Move;
use crate::solve::{Outcome, Solver};

const MOST_EVENTS: usize = 2_000;
const MOST_GAMES: usize = 5;

type Board = (u64, u64);

/// One game as it was seen.
struct Game {
    board: Board,
    /// The pieces before each move, whether the user made it, and its take.
    moves: Vec<(u64, bool, u64)>,
    /// Where its output starts.
    from: usize,
}

impl Game {
    fn left(&self) -> u64 {
        self.moves.last().map_or(self.board.0, |last| last.0 - last.2)
    }

    /// Whether the user won. A computer may take the last few without calling its function.
    fn user_won(&self) -> Option<bool> {
        let user_was_last = self.moves.last().map(|last| last.1);
        match self.left() {
            0 => user_was_last,
            left => (left <= self.board.1 && user_was_last != Some(false)).then_some(false),
        }
    }
}

/// Bachet at the keyboard for one call.
struct Sitting<'a> {
    boards: &'a [Board],
    mode: &'static str,
    games: Vec<Game>,
    output: String,
    /// Which of the pieces and the limit have been given for the next game.
    given: [bool; 2],
    other_answers: usize,
    /// The move function that is running: whose it is, its pieces, and whether it has been answered.
    inside: Option<(bool, u64, bool)>,
    /// Whether a move function has been called at all.
    moved: bool,
    lost_track: bool,
}

fn winning_take(pieces: u64, max: u64) -> Option<u64> {
    let case = Case::classic(pieces, max);
    let answer = Solver::new(case.rules)
        .solve(&case.position)
        .ok()
        .filter(|answer| answer.outcome == Outcome::Win)?;
    if let Some(&Move::Take { count, .. }) = answer.moves.first() { Some(count) } else { None }
}

impl Sitting<'_> {
    fn answer(&mut self, prompt: &str) -> Option<String> {
        if let Some((user, pieces, answered)) = &mut self.inside {
            let take = winning_take(*pieces, self.games.last()?.board.1).unwrap_or(1);
            self.lost_track |= std::mem::replace(answered, true) || !*user;
            return (!self.lost_track).then(|| take.to_string());
        }
        let finished = self
            .games
            .last()
            .is_none_or(|game| !game.moves.is_empty() && game.user_won().is_some());
        let enough = match self.boards.len() {
            1 => !self.games.is_empty(),
            planned => {
                self.games.len() >= MOST_GAMES
                    || (self.games.len() >= planned
                        && skeleton(self.last_game_output()).contains("placar"))
            }
        };
        self.lost_track |= !finished;
        if self.lost_track || enough {
            return None;
        }
        let question =
            skeleton(prompt.lines().rfind(|line| !skeleton(line).is_empty()).unwrap_or(""));
        let has = |words: &[&str]| words.iter().any(|word| question.contains(word));
        let limit = has(&["limit", "maxim", "porjogada", "porrodada", "porvez"]);
        if !limit
            && !has(&["peca", "quant"])
            && has(&["nome", "campeonato", "escolh", "opcao", "modo", "enter"])
        {
            self.other_answers += 1;
            return (self.other_answers <= 2 * self.boards.len()).then(|| self.mode.to_owned());
        }
        let board = self.boards[self.games.len() % self.boards.len()];
        let is_limit = self.given[0] || (limit && !self.given[1]);
        self.given[usize::from(is_limit)] = true;
        if self.given == [true; 2] {
            self.given = [false; 2];
            self.games.push(Game { board, moves: Vec::new(), from: self.output.len() });
        }
        Some(if is_limit { board.1 } else { board.0 }.to_string())
    }

    fn last_game_output(&self) -> &str {
        &self.output[self.games.last().map_or(0, |game| game.from)..]
    }

    fn enter(&mut self, event: &Event) -> Option<()> {
        self.moved = true;
        let [Some(pieces), Some(max)] = event.arguments[..] else { return None };
        let game = self.games.last_mut()?;
        // A championship may ask once for all its games.
        if game.left() == 0 && game.moves.len() > 1 && (pieces, max) == game.board {
            let again = Game {
                board: game.board,
                moves: Vec::new(),
                from: self.output.len() - event.output.len(),
            };
            self.games.push(again);
        }
        let game = self.games.last_mut()?;
        // A move may be asked for twice, or only to see who should start: the last call counts.
        game.moves.pop_if(|last| last.0 == pieces);
        self.inside = Some((event.user, pieces, false));
        (pieces == game.left() && (max == game.board.1 || max == pieces.min(game.board.1)))
            .then_some(())
    }

    fn leave(&mut self, event: &Event) -> Option<()> {
        let ((user, pieces, _), game) = (self.inside.take()?, self.games.last_mut()?);
        if pieces > 0 {
            let take = event.take.filter(|take| (1..=pieces.min(game.board.1)).contains(take))?;
            game.moves.push((pieces, user, take));
        }
        Some(())
    }
}

/// Runs one call to its end. The limits in `weak` get a computer that the user can beat.
fn sit<'a>(
    harness: &mut Harness,
    name: &str,
    boards: &'a [Board],
    weak: &[u64],
) -> Option<(Sitting<'a>, Option<Mishap>)> {
    let mode = if boards.len() == 1 { "1" } else { "2" };
    let mut menu = None;
    loop {
        harness.request(&json!({"do": "converse", "name": name, "arguments": [], "mode": menu, "weak": weak})).then_some(())?;
        let (games, output, given) = Default::default();
        let mut sitting = Sitting {
            boards,
            mode,
            games,
            output,
            given,
            other_answers: 0,
            inside: None,
            moved: false,
            lost_track: false,
        };
        let mishap = follow(harness, &mut sitting);
        // It may rest on globals that its menu sets: then the menu is run first.
        match &mishap {
            Some(Mishap::Raised { error, .. })
                if error.starts_with("NameError") && menu.is_none() =>
            {
                menu = Some(mode)
            }
            _ => return Some((sitting, mishap)),
        }
    }
}

fn follow(harness: &mut Harness, sitting: &mut Sitting) -> Option<Mishap> {
    for _ in 0..MOST_EVENTS {
        let event = match harness.receive() {
            Ok(event) => event,
            Err(mishap) => return Some(mishap),
        };
        sitting.output += &event.output;
        match &*event.event {
            "ask" => {
                harness.answer(sitting.answer(&event.output).as_deref());
                sitting.output.push('\n');
            }
            "enter" => sitting.lost_track |= sitting.enter(&event).is_none(),
            "leave" => sitting.lost_track |= sitting.leave(&event).is_none(),
            "asked" | "exited" => return None,
            _ => return event.returned().err(),
        }
    }
    harness.abandon();
    Some(Mishap::Slow)
}

struct Judge<'a> {
    phrases: Phrases,
    report: &'a mut Report,
}

pub(super) fn check(harness: &mut Harness, championship: bool, report: &mut Report) {
    let mut judge = Judge { phrases: Phrases::new(), report };
    for board in [
        (2, 1),
        (3, 1),
        (3, 2),
        (4, 2),
        (4, 3),
        (6, 2),
        (6, 3),
        (9, 2),
        (12, 3),
        (13, 4),
        (15, 4),
        (25, 3),
    ] {
        judge.game(harness, board, false);
    }
    judge.game(harness, (2, 3), false);
    judge.game(harness, (6, 3), true);
    judge.game(harness, (6, 2), true);
    if championship {
        judge.championship(harness, &[]);
        judge.championship(harness, &[3, 4]);
    }
}

impl Judge<'_> {
    /// Whether a sitting can be judged. With a stand-in the program runs as it never really
    /// would, so a failure then is not its fault.
    fn is_sound(
        &mut self,
        name: &str,
        sitting: &Sitting,
        mishap: Option<Mishap>,
        stand_in: bool,
        case: Option<&Case>,
    ) -> bool {
        let followed = !sitting.lost_track
            && !sitting.games.is_empty()
            && sitting.games.iter().all(|game| !game.moves.is_empty());
        let misled = ["illegal-move", "rejects-legal"].iter().any(|code| self.report.has(code));
        match mishap {
            None if followed => return true,
            _ if stand_in => {}
            Some(mishap) if !(sitting.lost_track && misled) => {
                self.report.mishap(Some(name), mishap, case)
            }
            _ => self.report.skip("not-followed", &[name]),
        }
        false
    }

    /// Notes a slip in a phrase that was said. Returns whether it was.
    fn was_said(&mut self, output: &str, phrase: &str) -> bool {
        let said = phrases::find(output, phrase);
        if let Some((_, said)) = said.filter(|_| !output.contains(phrase)) {
            self.report
                .add(Problem::Phrase { phrase: phrase.to_owned(), said: said.to_owned() }, None);
        }
        said.is_some()
    }

    fn game(&mut self, harness: &mut Harness, board: Board, stand_in: bool) -> Option<()> {
        let (boards, case) = ([board], Case::classic(board.0, board.1));
        let (sitting, mishap) =
            sit(harness, "partida", &boards, &Vec::from_iter(stand_in.then_some(board.1)))?;
        let output = sitting.last_game_output();
        if board.0 < board.1 && !sitting.games.is_empty() && !sitting.moved {
            let played =
                !sitting.lost_track && phrases::find(output, &self.phrases.wins[1]).is_some();

            return (!played && !self.report.has("crash"))
                .then(|| self.report.add(Problem::SmallHeap, Some(&case)));
        }
        // A program may change a limit that is above the pieces, and play on.
        let excused = stand_in || (board.0 < board.1 && mishap.is_none());
        self.is_sound("partida", &sitting, mishap, excused, Some(&case)).then_some(())?;
        let game = &sitting.games[0];
        let side = |pair: &[String; 2], user: bool| {
            (pair[usize::from(!user)].clone(), phrases::find(output, &pair[usize::from(user)]))
        };
        let text = |said: Option<(usize, &str)>| said.map(|said| said.1.to_owned());

        let user = winning_take(board.0, board.1).is_none();
        let (phrase, opposite) = side(&self.phrases.starts, user);
        if !stand_in && (!self.was_said(output, &phrase) || game.moves[0].1 != user) {
            self.report.add(Problem::Starter { user, phrase, said: text(opposite) }, Some(&case));
        }
        let Some(user) = game.user_won().filter(|&user| user || !stand_in) else {
            return (!stand_in).then(|| self.report.skip("not-followed", &["partida"]));
        };
        let (phrase, opposite) = side(&self.phrases.wins, user);
        if !self.was_said(output, &phrase) || opposite > phrases::find(output, &phrase) {
            match stand_in {
                false => self
                    .report
                    .add(Problem::Winner { user, phrase, said: text(opposite) }, Some(&case)),
                true if self.report.has("wrong-winner") => {}
                true => self.report.add(Problem::AssumesWin { phrase }, None),
            }
        }
        Some(())
    }

    fn championship(&mut self, harness: &mut Harness, weak: &[u64]) -> Option<()> {
        let stand_in = !weak.is_empty();
        let (sitting, mishap) = sit(harness, "campeonato", &[(6, 3), (9, 2), (7, 4)], weak)?;
        self.is_sound("campeonato", &sitting, mishap, stand_in, None).then_some(())?;
        let Some(results) = sitting.games.iter().map(Game::user_won).collect::<Option<Vec<_>>>()
        else {
            return (!stand_in).then(|| self.report.skip("not-followed", &["campeonato"]));
        };
        if results.len() != 3 {
            return (!stand_in).then(|| self.report.add(Problem::Games(results.len()), None));
        }
        let phrase = self
            .phrases
            .score([true, false].map(|user| results.iter().filter(|&&won| won == user).count()));
        let output = sitting.last_game_output();
        if !self.was_said(output, &phrase) {
            let said = phrases::find(output, "Placar").map(|said| said.1.to_owned());
            match stand_in {
                false => self.report.add(Problem::Score { phrase, said }, None),
                true if self.report.has("wrong-score") => {}
                true => self.report.add(Problem::AssumesScore { phrase, said }, None),
            }
        }
        Some(())
    }
}
