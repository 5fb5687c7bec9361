//! Offering a player's command to the scripts within their reach.

use chitter_content::{ItemId, RoomId, ScriptOwner};

use super::{COMMAND_HOOK, FLOOR_COMMAND_HOOK, item, mob, pet, room, user};
use crate::{
    Game,
    matching::{Named, Query},
    script::{MobObject, RoomObject},
    state::{ActorId, Found, Item, ItemList},
};

/// Which scripts are told of a word in their `onCommand`, for want of a hook of its own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum CatchAll {
    Always,
    /// Those that have the word in quotes. The others hear of the same line under another word.
    IfQuoted,
    Never,
}

/// Something whose script may claim a command.
enum Listener {
    User,
    Pet,
    Mob(ActorId),
    Room(RoomId),
    /// The carried or worn item that the command names.
    Item(Found),
    /// The item on the floor that the command names.
    FloorItem(Found),
    /// An item that hears every command given near it.
    NearbyItem(Found),
}

impl Listener {
    /// The hook that gets any command which has no hook of its own.
    fn any_command_hook(&self) -> &'static str {
        match self {
            Self::FloorItem(_) => item::onFloorCommand.name,
            Self::NearbyItem(_) => item::onNearbyCommand.name,
            _ => user::onCommand.name,
        }
    }

    /// The name that its hook for one word would have, if it can have one.
    fn word_hook(&self, word: &str) -> Option<String> {
        match self {
            Self::User | Self::NearbyItem(_) => None,
            Self::FloorItem(_) => Some(format!("{FLOOR_COMMAND_HOOK}{word}")),
            _ => Some(format!("{COMMAND_HOOK}{word}")),
        }
    }
}

/// The kind of item that `!ID` or `!ID:TAG` names.
fn kind_named(handle: &str) -> Option<ItemId> {
    handle.strip_prefix('!')?.split(':').next()?.parse().ok()
}

impl Game {
    /// Tells the room in which a player gave a command that it has been carried out.
    pub(crate) fn command_done_hook(&mut self, room: RoomId, user: ActorId, cmd: &str, rest: &str) {
        let hook = room::onCommandDone;
        let is_hooked = self.state[user].player().is_some() && self.scripts.unhooked != Some(user);
        if is_hooked && self.state.is_present(user) && self.room_defines(room, hook.name) {
            // The command may have used the item up.
            let spent = || self.content.items.get(&kind_named(rest)?).map(|it| it.name.clone());
            let rest = self.name_for_id(user, rest).or_else(spent).unwrap_or_else(|| rest.into());
            self.call_hook(&ScriptOwner::Room(room), hook, (cmd, &*rest, user, RoomObject(room)));
        }
    }

    /// Offers a player's command to the scripts in reach. Says whether one of them dealt with it.
    pub(crate) fn intercept(&mut self, user: ActorId, cmd: &str, rest: &str) -> bool {
        self.offer(user, &[(cmd, CatchAll::Always)], rest)
    }

    /// Offers a command that goes by several words. Each script's `onCommand` is told one.
    pub(crate) fn offer(&mut self, user: ActorId, words: &[(&str, CatchAll)], rest: &str) -> bool {
        if self.scripts.unhooked == Some(user) || self.state[user].player().is_none() {
            return false;
        }
        let (listeners, name) = (self.listeners(user, rest), self.name_for_id(user, rest));
        let rest = name.as_deref().unwrap_or(rest);
        listeners.iter().any(|listener| {
            let mut is_told = false;
            words.iter().any(|&(word, catch_all)| {
                if let Some(hook) = self.own_hook(listener, user, word) {
                    return self.ask_which(listener, user, rest)
                        || self.call_own(listener, user, &hook, rest);
                }
                let is_due = !is_told && self.catches(listener, user, word, catch_all);
                is_told |= is_due;
                is_due && self.call_any(listener, user, word, rest)
            })
        })
    }

