//! The goals of quests' steps, and their rewards.

use super::{
    quest_givers::{WALK, village},
    world::{DEADLY, TOUGH, World},
};
use crate::harness::Play;

const HUNT: &str = "{id: start, kill: {mobid: 2, count: 2}}";

fn count(play: &Play) -> Option<u32> {
    play.state().quest_counts.into_values().next()
}

#[test]
fn only_kills_of_the_right_mob_during_the_step_count() {
    let mut play = village().errand(1, HUNT, "").play();
    play.slay("rat");
    play.expect("talk elder", "  Kill rat: 0 of 2.");
    play.slay("guard");
    assert!(play.slay("rat").contains("Kill rat: 1 of 2."));
    play.expect("quests", "Errand 1\n  Kill rat: 1 of 2.");
    assert!(play.slay("rat").contains("Quest complete: Errand 1"));
}

#[test]
fn a_kill_counts_once_for_each_player_who_gets_its_experience() {
    let mut play = village().mob(2, "", "", "experiencereward: 9000").errand(1, HUNT, "").play();
    play.recruit("Bob");
    play.run("talk elder\n/as Cat\ntalk elder\n/as Bob\ntalk elder\neast\n/as Ash");
    play.slay("rat");
    for (name, kills) in [("Ash", 1), ("Bob", 1), ("Cat", 0)] {
        play.run(&format!("/as {name}"));
        assert_eq!((count(&play), play.state().xp > 0), (Some(kills), kills > 0), "{name}");
    }
}

#[test]
fn a_servants_kill_and_a_spells_count_for_the_player() {
    let script = "function onCommand_hire(rest, user, room) {
        room.SpawnMob(4).CharmSet(user.UserId(), 999, ''); user.LearnSpell('zap'); return true }";
    let zap = "function onMagic(caster, target) { target.AddHealth(-9999) }";
    let world = village().mob(4, "brute", DEADLY, "").script("room", 1, script);
    let world = world.file("spells/zap.yaml", "{spellid: zap, type: harmsingle}");
    let mut play = world.file("spells/zap.js", zap).errand(1, HUNT, "").play();
    play.run("talk elder\nhire\nask brute to attack rat");
    play.until("/wait", |it| it.room_mobs.len() == 5);
    assert_eq!(count(&play), Some(1));
    play.run("dismiss brute\n/set skill cast 4\ncast zap rat\n/wait 3 rounds");
    assert_eq!(play.state().quests, ["1-end"]);
}

fn delivery() -> World {
    let steps = "{id: start, visit: 2}, {id: fetch, bring: {itemid: 1, count: 3}, reply: Thanks.}";
    village().errand(1, steps, "")
}

#[test]
fn items_are_handed_in_one_by_one_or_together_and_the_spare_ones_come_back() {
    for world in [delivery(), delivery().mob(1, "", "", "giftrefusal: say No.")] {
        let mut play = world.play();
        play.obtain(&[1; 5]).run("talk elder\neast\nwest");
        play.expect("give pebble elder", "Bring pebble to the elder: 1 of 3.");
        play.expect("give all elder", "says, \"Thanks.\"\nQuest complete");
        assert_eq!(play.pack(), [1, 1]);
        assert!(!play.slay("elder").contains("pebble"));
    }
}

#[test]
fn nothing_is_taken_at_the_wrong_step_or_by_the_wrong_mob() {
    let mut play = delivery().play();
    for lines in ["give pebble elder", "talk elder\ngive pebble elder"] {
        play.run("/set item 1");
        play.expect(lines, "gives you the pebble");
    }
    assert_eq!(play.pack(), [1, 1]);
    play.run("east\nwest\ngive pebble guard");
    assert_eq!(count(&play), Some(0));
}

#[test]
fn one_item_serves_one_quest() {
    let step = "{id: start, bring: {itemid: 1, to: 3}}";
    let mut play = village().errand(1, step, "").errand(2, step, "").play();
    play.run("talk elder\n/set item 1\ngive pebble guard");
    assert_eq!(play.state().quests, ["1-end", "2-start"]);
}

