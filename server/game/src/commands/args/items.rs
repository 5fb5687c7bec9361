//! Arguments that name items and gold.

use chitter_text::text;

use super::{Amount, Arg, Reader};
use crate::{
    commands::bags::where_packed,
    matching::{Fit, Named, Query, Ranking, Which},
    state::Item,
    systems::refusal::{Refusal, because, refuse},
    words::command,
};

impl<'a> Reader<'a> {
    /// Ranks a list of items against `typed`. Each key is an index in that list.
    pub(crate) fn rank_items(
        &self,
        typed: &str,
        items: impl IntoIterator<Item = &'a Item>,
    ) -> Ranking<'a, usize> {
        self.game.rank(typed, items.into_iter().map(Named::Item).enumerate())
    }

    fn pack(&self) -> &'a [Item] {
        &self.game.state[self.actor].durable.pack
    }

    /// The index of one item in the pack. Among equal fits, an item that is `apt` is preferred.
    pub(crate) fn carried(
        &mut self,
        typed: &str,
        apt: impl Fn(&Item) -> bool,
    ) -> Result<usize, Refusal> {
        let pack = self.pack();
        let found = self.one(&self.rank_items(typed, pack), |&at| apt(&pack[at]).into())?;
        found.ok_or_else(|| self.not_carried(typed))
    }

    /// Like [`Self::carried`], for one or more items.
    pub(crate) fn carried_items(
        &mut self,
        typed: &str,
        apt: impl Fn(&Item) -> bool,
    ) -> Result<Vec<usize>, Refusal> {
        let pack = self.pack();
        self.carried_among(typed, &self.rank_items(typed, pack), |&at| apt(&pack[at]).into())
    }

    /// Like [`Self::carried_items`], given a ranking of the pack that has already been made.
    fn carried_among(
        &mut self,
        typed: &str,
        pack: &Ranking<'_, usize>,
        preference: impl Fn(&usize) -> u8,
    ) -> Result<Vec<usize>, Refusal> {
        let places = self.several(pack, preference)?;
        if places.is_empty() { Err(self.not_carried(typed)) } else { Ok(places) }
    }

    pub(crate) fn not_carried(&self, typed: &str) -> Refusal {
        let worn = self.game.state[self.actor].durable.worn.values();
        because(match self.game.find_item(typed, worn) {
            _ if Query::new(typed).is_everything() => text!["You are carrying nothing."],
            Some(item) => {
                let advice = text![" on. You could ", command("remove"), " it."];
                text!["You have ", self.game.the_item(item), advice]
            }
            None => where_packed(self.game, self.actor, typed)
                .unwrap_or_else(|| text!["You aren't carrying \"", typed, "\"."]),
        })
    }
}

/// The index of one item in the pack.
pub(crate) struct Carried(pub(crate) usize);

impl Arg for Carried {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Refusal> {
        let typed = reader.words();
        reader.carried(typed, |_| true).map(Self)
    }
}

/// The indexes of one or more items in the pack.
pub(crate) struct CarriedItems(pub(crate) Vec<usize>);

impl Arg for CarriedItems {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Refusal> {
        let typed = reader.words();
        reader.carried_items(typed, |_| true).map(Self)
    }
}

/// A copy of one item that is carried or worn.
pub(crate) struct Owned(pub(crate) Item);

impl Arg for Owned {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Refusal> {
        let (typed, owned) = (reader.words(), reader.game.state[reader.actor].durable.items());
        let ranking = reader.game.rank(typed, owned.map(|item| (item, Named::Item(item))));
        let item = reader.one(&ranking, |_| 0)?.cloned().map(Self);
        item.ok_or_else(|| because(text!["You don't have \"", typed, "\"."]))
    }
}

/// Words that could mean money: `gold`, `5 gold`, `all coins`.
pub(crate) struct Money {
    /// The amount, or `None` if only the word was typed.
    pub(crate) amount: Option<Amount>,
}

impl Money {
    /// The money that `typed` means, unless an item fits the words better. `gold` means money even
    /// beside a gold ring, but `coin` does not beside an old coin.
    pub(crate) fn read(typed: &str, items: &Ranking<'_, usize>) -> Result<Option<Self>, Refusal> {
        let typed = typed.to_lowercase().replace("all.", "all ");
        let (number, noun) = match typed.split_whitespace().collect::<Vec<_>>()[..] {
            [noun] | ["the", noun] => (None, noun),
            [number, noun] | [number, "gold", noun] | [number @ "all", "my" | "the", noun] => {
                (Some(number), noun)
            }
            _ => return Ok(None),
        };
        let is_number = |it: &str| it == "all" || it.contains(|c: char| c.is_ascii_digit());
        if !["gold", "coin", "coins"].contains(&noun) || !number.is_none_or(is_number) {
            return Ok(None);
        }
        let is_also_an_item =
            noun != "gold" && matches!(items.best(), Some(Fit::Words | Fit::Plural));
        match items.query.which {
            Which::Count(count) if is_also_an_item && number.is_some() => {
                let money = command(text![count, " gold"]);
                refuse(text!["Which do you mean? Say ", money, ", or the item's whole name."])
            }
            _ if is_also_an_item || items.best() == Some(Fit::Exact) => Ok(None),
            _ => Ok(Some(Self { amount: number.map(Amount::parse).transpose()? })),
        }
    }
}

/// Items or gold that the actor gives up.
pub(crate) enum Goods {
    /// The items' indexes in the pack.
    Items(Vec<usize>),
    Gold(Amount),
}

impl Arg for Goods {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Refusal> {
        let typed = reader.words();
        let pack = reader.rank_items(typed, reader.pack());
        let Some(money) = Money::read(typed, &pack)? else {
            return reader.carried_among(typed, &pack, |_| 0).map(Self::Items);
        };
        reader.note_fit(Fit::Exact);
        if money.amount.is_none() && reader.game.state[reader.actor].player().is_some() {
            let choices = text![command("N gold"), " or ", command("all gold")];
            reader.question = Some(text!["How much? Say ", choices, "."]);
        }
        Ok(Self::Gold(money.amount.unwrap_or(Amount::All)))
    }
}
