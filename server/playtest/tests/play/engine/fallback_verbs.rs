//! What players type out of habit.

use super::world::{TOUGH, World};

fn yard() -> World {
    World::row(2)
        .room(1, "nouns: {pump: Rusty.}")
        .item(1, "hat", "type: head")
        .mob(1, "goat", TOUGH, "")
        .spawns(1, "{mobid: 1}")
}

#[test]
fn each_habit_does_what_it_means() {
    let mut play = yard().play();
    play.obtain(&[1]);
    for (typed, seen) in [
        ("put on hat", "You wear the hat."),
        ("take off hat", "You put away the hat."),
        ("put down hat", "You drop the hat."),
        ("loot", "You pick up the hat."),
        ("give goat 5 gold", "You give 5 gold to the goat."),
        ("wave at goat", "Ash waves at the goat."),
        ("hi", "You say, \"Hello!\""),
        ("pull pump", "Nothing comes of that."),
        ("pull moon", "is not a command"),
        ("sit", "You sit down to rest."),
        ("open east", "Room 2"),
    ] {
        play.expect(typed, seen);
    }
}

#[test]
fn a_script_has_first_claim_on_the_word() {
    let script =
        "function onCommand(cmd, rest, user) { user.SendText(`[${cmd}]`); return cmd == 'sit' }";
    assert_eq!(yard().script("room", 1, script).play().run("sit"), "[sit]\n");
}

#[test]
fn a_party_member_is_told_how_to_join_a_fight_and_can_assist() {
    let mut play = yard().play();
    play.recruit("Bob");
    play.expect("attack goat\n/as Bob", "Type attack to join in.");
    play.expect("assist ash", "You attack the goat!");
}

#[test]
fn nobody_can_attack_a_protected_mob() {
    let world = yard()
        .buff(1, "sacred", "flags: [protected]")
        .mob(1, "goat", "", "buffids: [1]")
        .mob(2, "wolf", "", "hates: ['*'], groups: [pack]");
    let mut play = world.play();
    play.expect("attack goat", "The goat is not someone to fight.");
    play.expect_not("spawn mob 2\n/wait 10 rounds", "attacks");
}
