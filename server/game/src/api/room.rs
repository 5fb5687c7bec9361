//! Room methods for who and what is in it, and for what scripts keep with it.

use chitter_content::{self as content, ItemId, MobId, RoomId, Visibility, buff_flag};
use chitter_text::{Tone, text};

use super::{
    Fallible,
    arguments::{Markup, QuestStep, Users, Word},
    global, no_such, progress,
    row::methods,
    skip, skip_audio, transfer,
};
use crate::{
    Game, minigames,
    output::To,
    script::{
        Holder, ItemObject, Value,
        data::{savable, store},
    },
    state::{ActorId, FloorItem, FollowUp, Found, Item, ItemList, Origin},
    systems::{belongings, containers, loot, party, spawning},
};

/// The most mobs, and the most items, that scripts can fill one room with.
const FULL_ROOM: usize = 1000;

methods!(
    /// The `roomid` in its file; for a private copy, the copy's own id.
    fn RoomId(_: &Game, room: RoomId) -> RoomId {
        room
    }

    /// The id of the room that this is a copy of, or else its own.
    fn RoomIdSource(game: &Game, room: RoomId) -> RoomId {
        game.source(room)
    }

    /// Whether it is a private copy.
    fn IsEphemeral(game: &Game, room: RoomId) -> bool {
        game.source(room) != room
    }

    /// The name of its zone. Not in GoMud.
    fn GetZone(game: &Game, room: RoomId) -> String {
        String::from(&*game.room(room).zone)
    }

    /// Queues a reset of its zone. Not in GoMud.
    fn ResetZone(game: &mut Game, room: RoomId) -> Fallible {
        reset_zone(game, game.room(room).zone.clone())
    }

    /// Shows text to the players here.
    fn SendText(game: &mut Game, room: RoomId, text: Markup, except_user_ids: Users) {
        let hears =
            |it: &ActorId| !except_user_ids.0.contains(it) && !minigames::is_away(game, *it);
        let hearers = Vec::from_iter(game.state.players_at(room).filter(hears));
        game.send_markup(&hearers, &text);
    }

    /// Shows text in the neighbouring rooms that have an exit back, unless either room is
    /// soundproof. If `quiet`, only those with a buff flagged `superhearing` hear it.
    fn SendTextToExits(
        game: &mut Game,
        room: RoomId,
        text: Markup,
        #[optional] quiet: bool,
        except_user_ids: Users,
    ) {
        for neighbour in game.neighbours(room) {
            let back = game.room(neighbour).exits.iter().find(|exit| exit.to == room);
            let Some(back) = back.filter(|_| game.sound_carries(room, neighbour)) else {
                continue;
            };
            let whence =
                if back.visibility == Visibility::Open { back.name.as_str() } else { "nearby" };
            let message = text!["(", Tone::Exit.paint(whence), ") ", game.markup(&text)];
            let hears = |it: &ActorId| {
                !except_user_ids.0.contains(it)
                    && (!quiet || game.has_flag(*it, buff_flag::SUPERHEARING))
            };
            let hearers: Vec<ActorId> = game.state.players_at(neighbour).filter(hears).collect();
            game.send_verbatim(To::Each(&hearers), message);
        }
    }

    /// Not supported: the call is skipped and reported.
    #[tags(Unsupported)]
    fn PlaySound(game: &mut Game, _: RoomId) {
        skip_audio(game);
    }

    /// The players here.
    fn GetPlayers(game: &Game, room: RoomId) -> Vec<ActorId> {
        seen_players(game, room).collect()
    }

    /// The mobs here, or only those with this `mobid`.
    fn GetMobs(game: &Game, room: RoomId, #[optional] mob_id: MobId) -> Vec<ActorId> {
        mobs(game, room, mob_id).collect()
    }

    /// The mobs and players here.
    fn GetAllActors(game: &Game, room: RoomId) -> Vec<ActorId> {
        game.state.mobs_at(room).chain(seen_players(game, room)).collect()
    }

    /// The first mob here with this `mobid`; or else, if `spawn`, a new one.
    fn GetMob(
        game: &mut Game,
        room: RoomId,
        mob_id: MobId,
        #[optional] spawn: bool,
    ) -> Fallible<Option<ActorId>> {
        let found = mobs(game, room, mob_id).next();
        if found.is_none() && spawn { Self::SpawnMob(game, room, mob_id) } else { Ok(found) }
    }

    /// Makes a mob whose home is here, unless its `max` is reached. No reset removes or replaces it.
    fn SpawnMob(game: &mut Game, room: RoomId, mob_id: MobId) -> Fallible<Option<ActorId>> {
        if game.state.room(room).natives().len() >= FULL_ROOM {
            return Err(format!("room {room} is already home to {FULL_ROOM} mobs"));
        }
        Ok(spawning::spawn_mob(game, Origin { mob: mob_id, home: room, entry: None }))
    }

    /// How many mobs are here.
    fn MobCount(game: &Game, room: RoomId) -> usize {
        game.state.mobs_at(room).count()
    }

    /// How many players are here.
    fn PlayerCount(game: &Game, room: RoomId) -> usize {
        seen_players(game, room).count()
    }

    /// Whether nobody here is fighting.
    fn IsCalm(game: &Game, room: RoomId) -> bool {
        game.is_calm(room)
    }

    /// Whether a mob here is attacking this player or, with no id, anyone.
    fn AreMobsAttacking(game: &Game, room: RoomId, #[optional] user_id: i64) -> bool {
        are_attacking(game, game.state.mobs_at(room), user_id)
    }

    /// Whether a player here is attacking this player or, with no id, anyone.
    fn ArePlayersAttacking(game: &Game, room: RoomId, #[optional] user_id: i64) -> bool {
        are_attacking(game, game.state.players_at(room), user_id)
    }

    /// Whether a player or a mob has walked out within 45 rounds.
    fn HasRecentVisitors(game: &Game, room: RoomId) -> bool {
        game.state.room(room).tracks(game.state.clock.round).next().is_some()
    }

    /// The ids of the players here, or in one user's party, who have reached a quest step.
    fn HasQuest(
        game: &Game,
        room: RoomId,
        token: QuestStep,
        #[optional] party_of_user_id: i64,
    ) -> Vec<u32> {
        users_by_quest(game, room, &token, party_of_user_id, true)
    }

    /// The ids of the players here, or in one user's party, who have not reached a quest step.
    fn MissingQuest(
        game: &Game,
        room: RoomId,
        token: QuestStep,
        #[optional] party_of_user_id: i64,
    ) -> Vec<u32> {
        users_by_quest(game, room, &token, party_of_user_id, false)
    }

    /// Copies of the items that lie in plain sight.
    fn GetItems(game: &Game, room: RoomId) -> Vec<Found> {
        let visible = game.state.room(room).visible();
        let real = visible.filter(|(_, it)| it.item.is_real());
        real.map(|(place, it)| ItemList::Floor(room).found((place, &it.item))).collect()
    }

    /// Copies of the items that are hidden here.
    fn GetStashItems(game: &Game, room: RoomId) -> Vec<Found> {
        let floor = game.state.room(room).saved.floor.iter().enumerate();
        let stashed = floor.filter(|(_, it)| it.hidden.is_some());
        let real = stashed.filter(|(_, it)| it.item.is_real());
        real.map(|(place, it)| ItemList::Floor(room).found((place, &it.item))).collect()
    }

    /// Destroys an item that lies in plain sight, or in a bag here. What it held stays on the floor.
    fn DestroyItem(game: &mut Game, room: RoomId, item: ItemObject) {
        transfer::remove(game, Holder::Room(room, None), item);
    }

    /// Puts a new item here, unless its `max` is reached. A `hidden` one takes level 2 of `search` to find.
    fn SpawnItem(
        game: &mut Game,
        room: RoomId,
        item_id: ItemId,
        #[optional] hidden: bool,
    ) -> Fallible {
        if !game.content.items.contains_key(&item_id) {
            skip(game, no_such("item", item_id.0));
            return Ok(());
        }
        check_space(game, room)?;
        let hidden = hidden.then_some(containers::STASH_DIFFICULTY);
        if let Some(item) = loot::make(game, &item_id.into()) {
            game.state.room_mut(room).floor.push(FloorItem { hidden, ..FloorItem::dropped(item) });
        }
        Ok(())
    }

    /// Makes an item, unless the room or a player in it has one, or this made one within `rounds`.
    /// Says whether it did.
    fn RepeatSpawnItem(
        game: &mut Game,
        room: RoomId,
        item_id: ItemId,
        rounds: u64,
        #[optional] container: Word,
    ) -> bool {
        if !game.content.items.contains_key(&item_id) {
            skip(game, no_such("item", item_id.0));
            return false;
        }
        let (round, state) = (game.state.clock.round, game.state.room(room));
        let held = game.state.players_at(room).flat_map(|it| game.state[it].durable.items());
        let floor_item = state.saved.floor.iter().map(|it| &it.item);
        let is_about =
            floor_item.chain(held).flat_map(Item::with_contents).any(|it| it.id == item_id);
        let is_recent =
            state.transient.spawned.get(&item_id).is_some_and(|&at| round - at < rounds);
        if is_about || is_recent {
            return false;
        }
        let Some(item) = loot::make(game, &item_id.into()) else { return false };
        game.state.room_transient_mut(room).spawned.insert(item_id, round);
        match game.room(room).container(&container) {
            Some(_) => game.state.room_mut(room).floor.push(containers::inside(&container, item)),
            None => belongings::lay_down(game, room, vec![item]),
        }
        true
    }

    /// The gold on the floor.
    fn GetGold(game: &Game, room: RoomId) -> u64 {
        game.state.room(room).saved.gold
    }

    /// Puts gold on the floor.
    fn AddGold(game: &mut Game, room: RoomId, amount: u64) {
        belongings::lay_down_gold(game, room, amount);
    }

    /// Takes gold off the floor. Gives how much was taken.
    fn RemoveGold(game: &mut Game, room: RoomId, amount: u64) -> u64 {
        belongings::pick_up_gold(game, room, None, amount)
    }

    /// Keeps a copy of `value` until a restart. `null` deletes it.
    fn SetTempData(game: &mut Game, room: RoomId, key: &str, value: &Value) -> Fallible {
        let value = game.keepable(value)?;
        store(&mut game.state.room_transient_mut(room).data, key, value)
    }

    /// A copy of what `SetTempData` kept, or `null`.
    fn GetTempData(game: &mut Game, room: RoomId, key: &str) -> Fallible<Value> {
        game.revived(game.state.room(room).transient.data.get(key).cloned())
    }

    /// Saves a copy of `value` with the room. `null` deletes it. An Actor or an Item throws.
    fn SetPermData(game: &mut Game, room: RoomId, key: &str, value: &Value) -> Fallible {
        store(&mut game.state.room_mut(room).data, key, savable(value)?)
    }

    /// A copy of what `SetPermData` saved, or `null`.
    fn GetPermData(game: &Game, room: RoomId, key: &str) -> Value {
        game.state.room(room).saved.data.get(key).cloned().unwrap_or_default()
    }
);

