//! What is tried with a mob.

use std::collections::BTreeSet;

use chitter_content::{Goal, ItemId, Ware};
use chitter_game::{Adjustment, Figure, MAX_LEVEL, script::Value};
use chitter_script::probe::Test;

use super::{Errand, Visit, rooms::IDLE_ROUNDS, wants, words::Opening};
use crate::{
    fact::{Fact, MobKind, Topic},
    need::{Need, Want},
    plan::{Action, MOB, Move, hash_of},
    play::{Play, Snapshot, possible_items},
    values,
    world::items_called,
};

/// The sum that is offered to see what a script compares it with, and the gold that is supposed.
const TRIAL_SUM: u64 = 7;
const FORTUNE: u64 = 1_000_000;

/// How long a mob that hands things out when it is idle is given to do so.
const ROUNDS_FOR_A_GIFT: u32 = 100;

impl Visit<'_, '_> {
    pub(super) fn try_mob(&mut self, kind: &MobKind) -> Option<()> {
        let mob = self.base.mob_here(std::slice::from_ref(kind))?;
        let mut openings = self.command_lines();
        let verbs = Vec::from_iter(openings.iter().map(|it| format!("{} {MOB}", it.words)));
        openings.extend(verbs.into_iter().map(Opening::whole));
        if self.has_hook(&["onAsk"]) || !mob.template.quests.is_empty() {
            openings.insert(0, Opening::whole(format!("talk {MOB}")));
        }
        if self.has_hook(&["onAsk"]) {
            openings.push(Opening::new(format!("ask {MOB} about")));
        }
        self.try_words(openings);
        self.try_gifts(&mob);
        self.try_payments();
        self.try_wares(&mob);
        let idle = &mob.template.idle_commands;
        let tokens = idle.iter().filter_map(|it| wants::token_granted_by(it));
        self.outcome.wants.extend(tokens.filter_map(|token| wants::start_of(self.base, &token)));
        if idle
            .iter()
            .any(|it| it.starts_with("give") || it.starts_with("drop") || it.contains("givequest"))
        {
            self.try_move(self.here(Action::Wait(ROUNDS_FOR_A_GIFT)));
        }
        if self.has_hook(&["onIdle"]) {
            self.try_move(self.here(Action::Wait(IDLE_ROUNDS)));
        }
        self.try_goals(&mob);
        self.try_killing(kind);
        Some(())
    }

    fn try_gifts(&mut self, mob: &Figure) {
        let world = self.base.world();
        let takes = self.has_hook(&["onGive", "onCommand_give"]) || !mob.template.quests.is_empty();
        let looks = self.has_hook(&["onShow", "onCommand_show"]);
        let verbs = Vec::from_iter(
            [("give", takes), ("show", looks)].into_iter().filter(|it| it.1).map(|it| it.0),
        );
        let line = |verb, item| format!("{verb} {} to {MOB}", world.item_word(item));
        for (verb, item) in verbs
            .iter()
            .flat_map(|&verb| self.carried().into_iter().map(move |it| (verb, it)))
            .collect::<Vec<_>>()
        {
            self.type_holding(item, line(verb, item));
        }
        let Some(script) = self.script().filter(|_| !verbs.is_empty()) else { return };
        let mut wanted = script.items.clone();
        // An item that the script works out is shown by what it compares another item with.
        if let Some(sample) =
            world.items(|it| !script.items.contains(&it.id) && it.gold == 0).last()
        {
            let supposed = self.base.supposing(Adjustment::Item(sample));
            let gifts = Vec::from_iter(
                verbs.iter().map(|verb| self.here(Action::Type(line(verb, sample)))),
            );
            for play in gifts.iter().filter_map(|gift| supposed.attempt(gift)) {
                let name = world.item_name(sample);
                for (own, other) in play.trace.comparisons.iter().flat_map(|it| it.both_ways()) {
                    let others = match other {
                        Value::List(list) => list.clone(),
                        other => vec![other.clone()],
                    };
                    if *own == sample.0.into() {
                        wanted.extend(
                            others.iter().filter_map(values::amount).map(|it| ItemId(it as i32)),
                        );
                    } else if values::text(own).is_some_and(|it| it.eq_ignore_ascii_case(&name)) {
                        wanted.extend(
                            others
                                .iter()
                                .filter_map(values::text)
                                .flat_map(|it| items_called(world.content(), &it)),
                        );
                    }
                }
                self.note_wants(&play, &play.plan.made.clone().until(Fact::Item(sample)));
            }
        }
        wanted.into_iter().for_each(|item| self.want(Topic::Item(item)));
    }

