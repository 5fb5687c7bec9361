//! What is tried in a room.

use std::collections::BTreeSet;

use chitter_content::{
    Closure, DoorState, Exit, Goal, Item, ItemId, Renewal, ScriptOwner, Skill, Spawned, Visibility,
    buff_flag, room_tag,
};
use chitter_game::MAX_LEVEL;

use super::{Errand, Visit, refining::VERB, words::Opening};
use crate::{
    atlas::Crossing,
    fact::{Fact, MobKind, Topic},
    need::{Need, Want},
    plan::Action,
    play::spawned_items,
};

/// How long a visit stays to see what an idle hook does.
pub(super) const IDLE_ROUNDS: u32 = 4;

impl Visit<'_, '_> {
    pub(super) fn try_room(&mut self) {
        let room = self.before.scene.room.clone();
        room.exits.iter().for_each(|exit| self.try_exit(exit));
        self.try_things();
        self.try_recipes();
        self.try_services();
        self.try_quest_goals();
        self.note_natives();
        self.await_spawns();
        self.try_room_script();
    }

    fn try_exit(&mut self, exit: &Exit) {
        if self.try_move(self.here(Action::Cross(exit.name.clone()))).is_some() {
            return;
        }
        let from = self.before.room;
        self.outcome.crossings.push(Crossing::Barred { from, exit: exit.name.clone() });
        self.want(Topic::Changed(from));
        self.want(Topic::Changed(exit.to));
        if self.before.scene.shut.contains_key(&exit.name) {
            self.want_keys(&exit.name, exit.door.as_ref().map(|it| &it.closure));
        }
        if matches!(exit.visibility, Visibility::Searchable(_)) {
            self.want(Topic::Skill(Skill::Search));
            self.outcome.wants.insert(Want::Exactly(Need::Level(MAX_LEVEL)));
        }
        // A script may count the tries, and a mob's may be what bars the way.
        if self.type_here(exit.name.clone()).is_some_and(|it| !it.trace.scripts.is_empty()) {
            let guards = Vec::from_iter(self.before.scene.mobs.iter().map(|it| it.template.id));
            if guards.len() > 1 {
                self.outcome.wants.insert(Want::Exactly(Need::Cleared(from, None)));
            }
            let hiding =
                self.base.world().buffs_with(&[buff_flag::HIDDEN]).filter(|_| !guards.is_empty());
            self.outcome.wants.extend(hiding.map(Want::Any));
            guards.into_iter().for_each(|it| self.want(Topic::Killed(it)));
        }
    }

    /// Wants whatever opens the lock of this name, which is a door's or a lid's if it has a closure.
    pub(super) fn want_keys(&mut self, name: &str, closure: Option<&Closure>) {
        let lock = format!("{}-{name}", self.before.room);
        let opens = |item: &Item| {
            item.key_to.as_ref() == Some(&lock)
                || closure.is_some_and(|it| it.key == Some(item.id))
                || (item.kind == Item::LOCKPICKS && closure.is_none_or(|it| it.pins.is_some()))
        };
        for item in self.base.world().items(opens) {
            self.want(Topic::Item(item));
        }
    }

    fn try_things(&mut self) {
        let things = self.before.scene.things.clone();
        let bags = self.before.view.bags.iter().filter(|bag| bag.place == "room");
        let in_bags = Vec::from_iter(bags.flat_map(|bag| bag.items.iter().copied()));
        for item in BTreeSet::from_iter(things.iter().map(|it| it.item).chain(in_bags)) {
            self.try_move(self.here(Action::Take(item)));
        }
        if !self.before.scene.heaps.is_empty() {
            self.try_move(self.here(Action::TakeGold));
        }
        if things.iter().any(|it| it.hidden.is_some()) {
            self.want(Topic::Skill(Skill::Search));
        }
        for container in &self.before.scene.room.clone().containers {
            if self.before.scene.shut.contains_key(&container.name) {
                self.want_keys(&container.name, None);
                self.want(Topic::Changed(self.before.room));
            }
        }
        self.want_bag_keys("room");

        let world = self.base.world();
        for item in BTreeSet::from_iter(things.iter().map(|it| it.item)) {
            let Some(script) = world.script(&ScriptOwner::Item(item)) else { continue };
            let verbs =
                script.verbs("onFloorCommand_").chain(script.has("onFloorCommand").then_some(VERB));
            let lines =
                verbs.map(|verb| Opening::whole(format!("{verb} {}", world.item_word(item))));
            let nearby = script.has("onNearbyCommand").then(|| Opening::new(VERB));
            self.try_words(lines.chain(nearby).collect());
        }
        for item in things.iter().filter_map(|it| world.content().items.get(&it.item)) {
            if item.vessel.is_some() {
                self.type_here(format!("drink from {}", world.item_word(item.id)));
                self.try_filling(item.id);
            }
        }
    }

    fn try_filling(&mut self, source: ItemId) {
        let is_flask = |it: &Item| it.id != source && it.vessel.is_some() && !it.is_fixed;
        for flask in self.base.world().items(is_flask) {
            self.want(Topic::Item(flask));
            self.try_move(self.here(Action::Fill(source)).holding(flask));
        }
    }

