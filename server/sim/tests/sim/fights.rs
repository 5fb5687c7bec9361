//! Whom bots fight and whom they spare, and how a fight that never ends is judged.

use chitter_content::{MobId, RoomId};
use chitter_sim::{Plan, Style, find_mobs};

use crate::{
    small_world::{DEADLY, TOUGH, World},
    support::{fighter, load, play, row_with_rat, tour},
};

const WANDERS: &str = "maxwander: -1, activitylevel: 100, idlecommands: [wander]";

#[test]
fn quest_givers_and_townsfolk_are_spared_and_what_a_quest_wants_dead_is_not() {
    let grant = |hook| {
        format!("function {hook}(mob, room, e) {{ GetUser(e.sourceId).GiveQuest('1-start') }}")
    };
    let hunt =
        "{questid: 2, name: Hunt, giver: 2, steps: [{id: start, kill: {mobid: 8}}, {id: end}]}";
    let spawns = Vec::from_iter((1..=10).map(|id| format!("{{mobid: {id}}}"))).join(", ");
    let world = World::row(2)
        .quest(1, "Errand", "")
        .file("quests/2-hunt.yaml", hunt)
        .mob(1, "rat", "", "")
        .mob(2, "mayor", "", "groups: [council]")
        .mob(3, "hermit", "", "")
        .script("mob", 3, &grant("onAsk"))
        .mob(4, "clerk", "", "groups: [council]")
        .mob(5, "watchman", "raceid: 1, alignment: 40", "")
        .mob(6, "gossip", "raceid: 1", "topics: {news: None.}")
        .mob(7, "wyrm", "", "")
        .script("mob", 7, &grant("onDie"))
        .mob(8, "outlaw", "raceid: 1", "topics: {gold: Mine.}")
        .mob(9, "unicorn", "alignment: 90", "")
        .mob(10, "baker", "raceid: 1", "idlecommands: [say Fresh bread!]")
        .spawns(2, &spawns);
    let played = play(&world, Plan::new("Wood", &[60], Style::Careless));
    played
        .ends(5, 0)
        .says("quest givers: hermit, mayor")
        .says("townsfolk: baker, clerk, gossip, watchman");
    for mob in ["rat", "wyrm", "outlaw", "unicorn"] {
        played.shows(&format!("> attack {mob}"));
    }
    for mob in &played.report.spared {
        played.never_shows(&format!("> attack {mob}"));
    }
}

#[test]
fn a_mob_is_attacked_as_its_spawn_entry_names_it() {
    let world = World::row(2).mob(1, "rat", "", "").spawns(2, "{mobid: 1, name: Old Whiskers}");
    play(&world, tour()).ends(5, 0).shows("> attack Old Whiskers");
}

#[test]
fn mobs_that_wander_and_respawn_do_not_keep_a_run_going() {
    let world = World::row(8).mob(1, "moth", "", WANDERS);
    let spawn = |world: World, room| world.spawns(room, "{mobid: 1, respawnrate: 2 rounds}");
    play(&(1..=8).fold(world, spawn), tour()).ends(5, 0);
}

#[test]
fn a_boss_that_has_wandered_out_of_the_way_is_hunted_down() {
    // It slips away to a room that has been cleared, just before the bot comes.
    let dodge = "function onEnter(user) { GetRoom(4).GetMobs().forEach(it => it.MoveRoom(2)) }";
    let world = World::row(4).exit(4, "slide", 1, "").script("room", 3, dodge);
    let world = world.mob(1, "ogre", &format!("{DEADLY}, {TOUGH}"), "maxwander: -1");
    let played = play(&world.spawns(4, "{mobid: 1}"), tour());
    assert_eq!(played.ends(0, 0).report.deaths_by_room[&RoomId(2)], 5);
}

#[test]
fn a_mob_that_hides_does_not_hold_a_bot_up_and_is_reported_alive() {
    let world = row_with_rat(3).buff(1, "hidden", "flags: [hidden]");
    let world = world.mob(2, "lurker", "", "buffids: [1]").spawns(2, "{mobid: 2}");
    play(&world, tour()).ends(5, 0).says("1.0 of 2.0 foes after a win: lurker");
}

#[test]
fn a_boss_that_a_script_shields_leaves_the_run_stuck() {
    let shield =
        "function onCommand_attack(rest, user) { user.SendText('It shimmers.'); return true }";
    let world = row_with_rat(3).mob(2, "wraith", "level: 9", "").spawns(2, "{mobid: 2}");
    play(&world.script("room", 2, shield), tour())
        .ends(0, 5)
        .says("they could not attack wraith (\"It shimmers.\")");
}

