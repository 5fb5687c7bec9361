//! What quests pay and hand out.

use chitter_content::{ItemCopy, QuestStep, Rewards};
use chitter_text::text;

use crate::{
    Game,
    output::To,
    state::{ActorId, FollowUp, Item},
    systems::{belongings, levelling, loot, travel},
    words::{gold, indefinite},
};

pub(super) fn pay(game: &mut Game, actor: ActorId, rewards: &Rewards) {
    if let Some(message) = &rewards.player_message {
        game.tell(actor, message);
    }
    if let Some(message) = &rewards.room_message {
        game.send(To::Around(actor), message);
    }
    if rewards.gold > 0 {
        belongings::add_gold(game, actor, rewards.gold.into());
        game.tell(actor, text!["You receive ", gold(rewards.gold), "."]);
    }
    rewards.items.iter().for_each(|copy| give_item(game, actor, copy));
    if let Some(buff) = rewards.buff {
        game.state.agenda.follow_up(FollowUp::GiveBuff(actor, buff));
    }
    if let Some((skill, level)) = rewards.skill {
        levelling::raise_skill(game, actor, skill, level);
    }
    levelling::grant_xp(game, actor, rewards.experience);
    if let Some(next) = rewards.next.clone() {
        game.state.agenda.follow_up(FollowUp::GiveQuest(actor, next));
    }
    if let Some(room) = rewards.teleport {
        travel::teleport(game, actor, room);
    }
}

/// Gives a player the item that a step provides, unless they have one on them.
pub(super) fn provide(game: &mut Game, actor: ActorId, step: &QuestStep) {
    let Some(id) = step.provides else { return };
    let durable = &game.state[actor].durable;
    let on_pet = durable.pet.iter().flat_map(|pet| &pet.items);
    if !durable.items().chain(on_pet).flat_map(Item::with_contents).any(|item| item.id == id) {
        give_item(game, actor, &id.into());
    }
}

fn give_item(game: &mut Game, actor: ActorId, copy: &ItemCopy) {
    if let Some(item) = loot::make(game, copy) {
        let name = indefinite(game.item_name(&item));
        belongings::gain(game, actor, item);
        game.tell(actor, text!["You receive ", name, "."]);
    } else if copy.chance.is_none() {
        let name = game.the_item(copy.id);
        game.tell(actor, text!["You cannot be given ", name, ": the world has no more."]);
    }
}
