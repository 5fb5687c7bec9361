//! One round. Only zones that have or lately had players take part, so a world's cost follows its
//! activity and not its size. A crowded round is played a few rooms at a time, so that commands
//! need not wait for all of it.

use std::collections::BTreeSet;

use chitter_content::RoomId;

use crate::{
    Game, formulas,
    script::hooks,
    state::{ActorId, Stale, Timer, TurnGroup},
    systems::{
        combat, copies, daylight, lights, mobs, mutators, pets,
        upkeep::{self, idle_room, recover, run_buffs},
    },
};

/// How long a zone stays awake after its last player leaves, for fights to end and mobs to walk
/// home.
const LINGER_ROUNDS: u32 = 150;

/// The most actors whose turns are all taken at once.
const MOST_AT_ONCE: usize = 1000;

/// In a crowded round, each room takes its turns at one of this many moments in the round's first
/// half.
const MOMENTS: u32 = 256;

pub(crate) fn play(game: &mut Game) {
    game.state.clock.round += 1;
    while let Some(timer) = game.state.agenda.pop_due_in(game.state.clock.round) {
        game.run_timer(timer);
    }
    game.step(copies::sweep);
    for burner in game.caches.burners.clone() {
        game.step(|game| lights::burn(game, burner));
    }
    daylight::announce(game);
    let is_new_day = game.state.clock.round.is_multiple_of(game.rules.rounds_per_day);
    if let Some(lair) = game.content.rooms.get(&game.rules.loot_room).filter(|_| is_new_day) {
        game.state.wake(&lair.zone);
    }
    game.settle();
    let zones = game.state.awake_zones(LINGER_ROUNDS);
    let players: Vec<ActorId> = game.state.players().collect();
    let mobs: Vec<ActorId> = zones.iter().flat_map(|zone| game.state.mobs_in(zone)).collect();
    if players.len() + mobs.len() <= MOST_AT_ONCE {
        return take_turns(game, TurnGroup { players, mobs });
    }
    let mut groups = vec![TurnGroup::default(); MOMENTS as usize];
    let moment = |actor: ActorId| (game.state[actor].room().0.unsigned_abs() % MOMENTS) as usize;
    players.into_iter().for_each(|it| groups[moment(it)].players.push(it));
    mobs.into_iter().for_each(|it| groups[moment(it)].mobs.push(it));
    for (moment, group) in (0..).zip(groups) {
        let delay = game.rules.round_ms * moment / u64::from(2 * MOMENTS);
        game.state.agenda.schedule(game.state.now + delay, Timer::Turns(Box::new(group)));
    }
}

pub(crate) fn take_turns(game: &mut Game, TurnGroup { mut players, mobs }: TurnGroup) {
    players.retain(|&id| game.state.is_present(id));
    players.iter().for_each(|&id| game.state.mark_client(id, Stale::Vitals));
    let occupied: BTreeSet<RoomId> = players.iter().map(|&id| game.state[id].room()).collect();
    for room in mutators::rooms_with_auras(game, &occupied) {
        game.step(|game| mutators::give_buffs(game, room));
    }
    let has_round_hooks = game.is_mentioned(hooks::item::onRound.name);
    for room in occupied {
        game.step(|game| idle_room(game, room));
        if has_round_hooks {
            game.step(|game| game.round_hooks(room));
        }
    }
    phase(game, &players, run_buffs);
    phase(game, &mobs, run_buffs);
    phase(game, &players, combat::take_turn);
    phase(game, &mobs, combat::take_turn);
    phase(game, &players, recover);
    phase(game, &players, pets::tick);
    if game.state.clock.round.checked_rem(game.rules.alignment_decay_rounds) == Some(0) {
        phase(game, &players, |game, it| {
            game.shift_alignment(it, formulas::alignment_drift(game.state[it].vitals.alignment))
        });
    }
    phase(game, &mobs, |game, mob| {
        if !upkeep::dismiss_if_outlived(game, mob) {
            mobs::idle(game, mob);
        }
    });
}

fn phase(game: &mut Game, actors: &[ActorId], act: impl Fn(&mut Game, ActorId)) {
    for &actor in actors {
        if game.state.is_present(actor) {
            game.step(|game| act(game, actor));
        }
    }
}
