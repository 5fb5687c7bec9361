//! Opening, joining, watching and leaving tables, and what nobody can do to another's.

use chitter_breach::{PlayerId, TableId, game::Game};

use crate::inn::*;

#[test]
fn one_command_starts_a_lone_player_with_two_companions() {
    let mut inn = Inn::new(1);
    has(inn.types(ASH, "breach solo myst"), "You Mystic, with Drive");
    assert_eq!((inn.game().seats(), inn.last.room.len(), inn.hall.is_seated(ASH)), (3, 1, true));
    assert!(inn.hall.prompt(&inn.breach, ASH).unwrap().to_string().ends_with("] > "));
    assert_eq!(inn.hall.prompt(&inn.breach, BO), None);
}

#[test]
fn four_players_fill_a_table_with_different_avatars() {
    let mut inn = Inn::new(1);
    inn.types(ASH, "breach open scout");
    for who in [BO, CY, DI] {
        has(inn.types(who, "breach join ash"), "You sit down");
    }
    has(inn.types(ED, "breach join 1"), "no open seat");
    has(inn.types(BO, "avatar scout"), "Another player has chosen");
    has(inn.types(ASH, "heroes 3"), "Every Hero has a player");
    inn.types(ASH, "start");
    let mut avatars: Vec<_> = inn.game().view(None).heroes.iter().map(|it| it.avatar).collect();
    avatars.sort_unstable();
    avatars.dedup();
    assert_eq!(avatars.len(), 4);
}

#[test]
fn the_leader_shapes_the_team_before_the_campaign() {
    let mut inn = Inn::new(1);
    inn.types(ASH, "breach open");
    let size = |inn: &Inn| inn.table().progress().heroes.len();
    inn.types(ASH, "heroes 4");
    assert_eq!(size(&inn), 4);
    inn.types(ASH, "heroes 3");
    let companion = inn.table().progress().heroes[2].avatar.clone();
    inn.types(ASH, &format!("avatar warrior {companion}"));
    has(inn.types(ASH, "avatar detective"), "Ash (Detective, leader)");
    has(inn.types(ASH, "campaign long"), "The Long Dissonance");
    assert_eq!(size(&inn), 3);
    inn.types(ASH, "start");
    inn.finish(&[ASH]);
    has(inn.types(ASH, "avatar scout"), "settled once a campaign has begun");
}

#[test]
fn several_tables_run_at_once_and_hear_nothing_of_each_other() {
    let mut inn = Inn::playing(&[ASH], 1);
    inn.types(BO, "breach solo");
    let other = inn.hall.table(TableId(2)).cloned();
    inn.step(&[ASH]);
    assert!(inn.heard(BO).is_empty() && inn.hall.table(TableId(2)) == other.as_ref());
    has(inn.types(CY, "breach"), "Table 2: Bo (breach 1, round 1)");
}

#[test]
fn a_watcher_follows_the_game_but_is_not_seated() {
    let mut inn = Inn::playing(&[ASH], 1);
    has(inn.types(BO, "breach watch"), "Tableau");
    assert!(!inn.hall.is_seated(BO) && !inn.heard(BO).contains("Moves"));
    has(inn.types(BO, "breach inspect boss"), "Overflow");
    has(inn.types(BO, "breach inspect 1"), "You hold no such card");
    has(inn.types(BO, "breach look"), "round 1");
    inn.types(ASH, "pass");
    has(inn.heard(BO), "Ash passes.");
    inn.types(BO, "breach unwatch");
    inn.step(&[ASH]);
    assert_eq!(inn.heard(BO), "");
    inn.types(BO, "breach watch 1");
    inn.drops(ASH);
    has(inn.heard(BO), "you stop watching");
}

#[test]
fn anyone_proposes_and_the_leader_decides() {
    let mut inn = Inn::playing(&[ASH, BO], 1);
    inn.play_until(&[ASH, BO], Game::awaits_team);
    has(inn.types(BO, "next"), "You propose `next`. Ash decides.");
    assert!(inn.last.changed.is_empty());
    has(inn.types(BO, "lead bo"), "That is for the leader, Ash.");
    inn.types(ASH, "lead bo");
    let step = inn.game().step();
    inn.types(BO, "next");
    assert_ne!(inn.game().step(), step);
}

#[test]
fn a_stranger_gets_into_a_campaign_only_by_its_leaders_leave() {
    let mut inn = Inn::playing(&[ASH], 1);
    has(inn.types(BO, "breach join 1"), "no open seat");
    has(inn.types(BO, "breach resume 1"), "You hold no seat");
    inn.types(ASH, "open");
    inn.drops(ASH);
    has(inn.types(BO, "breach join 1"), "no open seat");
    inn.returns(ASH);
    inn.types(ASH, "open");
    has(inn.types(BO, "breach join 1"), "with Drive");
    has(inn.types(CY, "breach join 1"), "no open seat");
}

