//! Works out what a move has brought about.

use std::collections::{BTreeMap, BTreeSet};

use chitter_content::{ItemId, QuestId, RoomId};
use chitter_game::{CharacterView, Scene};

use super::Play;
use crate::{
    fact::{Fact, MobKind},
    plan::{Action, Place, Role, hash_of},
    trace::{Call, Trace},
    values,
};

/// A test's turns are counted up to this, so that each turn of a short loop is progress.
const MOST_HITS: u8 = 10;

/// How the names of the API's functions begin that change a room.
const CHANGING: [&str; 7] = ["Add", "Destroy", "Remove", "Repeat", "Set", "Spawn", "Unset"];

/// A character and their room at one moment.
pub(crate) struct Snapshot {
    pub(crate) room: RoomId,
    pub(crate) view: CharacterView,
    pub(crate) scene: Scene,
    pub(crate) steps: BTreeMap<QuestId, usize>,
}

impl Snapshot {
    pub(crate) fn of(play: &Play<'_>) -> Option<Self> {
        let view = play.view()?;
        Some(Self { room: play.room()?, scene: play.scene()?, steps: steps(play, &view), view })
    }

    /// The facts that are so at this moment.
    pub(crate) fn facts(&self) -> BTreeSet<Fact> {
        let Self { room, view, scene, steps } = self;
        let mut facts = BTreeSet::from([Fact::Room(*room)]);
        facts.extend(steps.iter().map(|(&quest, &at)| Fact::Step(quest, at)));
        let counts = view.quest_counts.iter().filter(|it| *it.1 > 0);
        facts.extend(
            counts.filter_map(|(&quest, &count)| {
                Some(Fact::Count(quest, *steps.get(&quest)?, count))
            }),
        );
        facts.extend(view.items.iter().chain(&view.worn).copied().map(Fact::Item));
        facts.extend(view.worn.iter().copied().map(Fact::Worn));
        facts.extend(view.buffs.iter().copied().map(Fact::Buff));
        facts.extend(view.skills.iter().map(|(&skill, &level)| Fact::Skill(skill, level)));
        facts.extend(scene.spells.iter().cloned().map(Fact::Spell));
        facts.extend(
            scene.mobs.iter().filter(|mob| mob.is_servant).map(|mob| Fact::Led(mob.template.id)),
        );
        let mobs = scene.mobs.iter().filter(|mob| !mob.is_servant);
        facts.extend(mobs.map(|mob| Fact::Met(MobKind::of(&mob.template), mob.home)));
        facts
    }

    /// Each exit and container, with how it is shut.
    fn openings(&self) -> BTreeSet<String> {
        let Scene { room, shut, .. } = &self.scene;
        let names =
            room.exits.iter().map(|it| &it.name).chain(room.containers.iter().map(|it| &it.name));
        names.map(|name| format!("{name} {:?}", shut.get(name))).collect()
    }

    fn things(&self) -> BTreeSet<ItemId> {
        self.scene.things.iter().filter(|it| it.hidden.is_none()).map(|it| it.item).collect()
    }
}

fn steps(play: &Play<'_>, view: &CharacterView) -> BTreeMap<QuestId, usize> {
    let step = |token: &String| {
        let (quest, step) = token.split_once('-')?;
        let quest = play.world().content().quests.get(&quest.parse::<QuestId>().ok()?)?;
        Some((quest.id, quest.position(step)?))
    };
    view.quests.iter().filter_map(step).collect()
}

