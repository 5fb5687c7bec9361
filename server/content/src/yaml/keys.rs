//! Matches the keys that a builder wrote with those that a format has.

use chitter_text::{closest, did_you_mean, quote};

use super::{At, Node, Value, hints};
use crate::{
    Severity, homes,
    report::{Code, NO_EFFECT, Reporter, Span},
};

/// Keys that a format lacks, but that are no slip of the fingers.
pub(crate) struct Foreign {
    /// The name that serde has for the struct or enum.
    pub section: &'static str,
    pub keys: &'static [&'static str],
    pub treatment: Treatment,
}

#[derive(Clone, Copy)]
pub(crate) enum Treatment {
    /// It changes nothing in play in any engine.
    Harmless,
    /// GoMud acts on it, and this engine does not.
    Unsupported,
    /// It looks as if it should work, but does nothing even in GoMud. This is the cure.
    Ignored(&'static str),
    /// It is harmless beside a harmless key, which shows that GoMud saved the section. Otherwise a
    /// builder wrote it and it does nothing. This is the cure.
    Saved(&'static str),
}

/// Words that builders reach for, each with the key that they mean.
const SYNONYMS: &[(&str, &str)] = &[
    ("desc", "description"),
    ("door", "exits"),
    ("doors", "exits"),
    ("mobs", "spawninfo"),
    ("spawn", "spawninfo"),
    ("spawns", "spawninfo"),
];

static BROKEN: Node = Node { span: Span::FILE, value: Value::Broken };

/// One struct or enum of a format, as met in one file.
pub(super) struct Section<'a> {
    pub name: &'static str,
    pub keys: &'static [&'static str],
    pub foreign: &'static [Foreign],
    pub report: Reporter<'a>,
}

impl Section<'_> {
    /// The value in `map` of each key that has one. Other entries are reported.
    pub(super) fn pick<'n>(&self, map: &'n Node) -> Vec<(&'static str, &'n Node)> {
        let strays = map.entries().iter().filter(|(key, _)| !self.keys.contains(&&*key.value));
        let misspelt: Vec<_> =
            strays.filter_map(|(key, node)| self.stray(key, node, map)).collect();
        let partial = matches!(map.value, Value::Map { partial: true, .. });
        // A key lost to a mistake is broken rather than absent, so that it isn't reported again.
        let lost = |key| (partial || misspelt.contains(&key)).then_some(&BROKEN);
        self.keys
            .iter()
            .filter_map(|&key| Some((key, map.get(key).or_else(|| lost(key))?)))
            .collect()
    }

    /// Says whether `word` is foreign, and if so reports it as `feature`.
    pub(super) fn excuse(&self, word: &str, feature: &str, span: Span, in_use: bool) -> bool {
        let Some(foreign) = self.foreign().find(|it| it.keys.contains(&word)) else { return false };
        match foreign.treatment {
            Treatment::Unsupported if in_use => self.report.unsupported(feature, span, NO_EFFECT),
            Treatment::Saved(_) if !in_use => {}
            Treatment::Unsupported | Treatment::Harmless => {}
            Treatment::Ignored(cure) | Treatment::Saved(cure) => {
                let message = format!("{feature} does nothing");
                self.report.warning(Code::IgnoredKey, span, &message, cure);
            }
        }
        true
    }

    /// Reports a key that the format lacks, and returns the one that it is a slip for.
    fn stray(&self, key: &At<String>, node: &Node, map: &Node) -> Option<&'static str> {
        let feature = format!("{} in {}", quote(&key.value), self.name());
        let in_use = is_in_use(node) && !self.was_saved(&key.value, map);
        if self.excuse(&key.value, &feature, key.span, in_use) {
            return None;
        }
        let message = format!("{} is not a key of {}", quote(&key.value), self.name());
        if let Some((severity, cure)) = hints::for_key(self.name, &key.value) {
            match severity {
                Severity::Error => self.report.error(Code::UnknownKey, key.span, &message, cure),
                Severity::Warning => {
                    self.report.warning(Code::UnknownKey, key.span, &message, cure)
                }
            }
            return None;
        }
        let unsupported =
            self.foreign().filter(|it| matches!(it.treatment, Treatment::Unsupported));
        let known = self.keys.iter().chain(unsupported.flat_map(|it| it.keys)).copied();
        let synonym = SYNONYMS.iter().find(|(word, meant)| {
            key.value.eq_ignore_ascii_case(word) && self.keys.contains(meant)
        });
        let meant = synonym.map(|&(_, meant)| meant).or_else(|| closest(&key.value, known));
        // Only GoMud's formats, which have foreign keys, lend keys to one another by mistake.
        let home = || homes::directions(&key.value, self.name).filter(|_| !self.foreign.is_empty());
        match meant.map(did_you_mean).or_else(home) {
            Some(cure) => self.report.error(Code::UnknownKey, key.span, &message, &cure),
            None => {
                let help =
                    format!("check its indentation; the keys here are {}", self.keys.join(", "));
                self.report.warning(Code::UnknownKey, key.span, &message, &help);
            }
        }
        meant
    }

    /// Whether `word` is a key that GoMud saves, in a map that has other signs of that.
    fn was_saved(&self, word: &str, map: &Node) -> bool {
        let saved = self.foreign().filter(|it| matches!(it.treatment, Treatment::Saved(_)));
        let signs = self.foreign().filter(|it| matches!(it.treatment, Treatment::Harmless));
        saved.flat_map(|it| it.keys).any(|&key| key == word)
            && signs.flat_map(|it| it.keys).any(|&key| map.get(key).is_some())
    }

    fn foreign(&self) -> impl Iterator<Item = &'static Foreign> {
        self.foreign.iter().filter(|it| it.section == self.name)
    }

    /// The section's name in words: `SpawnEntry` is "a spawn entry".
    fn name(&self) -> String {
        // The keys of an enum's variant go by the word that a builder writes for it.
        if self.name.starts_with(char::is_lowercase) {
            return quote(self.name);
        }
        let mut words =
            String::from(if self.name.starts_with(['A', 'E', 'I', 'O']) { "an" } else { "a" });
        for letter in self.name.chars() {
            if letter.is_uppercase() {
                words.push(' ');
            }
            words.push(letter.to_ascii_lowercase());
        }
        words
    }
}

/// Whether a value asks for anything. `tameable: false` needs no support.
fn is_in_use(node: &Node) -> bool {
    match &node.value {
        Value::Null | Value::Broken => false,
        Value::Scalar(text) => text != "0" && super::de::boolean(text) != Some(false),
        Value::List(items) => !items.is_empty(),
        Value::Map { entries, .. } => !entries.is_empty(),
    }
}
