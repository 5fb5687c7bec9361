//! What players read, and what they must never read.

use std::collections::BTreeSet;

use chitter_breach::{
    PlayerId,
    game::{Game, Phase},
};

use crate::{inn::*, world::breach};

fn choosing(players: &[PlayerId]) -> Inn {
    let mut inn = Inn::playing(players, 1);
    inn.play_until(players, |game| *game.phase() == Phase::Challenge);
    inn
}

/// The names of the cards in a seat's hand, and of the one that it has committed.
fn secrets(game: &Game, seat: usize) -> BTreeSet<String> {
    let own = game.view(Some(seat)).own.unwrap();
    own.hand.iter().chain(&own.committed).map(|it| it.card.name.clone()).collect()
}

#[test]
fn the_table_shows_everything_at_a_glance() {
    let mut inn = choosing(&[ASH]);
    inn.types(ASH, "look");
    let screen = inn.screen(ASH);
    let labels: Vec<_> = screen
        .lines()
        .filter(|it| it.starts_with(char::is_uppercase))
        .map(|it| it[..9].trim())
        .collect();
    assert_eq!(labels, ["Tableau", "Boss", "Facing", "Needs", "Team", "You", "Moves"]);
    has(inn.heard(ASH), "3 or more face-up Threat cards (now ");
}

#[test]
fn a_guided_game_teaches_once_fits_eighty_columns_and_always_shows_the_moves() {
    let (mut inn, mut lessons) = (Inn::new(4), Vec::new());
    inn.types(ASH, "breach solo technomancer");
    while inn.table().game().is_some() {
        let screen = inn.screen(ASH);
        assert!(screen.lines().all(|line| line.len() < 80 && line.is_ascii()), "{screen}");
        has(&screen, "\nMoves    ");
        has(&screen, "\nHint     ");
        lessons.extend(screen.lines().filter(|it| it.starts_with("Guide")).map(str::to_owned));
        inn.step(&[ASH]);
    }
    assert!(
        lessons.len() >= 5 && lessons.len() == BTreeSet::from_iter(&lessons).len(),
        "{lessons:#?}"
    );
    has(inn.heard(ASH), "Guide Between breaches");
    assert!(!inn.types(ASH, "start").contains("Hint"));
}

#[test]
fn every_card_in_print_can_be_inspected_by_its_name() {
    let (breach, mut inn) = (breach(), Inn::new(1));
    let names = (breach.cards.iter().map(|it| &it.name))
        .chain(breach.challenges.iter().map(|it| &it.name))
        .chain(breach.resonance.iter().map(|it| &it.name))
        .chain(breach.bosses.iter().map(|it| &it.name))
        .chain(breach.avatars.iter().map(|it| &it.name));
    for name in names {
        inn.types(ASH, &format!("breach inspect {}", name.to_uppercase()));
        let screen = inn.screen(ASH);
        assert!(
            screen[9..].starts_with(name)
                && screen.lines().all(|it| it.len() < 80 && it.is_ascii()),
            "{screen}"
        );
    }
}

#[test]
fn an_illegal_move_says_why_and_costs_nothing() {
    let mut inn = choosing(&[ASH]);
    for (line, why) in [
        ("commit", "Which card?"),
        ("commit 0", "You hold no such card."),
        ("play 99", "You hold no such card."),
        ("commit zzz", "There is no `zzz` in your hand."),
        ("use 3", "You have no such ability."),
        ("purge 1", "right after a Strong Success"),
        ("flip 1", "right after a Success"),
        ("quarantine 1", "during Refresh"),
        ("discard 1 2", "Nothing makes you discard"),
        ("next", "nothing to decide"),
        ("recall", "nothing to take back"),
        ("buy ward", "must wait until this breach is over"),
        ("comit 1", "Did you mean `commit`?"),
        ("north", "`leave` to get up"),
        ("<ansi fg=red>\x1b[2J", "`<ansi` means nothing"),
        ("", "Moves commit"),
    ] {
        has(inn.types(ASH, line), why);
        assert!(inn.last.changed.is_empty(), "{line}");
    }
}

#[test]
fn cards_are_named_by_number_or_name_and_several_are_discarded_at_once() {
    let holds_filter = |inn: &Inn| {
        secrets(inn.game(), 0).contains("Deep Breath") && *inn.game().phase() == Phase::Challenge
    };
    let mut inn = (0..).map(|seed| Inn::playing(&[ASH], seed)).find(holds_filter).unwrap();
    has(inn.types(ASH, "PLAY deep br"), "(2 cards to go)");
    has(inn.types(ASH, "discard 1 2 3"), "only 2 cards");
    has(inn.types(ASH, "discard 1 9"), "no such card");
    assert!(inn.last.changed.is_empty());
    has(inn.types(ASH, "discard 2, 5"), "Moves commit");
    let number = inn.heard(ASH).split("Moves commit ").nth(1).unwrap()[..1].to_owned();
    has(inn.types(ASH, &number), "You commit a card");
}

