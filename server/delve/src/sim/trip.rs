//! Has the bot type its way through one run, and records what happens.

use super::bot::Bot;
use crate::{
    Delver,
    action::{Action, Ending, Tactic},
    defs::{Delve, Dungeon, Slot},
    input::{self, Command},
    play::End,
    state::Tally,
    view::{About, View},
};

/// A run that takes more commands than this is given up.
const MOST_COMMANDS: usize = 5_000;

#[derive(Clone, Debug)]
pub(super) struct Trip {
    /// A run that the bot could not finish counts as abandoned.
    pub ending: Ending,
    /// Whether the bot came home from its planned floor, after killing that floor's boss if it has
    /// one.
    pub went_to_plan: bool,
    pub counts: TripCounts,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct TripCounts {
    pub lights: u32,
    pub heavies: u32,
    pub blocks: u32,
    pub dodges: u32,
    pub gold_spent: i32,
    pub consumables: u32,
    pub accessories: u32,
}

impl TripCounts {
    fn note(&mut self, view: &View, action: &Action) {
        let offer = view.offers.iter().find(|it| it.action == *action);
        match (action, offer.map(|it| (it.cost, &it.about))) {
            (Action::Fight(Tactic::Light), _) => self.lights += 1,
            (Action::Fight(Tactic::Heavy), _) => self.heavies += 1,
            (Action::Fight(Tactic::Block), _) => self.blocks += 1,
            (Action::Fight(Tactic::Dodge), _) => self.dodges += 1,
            (Action::Buy(_), Some((price, About::Item(item)))) => {
                self.gold_spent = self.gold_spent.saturating_add(price);
                match item.slot {
                    Some(Slot::Belt) => self.consumables += 1,
                    _ => self.accessories += 1,
                }
            }
            _ => {}
        }
    }
}

/// Plays from the camp until a run has ended. `typed` hears each line of the bot's.
pub(super) fn play(
    delve: &Delve,
    delver: &mut Delver,
    dungeon: &Dungeon,
    floor: usize,
    mut typed: impl FnMut(&str),
) -> Trip {
    let (mut bot, mut counts) = (Bot::new(&dungeon.id, floor), TripCounts::default());
    let bosses = delver.hero.record.bosses;
    let mut ending = None;
    for _ in 0..MOST_COMMANDS {
        let view = delver.view(delve);
        let Some(line) = bot.choose(&view) else { break };
        let Ok(Command::Act(action)) = input::read(delve, &view, &line) else { break };
        typed(&line);
        counts.note(&view, &action);
        match delver.perform(delve, action) {
            Ok(told) => ending = told.ending,
            Err(_) => bot.was_refused(line),
        }
        if ending.is_some() {
            break;
        }
    }
    let ending = ending.or_else(|| delver.perform(delve, Action::Abandon).ok()?.ending);
    let ending = ending.unwrap_or(Ending {
        end: End::Abandoned,
        depth: 1,
        dread: 0,
        tally: Tally::default(),
    });
    let has_boss = dungeon.floor(floor).is_some_and(|it| it.boss.is_some());
    let is_done = ending.depth == floor && (!has_boss || delver.hero.record.bosses > bosses);
    Trip { went_to_plan: ending.end == End::Extracted && is_done, ending, counts }
}
