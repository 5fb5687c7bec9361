//! What a visit is asked to do, and what it reports.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use chitter_content::{ItemId, RoomId};

use super::Vigil;
use crate::{
    atlas::Crossing,
    fact::{Fact, MobKind, Site, Topic},
    need::{Need, Want},
    plan::{Move, Plan},
};

/// A plan, and what it was put together to bring about.
#[derive(Clone)]
pub(crate) struct Context {
    pub(crate) plan: Plan,
    pub(crate) needs: Arc<BTreeSet<Need>>,
    /// Those of the needs that have so far only been supposed, in order.
    pub(super) supposed: Vec<Need>,
}

impl Context {
    pub(crate) fn of(plan: &Plan, needs: impl IntoIterator<Item = Need>) -> Self {
        Self {
            plan: plan.clone(),
            needs: Arc::new(needs.into_iter().collect()),
            supposed: Vec::new(),
        }
    }
}

#[derive(Clone, Hash)]
pub(crate) enum Errand {
    /// Every move, once this need is met too.
    Visit(Option<Need>),
    /// One move that is too long to try in passing.
    Try(Move),
    Vigil(Vigil),
    /// Every line, with at most this many of the world's words in turn.
    Guess(usize),
}

#[derive(Clone)]
pub(crate) struct Job {
    pub(crate) site: Site,
    pub(crate) context: Context,
    pub(crate) errand: Errand,
}

/// A plan whose last move brought about facts that are new, or are so by a new way.
pub(crate) struct Discovery {
    pub(crate) plan: Plan,
    pub(crate) facts: Vec<Fact>,
    /// The room that the move led to, if it left the site's.
    pub(crate) led_to: Option<RoomId>,
    /// Whether the site may now answer differently.
    pub(crate) has_stirred: bool,
}

/// What a visit found.
pub(crate) struct Outcome {
    /// How things stood when the moves were tried.
    pub(crate) context: Context,
    /// Whether anything of substance was seen for the first time.
    pub(super) has_news: bool,
    pub(crate) discoveries: Vec<Discovery>,
    pub(crate) wants: BTreeSet<Want>,
    pub(crate) errands: Vec<Errand>,
    /// The waits after which the site answered in a new way.
    pub(crate) moments: Vec<Plan>,
    /// The moves that took a script a new way, and that another visit would not come upon.
    pub(crate) knacks: Vec<Move>,
    /// A hash of each path that a command took through the scripts.
    pub(crate) paths: BTreeSet<u64>,
    pub(crate) crossings: Vec<Crossing>,
    pub(crate) incomes: Vec<(Plan, u64)>,
    pub(crate) bids: Vec<(ItemId, u64, MobKind)>,
    pub(crate) targets: BTreeMap<Topic, BTreeSet<Arc<str>>>,
    /// The plans whose last moves may be a loop.
    pub(crate) gains: Vec<Plan>,
}

impl Outcome {
    pub(super) fn new(context: Context) -> Self {
        let (discoveries, wants, errands, crossings, incomes, bids, targets, gains) =
            Default::default();
        let (has_news, moments, knacks, paths) = Default::default();
        Self {
            context,
            has_news,
            moments,
            knacks,
            paths,
            discoveries,
            wants,
            errands,
            crossings,
            incomes,
            bids,
            targets,
            gains,
        }
    }
}
