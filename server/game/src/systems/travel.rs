//! Actors moving between rooms.

use std::collections::{BTreeMap, VecDeque};

use chitter_content::{Direction, Exit, Period, RoomId, Visibility, When};
use chitter_text::{Text, Tone, text};

use super::{
    access::moving, appearance, charm, closables, closed_visits, combat, encumbrance, exits, locks,
    party, quests, rooms, samples,
};
use crate::{
    Game, minigames,
    output::To,
    script::{RoomObject, hooks},
    state::{ActorId, Timer, Track},
    systems::refusal::{Outcome, Refusal, refuse, unless},
};

/// How long mobs take to react to someone who comes in.
const NOTICE_MS: u64 = 4000;

/// Takes an exit by choice. Scripts may bar the way, and followers come too, each at most once.
pub(crate) fn walk(game: &mut Game, actor: ActorId, exit: &Exit) -> Outcome {
    let from = game.state[actor].room();
    let mut trains = followers_by_leader(game, from, actor);
    if !pass(game, actor, exit)? {
        return Ok(());
    }
    let mut leaders = VecDeque::from([actor]);
    while let Some(leader) = leaders.pop_front() {
        for follower in trains.remove(&leader).unwrap_or_default() {
            if follow(game, follower, leader, from, exit) {
                leaders.push_back(follower);
            }
        }
    }
    Ok(())
}

/// The followers in a room, grouped by leader. `first` is the actor setting out, and follows
/// nobody.
fn followers_by_leader(
    game: &Game,
    room: RoomId,
    first: ActorId,
) -> BTreeMap<ActorId, Vec<ActorId>> {
    let mut trains: BTreeMap<ActorId, Vec<ActorId>> = BTreeMap::new();
    for &actor in game.state.room(room).actors().iter().filter(|&&it| it != first) {
        if let Some(leader) = game.leader(actor) {
            trains.entry(leader).or_default().push(actor);
        }
    }
    trains
}

/// Takes an exit alone. Returns whether the actor went.
fn pass(game: &mut Game, actor: ActorId, exit: &Exit) -> Result<bool, Refusal> {
    let from = game.state[actor].room();
    if game.intercept(actor, &exit.name, "") || game.state[actor].room() != from {
        return Ok(false);
    }
    unless(game.why_barred(actor, exit.to))?;
    let why_cannot_leave = if is_mob_using_portal(game, actor, exit) {
        moving::why_cannot_move
    } else {
        moving::why_cannot_leave
    };
    unless(why_cannot_leave(game, actor))?;
    unless(closables::why_door_bars(game, actor, exit))?;
    if game.state[actor].player().is_some() {
        unless(moving::why_room_is_full(game, actor, exit.to))?;
        encumbrance::check_step(game, actor)?;
        locks::open(game, actor, &exit.name)?;
        if !game.may_pass(actor, exit) {
            return Ok(false);
        }
        // A hook may have slammed the door.
        unless(closables::why_door_bars(game, actor, exit))?;
        encumbrance::take_step(game, actor);
    } else if !moving::is_open_to_mobs(game, from, exit) {
        return refuse("You can't go that way.");
    }
    if exit.visibility != Visibility::Open {
        show_the_way(game, actor, &party::companions_here(game, actor), exit);
    }
    let servants = charm::servants_free_to_follow(game, actor);
    step(game, actor, &servants, exit, "leaves");
    Ok(true)
}

/// Whether a mob is leaving by a portal. A mob cannot flee, but it may leave a fight that way.
fn is_mob_using_portal(game: &Game, actor: ActorId, exit: &Exit) -> bool {
    let mut temporary_exits = rooms::temporary_exits(game, game.state[actor].room()).iter();
    game.state[actor].mob().is_some() && temporary_exits.any(|it| it.exit.name == exit.name)
}

