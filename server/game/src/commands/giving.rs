//! Dropping, handing over and showing items and gold.

use std::collections::BTreeSet;

use chitter_text::{Text, text};

use super::{
    Command, Outcome, Refusal,
    args::{Amount, Arg, Goods, Other, Owned, Reader, form},
    gear::is_gear,
    items::pay_out,
    pets, refuse, unless,
};
use crate::{
    Game,
    matching::Named,
    script::hooks,
    state::{ActorId, FloorItem, Item, Source, Thing},
    systems::{appearance, belongings, caps, gifts, quests},
    words::{count, gold},
};

pub(super) const COMMANDS: &[Command] = &[
    Command::new(
        "drop",
        &[form!("ITEM", drop).shown_as("ITEM\nN gold\nall")],
        "Puts things on the ground.",
    )
    .while_downed(),
    Command::new(
        "give",
        &[
            form!("ITEM to? WHO", give).shown_as("ITEM to WHO\nN gold to WHO"),
            form!("WHO ITEM", |game, actor, to: Recipient, goods: Goods| give(
                game, actor, goods, to
            ))
            .unlisted(),
        ],
        "Hands something over.",
    )
    .irreversible(),
    Command::new(
        "show",
        &[
            form!("ITEM to? WHO", show),
            form!("WHO ITEM", |game, actor, to: Other, item: Owned| show(game, actor, item, to))
                .unlisted(),
        ],
        "Lets someone look at an item, which you keep.",
    )
    .while_downed(),
];

pub(super) fn drop(game: &mut Game, actor: ActorId, goods: Goods) -> Outcome {
    let room = game.state[actor].room();
    let dropped = match goods {
        Goods::Gold(amount) => {
            let coins = pay_out(game, actor, amount)?;
            belongings::leave_gold(game, actor, None, coins);
            gold(coins)
        }
        Goods::Items(places) => {
            let (size, lying) = (game.rules.floor_size, game.state.room(room).visible().count());
            if size > 0 && lying + places.len() > size && game.state[actor].player().is_some() {
                let limit = count(size, "item");
                return refuse(text!["There is room for only ", limit, " on the ground here."]);
            }
            let places = game.drop_allowed(actor, places)?;
            let items = belongings::lose(game, actor, &places);
            let names = game.the_items(&items);
            belongings::leave(game, actor, room, items.into_iter().map(FloorItem::dropped));
            names
        }
    };
    game.narrate(actor, ("drop", "drops"), text![" ", dropped, "."]);
    Ok(())
}

#[derive(Clone, Copy)]
enum Recipient {
    Actor(ActorId),
    OwnPet,
}

impl Arg for Recipient {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Refusal> {
        let (game, actor, typed) = (reader.game, reader.actor, reader.words());
        let Some(pet) = game.pet(actor) else { return reader.other(typed, |_| 0).map(Self::Actor) };
        let others = reader.company().filter(|it| it.0 != actor);
        let all =
            others.map(|(id, it)| (Self::Actor(id), it)).chain([(Self::OwnPet, Named::Pet(pet))]);
        match reader.one(&game.rank(typed, all), |_| 0)? {
            Some(recipient) => Ok(recipient),
            None => reader.other(typed, |_| 0).map(Self::Actor),
        }
    }
}

fn announce(game: &mut Game, [actor, other]: [ActorId; 2], [verb, verbs]: [&str; 2], what: &Text) {
    game.tell(actor, text!["You ", verb, " ", what, " to ", game.the(other), "."]);
    game.tell(other, text![game.the_as_seen_by(other, actor), " ", verbs, " you ", what, "."]);
    let whom = game.the_as_seen_by_all(other);
    game.show_action(actor, &[other], |who| text![who, " ", verbs, " ", what, " to ", &whom, "."]);
}

const GIVE: [&str; 2] = ["give", "gives"];

fn give(game: &mut Game, actor: ActorId, goods: Goods, recipient: Recipient) -> Outcome {
    match (goods, recipient) {
        (Goods::Items(places), Recipient::OwnPet) => pets::load_pet(game, actor, &places),
        (Goods::Gold(_), Recipient::OwnPet) => refuse("A pet has no use for gold."),
        (goods, Recipient::Actor(other)) => {
            unless(game.why_cannot_address(actor, other))?;
            match goods {
                Goods::Gold(amount) => give_gold(game, actor, other, amount),
                Goods::Items(places) => {
                    let places = game.gift_allowed([actor, other], places)?;
                    give_items(game, actor, other, &places)
                }
            }
        }
    }
}

