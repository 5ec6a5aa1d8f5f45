//! The one notation for rules and problems, shared by the command line, batches, saves and links.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use super::number_game::{End, Measure, NoRepeat, NumberGame, parse_entries};
use super::starts::Starts;
use super::subtraction::Takes;
use super::{Kind, Position, RuleError, Rules, number};

/// The flags that give rules and take a value. Exactly one of the first four names the moves.
pub(crate) const RULE_FLAGS: [&str; 9] =
    ["max", "take", "game", "moves", "reach", "down-to", "measure", "cap", "no-repeat"];

const SWITCHES: [&str; 5] = ["misere", "misère", "json", "plain", "values"];
const LISTS: [&str; 3] = ["--take", "--moves", "--names"];

/// A problem as it was written, not yet checked.
#[derive(Debug, Default, Clone)]
pub(crate) struct Problem<'a> {
    pub(crate) heaps: Vec<&'a str>,
    values: [Option<&'a str>; RULE_FLAGS.len()],
    misere: bool,
    after: Vec<&'a str>,
    /// Flags that say nothing of the rules, for the caller to read or refuse.
    pub(crate) others: Vec<(Cow<'a, str>, &'a str)>,
}

pub(crate) fn lower(text: &str) -> Cow<'_, str> {
    let text = number::trim(text);
    if text.chars().any(char::is_uppercase) { text.to_lowercase().into() } else { text.into() }
}

/// Looks a word up in a table of names, whatever its case.
pub(crate) fn choice<T: Copy>(
    flag: &'static str,
    names: &[(&str, T)],
    text: &str,
) -> Result<T, RuleError> {
    let word = lower(text);
    let found = names.iter().find(|named| named.0 == word);
    found.map(|named| named.1).ok_or_else(|| RuleError::bad_value(flag, text))
}

/// The name of a value in a table of names.
pub(crate) fn name_of<T: PartialEq>(names: &[(&'static str, T)], value: &T) -> &'static str {
    names.iter().find(|named| named.1 == *value).map_or("", |named| named.0)
}

/// Splits a line into words as a shell would, but expands nothing.
pub(crate) fn words(line: &str) -> Result<Vec<Cow<'_, str>>, RuleError> {
    let line = number::trim(line);
    if !line.bytes().any(|byte| matches!(byte, b'"' | b'\'' | b',' | 0x80..)) {
        return Ok(line.split_ascii_whitespace().map(Cow::from).collect());
    }
    let plain = line.replace(['“', '”', '«', '»'], "\"").replace(char::is_whitespace, " ");
    let words = shlex::split(&plain).ok_or(RuleError::UnclosedQuote)?;
    Ok(join_lists(words).into_iter().map(Cow::from).collect())
}

/// Drops `bachet` and this command from the front of a line that was copied from a shell.
pub(crate) fn after_command<'a, 'b>(
    words: &'a [Cow<'b, str>],
    command: &str,
) -> &'a [Cow<'b, str>] {
    ["bachet", command].iter().fold(words, |words, name| match words {
        [first, rest @ ..] if first.eq_ignore_ascii_case(name) => rest,
        _ => words,
    })
}

/// Mends lists that spaces around their commas broke apart, as in `--moves +1, x2`.
pub(crate) fn join_lists(words: Vec<String>) -> Vec<String> {
    let is_list = |word: &str| LISTS.iter().any(|list| list.eq_ignore_ascii_case(word));
    let mut joined: Vec<String> = Vec::with_capacity(words.len());
    let mut in_list = false;
    for word in words {
        match joined.last_mut() {
            Some(list)
                if in_list
                    && !word.starts_with("--")
                    && (list.ends_with(',') || word.starts_with(',')) =>
            {
                list.push_str(&word);
            }
            last => {
                in_list = last.is_some_and(|flag| is_list(flag))
                    || word.split_once('=').is_some_and(|(flag, _)| is_list(flag));
                joined.push(word);
            }
        }
    }
    joined
}