/// The players in a room, without unseen staff.
fn seen_players(game: &Game, room: RoomId) -> impl Iterator<Item = ActorId> {
    game.state.players_at(room).filter(|&it| !game.is_unseen(it))
}

/// Whether any of `actors` is attacking the user with this id, or with 0 anyone.
fn are_attacking(game: &Game, actors: impl Iterator<Item = ActorId>, user_id: i64) -> bool {
    let victim = global::user(game, user_id);
    actors.filter_map(|it| game.foe(it)).any(|foe| user_id == 0 || Some(foe) == victim)
}

pub(super) fn check_space(game: &Game, room: RoomId) -> Fallible {
    let is_full = game.state.room(room).saved.floor.len() >= FULL_ROOM;
    if is_full { Err(format!("room {room} already holds {FULL_ROOM} items")) } else { Ok(()) }
}

/// The reset follows the hook, so that it never pulls the room from under a running script.
pub(super) fn reset_zone(game: &mut Game, zone: content::ZoneName) -> Fallible {
    if game.state.agenda.just_reset.contains(&zone) {
        return Err(format!("{} has only just been reset (an endless loop?)", &*zone));
    }
    game.state.agenda.follow_up(FollowUp::Reset(zone));
    Ok(())
}

/// The mobs in the room that have this id, or all of them for 0.
fn mobs(game: &Game, room: RoomId, id: MobId) -> impl Iterator<Item = ActorId> {
    let is_wanted = move |&it: &ActorId| {
        id.0 == 0 || game.state[it].mob().is_some_and(|mob| mob.origin.mob == id)
    };
    game.state.mobs_at(room).filter(is_wanted)
}

/// The ids of the players present, or of one user's party, who have or lack a token.
fn users_by_quest(game: &Game, room: RoomId, token: &str, party_of: i64, having: bool) -> Vec<u32> {
    let players = match global::user(game, party_of) {
        Some(user) => party::members_or_self(game, user),
        None => seen_players(game, room).collect(),
    };
    let chosen = players.into_iter().filter(|&it| progress::has_quest(game, it, token) == having);
    chosen.filter_map(|it| game.state[it].user()).map(|user| user.0).collect()
}
