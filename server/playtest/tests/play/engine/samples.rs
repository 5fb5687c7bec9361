//! A builder's samples, from which nothing real may come.

use super::world::World;
use crate::harness::Play;

const KIT: &str = "function onCommand_use(user) { user.GiveItem(2); return true }
    function onCommand_rub(user) { user.AddGold(5); return true }
    function onFound(user) { user.AddGold(5) }
    function onRound(user) { if (user) user.AddGold(5) }";

const PATRON: &str = "function pay(mob, room) { room.SpawnItem(2); return true }
    function onAsk(mob, room) { return pay(mob, room) }
    function onGive(mob, room) { return pay(mob, room) }
    function onDie(mob, room) { pay(mob, room) }";

const ALTAR: &str = "function onCommand_pray(rest, user, room) {
    user.SendText('Seen: ' + [user.HasItemId(3), user.CountItems(3), user.GetBackpackItems().length,
        room.GetItems().length]); return true }";

/// Only a script, a quest, a recipe or a trade brings a ruby. It is the turn of Bob, a builder.
fn play(spawns: &str) -> Play {
    let quest = "{questid: 1, name: Errand, giver: 2, rewards: {itemid: 2},
        steps: [{id: start, bring: {itemid: 3}}, {id: end}]}";
    let mut play = World::row(1)
        .room(1, "containers: {oven: {recipes: {2: [3]}}}")
        .item(1, "kit", "subtype: usable, uses: 1")
        .item(2, "ruby", "")
        .item(3, "nut", "")
        .item(4, "token", "questtoken: 1-start")
        .mob(1, "patron", "", "")
        .mob(2, "grocer", "shop: [{itemid: 2, price: 1, tradeitemid: 3}]", "")
        .file("quests/1-errand.yaml", quest)
        .script("item", 1, KIT)
        .script("mob", 1, PATRON)
        .script("room", 1, ALTAR)
        .play();
    play.run(&format!("/as Bob\n/set gold 9\n/as Ash\nrole bob builder\n{spawns}\n/as Bob"));
    play
}

#[test]
fn nothing_real_comes_of_a_sample_item() {
    for lines in [
        "spawn item 1\nget kit\nuse kit",
        "spawn item 1\nget kit\nrub kit\n/wait 2 rounds",
        "spawn item 3\nget nut\ngive nut to patron",
        "spawn item 3\nget nut\ntalk grocer\ngive nut to grocer",
        "spawn item 3\nget nut\nbuy ruby",
        "spawn item 3\nget nut\nput nut in oven\nuse oven\nget ruby from oven",
        "spawn item 4\nget token\n/set item 3\ngive nut to grocer",
    ] {
        for (role, gains) in [("builder", false), ("admin", true)] {
            let mut play = play(&format!("spawn mob 1\nspawn mob 2\nrole bob {role}"));
            let seen = play.run(lines);
            let has_ruby = play.pack().contains(&2) || play.items(1, 2) > 0;
            assert_eq!(has_ruby || play.state().gold > 9, gains, "{role}: {seen}");
        }
    }
}

#[test]
fn nothing_real_comes_of_a_sample_mob() {
    for lines in [
        "spawn mob 1\nask patron about rubies",
        "spawn mob 1\n/set item 99\nwield doom\nattack patron\n/wait 10 rounds",
        "spawn mob 2\n/set item 3\nbuy ruby",
        "spawn mob 2\n/set item 3\ntalk grocer\ngive nut to grocer",
    ] {
        for (role, gains) in [("builder", false), ("admin", true)] {
            let mut play = play(&format!("role bob {role}"));
            let seen = play.run(lines);
            assert_eq!(play.pack().contains(&2) || play.items(1, 2) > 0, gains, "{role}: {seen}");
        }
    }
}

#[test]
fn a_builder_is_told_why_and_scripts_find_no_sample() {
    let mut play = play("look");
    play.run("spawn item 1\nget kit\nspawn item 3\nget nut\nspawn item 3");
    for line in ["use kit", "rub kit"] {
        play.expect(line, "is a builder's sample, and does nothing");
    }
    play.expect("pray", "Seen: false,0,0,0");
    play.expect("/set item 3\npray", "Seen: true,1,1,0");
}

#[test]
fn a_sample_fades_after_it_is_picked_up() {
    let mut play = play("look");
    play.run("spawn item 3\n/as Ash\nrole bob player\n/as Bob");
    let seen = play.run("get nut");
    assert!(seen.find("pick up").unwrap() < seen.find("fades away").unwrap(), "{seen}");
}
