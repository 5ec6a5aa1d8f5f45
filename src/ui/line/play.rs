//! A match in line mode.

use super::{Console, Stop, picture};
use crate::game::setup::Theme;
use crate::game::{Computer, Event, Game, Match, Need, Player};
use crate::text::{Block, HINT_STEPS, Text, Tone, say};
use crate::ui::json;

/// Keeps a match as it changes, and returns what the player must be told of that, if anything.
type Keep<'a> = &'a mut dyn FnMut(&Match, &Text) -> Option<String>;

pub(crate) struct Dialogue<'a> {
    pub(crate) console: Console<'a>,
    pub(crate) computer: Computer,
    hints: usize,
    /// The need that has been introduced, with its game, so that a rejection does not repeat it.
    introduced: Option<(Need, u64)>,
    headed: u64,
    /// Whether a fast-forward may stand in for a move.
    skips: bool,
}

impl<'a> Dialogue<'a> {
    pub(crate) fn new(console: Console<'a>, computer: Computer) -> Self {
        Self { console, computer, hints: 0, introduced: None, headed: 0, skips: true }
    }

    /// Plays a match to its end, from wherever it stands.
    pub(crate) fn play(&mut self, contest: &mut Match, keep: Keep) -> Result<(), Stop> {
        (self.hints, self.introduced, self.headed) = (0, None, 0);
        if let Some(game) = contest.game() {
            let resume =
                json::Event::Resume { heaps: game.position().heaps(), wins: contest.score() };
            self.console.emit(&resume)?;
            if game.winner().is_none() {
                self.set_scene(contest, game)?;
                self.draw(game)?;
            }
        }
        while contest.need() != Need::Nothing {
            self.step(contest, keep)?;
        }
        if let Some(game) = contest.game().filter(|_| contest.won_by_trick()) {
            self.console.tell(Tone::Aside, &self.console.text.trick(game))?;
        }
        Ok(())
    }

    /// Asks the person to move until they do.
    pub(crate) fn ask_for_move(&mut self, contest: &mut Match) -> Result<(), Stop> {
        self.skips = false;
        while self.ask(contest)?.is_empty() {}
        Ok(())
    }

    /// Lets the computer act, or else takes one line from a person.
    fn step(&mut self, contest: &mut Match, keep: Keep) -> Result<(), Stop> {
        let events = match contest.chore() {
            Some(chore) => contest.apply(self.computer.decide(&chore)?),
            None => self.ask(contest)?,
        };
        if events.is_empty() {
            return Ok(());
        }
        self.hints = 0;
        let warning = keep(contest, &self.console.text);
        self.narrate(contest, &events)?;
        warning.map_or(Ok(()), |warning| Ok(self.console.show(&[Block::Paragraph(warning)])?))
    }

    fn ask(&mut self, contest: &mut Match) -> Result<Vec<Event>, Stop> {
        let need = contest.need();
        let (mut prompt, choices) = self.console.text.question(contest);
        if self.introduced.replace((need, contest.game_number()))
            != Some((need, contest.game_number()))
        {
            if matches!(need, Need::Pieces | Need::Max) {
                self.head(contest, contest.game_number() + 1)?;
            } else if !choices.is_empty() {
                self.console.list(&prompt, &choices)?;
            }
        }
        if !choices.is_empty() {
            prompt = say!(self.console.text, "ask-choice");
        }
        let line = self.console.ask(&prompt, &json::Event::ask(contest))?;
        let text = &self.console.text;
        let (events, nothing) = match (text.command(&line), contest.persons_turn()) {
            (Some("help"), game) => {
                let help = game.map_or(vec![say!(text, "help-question")], |game| {
                    let how = format!("{} {}", text.how_to_move(game), say!(text, "how-leave"));
                    vec![text.game_rules(game), how, say!(text, "help-words")]
                });
                self.console.show(&help.into_iter().map(Block::Paragraph).collect::<Vec<_>>())?;
                return Ok(Vec::new());
            }
            (Some("hint"), Some(game)) => return self.hint(game).map(|()| Vec::new()),
            (Some("undo"), Some(_)) => (contest.undo(), "nothing-to-undo"),
            (Some("redo"), Some(_)) => (contest.redo(), "nothing-to-redo"),
            (Some("skip"), Some(_)) => {
                let skip = contest
                    .skip()
                    .filter(|_| self.skips)
                    .and_then(|chore| self.computer.decide(&chore).ok());
                (skip.map(|skip| contest.apply(skip)).unwrap_or_default(), "nothing-to-skip")
            }
            _ => {
                return contest.answer(&line).or_else(|error| {
                    self.console
                        .reject(error.code(), &self.console.text.rejection(contest, &error))?;
                    Ok(Vec::new())
                });
            }
        };
        if events.is_empty() {
            self.console
                .reject(nothing, &say!(self.console.text, &format!("rejected-{nothing}")))?;
        }
        Ok(events)
    }

