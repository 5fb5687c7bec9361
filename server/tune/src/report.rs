//! What the search found, as text and as JSON, and the writing of it.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt,
    path::Path,
};

use chitter_content::WorldFiles;
use chitter_editing::{NewFile, Transaction};
use chitter_text::{count, printable};
use serde::Serialize;

use crate::{
    Band, Subject, Value,
    band::percent,
    diff,
    drafts::Drafts,
    number::Knob,
    search::Found,
    trials::{Tally, Trials},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    AlreadyInBand,
    Tuned,
    /// The edits are the nearest that were found.
    OutOfReach,
    /// The edits are the best so far, and may not have been confirmed.
    Interrupted,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Edit {
    pub file: String,
    /// The keys that lead to the value, with dots between them. A list's entries count from 0.
    pub key: String,
    pub from: Value,
    pub to: Value,
    /// What the value belongs to, such as a mob's name.
    pub of: String,
    /// The file lacks the key, and `from` is the value that applies without it.
    pub added: bool,
    /// The other zones, or the like, that the edit changes too.
    pub also_affects: Vec<String>,
}

/// The result of `tune`. Users' scripts depend on its field names in JSON.
#[derive(Clone, Debug, Serialize)]
pub struct Report {
    pub subject: String,
    pub verdict: Verdict,
    pub before: f64,
    pub after: f64,
    /// The 95% interval of `after`.
    pub ci95: [f64; 2],
    /// The runs behind `after`.
    pub runs: usize,
    /// The seed with which `sim` gives `after` in the edited world, unless it was never confirmed.
    pub after_seed: Option<u64>,
    pub edits: Vec<Edit>,
    pub warnings: Vec<String>,
    pub diff: String,
    pub written: bool,
    pub candidates: usize,
    pub runs_played: usize,
    #[serde(skip)]
    band: Band,
    #[serde(skip)]
    texts: BTreeMap<String, String>,
}

impl Report {
    pub(crate) fn new(
        subject: &Subject,
        knobs: &[Knob],
        drafts: &Drafts,
        trials: &Trials,
        Found { verdict, candidate }: &Found,
    ) -> Self {
        let record = trials.record(candidate).unwrap_or_default();
        let after = record.confirmation.map_or(record.tally, |it| it.tally);
        let edits = candidate.changes().map(|(number, rung)| {
            let number = &subject.numbers[number];
            Edit {
                file: number.file.clone(),
                key: number.key(),
                from: number.value,
                to: number.at(rung),
                of: number.owner.clone(),
                added: !number.is_written,
                also_affects: number.also_affects.clone(),
            }
        });
        let mut edits = Vec::from_iter(edits);
        edits.sort_by(|one, other| (&one.file, &one.key).cmp(&(&other.file, &other.key)));
        let texts = drafts.texts(candidate).unwrap_or_default();
        let diffs = texts
            .iter()
            .map(|(file, text)| diff::unified(file, drafts.source(file).unwrap_or_default(), text));
        let mut report = Self {
            subject: subject.name.clone(),
            verdict: *verdict,
            before: trials.before.tally.rate(),
            after: after.rate(),
            ci95: after.interval(),
            runs: after.runs,
            after_seed: record.confirmation.map(|it| it.seed),
            edits,
            warnings: Vec::new(),
            diff: diffs.collect(),
            written: false,
            candidates: trials.played().count() - 1,
            runs_played: trials.runs_played,
            band: trials.request.band,
            texts,
        };
        report.warn_of_outcome(record.tally);
        if *verdict != Verdict::AlreadyInBand {
            report.warn_of_numbers(subject, knobs, drafts);
        }
        report
    }

    /// `all_runs` are those of the search as well as those of the confirmation.
    fn warn_of_outcome(&mut self, all_runs: Tally) {
        for Edit { of, key, also_affects, .. } in &self.edits {
            if !also_affects.is_empty() {
                let others = also_affects.join(", ");
                self.warnings.push(format!("The edit to {key} of {of} also affects {others}."));
            }
        }
        if self.is_success() && !all_runs.interval().iter().all(|&end| self.band.contains(end)) {
            let [low, high] = all_runs.interval().map(percent);
            let doubt = "so other seeds may put it just outside the band";
            self.warnings.push(format!("The rate may be anywhere from {low} to {high}, {doubt}."));
        }
        if all_runs.stuck * 20 > all_runs.runs {
            let stuck = percent(all_runs.stuck as f64 / all_runs.runs as f64);
            self.warnings
                .push(format!("The bots got stuck in {stuck} of runs, which the rate leaves out."));
        }
    }

    fn warn_of_numbers(&mut self, subject: &Subject, knobs: &[Knob], drafts: &Drafts) {
        if knobs.is_empty() {
            self.warnings.push(match subject.knobs.is_empty() {
                true => "It has no numbers to change.".to_owned(),
                false => "--vary and --keep leave no numbers to change.".to_owned(),
            });
        }
        let files = knobs.iter().flatten().map(|&number| &subject.numbers[number].file);
        for file in BTreeSet::from_iter(files).into_iter().filter(|it| drafts.source(it).is_none())
        {
            self.warnings.push(format!("{file} is not in UTF-8, so its numbers were left alone."));
        }
    }

    /// Whether the rate is in the band, with the edits if there are any.
    pub fn is_success(&self) -> bool {
        matches!(self.verdict, Verdict::AlreadyInBand | Verdict::Tuned)
    }

    /// Makes the edits in the world in `dir`, which was read as `before`: all of them, or none. Edits
    /// that are not known to reach the band are never made. An error is for a builder.
    pub fn write(&mut self, dir: &Path, before: &WorldFiles) -> Result<(), String> {
        if self.verdict == Verdict::Tuned {
            let edits = self.texts.iter().map(|(file, text)| {
                let new = NewFile { bytes: text.clone().into_bytes(), model: Some(file.clone()) };
                (file.clone(), Some(new))
            });
            Transaction::prepare(dir, before, &edits.collect(), None)?.commit()?;
            self.written = true;
        }
        Ok(())
    }

    fn summary(&self) -> String {
        let (band, edits) = (self.band, count(self.edits.len(), "edit"));
        let [before, after] = [self.before, self.after].map(percent);
        let runs = count(self.runs, if self.after_seed.is_some() { "fresh run" } else { "run" });
        match (self.verdict, self.edits.is_empty()) {
            (Verdict::AlreadyInBand, _) => {
                format!("{before}, which is in the band {band} already. Nothing needs to change.")
            }
            (Verdict::Tuned, _) => {
                format!("{before} now, and {after} with {edits}, in {runs}. The band is {band}.")
            }
            (Verdict::OutOfReach, true) => {
                format!("{before}. The band {band} cannot be reached: no edit came any nearer.")
            }
            (Verdict::OutOfReach, false) => format!(
                "{before} now. The band {band} cannot be reached: the nearest is {after}, with {edits}."
            ),
            (Verdict::Interrupted, true) => {
                format!("{before}. The search was interrupted before any edit came nearer {band}.")
            }
            (Verdict::Interrupted, false) => format!(
                "{before} now. The search was interrupted: the best so far is {after} in {runs}, with {edits}."
            ),
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}: {}", printable(&self.subject), self.summary())?;
        if !self.edits.is_empty() {
            writeln!(f)?;
            for Edit { file, key, from, to, of, added, .. } in &self.edits {
                let note = if *added { ", a new key in" } else { ", in" };
                writeln!(
                    f,
                    "  {}",
                    printable(&format!("{of}: {key} {from} -> {to}{note} {file}"))
                )?;
            }
            writeln!(f, "\n{}", self.diff)?;
        }
        for warning in &self.warnings {
            writeln!(f, "Note: {}", printable(warning))?;
        }
        match self.verdict {
            _ if self.written => writeln!(f, "Wrote {}.", count(self.texts.len(), "file")),
            Verdict::Tuned => writeln!(f, "Nothing was written. --write makes these edits."),
            Verdict::AlreadyInBand => Ok(()),
            Verdict::OutOfReach | Verdict::Interrupted => writeln!(f, "Nothing was written."),
        }
    }
}
