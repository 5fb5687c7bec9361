//! What an import did with the players and the rooms, for the owner to read.

use std::{
    collections::BTreeMap,
    fmt::{self, Write},
    path::PathBuf,
};

use chitter_game::Role;
use chitter_text::{count, printable};

use crate::{Source, password::Replacement};

/// The report has no `Debug`, to keep new passwords out of logs.
#[derive(Default)]
pub struct Report {
    pub(crate) arrived: Vec<Arrived>,
    /// The accounts that an earlier import made.
    pub(crate) earlier: Vec<String>,
    /// The files that could not be imported, each with the cause.
    pub(crate) failed: Vec<(String, String)>,
    pub(crate) passwords: Vec<(String, Replacement)>,
    pub(crate) rooms: usize,
    pub(crate) left_out: Vec<String>,
    /// Each loss, with the players and rooms that it touches.
    lost: BTreeMap<String, Vec<String>>,
}

pub(crate) struct Arrived {
    pub(crate) login: String,
    pub(crate) role: Role,
    pub(crate) character: String,
    pub(crate) level: i32,
    pub(crate) alts: Vec<String>,
    /// What the player has to be told.
    pub(crate) advice: Vec<String>,
}

impl Report {
    pub(crate) fn new(source: &Source) -> Self {
        let line = |(path, why): &(PathBuf, _)| format!("{}: {why}", source.name(path));
        Self { left_out: source.left_out.iter().map(line).collect(), ..Self::default() }
    }

    pub(crate) fn note(&mut self, loser: &str, losses: impl IntoIterator<Item = String>) {
        losses.into_iter().for_each(|it| self.lost.entry(it).or_default().push(loser.to_owned()));
    }

    pub fn has_failures(&self) -> bool {
        !self.failed.is_empty()
    }

    /// A dry run stores no new password, so it shows none.
    pub fn write(&self, out: &mut String, is_dry_run: bool) -> fmt::Result {
        let verb = if is_dry_run { "Would import" } else { "Imported" };
        writeln!(out, "\n{verb} {}.", count(self.arrived.len(), "player"))?;
        for Arrived { login, role, character, level, alts, .. } in &self.arrived {
            let alts =
                if alts.is_empty() { String::new() } else { format!("; also {}", alts.join(", ")) };
            writeln!(out, "  {login} ({role}) plays {character}, level {level}{alts}")?;
        }
        if self.rooms > 0 {
            writeln!(out, "\n{verb} what play has left in {}.", count(self.rooms, "room"))?;
        }
        section(out, "Imported earlier, so their characters are left alone", &self.earlier)?;
        let failed = self.failed.iter().map(|(file, cause)| format!("{file}: {cause}"));
        section(out, "Not imported; mend these and import again", failed)?;
        let losses = self.losses().chain(self.left_out.iter().cloned());
        section(out, "Not carried over as it was", losses)?;
        let advice = self.arrived.iter().flat_map(|player| {
            player.advice.iter().map(|advice| format!("{}: {advice}", player.login))
        });
        section(out, "Tell these players", advice)?;
        let passwords = self.passwords.iter().map(|(login, Replacement { password, reason })| {
            let password = if is_dry_run { "NEW-PASSWORD" } else { password };
            format!("{login}: {reason}. To get in, type: connect {login} {password}")
        });
        section(out, "New passwords, which the import itself shows once", passwords)
    }

    /// Lists each loss once, with everyone whom it touches.
    fn losses(&self) -> impl Iterator<Item = String> {
        self.lost.iter().map(|(loss, losers)| {
            let everyone = self.arrived.iter().map(|player| &player.login);
            match losers.len() {
                2.. if everyone.eq(losers) => format!("{loss} (everyone)"),
                _ => format!("{loss} ({})", losers.join(", ")),
            }
        })
    }
}

/// Writes a heading and its lines, or nothing if there are no lines.
pub(crate) fn section(
    out: &mut String,
    heading: &str,
    lines: impl IntoIterator<Item: AsRef<str>>,
) -> fmt::Result {
    let mut lines = lines.into_iter().peekable();
    if lines.peek().is_some() {
        writeln!(out, "\n{heading}:")?;
    }
    lines.try_for_each(|line| writeln!(out, "  {}", printable(line.as_ref())))
}
