//! One visit: the search comes to a site with certain things done, tries each move there on a fork,
//! and reports what was new and what else the site seemed to depend on.

mod belongings;
mod chance;
mod coming;
mod dictionary;
mod mobs;
mod refining;
mod rooms;
mod samples;
mod vigil;
mod wants;
mod words;

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use chitter_content::ItemId;

pub(crate) use self::{
    belongings::consuming_verb, coming::run, refining::without_blanks, vigil::Vigil,
    wants::reads_time,
};
use crate::{
    atlas::{Crossing, Edge},
    fact::{Fact, MobKind, Need, Site, Topic, Want},
    plan::{Action, Move, Place, Plan, Role, hash_of},
    play::{Play, Snapshot},
    world::ScriptInfo,
};

/// The most rounds that a visit stays for what a script has put off, and for what it is waiting on.
const LONGEST_DELAY: u32 = 30;
const LONGEST_WAIT: u32 = 1000;
const MOST_STRETCHES: usize = 12;

/// How many moves back a gain may lie, for a later move to be the one that closes a loop.
pub(crate) const LONGEST_CYCLE: usize = 8;

/// A plan, and what it was put together to bring about.
#[derive(Clone)]
pub(crate) struct Context {
    pub(crate) plan: Plan,
    pub(crate) needs: Arc<BTreeSet<Need>>,
    /// Those of the needs that have so far only been supposed, in order.
    supposed: Vec<Need>,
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
    pub(crate) led_to: Option<chitter_content::RoomId>,
    /// Whether the site may now answer differently.
    pub(crate) has_stirred: bool,
}

/// What a visit found.
pub(crate) struct Outcome {
    /// How things stood when the moves were tried.
    pub(crate) context: Context,
    /// Whether anything of substance was seen for the first time.
    has_news: bool,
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
    fn new(context: Context) -> Self {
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

struct Visit<'p, 'a> {
    base: &'p Play<'a>,
    before: Snapshot,
    site: &'p Site,
    /// Where the site's moves are made.
    place: Place,
    outcome: Outcome,
    /// The facts that this visit has already reported.
    reported: BTreeSet<Fact>,
    /// A hash of each path that a move has taken through the scripts.
    paths: BTreeSet<u64>,
    vigil: Vigil,
    /// How many of the world's words are tried where a script takes any.
    dictionary: usize,
}

impl<'p, 'a> Visit<'p, 'a> {
    fn new(base: &'p Play<'a>, site: &'p Site, place: Place, context: Context) -> Option<Self> {
        let before = Snapshot::of(base)?;
        let is_scripted = base.world().script(&site.script()).is_some();
        let place =
            if place == Place::Anywhere && is_scripted { Place::Room(before.room) } else { place };
        let outcome = Outcome::new(context);
        let (reported, paths, vigil, dictionary) = Default::default();
        Some(Self { base, before, site, place, outcome, reported, paths, vigil, dictionary })
    }

    fn make(base: &'p Play<'a>, job: &'p Job, place: Place, context: Context) -> Option<Outcome> {
        let mut visit = Self::new(base, &job.site, place, context)?;
        visit.note_arrival();
        match &job.errand {
            Errand::Try(made) => _ = visit.try_move(made.clone())?,
            Errand::Vigil(vigil) => {
                visit.keep_vigil(vigil);
                // What was wanted at a later hour is left to the visits at those moments.
                (visit.outcome.wants, visit.outcome.paths) = Default::default();
            }
            Errand::Guess(words) => {
                visit.dictionary = *words;
                visit.try_all();
            }
            Errand::Visit(_) => {
                visit.try_all();
                visit
                    .outcome
                    .errands
                    .extend(Some(visit.vigil).filter(|it| !it.is_empty()).map(Errand::Vigil));
            }
        }
        Some(visit.outcome)
    }

    fn try_all(&mut self) {
        match self.site {
            Site::Room(_) => self.try_room(),
            Site::Mob(kind) => _ = self.try_mob(kind),
            Site::Item(item) => _ = self.try_item(*item),
            Site::Buff(buff) => _ = self.try_buff(*buff),
            Site::Spell(spell) => self.try_spell(spell),
            Site::Player => self.try_player(),
        }
        for knack in self.base.known.knacks.get(self.site).into_iter().flatten() {
            self.try_move(knack.clone());
        }
    }

    fn script(&self) -> Option<&'a ScriptInfo> {
        self.base.world().script(&self.site.script())
    }

    fn has_hook(&self, hooks: &[&str]) -> bool {
        self.script().is_some_and(|script| hooks.iter().any(|hook| script.has(hook)))
    }

    fn here(&self, action: Action) -> Move {
        Move::new(self.place.clone(), action)
    }

    fn want(&mut self, topic: Topic) {
        self.outcome.wants.insert(Want::Any(topic));
    }

    /// Each different item in the pack.
    fn carried(&self) -> BTreeSet<ItemId> {
        self.before.view.items.iter().copied().collect()
    }

    fn type_here(&mut self, line: String) -> Option<Play<'a>> {
        self.try_move(self.here(Action::Type(line)))
    }

