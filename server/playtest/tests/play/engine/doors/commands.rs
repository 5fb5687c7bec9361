//! Opening, closing, locking, picking and finding doors.

use super::{KEY, PICKS, door, furnished, gated};

/// The first pins of the lock `1-east`, by the MD5 digest of `1-eastsalt`.
const PINS: &str = "down\ndown\nup\nup";

#[test]
fn a_door_written_on_one_side_moves_on_both_and_the_far_room_is_told() {
    let mut play = gated("state: locked, key: 1").play();
    play.obtain(&[KEY]).run("/as Bob\n/as Ash\nteleport bob 2");
    for (line, state, news) in [
        ("unlock gate", "closed", "The gate is unlocked from the other side."),
        ("open gate", "open", "The gate is opened from the other side."),
        ("shut east", "closed", "The gate is closed from the other side."),
        ("lock e", "locked", "The gate is locked from the other side."),
    ] {
        play.expect(&format!("/as Ash\n{line}\n/as Bob"), news);
        assert_eq!(door(&play, "west"), Some(state));
        play.expect("look", &format!("west (gate, {state})"));
    }
    play.run("/as Ash");
    assert_eq!((door(&play, "east"), play.pack()), (Some("locked"), vec![KEY]));
}

#[test]
fn each_refusal_says_what_is_in_the_way() {
    let mut play = gated("state: locked, key: 1").play();
    assert_eq!(play.run("east"), "The gate is locked.\n");
    play.expect("open gate", "The gate is locked.");
    play.expect("unlock gate", "You don't have the key to the gate.");
    play.expect("close gate", "closed already");
    play.obtain(&[KEY]).expect("open gate", "The gate is locked. Try unlock east.");
    play.expect("lock gate", "locked already");
    play.expect("unlock gate\nunlock gate", "isn't locked");
    play.expect("east", "The gate is closed. Try open east.");
    play.expect("open gate\nopen gate", "open already");
    play.expect("lock gate", "Type close east first.");
    assert_eq!(play.here(), 1);
    play.expect("go through gate", "Room 2");
    gated("").play().expect("lock gate", "The gate has no keyhole.");
}

#[test]
fn a_worn_key_works_and_a_dropped_one_does_not() {
    let mut play = gated("state: locked, key: 1").play();
    play.obtain(&[KEY]).expect("wear key\nunlock gate", "You unlock the gate.");
    play.expect("remove key\ndrop key\nlock gate", "You don't have the key");
    play.expect("keyring", "Your keyring is empty.");
}

#[test]
fn a_door_answers_to_its_name_its_keywords_and_its_exit() {
    let world = furnished()
        .exit(1, "north", 2, "door: {name: the iron gate, keywords: [bars]}")
        .exit(1, "northeast", 3, "door: {name: iron gate}");
    for (words, exit) in [
        ("iron gate", "north"),
        ("the GATE", "north"),
        ("bars", "north"),
        ("door", "north"),
        ("n", "north"),
        ("ne", "northeast"),
        ("2.gate", "northeast"),
        ("northeast gate", "northeast"),
        ("door ne", "northeast"),
    ] {
        let mut play = world.play();
        assert_eq!(play.run(&format!("open {words}")), "You open the iron gate.\n", "{words}");
        let open = play.state().doors.into_iter().filter(|it| it.1.name() == "open");
        assert_eq!(Vec::from_iter(open.map(|it| it.0)), [exit], "{words}");
    }
    let mut play = world.play();
    play.run("open gate\nopen gate");
    assert_eq!([door(&play, "north"), door(&play, "northeast")], [Some("open"); 2]);
}

#[test]
fn on_a_door_the_commands_outrank_a_worlds_aliases_and_elsewhere_they_do_not() {
    let aliases = "command-aliases: {unlock: [open], emote: [close]}";
    let world = gated("").file("keywords.yaml", aliases);
    let mut play = world.room(1, "containers: {chest: {lock: {difficulty: 2}}}").play();
    play.expect("open gate", "You open the gate.");
    play.expect("close gate", "You close the gate.");
    play.expect("open chest", "It takes its key");
    play.expect("close one eye", "Ash one eye");
}

