//! Mercenaries, tamed mobs, guides and followers.

use super::world::{DEADLY, TOUGH, World, assert_within};
use crate::harness::Play;

fn world() -> World {
    World::row(3)
        .race(2, "softie", "tameable: true, knowsfirstaid: true")
        .item(1, "nut", "")
        .mob(1, "broker", "shop: [{mobid: 2, price: 5}, {mobid: 4, price: 5}]", "")
        .mob(2, "sellsword", &format!("{DEADLY}, {TOUGH}"), "")
        .mob(3, "rat", "", "")
        .mob(4, "medic", TOUGH, "")
        .spawns(1, "{mobid: 1}")
}

fn hire(who: &str) -> Play {
    let mut play = world().play();
    play.expect(&format!("hire {who}"), "You buy");
    play
}

/// Ash, who has tamed the rat of room 2 with this level of the skill.
fn tamer(level: i32) -> Play {
    let mut play = world().spawns(2, "{mobid: 3, respawnrate: 10 rounds}").play();
    play.run(&format!("/set level 40\nskillset tame {level}\neast\nzap rat"));
    while !play.run("/wait 5 rounds\ntame rat").contains("You tame the rat") {}
    play
}

#[test]
fn a_mercenary_costs_250_a_level_unless_it_has_a_price() {
    let world = world().mob(5, "agent", "shop: [{mobid: 6}]", "").mob(6, "bravo", "level: 3", "");
    world.play().expect("spawn mob 5\nbuy bravo", "costs 750 gold");
}

#[test]
fn the_tame_skill_limits_servants_and_a_refusal_is_free() {
    let mut play = hire("sellsword");
    play.expect("hire medic", "as many followers");
    play.run("skillset tame 1\nbuy 3 medic");
    assert_eq!((play.state().gold, play.mobs(1, 4)), (15, 1));
}

#[test]
fn a_mercenary_goes_along_and_its_kills_are_its_masters() {
    let mut play = hire("sellsword");
    play.run("east\nteleport 3\nspawn mob 3\ncommand rat attack ash");
    assert_eq!(play.mobs(3, 2), 1);
    play.until("/wait 1 round", |it| it.xp > 0);
    assert_eq!(play.mobs(3, 3), 0);
}

#[test]
fn a_mercenary_waits_out_a_logout_with_what_it_holds() {
    let mut play = hire("sellsword");
    play.obtain(&[1]).run("give nut to sellsword\neast\nquit\n/wait 2 days\n/as Ash\neast");
    play.run("ask sellsword to give nut to ash");
    assert_eq!((play.mobs(3, 2), play.pack()), (1, vec![1]));
}

#[test]
fn only_its_master_gives_a_servant_orders_and_only_the_listed_ones() {
    let mut play = hire("sellsword");
    play.expect("ask sellsword to say aye; despawn", "says, \"aye; despawn\"");
    play.expect_not("ask sellsword to despawn\n/as Bob\nask sellsword to say nay", "says,");
    assert_eq!(play.mobs(1, 2), 1);
}

#[test]
fn a_servant_is_no_way_round_the_rules_on_fighting_players() {
    let mut play = hire("sellsword");
    play.expect("attack sellsword", "on your side");
    play.expect("/as Bob\nattack sellsword", "cannot fight each other");
    play.run("/as Ash\nask sellsword to attack bob\n/as Bob");
    assert!(!play.state().fighting);
}

#[test]
fn a_muted_player_cannot_speak_through_a_mob() {
    let mut play = hire("sellsword");
    play.run("/as Bob\nmute ash\n/as Ash");
    play.run("ask sellsword to say rude\nask sellsword to emote rude\nask broker about rude");
    play.expect_not("/as Bob", "rude");
}

#[test]
fn a_servant_that_knows_first_aid_gets_its_master_up() {
    let mut play = hire("medic");
    play.expect("/set hp -2\n/wait 2 rounds", "helps Ash up");
    assert!(play.state().hp > 0);
}

#[test]
fn merchants_scripted_mobs_and_wild_races_cannot_be_tamed() {
    let mut play = world().script("mob", 4, "function onIdle() {}").play();
    play.run("skillset tame 4\nspawn mob 2\nspawn mob 4\n/as Bob\n/as Ash");
    for who in ["broker", "sellsword", "medic", "bob"] {
        play.expect(&format!("tame {who}"), "cannot be tamed");
    }
}