#[test]
fn a_room_is_visited_by_any_way_of_arriving() {
    let script = "function onCommand_copy(rest, user) {
        user.MoveRoom(CreateInstancesFromRoomIds([2])[2]); return true }";
    let world = village().errand(1, WALK, "").script("room", 1, script);
    let bouncing = world.clone().script("room", 2, "function onEnter(user) { user.MoveRoom(3) }");
    let deadly = world.clone().rules("world.death_room: 2");
    for (world, line) in [
        (&world, "teleport 2"),
        (&world, "copy"),
        (&bouncing, "east"),
        (&deadly, "zap\nattack ogre\n/wait 60 rounds"),
    ] {
        let world = world.clone().mob(4, "ogre", &format!("{DEADLY}, {TOUGH}"), "");
        world.play().expect(&format!("spawn mob 4\ntalk elder\n{line}"), "Quest complete");
    }
    let here = "{id: start, visit: 1}, {id: still, visit: 1}";
    village().errand(1, here, "").play().expect("talk elder", "Quest complete");
}

#[test]
fn looking_at_a_noun_or_its_alias_meets_a_goal_in_that_room_alone() {
    let nouns = "nouns: {tracks: Small., prints: ':tracks', wall: Tall.}";
    let world = village().room(1, nouns).room(2, nouns);
    let mut play = world.errand(1, "{id: start, look: {roomid: 2, nouns: tracks}}", "").play();
    play.expect_not("talk elder\nlook tracks\neast\nlook wall", "complete");
    play.expect("look at prints", "Small.\nQuest complete");
}

#[test]
fn a_step_pays_when_it_is_done_and_a_quest_pays_several_items() {
    let steps = "{id: start, kill: {mobid: 2}, rewards: {gold: 1, roomid: 2}},
        {id: there, visit: 2, rewards: {gold: 10}}";
    let rewards = "rewards: {itemid: 1, items: [{itemid: 1}, {itemid: 2}]}";
    let mut play = village().item(2, "medal", "").errand(1, steps, rewards).play();
    play.run("talk elder");
    play.slay("rat");
    assert_eq!((play.here(), play.state().gold, play.pack()), (2, 36, vec![1, 1, 2]));
}

#[test]
fn scripts_read_and_raise_counts() {
    let script = "function onCommand_ring(rest, user) {
        user.AddQuestCount('1-start', +rest);
        user.SendText([user.GetQuestCount(1), user.GetQuestCountNeeded(1), user.CanStartQuest(1),
            user.GetQuestCompletions(1), user.IsQuestDone(1)].join());
        return true }";
    let world = village().errand(1, "{id: start, tally: 3, label: Bells}", "repeat: 1 round");
    let mut play = world.script("room", 1, script).play();
    play.expect("ring 1", "0,0,true,0,false");
    play.expect("talk elder\nring 2", "Bells: 2 of 3.\n2,3,false,0,false");
    play.expect("ring -9", "0,3,false,0,false");
    play.expect("ring 99", "Bells: 3 of 3.\n3,3,false,0,false\nQuest complete");
    play.expect("/wait\ntalk elder\nring 0", "0,3,false,1,true");
}

#[test]
fn a_bag_that_is_handed_in_leaves_its_contents_and_one_that_hides_the_item_comes_back() {
    let world = village().item(2, "sack", "capacity: 2").item(3, "box", "capacity: 2");
    let mut play = world.errand(1, "{id: start, bring: {itemid: 2}}", "").play();
    play.obtain(&[1, 2, 3]).run("talk elder\nput pebble in sack\nput sack in box");
    play.expect("give box to elder", "gives you the box");
    play.expect("get sack from box\ngive sack to elder", "Quest complete");
    assert_eq!(play.pack(), [3, 1]);
}
