//! From the words of the command line to the library's own types.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::ArgMatches;
use clap::error::{ContextKind, ErrorKind};

use crate::rules::notation::{self, Problem, RULE_FLAGS};
use crate::rules::{RuleError, number};
use crate::solve::Limits;
use crate::text::{Lang, Text, excerpt, say};

/// Forgives capitals in the names of flags and of the command, and spaces after commas.
pub(super) fn tidy(arguments: Vec<OsString>) -> Vec<OsString> {
    let words: Option<Vec<String>> =
        arguments.iter().map(|word| word.to_str().map(String::from)).collect();
    let Some(mut words) = words else { return arguments };
    for (index, word) in words.iter_mut().enumerate().skip(1).take_while(|(_, word)| *word != "--")
    {
        if word.starts_with("--") || (index == 1 && !word.starts_with('-')) {
            let end = word.find('=').unwrap_or(word.len());
            *word = word[..end].to_lowercase().replace('è', "e") + &word[end..];
        }
    }
    notation::join_lists(words).into_iter().map(OsString::from).collect()
}

/// The language is needed before the arguments are parsed, to complain about them in it.
pub(super) fn language(arguments: &[OsString]) -> Lang {
    let words: Vec<_> = arguments.iter().filter_map(|word| word.to_str()).collect();
    let given =
        words.iter().enumerate().find_map(|(index, word)| match word.strip_prefix("--lang")? {
            "" => words.get(index + 1).copied(),
            attached => attached.strip_prefix('='),
        });
    given.and_then(Lang::from_tag).unwrap_or_else(|| {
        // The first variable that is set decides, even if it names a language that Bachet lacks.
        let mut variables = ["LC_ALL", "LC_MESSAGES", "LANG"]
            .into_iter()
            .filter_map(|name| std::env::var(name).ok());
        let locale = variables.find(|value| !value.is_empty()).or_else(sys_locale::get_locale);
        locale.and_then(|tag| Lang::from_tag(&tag)).unwrap_or_default()
    })
}

/// Says again, in the user's language, what clap objects to.
pub(super) fn explain(error: &clap::Error, text: &Text) -> String {
    let context = |kind| error.get(kind).map(|value| excerpt(&value.to_string()));
    let argument = context(ContextKind::InvalidArg).unwrap_or_default();
    let flag = argument.split(' ').next().unwrap_or_default();
    let cause = match error.kind() {
        ErrorKind::UnknownArgument => say!(text, "error-unknown-flag", text = &argument),
        ErrorKind::InvalidSubcommand => {
            say!(
                text,
                "error-unknown-command",
                text = context(ContextKind::InvalidSubcommand).unwrap_or_default()
            )
        }
        ErrorKind::InvalidValue if flag.starts_with("--") => {
            say!(text, "error-missing-value", flag = &flag[2..])
        }
        ErrorKind::ArgumentConflict => say!(text, "error-twice", text = flag),
        ErrorKind::TooManyValues => say!(text, "error-no-value", text = flag),
        ErrorKind::MissingRequiredArgument | ErrorKind::InvalidValue => {
            say!(text, "error-missing", text = &argument)
        }
        ErrorKind::InvalidUtf8 => say!(text, "error-not-text"),
        _ => say!(text, "error-arguments"),
    };
    let suggestion =
        context(ContextKind::SuggestedArg).or(context(ContextKind::SuggestedSubcommand));
    let advice = suggestion.map(|words| say!(text, "error-suggestion", text = words));
    format!("{cause} {}", advice.unwrap_or_else(|| say!(text, "error-see-help")))
}

/// A command that lacks the flag simply has no value for it.
pub(super) fn values<'a>(
    matches: &'a ArgMatches,
    name: &str,
) -> impl Iterator<Item = &'a str> + use<'a> {
    matches.try_get_many::<String>(name).ok().flatten().into_iter().flatten().map(String::as_str)
}

pub(super) fn value<'a>(matches: &'a ArgMatches, name: &str) -> Option<&'a str> {
    values(matches, name).next()
}

pub(super) fn paths(matches: &ArgMatches, name: &str) -> Vec<PathBuf> {
    matches.try_get_many::<PathBuf>(name).ok().flatten().into_iter().flatten().cloned().collect()
}

pub(super) fn is_set(matches: &ArgMatches, name: &str) -> bool {
    matches!(matches.try_get_one::<bool>(name), Ok(Some(true)))
}

pub(super) fn number(matches: &ArgMatches, name: &str) -> Result<Option<u64>, RuleError> {
    value(matches, name).map(number::parse).transpose()
}

pub(super) fn limits(matches: &ArgMatches) -> Result<Limits, RuleError> {
    let mut limits = Limits::default();
    for flag in ["memory", "effort", "threads"] {
        value(matches, flag).map(|text| limits.set(flag, text)).transpose()?;
    }
    Ok(limits)
}

pub(super) fn problem(matches: &ArgMatches) -> Result<Problem<'_>, RuleError> {
    let mut problem = Problem::default();
    problem.heaps = values(matches, "heaps").chain(values(matches, "starts")).collect();
    for flag in RULE_FLAGS
        .into_iter()
        .chain(["after", "find", "pieces", "games", "first", "opponent", "names"])
    {
        values(matches, flag).try_for_each(|value| problem.set(flag.into(), value))?;
    }
    if is_set(matches, "misere") {
        problem.set("misere".into(), "")?;
    }
    Ok(problem)
}

pub(super) fn has_rules(matches: &ArgMatches) -> bool {
    is_set(matches, "misere") || RULE_FLAGS.iter().any(|flag| value(matches, flag).is_some())
}
