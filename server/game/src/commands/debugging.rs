//! A builder's commands for finding out what scripts do.

use chitter_text::text;

use super::{
    Command, Outcome, Refusal,
    admin::staff,
    args::{Keyword, Word, form},
    data, refuse,
    roles::switched,
    unless,
};
use crate::{
    Game, Role,
    state::{ActorId, Trace},
    words::command,
};

pub(super) const COMMANDS: &[Command] = &[
    staff(
        Command::new(
            "data",
            &[
                form!("(room|here)", data::show_here).shown_as("\n"),
                form!("room ROOMID", data::show_room),
                form!("NAME", data::show_thing).shown_as("MOB\nITEM\nPLAYER"),
            ],
            "Shows what scripts have stored on this room or another, on a mob or an item here, or \
             on a player, in your zones.",
        ),
        Role::Builder,
    ),
    staff(
        Command::new(
            "trace",
            &[form!("[{here|zone|on|off}] [HOOK]", trace).shown_as("[zone] [HOOK]\noff")],
            "Shows each hook that runs in the room or the zone that you are in, and what it \
             returns, until you turn it off. With HOOK, it shows only those whose names start so. \
             Those that run in every round, such as onIdle, are shown only in that way.",
        ),
        Role::Builder,
    ),
    staff(
        Command::new(
            "logs",
            &[form!("[{on|off}]", logs)],
            "Turns off or on what scripts in your zones write with console.log. You see their \
             errors either way.",
        ),
        Role::Builder,
    ),
];

fn trace(game: &mut Game, actor: ActorId, word: Option<Keyword>, hook: Option<Word>) -> Outcome {
    let user = game.state[actor].user().ok_or(Refusal::Usage)?;
    let word = word.map(|it| it.0).unwrap_or_default();
    let hook = hook.map(|it| it.0.to_lowercase());
    if word == "off" && hook.is_some() {
        return Err(Refusal::Usage);
    }
    let is_bare = word.is_empty() && hook.is_none();
    let is_on = game.state.staff.traces.contains_key(&user);
    if !switched(game, actor, None, word == "off" || is_bare && is_on)? {
        game.state.staff.traces.remove(&user);
        game.tell(actor, "Tracing is off.");
        return Ok(());
    }
    unless(game.why_cannot_build(actor, game.state[actor].zone()))?;
    if let Some(hook) = hook.as_ref().filter(|it| !it.starts_with("on") && !it.starts_with("pet")) {
        return refuse(text![
            "No hook starts with \"",
            hook,
            "\". Try ",
            command("trace onEnter"),
            "."
        ]);
    }
    let which = match &hook {
        Some(hook) => text!["hooks that start with \"", hook, "\""],
        None => text!["all hooks but those of every round, such as onIdle,"],
    };
    let is_zone_wide = word == "zone";
    let reach =
        text![" in whichever ", if is_zone_wide { "zone" } else { "room" }, " you are in. "];
    game.state.staff.traces.insert(user, Trace { is_zone_wide, hook });
    game.tell(actor, text!["Tracing ", which, reach, command("trace off"), " ends it."]);
    Ok(())
}

fn logs(game: &mut Game, actor: ActorId, word: Option<Keyword>) -> Outcome {
    let is_on = switched(game, actor, word, !game.staff_modes(actor).hides_logs)?;
    game.account_mut(actor).staff_modes.hides_logs = !is_on;
    game.tell(actor, text!["Scripts' logs are ", if is_on { "on." } else { "off." }]);
    Ok(())
}
