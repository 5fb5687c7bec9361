//! Moves that gain gold or experience, and can be made again at once.

use std::collections::BTreeSet;

use super::laps::{Profit, lap, profit};
use crate::{
    Finding, FindingKind,
    evidence::{Expect, legs, scenario, shorten, without_spares},
    fact::Fact,
    knowledge::Knowledge,
    plan::{Action, Line, Move, Place, Plan},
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
    let findings = workers.map(&cycles, STEPS_PER_LOOP, |task, it| prove(task, known, it));
    let mut findings = Vec::from_iter(findings.into_iter().flatten().flatten());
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

/// The findings, each with what it has in common with others that have the same cause.
fn prove(task: &Task<'_>, known: &Knowledge, cycle: &Cycle) -> Option<Vec<(String, Finding)>> {
    let (moves, found) = (&cycle.moves[..], Play::resume(task, known, &cycle.plan));
    let mut proven = profit(&found, moves, false)?;
    // Trashing anything at all gives 1 experience, which is no reason not to replace a lost item.
    proven.gains.retain(|&gain| gain != (FindingKind::XpLoop, 1) || !moves.iter().any(is_cashing));
    let kinds = |profit: &Profit| Vec::from_iter(profit.gains.iter().map(|it| it.0));
    let is_loop =
        |play: &Play<'_>| profit(play, moves, true).is_some_and(|it| kinds(&it) == kinds(&proven));
    let is_final = proven.is_random || proven.gains.is_empty();
    let short = if is_final { cycle.plan.clone() } else { shorten(&found, &is_loop) };
    // The first lap brings the character to where the others begin and end.
    let start = lap(&found.at(&short), moves);
    Some(proven.gains.iter().filter_map(|&gain| show(&start, moves, &proven, gain)).collect())
}

fn show(
    start: &Play<'_>,
    moves: &[Move],
    proven: &Profit,
    (kind, gain): (FindingKind, i64),
) -> Option<(String, Finding)> {
    let (world, room, one) = (start.world(), start.room()?, lap(start, moves));
    let mut stages = Vec::from_iter(one.plan.back().take_while(|it| it.id != start.plan.id));
    stages.reverse();
    let payer = stages.iter().find(|it| it.pays).or(stages.last())?;
    let source = payer.payer.or_else(|| stages.iter().find_map(|it| it.payer));
    let cause = match (payer.made.holding.filter(|_| is_cashing(&payer.made)), source) {
        (Some(item), _) => format!("item {item}"),
        (None, Some(source)) => format!("{kind:?} {source:?}"),
        (None, None) => {
            format!("{kind:?} {:?}", Vec::from_iter(stages.iter().flat_map(|it| &it.tokens).max()))
        }
    };

    let is_gold = kind == FindingKind::GoldLoop;
    let (subject, unit) = if is_gold { ("gold", "gold") } else { ("xp", "experience") };
    let amount = |play: &Play<'_>| play.view().map(|it| if is_gold { it.gold } else { it.xp });
    let mut play = start.fork().checking(format!("{subject}: {}", amount(start)?));
    for _ in 0..if proven.is_random { GAMBLES_SHOWN } else { LAPS_SHOWN } {
        play = lap(&play, moves);
    }
    let after = amount(&play).filter(|&it| Some(it) > amount(start))?;
    let plan = play
        .checking(format!("room: {room}"))
        .checking(format!("{subject}: at least {after}"))
        .plan;

    let typed = stages.iter().flat_map(|it| &it.lines).filter_map(|line| match line {
        Line::Type(typed) | Line::Pass(_, typed) => Some(format!("`{typed}`")),
        _ => None,
    });
    let typed = Vec::from_iter(typed).join(", then ");
    let about = if proven.is_random || proven.lasts.is_some() { "about " } else { "" };
    let end = proven.lasts.map_or("as often as a player likes".to_owned(), |laps| {
        format!("{laps} times running, and again once the merchant has sold them on")
    });
    let finding = Finding {
        kind,
        message: format!("{typed} gains {about}{gain} {unit} with no time passing, {end}"),
        room: payer.room,
        file: source.map(|(script, _)| world.scripts[script].path.clone()),
        line: source.map(|(_, line)| line),
        scenario: scenario(world, &format!("A loop gains {unit}"), &plan, Expect::Pass)?,
        walkthrough: legs(world, &start.plan),
    };
    Some((cause, finding))
}

fn is_cashing(made: &Move) -> bool {
    made.action == Action::Sell
        || matches!(&made.action, Action::Type(it) if it.starts_with("trash "))
}