    /// Pays each sum that the script compares a payment with. One that must first be earned is left
    /// as an errand, if it would bring anything new.
    fn try_payments(&mut self) -> Option<()> {
        if !self.has_hook(&["onGive"]) {
            return None;
        }
        let rich = self.base.supposing(Adjustment::Gold(FORTUNE));
        let (before, trial) =
            (Snapshot::of(&rich)?, rich.attempt(&self.here(Action::Pay(TRIAL_SUM)))?);
        let mut sums = BTreeSet::from([1]);
        for comparison in &trial.trace.comparisons {
            let rivals = comparison
                .both_ways()
                .into_iter()
                .filter(|(own, _)| values::amount(own) >= Some(TRIAL_SUM as i64));
            for sum in rivals.filter_map(|(_, other)| u64::try_from(values::amount(other)?).ok()) {
                sums.extend([sum, sum + u64::from(comparison.kind == Test::Order)]);
            }
        }
        let mut paths = BTreeSet::new();
        for sum in sums.into_iter().filter(|&it| it > 0) {
            let payment = self.here(Action::Pay(sum));
            let Some(play) =
                rich.attempt(&payment).filter(|it| paths.insert(it.trace.branches.clone()))
            else {
                continue;
            };
            let facts = play.facts_from(&before, &Snapshot::of(&play)?, &play.trace);
            if sum <= self.before.view.gold {
                self.try_move(payment);
            } else if facts.iter().any(|it| {
                it.topic().is_some() && !matches!(it, Fact::Stored(..)) && !self.base.known.has(it)
                    || matches!(it, Fact::Branch(..) | Fact::Fault(..)) && !self.base.known.has(it)
            }) {
                self.outcome.errands.push(Errand::Try(payment));
            }
        }
        Some(())
    }

    fn try_wares(&mut self, mob: &Figure) {
        let game = &self.base.game;
        for sale in game.for_sale(mob.instance) {
            if !matches!(sale.ware, Ware::Item(_) | Ware::Buff(_)) {
                continue;
            }
            let purchase = Move { holding: sale.trade, ..self.here(Action::Buy(sale.ware)) };
            match sale.trade.filter(|&it| self.base.count(it) == 0) {
                Some(lacking) => self.want(Topic::Item(lacking)),
                None if u64::from(sale.price) <= self.before.view.gold => {
                    _ = self.try_move(purchase)
                }
                None => self.outcome.errands.push(Errand::Try(purchase)),
            }
        }
        if !mob.template.shop.is_empty() && self.outcome.context.needs.is_empty() {
            let bids = self
                .base
                .world()
                .items(|_| true)
                .filter_map(|item| Some((item, game.bid(mob.instance, item)?)));
            self.outcome
                .bids
                .extend(bids.map(|(item, gold)| (item, gold, MobKind::of(&mob.template))));
        }
    }

    /// Wants the steps in which this mob has a part, and plays that part in the present ones.
    fn try_goals(&mut self, mob: &Figure) {
        let id = mob.template.id;
        for quest in self.base.world().content().quests.values() {
            if quest.giver == Some(id) && !quest.required_quests.is_empty() {
                self.outcome
                    .wants
                    .insert(Want::Exactly(Need::Finished(quest.required_quests.clone())));
            }
            for (at, step) in quest.steps.iter().enumerate() {
                let is_prey = matches!(step.goal, Some(Goal::Kill { mob, .. }) if mob == id);
                let gives = step.provides.is_some() && quest.giver == Some(id);
                if !is_prey && !gives && step.contact() != Some(id) {
                    continue;
                } else if self.before.steps.get(&quest.id) != Some(&at) {
                    self.outcome.wants.insert(Want::Exactly(Need::Fact(Fact::Step(quest.id, at))));
                } else if is_prey {
                    self.try_fight(self.here(Action::Kill).until(Fact::Step(quest.id, at + 1)));
                } else if let Some(Goal::Bring { item, .. }) = step.goal {
                    // The same want at another step is another matter.
                    self.outcome.paths.insert(hash_of((quest.id, at)));
                    self.want(Topic::Item(item));
                }
            }
        }
    }

    fn try_killing(&mut self, kind: &MobKind) {
        let is_first = self.outcome.context.needs.iter().all(|it| matches!(it, Need::Level(_)));
        if !is_first && !self.has_hook(&["onDie", "onHurt", "onFight"]) {
            return;
        }
        let Some(killed) = self.try_fight(self.here(Action::Kill)) else { return };
        for item in self.drops_of(kind).into_iter().filter(|_| is_first) {
            let hunt = self.here(Action::Hunt(item));
            match killed.is_within_reach(item) {
                true => _ = self.try_move(hunt),
                false => self.outcome.errands.push(Errand::Try(hunt)),
            }
        }
    }
}

impl<'a> Visit<'_, 'a> {
    /// Tries a fight, and wants a stronger character if it is not won.
    fn try_fight(&mut self, fight: Move) -> Option<Play<'a>> {
        let tried = self.try_move(fight);
        if tried.is_none()
            && self
                .base
                .attempt(&self.here(Action::Type(format!("attack {MOB}"))))
                .and_then(|it| it.view())
                .is_some_and(|it| it.fighting)
        {
            self.outcome.wants.insert(Want::Exactly(Need::Level(MAX_LEVEL)));
        }
        tried
    }

    /// The items that such a mob may leave when it dies.
    pub(super) fn drops_of(&self, kind: &MobKind) -> Vec<ItemId> {
        let Some(Figure { template, .. }) = self.base.mob_here(std::slice::from_ref(kind)) else {
            return Vec::new();
        };
        let worn = template.equipment.values().filter(|_| template.drop_chance > 0);
        possible_items(
            self.base.world().content(),
            template.items.iter().chain(worn),
            &template.loot,
        )
    }
}
