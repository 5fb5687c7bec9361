//! Actor methods for what scripts keep with it: data, settings, timers and cooldowns.

use chitter_content::{Period, When};

use super::{
    Fallible,
    arguments::{Duration, Rest, Word},
    row::methods,
};
use crate::{
    Game,
    script::{
        Value,
        data::{MAX_KEYS, savable, store},
    },
    state::ActorId,
};

methods!(
    /// Keeps a copy of `value` until the actor leaves the world. `null` deletes it.
    #[tags(LeavesNothing)]
    fn SetTempData(game: &mut Game, actor: ActorId, key: &str, value: &Value) -> Fallible {
        let value = game.keepable(value)?;
        store(&mut game.state.transient_mut(actor).data, key, value)
    }

    /// A copy of what `SetTempData` kept, or `null`.
    #[tags(LeavesNothing)]
    fn GetTempData(game: &mut Game, actor: ActorId, key: &str) -> Fallible<Value> {
        game.revived(game.state[actor].transient.data.get(key).cloned())
    }

    /// Saves a copy of `value` with the character. `null` deletes it. An Actor or an Item throws.
    fn SetMiscCharacterData(game: &mut Game, actor: ActorId, key: &str, value: &Value) -> Fallible {
        store(&mut game.state.durable_mut(actor).data, key, savable(value)?)
    }

    /// A copy of what `SetMiscCharacterData` saved, or `null`.
    fn GetMiscCharacterData(game: &Game, actor: ActorId, key: &str) -> Value {
        game.state[actor].durable.data.get(key).cloned().unwrap_or_default()
    }

    /// Every saved key; or those with one of these prefixes, less the prefix.
    fn GetMiscCharacterDataKeys(game: &Game, actor: ActorId, prefixes: Rest<&str>) -> Vec<String> {
        let prefixes = if prefixes.0.is_empty() { &[""] } else { &prefixes.0[..] };
        let keys = game.state[actor].durable.data.keys();
        let ends = keys.filter_map(|key| prefixes.iter().find_map(|it| key.strip_prefix(it)));
        ends.map(str::to_owned).collect()
    }

    /// One of the account's settings, such as `wimpy`; or `''`. `set` shows some of them.
    fn GetSetting(game: &Game, actor: ActorId, name: Word) -> String {
        game.option(actor, &name).unwrap_or("").to_owned()
    }

    /// Saves a setting with the account. `''` deletes it.
    fn SetSetting(game: &mut Game, actor: ActorId, name: Word, value: &str) -> Fallible {
        let options = &game.account_mut(actor).options;
        if options.len() >= MAX_KEYS && !options.contains_key(&*name) {
            return Err(format!("a player has at most {MAX_KEYS} settings"));
        }
        game.set_option(actor, &name, Some(value).filter(|it| !it.is_empty()));
        Ok(())
    }

    /// Starts a saved timer for a duration such as `5 real minutes`.
    #[tags(Party)]
    fn TimerSet(game: &mut Game, actor: ActorId, name: &str, duration: Duration) {
        let period = match game.when(&duration) {
            When::After(period) => period,
            when => Period::Rounds(game.round_of(when) - game.state.clock.round),
        };
        let now = game.state.now;
        let ends = now.saturating_add(period.millis(game.rules.round_ms));
        let durable = game.state.durable_mut(actor);
        durable.timers.insert(name.to_owned(), ends);
        durable.timer_starts.insert(name.to_owned(), now);
    }

    /// Whether there is such a timer, run out or not.
    fn TimerExists(game: &Game, actor: ActorId, name: &str) -> bool {
        game.state[actor].durable.timers.contains_key(name)
    }

    /// True if the timer has run out, which deletes it, or was never set.
    #[tags(LeavesNothing)]
    fn TimerExpired(game: &mut Game, actor: ActorId, name: &str) -> bool {
        let ends = game.state[actor].durable.timers.get(name).copied();
        if ends.is_some_and(|ends| ends <= game.state.now) {
            let durable = game.state.durable_mut(actor);
            durable.timers.remove(name);
            durable.timer_starts.remove(name);
        }
        ends.is_none_or(|ends| ends <= game.state.now)
    }

    /// Starts a cooldown unless it is running. Says whether it started.
    fn TryCooldown(game: &mut Game, actor: ActorId, name: &str, duration: Duration) -> bool {
        game.try_cooldown(actor, name, Period::lenient(&duration, game.rules.rounds_per_day))
    }

    /// The rounds that a cooldown has left, or 0.
    fn GetCooldown(game: &Game, actor: ActorId, name: &str) -> u64 {
        game.cooldown(actor, name)
    }
);
