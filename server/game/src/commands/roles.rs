//! The commands that make staff, and those by which staff go unseen and unharmed.

use chitter_text::text;

use super::{
    Command, Outcome, Refusal,
    admin::{request, staff},
    args::{Form, FreeText, Keyword, Word, form},
    powers::power,
};
use crate::{
    Game, Request, Role, RoleChange,
    state::ActorId,
    systems::{combat, party},
};

pub(super) const COMMANDS: &[Command] = &[
    power(
        "modify",
        &[
            form!("role PLAYER {player|builder|admin}", set),
            form!("role PLAYER builder ZONES", limit),
        ],
        "The same as \"role\".",
    ),
    power(
        "role",
        ROLE_FORMS,
        "Lists the staff, or shows or sets what an account may do, whether or not it is playing. A \
         builder has every zone, unless you name some, with commas between.",
    ),
    staff(
        Command::new(
            "unseen",
            &[form!("[{on|off}]", unseen)],
            "Hides you from mobs, scripts and everyone of a lower role, until you turn it off. \
             They hear you as \"someone\", and you cannot fight.",
        ),
        Role::Builder,
    ),
    staff(
        Command::new(
            "unharmed",
            &[form!("[{on|off}]", unharmed)],
            "Keeps attacks, theft, damage and new buffs from you, until you turn it off. You can \
             then fight only mobs, in your own zones.",
        ),
        Role::Builder,
    ),
];

const ROLE_FORMS: &[Form] = &[
    form!("PLAYER {player|builder|admin}", set),
    form!("PLAYER builder ZONES", limit),
    form!("PLAYER add ZONES", |game, actor, name: Word, zones: FreeText| change(
        game,
        actor,
        name,
        RoleChange::AddZones(as_typed(zones))
    )),
    form!("PLAYER remove ZONES", |game, actor, name: Word, zones: FreeText| change(
        game,
        actor,
        name,
        RoleChange::RemoveZones(as_typed(zones))
    )),
    form!("[PLAYER]", |game, actor, name: Option<Word>| request(
        game,
        actor,
        Request::ShowRoles(name.map(|it| it.0))
    )),
];

fn as_typed(FreeText(shielded): FreeText) -> String {
    text![shielded].to_string()
}

fn change(game: &mut Game, actor: ActorId, Word(name): Word, change: RoleChange) -> Outcome {
    request(game, actor, Request::ChangeRole { name, change })
}

fn set(game: &mut Game, actor: ActorId, name: Word, Keyword(role): Keyword) -> Outcome {
    change(game, actor, name, RoleChange::Set(Role::from_name(&role).ok_or(Refusal::Usage)?))
}

fn limit(game: &mut Game, actor: ActorId, name: Word, zones: FreeText) -> Outcome {
    change(game, actor, name, RoleChange::Limit(as_typed(zones)))
}

/// Whether a mode is to be on. With no word, it is turned the other way.
pub(super) fn switched(
    game: &Game,
    actor: ActorId,
    word: Option<Keyword>,
    is_on: bool,
) -> Result<bool, Refusal> {
    if game.state[actor].is_console() {
        return super::refuse("Only a character in the game can do that.");
    }
    Ok(word.map_or(!is_on, |it| it.0 == "on"))
}

fn unseen(game: &mut Game, actor: ActorId, word: Option<Keyword>) -> Outcome {
    let is_on = switched(game, actor, word, game.is_unseen(actor))?;
    if is_on && !game.is_unseen(actor) {
        combat::disengage(game, actor);
        party::leave(game, actor);
        forget_tells_from(game, actor);
    }
    game.account_mut(actor).staff_modes.is_unseen = is_on;
    game.state.touch(actor);
    game.tell(actor, if is_on { "You are unseen." } else { "You can be seen." });
    Ok(())
}

/// Keeps `reply` from showing players that the actor is still in the world.
fn forget_tells_from(game: &mut Game, actor: ActorId) {
    let (user, role) = (game.state[actor].user(), game.role_of(actor));
    let would_reply = |&it: &ActorId| {
        game.state[it].player().is_some_and(|it| it.last_teller == user && it.role < role)
    };
    for hearer in Vec::from_iter(game.state.players().filter(would_reply)) {
        if let Some(player) = game.state.transient_mut(hearer).player_mut() {
            player.last_teller = None;
        }
    }
}

fn unharmed(game: &mut Game, actor: ActorId, word: Option<Keyword>) -> Outcome {
    let is_on = switched(game, actor, word, game.is_unharmed(actor))?;
    game.account_mut(actor).staff_modes.is_unharmed = is_on;
    if is_on {
        combat::disengage(game, actor);
        // Nothing else would end the fall of someone who cannot bleed to death.
        game.set_health(actor, 1);
    }
    game.tell(actor, if is_on { "Nothing can harm you." } else { "You can be harmed." });
    Ok(())
}
