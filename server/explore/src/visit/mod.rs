//! One visit: the search comes to a site with certain things done, tries each move there on a fork,
//! and reports what was new and what else the site seemed to depend on.

mod asked;
mod belongings;
mod chance;
mod coming;
mod dictionary;
mod job;
mod mobs;
mod noting;
mod refining;
mod rooms;
mod samples;
mod vigil;
mod wants;
mod words;

use std::collections::BTreeSet;

use chitter_content::ItemId;

pub(crate) use self::{
    belongings::consuming_verb,
    coming::run,
    job::{Context, Discovery, Errand, Job, Outcome},
    noting::LONGEST_CYCLE,
    refining::without_blanks,
    vigil::Vigil,
};
use crate::{
    fact::{Fact, Site, Topic},
    need::Want,
    plan::{Action, Move, Place, hash_of},
    play::{Play, Snapshot},
    world::ScriptInfo,
};

/// The most rounds that a visit stays for what a script has put off, and for what it is waiting on.
const LONGEST_DELAY: u32 = 30;
const LONGEST_WAIT: u32 = 1000;
const MOST_STRETCHES: usize = 12;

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
