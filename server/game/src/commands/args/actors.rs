//! Arguments that name players and mobs.

use chitter_text::text;

use super::{Arg, Reader};
use crate::{
    Game, UserId,
    matching::{Fit, Named, Query},
    state::ActorId,
    systems::{
        access::harming,
        party,
        refusal::{Refusal, because, refuse},
    },
    words::{command, is_self},
};

impl<'a> Reader<'a> {
    /// The actors that can be named here, in order: those who serve nobody, then servants, then the
    /// player who is typing.
    pub(crate) fn company(&self) -> impl Iterator<Item = (ActorId, Named<'a>)> + use<'a> {
        let (game, actor) = (self.game, self.actor);
        let mut company: Vec<_> = game.noticed_by(actor).collect();
        company.sort_by_key(|&it| game.is_charmed(it));
        company.extend(game.state[actor].player().map(|_| actor));
        company.into_iter().map(|it| (it, Named::Actor(it)))
    }

    /// The actor, if `typed` is a word such as `me`. The console has no character, so it gets
    /// `None`.
    pub(crate) fn oneself(&self, typed: &str) -> Option<ActorId> {
        (is_self(typed) && !self.game.state[self.actor].is_console()).then_some(self.actor)
    }

    /// Whoever `typed` means among `candidates`. `me` is always the actor.
    pub(crate) fn actor_among(
        &mut self,
        typed: &str,
        candidates: impl Iterator<Item = (ActorId, Named<'a>)>,
        preference: impl Fn(ActorId) -> u8,
    ) -> Result<Option<ActorId>, Refusal> {
        if is_self(typed) {
            self.note_fit(Fit::Exact);
            return Ok(Some(self.actor));
        }
        self.one(&self.game.rank(typed, candidates), |&it| preference(it))
    }

    /// An actor in the room, who may be the one typing.
    pub(crate) fn someone(
        &mut self,
        typed: &str,
        preference: impl Fn(ActorId) -> u8,
    ) -> Result<ActorId, Refusal> {
        let found = self.actor_among(typed, self.company(), preference)?;
        found.ok_or_else(|| because(text!["There is nobody called \"", typed, "\" here."]))
    }

    /// An actor in the room other than the one typing.
    pub(crate) fn other(
        &mut self,
        typed: &str,
        preference: impl Fn(ActorId) -> u8,
    ) -> Result<ActorId, Refusal> {
        let actor = self.actor;
        let found = self.someone(typed, |it| if it == actor { 0 } else { 1 + preference(it) })?;
        if found == actor { refuse("You can't do that to yourself.") } else { Ok(found) }
    }

    /// An actor in the room whom the typist may harm. With no words, it is whoever is fighting the
    /// typist's side.
    pub(crate) fn victim(&mut self, typed: &str) -> Result<ActorId, Refusal> {
        let (game, actor) = (self.game, self.actor);
        let target = match typed {
            "" => threat(game, actor).ok_or(Refusal::Usage)?,
            // If several fit, a player who is under attack means the attacker.
            _ => self.other(typed, |it| {
                let is_fair_game = harming::why_target_is_safe(game, actor, it).is_none();
                u8::from(is_fair_game) + u8::from(game.foe(it) == Some(actor))
            })?,
        };
        harming::why_cannot_harm(game, actor, target).map_or(Ok(target), refuse)
    }
}

fn threat(game: &Game, actor: ActorId) -> Option<ActorId> {
    let side = party::side(game, actor);
    let against_us = |&other: &ActorId| game.foe(other).is_some_and(|foe| side.contains(&foe));
    let own = game.foe(actor).or_else(|| game.attackers(actor).next());
    own.or_else(|| game.noticed_by(actor).find(against_us))
}

/// An actor in the room other than the one typing.
pub(crate) struct Other(pub(crate) ActorId);

impl Arg for Other {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Refusal> {
        let typed = reader.words();
        reader.other(typed, |_| 0).map(Self)
    }
}

/// An actor in the room whom the typist may harm, as [`Reader::victim`] finds it.
pub(crate) struct Victim(pub(crate) ActorId);

impl Arg for Victim {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Refusal> {
        let typed = reader.words();
        reader.victim(typed).map(Self)
    }
}

/// A player anywhere in the world, by their whole name.
pub(crate) struct Playing(pub(crate) ActorId);

impl Arg for Playing {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Refusal> {
        let typed = reader.words();
        let oneself = reader.oneself(typed);
        let found =
            reader.game.player_known_to(reader.actor, typed).or(oneself).ok_or_else(|| {
                let advice = text![command("who"), " lists those who are."];
                because(text!["Nobody called \"", typed, "\" is playing. ", advice])
            })?;
        reader.note_fit(Fit::Exact);
        Ok(Self(found))
    }
}

/// A player's account, online or not, as staff name it.
pub(crate) struct Account(pub(crate) UserId);

impl Arg for Account {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Refusal> {
        let typed = reader.words();
        let oneself = reader.oneself(typed).and_then(|it| reader.game.state[it].user());
        let found = reader.game.account_named(typed).map_err(because)?.or(oneself);
        reader.note_fit(Fit::Exact);
        found.map(Self).ok_or_else(|| because(text!["There is no player called \"", typed, "\"."]))
    }
}

/// The target of a staff command: an actor in the room, or a player anywhere. With no words, it is
/// the typist.
pub(crate) struct Subject(pub(crate) ActorId);

impl Arg for Subject {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Refusal> {
        let (game, actor, typed) = (reader.game, reader.actor, reader.words());
        let here = game.state[actor].room();
        let far = game.state.player_named(Query::new(typed).name());
        let far = far.filter(|&it| game.state[it].room() != here || !game.notices(actor, it));
        let candidates = reader.company().chain(far.map(|it| (it, Named::Actor(it))));
        let candidates = candidates.filter(|it| !game.state[it.0].is_console());
        let found = match typed {
            "" => Some(actor),
            _ => reader.actor_among(typed, candidates, |_| 0)?,
        };
        match found {
            Some(it) if game.state[it].is_console() => refuse("Say whom that is for."),
            Some(it) => Ok(Self(it)),
            None => refuse(text!["There is nobody called \"", typed, "\"."]),
        }
    }
}
