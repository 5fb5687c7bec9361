//! Training, and the commands that skills bring.

use super::world::{TOUGH, World, assert_within, ids};
use crate::harness::Play;

fn world() -> World {
    World::row(3)
        .item(1, "note", "type: readable, subtype: blobcontent")
        .item(2, "nut", "")
        .item(3, "bomb", "type: grenade, subtype: throwable, damage: {diceroll: 1d1+2}")
        .item(4, "sword", "type: weapon, damage: {diceroll: 1d6}, statmods: {speed: 2}")
        .item(5, "hat", "type: head, subtype: wearable, cursed: true")
        .buff(1, "rooted", "triggercount: 99, flags: [no-go, no-combat]")
        .buff(9, "hidden", "triggercount: 99, flags: [hidden, cancel-on-combat]")
        .buff(12, "tackled", "triggercount: 2, flags: [no-combat]")
        .buff(23, "mending", "triggercount: 5")
        .buff(26, "tracking", "triggercount: 5")
        .buff(41, "changed", "triggerrate: 1 round")
        .script("buff", 41, "function onEnd(actor) { actor.RevertFormChange() }")
        .mob(1, "troll", &format!("{TOUGH}, gold: 40, items: [{{itemid: 2}}]"), "")
        .mob(2, "rat", "", "")
        .mob(3, "knight", &format!("{TOUGH}, equipment: {{weapon: {{itemid: 4}}}}"), "")
}

fn skilled(skills: &str) -> Play {
    let mut play = world().play();
    play.run(&format!("skillset {skills}"));
    play
}

#[test]
fn each_level_of_a_skill_costs_that_many_points_within_the_trainers_range() {
    let mut play = world().room(2, "skilltraining: {brawling: {min: 1, max: 2}}").play();
    play.expect("/set level 3\ntrain brawling", "Nobody here teaches brawling");
    play.expect("east\ntrain brawling", "now level 1");
    play.expect("train brawling", "costs 2 training points");
    play.expect("/set level 9\ntrain braw", "now level 2");
    play.expect("train brawling", "Only levels 1 to 2");
    play.expect("train", "5 training points");
}

#[test]
fn a_trainer_of_high_levels_turns_a_beginner_away() {
    let mut play = world().room(1, "skilltraining: {track: {min: 2, max: 4}}").play();
    play.expect("/set level 9\ntrain track", "Only levels 2 to 4");
    play.expect("skillset track 1\ntrain tra", "track skill is now level 2");
}

#[test]
fn a_stat_point_raises_a_stat_once() {
    let mut play = world().play();
    play.run("/set level 2");
    let before = play.state().hp_max;
    play.expect("status train vit\ntrain vitality", "You have no stat points");
    assert_eq!(play.state().hp_max, before + 4);
}

#[test]
fn every_skill_command_asks_for_its_level() {
    let mut play = world().play();
    let needs = "recover 1,throw 2,tackle 3,disarm 4,sneak 1,bump 2,backstab 2,pickpocket 4,aid 1,\
                 rank 1,pray 4,track 1,portal 1,tame 1,changeform 1,enchant 1,unenchant 4,\
                 uncurse 4,inspect 1,peep 2,scribe 1,cast 1";
    for (command, level) in needs.split(',').filter_map(|it| it.split_once(' ')) {
        let lower = level.parse::<i32>().unwrap() - 1;
        play.expect(&format!("skillset all {lower}\n{command}"), &format!("takes level {level}"));
        play.expect_not(&format!("skillset all {level}\n{command}"), "takes level");
    }
}

#[test]
fn a_cooldown_runs_its_time_and_outlasts_a_logout() {
    let mut play = skilled("brawling 1");
    play.run("recover");
    assert_eq!(play.buffs(), [23]);
    play.expect("quit\n/as Ash\n/wait 29 rounds\nrecover", "You can do that again in");
    play.expect("/wait 1 round\nrecover", "You stop to recover");
}

#[test]
fn a_skill_whose_buff_the_world_lacks_says_so() {
    World::row(1).play().expect("skillset all 4\nsneak", "has no buff 9");
}

#[test]
fn a_thrown_item_lands_once_where_it_was_aimed() {
    let mut play = skilled("brawling 2");
    play.obtain(&[2, 2]).expect("spawn mob 1\nthrow nut east\nthrow nut at troll", "again in");
    assert_eq!((play.pack(), play.items(2, 2), play.state().fighting), (vec![2], 1, false));
    play.run("/wait 4 rounds\nthrow nut troll");
    assert_eq!((play.pack(), play.items(1, 2), play.state().fighting), (vec![], 1, true));
}

#[test]
fn a_bomb_bursts_on_the_mobs_next_door_and_spares_players() {
    let mut play = skilled("brawling 2");
    play.run("/as Bob\neast\nspawn mob 1\nspawn mob 2\nzap rat\n/as Ash");
    play.obtain(&[3]).expect("throw bomb east", "experience");
    let room = play.room(1);
    assert_eq!((room.mobs.len(), room.mobs[0].hp_max - room.mobs[0].hp), (1, 3));
    play.run("/as Bob");
    assert_eq!((play.state().hp, play.items(2, 3)), (6, 0));
}