#[test]
fn a_script_is_offered_the_command_first() {
    let script =
        "function onCommand_open(rest, user) { user.SendText('Stuck: ' + rest); return true }";
    let mut play = gated("").script("room", 1, script).play();
    assert_eq!(play.run("open gate\nopen sesame"), "Stuck: gate\nStuck: sesame\n");
    assert_eq!(door(&play, "east"), Some("closed"));
}

#[test]
fn a_picked_lock_is_remembered_and_the_door_stays_closed() {
    let mut play = gated("state: locked, difficulty: 4").play();
    play.expect("picklock gate", "You have no lockpicks.");
    play.obtain(&[PICKS]).expect("east", "Try picklock east.");
    play.expect("picklock gate\nup", "Wrong. A pick snaps");
    play.expect(PINS, "You pick the lock on the gate.");
    assert_eq!(door(&play, "east"), Some("closed"));
    play.expect("zone reset Wood\npicklock gate", "from memory");
    assert_eq!(door(&play, "east"), Some("closed"));
}

#[test]
fn a_pickproof_lock_cannot_be_picked() {
    let mut play = gated("state: locked, pickproof: true").play();
    play.obtain(&[PICKS]).expect("picklock gate", "The lock on the gate cannot be picked.");
    assert_eq!(play.run("east"), "The gate is locked.\n");
}

#[test]
fn a_secret_door_gives_nothing_away_but_opens_to_its_name() {
    let mut play = furnished().exit(1, "east", 2, "secret: true, door: {name: bookcase}").play();
    for line in [
        "east",
        "go east",
        "open east",
        "open door",
        "open book",
        "look east",
        "look bookcase",
        "exits",
        "look",
        "map",
    ] {
        let seen = play.run(line);
        assert!(
            !seen.contains("closed") && !seen.contains("The bookcase") && !seen.contains('+'),
            "{line}: {seen}"
        );
    }
    assert_eq!((play.here(), door(&play, "east")), (1, None));
    play.expect("/as Bob\n/as Ash\nopen bookcase\n/as Bob\nlook", "east (bookcase, open)");
    play.expect("/as Ash\nclose east\nlook", "east (bookcase, closed)");
    play.expect("/as Bob\nlook", "Exits: none");
}

#[test]
fn a_searchable_door_must_be_found_first() {
    let exit = "lock: {sequence: SEARCH, difficulty: 1}, door: {name: panel}";
    let mut play = furnished().exit(1, "east", 2, exit).play();
    play.expect("open panel", "You don't see");
    play.expect("search", "You have found a hidden exit: east (panel, closed).");
    play.expect("open panel\neast", "Room 2");
}

#[test]
fn looking_shows_the_description_the_door_and_what_is_beyond() {
    let world = furnished().exit(1, "east", 2, "description: A dim arch., door: {name: gate}");
    let mut play = world.exit(1, "up", 3, "description: Steps.").spawns(2, "{mobid: 1}").play();
    assert_eq!(play.run("look e"), "A dim arch.\nThe gate is closed.\n");
    play.expect("exits", "gate, closed");
    play.run("open gate");
    let open = "A dim arch.\nThe gate is open.\nThat way lies Room 2. You can make out: troll.\n";
    assert_eq!(play.run("look at the gate"), open);
    assert_eq!(play.run("look up"), "Steps.\nThat way lies Room 3.\n");
}

#[test]
fn a_noun_may_describe_a_door_or_a_direction_with_no_exit() {
    let mut play = gated("").room(1, "nouns: {gate: Rusty., north: Hills., n: ':north'}").play();
    assert_eq!(play.run("look gate\nlook n"), "Rusty.\nThe gate is closed.\nHills.\n");
}

#[test]
fn the_map_marks_a_door() {
    let seen = gated("").play().run("map");
    assert!(seen.contains("[@]-+-[?]") && seen.contains("+ door"), "{seen}");
}
