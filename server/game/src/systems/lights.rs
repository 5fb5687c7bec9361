//! Items that give light, and the fuel that they burn.
//!
//! Fuel burns only for players: in a light that a player wears, or that a player has left on a floor
//! or with a mob. Only the actors and rooms that have such a light are looked at in a round.

use chitter_content::{RoomId, buff_flag};
use chitter_text::{Tone, text};

use crate::{
    Game,
    output::To,
    state::{ActorId, Item, Location},
    words::duration,
};

/// A light on a floor burns this many rounds' fuel at a time until it is nearly out, because each
/// change to a room is stored at once.
const FLOOR_ROUNDS: u32 = 10;

/// A light warns with a tenth of its fuel left, but no earlier than this many rounds from its end.
const LONGEST_WARNING: u32 = 30;

/// An actor or a room that may have a light burning.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Burner {
    Actor(ActorId),
    Room(RoomId),
}

impl Game {
    /// The rounds of fuel in a new copy of this item, or `None` if it burns none.
    pub(crate) fn full_fuel(&self, item: &Item) -> Option<u32> {
        let fuel = self.content.items.get(&item.id)?.light?.fuel?;
        Some(fuel.rounds(self.rules.round_ms).try_into().unwrap_or(u32::MAX))
    }

    pub(crate) fn fuel_left(&self, item: &Item) -> Option<u32> {
        Some(self.full_fuel(item)?.saturating_sub(item.burnt))
    }

    fn shines(&self, item: &Item) -> bool {
        self.content.lights.contains(&item.id) && self.fuel_left(item) != Some(0)
    }

    /// Whether the actor lights the room, by a buff or by its gear.
    pub(crate) fn is_lit(&self, actor: ActorId) -> bool {
        self.has_flag(actor, buff_flag::LIGHTSOURCE)
            || !self.content.lights.is_empty()
                && self.state[actor].durable.worn.values().any(|it| self.shines(it))
    }

    /// Whether anyone or anything in a room gives light.
    pub(crate) fn has_lamp(&self, room: RoomId) -> bool {
        let state = self.state.room(room);
        !self.content.lights.is_empty() && state.visible().any(|it| self.shines(&it.1.item))
            || state.actors().iter().any(|&it| self.is_lit(it))
    }
}

/// What `look` says of an item's light.
pub(crate) fn fact(game: &Game, item: &Item) -> Option<String> {
    game.content.items.get(&item.id)?.light?;
    Some(match game.fuel_left(item) {
        None => "gives light".to_owned(),
        Some(0) => "burnt out".to_owned(),
        Some(rounds) => {
            let millis = u64::from(rounds).saturating_mul(game.rules.round_ms);
            format!("gives light for {} more", duration(millis))
        }
    })
}

/// Notes that an actor's gear or a room's floor may have gained or lost a light.
pub(crate) fn note(game: &mut Game, burner: Burner) {
    if game.content.lights.is_empty() {
        return;
    }
    if let Burner::Actor(actor) = burner {
        game.state.touch(actor);
    }
    if !fuelled(game, burner).is_empty() {
        game.caches.burners.insert(burner);
    }
}

/// Burns a round's fuel for one of the cached burners, and forgets one that has no light left.
pub(crate) fn burn(game: &mut Game, burner: Burner) {
    let places = fuelled(game, burner);
    if places.is_empty() {
        game.caches.burners.remove(&burner);
    }
    // The last comes first, so that one which burns away moves none of the others.
    places.into_iter().rev().for_each(|place| burn_one(game, place));
}

/// The lights with fuel that players are to answer for, including any that are put away in a room.
fn fuelled(game: &Game, burner: Burner) -> Vec<Location> {
    let has_fuel = |item: &Item| game.shines(item) && game.full_fuel(item).is_some();
    match burner {
        Burner::Actor(actor) if game.state.is_present(actor) => {
            let (worn, user) = (game.state[actor].durable.worn.iter(), game.state[actor].user());
            let lights =
                worn.filter(|(_, it)| (user.is_some() || it.is_from_player()) && has_fuel(it));
            lights.map(|(&slot, _)| Location::Worn(actor, slot)).collect()
        }
        Burner::Actor(_) => Vec::new(),
        Burner::Room(room) => {
            let floor = game.state.room(room).saved.floor.iter().enumerate();
            let lights = floor.filter(|(_, it)| it.item.is_from_player() && has_fuel(&it.item));
            lights.map(|(at, _)| Location::Floor(room, at)).collect()
        }
    }
}

fn burn_one(game: &mut Game, place: Location) {
    let item = place.item(game);
    let Some((full, before)) = game.full_fuel(item).zip(game.fuel_left(item)) else { return };
    let is_kept = game.content.items.get(&item.id).is_some_and(|it| it.is_kept_when_spent);
    let rounds = match place {
        Location::Floor(room, _) if Location::lying(game, room).all(|(it, _)| it != place) => {
            return;
        }
        Location::Floor(..) if before > 2 * FLOOR_ROUNDS => {
            if !game.state.clock.round.is_multiple_of(FLOOR_ROUNDS.into()) {
                return;
            }
            FLOOR_ROUNDS
        }
        _ => 1,
    };
    let (left, warning) = (before - rounds, (full / 10).clamp(1, LONGEST_WARNING));
    if left == 0 {
        announce(game, place, if is_kept { "goes out." } else { "goes out, and is gone." });
    } else if (left..before).contains(&warning) {
        announce(game, place, "flickers. It will not last much longer.");
    }
    match place {
        _ if left == 0 && !is_kept => place.destroy(game),
        Location::Worn(actor, slot) if left > 0 => game.state.burn_fuel(actor, slot),
        _ => place.change(game, |item| item.burnt = full - left),
    }
    if let (Location::Worn(actor, _), 0) = (place, left) {
        game.state.touch(actor);
    }
}

fn announce(game: &mut Game, place: Location, news: &str) {
    let item = place.item(game);
    match place {
        Location::Floor(room, _) => {
            game.send(To::Room(room), text![game.the_item(item), " ", news])
        }
        Location::Worn(actor, _) | Location::Pack(actor, _) => {
            let name = game.the_item(item);
            game.tell(actor, Tone::Alert.paint(text![&name, " ", news]));
            game.show_action(actor, &[], |who| text![&name, " that ", who, " has ", news]);
        }
    }
}
