//! The damage formulas, the turn, statuses and specials.

use serde_json::{Value, json};

use crate::support::{Player, World, assert_rate, stock};

fn cursed(id: &str, curse: &str) -> Value {
    json!({"id": id, "curse": curse})
}

#[test]
fn the_worked_examples_come_out() {
    let delve = World::steady().load();
    Player::before(&delve, "bone_knight").after(&["e"]).sees("a", "You strike for 7.");
    Player::before(&delve, "bone_knight").after(&["e"]).sees("h", "lands for 15.");
    Player::before(&delve, "corpse_shambler").after(&["e"]).sees("h", "lands for 23.");
    let delve = World::steady()
        .edit("rules", "base: 5,", "base: 100,")
        .edit("rules", "cap: 0", "cap: 100")
        .load();
    Player::before(&delve, "armored_ghoul")
        .after(&["e"])
        .sees("h", "Critical! Your heavy blow lands for 50.");
}

#[test]
fn percentage_bonuses_are_summed() {
    let delve = World::steady().load();
    let flagellant =
        Player::before(&delve, "dummy").with("/hero/class", json!("flagellant")).after(&["e"]);
    flagellant.clone().with("/run/wounds", json!(35)).sees("h", "lands for 20.");
    let desperate = flagellant.with("/run/wounds", json!(36));
    desperate.clone().sees("h", "lands for 25.");
    desperate
        .with("/run/lesson", json!("dummy"))
        .with("/run/ailments", json!({"weakened": 3}))
        .sees("h", "lands for 22.");
}

#[test]
fn damage_taken_is_blocked_cursed_and_armoured() {
    let delve = World::steady().edit("enemies/dummy", "damage: 10", "damage: 25").load();
    let player = Player::before(&delve, "dummy").holding(&["ironhide_tonic"]).after(&["e"]);
    player.clone().sees("b", "You block, and take 13.");
    player.clone().sees("d", "it misses");
    player.clone().sees("u 1", "hits you for 19.");
    let plated = player.wearing("armour", "plate_of_the_undying");
    plated.clone().sees("p", "hits you for 20.").sees("u 1", "hits you for 15.");
    plated.with("/hero/kit/worn/helm", cursed("dented_helm", "glass")).sees("b", "take 12.");
}

#[test]
fn no_hit_is_less_than_one() {
    let delve =
        World::steady().edit("enemies/dummy", "damage: 10", "damage: 0, armour: 100").load();
    Player::before(&delve, "dummy").after(&["e"]).sees("a", "You strike for 1. It hits you for 1.");
}

#[test]
fn stamina_allows_two_heavy_attacks_in_a_row() {
    let delve = World::steady().load();
    let mut player = Player::before(&delve, "dummy").hardy().after(&["e"]);
    for (line, left) in [
        ("h", 3),
        ("h", 2),
        ("a", 3),
        ("h", 2),
        ("b", 3),
        ("h", 2),
        ("d", 3),
        ("h", 2),
        ("p", 4),
        ("p", 4),
    ] {
        player = player.after(&[line]);
        assert_eq!(player.number("/run/fight/stamina"), left);
    }
    player.after(&["h", "h"]).is_refused("h", "only 2 stamina");
}

#[test]
fn the_fast_strike_once_and_ambushers_twice_before_the_first_turn() {
    let openings = ["ghoul", "plague_rat", "shadow_stalker"]
        .map(|it| Player::before(stock(), it).say("e").matches("hits you").count());
    assert_eq!(openings, [0, 1, 2]);
}

#[test]
fn chances_in_a_fight_are_as_stated() {
    let delve = World::steady().load();
    let rate = |player: Player, line: &str, sign: &str, percent| {
        assert_rate(player.variants(200).map(|mut it| it.say(line).contains(sign)), percent);
    };
    let facing = |enemy| Player::before(&delve, enemy).after(&["e"]);
    rate(facing("bone_knight"), "h", "staggers", 50.0);
    rate(facing("corpse_shambler"), "h", "staggers", 0.0);
    rate(facing("skeleton_archer"), "p", "Critical!", 10.0);
    rate(facing("plague_ghoul"), "b", "You are poisoned", 30.0);
    rate(facing("plague_ghoul"), "d", "You are poisoned", 0.0);
    rate(facing("ghoul").after(&["d"]), "f", "break away", 70.0);
    rate(facing("bone_knight").after(&["d"]), "f", "break away", 50.0);
    rate(facing("dummy").wearing("weapon", "venomfang_dagger"), "a", "It is poisoned.", 25.0);
    rate(facing("dummy").wearing("accessory", "ring_of_shadows"), "a", "strike for 14.", 20.0);
}

