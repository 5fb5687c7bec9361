//! Moves that gain gold or experience, and can be made again at once.

use std::collections::BTreeSet;

use super::laps::{lap, profit};
use crate::{
    Finding, FindingKind,
    evidence::{Expect, legs, scenario, shorten, without_spares},
    fact::Fact,
    knowledge::Knowledge,
    plan::{Action, Move, Place, Plan},
    play::Play,
    search::Searcher,
    visit::LONGEST_CYCLE,
    workers::{Task, Workers},
};

/// The most steps for trying one plan as a loop, and for proving and cutting down one loop.
const STEPS_PER_TRY: u64 = 40_000;
const STEPS_PER_LOOP: u64 = 300_000;

/// The laps that a scenario plays of a sure thing, and of a gamble.
const LAPS_SHOWN: usize = 5;
const GAMBLES_SHOWN: usize = 200;

/// A plan that may end in a loop, with the move that turns what it gets into gold or experience.
type Candidate<'a> = (&'a Plan, Option<Move>);

/// A plan, and the moves at its end that pay each time.
struct Cycle {
    plan: Plan,
    moves: Vec<Move>,
}

pub(crate) fn find(workers: &Workers<'_>, search: &Searcher<'_>) -> Vec<Finding> {
    let known = &search.known;
    let mut candidates = Vec::from_iter(search.gains.values().map(|plan| (plan, None)));
    for fact in known.facts() {
        let Fact::Item(item) = *fact else { continue };
        let sale = known
            .bids
            .get(&item)
            .map(|(_, merchant)| Move::new(Place::Mob(merchant.clone()), Action::Sell));
        let trashing =
            Move::anywhere(Action::Type(format!("trash {}", workers.world.item_word(item))));
        for plan in known.ways(fact).iter().filter(|it| it.rounds == 0) {
            let ends = sale.iter().chain([&trashing]);
            candidates.extend(ends.map(|end| (plan, Some(end.clone().holding(item)))));
        }
    }
    let cycles = workers.map(&candidates, STEPS_PER_TRY, |task, it| cycle_in(task, known, it));

    // One mistake shows in many cycles: the same thing in other words, or sold and also destroyed.
    let mut cycles = Vec::from_iter(cycles.into_iter().flatten());
    cycles.sort_by_key(|it| it.moves.len());
    let mut tried = BTreeSet::new();
    cycles.retain(|it| tried.insert(BTreeSet::from_iter(it.moves.iter().cloned())));
    let findings = workers.map(&cycles, STEPS_PER_LOOP, |task, it| show(task, known, it));
    let mut findings = Vec::from_iter(findings.into_iter().flatten());
    findings.sort_by_key(|(_, it)| it.kind);
    let mut causes = BTreeSet::new();
    findings.retain(|(cause, _)| causes.insert(cause.clone()));
    findings.into_iter().map(|(_, finding)| finding).collect()
}

/// The shortest run of moves at the end of a candidate that seems to be a loop.
fn cycle_in(task: &Task<'_>, known: &Knowledge, (plan, end): &Candidate<'_>) -> Option<Cycle> {
    let play = Play::resume(task, known, plan);
    let play = match end {
        Some(end) => play.attempt(end)?,
        None => play,
    };
    let moves = play.plan.moves();
    let ends = (1..=moves.len().min(LONGEST_CYCLE)).map(|length| &moves[moves.len() - length..]);
    let pays = |moves: &[Move]| profit(&play, moves, true).is_some();
    let moves = ends
        .skip(usize::from(end.is_some()))
        .flat_map(with_way_round(&play))
        .find(|it| pays(it))?;
    Some(Cycle { moves: without_spares(moves, pays), plan: play.plan })
}

/// Some moves as they are, and then with a step out of the room and back, which may reset it.
fn with_way_round<'p>(play: &'p Play<'_>) -> impl Fn(&[Move]) -> Vec<Vec<Move>> + 'p {
    move |moves| {
        let ways_out = play.room().into_iter().flat_map(|room| play.known.atlas.from(room));
        let out = ways_out
            .filter(|it| it.is_plain && it.plan.is_some())
            .map(|it| it.moves.clone())
            .next();
        [moves.to_vec()].into_iter().chain(out.map(|out| [&out, moves].concat())).collect()
    }
}

/// The finding, with what it has in common with others that have the same cause.
fn show(task: &Task<'_>, known: &Knowledge, cycle: &Cycle) -> Option<(String, Finding)> {
    let (world, moves, found) =
        (task.world, &cycle.moves[..], Play::resume(task, known, &cycle.plan));
    let proven = profit(&found, moves, false)?;
    // Trashing anything at all gives 1 experience, which is no reason not to replace a lost item.
    if proven.kind == FindingKind::XpLoop && proven.gain <= 1 && moves.iter().any(is_cashing) {
        return None;
    }
    let is_loop =
        |play: &Play<'_>| profit(play, moves, true).is_some_and(|it| it.kind == proven.kind);
    let short = if proven.is_random { cycle.plan.clone() } else { shorten(&found, &is_loop) };
    // The first lap brings the character to where the others begin and end.
    let start = lap(&found.at(&short), moves);
    let (room, before) = (start.room()?, start.view()?);
    let one = lap(&start, moves);
    let first_lap = Vec::from_iter(one.plan.back().take_while(|it| it.id != start.plan.id));
    let payer = first_lap.iter().find(|it| it.pays).or(first_lap.first())?;
    let source = payer.payer.or_else(|| first_lap.iter().find_map(|it| it.payer));
    let cause = match payer.made.holding.filter(|_| is_cashing(&payer.made)) {
        Some(item) => format!("item {item}"),
        None => source.map_or_else(|| format!("{:?}", payer.made), |it| format!("{it:?}")),
    };

    let (what, unit, amount): (_, _, fn(&chitter_game::CharacterView) -> u64) = match proven.kind {
        FindingKind::GoldLoop => ("gold", "gold", |it| it.gold),
        _ => ("xp", "experience", |it| it.xp),
    };
    let walkthrough = legs(world, &start.plan);
    let mut play = start.checking(format!("{what}: {}", amount(&before)));
    for _ in 0..if proven.is_random { GAMBLES_SHOWN } else { LAPS_SHOWN } {
        play = lap(&play, moves);
    }
    let after = Some(amount(&play.view()?)).filter(|&it| it > amount(&before))?;
    let plan =
        play.checking(format!("room: {room}")).checking(format!("{what}: at least {after}")).plan;

    let typed = first_lap.iter().rev().flat_map(|it| &it.lines).filter_map(|line| match line {
        crate::plan::Line::Type(typed) => Some(format!("`{typed}`")),
        _ => None,
    });
    let (typed, about) = (
        Vec::from_iter(typed).join(", then "),
        if proven.is_random || proven.lasts.is_some() { "about " } else { "" },
    );
    let end = proven.lasts.map_or("as often as a player likes".to_owned(), |it| {
        format!("{it} times running, and again once the merchant has sold them on")
    });
    let finding = Finding {
        kind: proven.kind,
        message: format!("{typed} gains {about}{} {unit} with no time passing, {end}", proven.gain),
        room: payer.room,
        file: source.map(|(script, _)| world.scripts[script].path.clone()),
        line: source.map(|(_, line)| line),
        scenario: scenario(world, &format!("A loop gains {unit}"), &plan, Expect::Pass)?,
        walkthrough,
    };
    Some((cause, finding))
}

fn is_cashing(made: &Move) -> bool {
    made.action == Action::Sell
        || matches!(&made.action, Action::Type(it) if it.starts_with("trash "))
}