    pub(super) fn want_bag_keys(&mut self, place: &str) {
        let bags = self
            .before
            .view
            .bags
            .iter()
            .filter(|it| it.place == place && it.state == DoorState::Locked);
        let items = &self.base.world().content().items;
        for lid in
            Vec::from_iter(bags.filter_map(|it| items.get(&it.itemid)?.bag.as_ref()?.lid.as_ref()))
        {
            self.want_keys("", Some(lid));
        }
    }

    fn try_recipes(&mut self) {
        for container in &self.before.scene.room.clone().containers {
            for (made, parts) in &container.recipes {
                let need = Need::Parts(parts.clone());
                if self.base.meets(&need) == Some(true) {
                    self.try_move(self.here(Action::Craft(container.name.clone(), *made)));
                } else {
                    self.outcome.wants.insert(Want::Exactly(need));
                }
            }
        }
    }

    fn try_services(&mut self) {
        let room = self.before.scene.room.clone();
        for skill in room.training.keys() {
            self.type_here(format!("train {}", skill.name()));
            self.want(Topic::Skill(*skill));
        }
        if room.has_tag(room_tag::BANK) && self.before.scene.bank > 0 {
            self.type_here(format!("withdraw {}", self.before.scene.bank));
        }
    }

    /// Wants the steps whose goal is here, and looks at what the present ones ask for.
    fn try_quest_goals(&mut self) {
        let world = self.base.world();
        for quest in world.content().quests.values() {
            for (at, step) in quest.steps.iter().enumerate() {
                let (room, nouns) = match &step.goal {
                    Some(Goal::Visit(room)) => (*room, &[][..]),
                    Some(Goal::Look { room, nouns }) => (*room, &nouns[..]),
                    _ => continue,
                };
                if room != self.before.room {
                    continue;
                }
                self.outcome.wants.insert(Want::Exactly(Need::Fact(Fact::Step(quest.id, at))));
                if let Some(noun) =
                    nouns.first().filter(|_| self.before.steps.get(&quest.id) == Some(&at))
                {
                    let look = self.here(Action::Type(format!("look {noun}")));
                    self.try_move(look.clone());
                    if self.before.scene.is_dark {
                        self.outcome.wants.extend(world.lights().map(Want::Any));
                        self.vigil.moves.insert(look);
                        self.vigil.watches_room = true;
                    }
                }
            }
        }
    }

    /// Reports the mobs that live here and are out, since they may be in no room when it is visited.
    fn note_natives(&mut self) {
        let natives = self.base.game.natives(self.before.room).filter(|mob| !mob.is_servant);
        let facts = natives.map(|mob| Fact::Met(MobKind::of(&mob.template), mob.home));
        let unmet = facts.filter(|it| !self.base.known.has(it)).collect();
        self.report(&self.base.plan, unmet, None, false);
    }

    /// Leaves as errands the waits for what spawns here only now and then.
    fn await_spawns(&mut self) {
        let (content, room) = (self.base.world().content(), self.before.scene.room.clone());
        for spawn in room.spawns.iter().filter(|it| it.renewal != Renewal::Never) {
            let is_absent = |&item: &ItemId| !self.base.is_within_reach(item);
            let mut actions = Vec::from_iter(
                spawned_items(content, &spawn.what).into_iter().filter(is_absent).map(Action::Take),
            );
            if let Spawned::Mob(mob) = &spawn.what {
                let is_met = |fact: &Fact| matches!(fact, Fact::Met(kind, home) if kind.id == mob.id && *home == self.before.room);
                let known = self.base.known.about(&Topic::Met(mob.id));
                if !known.iter().chain(&self.reported).any(is_met) {
                    actions.push(Action::AwaitMob(mob.id));
                }
            }
            let errands = Vec::from_iter(actions.into_iter().map(|it| Errand::Try(self.here(it))));
            self.outcome.errands.extend(errands);
        }
        let mut mutators =
            Vec::from_iter(room.mutators.iter().chain(&content.zones[&room.zone].mutators));
        for at in 0..content.mutators.len() {
            let next =
                mutators.get(at).and_then(|&it| content.mutators.get(it)?.decays_into.as_ref());
            mutators.extend(next);
        }
        self.vigil.watches_room |= mutators
            .into_iter()
            .filter_map(|it| content.mutators.get(it))
            .any(|it| !it.exits.is_empty());
    }

    fn try_room_script(&mut self) {
        let Some(script) = self.script() else { return };
        self.try_words(self.command_lines());
        if self.has_hook(&["onIdle"]) {
            self.try_move(self.here(Action::Wait(IDLE_ROUNDS)));
        }
        if self.has_hook(&["onReset"]) {
            let (content, zone) = (self.base.world().content(), &self.before.scene.room.zone);
            let rounds =
                content.zones[zone].reset.map(|it| it.rounds(self.base.game.rules().round_ms) + 1);
            let wait = rounds.and_then(|it| Some(self.here(Action::Wait(it.try_into().ok()?))));
            self.outcome.errands.extend(wait.map(Errand::Try));
        }
        let handles_items =
            ["onTryDrop", "onCommand", "onCommandDone"].iter().any(|it| script.has(it))
                || script.verbs("onCommand_").next().is_some();
        if handles_items {
            for item in self.carried() {
                self.type_holding(item, format!("drop {}", self.base.world().item_word(item)));
            }
        }
        if self.has_hook(&["onTryDrop", "onCommand_drop", "onCommand_put", "onCommandDone"]) {
            script.items.iter().for_each(|&item| self.want(Topic::Item(item)));
        }
    }
}