    /// The name of what a client's button has given by id. Scripts know things by their names, and
    /// one that guards `get crowbar` must guard the button too.
    fn name_for_id(&self, user: ActorId, typed: &str) -> Option<String> {
        if self.scripts.typist != Some(user) || !typed.starts_with(['!', '#', '@']) {
            return None;
        } else if typed.contains(':') && typed.contains(char::is_whitespace) {
            let words = typed.split_whitespace();
            let names = words.map(|it| self.name_for_id(user, it).unwrap_or_else(|| it.to_owned()));
            return Some(Vec::from_iter(names).join(" "));
        }
        let floor = self.state.room(self.state[user].room()).visible().map(|(_, it)| &it.item);
        let at_hand = self.state[user].durable.items().chain(floor);
        if let Some(item) = self.find_item(typed, at_hand.flat_map(Item::with_contents)) {
            return Some(self.item_names(item)[0].to_owned());
        }
        let actor = self.noticed_by(user).find(|&it| self.state[it].shorthand() == typed)?;
        Some(self.state[actor].vitals.name.clone())
    }

    /// Whether a script within the player's reach has a hook for this very word.
    pub(crate) fn is_scripted_verb(&mut self, user: ActorId, word: &str, rest: &str) -> bool {
        self.state[user].player().is_some()
            && self.listeners(user, rest).iter().any(|it| self.own_hook(it, user, word).is_some())
    }

    /// The listeners within a player's reach, in the order in which they are asked.
    fn listeners(&self, user: ActorId, rest: &str) -> Vec<Listener> {
        let room = self.state[user].room();
        let listens = |&mob: &ActorId| self.mob_is_scripted(mob) && !self.is_unseen(user);
        let mobs = self.state.mobs_at(room).filter(listens).map(Listener::Mob);
        let item = self.scripted_item(user, rest).map(Listener::Item);
        let first = [Listener::User, Listener::Pet].into_iter();
        let mut all = Vec::from_iter(first.chain(mobs).chain([Listener::Room(room)]).chain(item));
        all.extend(self.scripted_floor_item(room, rest).map(Listener::FloorItem));
        if self.is_mentioned(item::onNearbyCommand.name) {
            let lists = [ItemList::Worn(user), ItemList::Pack(user), ItemList::Floor(room)];
            let nearby = self.items_with_hook(item::onNearbyCommand.name, lists);
            all.extend(nearby.into_iter().map(Listener::NearbyItem));
        }
        all
    }

    /// The carried or worn item that `typed` names, if it has a script.
    fn scripted_item(&self, user: ActorId, typed: &str) -> Option<Found> {
        let owned = || self.state[user].durable.items();
        if Query::new(typed).is_everything() || !owned().any(|item| self.item_is_scripted(item.id))
        {
            return None;
        }
        let item = self.find_item(typed, owned()).filter(|item| self.item_is_scripted(item.id))?;
        [ItemList::Pack(user), ItemList::Worn(user)]
            .into_iter()
            .find_map(|it| self.state.found_in(it, item))
    }

    /// The item in sight on a floor that `typed` names, if its script has hooks for that.
    fn scripted_floor_item(&self, room: RoomId, typed: &str) -> Option<Found> {
        let hook = item::onFloorCommand.name;
        if !self.is_mentioned(hook) || Query::new(typed).is_everything() {
            return None;
        }
        let floor = || self.state.room(room).visible().map(|(_, it)| &it.item);
        let listens = |item: &Item| self.mentions(&ScriptOwner::Item(item.id), hook);
        let named = floor().any(listens).then(|| self.find_item(typed, floor()))??;
        self.state.found_in(ItemList::Floor(room), named).filter(|_| listens(named))
    }

    /// Asks the player which item they mean, if the listener is one of several that fit equally.
    /// Says whether it did. What a script does with a word may be past undoing.
    fn ask_which(&mut self, listener: &Listener, user: ActorId, typed: &str) -> bool {
        let room = self.state.room(self.state[user].room());
        let items: Vec<&Item> = match listener {
            Listener::Item(_) => self.state[user].durable.items().collect(),
            Listener::FloorItem(_) => room.visible().map(|(_, it)| &it.item).collect(),
            _ => return false,
        };
        let ranking = self.rank(typed, items.into_iter().map(|it| ((), Named::Item(it))));
        let question = ranking.question(self, &ranking.shortlist(|()| 0));
        question.map(|question| self.tell(user, question)).is_some()
    }

