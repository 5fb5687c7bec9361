//! Item methods. They act on the script's copy.

use super::{
    Handle, Method,
    Param::{Bool, Int},
    Reply, method, reply,
};
use crate::{Game, state::Item};

pub(super) const METHODS: &[Method<Handle>] = &[
    method("ItemId", &[], |game, item, _| reply(copy(game, item).id.0)),
    method("ShorthandId", &[], |game, item, _| reply(format!("!{}", copy(game, item).id))),
    method("Name", &[Bool], |game, item, args| name(game, item, args.bool(0))),
    method("NameSimple", &[], |game, item, _| name(game, item, true)),
    method("GetUsesLeft", &[], |game, item, _| reply(uses(game, item))),
    method("SetUsesLeft", &[Int], |game, item, args| {
        set_uses(game, item, args.int(0).max(0).unsigned_abs())
    }),
    method("AddUsesLeft", &[Int], |game, item, args| {
        let uses = uses(game, item).saturating_add_signed(args.int(0));
        set_uses(game, item, uses)
    }),
    method("GetLastUsedRound", &[], |game, item, _| reply(copy(game, item).last_used_round)),
    method("MarkLastUsed", &[Bool], |game, item, args| {
        let round = if args.bool(0) { 0 } else { game.clock.round };
        copy(game, item).last_used_round = round;
        reply(round)
    }),
];

fn copy(game: &mut Game, item: Handle) -> &mut Item {
    &mut game.scripts.items.get(item).current
}

fn name(game: &mut Game, item: Handle, simple: bool) -> Reply {
    let id = copy(game, item).id;
    reply(game.item_names(id)[usize::from(simple)])
}

fn uses(game: &mut Game, item: Handle) -> u32 {
    let item = copy(game, item).clone();
    game.uses_left(&item)
}

fn set_uses(game: &mut Game, item: Handle, uses: u32) -> Reply {
    copy(game, item).uses = Some(uses);
    reply(uses)
}
