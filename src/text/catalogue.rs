//! One Fluent catalogue. A message is parsed when it is first said: parsing them all would be half
//! the work of a quick answer.

use std::cell::RefCell;

use fluent_bundle::resolver::errors::{ReferenceKind, ResolverError};
use fluent_bundle::{FluentArgs, FluentBundle, FluentError, FluentResource};
use rustc_hash::FxHashMap;

pub(super) struct Catalogue {
    /// The source of each message that has not been parsed yet.
    unparsed: RefCell<FxHashMap<&'static str, &'static str>>,
    bundle: RefCell<FluentBundle<FluentResource>>,
}

/// Each message's name and source. In Fluent only a message starts a line with a letter.
pub(super) fn entries(source: &'static str) -> impl Iterator<Item = (&'static str, &'static str)> {
    let lines = source.match_indices('\n').map(|(at, _)| at + 1);
    let is_entry = |&at: &usize| source.as_bytes().get(at).is_some_and(u8::is_ascii_alphabetic);
    let starts: Vec<_> = [0].into_iter().chain(lines).filter(is_entry).collect();
    (0..starts.len()).filter_map(move |index| {
        let entry = &source[starts[index]..*starts.get(index + 1).unwrap_or(&source.len())];
        Some((entry.split_once('=')?.0.trim_end(), entry))
    })
}

impl Catalogue {
    pub(super) fn new(code: &str, source: &'static str) -> Self {
        let mut bundle = FluentBundle::new(vec![code.parse().unwrap_or_default()]);
        bundle.set_use_isolating(false);
        Self { unparsed: RefCell::new(entries(source).collect()), bundle: RefCell::new(bundle) }
    }

    /// Returns whether the message was still to be parsed.
    fn parse(&self, id: &str) -> bool {
        let Some(entry) = self.unparsed.borrow_mut().remove(id) else { return false };
        let resource = FluentResource::try_new(entry.to_owned());
        self.bundle.borrow_mut().add_resource_overriding(resource.unwrap_or_else(|(part, _)| part));
        true
    }

    pub(super) fn format(&self, id: &str, args: &FluentArgs) -> String {
        self.parse(id);
        loop {
            let (bundle, mut errors) = (self.bundle.borrow(), Vec::new());
            let pattern = bundle.get_message(id).and_then(|message| message.value());
            let said = pattern.map(|pattern| {
                bundle.format_pattern(pattern, Some(args), &mut errors).into_owned()
            });
            drop(bundle);
            // A message may quote others, which are only now known to be needed.
            if !errors.iter().filter_map(quoted).any(|other| self.parse(other)) {
                debug_assert!(said.is_some() && errors.is_empty(), "message {id}: {errors:?}");
                return said.unwrap_or_else(|| id.to_owned());
            }
        }
    }
}

fn quoted(error: &FluentError) -> Option<&str> {
    let FluentError::ResolverError(ResolverError::Reference(reference)) = error else {
        return None;
    };
    if let ReferenceKind::Message { id, .. } = reference { Some(id) } else { None }
}
