//! Which command, with which arguments. This is the program's inside, not part of the library's
//! interface.

mod arguments;
mod batch;
mod check;
mod failure;
mod grammar;
mod play;
mod progress;
mod sequence;
mod solve;

use std::ffi::OsString;
use std::io::{self, BufWriter, IsTerminal, Write};

use clap::ArgMatches;

use crate::solve::Limits;
use crate::text::{Lang, Text, say};
use crate::ui::line::Look;
use failure::Failure;

pub use crate::ui::screen::time_frames;

/// How a run ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Status {
    /// It did what was asked, or the user quit.
    Done,
    /// `check` found a fault.
    FoundFault,
    /// An argument or a file is bad.
    BadInput,
    /// The job is past a limit.
    PastLimit,
}

/// What every command is given.
struct Context<'a> {
    matches: &'a ArgMatches,
    text: &'a Text,
    look: Look,
    limits: Limits,
    output: &'a mut dyn Write,
}

/// Runs the program with these arguments, its own name first.
pub fn run(arguments: Vec<OsString>) -> Status {
    let arguments = arguments::tidy(arguments);
    let text = Text::new(arguments::language(&arguments));
    let mut output = BufWriter::with_capacity(1 << 16, io::stdout());
    let result = dispatch(arguments, &text, &mut output);
    let flushed = output.flush();
    match result.and_then(|status| Ok(flushed.map(|()| status)?)) {
        Ok(status) => status,
        Err(Failure::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => Status::Done,
        Err(failure) => {
            // With no standard error there is nobody left to tell.
            let _ =
                writeln!(io::stderr(), "{}", say!(text, "error", cause = failure.message(&text)));
            failure.status()
        }
    }
}

fn dispatch(
    arguments: Vec<OsString>,
    text: &Text,
    output: &mut dyn Write,
) -> Result<Status, Failure> {
    let wanted = arguments.iter().skip(1).filter_map(|word| word.to_str()).collect::<Vec<_>>();
    let matches = match grammar::command(text, Some(&wanted)).try_get_matches_from(&arguments) {
        Ok(matches) => matches,
        Err(error) if error.use_stderr() => {
            return Err(Failure::Usage(arguments::explain(&error, text)));
        }
        Err(help) => return print_styled(output, &help.render()),
    };
    let (name, matches) = matches.subcommand().unwrap_or(("menu", &matches));
    if let Some(tag) = arguments::value(matches, "lang") {
        Lang::from_tag(tag).ok_or_else(|| crate::rules::RuleError::bad_value("lang", tag))?;
    }
    let context =
        Context { matches, text, look: look(matches), limits: arguments::limits(matches)?, output };
    match name {
        "solve" => solve::run(context),
        "sequence" => sequence::run(context),
        "review" => play::review(context),
        "check" => check::run(context),
        "help" | "completions" | "man" => document(name, context),
        _ => play::run(name, context),
    }
}

fn has_colour() -> bool {
    anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never
        && anstyle_query::windows::enable_ansi_colors() != Some(false)
}

fn look(matches: &ArgMatches) -> Look {
    let terminal = io::stdout().is_terminal();
    let columns = terminal
        .then(crossterm::terminal::size)
        .and_then(Result::ok)
        .map(|size| usize::from(size.0));
    Look {
        json: arguments::is_set(matches, "json"),
        colour: has_colour(),
        pictures: !arguments::is_set(matches, "no-pictures"),
        echo: !(terminal && io::stdin().is_terminal()),
        width: columns.filter(|&columns| columns >= 20).map(|columns| columns.min(100) - 1),
    }
}

fn print_styled(
    output: &mut dyn Write,
    help: &clap::builder::StyledStr,
) -> Result<Status, Failure> {
    if has_colour() {
        write!(output, "{}", help.ansi())?
    } else {
        write!(output, "{help}")?
    }
    Ok(Status::Done)
}

fn document(name: &str, context: Context) -> Result<Status, Failure> {
    let Context { matches, text, output, .. } = context;
    let mut command = grammar::command(text, None);
    command.build();
    let unknown = |id, word| Failure::Usage(say!(text, id, text = crate::text::excerpt(word)));
    match (name, arguments::value(matches, "topic").or(arguments::value(matches, "shell"))) {
        ("completions", Some(shell)) => {
            let shell: clap_complete::Shell =
                shell.to_lowercase().parse().map_err(|_| unknown("error-shell", shell))?;
            // The generator panics if it cannot write, as on a closed pipe.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut command, "bachet", &mut script);
            output.write_all(&script)?;
        }
        ("man", _) => grammar::manual(&command, text, output)?,
        (_, Some(topic)) => {
            let found = command
                .find_subcommand_mut(topic)
                .ok_or_else(|| unknown("error-unknown-command", topic))?;
            print_styled(output, &found.render_help())?;
        }
        (_, None) => _ = print_styled(output, &command.render_help())?,
    }
    Ok(Status::Done)
}