/// Goes through an exit with these servants, telling both rooms.
pub(crate) fn step(game: &mut Game, actor: ActorId, servants: &[ActorId], exit: &Exit, verb: &str) {
    let from = game.state[actor].room();
    game.show_move(actor, Game::the, |who| text![who, " ", verb, departure(exit), "."]);
    if let Some(message) = &exit.message {
        game.tell(actor, message);
    }
    let mover = &game.state[actor];
    let (name, is_player) = (mover.vitals.name.clone(), mover.player().is_some());
    let track = Track { name, is_player, exit: exit.name.clone(), round: game.state.clock.round };
    if !game.is_unseen(actor) {
        game.state.room_transient_mut(from).leave_track(track);
    }
    put(game, actor, exit.to);
    charm::gather(game, actor, servants);
    locks::unlock_way_back(game, exit.to, from);
    if game.is_watched(actor) {
        let way_back = game.here(actor).exits.iter().find(|back| back.to == from);
        let whence = way_back.filter(|back| back.visibility == Visibility::Open).map(arrival);
        let whence = whence.unwrap_or_default();
        game.show_move(actor, Game::a, |who| text![who, " arrives", &whence, "."]);
    }
    run_move_hooks(game, actor, from);
    charm::offer_guide(game, actor);
}

/// Opens a temporary exit to another room, and another that leads back.
pub(crate) fn open_portal(game: &mut Game, opener: ActorId, to: RoomId, period: Period) {
    const NAME: &str = "swirling portal";
    let from = game.state[opener].room();
    // A mob that steps into an empty zone must still get the turns to find its way out.
    let zone = game.room(to).zone.clone();
    game.state.wake(&zone);
    for (room, beyond) in [(from, to), (to, from)] {
        let (exit, title) = (Exit::plain(NAME, beyond), Tone::Exit.paint(NAME));
        rooms::amend(game, room, |own| own.temporary_exits.retain(|it| it.exit.name != NAME));
        rooms::open_temporary_exit(game, room, exit, title.clone(), When::After(period));
        game.send(To::Room(room), text!["A ", title, " opens."]);
    }
}

impl Game {
    /// The actor that this actor follows: the leader of its party, or else someone that it chose to
    /// `follow` and still notices.
    fn leader(&self, actor: ActorId) -> Option<ActorId> {
        let trailed = || {
            let (leader, until) = self.state[actor].transient.following?;
            let can = until > self.state.clock.round && self.state.is_present(leader);
            (can && self.notices(actor, leader)
                && self.why_cannot_approach(actor, leader).is_none())
            .then_some(leader)
        };
        party::leader(self, actor).or_else(trailed).filter(|&leader| leader != actor)
    }

    /// The actors in the room who follow this actor without being in a party.
    pub(crate) fn followers(&self, actor: ActorId) -> Vec<ActorId> {
        let trails =
            |&it: &ActorId| party::leader(self, it).is_none() && self.leader(it) == Some(actor);
        self.state.others(actor).filter(trails).collect()
    }
}

/// Moves an actor without an exit, telling both rooms.
pub(crate) fn move_directly(
    game: &mut Game,
    actor: ActorId,
    room: RoomId,
    [leaves, arrives]: [&str; 2],
) {
    if let Some(why) = game.why_barred(actor, room) {
        return game.tell(actor, why);
    }
    let from = game.state[actor].room();
    game.show_move(actor, Game::the, |who| text![who, " ", leaves, "."]);
    take_along(game, actor, room);
    game.show_move(actor, Game::a, |who| text![who, " ", arrives, "."]);
    run_move_hooks(game, actor, from);
}

fn run_move_hooks(game: &mut Game, actor: ActorId, from: RoomId) {
    if game.state[actor].player().is_some() {
        let to = game.state[actor].room();
        if !game.is_unseen(actor) {
            game.room_hook(hooks::room::onExit, from, (actor, RoomObject(from)));
        }
        // The hook may have moved the player elsewhere, and shown them that room already.
        if game.state[actor].room() == to {
            show_arrival_from(game, actor, Some(from));
        }
    } else {
        game.arrival_hooks(actor, Some(from));
    }
}

/// Moves an actor with no word to either room. A room that does not exist is ignored.
pub(crate) fn teleport(game: &mut Game, actor: ActorId, room: RoomId) {
    if let Some(why) = game.why_barred(actor, room) {
        game.tell(actor, why);
    } else if game.try_room(room).is_some() {
        take_along(game, actor, room);
        show_arrival(game, actor);
    }
}

/// Like [`put`], but also moves the actor's servants who are in the same room.
fn take_along(game: &mut Game, actor: ActorId, room: RoomId) {
    let servants = game.servants_here(actor);
    put(game, actor, room);
    charm::gather(game, actor, &servants);
}

