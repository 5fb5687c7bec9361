//! The ids and names in a line of commands.

use std::{collections::BTreeMap, ops::Range};

use chitter_content::references::{Kind, NamedKind, Target};
use chitter_game::vocabulary::{Shout, mob_word, split};

/// In these commands, `!20` is only something to say.
const SPEECH: &[&str] =
    &["say", "sayto", "saytoonly", "shout", "emote", "whisper", "tell", "replyto"];

/// Each part of `line` that names something. `aliases` are the world's.
pub fn named_in_commands(
    line: &str,
    aliases: &BTreeMap<String, String>,
) -> Vec<(Range<usize>, Target)> {
    let range = |part: &str| {
        let start = part.as_ptr().addr() - line.as_ptr().addr();
        start..start + part.len()
    };
    let named = line.split(';').flat_map(|command| named_in(command, aliases));
    named.map(|(part, target)| (range(part), target)).collect()
}

fn named_in<'a>(command: &'a str, aliases: &BTreeMap<String, String>) -> Vec<(&'a str, Target)> {
    // A line of a conversation starts with its speaker.
    let mut words = command.split_whitespace().skip_while(|word| word.starts_with('#'));
    let first = words.next().unwrap_or_default().to_lowercase();
    let verb = aliases.get(&first).map_or(&*first, |meant| split(meant).0);
    let id = |kind, digits: &'a str| Some((digits, Target::Id(kind, digits.parse().ok()?)));
    let quest = |token: &'a str| id(Kind::Quest, token.trim_start_matches('-').split('-').next()?);
    let words = Vec::from_iter(words);
    let kind = |word: &str| Kind::from_name(&word.to_lowercase());
    Vec::from_iter(match (mob_word(verb).unwrap_or(verb), &words[..]) {
        ("pathto", stops) => return stops.iter().filter_map(|it| id(Kind::Room, it)).collect(),
        ("go" | "portal", [room]) | ("teleport", [.., room]) => id(Kind::Room, room),
        ("givequest" | "questtoken", [token, ..]) => quest(token),
        ("spawn", [what, number, ..]) => kind(what).and_then(|kind| id(kind, number)),
        (what @ ("mob" | "item"), ["spawn", number]) => {
            kind(what).and_then(|kind| id(kind, number))
        }
        ("buff", [.., number]) => id(Kind::Buff, number),
        ("cast", [spell, ..]) => {
            Some((*spell, Target::Word(NamedKind::Spell, spell.to_lowercase())))
        }
        ("callforhelp", _) => Shout::parse(split(command).1, |_| true)
            .name
            .map(|name| (name, Target::MobName(name.to_lowercase()))),
        (verb, _) if SPEECH.contains(&verb) => None,
        (_, words) => {
            let item = |word: &&'a str| id(Kind::Item, word.strip_prefix('!')?.split(':').next()?);
            return words.iter().filter_map(item).collect();
        }
    })
}