#[test]
fn a_player_can_be_dismissed_only_before_the_campaign() {
    let mut inn = Inn::new(1);
    inn.types(ASH, "breach open");
    inn.types(BO, "breach join");
    has(inn.types(BO, "dismiss ash"), "That is for the leader");
    inn.types(ASH, "dismiss bo");
    has(inn.types(BO, "breach join 1"), "no open seat");

    let mut inn = Inn::playing(&[ASH, BO], 1);
    inn.finish(&[ASH, BO]);
    has(inn.types(ASH, "dismiss bo"), "settled once a campaign has begun");
    has(inn.types(ASH, "swap bo: a for b"), "for their own player");
    has(inn.types(BO, "buy slot"), "You propose `buy slot bo`");
    assert!(inn.last.changed.is_empty());
}

#[test]
fn a_campaign_lasts_until_its_last_player_abandons_it() {
    let mut inn = Inn::playing(&[ASH, BO], 1);
    has(inn.types(ASH, "abandon"), "`abandon for good`");
    inn.types(ASH, "abandon for good");
    has(inn.heard(BO), "You take the lead");
    inn.types(BO, "leave");
    has(inn.types(BO, "breach resume"), "round 1");
    inn.types(BO, "abandon for good");
    assert!(inn.stored.is_empty() && inn.hall.table(FIRST).is_none());
}

#[test]
fn a_table_left_before_any_deal_is_not_kept() {
    let mut inn = Inn::new(1);
    inn.types(ASH, "breach open");
    inn.types(ASH, "leave");
    assert!(inn.stored.is_empty());
}

#[test]
fn a_player_holds_three_seats_at_most_and_comes_back_to_the_latest() {
    let mut inn = Inn::new(1);
    for _ in 0..3 {
        inn.types(ASH, "breach solo");
        inn.drops(ASH);
    }
    has(inn.types(ASH, "breach solo"), "which is the most");
    has(inn.returns(ASH), "You sit down at table 3");
}

#[test]
fn the_list_stays_short_in_a_crowded_hall() {
    let mut inn = Inn::new(1);
    for who in (1..40).map(PlayerId) {
        inn.types(who, "breach open");
        match who.0 {
            0..20 => inn.drops(who),
            20..39 => drop(inn.types(who, "close")),
            _ => {}
        }
    }
    let list = inn.types(ASH, "breach");
    has(&list, "side. Table 39: Di (before breach 1; OPEN)");
    has(&list, "and 12 more");
    assert!(inn.screen(ASH).lines().count() < 20);
}

#[test]
fn a_lone_player_plays_a_whole_campaign_and_can_begin_another() {
    let mut inn = Inn::playing(&[ASH], 2);
    inn.finish(&[ASH]);
    has(inn.types(ASH, "swap grit for battle"), "Grit makes way for Battle Plan. 2 swaps left.");
    has(inn.types(ASH, "deck"), "x1 Battle Plan");
    for _ in 1..6 {
        has(inn.types(ASH, "shop"), "head start 9 notes");
        inn.types(ASH, "buy ability");
        inn.types(ASH, "start");
        inn.finish(&[ASH]);
    }
    has(inn.heard(ASH), "The campaign is over");
    assert!(!inn.heard(ASH).contains("token"), "{}", inn.heard(ASH));
    has(inn.types(ASH, "shop"), "nothing left to buy");
    assert_eq!(inn.table().progress().heroes[0].abilities_bought, 2);
    has(inn.types(ASH, "start"), "Breach 1 of 6");
    assert_eq!(inn.table().progress().notes, 0);
}

#[test]
fn a_breach_token_is_explained_in_the_shop_and_at_the_next_deal() {
    let played = |seed| {
        let mut inn = Inn::playing(&[ASH], seed);
        inn.finish(&[ASH]);
        inn
    };
    let mut inn = (0..).map(played).find(|it| it.table().progress().breach_tokens > 0).unwrap();
    has(inn.types(ASH, "shop"), "Each one fills a slot");
    has(inn.types(ASH, "start"), "HQ holds 1 Breach token.");
}

#[test]
fn a_table_dropped_before_any_deal_is_not_kept_once_its_player_sits_elsewhere() {
    let mut inn = Inn::new(1);
    inn.types(ASH, "breach open");
    inn.drops(ASH);
    inn.types(ASH, "breach solo");
    assert_eq!(Vec::from_iter(inn.stored.keys().map(|id| id.0)), [2]);
}
