//! Party methods. A Party is a live view of an actor's side, and also has each Actor method that
//! is tagged `Party`.

use super::{
    Fallible, Row,
    row::{This, methods},
};
use crate::{
    Game,
    script::{Handle, Receiver, Type, Value, to_script},
    state::ActorId,
    systems::party,
};

methods!(
    /// Those who are in it now.
    fn GetMembers(game: &Game, view: PartyObject) -> Vec<ActorId> {
        let Some(actor) = game.actor_with_id(view.0 >> 3) else { return Vec::new() };
        let mut members = party::side(game, actor);
        members.retain(|&it| {
            let is_present = game.state[it].room() == game.state[actor].room();
            let is_in_scope =
                [true, is_present, !is_present].get((view.0 & 3) as usize) == Some(&true);
            is_in_scope && (it != actor || view.0 & 4 == 0)
        });
        members
    }
);

#[derive(Clone, Copy)]
pub(super) enum Scope {
    All,
    Present,
    Missing,
}

/// The number holds the actor's id, a bit for whether they are left out, and two for the scope.
#[derive(Clone, Copy)]
pub(super) struct PartyObject(i64);

impl PartyObject {
    pub(super) fn new(game: &Game, actor: ActorId, scope: Scope, without_self: bool) -> Self {
        Self(game.actor_number(actor) << 3 | i64::from(without_self) << 2 | scope as i64)
    }
}

to_script! {
    PartyObject: Type::Object(Receiver::Party), |PartyObject(id), _| {
        Value::Handle(Handle { kind: Receiver::Party, id })
    };
}

impl This for PartyObject {
    const RECEIVER: Receiver = Receiver::Party;

    fn find(_: &Game, handle: Handle) -> Fallible<Self> {
        Ok(Self(handle.id))
    }
}

/// Calls an Actor's method on each member of a party.
pub(super) fn for_each(
    game: &mut Game,
    view: Handle,
    row: &Row,
    args: &[Value],
) -> Fallible<Value> {
    for member in Api::GetMembers(game, PartyObject(view.id)) {
        let member = Handle { kind: Receiver::Actor, id: game.actor_number(member) };
        row.call(game, Some(member), args)?;
    }
    Ok(Value::Undefined)
}
