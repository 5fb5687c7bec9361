//! Cards made at random from the whole vocabulary. Whatever loads must play to an end.

use std::sync::Arc;

use chitter_breach::{
    Breach,
    companion::{Crew, Style},
    game::Phase,
};
use chitter_minigame::Chance;
use serde_json::json;

use crate::{properties::census, rig::*, world};

const EFFECTS: &str = "draw: 5|discard: 5|filter: 5|seek|gain_drive: {body: 9}|lose_drive: 9|lose_gear|\
    add_tag: Logic|look_ahead|change_tag: Social|bury|add_resonance: leftmost|add_resonance: rightmost|\
    flip_up|flip_down|purge|quarantine|flip_self|discard_self|notes: 9";
const FOR_CHALLENGE: &str = "require_tag: {tag: Social}|grant_tag: {tag: Arcane}|dearer: {by: 9}|\
    cheaper: {by: 9}|first_card_cheaper: 9";
const FOR_REFRESH: &str = "hand_size: -4|hand_size: 4|more_drive: {mind: 9}";
const OVERFLOW: &str = "flip_oldest|flip_all|discard_oldest|discard_incoming|spawn_boss";

/// From one to `most` of the words, as a YAML list.
fn some(dice: &mut Chance, words: &str, most: i32) -> String {
    let words: Vec<_> = words.split('|').collect();
    let picked: Vec<_> = (0..dice.between(1, most)).map(|_| *dice.pick(&words).unwrap()).collect();
    format!("[{}]", picked.join(", "))
}

fn wild_world(dice: &mut Chance) -> Breach {
    let (mut cards, mut resonance, mut challenges) = (String::new(), String::new(), String::new());
    for n in 0..80 {
        let [play, reveal, flip, then, tier] =
            [3, 2, 2, 2, 2].map(|most| some(dice, EFFECTS, most));
        let [challenge, refresh] = [FOR_CHALLENGE, FOR_REFRESH].map(|words| some(dice, words, 2));
        let face = ["face_up", "face_down"][n % 2];
        cards += &format!("- {{id: wild{n}, name: W, effects: {play}}}\n");
        cards += &format!(
            "- {{id: wild_gear{n}, name: W, ongoing: {}}}\n",
            [&challenge, &refresh][n % 2]
        );
        challenges += &format!(
            "- {{id: wild{n}, name: W, source: base, kind: Lock, required_tags: [Combat, Logic, Arcane], \
             strong_success: {tier}, success: {tier}, low_fail: {tier}, high_fail: {tier}}}\n"
        );
        resonance += &format!(
            "- {{id: wild{n}, name: W, card_type: resonance, source: base, default_state: {face}, \
             counts_for_trigger: true, tags: [], effects: {{challenge_phase: {challenge}, \
             refresh_phase: {refresh}, resonance_phase: {{on_reveal: {reveal}, on_flip_up: {flip}}}, \
             resolution_phase: {{triggers: [{{tiers: [success, high_fail], then: {then}}}]}}}}}}\n"
        );
    }
    let mut files = world::files();
    for (section, yaml) in [("cards", cards), ("resonance", resonance), ("challenges", challenges)]
    {
        files.insert(format!("breach/{section}/wild.yaml"), yaml);
    }
    world::read(&files).0.unwrap()
}

#[test]
fn whatever_loads_plays_to_an_end_with_every_card() {
    fn deck<'a, T: 'a>(
        all: impl Iterator<Item = &'a Arc<T>>,
        size: usize,
        dice: &mut Chance,
    ) -> Vec<Arc<T>> {
        let mut all: Vec<_> = all.cloned().collect();
        assert!(all.len() >= size, "too few loaded to be a test: {}", all.len());
        dice.shuffle(&mut all);
        all[..size].to_vec()
    }
    let dice = &mut Chance::new(1);
    let breach = wild_world(dice);
    for _ in 0..40 {
        let resonance = deck(breach.resonance.iter().filter(|it| it.name == "W"), 8, dice);
        let Rig { mut game, mut log } = Rig::with(resonance, |it| {
            let overflow = some(dice, OVERFLOW, 3);
            it.boss = boss(
                json!({"on_overflow": Vec::from_iter(overflow.trim_matches(['[', ']']).split(", "))}),
            );
            it.challenges = deck(breach.challenges.iter().filter(|it| it.name == "W"), 8, dice);
            for hero in &mut it.heroes {
                hero.deck
                    .splice(..15, deck(breach.cards.iter().filter(|it| it.name == "W"), 15, dice));
                dice.shuffle(&mut hero.deck);
            }
        });
        let dealt = census(&game);
        for seat in (0..3).cycle().take(dice.between(0, 200) as usize) {
            if let Some(&play) = dice.pick(&game.view(Some(seat)).own.unwrap().moves) {
                game.play(seat, play, &mut log).unwrap();
            }
            game.reveal(&mut log);
        }
        Crew { seats: &[0, 1, 2], leader: Some(0), style: Style::Careful }
            .play(&mut game, &mut log);
        assert!(matches!(game.phase(), Phase::Over(_)));
        assert_eq!(census(&game), dealt);
    }
}
