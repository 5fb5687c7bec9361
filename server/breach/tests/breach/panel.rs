//! The data for clients.

use std::collections::BTreeSet;

use chitter_breach::{PlayerId, game::Phase};
use chitter_minigame::Chance;
use serde_json::{Value, json};

use crate::inn::*;

fn panel(inn: &Inn, who: PlayerId) -> Value {
    json!(inn.hall.panel(&inn.breach, who))
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// The label and command of every move, wherever it is listed.
fn moves(value: &Value) -> Vec<(&str, &str)> {
    match value.as_object() {
        Some(it) if it.contains_key("command") => {
            vec![(it["label"].as_str().unwrap(), it["command"].as_str().unwrap())]
        }
        Some(it) => it.values().flat_map(moves).collect(),
        None => list(value).iter().flat_map(moves).collect(),
    }
}

fn assert_every_command_works(inn: &Inn, who: PlayerId) {
    for (label, command) in moves(&panel(inn, who)) {
        let out = inn.hall.clone().act(&inn.breach, who, command, 0);
        let said: String = out.said.iter().map(|(_, it)| it.to_string()).collect();
        match label.starts_with("Propose: ") {
            true => has(said, "You propose"),
            false => assert_eq!(out.changed, [FIRST], "{command}: {said}"),
        }
    }
}

/// Ash's panel is the same with every card that Ash cannot see renamed.
fn assert_nothing_hidden_shows(inn: &Inn) {
    let mut table = json!(inn.table());
    let game = &mut table["game"];
    let rename = |card: &mut Value| card["name"] = json!("SECRET");
    for (seat, hero) in game["heroes"].as_array_mut().unwrap().iter_mut().enumerate() {
        // Copies of a card share one definition, so one that is in sight keeps its name.
        let mut seen = list(&hero["gear"]).to_vec();
        if seat == 0 {
            seen.extend_from_slice(list(&hero["hand"]));
            seen.push(hero["turn"]["commitment"]["card"].clone());
        }
        let cards = hero["cards"].as_array_mut().unwrap().iter_mut().enumerate();
        cards.filter(|(at, _)| !seen.contains(&json!(at))).for_each(|(_, card)| rename(card));
    }
    let own = inn.game().view(Some(0)).own.unwrap();
    let decks = [
        ("/challenges", own.next_challenge.is_some()),
        ("/tableau/deck", own.next_resonance.is_some()),
    ];
    for (path, is_glimpsed) in decks {
        let deck = game.pointer_mut(path).unwrap().as_array_mut().unwrap();
        deck.iter_mut().rev().skip(is_glimpsed.into()).for_each(rename);
    }
    let slots = game["tableau"]["slots"].as_array_mut().unwrap().iter_mut();
    slots.filter(|it| it["is_known"] == false).for_each(|it| rename(&mut it["card"]));
    let mut other = inn.clone();
    other.stored.insert(FIRST, serde_json::from_value(table).unwrap());
    other.restart();
    other.returns(ASH);
    assert_eq!(panel(&other, ASH), panel(inn, ASH));
}

#[test]
fn players_who_only_click_are_never_refused_and_see_nothing_hidden() {
    let mut phases = BTreeSet::new();
    for (seed, avatar) in (0..).zip(["technomancer", "scout", "mystic", "warrior"]) {
        let (mut inn, mut dice) = (Inn::new(seed), Chance::new(seed));
        inn.types(ASH, &format!("breach open {avatar}"));
        inn.types(BO, "breach join 1");
        for turn in 0.. {
            let who = *dice.pick(&[ASH, BO]).unwrap();
            assert_every_command_works(&inn, who);
            if inn.table().game().is_some() && turn % 5 == 0 {
                assert_nothing_hidden_shows(&inn);
            }
            let panel = panel(&inn, who);
            phases.insert(panel["phase"].as_str().unwrap().to_owned());
            if !inn.table().progress().results.is_empty() {
                break;
            }
            let mut moves = moves(&panel);
            moves.retain(|it| it.1 != "leave" && !it.1.starts_with("avatar"));
            if let Some((_, command)) = dice.pick(&moves) {
                inn.types(who, command);
            }
        }
    }
    for phase in ["lobby", "challenge", "resolution", "refresh", "headquarters"] {
        assert!(phases.contains(phase), "{phase}");
    }
}

#[test]
fn a_cards_commands_name_it_and_not_its_place_in_the_hand() {
    let mut inn = Inn::playing(&[ASH], 1);
    inn.play_until(&[ASH], |game| *game.phase() == Phase::Challenge);
    let panel = panel(&inn, ASH);
    let cards = list(&panel["game"]["hand"]);
    assert!(cards.iter().any(|card| !moves(card).is_empty()));
    for card in cards {
        for (_, command) in moves(card) {
            has(command, card["name"].as_str().unwrap());
        }
    }
}

#[test]
fn the_shop_offers_only_what_the_team_can_pay_for() {
    let mut inn = Inn::playing(&[ASH], 1);
    inn.finish(&[ASH]);
    let mut table = json!(inn.table());
    table["progress"]["notes"] = json!(7);
    inn.stored.insert(FIRST, serde_json::from_value(table).unwrap());
    inn.restart();
    inn.returns(ASH);
    assert_every_command_works(&inn, ASH);
    let panel = panel(&inn, ASH);
    let commands: Vec<_> = moves(&panel).into_iter().map(|it| it.1).collect();
    assert!(commands.contains(&"buy ability ash") && !commands.contains(&"buy ward"));
}

#[test]
fn a_quiet_call_is_its_callers_secret_and_a_watcher_has_no_panel() {
    let mut inn = Inn::playing(&[ASH, BO], 1);
    inn.play_until(&[ASH, BO], |game| *game.phase() == Phase::Challenge);
    let own = panel(&inn, ASH);
    let (_, commit) = moves(&own).into_iter().find(|it| it.0 == "Commit").unwrap();
    inn.types(ASH, &format!("{commit} quietly"));
    has(panel(&inn, ASH)["heroes"][0]["state"].to_string(), "calls");
    let other = panel(&inn, BO);
    assert_eq!(other["heroes"][0]["state"], "has committed quietly");
    assert_eq!((&other["yourTurn"], &other["waitingFor"]), (&json!(true), &json!(["Bo"])));
    inn.types(CY, "breach watch");
    assert_eq!(panel(&inn, CY), Value::Null);
}

#[test]
fn the_manual_has_the_keys_of_a_real_panel() {
    let manual = include_str!("../../../../docs/breach.md");
    let example = manual.split("```json").nth(1).unwrap().split("```").next().unwrap();
    let example: Value = serde_json::from_str(example).unwrap();
    let real = panel(&Inn::playing(&[ASH], 1), ASH);
    let parts = "|/heroes/0|/game|/game/tableau/0|/game/boss|/game/facing|/game/needs/0|\
                 /game/hand/0|/game/hand/0/cost|/moves/0";
    for path in parts.split('|') {
        let keys = |it: &Value| {
            BTreeSet::from_iter(it.pointer(path).unwrap().as_object().unwrap().keys().cloned())
        };
        assert_eq!(keys(&real), keys(&example), "{path}");
    }
}
