//! Quest steps and rewards.

use super::world::{PUPPET, World};

fn world(keys: &str) -> World {
    let script = "function onCommand_token(rest, user) { user.GiveQuest(rest); return true }";
    World::row(2).quest(1, "Errand", keys).quest(2, "Sequel", "").script("room", 1, script)
}

#[test]
fn a_quest_must_be_started_and_only_goes_forward() {
    let mut play = world("").play();
    assert_eq!(play.run("token 1-middle\ntoken 1-end"), "");
    play.expect("token 1", "New quest: Errand\n  Begin.");
    play.expect("token 1-middle\ntoken 1-start\nquests", "Go on.\nErrand\n  Go on.");
    play.run("token -1");
    assert_eq!(play.state().quests, [""; 0]);
}

#[test]
fn every_reward_is_paid_once() {
    let rewards = "rewards: {experience: 50, gold: 5, itemid: 1, buffid: 1, skillinfo: 'search:2', \
        playermessage: Well done., roommessage: Cheers., questid: 2-start, roomid: 2}";
    let mut play = world(rewards).item(1, "medal", "").buff(1, "pride", "").play();
    play.expect("/as Bob\n/as Ash\ntoken 1\ntoken 1-end", "Well done.");
    assert_eq!(play.here(), 2);
    play.expect("west\ntoken 1\ntoken 1-end\nskills", "2/4");
    let state = play.state();
    assert_eq!((state.xp, state.gold, play.pack(), play.buffs()), (50, 30, vec![1], vec![1]));
    assert_eq!(state.quests, ["1-end", "2-start"]);
    play.expect("/as Bob", "Cheers.");
}

#[test]
fn a_secret_quest_is_neither_announced_nor_listed() {
    let mut play = world("secret: true").play();
    play.expect_not("token 1\nquests", "Errand");
    assert_eq!(play.state().quests, ["1-start"]);
}

#[test]
fn items_and_mobs_give_tokens() {
    let world = world("").item(1, "note", "questtoken: 1-start").mob(1, "elder", "", "");
    let mut play = world.spawns(1, "{mobid: 1}").script("mob", 1, PUPPET).play();
    play.obtain(&[1]).run("do givequest 2-start ash");
    assert_eq!(play.state().quests, ["1-start", "2-start"]);
}

#[test]
fn a_scripts_token_goes_to_the_whole_party() {
    let mut play = world("").play();
    play.recruit("Bob");
    play.expect("/as Bob\neast\n/as Ash\ntoken 1\n/as Bob", "New quest");
    assert_eq!(play.state().quests, ["1-start"]);
}
