//! Acts after which a quest that has been started can no longer be finished.
//!
//! A false alarm is worse than a miss. So an item is cleared if any of its sources may give another,
//! and otherwise the whole search is run again from just after the act, and again from a day later.

use std::collections::BTreeSet;

use chitter_content::{ItemId, Quest};
use chitter_proof::{Proof, Renews, Supplier};

use super::doubt::Doubt;
use crate::{
    Finding, FindingKind,
    evidence::{Expect, legs, scenario},
    fact::Fact,
    knowledge::Knowledge,
    need::Need,
    plan::{Action, MOB, Move, Place, Plan, Role},
    play::{Manner, Play},
    visit::consuming_verb,
    workers::{Task, Workers},
};

/// The most steps for losing one item in each way, and trying the known ways to another.
const STEPS_PER_ITEM: u64 = 400_000;

/// The most times that an act is done before an item is gone, and the most mobs that it is given to.
const MOST_USES: usize = 30;
const MOST_TAKERS: usize = 4;

/// The rounds in which a mob may hand a gift back.
const ROUNDS_TO_RETURN: u32 = 5;

/// A play in which a quest's item has been lost, and no known way gets it back.
struct Loss {
    plan: Plan,
    /// What was done, as in "eats".
    deed: String,
}

/// The dead ends of quests that these plans finish. `effort` is shared by all the searches.
pub(crate) fn find(
    workers: &Workers<'_>,
    known: &Knowledge,
    proof: &Proof,
    finished: &[(&Quest, Plan)],
    effort: u64,
    progress: &dyn Fn(&Knowledge),
) -> Vec<Finding> {
    let carried = workers.map(finished, u64::MAX, |task, (_, plan)| {
        let views = plan
            .stages()
            .into_iter()
            .filter(|it| it.role != Role::Incidental)
            .filter_map(|it| Play::resume(task, known, it).view());
        BTreeSet::from_iter(views.flat_map(|it| [it.items, it.worn].concat()))
    });
    let repeats = |supplier: &Supplier| {
        let Supplier::Script(owner) = supplier else { return false };
        workers.world.script(owner).is_some_and(|it| it.probed.source.contains("RepeatSpawnItem"))
    };
    let renews = |item: &ItemId| {
        proof
            .items
            .get(item)
            .is_some_and(|it| it.iter().any(|it| it.renews == Renews::Yes || repeats(&it.supplier)))
    };
    let suspects = finished.iter().zip(carried).flat_map(|((quest, plan), items)| {
        items.into_iter().filter(|it| !renews(it)).map(move |item| (*quest, plan, item))
    });
    let suspects = Vec::from_iter(suspects);
    let losses = workers.map(&suspects, STEPS_PER_ITEM, |task, &(quest, plan, item)| {
        losses(task, known, quest, plan, item).unwrap_or_default()
    });

    let end = workers.steps().saturating_add(effort);
    let mut findings = Vec::new();
    for (&(quest, finishing, item), losses) in suspects.iter().zip(losses) {
        let doubt = Doubt { workers, known, quest, finishing, item, end, progress };
        let is_final = |loss: &Loss| doubt.is_final(&loss.plan);
        let loss = Vec::from_iter(losses.into_iter().find(is_final));
        let shown = workers.map(&loss, u64::MAX, |task, loss| show(task, known, quest, item, loss));
        findings.extend(shown.into_iter().flatten());
    }
    findings
}

fn losses(
    task: &Task<'_>,
    known: &Knowledge,
    quest: &Quest,
    finishing: &Plan,
    item: ItemId,
) -> Option<Vec<Loss>> {
    let (end, held) = (Need::Fact(Fact::end_of(quest)?), Need::Fact(Fact::Item(item)));
    let root = Play::resume(task, known, finishing.root());
    // A script that looks at the clock may give another after any length of time.
    let is_timed =
        |way: &Plan| way.essentials().into_iter().chain([way]).any(|it| it.hour.is_some());
    if known.ways(&Fact::Item(item)).iter().any(is_timed) {
        return None;
    }
    let can_finish = |play: &Play<'_>| {
        let finishes = |play: &Play<'_>| {
            let followed =
                Manner::ALL.into_iter().filter_map(|manner| play.follow(finishing, manner));
            followed.into_iter().any(|it| it.meets(&end) == Some(true))
                || play.achieve(&end).is_some()
        };
        finishes(play)
            || (play.count(item) == 0 && play.achieve(&held).is_some_and(|it| finishes(&it)))
    };
    let is_under_way = |play: &Play<'_>| {
        play.step_in(quest.id).is_some() && play.meets(&end) == Some(false) && play.count(item) > 0
    };
    let on_the_way = finishing
        .stages()
        .into_iter()
        .filter(|it| it.role != Role::Incidental)
        .map(|it| root.at(it));
    let steps = (0..quest.steps.len()).map(|at| Fact::Step(quest.id, at));
    let by_a_step = steps.filter_map(|step| {
        root.at(known.ways(&step).first()?)
            .adding(&held, &[&Need::Fact(step)], &Place::Anywhere)
            .next()
    });
    let holding = on_the_way.chain(by_a_step).find(|it| is_under_way(it) && can_finish(it))?;

    let mut losses = Vec::new();
    for (deed, made) in deeds(&holding, item) {
        let lost = lose(&holding, item, &made)
            .filter(|it| it.step_in(quest.id).is_some() && it.meets(&end) == Some(false));
        losses.extend(lost.filter(|it| !can_finish(it)).map(|it| Loss { plan: it.plan, deed }));
    }
    (!task.is_over() && !task.has_given_up()).then_some(losses)
}

