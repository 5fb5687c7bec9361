//! `--write`: saves a report's scenarios as files.
//!
//! Each file's first line has a checksum of the rest. That tells a file which may be replaced from
//! one that a builder has edited or written.

use std::{
    collections::BTreeSet,
    fs::{self, File},
    path::{Path, PathBuf},
    process,
};

use anyhow::Context;
use chitter_explore::{Finding, FindingKind, Verdict};
use chitter_playtest::scenario::EXTENSION;
use chitter_text::{count, list, printable};

use super::outcome::{Outcome, kind_name};
use crate::diagnostics;

/// The most letters of a quest's or a room's name that go in a file's name.
const LONGEST_SLUG: usize = 40;

pub(super) struct ScenarioFolder(PathBuf);

/// A scenario to save.
struct Draft<'a> {
    /// The file's name, without its extension.
    stem: String,
    /// What it means when the scenario passes or fails.
    remark: &'static str,
    scenario: &'a str,
    fails: bool,
}

impl ScenarioFolder {
    /// Makes the folder and tries it, so that a bad one is reported before the search.
    pub(super) fn prepare(dir: &Path) -> anyhow::Result<Self> {
        let probe = dir.join(format!(".chitter-{}", process::id()));
        fs::create_dir_all(dir)
            .and_then(|()| File::create(&probe).map(drop))
            .and_then(|()| fs::remove_file(&probe))
            .with_context(|| format!("cannot write scenarios in {}", dir.display()))?;
        Ok(Self(dir.to_owned()))
    }

    /// Saves every scenario, and says on standard error what came of that.
    pub(super) fn save(&self, outcome: &Outcome<'_>) -> anyhow::Result<()> {
        let (mut written, mut failing) = (BTreeSet::new(), Vec::new());
        for Draft { stem, remark, scenario, fails } in drafts(outcome) {
            let name = self.free_name(&stem, &written);
            let path = self.0.join(&name);
            fs::write(&path, stamped(&format!("# {remark}\n{scenario}")))
                .with_context(|| format!("cannot write {}", path.display()))?;
            failing.extend(fails.then(|| name.clone()));
            written.insert(name);
        }
        let dir = self.0.display();
        diagnostics::inform(match written.len() {
            0 => format!("There was no scenario to write in {dir}."),
            number => {
                format!("Wrote {} in {dir}, for `chitter test`.", count(number, "scenario"))
            }
        });
        if !failing.is_empty() {
            diagnostics::inform(format_args!(
                "A script error's scenario fails until the script is mended: {}.",
                list(&failing, "and")
            ));
        }
        let older = self.older_files(&written);
        if outcome.is_of_whole_world() && !older.is_empty() {
            diagnostics::inform(format_args!(
                "Left from an earlier search, for you to keep or delete: {}.",
                list(&older, "and")
            ));
        }
        Ok(())
    }

    /// The first name for `stem` that neither this search nor a builder has taken.
    fn free_name(&self, stem: &str, written: &BTreeSet<String>) -> String {
        let (mut name, mut number) = (format!("{stem}.{EXTENSION}"), 1);
        loop {
            let path = self.0.join(&name);
            if !written.contains(&name) {
                if path.symlink_metadata().is_err() || is_unedited(&path) {
                    return name;
                }
                diagnostics::inform(format_args!(
                    "Kept {}, which someone has edited or written. The new scenario is beside it.",
                    path.display()
                ));
            }
            number += 1;
            name = format!("{stem}-{number}.{EXTENSION}");
        }
    }

    /// The files that an earlier search wrote, and this one did not.
    fn older_files(&self, written: &BTreeSet<String>) -> Vec<String> {
        let entries = fs::read_dir(&self.0).into_iter().flatten().flatten();
        let mut names: Vec<String> = entries
            .map(|entry| entry.file_name().to_string_lossy().into_owned())
            .filter(|name| name.ends_with(EXTENSION) && !written.contains(name))
            .filter(|name| is_unedited(&self.0.join(name)))
            .map(|name| printable(&name))
            .collect();
        names.sort();
        names
    }
}

fn drafts<'a>(outcome: &Outcome<'a>) -> impl Iterator<Item = Draft<'a>> {
    let quests = outcome.report.quests.iter().filter_map(|(id, quest)| {
        // An unfinished quest has a name of its own, so that it never replaces the walkthrough that
        // shows what an edit has broken.
        let (suffix, remark) = match quest.verdict {
            Verdict::Finished => ("", "This passes for as long as the quest can be finished so."),
            _ => ("unfinished", "This plays the quest as far as the search came."),
        };
        let stem = stem(&["quest", &id.to_string(), &quest.name, suffix]);
        Some(Draft { stem, remark, scenario: quest.scenario.as_deref()?, fails: false })
    });
    let findings =
        outcome.report.findings.iter().map(|Finding { kind, room, scenario, .. }| {
            let fails = *kind == FindingKind::ScriptError;
            let remark = if fails {
                "This fails with the script's error, until the script is mended."
            } else {
                "This passes for as long as the fault is there, so delete it once that is mended."
            };
            let stem = stem(&[kind_name(*kind), &room.to_string(), &outcome.room_title(*room)]);
            Draft { stem, remark, scenario, fails }
        });
    quests.chain(findings)
}

/// Joins the parts' ASCII letters and digits with hyphens, which every file system and shell takes.
fn stem(parts: &[&str]) -> String {
    let slug = |part: &&str| {
        let part = part.to_ascii_lowercase().replace(['\'', '’'], "");
        let words = part.split(|c: char| !c.is_ascii_alphanumeric()).filter(|it| !it.is_empty());
        let mut slug = words.collect::<Vec<_>>().join("-");
        slug.truncate(LONGEST_SLUG);
        slug.trim_end_matches('-').to_owned()
    };
    parts.iter().map(slug).filter(|slug| !slug.is_empty()).collect::<Vec<_>>().join("-")
}

fn stamped(body: &str) -> String {
    let checksum = crc32fast::hash(body.as_bytes());
    format!(
        "# `chitter explore` wrote this, and replaces it unless edited ({checksum:08x}).\n{body}"
    )
}

fn is_unedited(path: &Path) -> bool {
    let is_file = path.symlink_metadata().is_ok_and(|it| it.is_file());
    // Git may have changed the line endings.
    let read = || fs::read_to_string(path).map(|text| text.replace("\r\n", "\n"));
    is_file
        && read().is_ok_and(|it| it.split_once('\n').is_some_and(|parts| stamped(parts.1) == it))
}
