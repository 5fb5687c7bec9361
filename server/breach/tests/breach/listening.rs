//! The Breach through a screen reader.

use chitter_breach::game::Phase;

use crate::{inn::*, world::breach};

const PAGES: &str = "look,s,h,t,help,rules,deck,shop,avatar,inspect boss,inspect ash,inspect 1,\
                     inspect challenge,commit 9,nonsense";

#[track_caller]
fn assert_speakable(said: &str) {
    for line in said.lines() {
        let is_word = |it: char| it.is_ascii_alphanumeric() || " .,:;!?'\"`()%-".contains(it);
        let is_drive = |it: &[u8]| it[0].is_ascii_digit() && b"BMAX".contains(&it[1]);
        let has_art = line.contains("  ") || line.as_bytes().windows(2).any(is_drive);
        assert!(line.chars().all(is_word) && !has_art, "{line:?} in:\n{said}");
        assert!(!line.is_empty() && !line.starts_with(' '), "{line:?} in:\n{said}");
    }
}

fn listening(seed: u64) -> Inn {
    let mut inn = Inn::new(seed);
    [ASH, CY].into_iter().for_each(|who| inn.hall.set_screen_reader(who, true));
    inn
}

fn assert_pages_are_speakable(inn: &mut Inn) {
    for page in PAGES.split(',') {
        inn.types(ASH, page);
        assert_speakable(&inn.screen(ASH));
    }
}

#[test]
fn whole_games_have_no_art_for_a_player_or_a_watcher() {
    for (seed, avatar) in (0..).zip(breach().avatars.iter()) {
        let mut inn = listening(seed);
        inn.types(CY, "breach");
        assert_speakable(&inn.screen(CY));
        inn.types(ASH, &format!("breach solo {}", avatar.name));
        assert_speakable(&inn.screen(ASH));
        inn.types(CY, "breach watch");
        assert_pages_are_speakable(&mut inn);
        while inn.table().game().is_some() {
            inn.step(&[ASH]);
            [ASH, CY].into_iter().for_each(|who| assert_speakable(&inn.screen(who)));
        }
        assert_pages_are_speakable(&mut inn);
    }
}

#[test]
fn players_at_one_table_may_differ() {
    let mut inn = listening(1);
    inn.types(ASH, "breach open");
    inn.types(BO, "breach join 1");
    inn.types(ASH, "start");
    assert_speakable(&inn.screen(ASH));
    has(inn.screen(BO), "=====");
    inn.hall.set_screen_reader(ASH, false);
    has(inn.types(ASH, "look"), "=====");
}

#[test]
fn a_later_round_leaves_the_tableau_and_the_prompt_to_short_commands() {
    let mut inn = listening(1);
    inn.types(ASH, "breach solo");
    inn.play_until(&[ASH], |game| game.step().0 == 2 && *game.phase() == Phase::Challenge);
    let said = inn.heard(ASH);
    assert!(said.contains("Facing: ") && !said.contains("Spawns with"), "{said}");
    has(inn.types(ASH, "t"), "Spawns with");
    has(inn.types(ASH, "s"), "Round 2, ");
    has(inn.heard(ASH), "You: Warrior, with 3 Body, 1 Mind and 1 Agility.");
}
