//! The Delve through a screen reader.

use chitter_delve::Board;
use serde_json::json;

use crate::support::{Player, World, bot_lines, stock};

const PAGES: &str = "l,m,i,c,k,v,class,examine 1,help,help combat,help dread,help death,help items,\
                     help stats,extract,nonsense";

#[track_caller]
fn assert_speakable(said: &str) {
    for line in said.lines() {
        let is_word = |it: char| it.is_ascii_alphanumeric() || " .,:;!?'\"`()%-".contains(it);
        let has_art = ["  ", "--", "!!", "??", " -"].iter().any(|it| line.contains(it));
        assert!(line.chars().all(is_word) && !has_art, "{line:?} in:\n{said}");
        assert!(!line.is_empty() && line.trim() == line, "{line:?} in:\n{said}");
    }
}

#[test]
fn whole_runs_have_no_art_and_go_as_they_do_on_a_screen() {
    for seed in 0..6 {
        let mut sighted = Player::at_camp(stock(), seed);
        let mut player = sighted.clone().listening();
        assert_speakable(&player.delver.screen(stock()).to_string());
        for (turn, line) in bot_lines(seed).iter().enumerate() {
            let said = player.say(line);
            assert!(!said.is_empty(), "{line}");
            assert_speakable(&said);
            if turn % 10 == 0 {
                PAGES.split(',').for_each(|it| assert_speakable(&player.clone().say(it)));
            }
            sighted.act(line);
        }
        assert_eq!(player.get("/hero"), sighted.get("/hero"));
    }
}

#[test]
fn lies_and_the_hunt_have_no_art() {
    for (seed, dread) in [55, 75, 90, 99].into_iter().enumerate() {
        let player = Player::below(stock(), seed as u64).hardy().with("/run/dread", json!(dread));
        let mut player = player.with("/hero/trained/might", json!(20)).listening();
        for line in ["n", "a", "e", "h", "s", "i", "w", "m", "1", "a", "2", "l"].repeat(15) {
            assert_speakable(&player.say(line));
        }
    }
}

#[test]
fn the_mode_is_not_stored_and_is_no_change() {
    let player = Player::below(stock(), 1);
    let mut listener = player.clone().listening();
    assert_eq!((listener.get(""), &listener.delver), (player.get(""), &player.delver));
    assert!(!listener.act("look").changed);
}

#[test]
fn the_map_is_directions() {
    let rooms = [json!("entry"), json!({"enemy": "ghoul"}), json!("stairs"), json!("nothing")];
    let player = Player::in_row(stock(), 1, &rooms)
        .with("/run/map/rooms/1/known", json!("revealed"))
        .with("/run/map/rooms/2/known", json!("revealed"))
        .with("/run/map/rooms/3/at", json!([2, 1]));
    assert_eq!(
        player.listening().say("m"),
        "Waystone: 2 east, past an enemy.\nEnemy: east.\n\
         Unknown: 2 east then south, past an enemy.\nYou have been in 1 of 4 rooms."
    );
}

#[test]
fn a_turn_tells_how_both_sides_stand_and_does_not_repeat_the_menu() {
    let mut player = Player::before(stock(), "ghoul").listening();
    player.sees("e", "You: 55 of 55 HP, 4 stamina. Ghoul: 100% health. Moves: attack, heavy,");
    let said = player.say("d");
    assert!(said.contains("Ghoul: 100% health.") && !said.contains("block"), "{said}");
    player.sees("l", "b: Block, 1 stamina");
    player.is_refused("v", "You: 55 of 55 HP, 4 stamina. Dread 0. 0 gold. Floor 1.");
}

#[test]
fn a_room_is_described_once_and_only_its_news_is_told() {
    let rooms = [json!("entry"), json!({"chest": {"make": "plain", "seed": 1}})];
    let mut player = Player::in_row(stock(), 1, &rooms).listening();
    player.sees("e", "Exits: west, entry.");
    assert!(!player.say("pick").contains("Exits"));
    let (back, look) = (player.say("w"), player.say("l"));
    assert!(!back.contains(look.lines().nth(1).unwrap()) && back.contains("Exits"), "{back}");
}

#[test]
fn a_warning_comes_before_the_figures() {
    let mut player = Player::before(stock(), "bone_colossus").hardy().listening().after(&["e"]);
    let said = (0..6).map(|_| player.say("b")).find(|it| it.contains("Warning: ")).unwrap();
    assert!(said.find("Warning: ") < said.find("You: "), "{said}");
    assert_speakable(&said);
}

#[test]
fn the_board_is_sentences() {
    let standing = Player::below(stock(), 1).delver.standing();
    let mut board = Board::default();
    board.set("Ash", Some(&standing));
    assert_eq!(
        board.in_words("Ash").to_string(),
        "The roll of delvers. You are number 1.\n\
         1: Ash, 0 boss kills, floor 1, best haul 0 gold, 0 XP, 0 extractions, 0 deaths."
    );
}

#[test]
fn a_row_is_spoken_alike_however_its_columns_would_fit_a_screen() {
    let blade = json!({"id": "bone_club", "unidentified": true});
    let mut player = Player::below(stock(), 1).with("/hero/kit/worn/weapon", blade).listening();
    player.sees("i", ": VULNERABLE, unidentified");
}

#[test]
fn the_signs_in_a_builders_names_are_spoken_but_not_changed_in_the_panel() {
    let delve = World::new().edit("loot/consumables", "Healing Potion", "Potion +1").load();
    let mut player = Player::below(&delve, 1).with("/run/wounds", json!(9)).listening();
    assert_eq!(player.panel()["items"][0]["name"], "Potion +1");
    player.sees("i", "1 Potion plus 1").sees("u 1", "You use the Potion plus 1.");
}
