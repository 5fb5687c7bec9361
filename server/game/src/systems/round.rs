//! One round. Only zones with players, or lately with players, take part, so a world costs what is
//! going on in it and not what it holds. A crowded round is played a few rooms at a time, so that
//! commands need not wait for all of it.

use std::collections::BTreeSet;

use chitter_content::RoomId;
use chitter_text::Tone;

use super::{buffs, combat, copies, daylight, death, mobs, mutators, pets};
use crate::{Game, agenda::Timer, clients::Stale, formulas, output::To, reconcile, state::ActorId};

/// How long a zone stays awake after its last player, for fights to end and strays to walk home.
const LINGER_ROUNDS: u32 = 150;

const IDLE_MESSAGE_PERCENT: u32 = 5;

/// The most actors whose turns are all taken at once.
const MOST_AT_ONCE: usize = 1000;

/// With more, each room has one of this many moments in the first half of every round.
const MOMENTS: u32 = 256;

/// Those who take their turns together.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Cast {
    players: Vec<ActorId>,
    mobs: Vec<ActorId>,
}

pub(crate) fn play(game: &mut Game) {
    game.clock.round += 1;
    while let Some(timer) = game.agenda.pop_due_in(game.clock.round) {
        game.run_timer(timer);
    }
    game.step(copies::sweep);
    daylight::announce(game);
    let is_new_day = game.clock.round.is_multiple_of(game.rules.rounds_per_day);
    if let Some(lair) = game.content.rooms.get(&game.rules.loot_room).filter(|_| is_new_day) {
        game.world.wake(&lair.zone);
    }
    game.settle();
    let zones = game.world.awake_zones(LINGER_ROUNDS);
    let players: Vec<ActorId> = game.world.players().collect();
    let mobs: Vec<ActorId> = zones.iter().flat_map(|zone| game.world.mobs_in(zone)).collect();
    if players.len() + mobs.len() <= MOST_AT_ONCE {
        return take_turns(game, Cast { players, mobs });
    }
    let mut casts = vec![Cast::default(); MOMENTS as usize];
    let moment = |actor: ActorId| (game.world[actor].room().0.unsigned_abs() % MOMENTS) as usize;
    players.into_iter().for_each(|it| casts[moment(it)].players.push(it));
    mobs.into_iter().for_each(|it| casts[moment(it)].mobs.push(it));
    for (moment, cast) in (0..).zip(casts) {
        let delay = game.rules.round_ms * moment / u64::from(2 * MOMENTS);
        game.agenda.schedule(game.now + delay, Timer::Turns(Box::new(cast)));
    }
}

pub(crate) fn take_turns(game: &mut Game, Cast { mut players, mobs }: Cast) {
    players.retain(|&id| game.world.is_present(id));
    for user in players.iter().filter_map(|&id| game.world[id].user()) {
        game.clients.mark(user, Stale::Vitals);
    }
    let occupied: BTreeSet<RoomId> = players.iter().map(|&id| game.world[id].room()).collect();
    mutators::affect(game, &occupied);
    for room in occupied {
        game.step(|game| atmosphere(game, room));
    }
    phase(game, &players, endure);
    phase(game, &mobs, endure);
    phase(game, &players, combat::take_turn);
    phase(game, &mobs, combat::take_turn);
    phase(game, &players, recover);
    phase(game, &players, pets::tick);
    if game.clock.round.checked_rem(game.rules.alignment_decay_rounds) == Some(0) {
        phase(game, &players, |game, it| {
            game.shift_alignment(it, formulas::alignment_drift(game.world[it].body.alignment))
        });
    }
    phase(game, &mobs, |game, mob| {
        if !reconcile::dismiss_if_outlived(game, mob) {
            mobs::idle(game, mob);
        }
    });
}

fn phase(game: &mut Game, actors: &[ActorId], act: impl Fn(&mut Game, ActorId)) {
    for &actor in actors {
        if game.world.is_present(actor) {
            game.step(|game| act(game, actor));
        }
    }
}

fn atmosphere(game: &mut Game, room: RoomId) {
    if game.room_hook("onIdle", room, None) == Some(true)
        || !game.chance.percent(IDLE_MESSAGE_PERCENT)
    {
        return;
    }
    let messages = &game.room(room).clone().idle_messages;
    let chosen = game.chance.between(0, messages.len() as i32 - 1) as usize;
    let last = game.world.scenery_mut(room).last_idle_message.replace(chosen);
    let is_stale = last == Some(chosen) && messages.len() > 1;
    if let Some(message) = messages.get(chosen).filter(|_| !is_stale) {
        game.send(To::Room(room), message);
    }
}

/// Runs an actor's buffs, and sees to one whom they or a script have brought down.
fn endure(game: &mut Game, actor: ActorId) {
    buffs::tick(game, actor);
    let has_just_fallen = !game.world[actor].is_standing() && !game.world[actor].mind.collapsed;
    if has_just_fallen || death::is_past_saving(game, actor) {
        death::fall(game, actor, None);
    }
}

fn recover(game: &mut Game, actor: ActorId) {
    let third_round = game.clock.round.is_multiple_of(3);
    if !game.world[actor].is_standing() {
        if third_round {
            game.add_health(actor, -1);
            game.tell(actor, Tone::Damage.paint("You are bleeding to death."));
        }
        return;
    }
    let resting = game.world[actor].mind.resting;
    if !(third_round || resting) || game.is_fighting(actor) {
        return;
    }
    let gain = |game: &Game, modifier, most: i32| {
        let usual =
            if third_round { game.modifier(actor, modifier).saturating_add(1).max(0) } else { 0 };
        let rested = (i64::from(most) * i64::from(game.rules.rest_percent) + 99) / 100;
        usual.saturating_add(if resting { rested as i32 } else { 0 })
    };
    let (most_health, most_mana) = (game.max_health(actor), game.max_mana(actor));
    game.add_health(actor, gain(game, "healthrecovery", most_health));
    game.add_mana(actor, gain(game, "manarecovery", most_mana));
    let body = &game.world[actor].body;
    if resting && body.health == most_health && body.mana == most_mana {
        game.world.mind_mut(actor).resting = false;
        game.tell(actor, Tone::Healing.paint("You feel fully rested, and get up."));
    }
}