#[test]
fn fleeing_costs_dread_and_leaves_the_enemy_wounded() {
    let delve = World::steady().load();
    let mut player = Player::before(&delve, "dummy").after(&["e"]);
    player.is_refused("f", "before turn 2");
    let tries: Vec<_> = player.after(&["a"]).variants(12).map(|it| it.after(&["f"])).collect();
    let caught = tries.iter().find(|it| it.number("/run/map/here") == 1).unwrap();
    assert_eq!([caught.number("/run/dread"), caught.number("/run/wounds")], [2, 20]);
    let fled = tries.iter().find(|it| it.number("/run/map/here") == 0).unwrap();
    assert_eq!([fled.number("/run/dread"), fled.number("/run/wounds")], [5, 10]);
    assert_eq!(fled.clone().after(&["e"]).number("/run/fight/foe/hp"), 991);
}

#[test]
fn smoke_beats_the_first_turn_but_not_a_boss() {
    let facing = |enemy| Player::before(stock(), enemy).holding(&["smoke_bomb"]).after(&["e"]);
    facing("shadow_stalker").sees("u 1", "break away");
    facing("bone_colossus")
        .after(&["d"])
        .is_refused("u 1", "no escape")
        .is_refused("f", "no escape");
}

#[test]
fn statuses_stack_to_their_caps() {
    for (status, counts) in [
        ("poisoned", [2, 4, 5, 5, 5, 5]),
        ("bleeding", [1, 2, 3, 4, 5, 5]),
        ("weakened", [3, 5, 6, 6, 6, 6]),
        ("stunned", [1; 6]),
        ("cursed", [1; 6]),
    ] {
        let inflicts = format!("damage: 1, inflicts: {{status: {status}, chance: 100}}");
        let delve = World::steady().edit("enemies/dummy", "damage: 10", &inflicts).load();
        let mut player = Player::before(&delve, "dummy").hardy().after(&["e"]);
        let seen = [(); 6].map(|()| {
            player.act("p");
            player.number(&format!("/run/ailments/{status}"))
        });
        assert_eq!(seen, counts, "{status}");
    }
}

#[test]
fn vigor_cuts_each_tick() {
    let delve = World::steady().load();
    for (vigor, poison, bleeding) in [(3, 3, 9), (4, 2, 8), (8, 2, 6), (20, 2, 6)] {
        let player = Player::before(&delve, "dummy")
            .with("/hero/trained/vigor", json!(vigor - 3))
            .after(&["e"]);
        let expected =
            format!("You lose {poison} HP to poison. You lose {bleeding} HP to bleeding.");
        player.with("/run/ailments", json!({"poisoned": 3, "bleeding": 5})).sees("d", &expected);
    }
}

#[test]
fn poison_kills_in_a_fight_but_not_on_the_move() {
    let sick = |player: Player<'static>| {
        player.with("/run/ailments", json!({"poisoned": 3})).with("/run/wounds", json!(53))
    };
    sick(Player::before(stock(), "ghoul").after(&["e"])).sees("d", "Slain by the Ghoul");
    let walker =
        sick(Player::in_row(stock(), 1, &[json!("entry"), json!("nothing")])).after(&["e", "w"]);
    assert!(walker.prompt().contains("HP 1/55") && walker.prompt().contains("poisoned 1"));
}

#[test]
fn victory_clears_all_but_the_curse() {
    let ailments = json!({"poisoned": 3, "bleeding": 1, "weakened": 3, "cursed": 1});
    let player = Player::before(stock(), "ghoul").after(&["e"]).with("/run/ailments", ailments);
    let mut player =
        player.with("/run/fight/foe/hp", json!(1)).with("/run/wounds", json!(9)).after(&["a"]);
    assert_eq!(player.get("/run/ailments"), json!({"cursed": 1}));
    player.is_refused("u 1", "nothing heal");
}

#[test]
fn a_stun_leaves_only_passing_and_salts() {
    let player =
        Player::before(stock(), "ghoul").holding(&["smelling_salts", "calm_draught"]).after(&["e"]);
    let mut player =
        player.with("/run/ailments", json!({"stunned": 1})).with("/run/fight/stamina", json!(0));
    player.is_refused("b", "stunned").is_refused("u 2", "stunned").sees("u 1", "no longer stunned");
    assert_eq!(player.number("/run/fight/stamina"), 4);
}

