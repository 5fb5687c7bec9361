//! Mends stored timers after the system clock has been put back, so that no timer has longer left
//! than its own length.
//!
//! A running game's clock never goes back, so this is needed only when records are read. Resets and
//! respawns are limited to their periods at every reload, and all other timers count rounds.

use crate::{
    Game,
    state::{ActorId, Durable},
};

/// Mends the timers of the auction, signs and mobs. It is called at the start.
pub(crate) fn world(game: &mut Game) {
    let now = game.state.now;
    let latest = now + game.rules.auction_seconds * 1000;
    if game.state.market().lot.as_ref().is_some_and(|lot| lot.ends > latest) {
        game.state.market_mut().lot.iter_mut().for_each(|lot| lot.ends = latest);
    }
    for room in game.state.rooms_where(|room| room.signs.iter().any(|sign| sign.since > now)) {
        for sign in &mut game.state.room_mut(room).signs {
            restart(&mut sign.since, &mut sign.until, now);
        }
    }
    game.state.mobs().collect::<Vec<_>>().into_iter().for_each(|mob| actor(game, mob));
}

/// Mends the timers of an actor who has just been brought into the world.
pub(crate) fn actor(game: &mut Game, actor: ActorId) {
    let (now, durable) = (game.state.now, &game.state[actor].durable);
    let starts =
        durable.timer_starts.values().chain(durable.stock.iter().map(|stock| &stock.since));
    if starts.max().is_some_and(|&start| start > now) {
        let Durable { timers, timer_starts, stock, .. } = game.state.durable_mut(actor);
        for (name, start) in timer_starts {
            timers.get_mut(name).into_iter().for_each(|end| restart(start, end, now));
        }
        stock.iter_mut().for_each(|stock| stock.since = stock.since.min(now));
    }
}

/// Moves a timer that started in the future back, so that it starts now.
fn restart(start: &mut u64, end: &mut u64, now: u64) {
    let early = start.saturating_sub(now);
    (*start, *end) = (*start - early, end.saturating_sub(early));
}
