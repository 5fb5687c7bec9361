//! Zones that set their mobs' levels.

use super::world::World;

#[test]
fn a_zones_range_replaces_a_mobs_level_unless_its_entry_has_one() {
    for (range, entry, level) in [
        ("minimum: 5, maximum: 5", "", 5),
        ("minimum: 5, maximum: 5", "level: 9, levelmod: 1", 9),
        ("minimum: 5, maximum: 5", "levelmod: -2", 3),
        ("minimum: 5, maximum: 5", "levelmod: -20", 1),
        ("minimum: 0, maximum: 7", "", 7),
        ("minimum: 6, maximum: 2", "", 6),
        ("minimum: 0, maximum: 0", "", 30),
    ] {
        let world = World::row(1).zone(&format!("autoscale: {{{range}}}"));
        let world = world.mob(1, "rat", "level: 30", "");
        let mut play = world.spawns(1, &format!("{{mobid: 1, {entry}}}")).play();
        play.expect("look rat", &format!("level {level} softie"));
    }
}

#[test]
fn a_range_holds_only_in_its_own_zone() {
    let world = World::row(1).join(1, 100).zone("autoscale: {minimum: 5, maximum: 5}");
    let mut play = world.mob(1, "rat", "level: 30", "").spawns(100, "{mobid: 1}").play();
    play.expect("east\nlook rat", "level 30");
}
