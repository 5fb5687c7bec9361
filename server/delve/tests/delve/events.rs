//! Events and shrines.

use serde_json::json;

use crate::support::{Player, assert_rate, stock};

fn at(event: &str) -> Player<'static> {
    let player = Player::in_row(stock(), 4, &[json!({"event": {"id": event}}), json!("nothing")]);
    player
        .with("/run/gold", json!(100))
        .with("/run/dread", json!(20))
        .with("/run/wounds", json!(30))
}

#[test]
fn each_event_offers_its_stated_choices() {
    let table = [
        (
            "alcove",
            "Sleep heals 50%, 20% ambush 3 Rest heals 25%, 5% ambush 4 Meditate -15 \
             Dread, 10% ambush",
        ),
        (
            "hooded_figure",
            "50 gold a combat tip or a room revealed 3 Pay well 100 gold a combat tip or \
             a room revealed, rare gear 4 Threaten 40% fight: Shadow Stalker",
        ),
        (
            "wounded_adventurer",
            "costs one Healing Potion, uncommon gear 3 Rob him common gear, +10 Dread 4 \
             Kill him uncommon gear, +15-25 gold, +5 Dread",
        ),
        (
            "blood_altar",
            "+3 MIGHT for this run, +15 Dread 3 Wash your hands blessing: +1 rarity in \
             the next 3 chests, +10 Dread 4 Gaze maps the floor, +5 Dread 5 Loot the \
             coins +50 gold, 35% to be cursed",
        ),
        (
            "white_shrine",
            "unbinds cursed gear, -20 Dread 3 Touch the flame blessing: no new statuses \
             for 3 fights 4 Offer gold 50 gold a rare consumable",
        ),
        (
            "tainted_camp",
            "heals 50%, 40% ambush, +10 Dread 3 Rest heals 25%, 20% ambush, +5 Dread 4 \
             Track the killer fight an elite for rare gear, (it takes CUNNING 10)",
        ),
        (
            "dead_delver",
            "how to face the boss, +5 Dread 3 Bury her rare gear, +2 Dread 4 Search her \
             uncommon gear, +30-50 gold, +8 Dread",
        ),
        ("forbidden_text", "Read identifies all you carry, +8 Dread"),
    ];
    for (event, choices) in table {
        at(event).sees("l", choices);
    }
}

#[test]
fn an_event_waits_if_declined_and_is_used_once() {
    let mut player = at("wounded_adventurer").after(&["e", "w"]);
    player.sees("heal", "(uncommon ");
    assert_eq!((player.keys(), player.get("/hero/kit/belt")), (vec!["1".to_owned()], json!([])));
    at("wounded_adventurer").holding(&[]).is_refused("heal", "no Healing Potion");
}

#[test]
fn rest_heals_a_share_and_risks_two_opening_attacks() {
    let naps: Vec<_> = at("alcove").variants(200).map(|mut it| it.say("sleep")).collect();
    assert_rate(naps.iter().map(|it| it.contains("Ambush!")), 20.0);
    assert!(naps.iter().all(|it| it.contains("regain 28 HP")));
    assert!(
        naps.iter()
            .filter(|it| it.contains("Ambush!"))
            .all(|it| it.matches("hits you").count() == 2)
    );
}

#[test]
fn the_hooded_figure_is_paid_from_carried_gold() {
    at("hooded_figure").with("/run/gold", json!(49)).is_refused("2", "cannot afford");
    let mut player = at("hooded_figure");
    player.sees("pay well", "(rare ");
    assert_eq!([player.number("/run/gold"), player.number("/camp/bank")], [0, 50]);
    let secrets: Vec<_> = at("hooded_figure").variants(20).map(|mut it| it.say("2")).collect();
    assert!(secrets.iter().all(|it| it.contains("mark it") != it.contains(".\"")));
    assert_rate(
        at("hooded_figure")
            .hardy()
            .variants(200)
            .map(|mut it| it.say("threaten").contains("Shadow Stalker")),
        40.0,
    );
}

#[test]
fn the_pedlar_has_one_of_each() {
    let stall = [("torch", 10), ("antidote", 15)]
        .map(|(id, price)| json!({"piece": {"id": id}, "price": price}));
    let mut player = at("pedlar").with("/run/map/rooms/0/holds/event/stall", stall.into());
    player.sees("buy torch", "You take: Torch").is_refused("buy torch", "Which?");
    assert_eq!(player.number("/run/gold"), 90);
}

#[test]
fn one_blessing_is_held_at_a_time() {
    let mut player =
        at("blood_altar").with("/run/boons", json!({"white_ward": 2, "torchlight": 1}));
    player.sees("drink", "White Ward leaves you").sees("c", "MIGHT 6");
    assert_eq!(player.get("/run/boons"), json!({"red_strength": 1, "torchlight": 1}));
    at("blood_altar")
        .with("/run/boons", json!({"red_strength": 1}))
        .is_refused("drink", "You already bear this blessing.");
}

#[test]
fn blessings_do_what_they_say() {
    let warded = Player::before(stock(), "plague_ghoul")
        .with("/run/boons", json!({"white_ward": 3}))
        .after(&["e"]);
    assert!(warded.variants(30).all(|it| it.after(&["p"]).get("/run/ailments").is_null()));
    for seed in 0..20 {
        let player =
            Player::in_row(stock(), 1, &[json!({"chest": {"make": "plain", "seed": seed}})]);
        let said = player.with("/run/boons", json!({"red_fortune": 1})).say("pick");
        assert!(!said.contains("(common ") && said.contains("Red Fortune is spent"));
    }
}

#[test]
fn the_altar_curses_and_the_shrine_cleanses() {
    assert_rate(
        at("blood_altar").variants(200).map(|mut it| it.say("loot").contains("You are cursed")),
        35.0,
    );
    at("blood_altar").sees("gaze", "[@]--[.]");
    let helm = json!({"id": "dented_helm", "curse": "glass", "bound": true});
    let mut player = at("white_shrine")
        .with("/run/ailments", json!({"cursed": 1}))
        .with("/hero/kit/worn/helm", helm);
    player.sees("pray", "no longer cursed").sees("remove helm", "into your pack");
    assert_eq!(player.number("/run/dread"), 0);
}

#[test]
fn a_tracked_elite_guards_a_rare() {
    let player = at("tainted_camp").with("/hero/trained/cunning", json!(7)).after(&["track"]);
    assert!(
        ["fleshweaver", "bone_knight"].contains(&player.get("/run/fight/foe/id").as_str().unwrap())
    );
    player.with("/run/fight/foe/hp", json!(1)).sees("a", "(rare ");
}

#[test]
fn books_teach_and_identify() {
    at("dead_delver").after(&["read"]).sees("k", "block them");
    let pack = json!([{"id": "bone_club", "unidentified": true}]);
    at("forbidden_text").with("/hero/kit/pack", pack).sees("read", "proves to be: Bone Club");
}

#[test]
fn a_choice_called_drink_leaves_a_potion_drinkable() {
    at("blood_altar").with("/run/wounds", json!(9)).sees("drink potion", "You regain 9 HP");
}
