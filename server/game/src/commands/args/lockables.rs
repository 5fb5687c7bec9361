//! Arguments that name something which shuts or locks.

use chitter_content::{Door, DoorState, Exit, Visibility};
use chitter_text::text;

use super::{Arg, Reader};
use crate::{
    Game,
    matching::{Fit, Named, Query, Which},
    state::{ActorId, Closable, Location, Lockable},
    systems::{
        bags::reach,
        closables, exits,
        refusal::{Refusal, refuse},
    },
    words::first_word,
};

impl<'a> Reader<'a> {
    /// The things at hand that shut, each with its name or with how well `typed` fits it.
    fn closables(&self, typed: &str) -> Vec<(Closable, Named<'a>)> {
        let doors = self.doors(typed).into_iter();
        let doors =
            doors.map(|(exit, fit)| (Closable::Door(exit.name.clone()), Named::Judged(fit)));
        let lidded =
            Location::at_hand(self.game, self.actor).filter(|it| self.game.lid(it.1).is_some());
        let bags =
            lidded.map(|(location, bag)| (Closable::Bag(location, bag.handle()), Named::Item(bag)));
        doors.chain(bags).collect()
    }

    /// The exits whose doors `typed` names: `gate`, `north`, `north gate` or `gate north`. The best
    /// fits come first.
    pub(crate) fn doors(&self, typed: &str) -> Vec<(&'a Exit, Fit)> {
        let (game, actor) = (self.game, self.actor);
        let exits = game.here(actor).exits.iter().filter(|exit| exit.door.is_some());
        let mut fitting = Vec::from_iter(
            exits.filter_map(|exit| Some((exit, door_fit(game, actor, exit, typed)?))),
        );
        fitting.sort_by_key(|it| it.1);
        // A ranking cannot count among things whose fits were judged for it, so `2.gate` is settled here.
        match fitting.first().map(|_| Query::new(typed).which) {
            Some(Which::Nth(n)) => Vec::from_iter(fitting.get(n).copied()),
            _ => fitting,
        }
    }
}

fn door_fit(game: &Game, actor: ActorId, exit: &Exit, typed: &str) -> Option<Fit> {
    let (door, query) = (exit.door.as_ref()?, Query::new(typed));
    let is_exit = |word| exits::named(game, actor, word).is_some_and(|it| it.name == exit.name);
    let name = game.markup(&door.name).to_string();
    let own_words = || std::iter::once(&name).chain(&door.keywords);
    let fit = |query: &Query| {
        let usual = query.fit(Door::USUAL_NAME).map(|fit| fit.max(Fit::Words));
        own_words().filter_map(|word| query.fit(word)).chain(usual).min()
    };
    if is_exit(query.name()) {
        Some(Fit::Exact)
    } else if exits::direction(query.name()).is_some() {
        None
    } else if exits::is_listed(game, actor, exit) {
        let halves =
            [Some(first_word(query.name())), query.name().rsplit_once(' ').map(|it| (it.1, it.0))];
        let beside_way = halves.into_iter().flatten().filter(|(way, _)| is_exit(way));
        let beside_way = beside_way.filter_map(|(_, rest)| fit(&Query::new(rest)));
        let by_exit = query.fit(&exit.name).map(|fit| fit.max(Fit::Words));
        beside_way.chain(fit(&query)).chain(by_exit).min()
    } else {
        // A secret door answers only to one who knows a whole word for it.
        let fits = own_words().chain([&exit.name]).filter_map(|word| query.fit(word));
        let is_named = exit.visibility == Visibility::Secret && !query.is_everything();
        fits.min().filter(|&fit| is_named && fit <= Fit::Words)
    }
}

/// The state in which a thing must be for this command to do anything.
fn state_for(command: &str) -> DoorState {
    match command {
        "close" => DoorState::Open,
        "unlock" | "picklock" => DoorState::Locked,
        _ => DoorState::Closed,
    }
}

impl Arg for Lockable {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Refusal> {
        let (game, actor, typed) = (reader.game, reader.actor, reader.words());
        let by_word = exits::named(game, actor, &typed.to_lowercase());
        let listed = exits::listed(game, actor).map(|exit| (exit, Named::Plain(&exit.name)));
        let listed = listed.filter(|_| by_word.is_none() && exits::direction(typed).is_none());
        let doorless =
            |(exit, named): (&Exit, _)| exit.door.is_none().then(|| (exit.name.clone(), named));
        let fixtures =
            (by_word.map(|exit| (exit, Named::Plain(typed))).and_then(doorless).into_iter())
                .chain(reader.containers().map(|(name, named)| (name.clone(), named)))
                .chain(listed.filter_map(doorless))
                .map(|(name, named)| (Self::Fixture(name), named));
        let closables = reader.closables(typed).into_iter().map(|it| (Self::Closable(it.0), it.1));
        let wanted = state_for(reader.command);
        let merit = |thing: &Self| match thing {
            Self::Fixture(name) => u8::from(game.here(actor).lock(name).is_some()),
            Self::Closable(it) => {
                2 + u8::from(closables::inspect(game, actor, it).is_ok_and(|it| it.state == wanted))
            }
        };
        match reader.one(&game.rank(typed, closables.chain(fixtures)), merit)? {
            Some(thing) if merit(&thing) > 0 => Ok(thing),
            Some(_) => refuse("That has no lock."),
            None if game.find_item(typed, reach::bags(game, actor).map(|it| it.1)).is_some() => {
                refuse("That has no lid.")
            }
            None => refuse(text!["There is no exit or container \"", typed, "\" here."]),
        }
    }
}

impl Arg for Closable {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Refusal> {
        match Lockable::read(reader)? {
            Lockable::Closable(thing) => Ok(thing),
            Lockable::Fixture(_) => refuse("That does not open or close."),
        }
    }
}
