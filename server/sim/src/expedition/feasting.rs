//! Eats as fast as the game allows, and learns from play how fast that is.

use std::collections::BTreeMap;

use chitter_content::ItemId;
use chitter_game::BotView;

use super::Expedition;
use crate::{
    bot_game::BotIndex,
    tactics::{self, EAT_BELOW},
};

/// The server takes 20 commands a second from a player, unless its settings say otherwise.
const MS_A_MOUTHFUL: u64 = 50;

/// What a party has learnt of its food in this run.
#[derive(Default)]
pub(super) struct Appetite {
    /// The most mouthfuls that have done any good in one round, once one more has done none.
    limit: Option<u64>,
    /// What a food has been seen to heal, which may depend on who eats it.
    heals: BTreeMap<ItemId, i32>,
}

impl Expedition<'_> {
    /// Has a bot eat for as long as it is hurt and eating helps. Returns whether it ate.
    pub(super) fn feast(&mut self, bot: BotIndex, view: &BotView) -> bool {
        let (town, now, round) = (&self.sim.town, self.game.elapsed_ms(), self.game.round_ms());
        let (mut fed, mut helpings) = (None, 0);
        while helpings < self.appetite.limit.unwrap_or((round / MS_A_MOUTHFUL).max(1)) {
            let before: &BotView = fed.as_ref().unwrap_or(view);
            let is_ready = |item| !self.diet.is_working(bot, item, now);
            let Some((item, food)) = town.best_food(before, is_ready) else { break };
            let heals = self.appetite.heals.get(&item.id).copied().unwrap_or(food.heals);
            if before.max_health - before.health < heals && !tactics::is_below(before, EAT_BELOW) {
                break;
            }
            self.game.type_line(bot, &format!("use {}", town.name_among(item, &before.pack)));
            let Some(after) = self.game.view(bot) else { break };
            let gain = after.health - before.health;
            let is_in_vain = gain <= 0 && food.rounds == 0;
            if !is_in_vain || after.pack.len() < before.pack.len() {
                self.diet.note(bot, item.id, now + u64::from(food.rounds) * round);
            }
            if is_in_vain {
                // A first mouthful that fails says nothing about how many a round allows.
                self.appetite.limit = Some(helpings).filter(|&it| it > 0).or(self.appetite.limit);
                break;
            } else if food.rounds == 0 && after.health < after.max_health {
                self.appetite.heals.insert(item.id, gain);
            }
            (fed, helpings) = (Some(after), helpings + 1);
        }
        helpings > 0
    }
}
