//! A run in progress, when the world changes under it.

use chitter_delve::Delve;
use chitter_minigame::Chance;
use serde_json::json;

use crate::{
    building::extended,
    support::{Player, World, stock},
};

fn reloaded<'a>(player: &Player, delve: &'a Delve) -> Player<'a> {
    Player { delve, delver: player.delver.clone() }
}

#[test]
fn a_changed_enemy_keeps_its_wounds_and_fights_by_its_new_numbers() {
    let player = Player::before(stock(), "ghoul").after(&["e"]).with("/run/fight/foe/hp", json!(3));
    let delve = World::new()
        .edit("enemies/basics", "hp: 22-26\n  damage: 8-12", "hp: 900\n  damage: 1")
        .load();
    reloaded(&player, &delve).sees("p", "hits you for 1.").sees("a", "The Ghoul falls");
}

#[test]
fn a_fight_ends_when_its_enemy_is_gone() {
    let player = Player::before(&World::steady().load(), "dummy").after(&["e"]).delver;
    let mut player =
        Player { delve: stock(), delver: player }.with("/run/ailments", json!({"stunned": 1}));
    player.sees("look", "1 West entry").sees("w", "The Charnel Steps");
    assert_eq!(player.prompt(), "[F1 | HP 55/55 | Dread 0 | Gold 0] > ");
}

#[test]
fn an_item_whose_definition_is_gone_is_inert_until_it_returns() {
    let player = Player::in_row(stock(), 1, &[json!("stairs")])
        .wearing("weapon", "soulreaver_axe")
        .holding(&["smoke_bomb"]);
    let delve = World::new()
        .edit("loot/gear", "id: soulreaver_axe", "id: axe")
        .edit("loot/consumables", "id: smoke_bomb", "id: bomb")
        .load();
    let mut player =
        reloaded(&player.with("/hero/kit/pack", json!([{"id": "soulreaver_axe"}])), &delve);
    player
        .sees("c", "8-11 damage")
        .sees("i", "faded relic")
        .is_refused("u 1", "does nothing")
        .is_refused("wear 4", "cannot be worn");
    let mut home = player.after(&["x", "y"]);
    home.is_refused("sell 4", "nothing for that");
    reloaded(&home, stock())
        .sees("c", "14-19 damage")
        .sees("i", "Smoke Bomb")
        .sees("sell 4", "140 gold");
}

#[test]
fn a_class_or_event_that_is_gone_is_passed_over() {
    let player = Player::in_row(stock(), 1, &[json!({"event": {"id": "alcove"}}), json!("stairs")])
        .with("/hero/class", json!("flagellant"));
    let delve = World::new()
        .edit("classes", "id: flagellant", "id: monk")
        .edit("events/rests", "id: alcove", "id: nook")
        .load();
    let mut player = reloaded(&player, &delve);
    assert_eq!(player.sees("c", "Mercenary").keys(), ["1"]);
    reloaded(&player, stock()).sees("c", "Flagellant").sees("look", "Meditate");
}

#[test]
fn a_run_whose_dungeon_is_gone_can_wait_or_go_home_with_everything() {
    let with_well = extended().load();
    let player =
        Player::at_camp(&with_well, 1).after(&["descend well", "y"]).with("/run/gold", json!(30));
    let mut adrift = reloaded(&player, stock());
    adrift.sees("look", "Between the walls").sees("m", "nothing here to map");
    assert_eq!(reloaded(&adrift, &with_well).say("look"), player.clone().say("look"));
    assert_eq!(adrift.after(&["x"]).number("/camp/bank"), 80);
}

#[test]
fn play_goes_on_whenever_the_world_changes() {
    let stripped =
        World::new().without("checklists/ossuary").without("curses").without("events/shrines");
    let stripped = stripped.edit("enemies/basics", "id: ghoul", "id: ghast").edit(
        "rules",
        "pack: 8, belt: 3",
        "pack: 1, belt: 1",
    );
    let worlds = [
        stock().clone(),
        extended().load(),
        stripped.edit("loot/gear", "slot: helm", "slot: accessory").load(),
    ];
    let (mut dice, mut endings) = (Chance::new(1), 0);
    let mut player = Player::at_camp(stock(), 1).with("/hero/level", json!(12));
    for _ in 0..1500 {
        player = reloaded(&player, dice.pick(&worlds).unwrap());
        let was_on_run = player.delver.is_on_run();
        let key = dice.pick(&player.keys()).unwrap().clone();
        player.act(&key);
        endings += usize::from(was_on_run && !player.delver.is_on_run());
    }
    assert!(endings > 5, "{endings}");
}
