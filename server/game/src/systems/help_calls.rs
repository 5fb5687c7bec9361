//! Mobs calling for help, and answering.

use std::collections::BTreeMap;

use chitter_content::CallForHelp;

use super::{
    access::moving,
    combat,
    exits::{self, Doors, Range},
    mobs, travel,
};
use crate::{
    Game,
    state::{ActorId, HelpCall, Timer},
};

/// How long helpers take to come in a zone where `callforhelp` is `range`.
const RANGE_ARRIVAL_MS: u64 = 2000;

/// The argument of `callforhelp`: `[number:][mob name:]emote`.
#[derive(Debug, PartialEq, Eq)]
pub struct Shout<'a> {
    pub number: u32,
    pub name: Option<&'a str>,
    pub emote: &'a str,
}

impl<'a> Shout<'a> {
    /// Parses the argument. A lone field could be a mob's name or an emote, and `is_name` decides
    /// which.
    pub fn parse(argument: &'a str, is_name: impl Fn(&str) -> bool) -> Self {
        let (first, rest) = argument.split_once(':').unwrap_or((argument, ""));
        let (number, rest) = first.trim().parse().map_or((1, argument), |number| (number, rest));
        let (name, emote) = match rest.split_once(':') {
            Some((name, emote)) => (name, emote),
            None if is_name(rest.trim()) => (rest, ""),
            None => ("", rest),
        };
        Self {
            number,
            name: Some(name.trim()).filter(|name| !name.is_empty()),
            emote: emote.trim(),
        }
    }
}

/// Sends helpers against the caller's foe. Helpers are living mobs in the caller's zone; none is
/// spawned.
pub(crate) fn call(game: &mut Game, caller: ActorId, call: &Shout<'_>) {
    let Some(foe) = game.foe(caller) else { return };
    let content = game.content.clone();
    let (room, zone) = (game.state[caller].room(), game.state[caller].zone().clone());
    let (near, far): (Vec<_>, Vec<_>) = game
        .state
        .mobs_in(&zone)
        .filter(|&mob| {
            mob != foe && !game.is_charmed(mob) && would_answer(game, mob, caller, call.name)
        })
        .partition(|&mob| game.state[mob].room() == room);
    for helper in near {
        combat::engage(game, helper, foe);
    }

    // Many helpers share a few rooms, so each room's distance is worked out only once.
    let mut distances = BTreeMap::new();
    let mut distance = |mob: ActorId| {
        let steps = |&from: &_| {
            exits::way(game, from, room, call.number, Range::Zone, Doors::Stop).map(|way| way.steps)
        };
        *distances.entry(game.state[mob].room()).or_insert_with_key(steps)
    };
    let free = |mob: ActorId| game.state[mob].mob().is_some_and(|mob| mob.help_call.is_none());
    let mut helpers: Vec<(u32, ActorId)> = far
        .into_iter()
        .filter(|&mob| free(mob) && game.sound_carries(room, game.state[mob].room()))
        .filter_map(|mob| Some((distance(mob)?, mob)))
        .collect();
    let on_foot =
        content.zones.get(&zone).is_some_and(|zone| zone.call_for_help == CallForHelp::Count);
    if on_foot {
        helpers.sort_by_key(|&(steps, _)| steps);
        helpers.truncate(call.number as usize);
    }
    for (_, helper) in helpers {
        let help_call = HelpCall { room, foe, on_foot, called_in_round: game.state.clock.round };
        if let Some(mob) = game.state.transient_mut(helper).mob_mut() {
            mob.help_call = Some(help_call);
        }
        if !on_foot {
            game.state.agenda.schedule(game.state.now + RANGE_ARRIVAL_MS, Timer::Answer(helper));
        }
    }
}

/// Runs one round of a helper that comes on foot.
pub(crate) fn walk(game: &mut Game, helper: ActorId) {
    let round = game.state.clock.round;
    let Some(help_call) =
        help_call(game, helper).filter(|it| it.on_foot && it.called_in_round < round)
    else {
        return;
    };
    let way = exits::way(
        game,
        game.state[helper].room(),
        help_call.room,
        u32::MAX,
        Range::Zone,
        Doors::Stop,
    );
    let moved = way
        .map(|way| way.first.clone())
        .is_some_and(|exit| travel::walk(game, helper, &exit).is_ok());
    if !moved || game.state[helper].room() == help_call.room {
        finish(game, helper, help_call);
    }
}

/// Moves a helper straight to the caller's room, from anywhere within range.
pub(crate) fn jump(game: &mut Game, helper: ActorId) {
    let Some(help_call) = help_call(game, helper).filter(|help_call| !help_call.on_foot) else {
        return;
    };
    if moving::admits_mobs(game, help_call.room)
        && moving::why_cannot_leave(game, helper).is_none()
        && !exits::is_cut_off(game, game.state[helper].room(), help_call.room, Range::Zone)
    {
        travel::move_directly(game, helper, help_call.room, ["rushes off", "rushes in"]);
    }
    finish(game, helper, help_call);
}

fn help_call(game: &Game, helper: ActorId) -> Option<HelpCall> {
    game.state[helper].mob()?.help_call
}

fn finish(game: &mut Game, helper: ActorId, help_call: HelpCall) {
    if let Some(mob) = game.state.transient_mut(helper).mob_mut() {
        mob.help_call = None;
    }
    combat::engage(game, helper, help_call.foe);
}

fn would_answer(game: &Game, id: ActorId, caller: ActorId, name: Option<&str>) -> bool {
    let (Some(mob), Some(caller)) = (game.state[id].mob(), game.state[caller].mob()) else {
        return false;
    };
    let is_called = match name {
        Some(name) => game.state[id].vitals.name.eq_ignore_ascii_case(name),
        None => mobs::are_allies(&mob.template, &caller.template),
    };
    is_called && !game.is_fighting(id)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_field_of_a_call_is_optional() {
        let parse = |argument| {
            let call = Shout::parse(argument, |name| name == "cave bat");
            (call.number, call.name, call.emote)
        };
        assert_eq!(parse("2:cave bat:squeaks: loudly"), (2, Some("cave bat"), "squeaks: loudly"));
        assert_eq!(parse("4:cave bat"), (4, Some("cave bat"), ""));
        assert_eq!(parse("3:squeaks"), (3, None, "squeaks"));
        assert_eq!(parse("cave bat:squeaks"), (1, Some("cave bat"), "squeaks"));
        assert_eq!(parse("squeaks"), (1, None, "squeaks"));
        assert_eq!(parse(""), (1, None, ""));
    }
}
