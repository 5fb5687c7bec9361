//! Picking things up, and taking them out of whatever holds them.

use chitter_text::{Text, text};

use super::{
    Command, Outcome, Refusal,
    args::{self, Amount, Arg, Money, Reader, Scenery, form},
    bags, because, gear, pets, refuse,
};
use crate::{
    Game,
    matching::{Fit, Named, Query, Which},
    script::hooks,
    state::{ActorId, FloorItem, Item, ItemList, Location},
    systems::{bags::reach, belongings, gifts, locks},
    words::{gold, tally},
};

pub(super) const COMMANDS: &[Command] = &[Command::new(
    "get",
    &[
        form!("(up) ITEM (up)", get).shown_as("ITEM\ngold\nall"),
        form!("ITEM (from|off|out) (of) CONTAINER", get)
            .shown_as("ITEM from CONTAINER\nITEM from BAG\nall from BAG"),
        form!("off ITEM", gear::remove).unlisted(),
        form!("ITEM off", gear::remove).unlisted(),
    ],
    "Picks things up. 2.ITEM is the second of that name, 3 ITEM is three, and all.ITEM is \
         every one.",
)
.aliases(&["g", "take", "pick"])];

/// Where things are taken from.
#[derive(Clone, PartialEq)]
enum Holder {
    Ground,
    /// The items that the actor has hidden in this room.
    Stash,
    Container(String),
    Bag(Location),
    Pet,
}

impl Holder {
    /// Reads the next slot. Among bags of one name, one that has what is `wanted` is meant.
    fn read(reader: &mut Reader<'_>, wanted: &str) -> Result<Self, Refusal> {
        let (game, actor, typed) = (reader.game, reader.actor, reader.words());
        if typed.is_empty() {
            return Ok(Self::Ground);
        }
        let containers = reader.containers().map(|(name, it)| (Self::Container(name.clone()), it));
        let pet = game.pet(reader.actor).map(|pet| (Self::Pet, Named::Pet(pet)));
        // Loot lies on the ground, but players are used to typing `get all from corpse`.
        let query = Query::new(typed);
        let usual = match query.name() {
            "stash" => Some(Self::Stash),
            "ground" | "floor" => Some(Self::Ground),
            name => name.contains("corpse").then_some(Self::Ground),
        };
        let bags = bags::at_hand(reader).map(|(location, it)| (Self::Bag(location), it));
        let usual = usual.map(|it| (it, Named::Judged(Fit::Exact)));
        let all = containers.chain(bags).chain(pet).chain(usual);
        let has_it = |holder: &Self| {
            let Self::Bag(location) = holder else { return false };
            let bag = location.item(game);
            game.is_open(bag) && game.find_item(wanted, &bag.contents).is_some()
        };
        let found = reader.one(&game.rank(typed, all), |it| has_it(it).into())?;
        found.ok_or_else(|| {
            let absent = || text!["There is no \"", typed, "\" here to take it from."];
            because(bags::why_no_bag(game, actor, typed).unwrap_or_else(absent))
        })
    }
}

/// The things to take, and where they are. It takes two slots, of which the second is optional.
struct ToTake {
    holder: Holder,
    /// The items' indexes on the floor, in the bag or among the pet's items.
    places: Vec<usize>,
    gold: u64,
}

impl Holder {
    fn container(&self) -> Option<&str> {
        if let Self::Container(name) = self { Some(name) } else { None }
    }

