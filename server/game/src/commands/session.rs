//! Commands to start, save and quit, to change a password, and to die.

use chitter_content::room_tag;
use chitter_text::text;

use super::{
    Command, Outcome,
    args::{FreeText, form},
    refuse, shopping,
};
use crate::{
    Game, Request,
    state::{ActorId, Source},
    systems::{copies, death, travel},
    words::{command, tally},
};

pub(super) const COMMANDS: &[Command] = &[
    Command::new(
        "save",
        &[form!("", save)],
        "Saves your character, though the game does that as you play.",
    )
    .in_minigames()
    .for_players()
    .while_downed(),
    Command::new("password", &[form!("", password)], "Asks for your password, and for a new one.")
        .private()
        .for_players()
        .in_full(),
    Command::new(
        "quit",
        &[form!("", quit)],
        "Leaves the game. You come back where you left, with all you had.",
    )
    .aliases(&["logout"])
    .in_minigames()
    .for_players()
    .while_downed()
    .in_full(),
    Command::new(
        "suicide",
        &[form!("", suicide), form!("vanish", super::mob::despawn).for_mobs()],
        "Dies at once, with the usual cost of dying.",
    )
    .while_downed()
    .in_full(),
    Command::new(
        "noop",
        &[form!("", |_, _| Ok(()))],
        "Does nothing. For a mob, with a wait, it is a pause.",
    )
    .while_downed()
    .in_full(),
    Command::new(
        "default",
        &[form!("", default)],
        "Does what this room is for: lists wares, trains, banks, or else looks.",
    )
    .for_players()
    .in_full(),
    Command::new(
        "start",
        &[form!("[RACE]", start)],
        "Leads a character out of the void, and into the game.",
    )
    .for_players()
    .in_full()
    .offered_if(|_| false),
];

fn default(game: &mut Game, actor: ActorId) -> Outcome {
    let room = game.here(actor);
    let uses = [
        (shopping::merchants_here(game, actor).next().is_some(), "list"),
        (!room.training.is_empty(), "train"),
        (room.has_tag(room_tag::BANK), "bank"),
        (room.has_tag(room_tag::STORAGE), "storage"),
    ];
    let line = uses.into_iter().find(|it| it.0).map_or("look", |it| it.1);
    super::run(game, actor, line, Source::Implied);
    Ok(())
}

fn start(game: &mut Game, actor: ActorId, race: Option<FreeText>) -> Outcome {
    let FreeText(race) = race.unwrap_or_default();
    let (room, rules) = (game.state[actor].room(), &game.rules);
    if room != rules.void_room || room == rules.start_room {
        let advice = text![
            command("quests"),
            " for what to do next, or ",
            command("help"),
            " for the commands."
        ];
        return refuse(text!["You have started already. Type ", advice]);
    }
    let is_new = game.state[actor].durable.xp == 0;
    if is_new && game.selectable_races().count() > 1 {
        let chosen = game.selectable_races().find(|it| it.name.eq_ignore_ascii_case(&race));
        let Some((race, alignment)) = chosen.map(|it| (it.id, it.alignment)) else {
            let races = tally(game.selectable_races().map(|it| text![&it.name]));
            return refuse(text!["Type ", command("start RACE"), ". The races are: ", races, "."]);
        };
        let vitals = game.state.vitals_mut(actor);
        (vitals.race, vitals.alignment) = (race, alignment);
        game.take_form(actor, None);
        game.restore_vitals(actor);
    }
    let tutorial = is_new.then(|| copies::tutorial(game)).flatten();
    game.state.store_soon(actor);
    travel::move_directly(
        game,
        actor,
        tutorial.unwrap_or(game.rules.start_room),
        ["fades away", "takes shape"],
    );
    Ok(())
}

fn save(game: &mut Game, actor: ActorId) -> Outcome {
    game.state.store_soon(actor);
    game.tell(actor, "Saved. The game also saves by itself, whenever you gain or lose anything.");
    Ok(())
}

fn password(game: &mut Game, actor: ActorId) -> Outcome {
    super::dispatch::require_typed(game, actor)?;
    if game.is_fighting(actor) {
        return refuse("Not in the middle of a fight.");
    }
    super::admin::request(game, actor, Request::ChangePassword)
}

fn quit(game: &mut Game, actor: ActorId) -> Outcome {
    if game.is_fighting(actor) {
        return refuse("You can't quit in the middle of a fight.");
    }
    game.tell(actor, "Everything is saved. Goodbye!");
    game.leave(actor);
    Ok(())
}

fn suicide(game: &mut Game, actor: ActorId) -> Outcome {
    death::die(game, actor, None);
    Ok(())
}