#[test]
fn life_is_drained_once_at_half_health() {
    let weaver = |hp| {
        let foe = json!({"id": "fleshweaver", "hp": hp, "max_hp": 40});
        Player::before(stock(), "fleshweaver").after(&["e"]).with("/run/fight/foe", foe)
    };
    assert!(!weaver(21).say("p").contains("reaches"));
    let mut drained = weaver(5);
    drained.sees("p", "hits you for 10. Its wounds close by 15");
    assert!(!drained.say("p").contains("reaches"));
    assert_eq!(
        weaver(20).after(&["d"]).get("/run/fight/foe"),
        json!({"id": "fleshweaver", "hp": 20, "max_hp": 40, "has_drained": true})
    );
}

#[test]
fn the_colossus_keeps_its_pattern() {
    let mut player = Player::before(stock(), "bone_colossus").hardy().after(&["e"]);
    for turn in 1..=24 {
        let (warning, reply) = (player.say("l"), player.say("p"));
        let hits: Vec<i32> = reply
            .lines()
            .filter_map(|it| {
                it.strip_prefix("It hits you for ")?.trim_end_matches('.').parse().ok()
            })
            .collect();
        let is_slam = turn == 10 || turn == 22;
        assert_eq!(hits.len(), [2, 1, 0][turn % 3], "turn {turn}");
        assert!(hits.iter().all(|it| if is_slam { 15..=20 } else { 18..=24 }.contains(it)));
        assert_eq!(
            [warning.contains("lifts its foot"), warning.contains("both fists")],
            [is_slam, turn % 3 == 0]
        );
    }
    let on_turn = |turn| player.clone().with("/run/fight/turn", json!(turn));
    assert_eq!(on_turn(3).say("d").matches("hits you").count(), 1);
    assert_eq!(on_turn(3).say("b").matches("You block").count(), 2);
    assert_rate(
        on_turn(10).variants(200).map(|mut it| it.say("b").contains("You are stunned")),
        50.0,
    );
}

#[test]
fn the_colossus_staggers_on_two_rolls_within_three_turns() {
    let delve = World::steady().edit("rules", "stagger: 50", "stagger: 100").load();
    let swayed = Player::before(&delve, "bone_colossus").hardy().after(&["e", "h"]);
    swayed.clone().after(&["p"]).sees("h", "It staggers").sees("l", "turn 4");
    swayed.after(&["p", "p"]).sees("h", "keeps its feet");
}

#[test]
fn the_colossus_is_tougher_from_level_10() {
    let hp = [9, 10].map(|level| {
        Player::before(stock(), "bone_colossus")
            .with("/hero/level", json!(level))
            .after(&["e"])
            .number("/run/fight/foe/hp")
    });
    assert_eq!(hp, [100, 120]);
}

#[test]
fn gear_and_coatings_work_on_each_hit() {
    let delve = World::steady().edit("loot/gear", "damage: 9-14", "damage: 10").load();
    let player = Player::before(&delve, "dummy").holding(&["venom_flask"]).after(&["e", "p"]);
    player.clone().wearing("weapon", "soulreaver_axe").sees("h", "lands for 30. You regain 3 HP.");
    player
        .clone()
        .with("/hero/kit/worn/helm", cursed("dented_helm", "thorns"))
        .sees("a", "takes 2 HP");
    player
        .clone()
        .with("/hero/kit/worn/helm", cursed("dented_helm", "rot"))
        .holding(&["healing_potion"])
        .is_refused("u 1", "nothing heal");
    let mut coated = player.after(&["u 1"]);
    coated.sees("a", "It is poisoned, and loses 3 HP.");
    assert_eq!(
        coated.with("/run/fight/foe/hp", json!(1)).after(&["a"]).get("/run/boons"),
        json!({"venom": 2})
    );
}

#[test]
fn potions_and_bandages_heal_as_stated() {
    let player = Player::in_row(stock(), 1, &[json!("entry"), json!("nothing")]).holding(&[
        "healing_potion",
        "bandage",
        "antidote",
    ]);
    player.clone().is_refused("u 1", "unhurt").is_refused("u 3", "not poisoned");
    let hurt = player
        .with("/run/wounds", json!(50))
        .with("/run/ailments", json!({"bleeding": 2, "poisoned": 3}));
    let hurt = hurt.after(&["use antidote", "use bandage", "e", "w", "e", "w"]);
    assert_eq!(hurt.number("/run/wounds"), 35);
    assert_eq!(hurt.after(&["use potion"]).number("/run/wounds"), 5);
}
