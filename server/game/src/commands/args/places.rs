//! Arguments that name parts of the room.

use chitter_content::Exit;
use chitter_text::text;

use super::{Arg, Reader};
use crate::{
    matching::{Fit, Named, is_plural_of},
    systems::{
        appearance, exits, mutators,
        refusal::{Refusal, because},
    },
    words::skip_word,
};

/// Words for things that every room has, whatever its description says.
const EVERYWHERE: [&str; 10] =
    ["here", "room", "around", "area", "place", "floor", "ground", "wall", "ceiling", "corpse"];

impl<'a> Reader<'a> {
    /// The exit that `typed` names, in full or by its start.
    pub(crate) fn exit(&mut self, typed: &str) -> Option<&'a Exit> {
        let name = skip_word(typed.trim_matches('"'), &["the"]).to_lowercase();
        let whole = exits::named(self.game, self.actor, &name).map(|exit| {
            let is_whole = exit.name == name || exits::direction(&name).is_some();
            (exit, if is_whole { Fit::Exact } else { Fit::Words })
        });
        let begun = || Some((exits::starting_with(self.game, self.actor, &name)?, Fit::Prefix));
        whole.or_else(begun).inspect(|it| self.note_fit(it.1)).map(|it| it.0)
    }

    /// The room's containers.
    pub(crate) fn containers(&self) -> impl Iterator<Item = (&'a String, Named<'a>)> + use<'a> {
        let containers = self.game.here(self.actor).containers.iter();
        containers.map(|it| (&it.name, Named::Plain(&it.name)))
    }
}

/// An exit that the actor knows of, by its name or by that of its door.
pub(crate) struct Way(pub(crate) Exit);

impl Arg for Way {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Refusal> {
        let typed = reader.words();
        let by_door = |reader: &mut Reader<'_>| {
            let (exit, fit) = reader.doors(typed).into_iter().next()?;
            reader.note_fit(fit);
            Some(exit.clone())
        };
        reader
            .exit(typed)
            .cloned()
            .or_else(|| by_door(reader))
            .map(Self)
            .ok_or_else(|| because("You can't go that way."))
    }
}

/// The name of a container in the room.
pub(crate) struct Container(pub(crate) String);

impl Arg for Container {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Refusal> {
        let typed = reader.words();
        let found = reader.one(&reader.game.rank(typed, reader.containers()), |_| 0)?;
        found.cloned().map(Self).ok_or_else(|| because(text!["There is no \"", typed, "\" here."]))
    }
}

/// Anything that is in the room, or that its description mentions.
pub(crate) struct Scenery;

impl Arg for Scenery {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Refusal> {
        let (game, actor, typed) = (reader.game, reader.actor, reader.words());
        let room = game.here(actor);
        let (title, description) = mutators::describe(game, room);
        let prose = format!("{title} {description}").to_lowercase();
        let noun = typed.rsplit(' ').next().unwrap_or_default().to_lowercase();
        let is_noun =
            |word: &str| word == noun || is_plural_of(word, &noun) || is_plural_of(&noun, word);
        let floor = game.state.room(room.id).visible().map(|(_, it)| Named::Item(&it.item));
        let things = floor.chain(reader.containers().map(|it| it.1));
        let things = things.chain(reader.company().map(|it| it.1)).map(|it| ((), it));
        let is_here = prose.split(|it: char| !it.is_alphanumeric()).chain(EVERYWHERE).any(is_noun)
            || appearance::noun(room, typed).is_some()
            || exits::named(game, actor, &noun).is_some()
            || reader.doors(typed).iter().any(|it| exits::is_listed(game, actor, it.0))
            || game.rank(typed, things).best().is_some();
        // Descriptions often have the words `up` and `down`, which are directions and not things.
        let is_here = is_here && exits::direction(&noun).is_none();
        reader.note_fit(Fit::Inside);
        is_here.then_some(Self).ok_or_else(|| because(text!["You don't see \"", typed, "\" here."]))
    }
}
