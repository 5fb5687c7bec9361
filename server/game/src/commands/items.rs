//! What a character carries.

use chitter_text::{Tone, text};

use super::{
    Command, Outcome, Refusal,
    args::{Amount, FreeText, form},
    refuse,
};
use crate::{
    Game,
    matching::Query,
    state::{ActorId, Item},
    systems::{appearance, belongings},
    words::{count, gold},
};

pub(super) const COMMANDS: &[Command] = &[Command::new(
    "inventory",
    &[form!("", inventory), form!("KIND", list_kind)],
    "Lists what you carry and wear, and your gold, or only the things of one name or type.",
)
.aliases(&["i", "inv", "eq", "equipment"])
.for_players()
.while_downed()];

/// Takes exactly `amount` of the actor's gold, or refuses.
pub(super) fn pay_out(game: &mut Game, actor: ActorId, amount: Amount) -> Result<u64, Refusal> {
    match game.state[actor].durable.gold {
        0 => refuse("You have no gold."),
        purse if purse < amount.of(purse) => refuse(text!["You have only ", gold(purse), "."]),
        purse => Ok(belongings::take_gold(game, actor, amount.of(purse))),
    }
}

fn inventory(game: &mut Game, actor: ActorId) -> Outcome {
    let durable = &game.state[actor].durable;
    let pack = game.listed_items(&durable.pack);
    let mut view = text![
        "You are carrying: ",
        if pack.is_empty() { "nothing in your pack".into() } else { pack }
    ];
    if !durable.worn.is_empty() {
        view.line(text!["You are using:\n", appearance::worn_list(game, actor, Game::listed_item)]);
    }
    view.line(text!["You have ", gold(durable.gold), "."]);
    if game.rules.has_action_points {
        let limit = text![
            "Your pack holds ",
            count(game.load(actor), "item"),
            ", and you can carry ",
            game.carry_capacity(actor),
            " with ease."
        ];
        view.line(if game.is_overloaded(actor) {
            Tone::Alert.paint(text![limit, " You are overloaded."])
        } else {
            limit
        });
    }
    game.tell(actor, view);
    Ok(())
}

fn list_kind(game: &mut Game, actor: ActorId, FreeText(kind): FreeText) -> Outcome {
    let query = Query::new(&kind);
    let is_wanted = |item: &&Item| {
        let spec = game.spec(*item);
        let types = spec.iter().flat_map(|it| [it.kind.as_str(), &it.subtype]);
        game.item_names(*item).into_iter().chain(types).any(|name| query.fit(name).is_some())
    };
    let owned = game.state[actor].durable.items().filter(is_wanted);
    let list = game.listed_items(owned);
    if list.is_empty() {
        return refuse(text!["You have nothing of the name or type \"", kind, "\"."]);
    }
    game.tell(actor, text!["Of those, you are carrying: ", list]);
    Ok(())
}
