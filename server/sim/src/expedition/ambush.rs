//! Deals with a room's foes from the room before it: by shooting them, or by drawing them out.

use std::collections::BTreeMap;

use chitter_content::{DoorState, Exit, ItemId, RoomFlag, RoomId, Slot, Visibility};
use chitter_game::{BotView, MobInstance};

use super::Expedition;
use crate::{bot_game::BotIndex, cunning::Ploy};

/// What the game says first when a shot is made.
const SHOT_MADE: &str = "You take aim";

/// The rounds for which a party stays outside a room that has grown no emptier.
const PATIENCE_TO_SHOOT: u32 = 300;
const PATIENCE_TO_PULL: u32 = 6;
const PATIENCE_TO_WAIT: u32 = 40;

/// The shots in a row that the game may refuse. It refuses some while a weapon is reloaded, and all
/// of them in the dark.
const MOST_REFUSALS: u32 = 6;

#[derive(Default)]
pub(super) struct Ambush {
    /// For each way into a room, the rounds spent there since a foe last died.
    waited: BTreeMap<[RoomId; 2], u32>,
    /// The foe that was shot at last.
    mark: Option<MobInstance>,
    refusals: u32,
    kills: u32,
}

impl Expedition<'_> {
    /// Spends the party's round outside the next room on its way, if that is its trick and there are
    /// foes in there. Returns whether it did.
    pub(super) fn lie_in_wait(&mut self, leader: &BotView) -> bool {
        let (patience, fewest) = match self.sim.ploy {
            Ploy::Shoot { .. } => (PATIENCE_TO_SHOOT, 1),
            Ploy::Pull { bow: Some(_) } => (PATIENCE_TO_PULL, 2),
            Ploy::Pull { bow: None } => (PATIENCE_TO_WAIT, 2),
            _ => return false,
        };
        if std::mem::replace(&mut self.ambush.kills, leader.kills) < leader.kills {
            self.ambush.waited.clear();
            // A foe that is shot dead was never in sight, so nothing else notes it.
            if self.ambush.mark.take().is_some_and(|it| !self.tour.is_alive(it, &self.game)) {
                self.note_headway();
            }
        }
        let is_wanted = |room| self.tour.left.contains(&room).then_some(0);
        let route = self.course.map.route(leader.room, |it| self.ways.price(it), is_wanted);
        let exit = route.and_then(|route| route.first()?.exit);
        let Some(exit) = exit.filter(|exit| self.is_a_vantage(leader, exit)) else { return false };
        let foes = self.tour.targets_in(exit.to, &self.game);
        let waited = self.ambush.waited.entry([leader.room, exit.to]).or_default();
        if foes.len() < fewest || *waited >= patience {
            return false;
        }
        *waited += 1;
        if let Some(bow) = self.sim.ploy.bow() {
            self.ambush.mark = Some(foes[0]);
            let shots =
                (0..self.sim.characters.len()).map(|bot| self.shoot(bot, bow, foes[0], exit));
            let has_shot = shots.filter(|&it| it).count() > 0;
            self.ambush.refusals = if has_shot { 0 } else { self.ambush.refusals + 1 };
            if self.ambush.refusals > MOST_REFUSALS {
                self.ambush.refusals = 0;
                self.ambush.waited.insert([leader.room, exit.to], patience);
            }
        }
        true
    }

    /// Whether an exit stands open, and a fight is allowed on both sides of it.
    pub(super) fn is_a_vantage(&self, view: &BotView, exit: &Exit) -> bool {
        let rooms = &self.sim.world.content.rooms;
        let is_peaceful = |room| rooms.get(&room).is_none_or(|it| it.flags.has(RoomFlag::Peaceful));
        (exit.visibility == Visibility::Open || view.found_exits.contains(&exit.name))
            && view.doors.get(&exit.name).is_none_or(|&it| it == DoorState::Open)
            && rooms.get(&view.room).is_some_and(|it| !it.no_mobs)
            && !is_peaceful(view.room)
            && !is_peaceful(exit.to)
    }

    /// Has a bot take up its bow and shoot. One who means to fight by hand then takes its usual gear
    /// back. Returns whether the shot was made.
    fn shoot(&mut self, bot: BotIndex, bow: ItemId, foe: MobInstance, exit: &Exit) -> bool {
        let Some(before) = self.game.view(bot) else { return false };
        let town = &self.sim.town;
        if !before.worn.values().any(|&it| it == bow) {
            let name = town.name_among(town.item(bow), &before.pack);
            self.game.type_line(bot, &format!("equip {name} in weapon"));
        }
        self.game.type_line(bot, &format!("shoot #{} {}", foe.0, exit.name));
        let is_made = self.game.answer().starts_with(SHOT_MADE);
        if let (Ploy::Pull { .. }, Some(after)) = (self.sim.ploy, self.game.view(bot)) {
            if self.sim.prefers_fists && before.worn.get(&Slot::Weapon).is_none_or(|&it| it == bow)
            {
                self.game.type_line(bot, &format!("remove {}", town.item(bow).name));
            }
            let displaced =
                before.worn.iter().filter(|&(slot, it)| after.worn.get(slot) != Some(it));
            for (&slot, &item) in displaced {
                self.game.type_line(bot, &town.equip_line(town.item(item), slot));
            }
        }
        is_made
    }
}