    fn hint(&mut self, game: &Game) -> Result<(), Stop> {
        let why = self.computer.hint(game.rules(), game.position());
        self.hints = HINT_STEPS.min(self.hints + 1);
        self.console.emit(&json::Event::hint(game, why.as_ref().map(|why| why.answer())))?;
        Ok(self.console.tell(Tone::Aside, &self.console.text.hint(why.as_ref(), self.hints))?)
    }

    fn head(&mut self, contest: &Match, number: u64) -> Result<(), Stop> {
        if std::mem::replace(&mut self.headed, number) != number
            && let Some(heading) = self.console.text.game_heading(contest, number)
        {
            self.console.tell(Tone::Plain, "")?;
            self.console.tell(Tone::Strong, &heading)?;
        }
        Ok(())
    }

    fn set_scene(&mut self, contest: &Match, game: &Game) -> Result<(), Stop> {
        let again = self.headed > 1 || (self.headed == 1 && contest.game_number() > 1);
        self.head(contest, contest.game_number())?;
        let text = &self.console.text;
        let table = format!(
            "{} {}",
            text.table(contest, game.position().heaps(), true),
            text.game_rules(game)
        );
        let setup = contest.setup();
        let notes = [
            text.level(contest),
            (setup.theme == Theme::Custom).then(|| text.how_to_move(game)),
            Some(say!(text, "offer-help")),
            game.is_long().then(|| say!(text, "offer-skip")),
        ];
        self.console.tell(Tone::Plain, &table)?;
        if !again && game.winner().is_none() && (!setup.coached || game.is_long()) {
            notes.iter().flatten().try_for_each(|note| self.console.tell(Tone::Aside, note))?;
        }
        Ok(())
    }

    fn draw(&mut self, game: &Game) -> Result<(), Stop> {
        if self.console.look.pictures && game.collects() {
            let lines = picture::lines(game.position().heaps(), game.start().largest());
            lines.iter().try_for_each(|line| self.console.tell(Tone::Aside, line))?;
        }
        Ok(())
    }

    fn narrate(&mut self, contest: &Match, events: &[Event]) -> Result<(), Stop> {
        let Some(game) = contest.game() else { return Ok(()) };
        if self.console.look.json {
            let mut lines = events.iter().filter_map(|event| json::Event::of(game, event));
            return Ok(lines.try_for_each(|line| self.console.emit(&line))?);
        }
        if matches!(events[0], Event::Start { .. }) {
            self.set_scene(contest, game)?;
        }
        let candy = contest.setup().theme == Theme::Candy;
        for group in events.chunk_by(
            |a, b| matches!((a, b), (Event::Move(a), Event::Move(b)) if a.automatic && b.automatic),
        ) {
            let text = &self.console.text;
            let mut lines = text.events(contest, group);
            match &group[0] {
                Event::Move(turn) if candy && !turn.automatic => {
                    lines[0].1 =
                        format!("{} {}", say!(text, "move-number", n = turn.number), lines[0].1);
                }
                Event::Score { .. } => lines.insert(0, (Tone::Plain, String::new())),
                _ => {}
            }
            let latest = |turn: &crate::game::Turn| turn.after == *game.position();
            if candy && matches!(&group[group.len() - 1], Event::Move(turn) if latest(turn)) {
                lines.push((Tone::Plain, format!("  {}", text.piles(contest, game))));
            }
            lines.iter().try_for_each(|(tone, line)| self.console.tell(*tone, line))?;
        }
        if contest.persons_turn().is_some()
            || matches!(events, [Event::Start { first: Player::Two }])
        {
            self.draw(game)?;
        }
        Ok(())
    }
}
