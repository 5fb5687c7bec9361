//! Commands that suit the game to a player's client.

use chitter_text::text;

use super::{
    Command, Outcome,
    args::{Form, Keyword, form},
    refuse, settings,
};
use crate::{Game, state::ActorId, words::command};

const fn row(name: &'static str, forms: &'static [Form], help: &'static str) -> Command {
    Command::new(name, forms, help).for_players().while_downed().in_full()
}

pub(super) const COMMANDS: &[Command] = &[
    row("vitals", &[form!("", vitals)], "Says in one line what the prompt shows.").aliases(&["hp"]),
    row(
        "brief",
        &[form!("[{on|off|default}]", |game, actor, to: Option<Keyword>| switch(
            game, actor, "brief", to
        ))
        .shown_as("[on|off]")],
        "Leaves out a room's description as you walk in. \"look\" still shows it.",
    ),
    row(
        "screenreader",
        &[form!("[{on|off|default}]", |game, actor, to: Option<Keyword>| switch(
            game,
            actor,
            "screenreader",
            to
        ))
        .shown_as("[on|off]")],
        "Suits the game to a screen reader: no art, no prompt, and maps in words.",
    )
    .in_minigames(),
    row("checkclient", &[form!("", check_client)], "Says whether your client takes GMCP."),
    row("mudletmap", &[form!("", resend)], "Sends your client all its GMCP data again.")
        .aliases(&["mudletui"]),
    row(
        "discord",
        &[form!("[{on|off|default}]", |game, actor, to: Option<Keyword>| switch(
            game, actor, "discord", to
        ))
        .shown_as("[on|off]")],
        "Sends your client your name, level and zone, for it to show in Discord.",
    ),
];

fn switch(game: &mut Game, actor: ActorId, option: &str, to: Option<Keyword>) -> Outcome {
    settings::set(game, actor, option, &to.map(|it| it.0).unwrap_or_default())
}

fn vitals(game: &mut Game, actor: ActorId) -> Outcome {
    let vitals = &game.state[actor].vitals;
    let mut line = text!["Health ", vitals.health, " of ", game.max_health(actor)];
    line.push(text![", mana ", vitals.mana, " of ", game.max_mana(actor), "."]);
    if let Some(foe) = game.foe(actor) {
        line.push(text![
            " Fighting ",
            game.the(foe),
            ", at ",
            game.health_percent(foe),
            " percent."
        ]);
    } else if game.is_fighting(actor) {
        line.push(" Under attack.");
    } else if game.state[actor].transient.resting {
        line.push(" Resting.");
    }
    game.tell(actor, line);
    Ok(())
}

fn check_client(game: &mut Game, actor: ActorId) -> Outcome {
    let data = match game.state[actor].user().is_some_and(|it| game.state.clients.takes_data(it)) {
        true => "Your client takes GMCP, so its mapper and gauges can work.",
        false => "Your client has not turned GMCP on.",
    };
    game.tell(
        actor,
        text![data, " ", command("set"), " has options for colour, characters and paging."],
    );
    Ok(())
}

fn resend(game: &mut Game, actor: ActorId) -> Outcome {
    let Some(user) = game.state[actor].user().filter(|&it| game.state.clients.takes_data(it))
    else {
        return refuse("Your client has not turned GMCP on.");
    };
    game.state.clients.refresh(user);
    game.tell(actor, "Your client has been sent everything afresh.");
    Ok(())
}
