//! What a search found. It serialises to the documented JSON.

use std::collections::BTreeMap;

use chitter_content::{ItemId, QuestId, RoomId};
use serde::Serialize;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Report {
    pub quests: BTreeMap<QuestId, QuestReport>,
    pub findings: Vec<Finding>,
    pub rooms_unreached: Vec<RoomId>,
    pub items_unobtained: Vec<ItemId>,
    /// The commands and rounds that were played.
    pub steps: u64,
    /// Whether the search ended for want of effort, while there was still something to try.
    pub out_of_effort: bool,
    /// Whether the search was stopped from outside.
    pub interrupted: bool,
}

impl Report {
    /// Whether every quest was finished, and nothing was found.
    pub fn is_clean(&self) -> bool {
        self.findings.is_empty() && self.quests.values().all(|it| it.verdict == Verdict::Finished)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct QuestReport {
    pub name: String,
    pub verdict: Verdict,
    /// The furthest step that the search reached, such as `5-return`.
    pub furthest: Option<String>,
    /// What stands in the way of a quest that was not finished.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub why: Option<String>,
    /// The file and the line at fault, for an impossible quest.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<u32>,
    /// A scenario that plays to the furthest step.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scenario: Option<String>,
    /// The same play in brief, for reading.
    pub walkthrough: Vec<Leg>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Finished,
    Impossible,
    NotFound,
}

/// One thing to do in a walkthrough. The walk to its room is left out.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Leg {
    pub room: RoomId,
    /// A command such as `ask guard about lunch`, or a longer task such as "wait until night".
    pub action: String,
    /// Whether `action` is a command, to be typed as it stands.
    pub is_command: bool,
    /// The quest steps that it brought, such as `4-start`.
    pub steps: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Finding {
    pub kind: FindingKind,
    pub message: String,
    /// The room where it shows.
    pub room: RoomId,
    /// The file and the line at fault, where there is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<u32>,
    /// A scenario that shows it. That of a script error fails with the error, and the others pass.
    pub scenario: String,
    pub walkthrough: Vec<Leg>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum FindingKind {
    DeadEnd,
    GoldLoop,
    XpLoop,
    ScriptError,
}
