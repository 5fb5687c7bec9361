//! Searches a world for each quest's walkthrough, and for exploits.

mod atlas;
mod evidence;
mod exploration;
mod fact;
mod findings;
mod guide;
mod knowledge;
mod need;
mod plan;
mod play;
mod report;
mod search;
mod trace;
mod values;
mod verdicts;
mod visit;
mod workers;
mod world;
mod zone;

use std::sync::atomic::AtomicBool;

use chitter_content::QuestId;

pub use self::{
    exploration::explore,
    guide::{Act, Guide, PURSE, Passage, guide},
    report::{Finding, FindingKind, Leg, QuestReport, Report, Verdict},
};

/// The steps of a search, unless the builder gives another number.
pub const DEFAULT_EFFORT: u64 = 4_000_000;

/// What to search for, and how.
#[derive(Clone, Copy)]
pub struct Search<'a> {
    /// Only this quest gets a verdict.
    pub quest: Option<QuestId>,
    /// Only this zone's quests, findings, rooms and items are reported.
    pub zone: Option<&'a str>,
    /// The most steps to play. A step is about a command's worth of work.
    pub effort: u64,
    pub seed: u64,
    /// The number of threads, or `None` for one on each core. The result does not depend on it.
    pub threads: Option<usize>,
    /// A function that is called as the search goes on.
    pub progress: &'a (dyn Fn(Progress) + Sync),
    /// Once this is set, the search reports what it has.
    pub stop: &'a AtomicBool,
}

impl Default for Search<'_> {
    fn default() -> Self {
        static NEVER: AtomicBool = AtomicBool::new(false);
        let (effort, progress, stop) = (DEFAULT_EFFORT, &|_| (), &NEVER);
        Self { quest: None, zone: None, effort, seed: 1, threads: None, progress, stop }
    }
}

/// How far a search has come.
#[derive(Clone, Copy, Debug, Default)]
pub struct Progress {
    /// What is going on, such as "searching".
    pub stage: &'static str,
    pub steps: u64,
    pub rooms: usize,
    pub quests_finished: usize,
    pub findings: usize,
}

/// Why a search could not start.
#[derive(Debug, thiserror::Error)]
pub enum ExploreError {
    #[error(transparent)]
    Start(#[from] chitter_playtest::StartError),
    #[error(transparent)]
    Zone(#[from] chitter_content::NoSuchZone),
    #[error("there is no quest {0}")]
    Quest(QuestId),
    #[error("cannot start the threads: {0}")]
    Threads(#[from] rayon::ThreadPoolBuildError),
}
