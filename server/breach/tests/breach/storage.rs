//! Restarts and reloads.

use chitter_breach::{Hall, Table, game::Phase};

use crate::{inn::*, world};

#[test]
fn a_restart_at_every_step_changes_nothing() {
    let mut steady = Inn::playing(&[ASH], 3);
    let mut shaken = steady.clone();
    while steady.table().game().is_some() {
        shaken.restart();
        assert!(!shaken.hall.is_seated(ASH));
        shaken.returns(ASH);
        steady.step(&[ASH]);
        shaken.step(&[ASH]);
        assert_eq!(shaken.last, steady.last);
    }
    shaken.restart();
    assert_eq!(shaken.table(), steady.table());
}

#[test]
fn after_a_restart_nothing_is_played_until_someone_returns() {
    let mut inn = Inn::playing(&[ASH, BO], 1);
    let table = inn.table().clone();
    inn.restart();
    inn.wait(1000);
    assert_eq!((inn.hall.due(), inn.table()), (None, &table));
}

#[test]
fn after_a_restart_the_others_have_one_timer_in_which_to_return() {
    let mut inn = Inn::playing(&[ASH, BO], 1);
    inn.play_until(&[ASH, BO], |game| *game.phase() == Phase::Challenge);
    let table = inn.table().clone();
    inn.restart();
    inn.returns(BO);
    inn.wait(89);
    let mut both = inn.clone();
    both.returns(ASH);
    assert_eq!(both.table(), &table);

    inn.types(BO, "pass");
    inn.wait(1);
    has(inn.heard(BO), "You take the lead.");
    assert_eq!(inn.hall.due(), None);
}

/// Players' campaigns are stored in this form, so it must go on loading.
#[test]
fn a_table_in_the_stored_format_can_be_resumed() {
    let table: Table = serde_json::from_str(include_str!("stored_table.json")).unwrap();
    let mut inn = Inn { hall: Hall::restore([(FIRST, table)]), ..Inn::new(1) };
    has(inn.returns(ASH), "Evensong");
    inn.finish(&[ASH]);
    assert_eq!(inn.table().progress().results.len(), 2);
}

/// The same game with every id changed, so that none that a table has stored is left.
fn renamed() -> chitter_breach::Breach {
    let breach = world::breach();
    let mut ids: Vec<_> = (breach.cards.iter().map(|it| &it.id))
        .chain(breach.avatars.iter().map(|it| &it.id))
        .chain(breach.resonance.iter().map(|it| &it.id))
        .chain(breach.bosses.iter().map(|it| &it.id))
        .chain(breach.campaigns.iter().map(|it| &it.id))
        .map(String::as_str)
        .collect();
    ids.sort_unstable();
    let mut files = world::files();
    for (path, bytes) in world::files().iter() {
        let is_break = |c: char| !c.is_alphanumeric() && c != '_';
        let words = str::from_utf8(bytes).unwrap().split_inclusive(is_break);
        let renamed = words.map(|word| match ids.binary_search(&word.trim_end_matches(is_break)) {
            Ok(_) => format!("new_{word}"),
            Err(_) => word.to_owned(),
        });
        files.insert(path, renamed.collect::<String>());
    }
    world::sound(&files)
}

#[test]
fn a_game_in_progress_is_untouched_by_a_reload() {
    let mut steady = Inn::playing(&[ASH], 1);
    steady.step(&[ASH]);
    let mut reloaded = Inn {
        breach: world::sound(&world::edited("rules.yaml", "hand_size: 5", "hand_size: 2")),
        ..steady.clone()
    };
    steady.finish(&[ASH]);
    reloaded.finish(&[ASH]);
    assert_eq!(reloaded.table(), steady.table());
    reloaded.types(ASH, "start");
    assert!(reloaded.game().view(None).heroes[0].hand <= 3);
}

#[test]
fn a_campaign_goes_on_with_its_definitions_gone_and_gets_them_back() {
    let mut inn = Inn::new(1);
    inn.types(ASH, "breach solo scout");
    inn.finish(&[ASH]);
    inn.types(ASH, "swap tumble for tripwire");
    inn.types(ASH, "start");
    inn.breach = renamed();
    inn.finish(&[ASH]);
    has(inn.types(ASH, "shop"), "slot ash");
    has(inn.types(ASH, "deck"), "30 cards");
    has(inn.types(ASH, "start"), "Breach 3");
    inn.finish(&[ASH]);
    inn.breach = world::breach().clone();
    has(inn.types(ASH, "deck"), "x1 Tripwire");
}