    /// The holder's items, each with its index, and its gold.
    fn contents<'a>(
        &self,
        game: &'a Game,
        actor: ActorId,
        is_all: bool,
    ) -> (Vec<(usize, &'a Item)>, u64) {
        let state = game.state.room(game.state[actor].room());
        let item = |(place, floor_item): (usize, &'a FloorItem)| (place, &floor_item.item);
        match self {
            Self::Pet => (game.pet(actor).iter().flat_map(|it| &it.items).enumerate().collect(), 0),
            Self::Bag(location) => (location.item(game).contents.iter().enumerate().collect(), 0),
            Self::Stash => {
                let user = game.state[actor].user();
                let floor = state.saved.floor.iter().enumerate();
                let own = floor.filter(|(_, it)| user.is_some() && it.stashed_by == user);
                // An item that a search has uncovered lies in the open, but may still be taken from
                // the stash by name.
                (own.chain(state.visible().filter(|_| !is_all)).map(item).collect(), 0)
            }
            Self::Ground | Self::Container(_) => {
                let name = self.container();
                (state.within(name).map(item).collect(), state.saved.gold_in(name))
            }
        }
    }
}

impl ToTake {
    fn find(reader: &mut Reader<'_>, holder: &Holder, typed: &str) -> Result<Self, Refusal> {
        let (game, actor) = (reader.game, reader.actor);
        let is_all = Query::new(typed).is_everything();
        let (mut items, there) = holder.contents(game, actor, is_all);
        let fixed = Vec::from_iter(items.iter().filter(|it| game.is_fixed(it.1)).map(|it| it.0));
        if Query::new(typed).which == Which::All {
            items.retain(|it| !fixed.contains(&it.0));
        }
        let ranking = game.rank(typed, items.into_iter().map(|(at, it)| (at, Named::Item(it))));
        let money = Money::read(typed, &ranking)?.filter(|_| there > 0);
        let (places, gold) = match money {
            Some(money) => (Vec::new(), money.amount.unwrap_or(Amount::All).of(there).min(there)),
            None => {
                let places = reader.several(&ranking, |at| (!fixed.contains(at)).into())?;
                (places, if is_all { there } else { 0 })
            }
        };
        if !places.is_empty() || gold > 0 {
            return Ok(Self { holder: holder.clone(), places, gold });
        }
        refuse(match holder {
            Holder::Bag(_) if is_all => text!["There is nothing in it to take."],
            Holder::Container(_) | Holder::Bag(_) => text!["There is nothing like that in it."],
            Holder::Pet => text!["Your pet isn't carrying that."],
            _ if is_all => text!["There is nothing here to take."],
            _ if args::read::<Scenery>(game, actor, typed).is_ok() => text!["You can't take that."],
            _ => bags::where_packed(game, actor, typed)
                .unwrap_or_else(|| text!["You don't see \"", typed, "\" on the ground."]),
        })
    }
}

impl Arg for ToTake {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Refusal> {
        let (game, typed) = (reader.game, reader.words());
        let holder = Holder::read(reader, typed)?;
        reader.note_progress();
        if let Holder::Bag(location) = holder {
            bags::opened(game, reader.actor, location)?;
        }
        let room = game.state[reader.actor].room();
        match Self::find(reader, &holder, typed) {
            Err(_) if typed.eq_ignore_ascii_case("corpse") => Self::find(reader, &holder, "all"),
            // A locked container must not reveal what it lacks, so the refusal waits until it is
            // open.
            Err(_) if holder.container().is_some_and(|name| locks::is_locked(game, room, name)) => {
                reader.note_fit(Fit::Inside);
                Ok(Self { holder, places: Vec::new(), gold: 0 })
            }
            found => found,
        }
    }
}

fn get(
    game: &mut Game,
    actor: ActorId,
    ToTake { holder, places, gold: amount }: ToTake,
) -> Outcome {
    if holder == Holder::Pet {
        return pets::unload_pet(game, actor, &places);
    }
    let (room, container) = (game.state[actor].room(), holder.container());
    container.map_or(Ok(()), |name| locks::open(game, actor, name))?;
    if places.is_empty() && amount == 0 {
        return refuse("There is nothing like that in it.");
    }
    let (there, _) = holder.contents(game, actor, false);
    if let Some((_, item)) = there.iter().find(|it| game.is_fixed(it.1) && places.contains(&it.0)) {
        return refuse(text!["You can't pick up ", game.the_item(*item), "."]);
    }
    let bag = match holder {
        Holder::Bag(location) => {
            bags::opened(game, actor, location).map(|_| Some(location.position(game)))?
        }
        _ => None,
    };
    let at = |at| bag.as_ref().map_or(ItemList::Floor(room).at(at), |bag| bag.inside(at));
    let places = match game.items_allowed(hooks::item::onTryGet, actor, places, at) {
        Err(_) if amount > 0 && game.state[actor].room() == room => Vec::new(),
        allowed => allowed?,
    };
    let (source, items) = match holder {
        Holder::Bag(location) => {
            let name = game.the_item(bags::opened(game, actor, location)?);
            (Some(name), reach::take_out(game, location, &places))
        }
        _ => (container.map(|name| text!["the ", name]), belongings::pick_up(game, room, &places)),
    };
    let mut names: Vec<Text> = items.into_iter().map(|item| pocket(game, actor, item)).collect();
    if amount > 0 {
        names.push(gold(gifts::pocket_gold(game, actor, container, amount)));
    }
    match source {
        Some(source) => {
            game.narrate(actor, ("take", "takes"), text![" ", tally(names), " from ", source, "."])
        }
        None => game.narrate(actor, ("pick", "picks"), text![" up ", tally(names), "."]),
    }
    Ok(())
}

/// Puts an item in the pack or, if it is money, in the purse. Returns the words for what was gained.
fn pocket(game: &mut Game, actor: ActorId, item: Item) -> Text {
    let name = game.the_item(&item);
    match game.content.items.get(&item.id).map_or(0, |it| it.gold) {
        // A builder's sample, which is a changed copy, is worth nothing.
        coins @ 1.. if item.contents.is_empty() && item.changes.is_none() => {
            belongings::add_gold(game, actor, coins.into());
            text![name, " (", gold(coins), ")"]
        }
        _ => {
            belongings::gain(game, actor, item);
            name
        }
    }
}