    fn script_of(&self, listener: &Listener, user: ActorId) -> Option<ScriptOwner> {
        match listener {
            Listener::User => Some(ScriptOwner::User),
            Listener::Pet => self.pet_script(user),
            Listener::Mob(mob) => self.mob_owner(*mob),
            Listener::Room(room) => Some(ScriptOwner::Room(*room)),
            Listener::Item(found) | Listener::FloorItem(found) | Listener::NearbyItem(found) => {
                Some(ScriptOwner::Item(found.item.id))
            }
        }
    }

    fn has_hook(&mut self, listener: &Listener, user: ActorId, hook: &str) -> bool {
        match listener {
            Listener::Mob(mob) => self.mob_defines(*mob, hook),
            Listener::Room(room) => self.room_defines(*room, hook),
            _ => self.script_of(listener, user).is_some_and(|it| self.defines(&it, hook, None)),
        }
    }

    /// The name of the listener's hook for this very word, if it has one.
    fn own_hook(&mut self, listener: &Listener, user: ActorId, word: &str) -> Option<String> {
        listener.word_hook(word).filter(|hook| self.has_hook(listener, user, hook))
    }

    fn catches(&mut self, listener: &Listener, user: ActorId, word: &str, how: CatchAll) -> bool {
        if how == CatchAll::Never || !self.has_hook(listener, user, listener.any_command_hook()) {
            return false;
        }
        let script = self.script_of(listener, user).and_then(|it| self.script(&it));
        let quotes = |source: &str| {
            ['\'', '"', '`'].iter().any(|quote| source.contains(&format!("{quote}{word}{quote}")))
        };
        how == CatchAll::Always || script.is_some_and(|it| quotes(&it.source))
    }

    /// Calls a listener's hook for one word, and says whether it claimed the command.
    fn call_own(&mut self, listener: &Listener, user: ActorId, name: &str, rest: &str) -> bool {
        let Some(owner) = self.script_of(listener, user) else { return false };
        let answer = match *listener {
            Listener::User | Listener::NearbyItem(_) => None,
            Listener::Pet => {
                let args = |(pet, user, room)| (rest, pet, user, room);
                self.pet_hook_with(pet::onCommand_.named(name), user, args)
            }
            Listener::Mob(id) => {
                let args = (rest, MobObject(id), self.room_around(id), self.event_from(user));
                self.call_hook(&owner, mob::onCommand_.named(name), args)
            }
            Listener::Room(id) => {
                self.call_hook(&owner, room::onCommand_.named(name), (rest, user, RoomObject(id)))
            }
            Listener::Item(Found { ref item, ref position }) => self.held_item_hook(
                item::onCommand_.named(name),
                user,
                (item, Some(position)),
                |it| it,
            ),
            Listener::FloorItem(ref found) => {
                let (hook, room) = (item::onFloorCommand_.named(name), self.room_around(user));
                self.placed_item_hook(hook, found, |item| (user, item, room))
            }
        };
        answer == Some(true)
    }

    /// Calls a listener's `onCommand`, and says whether it claimed the command.
    fn call_any(&mut self, listener: &Listener, user: ActorId, word: &str, rest: &str) -> bool {
        let Some(owner) = self.script_of(listener, user) else { return false };
        let answer = match *listener {
            Listener::User => {
                self.call_hook(&owner, user::onCommand, (word, rest, user, self.room_around(user)))
            }
            Listener::Pet => {
                let args = |(pet, user, room)| (word, rest, pet, user, room);
                self.pet_hook_with(pet::onCommand, user, args)
            }
            Listener::Mob(id) => {
                let args = (word, rest, MobObject(id), self.room_around(id), self.event_from(user));
                self.call_hook(&owner, mob::onCommand, args)
            }
            Listener::Room(id) => {
                self.call_hook(&owner, room::onCommand, (word, rest, user, RoomObject(id)))
            }
            Listener::Item(Found { ref item, ref position }) => {
                let args = |(user, item, room)| (word, user, item, room);
                self.held_item_hook(item::onCommand, user, (item, Some(position)), args)
            }
            Listener::FloorItem(ref found) => {
                let room = self.room_around(user);
                self.placed_item_hook(item::onFloorCommand, found, |item| (word, user, item, room))
            }
            Listener::NearbyItem(ref found) => {
                let room = self.room_around(user);
                self.placed_item_hook(item::onNearbyCommand, found, |it| {
                    (word, rest, user, it, room)
                })
            }
        };
        answer == Some(true)
    }
}
