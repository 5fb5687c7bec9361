//! Mobs that give quests: what they say, prerequisites and repeats.

use super::world::World;

/// Room 1 has an elder (1), a guard (3) and three rats (2). Item 1 is a pebble.
pub(super) fn village() -> World {
    World::row(3)
        .mob(1, "elder", "", "")
        .mob(2, "rat", "", "")
        .mob(3, "guard", "", "")
        .item(1, "pebble", "")
        .spawns(1, "{mobid: 1}, {mobid: 2, count: 3}, {mobid: 3}")
}

impl World {
    /// A quest that the elder gives, with these steps and then `end`.
    pub(super) fn errand(self, id: i32, steps: &str, keys: &str) -> Self {
        let steps = format!("steps: [{steps}, {{id: end}}]");
        let file = format!("{{questid: {id}, name: Errand {id}, giver: 1, {steps}, {keys}}}");
        self.file(&format!("quests/{id}.yaml"), &file)
    }
}

pub(super) const WALK: &str = "{id: start, visit: 2}";

#[test]
fn a_giver_has_words_for_each_point_and_a_label_while_it_has_business() {
    let quest = "{questid: 1, name: Walk, giver: 1, offer: Go east., rewards: {gold: 5}, steps: [
        {id: start, visit: 2, reminder: East!}, {id: back, talk: 1, reply: Good.},
        {id: end, reminder: Rest now.}]}";
    let mut play = village().file("quests/1.yaml", quest).play();
    play.expect("look", "elder (quest)");
    play.expect("talk elder", "says, \"Go east.\"\nNew quest: Walk\n  Go to Room 2.");
    play.expect_not("look", "(quest)");
    play.expect("talk elder", "says, \"East!\"");
    play.expect("east\nwest", "elder (quest)");
    play.expect("talk to elder", "says, \"Good.\"\nQuest complete: Walk\nYou receive 5 gold.");
    play.expect("talk elder", "says, \"Rest now.\"");
    play.expect_not("look", "(quest)");
    assert_eq!(play.state().gold, 30);
}

#[test]
fn a_giver_keeps_its_topics_and_its_script() {
    let script = "function onAsk(mob, room, event) {
        if (event.askText == 'work') return false;
        mob.SayTo(GetUser(event.sourceId), 'Hm?'); return true }";
    let world = village().mob(1, "", "", "topics: {weather: Cold.}").script("mob", 1, script);
    let mut play = world.errand(1, WALK, "").play();
    play.expect("ask elder about weather", "Cold.");
    play.expect("ask elder about cats", "Hm?");
    assert_eq!(play.state().quests, [""; 0]);
    play.expect("talk elder", "\"Hm?\"\nNew quest: Errand 1\n  Go to Room 2.\nYou can ask elder");
    play.expect("/as Bob\nask elder about work", "New quest");
}

#[test]
fn one_talk_starts_every_quest_that_is_open_and_finishes_one_step_of_each() {
    let chat = "{id: start, talk: 1}, {id: again, talk: 1}";
    let world = village().errand(1, WALK, "requires: {quests: [2]}").errand(2, chat, "");
    let mut play = world.errand(3, WALK, "").play();
    for quests in
        [&["2-start", "3-start"][..], &["2-again", "3-start"], &["1-start", "2-end", "3-start"]]
    {
        play.run("talk elder");
        assert_eq!(play.state().quests, quests);
    }
}

#[test]
fn prerequisites_bind_givers_items_and_scripts_but_not_admins() {
    let keys = "requires: {quests: 2, level: 3}, notready: Not yet.";
    let world = village().errand(1, WALK, keys).quest(2, "Lessons", "");
    let script = "function onCommand_token(rest, user) { user.GiveQuest(rest); return true }";
    let mut play = world.item(1, "", "questtoken: 1").script("room", 1, script).play();
    play.expect_not("look", "(quest)");
    play.expect("talk elder", "\"Not yet.\"\nYou must finish Lessons before Errand 1.");
    play.expect("/set quest 2-end\ntalk elder", "You must be level 3 to take up Errand 1.");
    play.expect_not("token 1\n/set item 1", "New quest");
    play.expect("/set level 3\ntalk elder", "New quest");
    play.expect("/as Bob\nquesttoken 1", "New quest");
}

#[test]
fn a_quest_repeats_after_its_wait_and_stays_finished_for_those_that_require_it() {
    let keys = "repeat: 10 real minutes, toosoon: Later., rewards: {gold: 5}";
    let world = village().errand(1, WALK, keys);
    let mut play = world.errand(2, WALK, "requires: {quests: 1, level: 2}").play();
    play.expect("talk elder\neast\nwest\nquests", "Errand 1 (again in 10 minutes)");
    play.expect(
        "/wait 9 real minutes\ntalk elder",
        "\"Later.\"\nYou can take up Errand 1 again in 1 minute.",
    );
    play.expect("quit\n/wait 1 real minute\n/as Ash\nquests", "Errand 1 (can be done again)");
    play.expect("talk elder", "New quest: Errand 1");
    play.expect("/set level 2\ntalk elder", "New quest: Errand 2");
    play.run("east");
    assert_eq!(play.state().gold, 35);
}

#[test]
fn other_mobs_remark_on_it_by_how_far_it_has_got() {
    let remarks =
        "remarks: [{mobid: 3, says: See him.}, {mobid: 3, from: start, says: Good luck.}]";
    let mut play = village().errand(1, WALK, remarks).play();
    play.expect("talk guard", "See him.");
    play.expect("talk elder\ntalk guard", "Good luck.");
    play.expect("east\nwest\ntalk guard", "Good luck.");
}

#[test]
fn a_secret_quest_has_no_label_and_shows_no_count() {
    let hunt = "{id: start, kill: {mobid: 2, count: 2}}";
    let mut play = village().errand(1, hunt, "secret: true").play();
    let seen = play.run("look\ntalk elder\ntalk elder") + &play.slay("rat") + &play.slay("rat");
    assert!(
        !seen.contains("(quest)") && !seen.contains("Errand") && !seen.contains(" of 2"),
        "{seen}"
    );
    assert_eq!(play.state().quests, ["1-end"]);
}

#[test]
fn only_a_shared_quest_moves_the_whole_party() {
    let steps = "{id: start, talk: 3}";
    let mut play = village().errand(1, steps, "shared: true").errand(2, steps, "").play();
    play.recruit("Bob");
    play.run("talk elder\ntalk guard\n/as Bob");
    assert_eq!(play.state().quests, ["1-end"]);
}

#[test]
fn a_step_provides_its_item_again_only_to_a_player_who_has_none() {
    let mut play = village().errand(1, "{id: start, provides: 1, visit: 2}", "").play();
    play.run("talk elder\ntalk elder");
    assert_eq!(play.pack(), [1]);
    play.expect("drop pebble\ntalk elder", "You receive a pebble.");
}
