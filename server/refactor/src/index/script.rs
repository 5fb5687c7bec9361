//! The mentions in a script.

use std::collections::BTreeMap;

use chitter_script::{ScriptReference, references};

use super::{Mention, Source, guesses, locate};

pub(super) fn read(text: &str, aliases: &BTreeMap<String, String>) -> Source {
    let lines = Vec::from_iter(text.lines());
    let mention = |ScriptReference { target, is_sure, start, value, part }| {
        // A number may be written in another way than its digits, such as `0x10`.
        let span = locate(&lines, start, &value, part);
        let is_sure = is_sure && span.is_some_and(|it| it.line == start.line);
        Mention { target, is_sure, key: String::new(), span: span.or(Some(start)) }
    };
    let mentions = match references(text, aliases) {
        Some(found) => found.into_iter().map(mention).collect(),
        None => (1..).zip(text.lines()).flat_map(guesses).collect(),
    };
    Source { mentions, ..Source::default() }
}
