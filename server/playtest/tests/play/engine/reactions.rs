//! Mobs that greet, bar the way, hear and fight, and items that hear commands and veto them.

use chitter_game::Role;
use chitter_playtest::Start;

use super::world::{TOUGH, World};
use crate::harness::{Play, at};

const HIDE: &str = "function onCommand(cmd, rest, user) { if (cmd == 'lurk') user.GiveBuff(1); return cmd == 'lurk' }";

/// An imp with this script in room 2. `lurk` hides a player.
fn imp(script: &str) -> World {
    let world = World::row(3).mob(1, "imp", TOUGH, "maxwander: 0").spawns(2, "{mobid: 1}");
    let world = world.buff(1, "lurking", "flags: [hidden], triggerrate: 99 rounds");
    world.file("scripts/user.js", HIDE).script("mob", 1, script)
}

#[test]
fn a_mob_greets_after_the_room_is_shown_and_only_those_it_notices() {
    let script = "function onGreet(mob, user, room, from) { mob.Command(`say Hi ${user.GetCharacterName()} [${from}]`) }
        function onGreetHidden(mob) { mob.Command('emote sniffs.') }";
    let mut play = imp(script).play();
    let seen = play.run("east");
    assert!(seen.contains("Room 2") && seen.ends_with("\"Hi Ash [west]\"\n"), "{seen}");
    play.expect("east\nwest", "Hi Ash [east]");
    let seen = play.run("west\nlurk\neast");
    assert!(seen.contains("sniffs") && !seen.contains("Hi"), "{seen}");
}

#[test]
fn mobs_know_when_they_and_others_arrive() {
    let rat = "function onSpawn(mob) { mob.Command('east') }
        function onArrive(mob, room, from) { SendBroadcast(`Rat in ${room.RoomId()} from ${from}`) }";
    let script =
        "function onGreetMob(mob, other) { SendBroadcast('Hi ' + other.GetCharacterName()) }";
    let mut play = imp(script).mob(2, "rat", "", "").script("mob", 2, rat).play();
    play.expect("spawn mob 2", "Rat in 2 from west\nHi rat");
}

const GUARD: &str = "function onTryLeave(mob, user, room, exit) {
    if (user.GetCharacterName() == 'Ash' && user.GetGold() > 0) return;
    user.SendText('No ' + exit); return false }";

#[test]
fn a_mob_bars_walking_following_and_fleeing() {
    let mut play = imp(GUARD).play();
    play.recruit("Bob");
    play.run("east\neast");
    assert_eq!(play.here(), 3);
    play.expect("/as Bob\ngo west", "No west");
    let seen = play.run(&format!("attack imp\n{}", "flee\n/wait\n".repeat(20)));
    assert!(seen.contains("No ") && play.here() == 2, "{seen}");
}

#[test]
fn a_hidden_player_slips_past() {
    let mut play = imp(GUARD).play();
    play.run("/as Bob\neast\nlurk\neast");
    assert_eq!(play.here(), 3);
}

const PARROT: &str = "function onHear(mob, speaker, room, words) { mob.Command('say ' + words) }
    function onEmote(mob, actor, room, words) { room.SendText('Saw ' + words) }";

#[test]
fn mobs_and_rooms_hear_what_is_said_there() {
    let room = "function onHear(speaker, room, words) { if (speaker.UserId()) room.SendText('Echo ' + words) }";
    let mut play = imp(PARROT).script("room", 2, room).play();
    play.expect_not("shout far", "Echo");
    play.run("east");
    for line in ["say a;<b>", "shout a;<b>", "sayto imp a;<b>"] {
        play.expect(line, "Echo a;<b>\nThe imp says, \"a;<b>\"");
    }
    play.expect("emote waves.", "Saw waves.");
    let seen = play.run("lurk\nsay psst");
    assert!(seen.contains("Echo psst") && !seen.contains("imp"), "{seen}");
}

#[test]
fn two_mobs_that_answer_everything_come_to_an_end() {
    for reply in [
        "mob.Command('say again')",
        "mob.Command('say again', 1)",
        "await wait(1); mob.Command('say again')",
    ] {
        let world = imp(&format!("async function onHear(mob) {{ {reply} }}"));
        let mut play = world.play();
        let seen = play.run("east\nspawn mob 1\nsay go\n/wait 20 rounds");
        assert_eq!(seen.matches("again").count(), 4, "{reply}: {seen}");
        play.expect("say go\n/wait", "again");
    }
}

#[test]
fn a_mob_does_not_carry_the_words_of_the_muted_or_the_ignored() {
    let script = "async function onHear(mob, speaker, room, words) { await wait(1); mob.Command('say ' + words) }";
    let mut play = imp(script).play();
    play.run("east\n/as Bob\neast\n/as Ash");
    play.expect("/as Bob\nsayto imp hello\n/as Ash\n/wait", "The imp says, \"hello");
    play.run("mute bob");
    play.expect_not("/as Bob\nsay rude\n/as Ash\n/wait", "rude");

    let mut play = Play::world(imp(script).files(), Start { role: Role::Player, ..at(2, 1, 0) });
    play.run("/as Bob\n/as Ash\nignore bob");
    play.expect("/as Bob\nsayto imp rude\n/wait", "The imp says, \"rude");
    play.expect_not("/as Ash\n/wait", "rude");
}

