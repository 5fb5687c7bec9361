//! The game for those who listen to it.

use chitter_content::RoomId;
use chitter_game::{Client, Role};

use super::{DATA, Server, World};
use crate::harness::default_world;

const READER: Client = Client { takes_data: false, screen_reader: true };

/// A line with a box, a bar or a grid in it.
fn art(text: &str) -> Option<&str> {
    let is_drawn = |c: char| ('\u{2190}'..='\u{27bf}').contains(&c);
    let has_run = |line: &str| {
        ["---", "== ", "###", "***", "[@]", "[ ]", "]-["].iter().any(|it| line.contains(it))
    };
    text.lines().find(|line| line.contains(is_drawn) || has_run(line))
}

#[test]
fn the_mode_is_remembered_and_has_no_prompt_unless_one_is_set() {
    let mut server = Server::of(&World::row(1));
    let ann = server.join("Ann", Role::Player, READER);
    assert!(server.take(ann).preferences.unwrap().screen_reader);
    server.run(ann, "quit");
    assert!(server.come_back(ann).preferences.unwrap().screen_reader);
    assert!(server.game.prompt(ann).is_empty());
    server.run(ann, "hp").says("Health 6 of 6, mana 5 of 5.");
    server.run(ann, "set prompt {hp}");
    assert_eq!(server.game.prompt(ann).to_string(), "6 ");
    assert!(!server.run(ann, "screenreader off").preferences.unwrap().screen_reader);
}

#[test]
fn the_map_is_directions_in_words() {
    let mut server =
        Server::of(&World::row(4).room(3, "skilltraining: {search: {min: 1, max: 2}}"));
    let ann = server.join("Ann", Role::Player, READER);
    server.run(ann, "e\ne\nw\nw");
    assert_eq!(
        server.run(ann, "map").text,
        "You are at Room 1, in Wood.\nRoom 2: east.\nRoom 3, trainer: 2 east.\nUnexplored: 3 east.\n"
    );
}

#[test]
fn no_command_draws_anything_in_the_town_the_delve_or_the_breach() {
    let world = default_world();
    let [delve, breach] = [0, 1].map(|it| world.content.games[it].rules.as_ref().unwrap().room());
    let mut server = Server::start(world.clone());
    let ann = server.join("Ann", Role::Player, DATA);
    let login = server.take(ann);
    let words = login.package("Chitter.Words")["commands"].as_array().unwrap().iter();
    let town = words
        .map(|it| it.as_str().unwrap())
        .filter(|it| !["quit", "logout", "screenreader"].contains(it));
    let town = format!("set tinymap on\n{}", town.collect::<Vec<_>>().join("\n"));
    for (room, lines) in [
        (None, town.as_str()),
        (Some(RoomId(delve)), "delve\nlook\nd\ny\nmap\nstatus\ninventory\nlook\nhelp"),
        (Some(RoomId(breach)), "breach\nbreach solo\nstart\nlook\nhand\nhelp"),
    ] {
        let [heard, seen] = [READER, Client::default()].map(|client| {
            let mut server = Server::start(world.clone());
            let ann = server.join_at(room, "Ann", Role::Player, client);
            server.run(ann, lines).text
        });
        assert_eq!(art(&heard), None);
        assert!(art(&seen).is_some(), "{seen}");
    }
}
