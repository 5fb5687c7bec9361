//! Chests and events.

use chitter_text::{Tone, text};

use super::{Expedition, encounter::Threat};
use crate::{
    action::Method,
    defs::{Effect, Lasts, Rank, Rules, Stat, step},
    sheet::Sheet,
    state::{Holds, Make, Spot},
};

/// The percentage chance to pick a locked chest.
pub(crate) fn picking_chance(rules: &Rules, sheet: &Sheet) -> i32 {
    step(&rules.scouting.picking, sheet.stat(Stat::Cunning)).map_or(0, |it| it.get())
}

impl Expedition<'_, '_> {
    pub(super) fn open_chest(&mut self, method: Method) -> Option<Threat> {
        let chest = self.run.map.room().chest()?;
        self.run.map.room_mut().holds = Holds::Nothing;
        let (rules, sheet, is_locked) =
            (&self.delve.rules, self.sheet(), chest.make == Make::Locked);
        if is_locked
            && method == Method::Pick
            && !self.run.dice.percent(picking_chance(rules, &sheet))
        {
            self.say("Something snaps deep in the lock. This chest will never open.");
            return None;
        }
        let opening = method.opening(&rules.chests);
        let extra = self.run.dice.percent(opening.second_item.get());
        let tiers = opening.tiers.get() + sheet.total(Effect::ChestTiers);
        let (gold, pieces) = self.roller().chest(chest, tiers, extra.into());
        let opens = match method {
            Method::Pick => "The lid lifts without a sound",
            Method::Force => "The hasp tears loose with a shriek",
            Method::Smash => "The chest bursts, and the echo runs a long way",
        };
        self.say(text![opens, ". You find ", Tone::Gold.paint(text![gold, " gold"]), "."]);
        self.find_gold(gold);
        pieces.into_iter().for_each(|piece| self.receive(piece));
        self.spend_boons(|it| matches!(it, Lasts::Chests(_)));
        if !self.run.dice.percent(opening.alarm(is_locked)) {
            return None;
        }
        self.say(Tone::Alert.paint("Something has heard you."));
        Some(Threat { foe: self.spawn_any(Rank::Basic)?, opening: Some(0) })
    }

    pub(super) fn choose(&mut self, index: usize) -> Option<Threat> {
        let choice = self.run.map.room().event(self.delve)?.choices.get(index)?;
        self.run.map.room_mut().holds = Holds::Nothing;
        self.pay(choice.gold.get());
        if let Some(stack) = choice.gives_up.as_ref().and_then(|id| self.hero.kit.stack_of(id)) {
            self.hero.kit.take(Spot::Belt(stack));
        }
        self.told.narrate(&choice.text);
        let mut threat = None;
        for deed in &choice.does {
            // Fights are one against one, so the first to be started is the only one.
            if threat.is_none() || !deed.starts_fight() {
                threat = self.carry_out(deed, None).or(threat);
            }
        }
        threat
    }

    pub(super) fn buy(&mut self, index: usize) {
        let Holds::Event { id, stall } = &mut self.run.map.room_mut().holds else { return };
        let ware = stall.remove(index);
        if stall.is_empty() && self.delve.events.get(id).is_none_or(|it| it.choices.is_empty()) {
            self.run.map.room_mut().holds = Holds::Nothing;
        }
        self.say(text!["You count out ", Tone::Gold.paint(text![ware.price, " gold"]), "."]);
        self.pay(ware.price);
        self.receive(ware.piece);
    }
}