#[test]
fn a_fighting_mob_passes_each_threshold_once_and_can_spend_its_turn() {
    let script = "function onFight(mob, foe, room, fight) {
        if (fight.health <= 50 && fight.lowestBefore > 50) room.SendText('Enraged in ' + fight.round);
        mob.SetHealth(mob.GetHealthMax() * (fight.round % 2 ? 0.9 : 0.4));
        return fight.round > 1 }";
    let world = World::row(1).mob(1, "imp", TOUGH, "activitylevel: 100, combatcommands: [say grr]");
    let mut play = world.spawns(1, "{mobid: 1}").script("mob", 1, script).play();
    play.expect_not("/wait 3 rounds", "Enraged");
    let seen = play.run("attack imp\n/wait 9 rounds");
    let counts = ["Enraged in 3", "Enraged", "grr"].map(|it| seen.matches(it).count());
    assert_eq!(counts, [1, 1, 1], "{seen}");
}

fn lever(script: &str) -> World {
    let world = World::row(1).item(1, "lever", "type: head, subtype: wearable, uses: 2");
    let world =
        world.item(2, "hat", "type: head, subtype: wearable").item(3, "sack", "capacity: 3");
    world.spawns(1, "{itemid: 1}").script("item", 1, script)
}

#[test]
fn only_the_floor_hooks_run_on_the_floor() {
    let script = "function onCommand(cmd, user) { user.SendText('Held ' + cmd); return true }
        function onFloorCommand_pull(user, item) { user.SendText('Left ' + item.AddUsesLeft(-1)); return true }
        function onFloorCommand(cmd, user) { user.SendText('Floor ' + cmd); return cmd != 'get' }";
    let mut play = lever(script).play();
    assert_eq!(play.run("pull lever\nprod lever"), "Left 1\nFloor prod\n");
    play.expect("pull", "not a command");
    assert_eq!((play.run("pull lever"), play.items(1, 1)), ("Left 0\n".to_owned(), 0));
    assert_eq!(play.obtain(&[1]).run("pull lever"), "Held pull\n");
}

#[test]
fn an_item_can_hear_every_command_and_every_round_nearby() {
    let script = "function onNearbyCommand(cmd, rest, user, item) {
            if (cmd == 'xyzzy') user.SendText(`Heard ${rest} ${item.IsWorn()}`); return cmd == 'xyzzy' }
        function onRound(user, item, room) { room.SendText('Hum ' + user?.GetCharacterName()) }";
    let mut play = lever(script).play();
    assert_eq!(play.run("xyzzy a\n/wait"), "Heard a false\nHum undefined\n");
    play.run("get lever\nwear lever");
    assert_eq!(play.run("xyzzy b\n/wait"), "Heard b true\nHum Ash\n");
    play.run("remove lever\nstash lever");
    assert!(!play.run("xyzzy c\n/wait").contains('H'));
}

#[test]
fn an_item_vetoes_its_own_part_of_a_command() {
    for (hook, before, lines, pack) in [
        ("onTryGet", "drop all", "get all", &[2, 3][..]),
        ("onTryGet", "put lever in sack", "get all from sack", &[2, 3]),
        ("onTryDrop", "", "drop all", &[1]),
        ("onTryDrop", "", "stash lever", &[1, 2, 3]),
        ("onTryDrop", "", "put lever in sack", &[1, 2, 3]),
        ("onTryGive", "/as Bob\n/as Ash", "give all to bob", &[1]),
        ("onTryWear", "", "wear all", &[1, 3]),
        ("onTryRemove", "wear lever", "remove all", &[2, 3]),
        ("onTryRemove", "wear lever", "wear hat", &[2, 3]),
    ] {
        let script = format!(
            "function {hook}(user, item) {{
                if (!user.GetTempData('armed')) return;
                item.SetPermData('asked', true); user.SendText('No.'); return false }}"
        );
        let arm =
            "function onCommand_arm(rest, user) { user.SetTempData('armed', true); return true }";
        let mut play = lever(&script).script("room", 1, arm).play();
        play.run("get lever");
        play.obtain(&[2, 3]).run(&format!("{before}\narm"));
        play.expect(lines, "No.");
        assert_eq!(play.pack(), pack, "{hook}: {lines}");
    }
}

#[test]
fn a_veto_that_destroys_or_changes_items_leaves_the_rest_in_order() {
    let room = "function onTryDrop(user, item, room) {
        if (item.ItemId() == 1) item.Destroy(); else item.SetPermData('dropped', true) }";
    let mut play = lever("").script("room", 1, room).play();
    play.run("get lever");
    play.obtain(&[2, 3]).expect("drop all", "You drop the hat, the sack.");
    assert_eq!((play.pack().len(), play.items(1, 1)), (0, 0));
}

#[test]
fn a_script_without_the_new_hooks_starts_no_sooner_than_it_did() {
    let other = "function onGreet() {} function onHear() {} function onSpawn() {}";
    let world = imp("SendBroadcast('Started.')").mob(2, "rat", "", "").script("mob", 2, other);
    let mut play = world.play();
    play.expect_not("spawn mob 2\neast", "Started.");
    play.expect("look", "Started.");
}