/// The ways to be rid of an item, those that a player is likeliest to take first.
fn deeds(play: &Play<'_>, item: ItemId) -> Vec<(String, Move)> {
    let (world, known) = (play.world(), play.known);
    let typing = |verb| Move::anywhere(Action::Type(format!("{verb} {}", world.item_word(item))));
    let verb = world.content().items.get(&item).and_then(|it| it.consumed).map(consuming_verb);
    let mut deeds = Vec::from_iter(verb.map(|verb| (format!("{verb}s the ITEM"), typing(verb))));
    if let Some((_, merchant)) = known.bids.get(&item) {
        deeds.push((
            "sells the ITEM".to_owned(),
            Move::new(Place::Mob(merchant.clone()), Action::Sell),
        ));
    }
    deeds.push(("trashes the ITEM".to_owned(), typing("trash")));
    let met = known.facts().filter_map(|fact| match fact {
        Fact::Met(kind, _) => Some((known.ways(fact)[0].steps, kind)),
        _ => None,
    });
    let gift = Action::Type(format!("give {} to {MOB}", world.item_word(item)));
    for (_, kind) in BTreeSet::from_iter(met).into_iter().take(MOST_TAKERS) {
        let name = world.content().mobs.get(&kind.id).map_or("", |it| &it.name);
        deeds.push((
            format!("gives the ITEM to the {name}"),
            Move::new(Place::Mob(kind.clone()), gift.clone()),
        ));
    }
    let named = |(deed, made): (String, Move)| {
        (deed.replacen("ITEM", &world.item_name(item), 1), made.holding(item))
    };
    deeds.into_iter().map(named).collect()
}

/// The play once a move has been made often enough that none of an item is left.
fn lose<'a>(holding: &Play<'a>, item: ItemId, made: &Move) -> Option<Play<'a>> {
    let mut play = holding.fork();
    if play.view()?.worn.contains(&item) {
        play = play.attempt(&Move::anywhere(Action::Type(format!(
            "remove {}",
            play.world().item_word(item)
        ))))?;
    }
    for _ in 0..MOST_USES {
        if play.count(item) > 0 {
            play = play.attempt(made)?;
        }
    }
    if let (Action::Type(_), Place::Mob(kind)) = (&made.action, &made.place) {
        play = play.attempt(&Move::anywhere(Action::Wait(ROUNDS_TO_RETURN)))?;
        // Wherever the mob has gone among its like, a player who kills it gets the item back.
        let mut mobs = play.known.homes(kind).flat_map(|home| play.game.natives(home));
        if play.known.has(&Fact::Killed(kind.id)) && mobs.any(|it| it.items.contains(&item)) {
            return None;
        }
    }
    (play.count(item) == 0).then_some(play)
}

fn show(
    task: &Task<'_>,
    known: &Knowledge,
    quest: &Quest,
    item: ItemId,
    loss: &Loss,
) -> Option<Finding> {
    let play = Play::resume(task, known, &loss.plan);
    let step = play.check_for(&Fact::Step(quest.id, play.step_in(quest.id)?))?;
    let (room, lack) = (play.room()?, format!("carrying: no {}", play.item_in_check(item)));
    let title = format!("{} is a dead end without the {}", quest.name, task.world.item_name(item));
    Some(Finding {
        kind: FindingKind::DeadEnd,
        message: format!(
            "a player who {} can no longer finish quest {}, {}: nothing gives them another",
            loss.deed, quest.id, quest.name
        ),
        room,
        file: None,
        line: None,
        scenario: scenario(
            task.world,
            &title,
            &play.checking(lack).checking(step).plan,
            Expect::Pass,
        )?,
        walkthrough: legs(task.world, &loss.plan),
    })
}
