//! Rooms that are peaceful, soundproof, barred to magic and so on.

use super::world::{PUPPET, TOUGH, World};

const PEACE: &str = "is a peaceful place";
const NO_MAGIC: &str = "Magic does not work here.";

/// `flag NAME on` and `flag NAME off` switch a flag of room 1.
const SWITCH: &str = "function onCommand_flag(rest, user, room) {
    const [flag, on] = rest.split(' '); room.SetFlag(flag, on == 'on'); return true }";

/// Room 1 has these keys. Everyone knows the spell `zap`.
fn world(keys: &str) -> World {
    World::row(3)
        .room(1, keys)
        .script("room", 1, SWITCH)
        .mob(1, "troll", TOUGH, "")
        .script("mob", 1, PUPPET)
        .mob(2, "ogre", TOUGH, "hostile: true")
        .item(1, "bow", "type: weapon, subtype: shooting")
        .item(2, "bomb", "type: grenade, damage: {diceroll: 1d4}")
        .file("spells/zap.yaml", "{spellid: zap, type: harmsingle, waitrounds: 2}")
        .file(
            "spells/zap.js",
            "function onMagic(caster) { SendRoomMessage(caster.GetRoomId(), 'Zap!') }",
        )
        .file(
            "scripts/user.js",
            "function onLogin(user) { user.LearnSpell('zap'); user.TrainSkill('cast', 1) }",
        )
}

#[test]
fn nobody_starts_anything_in_a_peaceful_room() {
    let mut play =
        world("peaceful: true").spawns(1, "{mobid: 1}, {mobid: 2}").spawns(2, "{mobid: 1}").play();
    play.obtain(&[1, 2])
        .run("wield bow\nskillset brawling 4\nskillset skulduggery 4\nskillset tame 1");
    for verb in [
        "attack",
        "cast zap",
        "tackle",
        "disarm",
        "backstab",
        "pickpocket",
        "bump",
        "tame",
        "throw bomb at",
    ] {
        play.expect(&format!("{verb} troll"), PEACE);
    }
    play.expect("shoot troll east", PEACE);
    play.expect("throw bomb east", PEACE);
    play.expect_not("do attack ash\n/wait 5 rounds", "attacks");
    assert!(!play.state().fighting);
}

#[test]
fn nothing_reaches_into_a_peaceful_room() {
    let mut play = world("peaceful: true").spawns(1, "{mobid: 1}").play();
    play.obtain(&[1, 2]).run("wield bow\nskillset brawling 2\neast");
    play.expect("shoot troll west", PEACE);
    play.expect("throw bomb west", PEACE);
    assert_eq!(play.pack(), [2]);
}

#[test]
fn peace_ends_a_fight_and_a_spell_that_are_under_way() {
    let mut play = world("").spawns(1, "{mobid: 2}").play();
    play.run("attack ogre\n/wait 2 rounds\ncast zap");
    play.expect_not("flag peaceful on\n/wait 4 rounds", "Zap!");
    assert!(!play.state().fighting);
    play.expect("flag peaceful off\n/wait 4 rounds", "attacks you");
}

#[test]
fn no_talk_crosses_the_walls_of_a_soundproof_room() {
    let mut play = world("soundproof: true").play();
    play.recruit("Bob");
    for line in ["say psst", "shout psst", "tell bob psst", "party chat psst"] {
        play.run(&format!("/as Ash\n{line}"));
        play.expect("/as Bob", "psst");
    }
    play.run("east");
    for (speaker, hearer) in [("Ash", "Bob"), ("Bob", "Ash")] {
        for verb in ["shout", &format!("tell {hearer}"), "party chat", "broadcast"] {
            play.run(&format!("/as {speaker}\n{verb} hullo"));
            play.expect_not(&format!("/as {hearer}"), "hullo");
        }
    }
    play.expect_not("replay broadcast", "hullo");
    play.expect("tell bob hullo", "The walls swallow your words.");
    play.expect("/as Bob\ntell ash hullo", "Ash is somewhere that no words reach.");
}

#[test]
fn no_call_for_help_leaves_a_soundproof_room() {
    for (keys, trolls) in [("", 2), ("soundproof: true", 1)] {
        let mut play = world(keys).spawns(1, "{mobid: 1}").spawns(2, "{mobid: 1}").play();
        play.run("attack troll\ndo callforhelp 5\n/wait 3 rounds");
        assert_eq!(play.mobs(1, 1), trolls);
    }
}

#[test]
fn no_magic_works_in_a_room_that_is_barred_to_it() {
    let mut play = world("nomagic: true").spawns(1, "{mobid: 1}").play();
    play.obtain(&[1]).run("skillset portal 1\nskillset enchant 1\nskillset protection 4");
    for line in ["cast zap troll", "portal", "enchant bow", "pray"] {
        play.expect(line, NO_MAGIC);
    }
    play.expect_not("do cast zap ash\n/wait 5 rounds", "Zap!");
    play.expect("flag nomagic off\ncast zap troll\nflag nomagic on\n/wait", "broken off");
}

#[test]
fn no_portal_leads_into_or_out_of_a_room_without_teleport() {
    let mut play = world("noteleport: true").play();
    play.expect("skillset portal 1\nportal", "No portal opens from here.");
    play.expect("east\nportal", "No portal opens onto that place.");
}

#[test]
fn no_tracks_are_read_in_a_room_without_them() {
    world("notrack: true").play().expect("skillset track 1\ntrack", "No tracks can be read here.");
}

#[test]
fn a_full_room_takes_no_more_players_by_any_way() {
    let mut play =
        world("").room(2, "maxplayers: 1").spawns(1, "{mobid: 1}").spawns(2, "{mobid: 1}").play();
    play.recruit("Bob");
    play.expect("east\n/as Bob", "There is no room for you there just now.");
    play.expect("attack troll\nflee", "There is no getting away.");
    play.run("/as Ash\neast\n/as Bob");
    play.until("flee\n/wait", |it| it.room.0 == 2);
}

#[test]
fn a_rooms_own_light_overrules_its_biomes() {
    for (keys, at_night) in [
        ("biome: forest", "too dim"),
        ("biome: forest, indoors: true", "That way lies"),
        ("biome: cave, indoors: true", "too dark"),
        ("biome: cave, lit: true", "That way lies"),
        ("biome: city, dark: true", "too dark"),
    ] {
        let mut play = world(keys).play();
        let day = play.run("/wait 900 rounds");
        assert_eq!(
            day.contains("The sun"),
            !keys.contains("indoors") && !keys.contains("cave"),
            "{keys}"
        );
        while !play.run("time").contains("night") {
            play.run("/wait 50 rounds");
        }
        play.expect("look east", at_night);
    }
}
