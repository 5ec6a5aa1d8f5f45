//! A match told as it happens: its questions, its events and its players' names.

use super::{Text, harmless, heaps, say};
use crate::game::setup::Theme;
use crate::game::{Bot, Event, First, Game, Match, Need, Opponent, Player, Turn};
use crate::rules::{Move, Shape};

/// How much a sentence should stand out.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Tone {
    Plain,
    Strong,
    Aside,
    Warning,
}

fn unit(contest: &Match) -> &'static str {
    match contest.setup().theme {
        Theme::Nim => "nim",
        Theme::Candy => "candy",
        Theme::Custom
            if contest.game().is_some_and(|game| game.rules().family().shape() == Shape::Row) =>
        {
            "pin"
        }
        Theme::Custom => "custom",
    }
}

impl Text {
    /// Who a player is, as the end of a message's name.
    fn role(contest: &Match, player: Player) -> &'static str {
        match (player, contest.setup().opponent) {
            _ if !contest.setup().names[player.index()].is_empty() => "named",
            (_, Some(Opponent::Human)) => "person",
            (Player::One, _) => "you",
            _ if contest.setup().theme == Theme::Nim => "computer",
            _ => "bot",
        }
    }

    fn call(&self, form: &str, contest: &Match, player: Player) -> String {
        match Self::role(contest, player) {
            "named" => harmless(&contest.setup().names[player.index()]),
            role => say!(self, form, role = role, n = player.number()),
        }
    }

    /// A player's name as it stands alone.
    pub(crate) fn label(&self, contest: &Match, player: Player) -> String {
        self.call("player-label", contest, player)
    }

    /// A message whose subject is a player.
    fn about(
        &self,
        id: &str,
        contest: &Match,
        player: Player,
        mut facts: Vec<(&'static str, super::Fact)>,
    ) -> String {
        facts.push(("you", (Self::role(contest, player) == "you").into()));
        facts.push(("name", self.call("player-subject", contest, player).into()));
        self.message(id, facts)
    }

    pub(crate) fn title(&self, contest: &Match) -> String {
        say!(self, &format!("title-{}", crate::game::presets::name_of(contest.setup())))
    }

    pub(crate) fn things(&self, contest: &Match, count: impl Into<u128>) -> String {
        say!(self, "things", unit = unit(contest), n = count.into())
    }

    /// The question that the match is asking, and its numbered choices if it has any.
    pub(crate) fn question(&self, contest: &Match) -> (String, Vec<String>) {
        match contest.need() {
            Need::Mode => (
                say!(self, "ask-mode"),
                vec![say!(self, "mode-single"), say!(self, "mode-championship")],
            ),
            Need::Opponent => {
                let choices = Opponent::NAMES.iter().map(|named| self.opponent(named.1));
                (say!(self, "ask-opponent"), choices.collect())
            }
            Need::Pieces => (say!(self, "ask-pieces"), Vec::new()),
            Need::Max => (say!(self, "ask-max"), Vec::new()),
            Need::Move(player) => {
                let you = Self::role(contest, player) == "you";
                (say!(self, "ask-move", you = you, name = self.label(contest, player)), Vec::new())
            }
            Need::Starter | Need::Nothing => Default::default(),
        }
    }

    /// What an opponent is, said plainly.
    pub(crate) fn opponent(&self, opponent: Opponent) -> String {
        say!(self, &format!("opponent-{}", opponent.name()))
    }

    /// What the bot is, unless it is one of the classic games' own.
    pub(crate) fn level(&self, contest: &Match) -> Option<String> {
        let bot = contest.setup().bot()?;
        let graded = matches!(bot, Bot::Easy | Bot::Medium | Bot::Hard);
        (graded || contest.setup().theme == Theme::Custom)
            .then(|| self.opponent(Opponent::Bot(bot)) + ".")
    }

    /// "Game 2 of 3", for the game with this number.
    pub(crate) fn game_heading(&self, contest: &Match, number: u64) -> Option<String> {
        let games = contest.setup().games.filter(|_| contest.is_series())?;
        Some(say!(self, "game-of", n = number, games = games))
    }

    /// What is on the table now.
    pub(crate) fn table(&self, contest: &Match, sizes: &[u64], opening: bool) -> String {
        match *sizes {
            [n] => say!(
                self,
                if opening { "table-start" } else { "table-left" },
                unit = unit(contest),
                n = n
            ),
            _ => say!(self, "table-heaps", heaps = heaps(sizes)),
        }
    }

    pub(crate) fn piles(&self, contest: &Match, game: &Game) -> String {
        let [one, two] = Player::BOTH.map(|player| self.label(contest, player));
        say!(
            self,
            "piles",
            one = one,
            two = two,
            a = game.collected(Player::One),
            b = game.collected(Player::Two)
        )
    }

    pub(crate) fn score(&self, contest: &Match) -> String {
        let ([one, two], [a, b]) =
            (Player::BOTH.map(|player| self.label(contest, player)), contest.score());
        say!(self, "score", one = one, two = two, a = a, b = b)
    }

    /// What a move did, and what it left.
    pub(crate) fn turn(&self, contest: &Match, turn: &Turn) -> String {
        let mut facts = vec![
            ("unit", unit(contest).into()),
            ("n", turn.taken().into()),
            ("several", (turn.before.heaps().len() > 1).into()),
            ("heap", turn.played.heaps().next().map_or(1, |heap| heap + 1).into()),
        ];
        let id = match turn.played {
            Move::Take { .. } => "did-take",
            Move::Split { parts: [a, b], .. } => {
                facts.extend([("a", a.into()), ("b", b.into())]);
                if turn.taken() == 0 { "did-split" } else { "did-take-split" }
            }
            Move::Several(ref takes) => {
                facts.push(("takes", self.takes_from_heaps(takes).into()));
                "did-several"
            }
            Move::Apply { operation, .. } => {
                facts.push(("operation", operation.to_string().into()));
                "did-apply"
            }
        };
        let did = self.about(id, contest, turn.player, facts);
        format!(
            "{did} {}",
            self.table(contest, turn.after.heaps(), matches!(turn.played, Move::Apply { .. }))
        )
    }

    /// The sentences for events that have just happened. A fast-forward is told as one.
    pub(crate) fn events(&self, contest: &Match, events: &[Event]) -> Vec<(Tone, String)> {
        let Some(game) = contest.game() else { return Vec::new() };
        let now = || self.table(contest, game.position().heaps(), true);
        let skipped = events
            .iter()
            .filter(|event| matches!(event, Event::Move(turn) if turn.automatic))
            .count();
        if skipped > 0 {
            return vec![(
                Tone::Plain,
                format!("{} {}", say!(self, "skipped", n = skipped), now()),
            )];
        }
        let tell = |event: &Event| match event {
            Event::Start { first } => self.opening(contest, game, *first),
            Event::Move(turn) => vec![(Tone::Plain, self.turn(contest, turn))],
            Event::Undo => vec![(Tone::Plain, format!("{} {}", say!(self, "undone"), now()))],
            Event::Slip => vec![(Tone::Warning, format!("{} {}", say!(self, "coach-slip"), now()))],
            Event::Kept => vec![(Tone::Strong, say!(self, "coach-kept"))],
            Event::End { winner } => self.ending(contest, *winner),
            Event::Score { wins: [a, b] } => {
                let champion = if a > b { Player::One } else { Player::Two };
                let verdict = if a == b {
                    say!(self, "match-drawn")
                } else {
                    self.about("champion", contest, champion, Vec::new())
                };
                vec![(Tone::Strong, self.score(contest)), (Tone::Strong, verdict)]
            }
        };
        events.iter().flat_map(tell).collect()
    }

    fn opening(&self, contest: &Match, game: &Game, first: Player) -> Vec<(Tone, String)> {
        let name = self.call("player-starter", contest, first);
        let toss = (contest.setup().first == First::Toss)
            .then(|| say!(self, "toss", heads = first == Player::One));
        let starts = say!(self, "starts", you = Self::role(contest, first) == "you", name = name);
        let over = game.rules().is_over(game.start()).then(|| say!(self, "over-at-start"));
        let lines = [(Tone::Plain, toss), (Tone::Strong, Some(starts)), (Tone::Warning, over)];
        lines.into_iter().filter_map(|(tone, line)| Some((tone, line?))).collect()
    }

    fn ending(&self, contest: &Match, winner: Player) -> Vec<(Tone, String)> {
        let mut lines = vec![(Tone::Strong, self.about("wins", contest, winner, Vec::new()))];
        if contest.setup().theme == Theme::Candy {
            let all = vec![("n", contest.pile(winner).into())];
            lines.push((Tone::Plain, self.about("takes-all", contest, winner, all)));
        }
        lines
    }

    /// The meaning of a word typed in place of an answer: the English one, or this language's.
    pub(crate) fn command(&self, line: &str) -> Option<&'static str> {
        let typed = crate::rules::notation::lower(line);
        let commands = ["help", "hint", "undo", "redo", "skip", "quit"];
        let in_language = |command: &&str| {
            say!(self, &format!("word-{command}")).split(", ").any(|word| word == typed)
        };
        let is_word = typed.starts_with(|c: char| c.is_alphabetic() || c == '?');
        commands
            .into_iter()
            .filter(|_| is_word)
            .find(|command| *command == typed || in_language(command))
    }
}
