//! Functions that look like hooks, but that the game will never call.

use std::collections::BTreeMap;

use chitter_content::{
    ScriptOwner,
    audit::{Code, Span},
};
use chitter_game::{
    api::Tag,
    script::Meaning,
    vocabulary::{COMMAND_HOOK, ScriptKind, hook_word},
};
use chitter_text::{closest, did_you_mean, quote};

use super::{Lint, api};
use crate::source::{self, Target, Word};

impl Lint<'_> {
    pub(super) fn check_hooks(&self) {
        let calls = self.usage.calls.iter().filter(|call| call.target == Target::Nothing);
        let used = calls.map(|call| &call.name).chain(&self.usage.reads);
        for function in &self.usage.functions {
            // One that the script uses itself is a helper, whatever it is called.
            if !used.clone().any(|word| word.text == function.name.text) {
                self.check_hook(&function.name);
            }
        }
    }

    pub(super) fn check_repeats(&self) {
        let names = self.usage.functions.iter().map(|function| &function.name);
        let mut lines = BTreeMap::new();
        for word in names.filter(|word| self.kind.hook(&word.text).is_some()) {
            if let Some(line) = lines.insert(&word.text, word.span.line) {
                let message = format!("{} is defined twice", quote(&word.text));
                let help = format!("the one on line {line} is never called; merge the two");
                self.at(word).warning(Code::DuplicateHook, &message, &help);
            }
        }
    }

    /// Only the first sign is reported, since the others come with it.
    pub(super) fn check_async(&self) {
        let mut signs = vec!["async", "await", "Promise"];
        signs.retain(|&sign| !self.usage.bound.contains_key(sign));
        if let Some((sign, line)) = source::first_of(&self.script.source, &signs) {
            let message = format!("`{sign}` does not work here: hooks cannot be async");
            let mut queuers = api::names(|row| api::meaning_at(row, 0) == Some(Meaning::Command));
            let queuer = queuers.next().unwrap_or_default();
            let help =
                &format!("nothing waits for a promise; to act later, give `{queuer}` a delay");
            let site = self.audit.site(self.script, Span::new(line as usize, 1, 0));
            site.narrowed(sign).error(Code::AsyncScript, &message, help);
        }
    }

    fn check_hook(&self, word: &Word) {
        let (name, site) = (word.text.as_str(), self.at(word));
        let never = |why: &str| format!("{} is never called: {why}", quote(name));
        let unknown = never(&format!("{} has no such hook", script_of(self.kind)));
        if self.kind.hook(name).is_some() {
            if let Some((why, help)) = self.unheard_command(name) {
                site.error(Code::UnknownHook, &never(&why), &help);
            }
        } else if let Some(home) = ScriptKind::ALL.into_iter().find(|it| it.hook(name).is_some()) {
            let help = format!("it belongs in {}; {}", script_of(home), self.hooks_here());
            site.error(Code::UnknownHook, &unknown, &help);
        } else if let Some(meant) = self.nearest_hook(name) {
            site.error(Code::UnknownHook, &unknown, &did_you_mean(&meant));
        } else if name.strip_prefix("on").is_some_and(|it| it.starts_with(char::is_uppercase)) {
            site.warning(Code::UnknownHook, &unknown, &self.hooks_here());
        }
    }

    /// Why a hook for one command can never hear it, and the cure.
    fn unheard_command(&self, name: &str) -> Option<(String, String)> {
        let written = name.strip_prefix(COMMAND_HOOK)?;
        let word = written.to_lowercase();
        let heard = match hook_word(self.audit.games(), self.audit.aliases(), &word) {
            None => {
                let why = format!("`{word}` never reaches scripts");
                return Some((why, "choose another word".to_owned()));
            }
            Some(_) if self.may_be_exit(&word) => &word,
            Some(heard) => heard,
        };
        let why = match heard == word {
            true => "commands reach scripts in lower case".to_owned(),
            false => format!("`{word}` reaches scripts as `{heard}`"),
        };
        (heard != written).then(|| (why, did_you_mean(&format!("{COMMAND_HOOK}{heard}"))))
    }

    /// Whether the script can run where an exit has this name, which no alias then changes.
    fn may_be_exit(&self, name: &str) -> bool {
        let ScriptOwner::Room(room) = *self.owner else { return self.audit.is_exit(name) };
        self.audit.may_have_exit(room, name)
            || (api::names(|row| row.tags.contains(&Tag::AddsExit))
                .any(|it| self.script.source.contains(it))
                && self.usage.properties.contains(name))
    }

    fn nearest_hook(&self, name: &str) -> Option<String> {
        let general = COMMAND_HOOK.trim_end_matches('_');
        let names =
            self.kind.table().hooks.iter().map(|hook| hook.name).filter(|&it| it != COMMAND_HOOK);
        let whole = closest(name, names.clone());
        // `oncommand_pull`, `onComand_pull` or `onCommandPull`.
        let glued = name.split_at_checked(general.len());
        let glued = glued.filter(|(_, word)| word.starts_with(char::is_uppercase));
        match name.rsplit_once('_').or(glued) {
            Some((head, word)) if closest(head, names) == Some(general) && !word.is_empty() => {
                Some(format!("{COMMAND_HOOK}{}", word.to_lowercase()))
            }
            _ => whole.map(str::to_owned),
        }
    }

    fn hooks_here(&self) -> String {
        let names = self.kind.table().hooks.iter().map(|hook| match hook.name {
            COMMAND_HOOK => format!("{COMMAND_HOOK}WORD"),
            name => name.to_owned(),
        });
        format!("the hooks here are {}", names.collect::<Vec<_>>().join(", "))
    }
}

fn script_of(kind: ScriptKind) -> &'static str {
    match kind {
        ScriptKind::Room => "a room's script",
        ScriptKind::Mob => "a mob's script",
        ScriptKind::Item => "an item's script",
        ScriptKind::Buff => "a buff's script",
        ScriptKind::Spell => "a spell's script",
        ScriptKind::Pet => "a pet's script",
        ScriptKind::User => "scripts/user.js",
    }
}
