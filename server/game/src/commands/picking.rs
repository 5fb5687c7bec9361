//! Picking a lock, one pin at a time.

use chitter_content::{BuffId, DoorState};
use chitter_text::{Text, Tone, text};

use super::{Outcome, Refusal, because, refuse};
use crate::{
    Game,
    state::{ActorId, FollowUp, Lockable, Opener, Picking},
    systems::{belongings, closables, locks},
    words::command,
};

/// However good the gear, this many pins are left to guess.
const PINS_NEVER_FREE: usize = 3;

/// A lock that is locked, and can be picked.
struct Mechanism {
    /// What a keyring knows it by.
    id: String,
    /// The name of what it is on, with "the".
    noun: Text,
    /// Whether each pin goes up.
    pins: Vec<bool>,
    traps: Vec<BuffId>,
}

fn mechanism(game: &Game, actor: ActorId, thing: &Lockable) -> Result<Mechanism, Refusal> {
    let room = game.here(actor);
    let (id, noun, pins, traps) = match thing {
        Lockable::Fixture(name) => {
            let lock = room.lock(name).filter(|_| locks::is_locked(game, room.id, name));
            let lock = lock.ok_or_else(|| because("That isn't locked."))?;
            let noun = text!["the ", locks::noun(game, room.id, name)];
            (locks::id(game, room.id, name), noun, lock.difficulty, lock.traps.clone())
        }
        Lockable::Closable(thing) => {
            let it = closables::inspect(game, actor, thing)?;
            match it.closure.pins {
                _ if it.state != DoorState::Locked => {
                    return refuse(text![it.noun, " isn't locked."]);
                }
                None => return refuse(text!["The lock on ", it.noun, " cannot be picked."]),
                Some(pins) => (it.lock_id, it.noun, pins, it.closure.traps),
            }
        }
    };
    Ok(Mechanism { pins: locks::pins(&id, pins, &game.rules.lock_seed), id, noun, traps })
}

pub(super) fn pick(game: &mut Game, actor: ActorId, thing: Lockable) -> Outcome {
    let lock = mechanism(game, actor, &thing)?;
    let is_solved = game.state[actor].durable.keyring.contains_key(&lock.id);
    match &thing {
        _ if game.is_fighting(actor) => return refuse("Not in the middle of a fight."),
        Lockable::Fixture(name) if is_solved => return locks::open(game, actor, name),
        _ if locks::picks(game, actor).is_none() => return refuse("You have no lockpicks."),
        _ if is_solved => spring(game, actor, &thing, &lock, " from memory."),
        _ => start(game, actor, thing, &lock),
    }
    Ok(())
}

/// Asks for the first pin that the actor's gear does not set.
fn start(game: &mut Game, actor: ActorId, thing: Lockable, lock: &Mechanism) {
    let most = lock.pins.len().saturating_sub(PINS_NEVER_FREE);
    let set = usize::try_from(game.modifier(actor, "picklock")).unwrap_or(0).min(most);
    ask(game, actor, Picking { lock: thing, set }, &lock.pins);
}

fn ask(game: &mut Game, actor: ActorId, picking: Picking, pins: &[bool]) {
    let (set, rest) = pins.split_at(picking.set.min(pins.len()));
    let set = set.iter().map(|&up| if up { "up" } else { "down" }.to_owned());
    let rest = match game.uses_screen_reader(actor) {
        true => vec![format!("{} to go", rest.len())],
        false => vec!["?".to_owned(); rest.len()],
    };
    let choices = text![command("up"), " or ", command("down"), "? Anything else gives up."];
    game.tell(
        actor,
        text!["Pins: ", Text::join(set.chain(rest), " "), "\nDoes the next go ", choices],
    );
    if let Some(player) = game.state.transient_mut(actor).player_mut() {
        player.picking = Some(Box::new(picking));
    }
}

/// Takes a typed word as a guess at the next pin, if the actor is picking a lock and the word is
/// `up` or `down`. Returns whether it did.
pub(super) fn guess(game: &mut Game, actor: ActorId, word: &str) -> bool {
    let picking = game.state.transient_mut(actor).player_mut().and_then(|it| it.picking.take());
    let picking = picking.filter(|_| game.state[actor].is_standing() && !game.is_fighting(actor));
    let Some(Picking { lock: thing, set }) = picking.map(|it| *it) else { return false };
    let up = match word {
        "u" | "up" => true,
        "d" | "down" => false,
        _ => return false,
    };
    // Someone else may have opened the lock meanwhile, and the guess must not then walk the player.
    let lock = match mechanism(game, actor, &thing) {
        Ok(lock) => lock,
        Err(refusal) => {
            refusal.explain(game, actor, None);
            return true;
        }
    };
    let Some((picks, &pin)) = locks::picks(game, actor).zip(lock.pins.get(set)) else {
        return false;
    };
    if pin != up {
        fumble(game, actor, thing, &lock, picks);
    } else if set + 1 < lock.pins.len() {
        ask(game, actor, Picking { lock: thing, set: set + 1 }, &lock.pins);
    } else {
        game.state.durable_mut(actor).keyring.insert(lock.id.clone(), Opener::Picks);
        spring(game, actor, &thing, &lock, ".");
    }
    true
}

/// Whether the next pin goes up, if the actor is picking a lock.
pub(crate) fn next_pin(game: &Game, actor: ActorId) -> Option<bool> {
    let picking = game.state[actor].player()?.picking.as_ref()?;
    mechanism(game, actor, &picking.lock).ok()?.pins.get(picking.set).copied()
}

fn spring(game: &mut Game, actor: ActorId, thing: &Lockable, lock: &Mechanism, ending: &str) {
    game.narrate(actor, ("pick", "picks"), text![" the lock on ", &lock.noun, ending]);
    match thing {
        Lockable::Fixture(name) => locks::unlock(game, game.state[actor].room(), name),
        Lockable::Closable(thing) => closables::set_state(game, actor, thing, DoorState::Closed),
    }
}

fn fumble(game: &mut Game, actor: ActorId, thing: Lockable, lock: &Mechanism, picks: usize) {
    for &trap in &lock.traps {
        game.state.agenda.follow_up(FollowUp::GiveBuff(actor, trap));
    }
    belongings::use_up(game, actor, picks);
    if locks::picks(game, actor).is_none() {
        return game.tell(actor, Tone::Alert.paint("Wrong. Your last pick snaps."));
    }
    game.tell(actor, Tone::Alert.paint("Wrong. A pick snaps, and the pins drop."));
    start(game, actor, thing, lock);
}
