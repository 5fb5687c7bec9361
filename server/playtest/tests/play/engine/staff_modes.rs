//! Staff who are unseen, or unharmed.

use super::world::{DEADLY, World};
use crate::harness::Play;

/// Ash is an admin, Bob a builder and Cat a player. It is Bob's turn.
fn play(world: World) -> Play {
    let mut play = world.play();
    play.run("/as Bob\n/as Cat\n/as Ash\nrole cat player\nrole bob builder");
    play.run("skillset cat all 4\n/as Cat\n/as Bob");
    play
}

#[test]
fn a_player_learns_nothing_of_unseen_staff() {
    let mut play = play(World::row(2).item(1, "nut", ""));
    play.run("tell cat hello\n/as Cat\n/as Bob\nunseen\n/set item 1");
    play.run("drop nut\nget nut\nrest\neast\nwest\nteleport 2\nteleport 1\nquit\n/as Bob");
    assert_eq!(play.run("/as Cat"), "");
    play.expect("who", "2 players");
    play.expect("tell bob hi", "Nobody called \"bob\" is playing");
    play.expect("reply hi", "Nobody has sent you a tell");
    play.expect("look bob", "bob");
    for line in ["look", "who", "track", "party invite bob", "follow bob", "give 1 gold to bob"] {
        play.expect_not(line, "Bob");
    }
    play.expect_not(&"search\n/wait 10 rounds\n".repeat(40), "Bob");
    play.expect("/as Bob\nunseen off\n/as Cat\nlook", "Bob");
}

#[test]
fn unseen_staff_are_heard_as_someone() {
    let mut play = play(World::row(1));
    play.run("unseen on\nsay one\ntell cat two\nbroadcast three\nemote nods\nshout four");
    let heard = play.run("/as Cat\nreplay\nreply who");
    assert!(heard.contains("Someone tells you, \"two\"") && !heard.contains("Bob"), "{heard}");
    play.expect("/as Bob", "Cat tells you, \"who\"");
}

#[test]
fn staff_see_the_unseen_of_their_own_role_and_below() {
    let mut play = play(World::row(1));
    play.expect("unseen\n/as Ash\nunseen\nlook", "Bob (unseen)");
    play.run("/as Bob");
    for line in ["look", "who", "locate a*", "teleport ash", "data ash", "zone info"] {
        play.expect_not(line, "Ash");
    }
    play.expect("zone list", "2 players");
}

#[test]
fn mobs_and_scripts_pass_over_the_unseen() {
    let script = "function onEnter(user) { user.SendText('Welcome!') }
        function onCommand_count(rest, user, room) {
            user.SendText(`[${room.GetPlayers().length}]`); return true }";
    let world = World::row(2).mob(1, "ogre", DEADLY, "hostile: true").spawns(2, "{mobid: 1}");
    let mut play = play(world.script("room", 2, script));
    let seen = play.run("unseen\neast\n/wait 10 rounds\ncount\nattack ogre");
    assert!(
        !seen.contains("Welcome") && !seen.contains("attacks") && seen.contains("[0]"),
        "{seen}"
    );
    assert!(!play.state().fighting && play.prompt().contains("unseen"));
    play.expect("unseen\n/wait 3 rounds", "attacks you");
}

#[test]
fn nothing_harms_the_unharmed() {
    let script = "function onCommand_trap(rest, user) {
        user.AddHealth(-3); user.SetHealth(-20); user.GiveBuff(1); return true }";
    let world = World::row(2)
        .rules("combat.pvp: enabled, combat.pvp_level: 1")
        .buff(1, "venom", "triggercount: 99")
        .mob(1, "ogre", &format!("{DEADLY}, {}", super::world::TOUGH), "hostile: true")
        .spawns(2, "{mobid: 1}");
    let mut play = play(world.script("room", 1, script));
    let before = play.state();
    play.run("unharmed\ntrap\n/as Cat");
    for line in ["attack bob", "pickpocket bob", "bump bob", "tackle bob"] {
        play.expect(line, "Bob cannot be harmed");
    }
    play.expect("/as Bob\nattack cat", "can't fight players");
    play.expect("east\n/wait 3 rounds\nattack ogre\n/wait 10 rounds", "You attack");
    assert_eq!(
        (play.state().hp, play.state().gold, play.buffs()),
        (before.hp, before.gold, vec![])
    );
    play.run("teleport 1\nunharmed off\ntrap");
    assert!(play.state().hp < before.hp && play.buffs() == [1]);
}

#[test]
fn an_unharmed_builder_fights_only_in_their_own_zones() {
    let mut play = play(World::row(1).join(1, 100).mob(1, "rat", "", "").spawns(1, "{mobid: 1}"));
    play.run("unharmed\n/as Ash\nrole bob builder town\n/as Bob");
    play.expect("attack rat", "only in your own zones");
}

#[test]
fn both_go_with_the_role_and_do_not_come_back_with_it() {
    for absence in ["", "quit\n"] {
        let mut play = play(World::row(1));
        play.run(&format!(
            "unseen\nunharmed\n{absence}/as Ash\nrole bob player\n/as Bob\n/set hp 1"
        ));
        assert_eq!(play.state().hp, 1);
        play.expect("/as Ash\nrole bob builder\n/as Cat\nwho", "Bob");
    }
}
