//! The design's tables of enemies and items, against what the game shows and pays.

use std::collections::BTreeSet;

use serde_json::json;

use crate::support::{Player, stock};

#[test]
fn enemies_have_their_stated_figures() {
    let roster = [
        ("plague_rat", "12-15 HP, hits for 5-8, fast, 30% of hits leave you poisoned", 5, 3..=5),
        ("ghoul", "22-26 HP, hits for 8-12, normal speed", 10, 5..=8),
        (
            "plague_ghoul",
            "16-20 HP, hits for 6-10, normal speed, 30% of hits leave you poisoned",
            12,
            6..=9,
        ),
        ("skeleton_archer", "14-18 HP, hits for 10-14, normal speed, 10% crit", 12, 6..=9),
        ("armored_ghoul", "22-26 HP, hits for 10-14, slow, 15% armour", 15, 8..=12),
        ("shadow_stalker", "20-25 HP, hits for 14-18, fast, ambushes", 18, 10..=14),
        ("corpse_shambler", "30-35 HP, hits for 6-10, slow, never staggers", 15, 7..=10),
        ("fleshweaver", "40-50 HP, hits for 15-20, slow, drains life at 50% HP", 35, 20..=28),
        ("bone_knight", "45-50 HP, hits for 18-24, normal speed, 25% armour", 45, 25..=35),
        (
            "bone_colossus",
            "100 HP, hits for 18-24, slow, staggers on 2 rolls in 3 turns",
            150,
            50..=75,
        ),
    ];
    for (id, figures, xp, gold) in roster {
        let mut player = Player::before(stock(), id)
            .with("/hero/bestiary", json!({id: {"fights": 15}}))
            .after(&["e"]);
        assert!(player.say("k").lines().any(|it| it.trim() == figures), "{}", player.say("k"));
        let player = player.with("/run/fight/foe/hp", json!(1));
        let kills = player
            .variants(gold.clone().count() as u64 * 7)
            .map(|it| it.after(&["a"]).get("/run/tally"));
        let paid: BTreeSet<_> = kills
            .map(|it| (it["xp"].as_i64().unwrap(), it["gold_found"].as_i64().unwrap()))
            .collect();
        assert_eq!(
            [paid.first(), paid.last()],
            [Some(&(xp, *gold.start())), Some(&(xp, *gold.end()))],
            "{id}"
        );
    }
}

#[test]
fn items_have_their_stated_figures_and_prices() {
    let items = [
        ("rusty_sword", "5-8 damage", 40),
        ("bone_club", "6-9 damage", 40),
        ("iron_longsword", "7-11 damage, +5% crit", 75),
        ("venomfang_dagger", "5-8 damage, 25% of hits leave foes poisoned", 75),
        ("soulreaver_axe", "9-14 damage, +2 damage, 10% lifesteal", 140),
        ("tattered_leathers", "+5 HP", 40),
        ("boiled_leather_vest", "+8 HP", 40),
        ("chainmail_shirt", "+10 HP, +10% armour", 75),
        ("plate_of_the_undying", "+15 HP, +20% armour", 140),
        ("dented_helm", "+3 HP", 40),
        ("iron_visage", "+5 HP, +1 VIGOR", 75),
        ("crown_of_clarity", "+5 HP, +2 CUNNING, absorbs 5 Dread a floor", 140),
        ("copper_ring", "+1 MIGHT", 40),
        ("amulet_of_fortune", "+1 CUNNING, +8% crit", 75),
        ("ring_of_shadows", "+2 CUNNING, +10% crit, 20% chance of +5 damage", 140),
    ];
    for (id, figures, worth) in items {
        let mut player = Player::at_camp(stock(), 1)
            .with("/camp/stash", json!([{"id": id}, {"id": id, "unidentified": true}]));
        player
            .sees("examine 3", &format!("SAFE {figures} "))
            .sees("sell 4", &format!("for {} gold", worth / 2));
        player.sees("sell 3", &format!("for {worth} gold"));
    }
}

#[test]
fn consumables_have_their_stated_prices() {
    let wares = [
        ("Healing Potion", 15, 7, "heals 30 HP"),
        ("Antidote", 12, 6, "cures poison"),
        ("Torch", 8, 4, "each Dread gain is 5 lower on this floor"),
        ("Bandage", 10, 5, "stops bleeding, heals 5 HP a turn for 3 turns"),
        ("Calm Draught", 18, 9, "-15 Dread"),
        ("Clarity Potion", 20, 10, "-20 Dread"),
        ("ID Scroll", 30, 15, "identifies one item"),
        ("Smelling Salts", 35, 17, "clears a stun, fills stamina"),
        ("Venom Flask", 40, 20, "every hit leaves foes poisoned for 3 fights"),
        ("Smoke Bomb", 45, 22, "a sure escape"),
        ("Ironhide Tonic", 50, 25, "+25% armour for 1 fight"),
    ];
    for (index, (name, price, resale, does)) in wares.into_iter().enumerate() {
        let shops = (0..30).map(|seed| Player::at_camp(stock(), seed).after(&["m"]));
        let mut stocked: Vec<_> = shops.filter(|it| it.clone().say("l").contains(name)).collect();
        assert_eq!(stocked.len() == 30, index < 5, "{name}");
        stocked[0]
            .sees("l", &format!("{name} {price} gold {does}"))
            .sees(&format!("buy {name}"), "on your belt");
        stocked[0].sees("sell 1", &format!("for {resale} gold"));
        assert_eq!(stocked[0].number("/camp/bank"), 50 - price + resale);
    }
}