#[test]
fn a_buff_that_bars_fighting_and_moving_bars_bombs_and_portals() {
    let mut play = skilled("all 4");
    play.obtain(&[3]).run("east\nbuff 1\nthrow bomb east\nportal");
    assert_eq!((play.pack(), play.here()), (vec![3], 2));
}

#[test]
fn an_even_tackle_works_one_time_in_five_and_starts_a_fight() {
    let works = world().percent(|play| {
        let seen = play.run("skillset brawling 3\nspawn mob 1\ntackle troll");
        assert!(play.state().fighting);
        seen.contains("to the ground")
    });
    assert_within(works, 14..=26);
}

#[test]
fn disarming_moves_the_weapon_to_its_owners_pack() {
    let mut play = skilled("all 4");
    play.expect("/set level 200\nspawn mob 3\ndisarm knight", "You knock the sword");
    play.expect("peep knight", "Carrying: sword");
    play.expect("disarm knight", "has no weapon");
}

#[test]
fn a_sneak_is_unseen_until_a_backstab_that_is_critical() {
    let world = world().script(
        "mob",
        1,
        "function onHurt(mob, room, d) { room.SendText('crit ' + d.crit) }",
    );
    let mut hits = 0;
    for seed in 0..20 {
        let mut play = world.seeded(seed);
        play.expect("skillset skulduggery 2\nspawn mob 1\nbackstab troll", "must be hidden");
        play.run("sneak\n/as Bob");
        play.expect_not("look", "Ash");
        play.run("/as Ash\nspawn item 4\nget sword\nwield sword");
        let seen = play.run("backstab troll\n/wait 1 round");
        assert!(!seen.contains("crit false") && play.buffs().is_empty(), "{seen}");
        hits += usize::from(seen.contains("crit true"));
    }
    assert!(hits > 0);
}

#[test]
fn theft_moves_gold_and_items_without_making_any() {
    let mut play = skilled("all 4");
    play.expect("/set level 200\nspawn mob 1\nbump troll\npickpocket troll", "you lift: the nut");
    let (spilt, lifted) = (play.room(1).gold, play.state().gold - 25);
    assert!(spilt > 0 && lifted > 0);
    play.expect("peep troll", &format!("Carrying: {} gold", 40 - spilt - lifted));
    assert_eq!(play.pack(), [2]);
}

#[test]
fn a_thief_who_is_caught_is_attacked_and_an_empty_pocket_gives_nothing() {
    let caught = world().percent(|play| {
        let seen = play.run("skillset skulduggery 4\nspawn mob 2\npickpocket rat");
        let state = play.state();
        assert_eq!((state.gold, state.fighting), (25, seen.contains("catches you")));
        state.fighting
    });
    assert_within(caught, 58..=72);
}

#[test]
fn aid_revives_in_calm_and_from_level_3_in_a_fight() {
    let mut play = skilled("protection 1");
    play.expect("/as Bob\n/as Ash\naid bob", "needs no help");
    play.expect(
        "/as Bob\n/set hp -3\n/as Ash\nspawn mob 1\nattack troll\naid bob",
        "fighting here",
    );
    play.run("skillset protection 3\naid bob\n/as Bob");
    assert_eq!(play.state().hp, 1);
}

#[test]
fn the_front_rank_is_picked_on_three_times_as_often_as_the_back() {
    let world = world().mob(4, "wolf", "", "hostile: true");
    let picked = world.percent(|play| {
        play.recruit("Bob");
        play.run("/as Bob\nskillset protection 1\nrank back\n/as Ash");
        play.run("skillset protection 1\nrank front\nspawn mob 4\ncommand wolf lookfortrouble");
        play.state().fighting
    });
    assert_within(picked, 68..=82);
}

#[test]
fn a_prayer_heals_the_party_and_no_stranger() {
    let mut play = skilled("protection 4");
    play.recruit("Bob");
    play.run("/as Cat\nzap cat\nzap bob\n/as Ash\npray\n/as Bob");
    assert_eq!(play.state().hp, 2);
    play.run("/as Cat");
    assert_eq!(play.state().hp, 1);
}

#[test]
fn each_level_of_tracking_tells_more() {
    let mut play = skilled("track 1");
    play.run("/as Bob\neast\n/as Cat\neast\n/as Ash\nnoop");
    assert_eq!(play.run("track"), "The freshest tracks first:\n  Cat\n");
    play.expect("skillset track 2\n/wait 1 round\ntrack", "  Cat\n  Bob\n");
    play.expect("track bob", "takes level 3");
    play.expect("skillset track 4\n/wait 1 round\ntrack bob", "first:\n  Bob, heading east\n");
    assert_eq!(play.buffs(), [26]);
}