    fn type_holding(&mut self, item: ItemId, line: String) -> Option<Play<'a>> {
        self.try_move(self.here(Action::Type(line)).holding(item))
    }

    /// Reports what came about on the way here that nobody had seen.
    fn note_arrival(&mut self) {
        let mut facts = self.before.facts();
        facts.extend(
            self.base
                .plan
                .back()
                .flat_map(|it| &it.faults)
                .map(|it| Fact::Fault(it.file.clone(), it.line)),
        );
        facts.retain(|it| !self.base.known.has(it));
        self.report(&self.base.plan, facts, None, false);
        let plan = &self.base.plan;
        if plan.income > 0 && !self.base.known.incomes.contains_key(&plan.made) {
            self.outcome.incomes.push((plan.clone(), plan.income));
        }
    }

    /// Tries a move, follows up what it sets going, and returns it unless it could not be made.
    fn try_move(&mut self, made: Move) -> Option<Play<'a>> {
        let (play, is_made) = match self.base.try_move(&made) {
            Ok(play) => (play, true),
            Err(stopped) => (*stopped?, false),
        };
        let is_distinct =
            self.paths.insert(hash_of((&play.trace.branches, &play.trace.scripts, &made.holding)));
        if play.plan.rounds == 0 {
            self.outcome.paths.insert(hash_of(&play.trace.branches));
        }
        self.note_wants(&play, &made);
        if !is_made {
            self.note_failure(&play);
            return None;
        }
        let play = match made.action {
            Action::Cross(_) => play.walked_from(self.base),
            _ => play,
        };
        let is_news = self.note(&play, None);
        self.note_crossing(&play, vec![made.clone()]);
        let grants = play.trace.calls.iter().any(|it| wants::token_in(it).is_some());
        let is_lucky =
            matches!(made.aim, Some(Fact::Branch(..))) && (grants || play.plan.rounds == 0);
        if is_news && (is_lucky || self.dictionary > 0) {
            self.outcome.knacks.push(made.clone());
        }
        // What is put off is the same each time, unless it is a quest's step or a hook's own wait.
        if is_news || (is_distinct && (grants || play.trace.waits > 0)) {
            self.follow_up(&play, &made, is_news || grants);
        }
        if is_news && play.trace.is_random && made.aim.is_none() {
            self.try_luck(&play, &made);
        }
        Some(play)
    }

    /// Reports how scripts went in a move that failed, since that is so whatever became of the move.
    fn note_failure(&mut self, play: &Play<'a>) {
        let mut facts = play.facts_from(&self.before, &self.before, &play.trace);
        facts.retain(|it| matches!(it, Fact::Branch(..) | Fact::Fault(..)));
        self.report(&play.plan, facts, None, false);
    }

    /// Reports what a play's last move brought about since `since`, or since the visit began, and
    /// returns whether any of that was progress.
    fn note(&mut self, play: &Play<'a>, since: Option<&Snapshot>) -> bool {
        let Some(after) = Snapshot::of(play) else { return false };
        let before = since.unwrap_or(&self.before);
        let mut facts = play.facts_from(before, &after, &play.trace);
        let made = &play.plan.made;
        let gained = facts.iter().filter_map(|fact| match fact {
            Fact::Item(item) => play.world().content().items.get(item)?.quest_token.clone(),
            _ => None,
        });
        let starts = Vec::from_iter(gained.flat_map(|token| wants::start_of(play, &token)));
        if let (Action::Kill | Action::Hunt(_), Place::Mob(kind)) = (&made.action, &made.place) {
            // What a mob drops by chance has a move of its own, which does not count on luck.
            let drops = self.drops_of(kind);
            facts.retain(|it| !matches!(it, Fact::Appeared(_, item) if drops.contains(item)));
        }
        self.outcome.wants.extend(starts);
        let before = since.unwrap_or(&self.before);
        let loose = |at: &Snapshot| at.scene.heaps.iter().map(|it| it.1).sum::<u64>();
        let found = if made.action == Action::Kill {
            loose(&after).saturating_sub(loose(before))
        } else {
            0
        };
        let income = play.plan.income + found;
        if income > 0 && !self.base.known.incomes.contains_key(made) {
            self.outcome.incomes.push((play.plan.clone(), income));
        }
        let lately = play.plan.back().take_while(|it| it.rounds == 0).take(LONGEST_CYCLE);
        let has_acted =
            play.plan.pays || !play.trace.writes.is_empty() || after.view != before.view;
        if has_acted && lately.into_iter().any(|it| it.pays) {
            self.outcome.gains.push(play.plan.clone());
        }

        let lucky = facts.iter().find(|it| it.topic().is_some() && self.base.known.is_progress(it));
        let plan = match lucky
            .filter(|_| play.trace.is_random && made.aim.is_none() && made.action != Action::Kill)
        {
            Some(aim) if play.plan.role == Role::Essential => play.plan.aimed_at(aim),
            _ => play.plan.clone(),
        };
        let is_change = |fact: &Fact| {
            fact.topic().is_some() || matches!(fact, Fact::Near(..) | Fact::Combination(..))
        };
        let is_news = |fact: &&Fact| self.base.known.is_progress(fact);
        let has_changed = play.trace.is_opaque || facts.iter().filter(is_news).any(is_change);
        let has_stirred = (has_changed && !play.trace.scripts.is_empty())
            || facts.iter().any(|it| matches!(it.topic(), Some(Topic::Quest(_))));
        let led_to = Some(after.room).filter(|&it| it != self.before.room);
        self.report(&plan, facts, led_to, has_stirred)
    }

    fn report(
        &mut self,
        plan: &Plan,
        facts: BTreeSet<Fact>,
        led_to: Option<chitter_content::RoomId>,
        has_stirred: bool,
    ) -> bool {
        let (known, mut is_news, mut kept) = (self.base.known, false, Vec::new());
        for fact in facts {
            if known.is_progress(&fact) && self.reported.insert(fact.clone()) {
                is_news = true;
                self.outcome.has_news |= !matches!(fact, Fact::Combination(..));
                kept.push(fact);
            } else if known.is_new_way(&fact, plan) || (fact.lasts() && !known.has(&fact)) {
                kept.push(fact);
            }
        }
        if !kept.is_empty() {
            self.outcome.discoveries.push(Discovery {
                plan: plan.clone(),
                facts: kept,
                led_to,
                has_stirred,
            });
        }
        is_news
    }

    fn note_crossing(&mut self, play: &Play<'a>, moves: Vec<Move>) {
        let (from, is_faulty) = (self.before.room, !play.plan.faults.is_empty());
        if let Some(to) = play.room().filter(|&to| to != from) {
            let is_known = |it: &Edge| it.to == to && (it.is_plain || it.plan.is_some());
            self.outcome.has_news |= !play.known.atlas.from(from).iter().any(is_known);
            let plan = play.plan.clone();
            self.outcome.crossings.push(Crossing::Passed { from, to, moves, plan, is_faulty });
        }
    }

    /// Stays for whatever a move's scripts have put off until later.
    fn follow_up(&mut self, first: &Play<'a>, made: &Move, is_news: bool) -> Option<()> {
        let round_seconds = first.game.rules().round_ms as f64 / 1000.0;
        let (mut latest, mut moves, mut waits) = (None, vec![made.clone()], 0);
        for _ in 0..MOST_STRETCHES {
            let play: &Play<'a> = latest.as_ref().unwrap_or(first);
            waits = (waits + play.trace.waits).saturating_sub(play.trace.resumed);
            let delay = if play.trace.has_deeds { play.trace.delay } else { 0.0 };
            let wait = Move::anywhere(match (delay / round_seconds).ceil() as u32 {
                0 if waits == 0 => break,
                0 => Action::AwaitHook(if is_news { LONGEST_WAIT } else { LONGEST_DELAY }),
                rounds => {
                    Action::Wait(rounds.min(if is_news { LONGEST_WAIT } else { LONGEST_DELAY }))
                }
            });
            let (before, later) = (Snapshot::of(play)?, play.attempt(&wait)?);
            self.note_wants(&later, made);
            self.note(&later, Some(&before));
            moves.push(wait);
            if before.room == self.before.room {
                self.note_crossing(&later, moves.clone());
            }
            latest = Some(later);
        }
        Some(())
    }
}
