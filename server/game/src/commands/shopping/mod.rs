//! Buying and selling.

mod layout;
mod selling;

use chitter_content::Ware;
use chitter_text::{Text, Tone, text};

use self::layout::Row;
use super::{
    Command, Outcome, Refusal,
    args::{Arg, Number, Reader, form},
    because, refuse,
};
use crate::{
    Game,
    matching::{Named, Query},
    script::hooks,
    state::{ActorId, FollowUp, Item, Origin},
    systems::{
        appearance, bags, belongings, charm, lives, loot, pets,
        shop::{self, Offer},
        spawning,
    },
    words::{command, gold, indefinite},
};

/// The most that one `buy N ITEM` buys.
const LARGEST_ORDER: u32 = 20;

pub(super) const COMMANDS: &[Command] = &[
    Command::new("list", &[form!("", list)], "Shows what the merchants here sell.")
        .aliases(&["shop", "wares"])
        .for_players(),
    Command::new(
        "buy",
        &[form!("[N] ITEM [from WHO]", buy).shown_as("ITEM\nN ITEM\nITEM from WHO")],
        "Buys from a merchant here.",
    )
    .irreversible()
    .for_players(),
    Command::new(
        "sell",
        &[form!("ITEM [to WHO]", selling::sell)],
        "Sells to a merchant who deals in such things, for up to a quarter of its worth.",
    )
    .irreversible()
    .for_players(),
    Command::new(
        "offer",
        &[form!("ITEM [to WHO]", selling::offer)],
        "Asks what a merchant would pay, without selling.",
    )
    .aliases(&["value"])
    .for_players(),
    Command::new(
        "appraise",
        &[form!("ITEM", selling::appraise)],
        "Has a merchant tell you all about an item, for 20 gold.",
    )
    .for_players()
    .in_full(),
];

pub(super) fn merchants_here(game: &Game, actor: ActorId) -> impl Iterator<Item = ActorId> {
    let sells = |&id: &ActorId| game.real_mob(id).is_some_and(|mob| !mob.template.shop.is_empty());
    game.noticed_by(actor).filter(sells)
}

/// A merchant in the room who is free to trade.
struct Merchant(ActorId);

impl Arg for Merchant {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Refusal> {
        let (free, typed) = (merchants(reader.game, reader.actor)?, reader.words());
        match reader.other(typed, |it| free.contains(&it).into())? {
            merchant if free.contains(&merchant) => Ok(Self(merchant)),
            other => refuse(text![reader.game.the(other), " is not trading."]),
        }
    }
}

/// The merchants in the room who are free to trade. It refuses if there are none.
fn merchants(game: &Game, actor: ActorId) -> Result<Vec<ActorId>, Refusal> {
    let (busy, free): (Vec<_>, Vec<_>) =
        merchants_here(game, actor).partition(|&id| game.is_fighting(id));
    match busy.first() {
        _ if !free.is_empty() => Ok(free),
        Some(&merchant) => refuse(text![game.the(merchant), " is too busy fighting to trade."]),
        None => refuse("There is no merchant here."),
    }
}

/// A ware's name, as markup, and its description.
fn ware_words<'a>(game: &'a Game, ware: &'a Ware) -> Option<(&'a str, Text)> {
    Some(match ware {
        Ware::Item(id) => {
            game.content.items.get(id).map(|it| (&*it.name, it.description.clone()))?
        }
        Ware::Buff(id) => {
            game.content.buffs.get(id).map(|it| (&*it.name, it.description.clone()))?
        }
        Ware::Mercenary(id) => game
            .content
            .mobs
            .get(id)
            .map(|it| (&*it.name, text!["For hire: level ", it.level, "."]))?,
        Ware::Pet(kind) => (kind, text!["A pet, in place of any that you have."]),
    })
}

fn ware_name(game: &Game, ware: &Ware) -> Text {
    match ware {
        Ware::Item(id) => game.item_name(*id),
        _ => Tone::ItemName.paint(game.markup(ware_words(game, ware).unwrap_or_default().0)),
    }
}

