//! The figures of GoMud's that are settings, and its contest formulas in real fights.

use super::world::{TOUGH, World, assert_within};

fn dummy(rules: &str, stats: &str) -> World {
    let stats = format!("stats: {{vitality: {{training: 9000}}, {stats}}}");
    let world = World::row(1).item(1, "club", "type: weapon, damage: {diceroll: 1d1+9}");
    let world = world.mob(1, "dummy", &stats, "").spawns(1, "{mobid: 1}");
    // So that the dummy's health outlasts any test.
    world
        .rules(
            "combat.formulas: contest, combat.mob_training: even, progression.health_base: 1000000",
        )
        .rules(rules)
}

/// Of 1,000 rounds with a club that does 10, how many show each of these.
fn blows<const N: usize>(world: &World, words: [&str; N]) -> [usize; N] {
    let seen = world.play().obtain(&[1]).run("wield club\nattack dummy\n/wait 1000 rounds");
    words.map(|word| seen.lines().filter(|it| it.starts_with("You ") && it.contains(word)).count())
}

#[test]
fn in_a_contest_equals_land_half_less_dodges_and_crit_for_half_as_much_again() {
    let [misses, plain, crits] = blows(&dummy("", ""), ["miss", "for 10.", "for 15: a critical"]);
    assert_eq!(misses + plain + crits, 1000);
    // 50% to hit, 5% of those dodged, and 15% of the rest critical.
    assert_within(misses, 480..=570);
    assert_within(crits, 48..=96);
}

#[test]
fn in_a_contest_the_defenders_speed_perception_and_smarts_each_count() {
    let stats = "speed: {training: 100}, perception: {training: 100}, smarts: {training: 100}";
    let [hits, crits] = blows(&dummy("", stats), ["You hit", "critical"]);
    // 25% to hit, 30% of those dodged, and 5% of the rest critical.
    assert_within(hits, 140..=210);
    assert_within(crits, 1..=19);
}

#[test]
fn the_limits_of_a_contest_are_settings_and_only_bare_hands_get_extra_attacks() {
    let rules = "contest: {hit_min: 100, dodge_min: 0, crit_min: 100, crit_percent_min: 300, damage_min: 2, attacks_min: 2}";
    assert_eq!(blows(&dummy(rules, ""), ["for 36: a critical"]), [1000]);
    let seen = dummy(rules, "").play().run("attack dummy\n/wait 10 rounds");
    assert_eq!(
        seen.lines().filter(|it| it.starts_with("You ") && it.contains(" for ")).count(),
        30
    );
}

#[test]
fn progression_is_by_the_settings() {
    let rules = "progression: {health_base: 50, health_per_level: 2.5, mana_per_mysticism: 0, level_factor: 1, \
                 xp_base: 100, xp_factor: 1, xp_exponent: 1.5, stat_points: 3, training_points_every: 2}";
    let mut play = World::row(1).rules(rules).play();
    play.run("grant 900 experience");
    assert_eq!((play.state().level, play.state().hp_max, play.state().mana), (5, 87, 14));
    play.expect("train", "12 stat points and 2 training points");
}

#[test]
fn game_hours_follow_the_length_of_the_day() {
    let world = World::row(1).item(1, "nut", "").spawns(1, "{itemid: 1, respawnrate: 2 hours}");
    let timer = "function onCommand_begin(rest, user) { user.TimerSet('t', '3 hours'); return true }
        function onCommand_peek(rest, user) { user.SendText(`${user.TimerExpired('t')}`); return true }";
    let world = world.script("room", 1, timer);
    let calendar = "calendars: {default: {rounds_per_day: 48}}";
    for world in
        [world.clone().rules("timing.rounds_per_day: 48"), world.file("gametime.yaml", calendar)]
    {
        let mut play = world.play();
        play.run("begin\nget nut\n/wait 3 rounds");
        assert_eq!(play.items(1, 1), 0);
        play.expect("/wait 1 hour\npeek", "false");
        assert_eq!(play.items(1, 1), 1);
        play.expect("/wait 1 round\npeek", "true");
    }
}

#[test]
fn floors_and_containers_hold_what_the_settings_say() {
    let world = World::row(1).item(1, "nut", "").room(1, "containers: {box: {}}");
    let mut play = world.rules("items: {floor_size: 2, container_size: 1}").play();
    play.obtain(&[1; 4]).expect("put nut in box\nput nut in box", "holds only 1");
    play.expect("drop nut\ndrop nut\ndrop nut", "room for only 2 items");
    assert_eq!(play.pack(), [1]);
}

#[test]
fn corpses_last_as_set_or_are_not_left() {
    let mut play = World::row(1).rules("death.corpse_time: 2 rounds").play();
    play.expect("suicide\n/wait\nlook", "corpse");
    play.expect_not("/wait\nlook", "corpse");
    World::row(1).rules("death.corpses: off").play().expect_not("suicide\nlook", "corpse");
}

#[test]
fn parties_form_as_the_settings_allow() {
    let mut play = World::row(2).rules("party: {size: 2, same_room: on}").play();
    play.expect("/as Bob\neast\n/as Ash\nparty invite bob", "face to face");
    play.expect("east\nparty invite bob\nwest\n/as Bob\nparty accept\n/as Ash", "face to face");
    play.recruit("Cyd");
    play.expect("/as Dee\n/as Ash\nparty invite dee\n/as Dee\nparty accept", "full, with 2");
}

#[test]
fn trade_goes_by_the_settings() {
    let world = World::row(1).item(1, "nut", "value: 1").mob(2, "bravo", "level: 3", "");
    let world = world
        .mob(1, "agent", "shop: [{mobid: 2}, {itemid: 1, quantitymax: 1}]", "")
        .spawns(1, "{mobid: 1}");
    let mut play =
        world.rules("trade: {restock: 2 rounds, mercenary_price: 100, auction_seconds: 20}").play();
    play.expect("buy bravo", "costs 300 gold");
    play.expect("buy nut\n/wait\nbuy nut", "out of those");
    play.expect("/wait\nbuy nut", "You buy");
    play.expect("auction nut\n/wait 20 real seconds", "Nobody bid");
}

#[test]
fn an_elite_is_as_much_stronger_as_the_settings_say() {
    let world = World::row(1)
        .mob(1, "rat", &format!("level: 5, {TOUGH}"), "elitechance: 100")
        .spawns(1, "{mobid: 1}");
    let mut play = world.rules("mobs: {elite_level_percent: 30, elite_xp_percent: 100}").play();
    play.expect("look rat", "level 7");
    play.run("/set level 3");
    let before = play.state().xp;
    play.slay("rat");
    // Twice 28,000 / 90, give or take 1%.
    assert_within((play.state().xp - before) as usize, 616..=628);
}

#[test]
fn a_script_ends_a_permanent_buff_only_if_the_settings_allow() {
    let script = "function onCommand_purge(rest, user) { user.RemoveBuff(1); return true }";
    let world = World::row(1)
        .buff(1, "glow", "")
        .race(1, "human", "buffids: [1]")
        .script("room", 1, script);
    for (allowed, left) in [("off", 1), ("on", 0)] {
        let mut play =
            world.clone().rules(&format!("scripts.remove_permanent_buffs: {allowed}")).play();
        play.run("purge");
        assert_eq!(play.buffs().len(), left);
    }
}