#[test]
fn a_foe_that_cannot_be_worn_down_is_a_loss_and_not_stuck() {
    let mend = "function onHurt(mob) { mob.AddHealth(9999) }";
    let world = World::row(3).mob(1, "troll", "", &fighter(1, 500)).script("mob", 1, mend);
    let played = play(&world.spawns(3, "{mobid: 1, respawnrate: 1 hour}"), tour());
    assert_eq!(played.ends(0, 0).report.driven_off_by_room[&RoomId(3)], 5);
}

#[test]
fn a_careful_bot_runs_from_an_endless_swarm_and_a_careless_one_is_stuck_in_it() {
    let world = World::row(2).mob(1, "gnat", "", "hostile: true, health: 1");
    let world = world.spawns(2, "{mobid: 1, count: 4, respawnrate: 1 round}");
    play(&world, tour()).ends(5, 0).shows("> flee");
    play(&world, Plan { style: Style::Careless, ..tour() }).ends(0, 5).says("new mobs kept coming");
}

#[test]
fn one_fight_is_against_those_mobs_alone_as_the_zone_spawns_them() {
    let world = row_with_rat(3).mob(2, "ogre", &format!("{DEADLY}, {TOUGH}"), "hostile: true");
    let world = world.mob(3, "wolf", "", "").spawns(2, "{mobid: 2}, {mobid: 3, name: grey wolf}");
    let fight = |mobs: &[i32]| Plan { fight: mobs.iter().map(|&it| MobId(it)).collect(), ..tour() };
    let played = play(&world, fight(&[3, 1, 1]));
    played.ends(5, 0).says("one fight in 2 against wolf, rat (x2)").shows("grey wolf dies");
    assert_eq!(played.never_shows("ogre").seen.matches("rat dies").count(), 2);
    play(&world, fight(&[2])).ends(0, 0).never_shows("> flee");
}

#[test]
fn a_mobs_name_means_the_zones_own_mob_first() {
    let world =
        row_with_rat(2).mob(2, "rat", "", "").mob(3, "cat", "", "").mob(4, "bobcat", "", "");
    let content = load(&world).content;
    let find =
        |entry: &str| find_mobs(&content, "wood", &[entry.to_owned()]).map_err(|it| it.to_string());
    assert_eq!(find("Rat x2"), Ok(vec![MobId(1); 2]));
    assert_eq!([find("2"), find("cat"), find("bob")], [2, 3, 4].map(|id| Ok(vec![MobId(id)])));
    assert_eq!(find("ca").unwrap_err(), "`ca` could be mob 3 (cat) or 4 (bobcat); give its id");
    assert_eq!(find("bobkat").unwrap_err(), "there is no mob `bobkat`; did you mean bobcat?");
    assert!(find("rat x0").unwrap_err().contains("must be from 1 to 1000"));
}

#[test]
fn a_bot_makes_its_way_home_through_mobs_that_have_respawned() {
    let world = World::row(25).mob(1, "thug", "", &format!("hostile: true, {}", fighter(1, 15)));
    let spawn = |world: World, room| world.spawns(room, "{mobid: 1, respawnrate: 60 rounds}");
    play(&(2..=25).fold(world, spawn).mob(1, "", "", "xp: 0"), tour()).ends(5, 0);
}

#[test]
fn a_careful_bot_runs_past_a_boss_that_has_respawned_behind_it() {
    let world = World::row(9).mob(1, "ogre", "", "hostile: true, health: 1");
    let world = world.spawns(2, "{mobid: 1, respawnrate: 8 rounds}");
    for (style, fights) in [(Style::Careful, 1), (Style::Careless, 2)] {
        let played = play(&world, Plan { style, ..tour() });
        assert_eq!(played.ends(5, 0).seen.matches("ogre dies").count(), fights, "{}", played.seen);
    }
}

#[test]
fn a_bot_kills_the_mob_that_calls_for_help_first() {
    let world = World::row(2).mob(1, "guard", "", "hostile: true");
    let world = world.mob(2, "queen", "", "hostile: true, combatcommands: [callforhelp]");
    let seen = play(&world.spawns(2, "{mobid: 1}, {mobid: 2}"), tour()).seen;
    assert!(seen.find("queen dies").unwrap() < seen.find("guard dies").unwrap(), "{seen}");
}

#[test]
fn a_death_after_a_buff_that_revives_has_worn_off_is_a_death() {
    let world = World::row(2).room(100, "").rules("world.death_room: 100");
    let world = world.buff(1, "ward", "triggercount: 3, flags: [revive-on-death]");
    let fell = "function onEnter(user) { user.GiveBuff(1); user.AddHealth(-user.GetHealth()) }";
    let played = play(&world.script("room", 2, fell), Plan { style: Style::Careless, ..tour() });
    assert_eq!(played.ends(0, 0).report.deaths_by_room[&RoomId(2)], 5);
}
