//! An edit runs as many tasks in a large world as in a small one, and shares all that it leaves alone.

use std::sync::Arc;

use chitter_content::{Difference, FileChanges, Loader, RoomId, RuleOverrides, WorldFiles};
use chitter_script::loader;

#[derive(Clone, Copy, Debug)]
enum Shape {
    ZonesOfTen,
    OneZoneWithoutSettings,
    /// Every room also leads to room 1, and borrows its idle messages.
    Hub,
}

/// A street of rooms. Each spawns mob 1, and has a script and a mob of its own that refer to others.
fn street(rooms: usize, shape: Shape) -> WorldFiles {
    let mut files = WorldFiles::default();
    files.insert("items/1.yaml", "itemid: 1\nname: sticky bun\ntype: food\n");
    files.insert("mobs/scripts/1.js", "function onIdle(mob, room) { mob.Command('say Hello.'); }");
    for id in 1..=rooms {
        let zone = if let Shape::OneZoneWithoutSettings = shape { 0 } else { id / 10 };
        let mut room = format!(
            "roomid: {id}\nzone: Z{zone}\ntitle: Street\ndescription: D\nspawninfo: [{{mobid: 1}}, {{mobid: {id}}}]\n\
             exits:\n  east: {{roomid: {}}}\n  west: {{roomid: {}}}\n",
            rooms.min(id + 1),
            1.max(id - 1),
        );
        match shape {
            Shape::ZonesOfTen => {
                files.insert(format!("rooms/z{zone}/zone-config.yaml"), format!("name: Z{zone}"))
            }
            Shape::OneZoneWithoutSettings => {}
            Shape::Hub => room += "  portal: {roomid: 1}\nidlemessages: [1]\n",
        }
        files.insert(format!("rooms/z{zone}/{id}.yaml"), room);
        let script = "function onEnter(user, room) { room.SpawnMob(1); }";
        files.insert(format!("rooms/z{zone}/{id}.js"), script);
        let mob = format!(
            "mobid: {id}\nzone: Z0\ngroups: [pests]\nhates: [pests]\nidlecommands: [go east, attack rat, eat bun]\n\
             character: {{name: grey rat, level: 1}}\n"
        );
        files.insert(format!("mobs/{id}.yaml"), mob);
    }
    files
}

fn replace(files: &WorldFiles, path: &str, old: &str, new: &str) -> FileChanges {
    let text = files.source(path).unwrap();
    assert!(text.contains(old));
    [(path.to_owned(), Some(Ok(text.replace(old, new).into_bytes())))].into()
}

fn edits(files: &WorldFiles) -> [(&'static str, FileChanges); 7] {
    let room = "rooms/z0/1.yaml";
    let mut dig = replace(files, room, "exits:\n", "exits:\n  north: {roomid: 9000}\n");
    let cellar = "roomid: 9000\nzone: Z0\ntitle: T\ndescription: D\nexits: {south: {roomid: 1}}";
    dig.insert("rooms/z0/9000.yaml".to_owned(), Some(Ok(cellar.into())));
    [
        ("title", replace(files, room, "Street", "Road")),
        ("exit", replace(files, room, "exits:\n", "exits:\n  hatch: {roomid: 3}\n")),
        ("dig", dig),
        ("mob's level", replace(files, "mobs/1.yaml", "level: 1", "level: 2")),
        ("mob's name", replace(files, "mobs/1.yaml", "grey rat", "ferret")),
        ("item", replace(files, "items/1.yaml", "food", "food\nvalue: 9")),
        ("script", replace(files, "mobs/scripts/1.js", "Hello", "Goodbye")),
    ]
}

fn edited(world: &Loader, changes: &FileChanges) -> Loader {
    let mut edited = world.clone();
    edited.apply(changes);
    edited
}

#[test]
fn an_edit_goes_live_after_as_many_tasks_in_a_large_world_as_in_a_small_one() {
    for shape in [Shape::ZonesOfTen, Shape::OneZoneWithoutSettings, Shape::Hub] {
        let [small, large] = [20, 200].map(|rooms| {
            let world = loader(street(rooms, shape), RuleOverrides::default(), &[]);
            assert_eq!(world.loaded().content.rooms.len(), rooms);
            edits(world.files()).map(|(name, changes)| {
                (name, edited(&world, &changes).tasks_run() - world.tasks_run())
            })
        });
        assert_eq!(small, large, "{shape:?}");
    }
}

#[test]
fn the_geography_is_checked_again_only_in_the_zones_that_an_edit_touches() {
    let [small, large] = [30, 200].map(|rooms| {
        let world = loader(street(rooms, Shape::ZonesOfTen), RuleOverrides::default(), &[]);
        edits(world.files()).map(|(name, changes)| {
            let mut edited = edited(&world, &changes);
            edited.check_geography();
            (name, edited.tasks_run() - world.tasks_run())
        })
    });
    assert_eq!(small, large);
}

#[test]
fn an_edit_leaves_every_other_definition_shared() {
    let world = loader(street(20, Shape::ZonesOfTen), RuleOverrides::default(), &[]);
    let edited = edited(&world, &replace(world.files(), "rooms/z0/1.yaml", "Street", "Road"));
    let (old, new) = (&world.loaded().content, &edited.loaded().content);
    let only_the_room = Difference { rooms: [RoomId(1)].into(), ..Difference::default() };
    assert_eq!(Difference::between(old, new), only_the_room);
    for id in old.rooms.keys() {
        assert_eq!(
            Arc::ptr_eq(old.rooms.shared(id).unwrap(), new.rooms.shared(id).unwrap()),
            *id != RoomId(1)
        );
    }
    assert!(
        old.mobs
            .keys()
            .all(|id| Arc::ptr_eq(old.mobs.shared(id).unwrap(), new.mobs.shared(id).unwrap()))
    );
}
