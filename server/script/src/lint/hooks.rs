//! Functions that look like hooks, but that the game will never call.

use std::collections::BTreeMap;

use chitter_content::{ScriptOwner, audit::Code};
use chitter_game::{
    Role,
    api::Tag,
    vocabulary::{ScriptKind, hook_word, staff_words, word_hook_start, works_closables},
};
use chitter_text::{closest, did_you_mean, quote};

use super::{Lint, api};
use crate::source::{Target, Word};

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

    fn check_hook(&self, word: &Word) {
        let (name, site) = (word.text.as_str(), self.at(word));
        let never = |why: &str| format!("{} is never called: {why}", quote(name));
        let unknown = never(&format!("{} has no such hook", script_of(self.kind)));
        if self.kind.hook(name).is_some() {
            if let Some((why, help)) = self.unheard_command(name) {
                site.error(Code::UnknownHook, &never(&why), &help);
            } else if let Some((word, who)) = staff_command(name) {
                let message = format!(
                    "{} is never called for {who}, since `{word}` is a command of theirs",
                    quote(name)
                );
                let help =
                    "it works for players; to have it work for everyone, choose another word";
                site.warning(Code::StaffHook, &message, help);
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
        let start = word_hook_start(name)?;
        let written = &name[start.len()..];
        let word = written.to_lowercase();
        let heard = match hook_word(self.audit.games(), self.audit.aliases(), &word) {
            None => {
                let why = format!("`{word}` never reaches scripts");
                return Some((why, "choose another word".to_owned()));
            }
            Some(_) if self.may_be_exit(&word) => &word,
            Some(_) if works_closables(&word) && self.may_meet_door() => &word,
            Some(heard) => heard,
        };
        let why = match heard == word {
            true => "commands reach scripts in lower case".to_owned(),
            false if works_closables(&word) => {
                format!("except on a door or a bag, `{word}` reaches scripts as `{heard}`")
            }
            false => format!("`{word}` reaches scripts as `{heard}`"),
        };
        (heard != written).then(|| (why, did_you_mean(&format!("{start}{heard}"))))
    }

    /// Whether the script can run beside a door, whose commands no alias changes.
    fn may_meet_door(&self) -> bool {
        let ScriptOwner::Room(room) = *self.owner else { return true };
        self.audit.has_door(room)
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
        let all = self.kind.table().hooks.iter().map(|hook| hook.name);
        let names = all.clone().filter(|&it| word_hook_start(it).is_none());
        // `oncommand_pull`, `onComand_pull` or `onCommandPull`.
        let for_word = |general: &str| {
            let glued = name.split_at_checked(general.len());
            let glued = glued.filter(|(_, word)| word.starts_with(char::is_uppercase));
            let (head, word) = name.rsplit_once('_').or(glued)?;
            (closest(head, names.clone()) == Some(general) && !word.is_empty())
                .then(|| format!("{general}_{}", word.to_lowercase()))
        };
        let mut generals = all.filter_map(word_hook_start).map(|it| it.trim_end_matches('_'));
        generals.find_map(for_word).or_else(|| closest(name, names.clone()).map(str::to_owned))
    }

    fn hooks_here(&self) -> String {
        let names = self.kind.table().hooks.iter().map(|hook| match word_hook_start(hook.name) {
            Some(start) => format!("{start}WORD"),
            None => hook.name.to_owned(),
        });
        format!("the hooks here are {}", names.collect::<Vec<_>>().join(", "))
    }
}

/// The staff command that a hook for one word listens for, if any, and who has that command.
fn staff_command(hook: &str) -> Option<(&'static str, &'static str)> {
    let written = hook.strip_prefix(word_hook_start(hook)?)?;
    let (word, role) = staff_words().find(|&(word, _)| word == written)?;
    Some((word, if role == Role::Admin { "admins" } else { "builders and admins" }))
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