fn cost(game: &Game, offer: &Offer) -> Text {
    let trade = offer.trade.map(|item| text![" and ", indefinite(game.item_name(item))]);
    text![gold(offer.price), trade.unwrap_or_default()]
}

fn row(game: &mut Game, merchant: ActorId, offer: &Offer) -> Row {
    let mut facts = match offer.ware {
        Ware::Item(id) => {
            game.content.items.get(&id).map(appearance::item_facts).unwrap_or_default()
        }
        _ => Vec::new(),
    };
    if facts.is_empty() {
        let words = ware_words(game, &offer.ware).map(|it| it.1.to_string());
        facts.extend(
            words.map(|it| it.trim_end_matches('.').to_owned()).filter(|it| !it.is_empty()),
        );
    }
    let limits =
        [offer.quantity().map(|it| it as usize), shop::room_left(game, merchant, &offer.ware)];
    facts.extend(limits.into_iter().flatten().min().map(|left| format!("{left} left")));
    Row { name: ware_name(game, &offer.ware), cost: cost(game, offer), facts: facts.join(", ") }
}

fn list(game: &mut Game, actor: ActorId) -> Outcome {
    let mut view = Text::default();
    for merchant in merchants(game, actor)? {
        view.line(text![game.the(merchant), " sells:"].capitalized());
        let rows =
            Vec::from_iter(shop::offers(game, merchant).iter().map(|it| row(game, merchant, it)));
        view.line(layout::of(game, actor, &rows));
    }
    if game.rules.death_is_permanent {
        view.line(text![
            "You can ",
            command("buy life"),
            " here, for ",
            gold(game.rules.life_price),
            "."
        ]);
    }
    let purse = gold(game.state[actor].durable.gold);
    view.line(text![
        "You have ",
        purse,
        ". You can ",
        command("look"),
        " at a thing before you ",
        command("buy"),
        " it."
    ]);
    game.tell(actor, view);
    Ok(())
}

/// What is for sale in the room, in the order of `list`, and who sells it.
pub(super) fn on_sale(game: &Game, actor: ActorId) -> Result<Vec<(ActorId, Offer)>, Refusal> {
    let offers = |it| shop::offers(game, it).into_iter().map(move |offer| (it, offer));
    Ok(merchants(game, actor)?.into_iter().flat_map(offers).collect())
}

pub(super) fn named<'a>(game: &'a Game, ware: &Ware) -> Named<'a> {
    let name = match ware {
        Ware::Item(id) => return Named::NewItem(*id),
        Ware::Buff(id) => game.content.buffs.get(id).map(|it| &it.name),
        Ware::Mercenary(id) => game.content.mobs.get(id).map(|it| &it.name),
        Ware::Pet(kind) => game.content.pets.get_key_value(kind).map(|it| it.0),
    };
    Named::Plain(name.map_or("", String::as_str))
}

pub(super) fn describe_ware(game: &Game, viewer: ActorId, seller: ActorId, offer: &Offer) -> Text {
    let view = match offer.ware {
        Ware::Item(id) if shop::is_own_ware(game, seller, id) => {
            appearance::describe_item(game, viewer, &bags::looks::sample(game, id))
        }
        Ware::Item(id) => appearance::describe_item(game, viewer, &Item::new(id)),
        _ => {
            let words = ware_words(game, &offer.ware).unwrap_or_default().1;
            text![ware_name(game, &offer.ware), "\n", words]
        }
    };
    text![view, "\nIt costs ", cost(game, offer), "."]
}

/// The argument of `buy`. It takes two slots: a ware, and optionally its seller.
enum Purchase {
    Ware(ActorId, Ware),
    Life,
}

impl Arg for Purchase {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Refusal> {
        let (game, typed) = (reader.game, reader.words());
        let mut offers = on_sale(game, reader.actor)?;
        if let Some(Merchant(seller)) = reader.read()? {
            offers.retain(|it| it.0 == seller);
        }
        if game.rules.death_is_permanent
            && ["life", "extra life"].contains(&Query::new(typed).name())
        {
            return Ok(Self::Life);
        }
        let ranking = game.rank(typed, offers.iter().map(|it| (it, named(game, &it.1.ware))));
        let found = reader.one(&ranking, |it| (it.1.quantity() != Some(0)).into())?;
        found.map(|(seller, offer)| Self::Ware(*seller, offer.ware.clone())).ok_or_else(|| {
            let advice = text!["Type ", command("list"), " to see what is for sale."];
            because(text!["Nobody here sells \"", typed, "\". ", advice])
        })
    }
}

