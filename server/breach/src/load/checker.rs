//! What the checks of every section have in common.

use std::{cell::Cell, collections::BTreeSet};

use chitter_minigame::{Between, Catalog, Fault, Folder, Place};
use chitter_text::{choose_from, quote};

use crate::defs::{Rules, Source, Tag};

/// Reports mistakes, and remembers whether the current definition has one.
pub(super) struct Checker<'a, F> {
    pub folder: &'a F,
    pub rules: &'a Rules,
    failed: Cell<bool>,
}

impl<'a, F: Folder> Checker<'a, F> {
    pub(super) fn new(folder: &'a F, rules: &'a Rules) -> Self {
        Self { folder, rules, failed: Cell::new(false) }
    }

    /// Whether `checks` find nothing wrong.
    pub(super) fn passes(&self, checks: impl FnOnce()) -> bool {
        self.failed.set(false);
        checks();
        self.is_clean()
    }

    pub(super) fn is_clean(&self) -> bool {
        !self.failed.get()
    }

    pub(super) fn fail(&self, fault: Fault, at: &Place, message: &str, help: &str) {
        self.failed.set(true);
        self.folder.report(fault, at, message, help);
    }

    pub(super) fn bad(&self, at: &Place, message: &str, help: &str) {
        self.fail(Fault::BadValue, at, message, help);
    }

    /// The definition that `id` names. If it is missing, the current definition cannot be used
    /// either.
    pub(super) fn find<'c, T>(&self, all: &'c Catalog<T>, id: &str, at: &Place) -> Option<&'c T> {
        let found = all.check(id, at, self.folder);
        self.failed.set(self.failed.get() || found.is_none());
        found
    }

    pub(super) fn name(&self, at: &Place, name: &str) {
        if !name.chars().any(char::is_alphabetic) || name.contains('\n') {
            self.bad(&at.key("name"), "players cannot type this name", "write a word or a few");
        }
    }

    /// Warns of each name that an earlier definition has, since players know cards by name.
    pub(super) fn check_unique_names<T>(&self, all: &Catalog<T>, name: impl Fn(&T) -> &str) {
        let mut seen = BTreeSet::new();
        for (at, it) in all.placed().filter(|(_, it)| !seen.insert(name(it).to_lowercase())) {
            let message = format!("another of these is also named {}", quote(name(it)));
            let help = "rename one, or players cannot tell them apart";
            self.folder.report(Fault::Doubtful, &at.key("name"), &message, help);
        }
    }

    /// Checks a word against those that `rules.yaml` declares.
    pub(super) fn word(&self, at: &Place, word: &Tag, what: &str, known: &[&[Tag]]) {
        if !known.iter().any(|words| words.contains(word)) {
            let known: Vec<&str> = known.iter().copied().flatten().map(|it| &**it).collect();
            let message = format!("{} is not {what} in rules.yaml", quote(word));
            self.fail(Fault::UnknownValue, at, &message, &choose_from(word, &known));
        }
    }

    pub(super) fn tag(&self, at: &Place, tag: &Tag) {
        self.word(at, tag, "one of the `tags`", &[&self.rules.tags]);
    }

    pub(super) fn resonance_tag(&self, at: &Place, tag: &Tag) {
        self.word(at, tag, "a tag", &[&self.rules.resonance_tags, &self.rules.tags]);
    }

    pub(super) fn kind(&self, at: &Place, kind: &Tag) {
        self.word(at, kind, "one of the `challenge_kinds`", &[&self.rules.challenge_kinds]);
    }

    /// Checks each tag of a list with `check`, and that none comes twice.
    pub(super) fn tags(&self, at: &Place, tags: &[Tag], check: impl Fn(&Self, &Place, &Tag)) {
        for (index, tag) in tags.iter().enumerate() {
            if tags[..index].contains(tag) {
                self.bad(
                    &at.index(index),
                    &format!("{} is listed twice", quote(tag)),
                    "remove one",
                );
            } else {
                check(self, &at.index(index), tag);
            }
        }
    }

    /// Checks how many of something there are.
    pub(super) fn size(&self, at: &Place, what: &str, size: usize, allowed: Between) {
        if !i32::try_from(size).is_ok_and(|it| (allowed.low..=allowed.high).contains(&it)) {
            self.bad(at, &format!("{what} cannot be {size}"), &format!("make it {allowed}"));
        }
    }

    pub(super) fn source(&self, at: &Place, source: Source, set: Option<&String>) {
        match (source, set) {
            (Source::Base, Some(_)) => {
                let help = "remove `set`, or make `source` theme or poi";
                self.fail(Fault::ConflictingKeys, &at.key("set"), "a base card is in no set", help);
            }
            (Source::Theme | Source::Poi, None) => {
                let help = "add `set:` with the name of its theme or point of interest";
                self.fail(Fault::MissingKey, &at.key("source"), "`set` is missing", help);
            }
            _ => {}
        }
    }

    pub(super) fn rules(&self, at: &Place) {
        let rules = self.rules;
        let lists = [
            ("tags", &rules.tags),
            ("resonance_tags", &rules.resonance_tags),
            ("challenge_kinds", &rules.challenge_kinds),
        ];
        for (key, words) in lists {
            if words.is_empty() {
                self.bad(&at.key(key), &format!("`{key}` is empty"), "list at least one");
            }
            self.tags(&at.key(key), words, |_, _, _| {});
        }
        if self.is_clean() {
            self.resonance_tag(&at.key("threat_tag"), &rules.threat_tag);
        }
        if rules.headquarters.most_gear_slots < rules.gear_slots {
            let at = at.key("headquarters").key("most_gear_slots");
            self.bad(&at, "Heroes start with more slots than this", "raise it to `gear_slots`");
        }
    }
}
