//! Chests, recipes and stashes.

use super::world::World;

fn pantry(chest: &str) -> World {
    let world = World::row(2).item(1, "nut", "").item(2, "berry", "").item(3, "pie", "");
    world.room(1, &format!("containers: {{chest: {{{chest}}}}}"))
}

#[test]
fn what_is_put_in_a_chest_is_out_of_sight_until_it_is_taken_out() {
    let mut play = pantry("").play();
    play.obtain(&[1, 2]).run("put nut in chest\nput berry chest\nput 10 gold into chest");
    assert_eq!((play.pack(), play.state().gold, play.items(1, 1)), (vec![], 15, 0));
    play.expect("look", "On the ground: chest\n");
    play.expect("look in chest", "In the chest: nut, berry, 10 gold");
    play.expect("get all", "nothing here to take");
    play.expect("get nut", "You don't see");
    play.run("get nut chest\nget 4 gold from chest");
    assert_eq!((play.pack(), play.state().gold), (vec![1], 19));
    play.expect("get all from chest\nopen chest", "In the chest: nothing");
    assert_eq!((play.pack(), play.state().gold), (vec![1, 2], 25));
}

#[test]
fn a_refused_put_costs_nothing() {
    let mut play = pantry("").play();
    play.obtain(&[1; 11]).expect("put all in chest", "holds only 10 items");
    play.expect("put nut in barrel", "There is no \"barrel\" here");
    play.expect("put 26 gold in chest", "You have only 25 gold");
    play.expect("put -5 gold in chest", "from 1 up");
    play.expect("put nut", "Usage");
    assert_eq!((play.pack().len(), play.state().gold), (11, 25));
    play.run(&"put nut in chest\n".repeat(11));
    assert_eq!(play.pack(), [1]);
}

#[test]
fn two_players_cannot_both_take_the_one_thing() {
    let mut play = pantry("items: [{itemid: 1}]").play();
    play.run("/as Bob\nget nut from chest\n/as Ash");
    play.expect("get nut from chest", "nothing like that in it");
    assert_eq!(play.pack(), [0; 0]);
}

#[test]
fn a_chests_own_contents_come_once_and_its_spawn_entries_come_back() {
    let entry = "{itemid: 2, gold: 7, container: chest, respawnrate: 10 rounds}";
    let mut play = pantry("items: [{itemid: 1}]").spawns(1, entry).play();
    play.run("get all from chest");
    assert_eq!(play.state().gold, 32);
    play.expect("/wait 9 rounds\nlook chest", "In the chest: nothing");
    play.expect("/wait 50 rounds\nlook chest", "In the chest: berry, 7 gold\n");
}

#[test]
fn a_reset_restocks_a_chest_and_spares_what_players_left_in_it() {
    let world = pantry("").zone("reset: 1 real hour");
    let mut play = world.spawns(1, "{itemid: 2, gold: 7, container: chest}").play();
    play.obtain(&[1]).run("get all from chest\nput nut in chest\nzone reset Wood\nzone reset Wood");
    play.expect("look chest", "In the chest: nut, berry, 7 gold\n");
}

#[test]
fn a_recipe_takes_its_parts_by_quantity_and_leaves_the_rest() {
    let mut play = pantry("recipes: {3: [1, 1, 2]}").play();
    play.obtain(&[1, 2, 2]).expect("put all in chest\nuse chest", "Nothing comes of that");
    play.obtain(&[1]).expect("put nut in chest\nuse chest", "it makes a pie");
    play.run("get all from chest");
    assert_eq!(play.pack(), [2, 3]);
}

#[test]
fn a_reload_that_takes_a_chest_away_leaves_its_contents_on_the_floor() {
    let mut play = pantry("").play();
    play.obtain(&[1]).run("put nut in chest\nput 5 gold in chest");
    play.reload(&pantry("recipes: {3: [2]}"));
    play.expect("look chest", "In the chest: nut, 5 gold");
    play.reload(&World::row(2).item(1, "nut", ""));
    assert_eq!((play.items(1, 1), play.room(1).gold), (1, 5));
}

#[test]
fn a_stash_is_its_owners_until_a_skilled_search_uncovers_it() {
    let mut play = pantry("").play();
    play.obtain(&[1, 2]).run("stash nut\nstash berry\nget nut from stash");
    assert_eq!((play.pack(), play.items(1, 2)), (vec![1], 0));
    play.run("/as Bob\nget berry from stash\nget all from stash\nsearch\nget berry");
    assert_eq!(play.pack(), [0; 0]);
    play.expect("skillset search 2\n/wait 2 rounds\nsearch", "You uncover the berry");
    play.run("get berry from stash");
    assert_eq!(play.pack(), [2]);
}

#[test]
fn emptying_a_stash_leaves_the_floor_alone() {
    let mut play = pantry("").play();
    play.obtain(&[1, 2]).run("stash nut\ndrop berry\ndrop 5 gold\nget all from stash");
    assert_eq!((play.pack(), play.items(1, 2), play.room(1).gold), (vec![1], 1, 5));
}