impl Play<'_> {
    /// The position of the step that the character is at.
    pub(crate) fn step_in(&self, quest: QuestId) -> Option<usize> {
        steps(self, &self.view()?).get(&quest).copied()
    }

    /// Marks the last move as incidental, if it changed nothing but where the character is.
    pub(crate) fn walked_from(self, before: &Self) -> Self {
        let own = |play: &Self| {
            play.view().map(|it| (it.quests, it.quest_counts, it.items, it.buffs, it.gold))
        };
        let is_changed = |(key, value)| before.plan.stored.get(key) != Some(value);
        let has_effects =
            self.trace.writes.iter().any(is_changed) || self.plan.pays || own(&self) != own(before);
        if has_effects { self } else { self.with_role(Role::Incidental) }
    }

    /// The facts that came about between two moments, in which scripts left `trace`.
    pub(crate) fn facts_from(
        &self,
        before: &Snapshot,
        after: &Snapshot,
        trace: &Trace,
    ) -> BTreeSet<Fact> {
        let mut facts = &after.facts() - &before.facts();
        let count = |at: &Snapshot, item| at.view.items.iter().filter(|&&it| it == item).count();
        let gained = after.view.items.iter().filter(|&&it| count(after, it) > count(before, it));
        facts.extend(gained.filter(|it| !before.view.worn.contains(it)).copied().map(Fact::Item));
        let killed = after
            .scene
            .kills
            .iter()
            .filter(|(mob, count)| before.scene.kills.get(mob) < Some(count));
        facts.extend(killed.map(|(&mob, _)| Fact::Killed(mob)));
        if before.room == after.room {
            let come = (&after.things() - &before.things()).into_iter();
            let come = come.filter(|&it| count(after, it) >= count(before, it));
            facts.extend(come.map(|it| Fact::Appeared(after.room, it)));
            // Mobs wander, so only one that goes just after something was typed has been sent away.
            let is_prompted = self.plan.rounds == 0 || self.plan.made.place == Place::Anywhere;
            let gone = before.scene.mobs.iter().filter(|mob| {
                is_prompted
                    && !trace.scripts.is_empty()
                    && after.scene.mobs.iter().all(|it| it.instance != mob.instance)
            });
            facts.extend(
                gone.map(|mob| {
                    Fact::Changed(after.room, format!("mob {} has gone", mob.template.id))
                }),
            );
            let opened = &after.openings() - &before.openings();
            facts.extend(opened.into_iter().map(|it| Fact::Changed(after.room, it)));
        }
        if let (Action::Fill(source), Some(vessel)) =
            (&self.plan.made.action, self.plan.made.holding)
        {
            facts.insert(Fact::Filled(vessel, *source));
        }
        facts.extend(trace.calls.iter().filter_map(|call| self.change_by(call)));
        facts.extend(
            trace.writes.iter().map(|(key, value)| Fact::Stored(key.clone(), value.clone())),
        );
        if let Some(&script) = trace.scripts.first().filter(|_| {
            !trace.writes.is_empty()
                && self.plan.rounds == 0
                && !matches!(self.plan.made.action, Action::Pay(_))
        }) {
            facts.insert(Fact::Combination(script, hash_of(&self.plan.stored)));
        }
        let branches = trace.branches.iter();
        facts.extend(
            branches.map(|(&(test, way), &hits)| Fact::Branch(test, way, hits.min(MOST_HITS))),
        );
        // Only a script that keeps something can come closer to a test for good. One that compares
        // what it was just given, such as an item's id, does not.
        let waits = matches!(self.plan.made.action, Action::Wait(_));
        let held = self.plan.made.holding.map(|it| it.0.into());
        let measured = trace.comparisons.iter().filter(|it| {
            (waits || trace.is_opaque || !trace.writes.is_empty())
                && it.both_ways().iter().all(|(side, _)| Some(*side) != held.as_ref())
        });
        facts.extend(
            measured.filter_map(|it| {
                Some(Fact::Near(it.test?, values::distance(&it.left, &it.right)?))
            }),
        );
        facts.extend(
            self.faults
                .iter()
                .chain(&self.plan.faults)
                .map(|it| Fact::Fault(it.file.clone(), it.line)),
        );
        facts
    }

    fn change_by(&self, call: &Call) -> Option<Fact> {
        let is_change =
            CHANGING.iter().any(|it| call.name.starts_with(it)) && !call.name.ends_with("Data");
        let room = self.game.original_room(call.room().filter(|_| is_change)?);
        let is_wording = call.name.ends_with("Title")
            || call.name.ends_with("Description")
            || call.name.ends_with("Gold");
        let args = call.args.iter().filter(|_| !is_wording).take(2).map(values::summary);
        Some(Fact::Changed(room, format!("{} {}", call.name, Vec::from_iter(args).join(" "))))
    }
}