fn buy(game: &mut Game, actor: ActorId, number: Option<Number<u32>>, what: Purchase) -> Outcome {
    let number = number.map_or(1, |it| it.0);
    if !(1..=LARGEST_ORDER).contains(&number) {
        return refuse(text!["You can buy from 1 to ", LARGEST_ORDER, " at a time."]);
    }
    (0..number).try_for_each(|_| match &what {
        Purchase::Ware(merchant, ware) => buy_one(game, actor, *merchant, ware),
        Purchase::Life => lives::buy(game, actor),
    })
}

fn buy_one(game: &mut Game, actor: ActorId, merchant: ActorId, ware: &Ware) -> Outcome {
    let is_capped = shop::room_left(game, merchant, ware) == Some(0);
    // The last purchase may have been the last in stock, or its script may have moved someone.
    let offer = on_sale(game, actor)?.into_iter().find(|it| it.0 == merchant && it.1.ware == *ware);
    let sold_out = || because(text![game.the(merchant), " is out of those for now."]);
    let (_, offer) =
        offer.filter(|it| it.1.quantity() != Some(0) && !is_capped).ok_or_else(sold_out)?;
    let (name, purse) = (indefinite(ware_name(game, &offer.ware)), game.state[actor].durable.gold);
    if purse < offer.price.into() {
        return refuse(text![
            name,
            " costs ",
            gold(offer.price),
            ", and you have ",
            gold(purse),
            "."
        ]);
    }
    let traded = |game: &Game| {
        let mut pack = game.state[actor].durable.pack.iter();
        pack.position(|it| Some(it.id) == offer.trade && it.contents.is_empty() && it.is_real())
    };
    let afford = |game: &Game| {
        let is_short = game.state[actor].durable.gold < offer.price.into()
            || offer.trade.is_some() && traded(game).is_none();
        let is_bag = offer.trade.is_some_and(|it| game.bag(it).is_some());
        let ending = if is_bag { ", which must be empty." } else { "." };
        if is_short { refuse(text![&name, " costs ", cost(game, &offer), ending]) } else { Ok(()) }
    };
    afford(game)?;
    match offer.ware {
        Ware::Mercenary(_) if game.servants(actor).len() >= game.most_servants(actor) => {
            return refuse("You have as many followers as you can manage.");
        }
        Ware::Item(id)
            if game.item_hook(hooks::item::onTryPurchase, actor, &Item::new(id)) == Some(false) =>
        {
            return Ok(());
        }
        _ => {}
    }
    // The hook may have taken the gold or the item to trade.
    afford(game)?;
    belongings::destroy(game, actor, traded(game).as_slice());
    belongings::take_gold(game, actor, offer.price.into());
    shop::adjust_stock(game, merchant, &offer.ware, -1);
    game.tell(actor, text!["You buy ", &name, " for ", cost(game, &offer), "."]);
    game.show_action(actor, &[], |who| text![who, " buys ", &name, "."]);
    match offer.ware {
        Ware::Item(id) => {
            let is_own = shop::is_own_ware(game, merchant, id);
            let bought = if is_own { loot::new_item(game, id) } else { Item::new(id) };
            if let Some(item) = game.purchase_hook(actor, bought) {
                belongings::gain(game, actor, item);
            }
        }
        Ware::Buff(id) => game.state.agenda.follow_up(FollowUp::GiveBuff(actor, id)),
        Ware::Mercenary(mob) => {
            let origin = Origin { mob, home: game.state[actor].room(), entry: None };
            let listed = game.content.mobs.get(&mob).map(|it| it.level);
            if let Some(hired) = spawning::spawn_mob_at_level(game, origin, listed) {
                charm::bind(game, hired, actor, None, charm::DISMISSAL);
            }
        }
        Ware::Pet(kind) => pets::adopt(game, actor, &kind),
    }
    Ok(())
}
