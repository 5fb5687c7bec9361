//! Replay, reply, ignore, options and walking to a landmark.

use chitter_game::{Client, Role};
use chitter_text::{Colors, Paging};

use super::{Server, World};

#[test]
fn reply_answers_the_last_teller_and_replay_shows_both_sides() {
    let mut server = Server::of(&World::row(2));
    let [ann, bob, cat] = ["Ann", "Bob", "Cat"].map(|name| server.player(name));
    server.run(ann, "reply hi").says("Nobody has sent you a tell");
    server.run(bob, "tell ann one");
    server.run(cat, "tell ann two\nbroadcast three\nsay four");
    server.run(ann, "tell bob five\nreply six").says("You tell Cat, \"six\"");
    server.wait(120_000);
    let tells = server.run(ann, "replay tells").text;
    assert_eq!(tells.lines().count(), 5, "{tells}");
    assert!(tells.contains("Bob tells you, \"one\" (2") && !tells.contains("three"), "{tells}");
    server.run(ann, "replay").says("[all] Cat: \"three\"");
    assert_eq!(server.run(ann, "replay tells 1").text.lines().count(), 2);
    assert!(!server.run(bob, "replay").text.contains("two"));
    server.run(cat, "quit");
    server.run(ann, "reply still there?").says("Cat is no longer playing");
}

#[test]
fn ignoring_shuts_out_every_kind_of_talk_and_is_remembered() {
    let mut server = Server::of(&World::row(2));
    let [ann, bob] = ["Ann", "Bob"].map(|name| server.player(name));
    server.join("Root", Role::Admin, Client::default());
    server.run(ann, "ignore root").says("can't be ignored");
    server.run(ann, "ignore nobody").says("no player called");
    server.run(ann, "ignore BOB\nquit");
    server.come_back(ann);
    let got = server.run(
        bob,
        "say a\nshout b\nemote c\nwave\nsayto ann d\nbroadcast e\ntell ann f\nparty invite ann",
    );
    got.says("Ann is ignoring you");
    assert_eq!(server.take(ann).text, "");
    server.run(ann, "replay").says("nothing to replay");
    server.run(ann, "ignore").says("Bob");
    server.run(ann, "unignore bob");
    server.run(bob, "say g");
    server.take(ann).says("Bob says");
}

#[test]
fn display_options_reach_the_client_now_and_at_the_next_login() {
    let mut server = Server::of(&World::row(1));
    let ann = server.player("Ann");
    server.run(ann, "set color 17").says("Choose from: 256, 16, off");
    server.run(ann, "set page 2").says("5 or more");
    let set = server.run(ann, "set colour 16\nset charset ascii\nset page 30").preferences.unwrap();
    assert_eq!(
        (set.colors, set.ascii, set.paging),
        (Some(Colors::Ansi16), Some(true), Paging::Rows(30))
    );
    server.run(ann, "quit");
    assert_eq!(server.come_back(ann).preferences, Some(set));
    let set = server.run(ann, "set color default\nset page on").preferences.unwrap();
    assert_eq!((set.colors, set.paging), (None, Paging::Window));
}

#[test]
fn brief_rooms_keep_their_description_for_look() {
    let mut server = Server::of(&World::row(2));
    let ann = server.player("Ann");
    assert!(!server.run(ann, "brief\neast").text.contains("Bare."));
    server.run(ann, "look").says("Bare.");
    server.run(ann, "brief\nwest").says("Bare.");
    server.run(ann, "set tinymap\nlook").says("[@]");
}

fn town() -> World {
    World::row(5).room(5, "isbank: true")
}

#[test]
fn travel_walks_to_a_known_landmark_a_step_at_a_time() {
    let mut server = Server::of(&town());
    let ann = server.player("Ann");
    server.run(ann, "travel bank").says("You know no way");
    server.run(ann, "e\ne\ne\ne\nlandmarks").says("Room 1 (start): 4 west");
    server.run(ann, "walk to start").says("4 steps away");
    assert_eq!(server.room(ann), 4);
    server.run(ann, "say on my way");
    server.wait(1500);
    let got = server.take(ann);
    got.says("You have arrived");
    assert_eq!((server.room(ann), got.text.matches("Bare.").count()), (1, 1));
    server.run(ann, "travel room 3");
    server.wait(5000);
    assert_eq!(server.room(ann), 3);
}

#[test]
fn a_command_a_hostile_or_a_script_ends_a_journey() {
    let world = town().mob(1, "wolf", "", "hostile: true, maxwander: 0").script(
        "room",
        4,
        "function onCommand_east(rest, user) { return user.GetLevel() > 1 }",
    );
    let mut server = Server::of(&world);
    let ann = server.join("Ann", Role::Admin, Client::default());
    server.run(ann, "e\ne\ne\ne\nteleport 1\ntravel bank");
    assert_eq!(server.run(ann, "stop").text, "You stop walking.\n");
    server.wait(5000);
    assert_eq!(server.room(ann), 2);
    server.run(ann, "grant 2000 experience\ntravel bank");
    server.wait(5000);
    server.take(ann).says("You can go no further");
    server.run(ann, "teleport 3\nspawn mob 1\nteleport 1\ntravel bank");
    server.wait(2000);
    server.take(ann).says("a wolf is here");
    assert_eq!(server.room(ann), 3);
}
