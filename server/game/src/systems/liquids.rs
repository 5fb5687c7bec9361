//! What flasks and fountains hold.

use chitter_content::{ItemId, Liquid, RoomId, Vessel};

use crate::{
    Game,
    state::{Filling, Item, Location},
    words::count,
};

/// What a vessel holds now.
#[derive(Clone, Copy)]
pub(crate) struct Level<'a> {
    pub(crate) vessel: &'a Vessel,
    /// The kind of item whose `liquid` it is.
    pub(crate) source: ItemId,
    /// `None` if it is empty.
    pub(crate) liquid: Option<&'a Liquid>,
    /// `u32::MAX` if it never runs dry.
    pub(crate) sips: u32,
}

impl Level<'_> {
    pub(crate) fn is_endless(self) -> bool {
        self.vessel.capacity.is_none()
    }

    /// How many more sips would fit.
    pub(crate) fn space(self) -> u32 {
        self.vessel.capacity.map_or(0, |most| most - self.sips)
    }

    /// Whether a new copy would hold anything that this one does not.
    pub(crate) fn is_short_of_new(self) -> bool {
        let own = self.vessel.liquid.as_ref();
        let is_own = self.liquid.zip(own).is_some_and(|(it, own)| it.mixes_with(own));
        self.vessel.sips > 0 && (!is_own || self.sips < self.vessel.sips)
    }

    /// What `look` says of it.
    pub(crate) fn fact(self) -> String {
        match (self.liquid, self.vessel.capacity) {
            (Some(liquid), None) => format!("an endless supply of {}", liquid.name),
            (None, None) => "dry".to_owned(),
            (None, Some(most)) => format!("empty, holds {}", count(most, "sip")),
            (Some(liquid), Some(most)) if self.sips == most => {
                format!("full of {}, {}", liquid.name, count(most, "sip"))
            }
            (Some(liquid), Some(most)) => {
                format!("{} of {} of {} left", self.sips, count(most, "sip"), liquid.name)
            }
        }
    }
}

impl Game {
    /// What an item holds, or `None` if it is no vessel. A liquid whose definition is gone counts as
    /// nothing, until the definition is back or the vessel is filled.
    pub(crate) fn level(&self, item: &Item) -> Option<Level<'_>> {
        let vessel_of = |id| self.content.items.get(&id)?.vessel.as_deref();
        let vessel = vessel_of(item.id)?;
        let is_refilled = |filling: &Filling| {
            let wait = vessel.refill.map(|it| it.rounds(self.rules.round_ms));
            wait.is_some_and(|wait| filling.round.saturating_add(wait) <= self.state.clock.round)
        };
        let (source, sips) = match (vessel.capacity, item.filling.as_deref()) {
            (None, _) => (item.id, u32::MAX),
            (Some(most), Some(it)) if !is_refilled(it) => (it.source, it.sips.min(most)),
            (Some(_), _) => (item.id, vessel.sips),
        };
        let liquid = vessel_of(source).and_then(|it| it.liquid.as_ref()).filter(|_| sips > 0);
        Some(Level { vessel, source, liquid, sips: if liquid.is_some() { sips } else { 0 } })
    }

    /// What a vessel's record must say for it to hold these sips from now on.
    pub(crate) fn filling(&self, item: &Item, source: ItemId, sips: u32) -> Option<Box<Filling>> {
        let vessel = self.level(item)?.vessel;
        let sips = sips.min(vessel.capacity?);
        let source = if sips == 0 { item.id } else { source };
        // Copies that hold the same stay interchangeable, unless each has a wait to count.
        let round = vessel.refill.map_or(0, |_| self.state.clock.round);
        ((source, sips) != (item.id, vessel.sips))
            .then(|| Box::new(Filling { source, sips, round }))
    }
}

/// Makes a vessel hold these sips. One that never runs dry is left as it is.
pub(crate) fn set(game: &mut Game, place: Location, source: ItemId, sips: u32) {
    let filling = game.filling(place.item(game), source, sips);
    if filling != place.item(game).filling {
        place.change(game, |item| item.filling = filling);
    }
}

/// Makes the vessels that a room's own file put there as new again, at a reset.
pub(crate) fn reset(game: &mut Game, room: RoomId) {
    let floor = game.state.room(room).saved.floor.iter().enumerate();
    let used = floor.filter(|(_, it)| it.item.filling.is_some() && !it.item.is_from_player());
    for at in Vec::from_iter(used.map(|(at, _)| at)) {
        Location::Floor(room, at).change(game, |item| item.filling = None);
    }
}
