//! HQ, and what one breach does to the next.

use chitter_breach::{
    campaign::{Denial, Progress, Purchase, Unlock},
    companion::{Crew, Style},
    defs::{DECK_SIZE, Drive, Source, Tier},
    game::{Game, Phase, Setup},
};
use chitter_minigame::Chance;

use crate::{rig::*, world::breach};

fn team() -> Progress {
    let mut progress = Progress::new(breach().campaigns.iter().next().unwrap());
    for avatar in breach().avatars.iter().take(3) {
        progress.recruit(breach(), Some(avatar), &mut Chance::new(0));
    }
    progress
}

/// Settles a breach against a Late example boss, with nothing kept.
fn settle(progress: &mut Progress, tier: Tier) {
    progress.settle(Rig::new(blanks("a b c d e")).idle(4).meet(tier).verdict());
}

fn after(tier: Tier, notes: i32) -> Progress {
    let mut progress = team();
    settle(&mut progress, tier);
    Progress { notes, ..progress }
}

fn deal(progress: &Progress) -> Setup {
    progress.deal(breach(), progress.stage(breach()).unwrap(), &mut Chance::new(1))
}

/// The Resonance cards dealt beyond those of the breach's own recipe.
fn extra_cards(progress: &Progress) -> usize {
    let clean = Progress { results: progress.results.clone(), ..team() };
    deal(progress).resonance.len() - deal(&clean).resonance.len()
}

#[test]
fn decks_are_built_from_base_theme_and_place() {
    let (setup, stage) = (deal(&team()), team().stage(breach()).unwrap().clone());
    for source in [Source::Base, Source::Theme, Source::Poi] {
        let fits =
            |of: Source, set: &Option<String>| of == source && set.as_deref() == stage.set(source);
        let challenges = setup.challenges.iter().filter(|it| fits(it.source, &it.set)).count();
        let resonance = setup.resonance.iter().filter(|it| fits(it.source, &it.set)).count();
        assert!(stage.challenges.parts().contains(&(source, challenges)) && challenges > 0);
        assert!(stage.resonance.parts().contains(&(source, resonance)) && resonance > 0);
    }
    assert!(
        setup
            .heroes
            .iter()
            .all(|it| (it.deck.len(), it.gear_slots, it.abilities.len()) == (DECK_SIZE, 3, 1))
    );
}

#[test]
fn a_breach_may_set_its_own_quarantine_cost_and_harder_challenges_for_four() {
    let mut progress = Progress { results: vec![Tier::Success; 5], ..team() };
    assert_eq!(
        (deal(&team()).quarantine_cost, deal(&progress).quarantine_cost),
        (Drive([2, 0, 2]), Drive([2, 1, 2]))
    );
    progress.recruit(breach(), None, &mut Chance::new(0));
    assert!(deal(&progress).challenges.iter().all(|it| it.required_tags.len() == 4));
}

#[test]
fn a_silence_token_enters_hq_free() {
    let mut progress = team();
    settle(&mut progress, Tier::StrongSuccess);
    assert_eq!((progress.silence_tokens, progress.breach_tokens, progress.notes), (1, 0, 4));
}

#[test]
fn a_low_fail_seeds_a_threat_into_the_next_breach_only() {
    let mut progress = after(Tier::LowFail, 0);
    let setup = deal(&progress);
    assert!(setup.resonance.iter().any(|it| it.id == "glitch_feedback_loop"));
    assert_eq!((extra_cards(&progress), setup.cards_short, setup.breach_tokens), (1, 1, 1));
    settle(&mut progress, Tier::Success);
    let setup = deal(&progress);
    assert_eq!((extra_cards(&progress), setup.cards_short, setup.breach_tokens), (0, 0, 1));
}

#[test]
fn a_high_fail_scars_every_later_breach_until_a_silence_token_removes_it() {
    let mut progress = after(Tier::HighFail, 0);
    let banish = Purchase::RemoveThreat(progress.lasting_threats[0].clone());
    assert_eq!(progress.buy(breach(), &banish), Err(Denial::NoSilence));
    settle(&mut progress, Tier::Success);
    assert_eq!(extra_cards(&progress), 1);
    progress.buy(breach(), &banish).unwrap();
    assert_eq!((extra_cards(&progress), progress.silence_tokens), (0, 0));
}

#[test]
fn six_notes_keep_a_breach_token_out_but_only_when_it_is_new() {
    let too_few = Err(Denial::TooFewNotes { price: 6, held: 5 });
    assert_eq!(after(Tier::LowFail, 5).buy(breach(), &Purchase::RefuseToken), too_few);
    let mut progress = after(Tier::LowFail, 12);
    let mut later = progress.clone();
    progress.buy(breach(), &Purchase::RefuseToken).unwrap();
    assert_eq!((progress.notes, progress.breach_tokens), (6, 0));
    assert_eq!(progress.buy(breach(), &Purchase::RefuseToken), Err(Denial::NotOffered));

    settle(&mut later, Tier::Success);
    assert_eq!(later.buy(breach(), &Purchase::RefuseToken), Err(Denial::NotOffered));
    later.buy(breach(), &Purchase::RemoveToken).unwrap();
    assert_eq!((later.notes, later.breach_tokens, later.silence_tokens), (12, 0, 0));
}

