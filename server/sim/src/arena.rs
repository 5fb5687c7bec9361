//! Sets a world up for one fight.

use chitter_content::{
    Content, Loaded, Mob, MobId, MobSpawn, Renewal, Room, RoomFlag, RoomId, Spawn, Spawned, Zone,
};

/// The room for a fight: the first mob's home in the zone, or else any room of the zone that allows
/// fighting.
pub(crate) fn room(content: &Content, zone: &Zone, mobs: &[MobId]) -> Option<RoomId> {
    let rooms = || {
        let all = zone.rooms.iter().map(|room| &content.rooms[room]);
        all.filter(|room| !room.flags.has(RoomFlag::Peaceful))
    };
    let home = mobs.iter().find_map(|&mob| rooms().find(|room| entry_in(room, mob).is_some()));
    home.or_else(|| rooms().next()).map(|room| room.id)
}

/// The world with these mobs, made hostile, in the room, and with no other mob to join in. Each mob
/// is as the zone spawns it.
pub(crate) fn world(world: &Loaded, room: RoomId, mobs: &[MobId]) -> Loaded {
    let (content, mut staged) = (&world.content, world.clone());
    let zone = &content.zones[&content.rooms[&room].zone];
    let fighter = |&id: &MobId| {
        let mut rooms = [room].into_iter().chain(zone.rooms.iter().copied());
        let entry = rooms.find_map(|room| entry_in(&content.rooms[&room], id)).cloned();
        let entry = entry.unwrap_or_else(|| plain_entry(id));
        lone_spawn(MobSpawn { force_hostile: true, max_wander: Some(0), ..entry })
    };
    let is_mob = |spawn: &Spawn| matches!(spawn.what, Spawned::Mob(_));
    for old in content.rooms.values().filter(|it| it.id == room || it.spawns.iter().any(is_mob)) {
        let mut new = old.clone();
        new.spawns.retain(|spawn| !is_mob(spawn));
        new.spawns.extend(mobs.iter().filter(|_| old.id == room).map(fighter));
        staged.content.rooms.insert(old.id, new);
    }
    for id in mobs {
        staged.content.mobs.insert(*id, Mob { max: None, ..content.mobs[id].clone() });
    }
    staged
}

fn entry_in(room: &Room, mob: MobId) -> Option<&MobSpawn> {
    room.spawns.iter().find_map(|spawn| match &spawn.what {
        Spawned::Mob(entry) if entry.id == mob => Some(entry),
        _ => None,
    })
}

/// An entry that changes nothing about its mob.
pub(crate) fn plain_entry(id: MobId) -> MobSpawn {
    MobSpawn {
        id,
        level: None,
        level_mod: 0,
        force_hostile: false,
        max_wander: None,
        name: None,
        script_tag: None,
        idle_commands: None,
        buffs: None,
        quest_flags: None,
        gear: None,
    }
}

/// One mob, which is sure to be there and does not come back.
pub(crate) fn lone_spawn(entry: MobSpawn) -> Spawn {
    Spawn {
        what: Spawned::Mob(entry),
        count: (1, 1),
        chance: 100,
        max: None,
        renewal: Renewal::AtReset,
        message: None,
        container: None,
    }
}
