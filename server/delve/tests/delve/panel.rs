//! The data for clients.

use std::collections::BTreeSet;

use chitter_minigame::Chance;
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::{Player, bot_lines, seeded, squeezed, stock};

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn commands(panel: &Value) -> Vec<String> {
    let handles = list(&panel["items"]).iter().flat_map(|it| list(&it["actions"]));
    let all = list(&panel["actions"]).iter().chain(list(&panel["map"]["cells"])).chain(handles);
    all.filter_map(|it| Some(it["command"].as_str()?.to_owned())).collect()
}

fn assert_every_command_works(player: &Player) {
    for line in commands(&player.panel()) {
        let reply = player.clone().act(&line);
        // Wearing the twin of what is worn is obeyed, though it changes nothing.
        let is_worn = reply.text.to_string().contains("You now have");
        assert!(reply.changed || is_worn || reply.request.is_some(), "{line}: {}", reply.text);
    }
}

/// Whatever the panel says of a foe, a room or an item, the screens say too.
fn assert_screens_say_as_much(player: &Player) {
    let (panel, mut player) = (player.panel(), player.clone());
    let (look, map, items) = (player.say("l"), player.say("map"), squeezed(&player.say("i")));
    let rows: Vec<_> = map.lines().filter(|it| it.contains('[')).collect();
    let cells = list(&panel["map"]["cells"]);
    let top = cells.first().map_or(0, |it| it["y"].as_u64().unwrap());
    for cell in cells.iter().filter(|it| it["here"] == false && it["hunter"] == false) {
        let (x, y) = (cell["x"].as_u64().unwrap(), cell["y"].as_u64().unwrap() - top);
        assert_eq!(cell["symbol"], rows[y as usize][3 + 5 * x as usize..][..1], "{map}");
    }
    for item in list(&panel["items"]) {
        for key in ["name", "text"] {
            assert!(items.contains(item[key].as_str().unwrap()), "{item}: {items}");
        }
    }
    if let Some(name) = panel["foe"]["name"].as_str() {
        let bar = look.lines().next().unwrap().strip_prefix(name).unwrap();
        let percent = |marks: &[char]| bar.matches(marks).count() * 5;
        let shown = json!({"low": percent(&['#']), "high": percent(&['#', '?'])});
        assert_eq!(
            panel["foe"]["health"],
            if bar.contains("HP ???") { json!(null) } else { shown }
        );
    }
}

#[test]
fn every_command_works_through_whole_runs() {
    let mut phases = BTreeSet::new();
    for seed in 0..3 {
        let mut player = Player::at_camp(stock(), seed);
        for line in bot_lines(seed) {
            player.act(&line);
            assert_every_command_works(&player);
            assert_screens_say_as_much(&player);
            phases.insert(player.panel()["phase"].as_str().unwrap().to_owned());
        }
    }
    assert_eq!(
        Vec::from_iter(phases),
        ["camp", "departure", "fight", "leaving", "merchant", "room"]
    );
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn a_player_who_only_clicks_is_never_refused_or_shown_through_a_lie(seed: u64, dread in 40..100) {
        let mut dice = Chance::new(seed);
        let mut player = Player::below(stock(), seed).hardy().with("/run/dread", json!(dread));
        for _ in 0..120 {
            assert_every_command_works(&player);
            assert_screens_say_as_much(&player);
            player.act(dice.pick(&commands(&player.panel())).unwrap());
        }
    }
}

#[test]
fn a_command_that_is_sent_twice_never_acts_on_the_next_in_the_list() {
    let mut checked = 0;
    let mut player = Player::at_camp(stock(), 1);
    for line in bot_lines(1) {
        player.act(&line);
        let is_about_a_thing = |it: &String| it.contains(|c: char| c == '#' || c.is_ascii_digit());
        for line in commands(&player.panel()).into_iter().filter(is_about_a_thing) {
            let mut twice = player.clone();
            twice.act(&line);
            assert!(line.contains('#'), "{line} goes by a place in a list");
            if !commands(&twice.panel()).contains(&line) {
                let before = twice.panel()["items"].clone();
                twice.act(&line);
                assert_eq!(twice.panel()["items"], before, "{line}");
                checked += 1;
            }
        }
    }
    assert!(checked > 0);
}

#[test]
fn what_an_unseen_room_holds_makes_no_difference() {
    let panel =
        |holds| Player::in_row(stock(), 1, &[json!("entry"), json!("nothing"), holds]).panel();
    assert_eq!(panel(json!("stairs")), panel(json!({"enemy": "ghoul"})));
    assert_eq!(panel(json!("stairs"))["map"]["cells"][2]["kind"], "unknown");
}

#[test]
fn an_unknown_curse_makes_no_difference() {
    let panel = |piece| Player::below(stock(), 1).with("/hero/kit/pack", json!([piece])).panel();
    let cursed = panel(json!({"id": "bone_club", "unidentified": true, "curse": "rot"}));
    assert_eq!(cursed, panel(json!({"id": "bone_club", "unidentified": true})));
    assert!(!cursed.to_string().contains("Bone Club"));
}

#[test]
fn the_manual_has_the_keys_of_a_real_panel() {
    fn keys(value: &Value) -> BTreeSet<String> {
        let own = value.as_object().into_iter().flatten().flat_map(|(key, inner)| {
            keys(inner).into_iter().map(move |it| format!("{key}.{it}")).chain([key.clone()])
        });
        own.chain(list(value).iter().flat_map(keys)).collect()
    }
    let manual = include_str!("../../../../docs/delve.md");
    let example = manual.split("```json").nth(1).unwrap().split("```").next().unwrap();
    let player = Player::before(stock(), "ghoul").with("/run/wounds", json!(9)).after(&["e"]);
    let panel = player.with("/run/lesson", json!("ghoul")).panel();
    assert_eq!(keys(&panel), keys(&serde_json::from_str(example).unwrap()));
}
