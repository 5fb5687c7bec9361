//! Goes round and round some moves, with no time passing, to see whether they keep paying.

use std::collections::BTreeMap;

use chitter_content::{ItemId, RoomId};
use chitter_script::probe::Test;

use crate::{
    FindingKind,
    fact::TestId,
    plan::{Action, Move},
    play::Play,
    values,
};

/// The laps that a first look takes, and those that proof takes.
const FEW: usize = 3;
const MANY: usize = 240;

/// A merchant pays less for each copy, so selling ends by itself. Trading that pays for this many
/// laps is a loop all the same, since the merchant will be ready for more in time.
const TRADES: usize = 10;

/// The least that such trading must bring in all. Less is the ordinary price of a quest's spare item.
const LEAST_TAKINGS: i64 = 100;

/// By how many standard errors a gamble's mean gain must exceed nothing.
const SURENESS: f64 = 4.5;

/// How things stand at the end of a lap.
struct Standing {
    room: RoomId,
    /// What the character has, in hand and in the bank.
    gold: i64,
    xp: i64,
    items: BTreeMap<ItemId, usize>,
    /// The gold and the number of things that the rooms and their mobs had after each move.
    around: (u64, usize),
    /// How far each test's sides were from being equal.
    gaps: BTreeMap<TestId, u64>,
    is_random: bool,
    has_sold: bool,
}

/// Some moves that keep paying.
pub(super) struct Profit {
    /// What one lap brings on average, of gold and then of experience, where it brings any.
    pub(super) gains: Vec<(FindingKind, i64)>,
    pub(super) is_random: bool,
    /// The laps after which the merchant pays too little, if that comes.
    pub(super) lasts: Option<usize>,
}

/// The play after one more lap. A move that cannot be made is passed over.
pub(super) fn lap<'a>(from: &Play<'a>, cycle: &[Move]) -> Play<'a> {
    lap_watching(from, cycle, |_| ())
}

fn lap_watching<'a>(from: &Play<'a>, cycle: &[Move], mut watch: impl FnMut(&Play<'a>)) -> Play<'a> {
    let mut play = from.fork();
    (play.is_hasty, play.is_thrifty) = (true, true);
    for made in cycle {
        if let Some(next) = play.attempt(made) {
            watch(&next);
            play = next;
        }
    }
    play
}

fn measured_lap<'a>(from: &Play<'a>, cycle: &[Move]) -> Option<(Play<'a>, Standing)> {
    let (mut around, mut gaps, mut is_random, mut has_sold) =
        ((0, 0), BTreeMap::new(), false, false);
    let play = lap_watching(from, cycle, |play| {
        if let Some(scene) = play.scene() {
            let is_bought = matches!(play.plan.made.action, Action::Buy(_) | Action::Sell);
            let purses = scene.mobs.iter().map(|it| it.gold).filter(|_| !is_bought);
            around.0 += purses.chain(scene.heaps.iter().map(|it| it.1)).sum::<u64>();
            around.1 +=
                scene.things.len() + scene.mobs.iter().map(|it| it.items.len()).sum::<usize>();
        }
        let measurable = play.trace.comparisons.iter().filter(|it| it.kind != Test::Search);
        gaps.extend(
            measurable.filter_map(|it| Some((it.test?, values::gap(&it.left, &it.right)?))),
        );
        is_random |= play.trace.is_random;
        has_sold |= play.plan.made.action == Action::Sell;
    });
    let (view, mut items) = (play.view()?, BTreeMap::new());
    view.items.iter().chain(&view.worn).for_each(|&it| *items.entry(it).or_default() += 1);
    let (gold, xp) = ((view.gold + play.scene()?.bank).try_into().ok()?, view.xp.try_into().ok()?);
    let standing =
        Standing { room: play.room()?, gold, xp, items, around, gaps, is_random, has_sold };
    Some((play, standing))
}

/// How some moves pay, if they go on doing so. A first look plays only a few laps of a sure thing.
pub(super) fn profit(from: &Play<'_>, cycle: &[Move], is_first_look: bool) -> Option<Profit> {
    let (mut play, first) = measured_lap(from, cycle)?;
    let mut laps = vec![first];
    while laps.len() <= MANY {
        let (next, now) = measured_lap(&play, cycle)?;
        let was = &laps[laps.len() - 1];
        let is_random = now.is_random || was.is_random;
        let has_all = was.items.iter().all(|(item, count)| now.items.get(item) >= Some(count));
        let pays = now.gold > was.gold || (now.gold == was.gold && now.xp > was.xp);
        if now.room != was.room || (!is_random && (!has_all || !pays)) {
            let is_glutted = now.has_sold || (was.has_sold && now.items != was.items);
            let gain = (was.gold - laps[0].gold) / (laps.len() as i64 - 1).max(1);
            let trade = Profit {
                gains: vec![(FindingKind::GoldLoop, gain)],
                is_random,
                lasts: Some(laps.len()),
            };
            return (is_glutted
                && laps.len() >= TRADES
                && gain * laps.len() as i64 >= LEAST_TAKINGS)
                .then_some(trade);
        }
        laps.push(now);
        play = next;
        if is_first_look && !is_random && laps.len() > FEW {
            break;
        }
    }
    judge(&laps)
}

fn judge(laps: &[Standing]) -> Option<Profit> {
    let (first, middle, last) = (laps.first()?, laps.get(laps.len() / 2)?, laps.last()?);
    let is_falling = |of: &dyn Fn(&Standing) -> Option<u64>| {
        of(first) > of(middle) && of(middle) > of(last) && of(last).is_some()
    };
    let is_running_out = is_falling(&|it| Some(it.around.0))
        || is_falling(&|it| Some(it.around.1 as u64))
        || last.gaps.keys().any(|test| is_falling(&|it| it.gaps.get(test).copied()));
    let has_all = first.items.iter().all(|(item, count)| last.items.get(item) >= Some(count));
    let is_random = laps.iter().any(|it| it.is_random);
    let gain = |of: fn(&Standing) -> i64| {
        // A payment that has stopped by the second half of the laps was not a loop.
        let gains = Vec::from_iter(laps.windows(2).map(|it| (of(&it[1]) - of(&it[0])) as f64));
        let mean = gains.iter().sum::<f64>() / gains.len() as f64;
        let variance = gains.iter().map(|it| (it - mean).powi(2)).sum::<f64>() / gains.len() as f64;
        let is_sure = gains.iter().all(|&it| it >= 0.0)
            || mean > SURENESS * (variance / gains.len() as f64).sqrt();
        (is_sure && of(middle) > of(first) && of(last) > of(middle))
            .then(|| (mean.round() as i64).max(1))
    };
    let gains =
        [(FindingKind::GoldLoop, gain(|it| it.gold)), (FindingKind::XpLoop, gain(|it| it.xp))];
    let gains = Vec::from_iter(gains.into_iter().filter_map(|(kind, gain)| Some((kind, gain?))));
    let is_free = has_all && last.gold >= first.gold;
    (is_free && !is_running_out && !gains.is_empty()).then_some(Profit {
        gains,
        is_random,
        lasts: None,
    })
}
