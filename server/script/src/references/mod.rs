//! Finds the ids and names in scripts and in lines of commands.

mod commands;
mod flow;
mod uses;

use std::{collections::BTreeMap, ops::Range};

use chitter_content::{
    references::{Kind, NamedKind, Span, Target},
    zone_key,
};
use chitter_game::script::Meaning;

pub use self::commands::named_in_commands;
use self::uses::Verdict;
use crate::source;

/// A part of one of a script's literals that names something, or may.
#[derive(Debug)]
pub struct ScriptReference {
    pub target: Target,
    /// Every use of the literal was followed, and each one takes it for this.
    pub is_sure: bool,
    /// Where the literal starts.
    pub start: Span,
    /// The literal's text.
    pub value: String,
    /// The part of `value` that is the id or the name.
    pub part: Range<usize>,
}

/// The references in a script, or `None` if it has a syntax error. `aliases` are the world's.
pub fn references(
    source: &str,
    aliases: &BTreeMap<String, String>,
) -> Option<Vec<ScriptReference>> {
    let flow = source::parse(source, |script, names| flow::trace(script, names, aliases)).ok()?;
    let mut found = Vec::new();
    for literal in &flow.literals {
        let (text, verdict) =
            (&literal.line[literal.part.clone()], flow.uses.verdict(&literal.used));
        let mut add = |target, part, is_sure| {
            let (start, value) = (literal.start, text.to_owned());
            found.push(ScriptReference { target, is_sure, start, value, part });
        };
        let (is_sure, meanings) = match verdict {
            Verdict::Sure(meaning) => (true, vec![meaning]),
            Verdict::Unsure => (false, GUESSES.to_vec()),
            Verdict::NoId => (false, Vec::new()),
        };
        for meaning in meanings {
            for (part, target) in named(&literal.line, meaning, aliases) {
                let Range { start, end } = literal.part;
                if start <= part.start && part.end <= end {
                    add(target, part.start - start..part.end - start, is_sure);
                }
            }
        }
        // The script API takes these as plain words, so any word may be one.
        if !is_sure && text.starts_with(char::is_alphabetic) && !text.contains(' ') {
            for &kind in NamedKind::ALL.iter().filter(|kind| !kind.id_key().is_empty()) {
                add(Target::Word(kind, text.to_lowercase()), 0..text.len(), false);
            }
        }
    }
    Some(found)
}

/// What a literal may be if its uses cannot all be followed.
const GUESSES: [Meaning; 7] = [
    Meaning::Room,
    Meaning::Mob,
    Meaning::Item,
    Meaning::Buff,
    Meaning::Race,
    Meaning::QuestToken,
    Meaning::Command,
];

/// What `text` names if it has this meaning.
fn named(
    text: &str,
    meaning: Meaning,
    aliases: &BTreeMap<String, String>,
) -> Vec<(Range<usize>, Target)> {
    let whole = |target| Some((0..text.len(), target));
    let id = |kind| text.parse().ok().and_then(|id| whole(Target::Id(kind, id)));
    // A dash before a buff removes it, and one before a quest erases it.
    let unsigned = text.strip_prefix('-').unwrap_or(text);
    let after_dash = |kind, digits: &str| {
        let start = text.len() - unsigned.len();
        Some((start..start + digits.len(), Target::Id(kind, digits.parse().ok()?)))
    };
    Vec::from_iter(match meaning {
        Meaning::Command => return named_in_commands(text, aliases),
        Meaning::Room => id(Kind::Room),
        Meaning::Mob => id(Kind::Mob),
        Meaning::Item => id(Kind::Item),
        Meaning::Race => id(Kind::Race),
        Meaning::Buff => after_dash(Kind::Buff, unsigned),
        Meaning::Quest | Meaning::QuestToken => {
            after_dash(Kind::Quest, unsigned.split('-').next().unwrap_or_default())
        }
        Meaning::Zone => whole(Target::Zone(zone_key(text))),
        Meaning::Skill => whole(Target::Word(NamedKind::Skill, text.to_lowercase())),
        _ => None,
    })
}
