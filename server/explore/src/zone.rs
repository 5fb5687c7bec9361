//! What belongs to one zone, for a report that is narrowed to it.

use std::collections::BTreeSet;

use chitter_content::{Goal, ItemId, Mob, Quest, RoomId, ScriptOwner, Spawned, Ware, Zone};

use crate::{
    play::{possible_items, spawned_items},
    world::{ScriptInfo, World, script_of},
};

pub(crate) struct Holdings<'a> {
    world: &'a World,
    zone: &'a Zone,
    mobs: Vec<Mob>,
    scripts: Vec<&'a ScriptInfo>,
    /// What spawns there, is carried or sold by its mobs, or is made there.
    pub(crate) items: BTreeSet<ItemId>,
}

impl<'a> Holdings<'a> {
    pub(crate) fn of(world: &'a World, zone: &'a Zone) -> Self {
        let content = world.content();
        let rooms = || zone.rooms.iter().map(|id| &content.rooms[id]);
        let spawns = || rooms().flat_map(|room| &room.spawns);
        let mobs = Vec::from_iter(spawns().filter_map(|spawn| match &spawn.what {
            Spawned::Mob(entry) => Some(entry.amend(&content.mobs[&entry.id])),
            _ => None,
        }));
        let mut items =
            BTreeSet::from_iter(spawns().flat_map(|it| spawned_items(content, &it.what)));
        items.extend(
            rooms().flat_map(|it| &it.containers).flat_map(|it| &it.recipes).map(|it| it.0),
        );
        for mob in &mobs {
            items.extend(possible_items(
                content,
                mob.items.iter().chain(mob.equipment.values()),
                &mob.loot,
            ));
            items.extend(mob.shop.iter().filter_map(|line| match line.ware {
                Ware::Item(item) => Some(item),
                _ => None,
            }));
        }
        let owners =
            zone.rooms.iter().map(|&it| ScriptOwner::Room(it)).chain(mobs.iter().map(script_of));
        let scripts = owners.filter_map(|it| world.script(&it)).collect();
        Self { world, zone, mobs, scripts, items }
    }

    pub(crate) fn has_room(&self, room: RoomId) -> bool {
        self.zone.rooms.contains(&room)
    }

    /// Whether any part of a quest is played here.
    pub(crate) fn has_quest(&self, quest: &Quest) -> bool {
        let has_mob = |id| self.mobs.iter().any(|it| it.id == id);
        let has_goal = |goal: &Goal| match *goal {
            Goal::Kill { mob, .. } | Goal::Talk(mob) => has_mob(mob),
            Goal::Bring { item, to, .. } => has_mob(to) || self.items.contains(&item),
            Goal::Visit(room) | Goal::Look { room, .. } => self.has_room(room),
            Goal::Tally(_) => false,
        };
        let mut tokens = self
            .items
            .iter()
            .filter_map(|it| self.world.content().items.get(it)?.quest_token.as_ref());
        quest.giver.is_some_and(has_mob)
            || quest.steps.iter().filter_map(|it| it.goal.as_ref()).any(has_goal)
            || tokens.any(|it| it.quest == quest.id)
            || self.scripts.iter().any(|it| it.names_quest(quest.id))
    }
}
