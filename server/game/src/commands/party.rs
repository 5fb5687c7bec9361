//! The `party` command.

use chitter_text::{Tone, text};

use super::{
    Command, Outcome, Refusal,
    args::{FreeText, Keyword, Playing, form},
    because, refuse,
    talking::{as_spoken, quoted},
    unless,
};
use crate::{
    Game,
    output::To,
    state::{ActorId, Channel},
    systems::{party, talk::Speech},
    words::{column, command},
};

pub(super) const COMMANDS: &[Command] = &[
    Command::new(
        "party",
        &[
            form!("(list)", list),
            form!("create|new", create),
            form!("invite PLAYER", invite),
            form!("accept|join", accept),
            form!("decline", decline),
            form!("leave", leave),
            form!("kick PLAYER", kick),
            form!("promote PLAYER", promote),
            form!("disband", disband),
            form!("autoattack {on|off}", autoattack),
            form!("chat|say TEXT", chat),
        ],
        "Members of a party follow their leader from room to room, share the experience for kills, \
         and can take the hidden ways that one of them has found. A bare \"attack\" joins a \
         member's fight.",
    )
    .aliases(&["group"])
    .confidential()
    .in_minigames()
    .for_players()
    .while_downed(),
    Command::new(
        "pchat",
        &[form!("TEXT", chat)],
        "Speaks to your party, wherever its members are.",
    )
    .aliases(&["psay"])
    .confidential()
    .in_minigames()
    .for_players()
    .while_downed(),
];

fn leave(game: &mut Game, actor: ActorId) -> Outcome {
    members(game, actor).map(|_| party::leave(game, actor))
}

fn kick(game: &mut Game, actor: ActorId, Playing(member): Playing) -> Outcome {
    need_member(game, actor, member).map(|()| party::leave(game, member))
}

fn autoattack(game: &mut Game, actor: ActorId, Keyword(state): Keyword) -> Outcome {
    game.set_option(actor, "autoattack", Some(&*state).filter(|&it| it == "on"));
    game.tell(actor, text!["Joining your party's attacks by yourself is ", state, "."]);
    Ok(())
}

fn members(game: &Game, actor: ActorId) -> Result<Vec<ActorId>, Refusal> {
    let start =
        || text!["You aren't in a party. Start one with ", command("party invite PLAYER"), "."];
    party::members(game, actor).ok_or_else(|| because(start()))
}

/// The members of the party that the actor leads.
fn followers(game: &Game, actor: ActorId) -> Result<Vec<ActorId>, Refusal> {
    let members = members(game, actor)?;
    if party::leads(game, actor) {
        Ok(members)
    } else {
        refuse("Only the party's leader can do that.")
    }
}

fn need_member(game: &Game, actor: ActorId, member: ActorId) -> Outcome {
    if followers(game, actor)?.contains(&member) {
        Ok(())
    } else {
        refuse(text![game.the(member), " is not in your party."])
    }
}

fn list(game: &mut Game, actor: ActorId) -> Outcome {
    let mut view = Tone::Heading.paint("Your party:");
    for member in members(game, actor)? {
        let health = text![game.state[member].vitals.health, "/", game.max_health(member), " hp"];
        view.line(text![
            "  ",
            column(game.name(member), 22),
            column(health, 12),
            &game.here(member).title
        ]);
        if party::leads(game, member) {
            view.push(Tone::Faint.paint(" (leader)"));
        }
    }
    game.tell(actor, view);
    Ok(())
}

fn create(game: &mut Game, actor: ActorId) -> Outcome {
    if party::members(game, actor).is_some() {
        return refuse("You are in a party already.");
    }
    party::found(game, actor);
    game.tell(
        actor,
        text!["You start a party. Add to it with ", command("party invite PLAYER"), "."],
    );
    Ok(())
}

fn invite(game: &mut Game, actor: ActorId, Playing(guest): Playing) -> Outcome {
    if guest == actor {
        return refuse("You go everywhere with yourself as it is.");
    }
    if party::members(game, guest).is_some() {
        return refuse(text![game.the(guest), " is in a party already."]);
    }
    be_together(game, actor, guest)?;
    unless(game.why_cannot_approach(actor, guest))?;
    party::found(game, actor);
    followers(game, actor)?;
    // The party that asked first loses its invitation, and its panel must show that.
    if let Some(rival) = game.state.parties_mut().take_invitation(guest) {
        game.state.touch(rival);
    }
    game.state.parties_mut().invite(actor, guest);
    game.tell(actor, text!["You invite ", game.the(guest), " to your party."]);
    let choice = text![command("party accept"), " or ", command("party decline")];
    game.tell(guest, text![game.the(actor), " invites you to a party. Type ", choice, "."]);
    Ok(())
}

fn be_together(game: &Game, actor: ActorId, other: ActorId) -> Outcome {
    if game.rules.parties_form_in_one_room && game.state[actor].room() != game.state[other].room() {
        return refuse(text!["A party forms face to face, and ", game.the(other), " is not here."]);
    } else if game.is_sealed_between(game.state[actor].room(), game.state[other].room()) {
        return refuse("A party cannot reach into a closed zone, or out of one.");
    }
    Ok(())
}

fn inviter(game: &mut Game, actor: ActorId) -> Result<ActorId, Refusal> {
    game.state
        .parties_mut()
        .take_invitation(actor)
        .ok_or_else(|| because("Nobody has invited you to a party."))
}

fn accept(game: &mut Game, actor: ActorId) -> Outcome {
    let leader = inviter(game, actor)?;
    let members = members(game, leader)?;
    be_together(game, actor, leader)?;
    if (1..=members.len()).contains(&game.rules.party_size) {
        return refuse(text!["That party is full, with ", members.len(), " members."]);
    }
    party::leave(game, actor);
    party::join(game, leader, actor);
    game.send(To::Each(&members), text![game.the(actor), " joins the party."]);
    game.tell(actor, text!["You join the party, and will follow ", game.the(leader), "."]);
    Ok(())
}

fn decline(game: &mut Game, actor: ActorId) -> Outcome {
    let leader = inviter(game, actor)?;
    game.tell(actor, "You decline the invitation.");
    game.tell(leader, text![game.the(actor), " declines your invitation."]);
    Ok(())
}

fn promote(game: &mut Game, actor: ActorId, Playing(heir): Playing) -> Outcome {
    need_member(game, actor, heir)?;
    game.state.parties_mut().promote(heir);
    game.send(To::Each(&members(game, actor)?), text![game.the(heir), " now leads the party."]);
    Ok(())
}

fn disband(game: &mut Game, actor: ActorId) -> Outcome {
    let members = followers(game, actor)?;
    game.send(To::Each(&members), text![game.the(actor), " disbands the party."]);
    for member in members {
        game.state.parties_mut().remove(member);
    }
    Ok(())
}

fn chat(game: &mut Game, actor: ActorId, FreeText(words): FreeText) -> Outcome {
    let (words, members) = (&as_spoken(game, actor, &words)?, members(game, actor)?);
    let speech = Speech { speaker: actor, channel: Channel::Party, words };
    game.talk(speech, &members, |who| text!["(Party) ", who, " says, ", quoted(words)]);
    game.why_words_stay_in(actor).into_iter().for_each(|why| game.tell(actor, why));
    Ok(())
}
