//! Locks, keys, lockpicks and traps.

use super::world::{PUPPET, TOUGH, World};

const KEY: i32 = 1;
const PICKS: i32 = 2;
const CHEST_KEY: i32 = 3;

/// The first pins of the lock `1-east`, by the MD5 digest of `1-eastsalt`.
const PINS: &str = "down\ndown\nup\nup";

/// Room 1's exit to the east has a lock with these keys, as have the way back and a chest.
fn vault(lock: &str) -> World {
    let lock = format!("lock: {{{lock}}}");
    World::row(1)
        .rules("world.lock_seed: Salt")
        .exit(1, "east", 2, &lock)
        .exit(2, "west", 1, &lock)
        .room(1, &format!("containers: {{chest: {{{lock}, gold: 9, recipes: {{3: [1]}}}}}}"))
        .item(KEY, "door key", "type: key, keylockid: 1-East")
        .item(PICKS, "picks", "type: lockpicks, uses: 2")
        .item(CHEST_KEY, "small key", "type: key, keylockid: 1-chest")
        .buff(1, "sting", "triggercount: 9")
}

#[test]
fn a_locked_exit_stops_walking_and_looking() {
    let mut play = vault("difficulty: 4").play();
    play.expect("look", "Exits: east (locked)");
    play.obtain(&[CHEST_KEY]).expect("east", "The east exit is locked.");
    play.expect("look east", "That way is locked.");
    play.expect("unlock east", "It takes its key");
    play.expect("picklock east", "You have no lockpicks.");
    assert_eq!((play.here(), play.pack()), (1, vec![CHEST_KEY]));
}

#[test]
fn a_difficulty_of_zero_is_no_lock() {
    let mut play = vault("difficulty: 0").play();
    play.expect("lock east", "That has no lock.");
    play.expect("east", "Room 2");
}

#[test]
fn a_key_is_used_unasked_and_stays_on_the_keyring() {
    let mut play = vault("difficulty: 4").play();
    play.obtain(&[KEY]).expect("east", "You add the door key to your keyring.");
    assert_eq!((play.here(), play.pack()), (2, vec![]));
    play.expect("west\nlock e", "You lock the east exit.");
    play.expect("quit\n/as Ash\nkeyring", "Room 1");
    play.expect("east", "You unlock the east exit.");
}

#[test]
fn the_keyring_names_the_room_of_an_exit_with_a_dash() {
    let world = World::row(1).exit(1, "trap-door", 2, "lock: {difficulty: 2}");
    let mut play = world.item(KEY, "key", "type: key, keylockid: 1-trap-door").play();
    play.obtain(&[KEY]).expect("unlock trap-door\nkeyring", "trap-door       Room 1");
}

#[test]
fn a_lock_is_open_to_all_until_it_locks_itself() {
    for (lock, rounds) in [("difficulty: 4", 37), ("difficulty: 4, relockinterval: 5 rounds", 5)] {
        let mut play = vault(lock).play();
        play.obtain(&[KEY]).run("unlock east\n/as Bob");
        play.expect("lock east", "You don't have its key.");
        play.expect(&format!("/wait {} rounds\nlook east", rounds - 1), "Room 2");
        play.expect("/wait 1 round\neast", "is locked");
    }
}

#[test]
fn a_reset_locks_everything_again_and_a_reload_does_not() {
    let world = vault("difficulty: 4").zone("reset: 1 real hour");
    let mut play = world.play();
    play.obtain(&[KEY, CHEST_KEY]).run("unlock east\nunlock chest");
    play.reload(&world);
    play.expect_not("look", "locked");
    play.expect("zone reset Wood\nlook", "east (locked)\nOn the ground: chest (locked)");
}

#[test]
fn a_locked_chest_gives_and_takes_nothing() {
    let mut play = vault("difficulty: 4").play();
    play.obtain(&[KEY]);
    for line in ["look chest", "open chest", "get all from chest", "put key in chest", "use chest"]
    {
        play.expect(line, "The chest is locked.");
    }
    assert_eq!((play.pack(), play.state().gold), (vec![KEY], 25));
    play.obtain(&[CHEST_KEY]).expect("open chest", "You unlock the chest.\nIn the chest: 9 gold");
}

#[test]
fn a_lock_is_picked_pin_by_pin_and_then_remembered() {
    let mut play = vault("difficulty: 4").play();
    play.obtain(&[PICKS]).expect("picklock east\nd", "Pins: down ? ? ?");
    play.expect("d\nu\nu", "You pick the lock on the east exit.");
    play.expect("/wait 40 rounds\ndrop picks\neast", "is locked");
    play.expect("get picks\neast", "from memory");
    assert_eq!((play.here(), play.pack()), (2, vec![PICKS]));
}

#[test]
fn a_wrong_guess_drops_the_pins_wears_the_picks_and_springs_the_trap() {
    let mut play = vault("difficulty: 4, trapbuffids: [1]").play();
    play.obtain(&[PICKS]).run("picklock east\ndown");
    assert_eq!(play.buffs(), [0; 0]);
    play.expect("up", "the pins drop.\nPins: ? ? ? ?");
    assert_eq!((play.buffs(), play.pack()), (vec![1], vec![PICKS]));
    play.expect("up", "Your last pick snaps.");
    play.expect(&format!("{PINS}\neast"), "is locked");
    assert_eq!(play.pack(), [0; 0]);
}

#[test]
fn another_command_or_a_fight_ends_the_picking() {
    let world = vault("difficulty: 4").mob(1, "imp", TOUGH, "").script("mob", 1, PUPPET);
    let mut play = world.spawns(1, "{mobid: 1}").play();
    play.obtain(&[PICKS]).expect("picklock east\nlook\ndown", "You can't go that way.");
    play.run("picklock east\n/as Bob\ndo attack Ash\n/wait 1 round\n/as Ash");
    play.expect_not(PINS, "You pick the lock");
}

#[test]
fn gear_gives_free_pins_but_always_leaves_three() {
    for (bonus, pins) in [(1, "Pins: down ? ? ? ? ?\n"), (9, "Pins: down down up ? ? ?\n")] {
        let keys = format!("type: gloves, subtype: wearable, statmods: {{picklock: {bonus}}}");
        let mut play = vault("difficulty: 6").item(4, "mitts", &keys).play();
        play.obtain(&[PICKS, 4]).expect("wear mitts\npicklock east", pins);
    }
}

#[test]
fn a_party_follows_its_leader_through_a_lock() {
    let mut play = vault("difficulty: 4").play();
    play.recruit("Bob");
    play.obtain(&[KEY]).run("east\n/as Bob");
    assert_eq!(play.here(), 2);
}

#[test]
fn a_mob_is_stopped_by_a_lock_on_either_side() {
    for (near, far) in [("lock: {difficulty: 2}", ""), ("", "lock: {difficulty: 2}")] {
        let world = World::row(1).exit(1, "east", 2, near).exit(2, "west", 1, far);
        let world = world.mob(1, "imp", "", "maxwander: -1").script("mob", 1, PUPPET);
        let mut play = world.spawns(1, "{mobid: 1}").play();
        play.run("do east\ndo wander\ndo go 2\ndo pathto 2\n/wait 5 rounds");
        assert_eq!(play.census(), [1, 0]);
    }
}

#[test]
fn nobody_flees_through_a_lock() {
    let world = vault("difficulty: 4").mob(1, "imp", TOUGH, "");
    let mut play = world.spawns(1, "{mobid: 1}").play();
    play.run(&format!("attack imp\n{}", "flee\n/wait 1 round\n".repeat(20)));
    assert_eq!(play.here(), 1);
}
