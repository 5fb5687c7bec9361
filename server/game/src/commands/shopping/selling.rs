//! Selling to merchants, and asking them for an offer or an appraisal.

use chitter_content::Ware;
use chitter_text::{Text, text};

use super::{Merchant, merchants};
use crate::{
    Game,
    commands::{
        args::{Carried, CarriedItems},
        skills::crafts::findings,
    },
    state::{ActorId, Item},
    systems::{
        belongings,
        refusal::{Outcome, Refusal, refuse},
        shop,
    },
    words::{gold, tally},
};

const APPRAISAL_FEE: u64 = 20;

fn buyers(game: &Game, actor: ActorId, named: Option<Merchant>) -> Result<Vec<ActorId>, Refusal> {
    named.map_or_else(|| merchants(game, actor), |it| Ok(vec![it.0]))
}

/// The buyer who would pay most for an item, with the price. If nobody would buy it, the error is
/// one buyer's reason.
fn best_bid(game: &Game, buyers: &[ActorId], item: &Item) -> Result<(ActorId, u64), Text> {
    let bids = buyers.iter().map(|&it| (it, shop::bid(game, it, item)));
    match bids.max_by_key(|(_, bid)| bid.unwrap_or(0)) {
        Some((merchant, Ok(price))) => Ok((merchant, price)),
        Some((merchant, Err(why))) => {
            Err(text![game.the(merchant), " ", why, " ", game.the_item(item)])
        }
        None => Err(Text::default()),
    }
}

/// Joins clauses into one sentence, in which identical clauses are counted and not repeated.
fn sentence(clauses: Vec<Text>) -> Option<Text> {
    (!clauses.is_empty()).then(|| text![tally(clauses), "."])
}

pub(super) fn sell(
    game: &mut Game,
    actor: ActorId,
    CarriedItems(places): CarriedItems,
    to: Option<Merchant>,
) -> Outcome {
    let buyers = buyers(game, actor, to)?;
    let (mut sold, mut takings, mut unwanted) = (Vec::new(), 0, Vec::new());
    for place in places {
        let item = &game.state[actor].durable.pack[place];
        match best_bid(game, &buyers, item) {
            Ok((merchant, price)) => {
                // Each sale lowers the price of the next.
                shop::adjust_stock(game, merchant, &Ware::Item(item.id), 1);
                sold.push(place);
                takings += price;
            }
            Err(why) => unwanted.push(why),
        }
    }
    let unwanted = sentence(unwanted);
    if sold.is_empty() {
        return refuse(unwanted.unwrap_or_default());
    }
    let items = belongings::lose(game, actor, &sold);
    belongings::add_gold(game, actor, takings);
    let deal = text![" ", game.the_items(&items), " for ", gold(takings), "."];
    game.narrate(actor, ("sell", "sells"), deal);
    unwanted.into_iter().for_each(|news| game.tell(actor, news));
    Ok(())
}

pub(super) fn offer(
    game: &mut Game,
    actor: ActorId,
    CarriedItems(places): CarriedItems,
    to: Option<Merchant>,
) -> Outcome {
    let buyers = buyers(game, actor, to)?;
    let clauses = places.into_iter().map(|place| {
        let item = &game.state[actor].durable.pack[place];
        best_bid(game, &buyers, item).map_or_else(
            |why| why,
            |(merchant, price)| {
                text![game.the(merchant), " would pay ", gold(price), " for ", game.the_item(item)]
            },
        )
    });
    game.tell(actor, sentence(clauses.collect()).unwrap_or_default());
    Ok(())
}

pub(super) fn appraise(game: &mut Game, actor: ActorId, Carried(place): Carried) -> Outcome {
    let (merchant, fee) = (game.the(merchants(game, actor)?[0]), gold(APPRAISAL_FEE));
    if game.state[actor].durable.gold < APPRAISAL_FEE {
        return refuse(text![merchant, " wants ", fee, " for that."]);
    }
    belongings::take_gold(game, actor, APPRAISAL_FEE);
    let findings = findings(game, actor, &game.state[actor].durable.pack[place], i32::MAX);
    game.tell(actor, text!["For ", fee, ", ", merchant, " looks over the ", findings]);
    Ok(())
}