#[test]
fn a_healthy_equal_is_tamed_one_time_in_ten_and_otherwise_attacks() {
    let tamed = world().percent(|play| {
        let is_tame = play.run("skillset tame 1\nspawn mob 3\ntame rat").contains("You tame");
        assert_eq!(play.state().fighting, !is_tame);
        is_tame
    });
    assert_within(tamed, 6..=15);
}

#[test]
fn kills_build_a_tamers_mastery() {
    let mut play = world().play();
    play.expect("skillset tame 1\nspawn mob 3\ntame list", "beaten nothing");
    play.slay("rat");
    play.expect("tame list", "rat");
}

#[test]
fn below_level_4_a_taming_wears_off_and_keeps_the_mobs_place() {
    let mut play = tamer(1);
    play.run("east\n/wait 14 real minutes");
    assert_eq!(play.census(), [1, 0, 1]);
    play.run("/wait 2 real minutes\nteleport 1");
    assert_eq!((play.mobs(1, 3), play.mobs(2, 3) + play.mobs(3, 3)), (0, 1));
}

#[test]
fn at_level_4_it_is_for_good_and_another_takes_the_mobs_place() {
    let mut play = tamer(4);
    play.run("east\nquit\n/as Ash\n/wait 2 real hours\nteleport 1");
    assert_eq!([1, 2, 3].map(|room| play.mobs(room, 3)), [1, 1, 0]);
}

#[test]
fn a_charm_that_ends_runs_its_last_command() {
    let script = "function onAsk(mob, room, d) { mob.CharmSet(d.sourceId, 3, 'say Free') }";
    let mut play = world().script("mob", 3, script).play();
    play.expect_not("spawn mob 3\nask rat about it\n/wait 2 rounds", "Free");
    play.expect("/wait 1 round", "Free");
    play.expect("ask rat about it\n/as Bob\n/as Ash\nquit\n/as Bob", "Free");
}

#[test]
fn a_guide_leaves_at_level_5_or_a_logout_and_what_it_was_given_stays() {
    let world = world().mob(38, "guide", "gold: 9, items: [{itemid: 99}]", "");
    for lines in ["/set level 5\n/wait 1 round", "quit\n/as Ash"] {
        let mut play = world.play();
        play.obtain(&[1]).expect("east", "falls in beside you");
        play.run(&format!("give nut to guide\ngive 5 gold to guide\n{lines}"));
        let room = play.room(2);
        assert_eq!((room.mobs.len(), room.items.len(), room.gold), (0, 1, 5));
    }
}

#[test]
fn a_follower_trails_until_told_shaken_off_or_out_of_time() {
    for end in ["/as Bob\nfollow stop", "lose", "/wait 10 real minutes"] {
        let mut play = world().play();
        play.run(&format!("/as Bob\nfollow ash\n/as Ash\neast\n{end}\n/as Ash\neast\n/as Bob"));
        assert_eq!(play.here(), 2, "{end}");
    }
}

#[test]
fn two_who_follow_each_other_move_one_room() {
    let mut play = world().play();
    play.run("/as Bob\nfollow ash\n/as Ash\nfollow bob\neast\n/as Bob");
    assert_eq!(play.here(), 2);
}

#[test]
fn servants_come_back_from_the_dead_with_their_master() {
    let mut play = world().rules("world.death_room: 3").play();
    play.run("hire sellsword\nsuicide");
    assert_eq!((play.here(), play.mobs(3, 2)), (3, 1));
}

#[test]
fn a_dismissed_mercenary_takes_its_own_things_and_leaves_the_rest() {
    let agent = world().mob(5, "agent", "shop: [{mobid: 6, price: 1}]", "");
    let mut play = agent.mob(6, "bravo", "gold: 9, items: [{itemid: 1}]", "").play();
    play.obtain(&[1, 99]).run("spawn mob 5\nhire bravo\ngive all to bravo\ngive 4 gold to bravo");
    play.expect("/as Bob\ndismiss bravo", "Nobody called \"bravo\" serves you.");
    play.expect("/as Ash\ndismiss bravo", "You dismiss the bravo.");
    assert_eq!(
        (play.mobs(1, 6), play.items(1, 1), play.items(1, 99), play.room(1).gold),
        (0, 1, 1, 4)
    );
    play.expect("hire bravo", "You buy");
}

#[test]
fn a_dismissed_tame_mob_goes_its_own_way() {
    let mut play = tamer(1);
    play.run("dismiss rat\neast");
    assert_eq!(play.census(), [1, 1, 0]);
}
