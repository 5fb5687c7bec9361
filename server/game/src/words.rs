//! Names and numbers as they read in a sentence.

use chitter_text::{Stride, Text, Tone, markup, text};
pub(crate) use chitter_text::{column, command, count, first_word, tally};

use crate::{
    Game,
    state::{ActorId, Item, ItemRef},
};

impl Game {
    /// The actor's bare name.
    pub(crate) fn name(&self, actor: ActorId) -> Text {
        let actor = &self.state[actor];
        let tone = if actor.user().is_some() { Tone::UserName } else { Tone::MobName };
        tone.paint(self.markup(&actor.vitals.name))
    }

    /// The actor's name with its definite article: "the rat", but "Ann". A world with its own
    /// combat messages gets just "rat", because such a world may write proper names in lower case.
    pub(crate) fn the(&self, actor: ActorId) -> Text {
        let name = self.name(actor);
        if self.content.wording.blows.is_empty() { definite(name) } else { name }
    }

    /// The actor's name with its indefinite article: "a rat", but "Ann".
    pub(crate) fn a(&self, actor: ActorId) -> Text {
        indefinite(self.name(actor))
    }

    /// Markup for the actor's name.
    pub(crate) fn tagged_name(&self, actor: ActorId) -> String {
        let actor = &self.state[actor];
        let tone = if actor.user().is_some() { "username" } else { "mobname" };
        format!(r#"<ansi fg="{tone}">{}</ansi>"#, actor.vitals.name)
    }

    /// The item's name, with no article. An item whose definition is gone gets a placeholder name.
    pub(crate) fn item_name<'a>(&'a self, item: impl Into<ItemRef<'a>>) -> Text {
        let item = item.into();
        let defined = || self.content.items.get(&item.id)?.display_name.clone();
        let shown = match item.changes.filter(|it| it.name.is_some()) {
            Some(changes) => changes.display_name.as_ref().map(|markup| self.markup(markup)),
            None => defined(),
        };
        Tone::ItemName.paint(shown.unwrap_or_else(|| self.markup(self.item_names(item)[0])))
    }

    /// The item's name and its short name.
    pub(crate) fn item_names<'a>(&'a self, item: impl Into<ItemRef<'a>>) -> [&'a str; 2] {
        let item = item.into();
        match (item.changes.and_then(|it| it.name.as_deref()), self.content.items.get(&item.id)) {
            (Some(name), _) => [name; 2],
            (_, Some(it)) => [&it.name, &it.simple_name],
            _ => ["faded object"; 2],
        }
    }

    pub(crate) fn the_item<'a>(&'a self, item: impl Into<ItemRef<'a>>) -> Text {
        definite(self.item_name(item))
    }

    /// Lists items as in "the acorn (x3), the stick".
    pub(crate) fn the_items<'a>(&'a self, items: impl IntoIterator<Item = &'a Item>) -> Text {
        tally(items.into_iter().map(|item| self.the_item(item)))
    }

    /// `text` in one of the world's colour patterns, if it has one of that name.
    pub(crate) fn in_pattern(&self, text: &Text, pattern: &str, stride: Stride) -> Text {
        text.patterned(
            self.content.wording.patterns.get(pattern).map_or(&[], Vec::as_slice),
            stride,
        )
    }

    /// Markup for a name in `style`, which is written like an item's `displayname`.
    pub(crate) fn styled_name(&self, name: &str, style: &str) -> Option<String> {
        match style.strip_prefix(':') {
            Some(pattern) => {
                Some(markup::write(&self.in_pattern(&self.markup(name), pattern, Stride::Letter)))
            }
            None => (!style.is_empty()).then(|| markup::from_codes(style)),
        }
    }
}

pub(crate) fn is_self(word: &str) -> bool {
    ["me", "self", "myself"].iter().any(|it| it.eq_ignore_ascii_case(word))
}

/// The first letter of a name that needs an article, or `None` for a proper name or one with an
/// article.
fn common_initial(name: &Text) -> Option<char> {
    let start = name.spans().next()?.text;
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

/// Returns `line` without its first word, if that word is in `fillers` and is not the only word.
pub(crate) fn skip_word<'a>(line: &'a str, fillers: &[&str]) -> &'a str {
    let (word, rest) = first_word(line);
    let is_filler = fillers.iter().any(|filler| filler.eq_ignore_ascii_case(word));
    if is_filler && !rest.is_empty() { rest } else { line.trim() }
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