fn give_gold(game: &mut Game, actor: ActorId, other: ActorId, amount: Amount) -> Outcome {
    let coins = pay_out(game, actor, amount)?;
    gifts::hand_gold(game, actor, other, coins);
    announce(game, [actor, other], GIVE, &gold(coins));
    if game.gift_hook(hooks::mob::onGive, other, actor, None, coins) != Some(true)
        && let Some(refusal) = refusal(game, other, actor)
    {
        decline(game, other, &refusal);
        let coins = belongings::take_gold(game, other, coins);
        belongings::add_gold(game, actor, coins);
        announce(game, [other, actor], GIVE, &gold(coins));
    }
    Ok(())
}

/// Gives items. A quest's step has the first claim on each, then the mob's script, and then its
/// `giftrefusal` applies. All the refused items go back together.
fn give_items(game: &mut Game, actor: ActorId, other: ActorId, places: &[usize]) -> Outcome {
    let items = belongings::lose(game, actor, places);
    announce(game, [actor, other], GIVE, &game.the_items(&items));
    let refusal = refusal(game, other, actor);
    let (mut returned, mut to_try_on): (Vec<Item>, _) = (Vec::new(), BTreeSet::new());
    for item in items {
        let Some(item) = quests::hand_in(game, actor, other, item) else { continue };
        // A script whose mob can queue no more commands could not hand back an item that it does
        // not want.
        if !game.state.is_present(other) || game.is_swamped(other) {
            returned.push(item);
            continue;
        }
        belongings::gain(game, other, item.clone());
        if game.gift_hook(hooks::mob::onGive, other, actor, Some(&item), 0) == Some(true) {
            continue;
        } else if refusal.is_none()
            && !quests::expects(game, actor, other, &item)
            && !would_strand(game, actor, other, &item)
        {
            to_try_on.extend(is_gear(game, &item).then_some(item.id));
        } else {
            returned.extend(belongings::lose_one(game, other, &item));
        }
    }
    if !returned.is_empty() {
        decline(game, other, refusal.as_deref().unwrap_or_default());
        announce(game, [other, actor], GIVE, &game.the_items(&returned));
        returned.into_iter().for_each(|item| belongings::gain(game, actor, item));
    }
    if game.state[other].mob().is_some() {
        for id in to_try_on {
            game.queue_command(other, &format!("gearup !{id}"), 0, Source::Script);
        }
    }
    Ok(())
}

/// Whether a player's gift has a `max`, or holds something that has. A mob that nobody can kill
/// would keep that from the world for good, whereas a servant's master can have it back.
fn would_strand(game: &Game, giver: ActorId, recipient: ActorId, item: &Item) -> bool {
    game.state[giver].player().is_some()
        && game.state[recipient].mob().is_some()
        && !game.is_charmed(recipient)
        && item.with_contents().any(|it| caps::max(game, Thing::Item(it.id)).is_some())
}

/// The commands that a mob runs when it turns down a player's gift, or `None` if it keeps gifts.
fn refusal(game: &Game, mob: ActorId, giver: ActorId) -> Option<String> {
    game.state[giver].player()?;
    game.state[mob].mob()?.template.gift_refusal.clone()
}

fn decline(game: &mut Game, mob: ActorId, refusal: &str) {
    refusal.split(';').for_each(|line| super::run(game, mob, line, Source::Script));
}

fn show(game: &mut Game, actor: ActorId, Owned(item): Owned, Other(viewer): Other) -> Outcome {
    unless(game.why_cannot_address(actor, viewer))?;
    if game.state[viewer].player().is_some() && !game.can_see(viewer) {
        return refuse(text!["It is too dark for ", game.the(viewer), " to see."]);
    }
    announce(game, [actor, viewer], ["show", "shows"], &game.the_item(&item));
    game.tell(viewer, appearance::describe_item(game, viewer, &item));
    game.gift_hook(hooks::mob::onShow, viewer, actor, Some(&item), 0);
    Ok(())
}
