//! Global functions that look things up, send messages, work on words and numbers, and log.

use chitter_content::{ItemId, MobId, Period, RoomId};

use super::{
    Fallible,
    arguments::{Markup, NameOrId, Names, Rest, Users, ZoneName},
    room,
    row::globals,
    skip,
};
use crate::{
    Game, MobInstance,
    output::To,
    script::{ItemObject, RoomObject, Value, debugging::one_line, record},
    state::{ActorId, Thing},
    systems::{caps, loot},
};

const PREPOSITIONS: [&str; 13] = [
    "onto", "into", "over", "to", "toward", "towards", "from", "in", "under", "upon", "with",
    "the", "my",
];

record!(
    /// What `UtilFindMatchIn` found.
    pub(super) struct Match {
        /// Whether there is an `exact` or a `close` word.
        found: bool,
        /// The word that equals what was typed, in any case; or `''`.
        exact: String,
        /// The word that starts with what was typed, given 3 letters or more; or `''`.
        close: String,
    }
);

globals!(
    /// The player with this id, if they are in the world.
    fn GetUser(game: &Game, user_id: i64) -> Option<ActorId> {
        user(game, user_id)
    }

    /// The mob with this `InstanceId`, if it is in the world.
    fn GetMob(game: &Game, instance_id: u64) -> Option<ActorId> {
        game.state.instance(MobInstance(instance_id))
    }

    /// The room with this id. Room 0 is the start room.
    fn GetRoom(game: &Game, room_id: RoomId) -> Option<RoomObject> {
        existing_room(game, room_id).map(RoomObject)
    }

    /// A new item, which nobody has yet.
    fn CreateItem(game: &mut Game, item_id: ItemId) -> Option<ItemObject> {
        let item = game.content.items.contains_key(&item_id).then(|| loot::new_item(game, item_id));
        let handle = game.scripts.items.add(item?);
        game.scripts.items.get(handle).is_new = true;
        Some(ItemObject(handle))
    }

    /// How many more copies of an item the world may hold, or `null` if the item has no `max`.
    fn GetItemsLeft(game: &mut Game, item_id: ItemId) -> Option<usize> {
        caps::room_left(game, Thing::Item(item_id))
    }

    /// How many more of a mob the world may hold, or `null` if the mob has no `max`.
    fn GetMobsLeft(game: &mut Game, mob_id: MobId) -> Option<usize> {
        caps::room_left(game, Thing::Mob(mob_id))
    }

    /// The id of the room that a player is in, or 0 if they are not in the world.
    fn UtilLocateUser(game: &Game, name_or_id: NameOrId) -> i32 {
        let by_id = || user(game, name_or_id.parse().ok()?);
        let player =
            game.state.player_named(&name_or_id).or_else(by_id).filter(|&it| !game.is_unseen(it));
        player.map_or(0, |it| game.state[it].room().0)
    }

    /// Shows text to one player.
    fn SendUserMessage(game: &mut Game, user_id: i64, text: Markup) {
        if let Some(user) = user(game, user_id) {
            game.send_markup(&[user], &text);
        }
    }

    /// Shows text to the players in a room.
    fn SendRoomMessage(game: &mut Game, room_id: RoomId, text: Markup, except_user_ids: Users) {
        if let Some(room) = existing_room(game, room_id) {
            room::Api::SendText(game, room, text, except_user_ids);
        }
    }

    /// As a room's `SendTextToExits`.
    fn SendRoomExitsMessage(
        game: &mut Game,
        room_id: RoomId,
        text: Markup,
        #[optional] quiet: bool,
        except_user_ids: Users,
    ) {
        if let Some(room) = existing_room(game, room_id) {
            room::Api::SendTextToExits(game, room, text, quiet, except_user_ids);
        }
    }

    /// Shows text to every player.
    fn SendBroadcast(game: &mut Game, text: Markup) {
        game.send_verbatim(To::Everyone, game.markup(&text));
    }

    /// Queues a reset of the zone with this name. Not in GoMud.
    fn ResetZone(game: &mut Game, name: ZoneName) -> Fallible {
        let Some(zone) = game.content.zone_named(&name).map(|zone| zone.name.clone()) else {
            skip(game, format!("there is no zone {:?}", &*name));
            return Ok(());
        };
        room::reset_zone(game, zone)
    }

    /// Looks for what a player typed among `words`. `lever#2` finds the second.
    fn UtilFindMatchIn(_: &Game, typed: &str, words: Names) -> Match {
        find_match(typed.trim(), &words.0)
    }

    /// Drops `the`, `my`, `to`, `under` and the like.
    fn UtilStripPrepositions(_: &Game, text: &str) -> String {
        let words = text.split_whitespace().filter(|word| !PREPOSITIONS.contains(word));
        Vec::from_iter(words).join(" ")
    }

    /// Puts `<ansi>` tags around text, given a colour.
    fn ColorWrap(
        _: &Game,
        text: &str,
        #[optional] foreground: &str,
        #[optional] background: &str,
    ) -> String {
        let colors = [("fg", foreground), ("bg", background)].into_iter();
        let given = colors.filter(|(_, color)| !color.is_empty());
        let keys: String = given.map(|(key, color)| format!(r#" {key}="{color}""#)).collect();
        if keys.is_empty() { text.to_owned() } else { format!("<ansi{keys}>{text}</ansi>") }
    }

    /// The total of a roll of dice.
    fn UtilDiceRoll(game: &mut Game, count: i32, sides: i32) -> i32 {
        game.state.chance.dice(count.abs(), sides) * count.signum()
    }

    /// A whole number from `low` to `high`, both included.
    fn RandInt(game: &mut Game, low: i32, high: i32) -> i32 {
        game.state.chance.between(low.min(high), low.max(high))
    }

    /// The number of the present round.
    fn UtilGetRoundNumber(game: &Game) -> u64 {
        game.state.clock.round
    }

    /// Real seconds in rounds, rounded up.
    fn UtilGetSecondsToRounds(game: &Game, seconds: u64) -> u64 {
        Period::RealSeconds(seconds).rounds(game.rules.round_ms)
    }

    /// Real minutes in rounds, rounded up.
    fn UtilGetMinutesToRounds(game: &Game, minutes: u64) -> u64 {
        Self::UtilGetSecondsToRounds(game, minutes.saturating_mul(60))
    }

    /// Real seconds in turns of 50 ms.
    fn UtilGetSecondsToTurns(game: &Game, seconds: u64) -> u64 {
        Period::RealSeconds(seconds).rounds(game.rules.turn_ms)
    }

    /// Real minutes in turns of 50 ms.
    fn UtilGetMinutesToTurns(game: &Game, minutes: u64) -> u64 {
        Self::UtilGetSecondsToTurns(game, minutes.saturating_mul(60))
    }

    /// Writes the event to the server's log. Nothing listens for it.
    fn RaiseEvent(game: &Game, name: &str, #[optional] data: &Value) {
        let (event, data) = (name, one_line(&data.to_json()));
        tracing::info!(script = game.running_script(), ?event, %data, "a script raised an event");
    }

    /// Shows a line to the zone's builders, in playtests and in the server's log, at the level
    /// `info`. Actors, Rooms and Items are named as in a trace, and other values are written as JSON.
    #[within("console")]
    fn log(game: &mut Game, values: Rest<&Value>) {
        let shown = values.0.into_iter().map(|value| game.value_for_log(value));
        let words = one_line(&Vec::from_iter(shown).join(" "));
        game.scripts.watch.logged = Some(words);
    }

    /// The same as `log`.
    #[within("console")]
    fn info(game: &mut Game, values: Rest<&Value>) {
        Self::log(game, values);
    }

    /// The same as `log`.
    #[within("console")]
    fn debug(game: &mut Game, values: Rest<&Value>) {
        Self::log(game, values);
    }

    /// The same as `log`.
    #[within("console")]
    fn warn(game: &mut Game, values: Rest<&Value>) {
        Self::log(game, values);
    }

    /// The same as `log`.
    #[within("console")]
    fn error(game: &mut Game, values: Rest<&Value>) {
        Self::log(game, values);
    }
);

/// The player with this user id.
pub(super) fn user(game: &Game, id: i64) -> Option<ActorId> {
    game.actor_with_id(id).filter(|_| id > 0)
}

/// The room that a script means by an id, if there is one. Room 0 is the start room.
pub(super) fn existing_room(game: &Game, id: RoomId) -> Option<RoomId> {
    Some(game.real_room(id)).filter(|&room| game.try_room(room).is_some())
}

/// `lever#2` means the second entry that fits, unless that is an entry's own name.
fn find_match(search: &str, entries: &[String]) -> Match {
    let numbered = search.rsplit_once('#').and_then(|(name, number)| {
        Some((name.trim_end(), number.parse::<usize>().ok()?.saturating_sub(1)))
    });
    let is_whole_name = entries.iter().any(|entry| entry.eq_ignore_ascii_case(search));
    let (search, skipped) = numbered.filter(|_| !is_whole_name).unwrap_or((search, 0));
    let lower = search.to_lowercase();
    let nth = |fits: &dyn Fn(&str) -> bool| {
        let fitting = entries.iter().filter(|it| !search.is_empty() && fits(&it.to_lowercase()));
        fitting.map(String::as_str).nth(skipped)
    };
    let exact = nth(&|entry| entry == lower);
    let close = nth(&|entry| entry.starts_with(&lower)).filter(|entry| {
        entry.starts_with(search) && (search.len() >= 3 || search.len() == entry.len())
    });
    Match {
        found: exact.is_some() || close.is_some(),
        exact: exact.unwrap_or("").to_owned(),
        close: close.unwrap_or("").to_owned(),
    }
}
