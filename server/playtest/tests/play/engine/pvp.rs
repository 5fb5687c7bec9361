//! Where, and from what level, players may fight each other.

use super::world::World;
use crate::harness::Play;

/// Ash and Bob, of level 15, in room 1. Room 2 is an arena.
fn pair(rules: &str) -> Play {
    let mut play = World::row(2).room(2, "pvp: true").rules(rules).play();
    play.run("/as Bob\n/set level 15\n/as Ash\n/set level 15");
    play
}

#[test]
fn the_setting_and_the_room_decide() {
    for (mode, expected) in
        [("disabled", [false, false]), ("limited", [false, true]), ("enabled", [true, true])]
    {
        let fights = [1, 2].map(|room| {
            let mut play = pair(&format!("combat.pvp: {mode}"));
            play.run(&format!("teleport bob {room}\nteleport {room}\nattack bob"));
            play.state().fighting
        });
        assert_eq!(fights, expected, "{mode}");
    }
}

#[test]
fn the_young_neither_attack_nor_are_attacked_in_any_way() {
    let mut play = pair("combat.pvp: enabled");
    play.expect("/as Bob\n/set level 14\nattack ash", "only from level 15");
    play.run("/as Ash\nskillset all 4");
    for line in ["attack", "tackle", "disarm", "bump", "pickpocket", "throw doom at"] {
        play.obtain(&[99]).expect(&format!("{line} bob"), "only from level 15");
    }
}

#[test]
fn a_party_does_not_fight_itself() {
    let mut play = pair("combat.pvp: enabled");
    play.recruit("Bob");
    play.expect("attack bob", "on your side");
}

#[test]
fn a_player_who_bleeds_to_death_counts_for_whoever_felled_them() {
    let mut play = pair("combat.pvp: enabled");
    play.slay("bob");
    play.expect("attack bob", "Bob is down already");
    play.expect("killstats pvp", "no such kills");
    play.expect("/wait 20 rounds\nkillstats pvp", "players");
}

#[test]
fn one_who_is_healed_and_dies_later_does_not() {
    let mut play = pair("combat.pvp: enabled");
    play.slay("bob");
    play.expect("paz bob\n/as Bob\nsuicide\n/as Ash\nkillstats pvp", "no such kills");
}

#[test]
fn a_mutator_overrules_the_room_but_not_a_ban() {
    for (mode, arena, ruling, fights) in [
        ("limited", false, "enabled", true),
        ("limited", true, "disabled", false),
        ("enabled", false, "disabled", false),
        ("disabled", true, "enabled", false),
    ] {
        let world =
            World::row(1).room(1, &format!("pvp: {arena}, mutators: [{{mutatorid: mood}}]"));
        let world = world
            .file("mutators/mood.yaml", &format!("{{mutatorid: mood, pvp: {{{ruling}: true}}}}"));
        let mut play = world.rules(&format!("combat: {{pvp: {mode}, pvp_level: 0}}")).play();
        play.run("/as Bob\nattack ash");
        assert_eq!(play.state().fighting, fights, "{mode}, {arena}, {ruling}");
    }
}
