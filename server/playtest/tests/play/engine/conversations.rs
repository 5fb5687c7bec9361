//! Mobs talking to each other.

use super::world::{PUPPET, TOUGH, World};

const TALKS: &str = r##"
- Supported: {imp: [rat]}
  Conversation:
    - ["#1 say One", "#2 say Two"]
    - ["#1 sayto #2 Three"]
- Supported: {"*": ["*"]}
  Conversation:
    - ["#2 say Other"]
"##;

fn parlour(partner: &str, zone: &str) -> World {
    World::row(2)
        .mob(1, "imp", TOUGH, "")
        .mob(2, partner, TOUGH, "")
        .script("mob", 1, PUPPET)
        .spawns(1, "{mobid: 1}, {mobid: 2}")
        .file(&format!("conversations/{zone}/1.yaml"), TALKS)
}

#[test]
fn a_conversation_goes_a_list_a_round_and_the_partner_answers_a_second_later() {
    let mut play = parlour("Rat", "wood").play();
    let seen = play.run("do converse\n/wait 1 round");
    assert!(seen.contains("One") && !seen.contains("Two"), "{seen}");
    assert_eq!(play.run("/wait 1 real second").trim_end(), "Rat says, \"Two\"");
    let seen = play.run("/wait 1 round");
    assert!(seen.contains("to Rat") && seen.contains("Three"), "{seen}");
}

#[test]
fn idle_mobs_take_up_the_least_heard_conversation() {
    let seen = parlour("rat", "wood").play().run("/wait 1000 rounds");
    let [first, second] = ["One", "Other"].map(|word| seen.matches(word).count());
    assert!((8..=25).contains(&first) && first.abs_diff(second) <= 1, "{first} and {second}");
}

#[test]
fn a_conversation_needs_its_partner_and_its_zone() {
    let seen = parlour("owl", "wood").play().run("/wait 300 rounds");
    assert!(seen.contains("Other") && !seen.contains("One"), "{seen}");
    parlour("rat", "town").play().expect_not("do converse\n/wait 300 rounds", "says");
}

#[test]
fn a_fight_with_either_speaker_ends_a_conversation() {
    for victim in ["imp", "rat"] {
        let mut play = parlour("rat", "wood").play();
        play.expect("do converse\n/wait 1 round", "One");
        play.expect_not(&format!("attack {victim}\n/wait 5 rounds"), "Three");
    }
}

#[test]
fn a_conversation_ends_when_a_reload_takes_the_partner_away() {
    let mut play = parlour("rat", "wood").play();
    play.run("do converse\n/wait 1 round");
    play.reload(&World::row(2).mob(1, "imp", "", "").spawns(1, "{mobid: 1}"));
    play.expect_not("/wait 5 rounds", "says");
}
