//! Random play, and random typing.

use std::collections::BTreeMap;

use chitter_breach::{
    PlayerId,
    campaign::Progress,
    companion::{Crew, Style},
    defs::Tier,
    game::{Game, Move, Phase},
};
use chitter_minigame::Chance;
use proptest::{prelude::*, test_runner::RngSeed};
use serde_json::Value;

use crate::{inn::*, world::breach};

/// How many of each card there are, wherever they lie: by owner and id.
pub(crate) fn census(game: &Game) -> BTreeMap<String, usize> {
    let json = serde_json::to_value(game).unwrap();
    let pile = |pile: &Value| pile.as_array().unwrap().clone();
    let mut cards = Vec::new();
    for (seat, hero) in pile(&json["heroes"]).iter().enumerate() {
        let piles =
            ["deck", "hand", "gear", "discards", "spent"].iter().flat_map(|it| pile(&hero[it]));
        let all = piles.chain([hero["turn"]["commitment"]["card"].clone()]);
        cards.extend(all.filter_map(|it| it.as_u64()).map(|card| format!("{seat} {card}")));
    }
    let tableau = &json["tableau"];
    let placed = pile(&tableau["slots"]).into_iter().map(|it| it["card"].clone());
    let piles = [
        &tableau["deck"],
        &tableau["discards"],
        &json["challenges"],
        &json["kept"],
        &json["cleared"],
    ];
    let shared = piles.into_iter().flat_map(pile).chain(placed).chain([json["challenge"].clone()]);
    cards.extend(shared.filter_map(|it| Some(it["id"].as_str()?.to_owned())));
    cards.into_iter().fold(BTreeMap::new(), |mut census, card| {
        *census.entry(card).or_default() += 1;
        census
    })
}

/// Any breach of the campaign, for a team with every ability and some scars.
fn deal(dice: &mut Chance, stage: usize, heroes: usize) -> (Game, usize) {
    let mut progress = Progress::new(breach().campaigns.iter().next().unwrap());
    (0..heroes).for_each(|_| progress.recruit(breach(), None, dice));
    progress.heroes.iter_mut().for_each(|hero| hero.abilities_bought = 2);
    progress.results = vec![Tier::LowFail; stage];
    progress.breach_tokens = stage % 3;
    progress.lasting_threats = vec!["glitch_feedback_loop".into(), "echoing_screams".into()];
    let setup = progress.deal(breach(), progress.stage(breach()).unwrap(), dice);
    let cards = 30 * heroes + setup.challenges.len() + setup.resonance.len();
    (Game::new(setup, dice.seed(), &mut Vec::new()), cards)
}

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

const WORDS: &str = "commit play use pass recall discard show purge flip quarantine next hand hint start start \
    avatar heroes campaign shop buy swap dismiss look inspect deck guide lead open close leave abandon help 1 2 3";
const TARGETS: &str = "|||1|2|3|4|0|1 1|2 on slot 2|1 2|1 quietly|99999999999999999999|-1|ash|bo|scout|slot|slot 1|boss|\
    for good|on|a for b|:| for |é|\u{130} on \u{130}";
const APPROACHES: &str =
    "|solo|open|open|join|join 1|join 1|resume|resume 1|watch|watch 1|unwatch|look|inspect 1";

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn every_game_of_random_legal_moves_ends_with_every_card(seed: u64, stage in 0..6_usize, heroes in 3..=4_usize) {
        let mut dice = Chance::new(seed);
        let (mut game, cards) = deal(&mut dice, stage, heroes);
        let dealt = census(&game);
        prop_assert_eq!(dealt.values().sum::<usize>(), cards);
        for turn in 1.. {
            prop_assert!(turn < 2000 && game.step().0 <= 11);
            let seat = dice.between(0, heroes as i32 - 1) as usize;
            let moves = game.view(Some(seat)).own.unwrap().moves;
            prop_assert!(!moves.is_empty() || !game.awaits(seat));
            if let Some(&play) = dice.pick(&moves).filter(|&&it| it != Move::Recall || dice.percent(30)) {
                game.play(seat, play, &mut Vec::new()).unwrap();
            }
            prop_assert!(game.view(None).heroes.iter().all(|hero| hero.drive.0.iter().all(|&it| it >= 0)));
            game.reveal(&mut Vec::new());
            if turn % 40 == 0 {
                prop_assert_eq!(&census(&game), &dealt);
            }
            if matches!(game.phase(), Phase::Over(_)) {
                break;
            }
        }
        prop_assert_eq!(census(&game), dealt);
    }

    #[test]
    fn companions_can_finish_any_game_that_they_are_left(seed: u64, stage in 0..6_usize, moves in 0..60) {
        let mut dice = Chance::new(seed);
        let (mut game, _) = deal(&mut dice, stage, 3);
        for seat in (0..3).cycle().take(moves as usize) {
            if let Some(&play) = dice.pick(&game.view(Some(seat)).own.unwrap().moves) {
                game.play(seat, play, &mut Vec::new()).unwrap();
            }
            game.reveal(&mut Vec::new());
        }
        Crew { seats: &[0, 1, 2], leader: Some(0), style: Style::Careful }.play(&mut game, &mut Vec::new());
        prop_assert!(matches!(game.phase(), Phase::Over(_)));
    }
}

proptest! {
    #![proptest_config(config(12))]

    #[test]
    fn whatever_is_typed_every_line_is_answered_and_every_change_is_stored(seed: u64) {
        let (mut dice, mut inn) = (Chance::new(seed), Inn::new(seed));
        let words: Vec<_> = WORDS.split_whitespace().collect();
        let [targets, approaches] = [TARGETS, APPROACHES].map(|it| it.split('|').collect::<Vec<_>>());
        for _ in 0..400 {
            let who = PlayerId(dice.between(0, 4).unsigned_abs());
            let line = match inn.hall.is_seated(who) {
                true => format!("{} {}", dice.pick(&words).unwrap(), dice.pick(&targets).unwrap()),
                false => format!("breach {}", dice.pick(&approaches).unwrap()),
            };
            match dice.between(0, 99) {
                0 => inn.restart(),
                1..=3 => inn.drops(who),
                4..=6 => drop(inn.returns(who)),
                7..=16 => inn.wait(90),
                _ => prop_assert!(!inn.types(who, &line).is_empty() || line.starts_with("discard"), "{line}"),
            }
            prop_assert!(inn.hall.due().is_none_or(|due| due > inn.now));
            prop_assert_eq!(inn.hall.prompt(&inn.breach, who).is_some(), inn.hall.is_seated(who));
        }
    }
}
