//! The record of what staff did.

use std::collections::VecDeque;

use chitter_store::{AuditEntry, Reader};
use chitter_text::{Text, Tone, first_word, text};

use super::{OrderId, Staff};
use crate::{Host, time};

/// How many entries `audit` and the admin page show.
pub(crate) const SHOWN_ENTRIES: usize = 50;

/// A longer line or reason is cut to this many characters.
pub(super) const LONGEST: usize = 500;

pub(crate) struct Audit {
    /// The latest entries, stored or not, the newest first.
    recent: VecDeque<AuditEntry>,
}

impl Audit {
    pub(crate) fn read(reader: &Reader) -> Result<Self, chitter_store::Error> {
        Ok(Self { recent: reader.audit("", SHOWN_ENTRIES)?.into() })
    }

    pub(crate) fn recent(&self) -> impl Iterator<Item = &AuditEntry> {
        self.recent.iter()
    }
}

impl Host {
    /// Records an act, with the reason if it failed.
    pub(super) fn audit(&mut self, by: &Staff, line: &str, failure: Option<String>) {
        // The reason for a failure may quote what was typed.
        let (line, failure) = match self.without_password(line, failure.is_some()) {
            Some(cut) => (cut, failure.map(|_| String::new())),
            None => (line.to_owned(), failure),
        };
        let entry = AuditEntry {
            id: self.audit.recent.front().map_or(1, |latest| latest.id + 1),
            at: self.now.cast_signed(),
            by: by.name.clone(),
            via: by.via.name().to_owned(),
            line: fit_to_keep(&line),
            failure: failure.map(|it| fit_to_keep(if it.is_empty() { "Refused." } else { &it })),
        };
        let AuditEntry { by, via, line, failure, .. } = &entry;
        tracing::info!(by, via, line, failure, "audit");
        self.saver.add_audit(entry.clone());
        self.audit.recent.push_front(entry);
        self.audit.recent.truncate(SHOWN_ENTRIES);
    }

    /// The part of a line that is safe to keep, if the rest may be a password. Someone may think
    /// that `resetpassword` takes a password, or type the first prompt's `create NAME PASSWORD` in
    /// the game.
    fn without_password(&self, line: &str, has_failed: bool) -> Option<String> {
        let (word, rest) = first_word(line);
        let (first, more) = first_word(rest);
        let is_a_kind = ["item", "mob", "spell"].iter().any(|it| it.eq_ignore_ascii_case(first));
        match word {
            "resetpassword" if self.account_of(first).is_err() => Some(word.to_owned()),
            "resetpassword" if !more.is_empty() => Some(format!("{word} {first}")),
            "create" if has_failed && !is_a_kind => Some(word.to_owned()),
            _ => None,
        }
    }

    /// Answers `audit` with the entries that the store found, and the recent ones that may not be
    /// stored yet.
    pub(crate) fn show_audit(&mut self, id: OrderId, filter: &str, stored: Vec<AuditEntry>) {
        let recent = &self.audit.recent;
        let older = stored.iter().filter(|it| recent.back().is_none_or(|last| it.id < last.id));
        let found = recent.iter().filter(|entry| entry.mentions(filter)).chain(older);
        let mut lines: Vec<Text> = found.take(SHOWN_ENTRIES).map(describe).collect();
        lines.reverse();
        if lines.is_empty() {
            lines.push(text!["The audit log has no such entry."]);
        }
        self.conclude(id, Ok(Text::join(lines, "\n")));
    }
}

fn describe(AuditEntry { at, by, via, line, failure, .. }: &AuditEntry) -> Text {
    let (when, who) = (Tone::Faint.paint(time::in_words(*at)), Tone::UserName.paint(by));
    let failure = failure.as_ref().map(|why| Tone::Alert.paint(text![" - failed: ", why]));
    text![when, " ", who, " (", via, "): ", line, failure.unwrap_or_default()]
}

/// Reduces `words` to one line of plain characters, of bounded length.
fn fit_to_keep(words: &str) -> String {
    let plain = text![words].to_string();
    Vec::from_iter(plain.lines().map(str::trim)).join(" ").chars().take(LONGEST).collect()
}