#[test]
fn a_boss_can_take_notes_but_never_more_than_there_are() {
    let mut verdict = Rig::new(blanks("a b c d e")).idle(4).meet(Tier::HighFail).verdict().clone();
    verdict.outcome = breach().bosses.get("unsaved").unwrap().outcomes.high_fail.clone();
    let mut progress = Progress { notes: 4, ..team() };
    let left = [(); 2].map(|()| {
        progress.settle(&verdict);
        progress.notes
    });
    assert_eq!(left, [1, 0]);
}

#[test]
fn notes_buy_slots_up_to_five_and_abilities_up_to_tier_three() {
    let mut progress = after(Tier::Success, 30);
    for purchase in [Purchase::Slot(1), Purchase::Ability(1)] {
        let bought = [(); 3].map(|()| progress.buy(breach(), &purchase));
        assert_eq!(bought, [Ok(()), Ok(()), Err(Denial::NotOffered)]);
    }
    let heroes: Vec<_> =
        deal(&progress).heroes.iter().map(|it| (it.gear_slots, it.abilities.len())).collect();
    assert_eq!((progress.notes, heroes), (30 - 2 * 3 - 2 * 6, vec![(3, 1), (5, 3), (3, 1)]));
}

#[test]
fn each_team_unlock_costs_nine_notes_once() {
    let mut progress = after(Tier::Success, 27);
    assert_eq!(progress.swap(breach(), 0, "grit", "crescendo"), Err(Denial::NotOffered));
    for unlock in [Unlock::HeadStart, Unlock::Ward, Unlock::Advanced].map(Purchase::Unlock) {
        assert_eq!(
            [(); 2].map(|()| progress.buy(breach(), &unlock)),
            [Ok(()), Err(Denial::NotOffered)]
        );
    }
    let setup = deal(&progress);
    assert_eq!(
        (progress.notes, setup.head_start, setup.ignores_first_resonance),
        (0, Drive([1; 3]), true)
    );
    assert_eq!(progress.swap(breach(), 0, "grit", "crescendo"), Ok(()));
}

#[test]
fn a_silence_token_unlocks_a_reward_card() {
    let mut progress = after(Tier::Success, 0);
    assert_eq!(progress.swap(breach(), 0, "grit", "rest"), Err(Denial::NotOffered));
    progress.buy(breach(), &Purchase::Reward("rest".into())).unwrap();
    progress.swap(breach(), 0, "grit", "rest").unwrap();
    assert!(deal(&progress).heroes[0].deck.iter().any(|it| it.id == "rest"));
}

#[test]
fn a_hero_swaps_three_cards_between_breaches_and_keeps_thirty() {
    assert_eq!(team().swap(breach(), 0, "grit", "battle_plan"), Err(Denial::TooSoon));
    let mut progress = after(Tier::Success, 0);
    assert_eq!(progress.swap(breach(), 0, "sigil", "battle_plan"), Err(Denial::NotInDeck));
    assert_eq!(progress.swap(breach(), 0, "grit", "haymaker"), Err(Denial::TooManyCopies));
    let swapped = [(); 4].map(|()| progress.swap(breach(), 0, "grit", "battle_plan"));
    assert_eq!(swapped, [Ok(()), Ok(()), Ok(()), Err(Denial::NoSwapsLeft)]);
    assert_eq!(deal(&progress).heroes[0].deck.len(), DECK_SIZE);
    settle(&mut progress, Tier::Success);
    assert_eq!(progress.swap(breach(), 0, "grit", "battle_plan"), Ok(()));
}

#[test]
fn companions_who_buy_what_they_can_play_a_whole_campaign() {
    let (mut progress, mut dice, mut bosses) = (team(), Chance::new(5), Vec::new());
    while let Some(stage) = progress.stage(breach()) {
        let mut game =
            Game::new(progress.deal(breach(), stage, &mut dice), dice.seed(), &mut Vec::new());
        Crew { seats: &[0, 1, 2], leader: Some(0), style: Style::Careful }
            .play(&mut game, &mut Vec::new());
        let Phase::Over(verdict) = game.phase() else { panic!("{:?}", game.phase()) };
        progress.settle(verdict);
        bosses.push(verdict.boss.clone());
        for offer in progress.offers(breach()) {
            progress.buy(breach(), &offer).ok();
        }
    }
    assert_eq!((bosses.len(), bosses[5].as_str()), (6, "The First Wrong Note"));
    assert!(progress.heroes[0].abilities_bought > 0);
}