#[test]
fn a_portal_leads_to_the_start_then_the_zones_root_then_where_it_was_set() {
    let mut play = world().zone("roomid: 2").play();
    for (lines, room) in [
        ("skillset portal 1", 1),
        ("skillset portal 2", 2),
        ("skillset portal 3\nteleport 1\nportal set", 1),
        ("portal clear", 2),
    ] {
        play.run(&format!("/wait 1 real minute\n{lines}\nteleport 3\nportal"));
        assert_eq!(play.here(), room, "{lines}");
    }
}

#[test]
fn an_open_portal_takes_anyone_both_ways_for_a_minute() {
    let mut play = skilled("portal 4");
    play.run("teleport 3\nportal open\n/as Bob\nportal");
    assert_eq!(play.here(), 3);
    play.expect("portal\n/wait 16 rounds\nportal", "takes level 1");
    assert_eq!(play.here(), 1);
}

#[test]
fn a_borrowed_form_lasts_by_rank_and_sheds_gear_that_does_not_fit() {
    let mut play = world().race(4, "slug", "selectable: true, disabledslots: [weapon]").play();
    play.obtain(&[4]).expect("skillset changeform 1\nwield sword\nchangeform ogre", "become: slug");
    play.expect("changeform slug\n/wait 9 rounds\nstatus", "level 1 slug");
    assert_eq!((play.pack(), ids(&play.state().worn)), (vec![4], vec![]));
    play.expect("/wait 1 round\nstatus", "level 1 human");
    play.expect("/wait 10 rounds\nskillset changeform 4\nchangeform ogre\nstatus", "level 1 ogre");
    play.expect("changeform revert\nstatus", "level 1 human");
}

#[test]
fn an_enchantment_stays_on_its_item_until_it_is_stripped() {
    let mut play = skilled("all 1");
    play.obtain(&[2, 4, 5]).expect("enchant nut", "Only gear");
    play.expect("enchant hat", "takes level 2");
    play.expect("enchant sword\nquit\n/as Ash\nskillset all 4\ninspect sword", "1d6+1");
    play.expect("unenchant sword\n/wait 3 rounds\ninspect sword", "1d6+0");
    play.expect("unenchant sword", "not enchanted");
}

#[test]
fn a_second_enchantment_destroys_one_item_in_four() {
    let lost = world().percent(|play| {
        play.obtain(&[4]).run("skillset enchant 1\nenchant sword\n/as Bob");
        play.run("skillset enchant 1\n/as Ash\ngive sword to bob\n/as Bob\nenchant sword");
        play.pack().is_empty()
    });
    assert_within(lost, 18..=32);
}

#[test]
fn a_lifted_curse_lets_anyone_take_the_item_off() {
    let mut play = world().play();
    play.obtain(&[5, 2]).run("wear hat\nremove hat");
    assert_eq!(play.pack(), [2]);
    play.run("skillset enchant 4\nuncurse hat\nskillset enchant 0\nremove hat");
    assert_eq!(play.pack(), [2, 5]);
}

#[test]
fn each_level_of_inspect_and_peep_tells_more() {
    let mut play = world().play();
    play.obtain(&[4, 5]).run("spawn mob 1");
    for (line, level, fact) in [
        ("inspect sword", 1, "worth"),
        ("inspect sword", 2, "1d6"),
        ("inspect sword", 3, "speed +2"),
        ("inspect hat", 4, "cursed"),
        ("look", 1, "100%"),
        ("peep troll", 2, "strength"),
        ("peep troll", 3, "40 gold"),
        ("peep troll", 4, "drops 0%"),
    ] {
        play.expect_not(&format!("/wait 3 rounds\nskillset all {}\n{line}", level - 1), fact);
        play.expect(&format!("/wait 3 rounds\nskillset all {level}\n{line}"), fact);
    }
}

#[test]
fn a_note_keeps_its_words_for_whoever_is_given_it() {
    let mut play = skilled("scribe 1");
    play.expect("scribe sign Hello", "takes level 2");
    play.run("/as Bob\n/as Ash\nscribe note Meet <me>; soon\ngive note to bob");
    play.expect("/as Bob\nread note", "Meet <me>; soon");
}

#[test]
fn dual_wielding_swings_both_weapons_from_level_3() {
    let world = world().item(6, "dirk", "type: weapon, damage: {diceroll: 1d1}");
    for (level, swings) in [(1, 1), (3, 2)] {
        let mut play = world.play();
        play.obtain(&[6, 6]).run(&format!("skillset dual-wield {level}\nwield dirk\nwield dirk"));
        assert_eq!(ids(&play.state().worn), [6, 6]);
        let seen = play.run("spawn mob 1\nattack troll");
        assert!(seen.contains("You attack"));
        let seen = play.run("/wait 1 round");
        assert_eq!(seen.lines().filter(|it| it.starts_with("You")).count(), swings, "{seen}");
    }
}
