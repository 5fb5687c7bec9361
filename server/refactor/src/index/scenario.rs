//! The mentions in a scenario.

use std::{collections::BTreeMap, ops::Range};

use chitter_content::{
    references::{Kind, Target},
    zone_key,
};
use chitter_script::named_in_commands;

use super::{Mention, Source, guesses, numbers, range_in, span_in};

pub(super) fn read(text: &str, aliases: &BTreeMap<String, String>) -> Source {
    let mut mentions = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        let typed = line.trim().strip_prefix('>').filter(|it| !it.trim().starts_with('/'));
        let named = match typed {
            Some(typed) => {
                let start = range_in(line, typed).start;
                let moved =
                    |(part, target): (Range<_>, _)| (start + part.start..start + part.end, target);
                named_in_commands(typed, aliases).into_iter().map(moved).collect()
            }
            None => named_in_check(line),
        };
        // Another staff command, or a script's, may take an id.
        if typed.is_some() && named.is_empty() {
            mentions.extend(guesses((number, line)));
        }
        mentions.extend(named.into_iter().map(|(part, target)| Mention {
            target,
            is_sure: true,
            key: String::new(),
            span: span_in(number, line, part),
        }));
    }
    Source { mentions, ..Source::default() }
}

/// What a setting, a check or a `set` names.
fn named_in_check(line: &str) -> Vec<(Range<usize>, Target)> {
    let lower = line.to_ascii_lowercase();
    let (head, value) = lower.split_once(':').unwrap_or((&lower, ""));
    let subject = head.split_whitespace().next_back().unwrap_or_default();
    if head.trim().starts_with('#') || ["scenario", "see", "name"].contains(&subject) {
        return Vec::new();
    }
    let of_subject = match subject {
        "carrying" | "wearing" | "items" => Some(Kind::Item),
        other => Kind::from_name(other),
    };
    let id = |(part, id): (Range<usize>, i32)| {
        let (before, after) = (&lower[..part.start], lower[part.end..].trim_start());
        let word = before.split(|it: char| !it.is_alphanumeric()).rfind(|it| !it.is_empty());
        let is_named = !before.trim_end().ends_with(':');
        let kind_of = |word| Kind::from_name(word).or((word == "count").then_some(Kind::Quest));
        let named = word.and_then(kind_of).filter(|_| is_named);
        // In `2 acorns` and `2 101`, the 2 is an amount. In `4-start`, the step follows the id.
        let is_id = match of_subject {
            Some(Kind::Quest) => !is_named,
            _ => part.start > head.len() && (after.is_empty() || after.starts_with(',')),
        };
        let kind = named.or(of_subject.filter(|_| is_id))?;
        let is_negative = kind == Kind::Room && before.ends_with('-');
        let part = part.start - usize::from(is_negative)..part.end;
        Some((part, Target::Id(kind, if is_negative { -id } else { id })))
    };
    let zone =
        head.split_once("in zone ").filter(|_| !value.is_empty()).map(|(_, name)| name.trim());
    let zone = zone.map(|name| (range_in(&lower, name), Target::Zone(zone_key(name))));
    numbers(&lower).filter_map(id).chain(zone).collect()
}
