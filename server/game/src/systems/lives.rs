//! Extra lives, and what becomes of a character who dies with none where death is permanent.

use std::mem;

use chitter_text::{Tone, text};

use super::{belongings, buffs, charm, mail};
use crate::{
    Game, Newcomer,
    state::ActorId,
    systems::refusal::{Outcome, refuse},
    words::gold,
};

impl Game {
    /// The actor's extra lives. A mob has none.
    pub(crate) fn extra_lives(&self, actor: ActorId) -> u32 {
        let actor = &self.state[actor];
        actor.player().map_or(0, |_| actor.durable.extra_lives.unwrap_or(self.rules.start_lives))
    }
}

pub(crate) fn in_words(lives: u32) -> String {
    format!("{lives} extra {}", if lives == 1 { "life" } else { "lives" })
}

/// Gives a player extra lives, up to the limit, and returns how many were given.
pub(crate) fn give(game: &mut Game, actor: ActorId, lives: u32) -> u32 {
    let before = game.extra_lives(actor);
    let room =
        game.state[actor].player().map_or(0, |_| game.rules.most_lives.saturating_sub(before));
    let given = lives.min(room);
    if given > 0 {
        game.state.durable_mut(actor).extra_lives = Some(before + given);
    }
    given
}

/// Gives the extra lives that this many new levels bring, and returns how many were given.
pub(crate) fn earn(game: &mut Game, actor: ActorId, levels: u32) -> u32 {
    let each = if game.rules.death_is_permanent { game.rules.lives_per_level } else { 0 };
    let given = give(game, actor, each * levels);
    if given > 0 {
        game.tell(actor, Tone::Experience.paint(text!["You gain ", in_words(given), "."]));
    }
    given
}

pub(crate) fn buy(game: &mut Game, actor: ActorId) -> Outcome {
    let (price, purse) = (game.rules.life_price, game.state[actor].durable.gold);
    if game.extra_lives(actor) >= game.rules.most_lives {
        return refuse("You have as many extra lives as anyone may.");
    } else if purse < price.into() {
        return refuse(text![
            "An extra life costs ",
            gold(price),
            ", and you have ",
            gold(purse),
            "."
        ]);
    }
    belongings::take_gold(game, actor, price.into());
    give(game, actor, 1);
    game.tell(actor, text!["You buy an extra life for ", gold(price), "."]);
    Ok(())
}

/// Spends an extra life on a death, if death is permanent. Returns whether the character survives.
pub(crate) fn survives(game: &mut Game, actor: ActorId) -> bool {
    if !game.rules.death_is_permanent {
        return true;
    }
    let Some(left) = game.extra_lives(actor).checked_sub(1) else { return false };
    game.state.durable_mut(actor).extra_lives = Some(left);
    game.tell(actor, Tone::Alert.paint(text!["You have ", in_words(left), " left."]));
    true
}

/// Resets a character to level 1, keeping its name and race. What belongs to the account is kept.
pub(crate) fn begin_again(game: &mut Game, actor: ActorId) {
    buffs::cancel(game, actor, |_| true);
    game.servants(actor).into_iter().for_each(|mob| charm::release(game, mob));
    let vitals = &game.state[actor].vitals;
    let newcomer = Newcomer {
        name: vitals.name.clone(),
        race: Some(vitals.race),
        room: None,
        tutorial: false,
    };
    let mut new = game.new_character(&newcomer);
    // The old character's gold lies where it fell, so starting gold would let deaths create money.
    (new.durable.gold, new.durable.bank) = (0, 0);
    let vitals = game.state.vitals_mut(actor);
    (new.vitals.history, new.vitals.copy_of) = (mem::take(&mut vitals.history), vitals.copy_of);
    game.swap_character(actor, new.vitals, new.durable);
    mail::update_profile(game, actor);
    game.note(actor, "death", "Ran out of lives, and began again.".to_owned());
    let news = "That was your last life. You begin again at level 1, with only what is in storage.";
    game.tell(actor, Tone::Damage.paint(news));
}
