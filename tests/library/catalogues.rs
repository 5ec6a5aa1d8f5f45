//! Holds every catalogue to the same messages and variables as the English one.

use std::collections::{BTreeMap, BTreeSet};

use bachet::text::Lang;
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

type Patterns<'a> = BTreeMap<&'a str, Pattern<&'a str>>;

/// Follows references, and counts a plural's stand-in as its number.
fn collect(pattern: &Pattern<&str>, all: &Patterns, found: &mut BTreeSet<String>) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let inline = match expression {
            Expression::Inline(inline) => inline,
            Expression::Select { selector, variants } => {
                variants.iter().for_each(|variant| collect(&variant.value, all, found));
                selector
            }
        };
        match inline {
            InlineExpression::VariableReference { id } => {
                _ = found.insert(id.name.trim_end_matches("-form").to_owned())
            }
            InlineExpression::MessageReference { id, .. } => collect(&all[id.name], all, found),
            _ => {}
        }
    }
}

fn variables(lang: Lang) -> BTreeMap<String, BTreeSet<String>> {
    let source = std::fs::read_to_string(format!(
        "{}/locales/{}.ftl",
        env!("CARGO_MANIFEST_DIR"),
        lang.code()
    ))
    .unwrap();
    let resource = fluent_syntax::parser::parse(source.as_str())
        .unwrap_or_else(|(_, errors)| panic!("{errors:?}"));
    let mut patterns = Patterns::new();
    for entry in resource.body {
        // Messages are parsed one at a time, and only other messages are fetched with them.
        assert!(!matches!(entry, Entry::Term(_)), "a term: make it a message");
        if let Entry::Message(message) = entry {
            assert!(
                patterns.insert(message.id.name, message.value.unwrap()).is_none(),
                "{} is there twice",
                message.id.name
            );
        }
    }
    let of = |pattern| {
        let mut found = BTreeSet::new();
        collect(pattern, &patterns, &mut found);
        found
    };
    patterns.iter().map(|(id, pattern)| (id.to_string(), of(pattern))).collect()
}

#[test]
fn every_language_has_the_same_messages_and_variables() {
    let english = variables(Lang::default());
    assert!(english.len() > 300);
    for lang in Lang::all() {
        let other = variables(lang);
        let differing: BTreeSet<_> = english
            .keys()
            .chain(other.keys())
            .filter(|id| english.get(*id) != other.get(*id))
            .collect();
        assert!(differing.is_empty(), "{}: {differing:?}", lang.code());
    }
}