impl<'a> Problem<'a> {
    pub(crate) fn read(words: &'a [Cow<'a, str>]) -> Result<Self, RuleError> {
        let mut problem = Self::default();
        let mut words = words.iter().map(|word| &**word);
        while let Some(word) = words.next() {
            // Word processors turn two hyphens into a dash.
            let dashed =
                || word.strip_prefix(['—', '–']).filter(|w| w.starts_with(char::is_alphabetic));
            let Some(flag) = word.strip_prefix("--").or_else(dashed) else {
                problem.heaps.push(word);
                continue;
            };
            let (flag, attached) = flag.split_once('=').map_or((flag, None), |(f, v)| (f, Some(v)));
            let flag = lower(flag);
            let value = match attached {
                None if SWITCHES.contains(&&*flag) => Some(""),
                Some(_) if SWITCHES.contains(&&*flag) => {
                    return Err(RuleError::UnknownFlag { text: word.to_owned() });
                }
                None => words.next().filter(|value| !value.starts_with("--")),
                given => given,
            };
            match value {
                Some(value) => problem.set(flag, value)?,
                None if RULE_FLAGS.contains(&&*flag) || matches!(&*flag, "after" | "find") => {
                    return Err(RuleError::MissingValue { flag: flag.into_owned() });
                }
                None => return Err(RuleError::UnknownFlag { text: word.to_owned() }),
            }
        }
        Ok(problem)
    }

    pub(crate) fn set(&mut self, flag: Cow<'a, str>, value: &'a str) -> Result<(), RuleError> {
        if let Some(index) = RULE_FLAGS.iter().position(|known| *known == flag) {
            if self.values[index].replace(value).is_some() {
                return Err(RuleError::RepeatedFlag { flag: RULE_FLAGS[index] });
            }
            return Ok(());
        }
        match &*flag {
            "misere" | "misère" => self.misere = true,
            "after" => self.after.push(value),
            _ => self.others.push((flag, value)),
        }
        Ok(())
    }

    pub(crate) fn rules(&self) -> Result<Rules, RuleError> {
        let given = |flags: std::ops::Range<usize>| {
            flags.filter(|&index| self.values[index].is_some()).map(|index| RULE_FLAGS[index])
        };
        let mut kinds = given(0..4);
        if let (Some(flag), Some(other)) = (kinds.next(), kinds.next()) {
            return Err(RuleError::Conflict { flag, other });
        }
        let [max, take, game, moves, ..] = self.values;
        if let (None, Some(flag)) = (moves, given(4..RULE_FLAGS.len()).next()) {
            return Err(RuleError::NeedsMoves { flag });
        }
        let kind = match (max, take, game, moves) {
            (Some(max), ..) => Kind::Subtraction(Takes::up_to(number::parse_positive("max", max)?)),
            (_, Some(take), ..) => Kind::Subtraction(Takes::parse(&lower(take))?),
            (_, _, Some(name), _) => {
                Kind::named(&lower(name)).ok_or_else(|| RuleError::bad_value("game", name))?
            }
            (.., Some(moves)) => Kind::Number(self.number_game(moves)?),
            _ => Rules::nim().kind,
        };
        Ok(Rules { kind, misere: self.misere })
    }

    fn number_game(&self, moves: &str) -> Result<NumberGame, RuleError> {
        let [.., reach, down_to, measure, cap, no_repeat] = self.values;
        let entries = parse_entries(&lower(moves))?;
        let end = match (reach, down_to) {
            (Some(line), None) => End::Reach(number::parse(line)?),
            (None, Some(line)) => End::DownTo(number::parse(line)?),
            (None, None) => return Err(RuleError::NeedsEnd),
            _ => return Err(RuleError::Conflict { flag: "reach", other: "down-to" }),
        };
        let measure = choice("measure", &Measure::NAMES, measure.unwrap_or("sum"))?;
        let cap = cap.map(number::parse).transpose()?;
        let no_repeat = no_repeat.map(|w| choice("no-repeat", &NoRepeat::NAMES, w)).transpose()?;
        NumberGame { entries, end, measure, cap, no_repeat }.checked()
    }

    /// The limit of a classic game, which takes no heaps and no other rule.
    pub(crate) fn max_alone(&self) -> Result<Option<u64>, RuleError> {
        let rules = RULE_FLAGS
            .iter()
            .zip(self.values)
            .skip(1)
            .filter(|rule| rule.1.is_some())
            .map(|rule| *rule.0);
        let mut flags =
            rules.chain(self.misere.then_some("misere")).chain(self.after.first().map(|_| "after"));
        match flags
            .next()
            .map(|flag| format!("--{flag}"))
            .or(self.heaps.first().map(|&heap| heap.to_owned()))
        {
            Some(text) => Err(RuleError::UnknownFlag { text }),
            None => self.values[0].map(number::parse).transpose(),
        }
    }

    pub(crate) fn starts(&self, rules: &Rules) -> Result<Starts, RuleError> {
        Starts::parse(rules, &self.heaps, &self.after)
    }

    /// The one position of a problem that may have no ranges.
    pub(crate) fn position(&self, rules: &Rules) -> Result<Position, RuleError> {
        match self.heaps.iter().find(|heap| heap.contains("..")) {
            Some(range) => Err(RuleError::UnexpectedRange { text: (*range).to_owned() }),
            None => Ok(self.starts(rules)?.into_first()),
        }
    }
}

impl Rules {
    /// A position under these rules, in the words of the command line.
    pub(crate) fn write_problem(&self, position: &Position) -> String {
        let remembered = self.family().remembered(position.memory);
        let after: String =
            remembered.iter().map(|earlier| format!(" --after {earlier}")).collect();
        format!("{} {self}{after}", number::join(position.heaps(), " "))
    }
}

impl FromStr for Rules {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        let words = words(text)?;
        let problem = Problem::read(&words)?;
        let flag = problem.others.first().map(|other| format!("--{}", other.0));
        let after = problem.after.first().map(|_| "--after".to_owned());
        match flag.or(after).or(problem.heaps.first().map(|&heap| heap.to_owned())) {
            Some(text) => Err(RuleError::UnknownFlag { text }),
            None => problem.rules(),
        }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.family().words(), if self.misere { " --misere" } else { "" })
    }
}

impl serde::Serialize for Rules {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> serde::Deserialize<'de> for Rules {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}
