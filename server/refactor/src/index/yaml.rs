//! The mentions in a YAML file.

use std::{collections::BTreeMap, ops::Range};

use chitter_content::{
    references::{Finder, Kind, NamedKind, RefersTo, Role, Target, Written, leading_id},
    zone_key,
};
use chitter_minigame::whole;
use chitter_script::named_in_commands;

use super::{Mention, Source, guesses, locate, range_in};

pub(super) fn read(
    finder: &Finder,
    path: &str,
    role: Role,
    text: &str,
    aliases: &BTreeMap<String, String>,
) -> Source {
    let (found, lines) = (finder.find(path, role, text), Vec::from_iter(text.lines()));
    let mut source = Source::default();
    for Written { refers_to, key, value, start } in found.values {
        for (part, target) in named(refers_to, &value, aliases) {
            let span = start.and_then(|start| locate(&lines, start, &value, part));
            source.mentions.push(Mention { target, is_sure: true, key: key.clone(), span });
        }
        source.keys.extend((role == Role::Rules).then_some(key));
        source.shared.extend((refers_to == RefersTo::Nothing).then_some(value));
    }
    let under = |key| source.mentions.iter().find(|it| it.key == key).map(|it| it.target.clone());
    let by_name = |kind| leading_id(path).map(|id| Target::Id(kind, id));
    source.owner = match role {
        Role::Definition(kind) => under(kind.id_key()).or_else(|| by_name(kind)),
        Role::Named(NamedKind::Conversations) => by_name(Kind::Mob),
        Role::Named(kind) => under(kind.id_key()),
        _ => None,
    };
    // These files are not read, or not in whole, but their builder means them to be.
    if found.is_partial || matches!(role, Role::Stray(_) | Role::Misnamed) {
        let known = Vec::from_iter(source.mentions.iter().map(|it| it.span));
        let numbers = (1..).zip(lines).flat_map(guesses);
        source.mentions.extend(numbers.filter(|it| !known.contains(&it.span)));
    }
    source
}

fn named(
    refers_to: RefersTo,
    value: &str,
    aliases: &BTreeMap<String, String>,
) -> Vec<(Range<usize>, Target)> {
    let id = |kind, digits: &str| {
        let id = whole(digits)?.try_into().ok()?;
        Some((range_in(value, digits.trim()), Target::Id(kind, id)))
    };
    // A dash at the start is a minus sign.
    let first_id = |kind, text: &str| {
        let dash = text.match_indices('-').find(|&(at, _)| at > 0);
        id(kind, dash.map_or(text, |(at, _)| &text[..at]))
    };
    let trimmed = value.trim();
    Vec::from_iter(match refers_to {
        RefersTo::Commands => return named_in_commands(value, aliases),
        RefersTo::Ids(kind) => {
            return value.split(',').filter_map(|it| first_id(kind, it.trim())).collect();
        }
        RefersTo::Id(kind) => first_id(kind, trimmed),
        RefersTo::RoomOrText => id(Kind::Room, trimmed),
        RefersTo::Word(kind) => {
            // A skill may be followed by a level, as in `search:2`.
            let word = trimmed.split(':').next().unwrap_or_default().trim();
            Some((range_in(value, word), Target::Word(kind, word.to_lowercase())))
        }
        RefersTo::Modifier => trimmed.strip_prefix("skill-").map(|skill| {
            (range_in(value, skill), Target::Word(NamedKind::Skill, skill.to_lowercase()))
        }),
        RefersTo::Zone => Some((range_in(value, trimmed), Target::Zone(zone_key(trimmed)))),
        RefersTo::Nothing => None,
    })
}