#[test]
fn a_card_is_called_unless_it_is_committed_quietly_and_named_only_if_shown() {
    let mut inn = choosing(&[ASH, BO]);
    let number = inn.types(ASH, "").split("commit ").nth(1).unwrap()[..1].to_owned();
    inn.types(ASH, &format!("commit {number} quietly"));
    assert_eq!(inn.heard(BO), "Ash commits a card quietly.");
    assert_eq!(inn.game().view(Some(1)).heroes[0].call, None);
    inn.types(ASH, "recall");
    inn.types(ASH, "commit 5");
    has(inn.heard(BO), "Ash commits a card, calling");
    inn.types(ASH, "show 1");
    has(inn.heard(BO), &inn.game().view(Some(0)).own.unwrap().hand[0].card.name);
}

#[test]
fn no_hidden_card_is_sent_to_another_seat_or_a_watcher() {
    let (players, mut checked) = ([ASH, BO, CY], 0);
    for seed in 0..2 {
        let mut inn = Inn::playing(&players, seed);
        inn.types(DI, "breach watch");
        while let Some(before) = inn.table().game().cloned() {
            inn.step(&players);
            let mut told: Vec<_> = [ASH, BO, CY, DI].map(|who| inn.heard(who)).into();
            let Some(game) = inn.table().game().cloned() else { break };
            told[1] +=
                &["look", "inspect ash", "inspect slot 1"].map(|it| inn.types(BO, it)).concat();
            told[3] += &["breach look", "breach inspect cy"].map(|it| inn.types(DI, it)).concat();
            // Another copy of a card may rightly be named: the reader's own, or one that was played.
            let json = serde_json::to_value(&game).unwrap();
            let mut public = BTreeSet::new();
            for hero in json["heroes"].as_array().unwrap() {
                let seen = ["spent", "gear", "discards"]
                    .iter()
                    .flat_map(|pile| hero[pile].as_array().unwrap());
                public.extend(seen.map(|at| {
                    hero["cards"][at.as_u64().unwrap() as usize]["name"].as_str().unwrap()
                }));
            }
            for (reader, text) in told.iter().enumerate() {
                let mine = if reader < 3 {
                    &secrets(&game, reader) | &secrets(&before, reader)
                } else {
                    BTreeSet::new()
                };
                let others =
                    (0..3).filter(|&seat| seat != reader).flat_map(|seat| secrets(&game, seat));
                for name in others.filter(|it| !mine.contains(it) && !public.contains(it.as_str()))
                {
                    assert!(!text.contains(&name), "{name} was sent to {reader}: {text}");
                    checked += 1;
                }
            }
            for challenge in json["challenges"].as_array().unwrap() {
                assert!(!told[3].contains(challenge["name"].as_str().unwrap()), "{}", told[3]);
            }
        }
    }
    assert!(checked > 500, "{checked}");
}

#[test]
fn an_unseen_resonance_card_cannot_be_inspected() {
    let is_unseen = |game: &Game| {
        game.view(None).tableau.slots.iter().position(|it| it.is_some_and(|it| it.card.is_none()))
    };
    let mut inn = Inn::new(1);
    inn.types(ASH, "breach solo technomancer");
    inn.play_until(&[ASH], |game| *game.phase() == Phase::Challenge);
    inn.types(ASH, "use overdraw");
    let slot = is_unseen(inn.game()).unwrap();
    let json = serde_json::to_value(inn.game()).unwrap();
    let name = json["tableau"]["slots"][slot]["card"]["name"].as_str().unwrap();
    assert!(!inn.heard(ASH).contains(name) && !inn.types(ASH, "look").contains(name));
    assert_eq!(
        inn.types(ASH, &format!("inspect slot {}", slot + 1)),
        "Nobody has seen that card's face."
    );
}

#[test]
fn the_manual_names_every_command() {
    let manual = include_str!("../../../../docs/breach.md");
    let mut inn = Inn::new(1);
    inn.types(ASH, "breach open");
    for _ in 0..2 {
        inn.types(ASH, "help");
        let screen = inn.screen(ASH);
        let commands = screen.lines().filter_map(|it| it.strip_prefix("  ")?.split(' ').next());
        commands.for_each(|word| has(manual, &format!("`{word}")));
        inn.types(ASH, "start");
    }
}
