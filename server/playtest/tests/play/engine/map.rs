//! A player's map shows what they know, and no more.

use super::world::World;
use crate::harness::Play;

/// The lines between the title and the key.
fn drawing(play: &mut Play) -> Vec<String> {
    let seen = play.run("map");
    let lines: Vec<&str> = seen.lines().collect();
    lines[1..lines.len() - 1].iter().map(|line| line.trim().to_owned()).collect()
}

#[test]
fn the_map_grows_as_one_walks_and_outlasts_a_logout() {
    let mut play = World::row(4).exit(2, "up", 9, "").play();
    assert_eq!(drawing(&mut play), ["[@]---[?]"]);
    play.run("east\neast\nwest\nwest\nquit\n/as Ash");
    assert_eq!(drawing(&mut play), ["[@]---[ ]^--[ ]---[?]"]);
    play.run("/as Bob");
    assert_eq!(drawing(&mut play), ["[@]---[?]"]);
}

#[test]
fn a_searchable_exit_is_on_the_map_only_while_it_is_found() {
    let hidden = "lock: {difficulty: 1, sequence: SEARCH}";
    let mut play = World::row(1).exit(1, "south", 2, hidden).exit(2, "north", 1, "").play();
    assert_eq!(drawing(&mut play), ["[@]"]);
    play.run("search");
    assert_eq!(drawing(&mut play), ["[@]", ":", "[?]"]);
    play.run("zone reset Wood");
    assert_eq!(drawing(&mut play), ["[@]"]);
}
