//! The header of a puzzle: what a right report says of its world.

use std::collections::{BTreeMap, BTreeSet};

use chitter_explore::{FindingKind, Verdict};

#[derive(Debug, Default)]
pub(crate) struct Answer {
    /// Every quest of the world, by its id.
    pub(crate) quests: BTreeMap<String, QuestAnswer>,
    /// The kinds of finding that must be reported.
    pub(crate) findings: BTreeSet<FindingKind>,
    /// The kinds that are true of the world, and need not be reported.
    pub(crate) allowed: BTreeSet<FindingKind>,
    /// The places that findings must name, each as `FILE` or `FILE:LINE`.
    pub(crate) faults: BTreeSet<String>,
    pub(crate) unreached: Option<BTreeSet<String>>,
    pub(crate) unobtained: Option<BTreeSet<String>>,
    /// The codes that `check` gives, or `None` if any will do.
    pub(crate) codes: Option<BTreeSet<String>>,
}

#[derive(Debug, Default)]
pub(crate) struct QuestAnswer {
    /// The verdicts that can be defended.
    pub(crate) verdicts: Vec<Verdict>,
    /// The `FILE:LINE` that makes it impossible.
    pub(crate) fault: Option<String>,
    /// The furthest step that a player can reach, or `none`.
    pub(crate) furthest: Option<String>,
}

impl QuestAnswer {
    pub(crate) fn is_solvable(&self) -> bool {
        self.verdicts.contains(&Verdict::Finished)
    }
}

impl Answer {
    pub(crate) fn parse(header: &str) -> Self {
        let mut answer = Self { codes: Some(BTreeSet::new()), ..Self::default() };
        for line in header.lines().filter(|line| !line.starts_with('#')) {
            let (key, value) =
                line.split_once(": ").unwrap_or_else(|| panic!("no key in {line:?}"));
            let words = value.split(' ').filter(|&word| word != "none");
            let set = words.clone().map(str::to_owned).collect();
            match key.split_once(' ').unwrap_or((key, "")) {
                ("quest", id) => {
                    let (verdicts, fault) = match value.split_once(" at ") {
                        Some((verdicts, fault)) => (verdicts, Some(fault.to_owned())),
                        None => (value, None),
                    };
                    let verdicts = verdicts.split(" or ").map(verdict).collect();
                    let quest = QuestAnswer { verdicts, fault, furthest: None };
                    answer.quests.insert(id.to_owned(), quest);
                }
                ("furthest", id) => {
                    answer.quests.get_mut(id).unwrap().furthest = Some(value.into())
                }
                ("findings", "") => answer.findings = words.map(kind).collect(),
                ("allowed", "") => answer.allowed = words.map(kind).collect(),
                ("faults", "") => answer.faults = set,
                ("unreached", "") => answer.unreached = Some(set),
                ("unobtained", "") => answer.unobtained = Some(set),
                ("check", "") => answer.codes = (value != "any").then_some(set),
                _ => panic!("{key:?} is not a key of a puzzle's header"),
            }
        }
        answer
    }
}

fn verdict(word: &str) -> Verdict {
    match word {
        "finished" => Verdict::Finished,
        "impossible" => Verdict::Impossible,
        "not-found" => Verdict::NotFound,
        _ => panic!("{word:?} is not a verdict"),
    }
}

fn kind(word: &str) -> FindingKind {
    match word {
        "dead-end" => FindingKind::DeadEnd,
        "gold-loop" => FindingKind::GoldLoop,
        "xp-loop" => FindingKind::XpLoop,
        "script-error" => FindingKind::ScriptError,
        _ => panic!("{word:?} is not a kind of finding"),
    }
}
