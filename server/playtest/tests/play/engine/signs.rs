//! Signs that builders and players put up.

use super::world::World;

#[test]
fn a_builders_sign_is_shown_with_the_room_and_can_be_read() {
    let signs = "sign: [{displaytext: Keep out.}, {displaytext: Mine., visibleuserid: 7}]";
    let mut play = World::row(2).room(1, signs).play();
    play.expect("look", "Bare.\nA sign reads: Keep out.\nExits");
    assert_eq!(play.run("read sign"), "A sign reads: Keep out.\n");
    play.expect("east\nread sign", "You don't see");
}

#[test]
fn a_rooms_own_noun_is_what_sign_means() {
    let world = World::row(1).room(1, "sign: [{displaytext: Hm.}], nouns: {sign: Of oak.}");
    assert_eq!(world.play().run("look sign"), "Of oak.\n");
}

#[test]
fn a_sign_is_for_all_and_a_rune_for_its_writer() {
    let mut play = World::row(1).play();
    play.run("skillset scribe 3\nscribe sign Hello\nscribe rune Psst");
    play.expect("look", "A sign reads: Hello\nA sign reads: Psst");
    play.expect("/as Bob", "A sign reads: Hello\nExits");
}

#[test]
fn a_new_sign_replaces_the_last() {
    let mut play = World::row(1).play();
    play.run("skillset scribe 2\nscribe sign One\n/wait 10 rounds\nscribe sign Two");
    play.expect("look", "Bare.\nA sign reads: Two\nExits");
}

#[test]
fn a_sign_is_shown_as_typed_and_sends_no_escape() {
    let mut play = World::row(1).play();
    play.run("skillset scribe 2\nscribe sign </ansi><ansi fg=\"red\">hi \u{1b}[2J");
    let seen = play.run("/as Bob\nread sign");
    assert!(seen.contains("</ansi><ansi fg=\"red\">hi") && !seen.contains('\u{1b}'), "{seen}");
}

#[test]
fn a_sign_weathers_away() {
    let script = "function onCommand_post(rest, user, room) { room.AddSign('Sale', 0, 1) }";
    let mut play = World::row(1).script("room", 1, script).play();
    play.expect("post\n/wait 23 real hours\nlook", "Sale");
    play.expect_not("/wait 1 real hour\nlook", "Sale");
}
