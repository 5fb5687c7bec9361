//! The command that enters a minigame. Each registered game has one, under the game's name.

use chitter_content::InstalledGame;
use chitter_text::{Text, Tone, text};

use super::{
    Command, Outcome, Refusal,
    args::{Arg, Form, FreeText, Reader, form},
    because, refuse,
};
use crate::{Game, minigames, state::ActorId};

const BARE: &[Form] = &[form!("", |game, actor, name: GameName| enter(game, actor, name, None))];
const WITH_WORDS: &[Form] = &[form!("[TEXT]", enter).shown_as("\n")];

/// A minigame's row of the command table. `help` lists it only if the world has the game.
pub(super) fn command(game: &InstalledGame) -> Command {
    let about = game.plugin.about();
    Command::new(about.name, if about.takes_words { WITH_WORDS } else { BARE }, about.help)
        .for_players()
        .in_open_zones()
        .offered_if(if game.rules.is_some() { |_| true } else { |_| false })
}

/// The name of the command that is running, which is also its game's. It takes no slot.
struct GameName(&'static str);

impl Arg for GameName {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Refusal> {
        Ok(Self(reader.command))
    }
}

fn enter(
    game: &mut Game,
    actor: ActorId,
    GameName(name): GameName,
    words: Option<FreeText>,
) -> Outcome {
    let installed = minigames::named(game, name).ok_or(Refusal::Usage)?;
    let about = installed.plugin.about();
    let room = minigames::room_of(installed).and_then(|room| game.content.rooms.get(&room));
    let room =
        room.ok_or_else(|| because(text!["This world has no ", about.proper_name(), "."]))?;
    if game.state[actor].room() != room.id {
        let (title, place) = (Text::from(about.title), Tone::RoomTitle.paint(&room.title));
        let advice = text!["Find ", place, ", in ", &*room.zone, "."];
        return refuse(text![title.capitalized(), " is not played here. ", advice]);
    } else if game.is_fighting(actor) {
        return refuse("Not in the middle of a fight.");
    }
    minigames::enter(game, actor, name, &words.unwrap_or_default().0);
    Ok(())
}