/// Changes an actor's room, unless a closed zone bars the way. What may not leave the zone that the
/// actor was in does not.
pub(crate) fn put(game: &mut Game, actor: ActorId, room: RoomId) {
    if game.is_barred(actor, room) {
        return;
    }
    let (from, zone) = (game.state[actor].room(), game.state[actor].zone().clone());
    place(game, actor, room);
    if *game.state[actor].zone() != zone {
        if game.is_sealed_between(from, room) {
            closed_visits::end(game, actor);
        }
        samples::confiscate(game, actor);
        closed_visits::fit(game, actor);
    }
}

/// Changes an actor's room whatever is closed, and ends its fight, rest, minigame or lockpicking.
pub(super) fn place(game: &mut Game, actor: ActorId, room: RoomId) {
    combat::disengage(game, actor);
    minigames::suspend(game, actor);
    let transient = game.state.transient_mut(actor);
    transient.resting = false;
    if let Some(player) = transient.player_mut() {
        player.picking = None;
    }
    game.state.place(actor, &game.room(room).clone());
    if let Some(home) = game.state[actor].mob().map(|mob| mob.origin.home) {
        let strayed = game.state.vitals_part_mut(actor, |it| &mut it.strayed);
        *strayed = if room == home { 0 } else { strayed.saturating_add(1) };
    }
}

/// Lets a player's new room react to them, and shows it to them unless its script objects.
pub(crate) fn show_arrival(game: &mut Game, actor: ActorId) {
    show_arrival_from(game, actor, None);
}

fn show_arrival_from(game: &mut Game, actor: ActorId, from: Option<RoomId>) {
    if game.state[actor].player().is_none() || !game.state.is_present(actor) {
        return;
    }
    let room = game.state[actor].room();
    game.state.visit(actor, game.source(room));
    quests::note_arrival(game, actor);
    if game.state.mobs_at(room).next().is_some() {
        game.state.agenda.schedule(game.state.now + NOTICE_MS, Timer::Notice(room));
    }
    let wanted = game.is_unseen(actor)
        || game.room_hook(hooks::room::onEnter, room, (actor, RoomObject(room))) != Some(false);
    if wanted && game.state[actor].room() == room {
        appearance::show_on_arrival(game, actor);
    }
    if game.state[actor].room() == room {
        game.arrival_hooks(actor, from);
    }
}

/// Reveals a hidden exit to a party when one of its members takes it.
fn show_the_way(game: &mut Game, finder: ActorId, companions: &[ActorId], exit: &Exit) {
    for &companion in companions {
        if !exits::is_listed(game, companion, exit) {
            exits::reveal(game, companion, exit);
            let name = Tone::SecretExit.paint(&exit.name);
            game.tell(companion, text![game.the(finder), " shows you a hidden way: ", name, "."]);
        }
    }
}

/// Moves a follower after its leader. Returns whether the follower went.
fn follow(game: &mut Game, follower: ActorId, leader: ActorId, from: RoomId, exit: &Exit) -> bool {
    let is_ready = game.state.is_present(follower) && game.state[follower].room() == from;
    if !is_ready || minigames::played_by(game, follower).is_some() {
        return false;
    } else if moving::why_cannot_leave(game, follower).is_some() {
        game.tell(follower, text!["You are in no state to follow ", game.the(leader), "."]);
        return false;
    }
    game.tell(follower, text!["You follow ", game.the(leader), "."]);
    pass(game, follower, exit).map_err(|refusal| refusal.explain(game, follower, None)) == Ok(true)
}

fn departure(exit: &Exit) -> Text {
    match Direction::from_name(&exit.name) {
        Some(Direction::Up) => text![" upwards"],
        Some(Direction::Down) => text![" downwards"],
        Some(_) => text![" to the ", Tone::Exit.paint(&exit.name)],
        None if exit.visibility == Visibility::Open => {
            text![" by the ", Tone::Exit.paint(&exit.name)]
        }
        None => text![" by a hidden way"],
    }
}

fn arrival(way_back: &Exit) -> Text {
    match Direction::from_name(&way_back.name) {
        Some(Direction::Up) => text![" from above"],
        Some(Direction::Down) => text![" from below"],
        _ => text![" from the ", Tone::Exit.paint(&way_back.name)],
    }
}
