//! Names and numbers as they read in a sentence.

use chitter_content::ItemId;
use chitter_text::{Text, Tone, text};
pub(crate) use chitter_text::{column, command, count, first_word, tally};

use crate::{Game, state::ActorId};

impl Game {
    /// The actor's bare name.
    pub(crate) fn name(&self, actor: ActorId) -> Text {
        let actor = &self.world[actor];
        let tone = if actor.user().is_some() { Tone::UserName } else { Tone::MobName };
        tone.paint(self.markup(&actor.body.name))
    }

    /// "the rat", but "Ann".
    pub(crate) fn the(&self, actor: ActorId) -> Text {
        definite(self.name(actor))
    }

    /// "a rat", but "Ann".
    pub(crate) fn a(&self, actor: ActorId) -> Text {
        indefinite(self.name(actor))
    }

    /// The item's bare name. One whose definition is gone still has something to be called by.
    pub(crate) fn item_name(&self, item: ItemId) -> Text {
        Tone::ItemName.paint(self.markup(self.item_names(item)[0]))
    }

    /// The item's name and its short name.
    pub(crate) fn item_names(&self, item: ItemId) -> [&str; 2] {
        self.content.items.get(&item).map_or(["faded object"; 2], |it| [&it.name, &it.simple_name])
    }

    pub(crate) fn the_item(&self, item: ItemId) -> Text {
        definite(self.item_name(item))
    }

    /// "the acorn (x3), the stick".
    pub(crate) fn the_items(&self, items: &[ItemId]) -> Text {
        tally(items.iter().map(|&item| self.the_item(item)))
    }
}

/// The first letter of a name that takes an article: one that is not a proper name and has none.
fn common_initial(name: &Text) -> Option<char> {
    let start = &name.spans().first()?.text;
    let has_article = ["a ", "an ", "the ", "some "].iter().any(|word| start.starts_with(word));
    start.chars().next().filter(|initial| !initial.is_uppercase() && !has_article)
}

pub(crate) fn definite(name: Text) -> Text {
    if common_initial(&name).is_some() { text!["the ", name] } else { name }
}

pub(crate) fn indefinite(name: Text) -> Text {
    match common_initial(&name) {
        Some('a' | 'e' | 'i' | 'o' | 'u') => text!["an ", name],
        Some(_) => text!["a ", name],
        None => name,
    }
}

pub(crate) fn gold(amount: impl Into<u64>) -> Text {
    Tone::Gold.paint(text![amount.into(), " gold"])
}

/// A length of time, to the second.
pub(crate) fn duration(millis: u64) -> String {
    let seconds = millis.div_ceil(1000);
    let parts = [(seconds / 3600, "hour"), (seconds / 60 % 60, "minute"), (seconds % 60, "second")];
    let parts = parts.iter().filter(|part| part.0 > 0).map(|&(number, unit)| count(number, unit));
    let joined = parts.collect::<Vec<_>>().join(" ");
    if joined.is_empty() { count(0, "second") } else { joined }
}

/// `line` without a leading word out of `fillers`, unless that is all it has.
pub(crate) fn skip_word<'a>(line: &'a str, fillers: &[&str]) -> &'a str {
    let (word, rest) = first_word(line);
    let is_filler = fillers.iter().any(|filler| filler.eq_ignore_ascii_case(word));
    if is_filler && !rest.is_empty() { rest } else { line.trim() }
}

/// `line` on either side of the last use of `word`.
pub(crate) fn split_at_word<'a>(line: &'a str, word: &str) -> Option<(&'a str, &'a str)> {
    let at = line.to_ascii_lowercase().rfind(&format!(" {word} "))?;
    Some((line[..at].trim(), line[at + word.len() + 2..].trim()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn articles_suit_the_name() {
        let names = ["rat", "angry cat", "Ann", "a guard"];
        let a = names.map(|name| indefinite(name.into()).to_string());
        assert_eq!(a, ["a rat", "an angry cat", "Ann", "a guard"]);
        assert_eq!(definite("rat".into()).to_string(), "the rat");
    }

    #[test]
    fn repeats_are_counted() {
        assert_eq!(tally(["a", "b", "a"].map(Text::from)).to_string(), "a (x2), b");
    }

    #[test]
    fn durations_leave_out_empty_units() {
        assert_eq!(
            [0, 61_000, 7_200_000].map(duration),
            ["0 seconds", "1 minute 1 second", "2 hours"]
        );
    }
}
