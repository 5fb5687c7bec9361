//! Room methods for what is built into a room: exits, locks, containers, mutators and words.

use std::collections::BTreeMap;

use chitter_content::{
    self as content, BuffId, DoorState, Interval, Lock, RoomId, Visibility, room_tag,
};
use chitter_text::{Stride, Text, markup};

use super::{
    Fallible,
    arguments::{Duration, Ids, Markup, Word},
    container::ContainerObject,
    no_such,
    row::methods,
    skip,
};
use crate::{
    Game, UserId,
    script::{Type, record, to_script},
    state::Sign,
    systems::{
        access::harming,
        doors::{self, Mover},
        locks, mutators, rooms,
    },
};

/// The most exits, containers, nouns or tags that scripts can give one room.
const MOST_FIXTURES: usize = 200;

const DAY_MS: u64 = 86_400_000;

record!(
    /// One way out of a room.
    pub(super) struct Exit {
        /// What players type.
        Name: String,
        /// Where it leads.
        RoomId: RoomId,
        /// Whether it is unlisted until found.
        Secret: bool,
        /// Its lock, or `null` if it has none. `false` if the exit is temporary.
        Lock: Barrier,
        /// Whether a script or a portal opened it for a time.
        temporary: bool,
    }
);

record!(
    /// The lock on an exit.
    struct ExitLock {
        LockId: String,
        Difficulty: i32,
        /// Its pins, as `U` and `D`, or `SEARCH` if it takes a search.
        Sequence: String,
    }
);

enum Barrier {
    Lasting(Option<ExitLock>),
    /// GoMud gives `false` for the lock of a temporary exit.
    Temporary,
}

pub(super) enum Containers {
    Names(Vec<String>),
    Objects(Vec<ContainerObject>),
}

to_script! {
    Barrier: Type::Either(&[Option::<ExitLock>::TYPE, Type::False]), |barrier, game| match barrier {
        Barrier::Lasting(lock) => lock.into_value(game),
        Barrier::Temporary => false.into(),
    };
    Containers: Type::Either(&[Vec::<String>::TYPE, Vec::<ContainerObject>::TYPE]), |all, game| {
        match all {
            Containers::Names(names) => names.into_value(game),
            Containers::Objects(objects) => objects.into_value(game),
        }
    };
}

methods!(
    /// Its exits, secret ones included.
    fn GetExits(game: &Game, room: RoomId) -> Vec<Exit> {
        game.room(room).exits.iter().map(|exit| describe_exit(game, room, exit)).collect()
    }

    /// Whether an exit, a door or a container is locked.
    fn IsLocked(game: &Game, room: RoomId, name: Word) -> bool {
        match door_named(game, room, &name) {
            Some(exit) => doors::state(game, room, &exit) == Some(DoorState::Locked),
            None => locks::is_locked(game, room, &name),
        }
    }

    /// Locks an exit or a container that has a lock, or unlocks it until it is locked or the zone
    /// resets. Locking a door closes it too.
    fn SetLocked(game: &mut Game, room: RoomId, name: Word, locked: bool) {
        let Some(exit) = door_named(game, room, &name) else {
            return locks::set_locked(game, room, &name, locked);
        };
        let unlocked = doors::state(game, room, &exit)
            .map_or(DoorState::Closed, |it| it.min(DoorState::Closed));
        doors::set_state(
            game,
            room,
            &exit,
            if locked { DoorState::Locked } else { unlocked },
            Mover::Nobody,
        );
    }

    /// Opens an exit, which a restart closes. It is listed as `title`, and a title of `:PATTERN` is
    /// its name in that colour pattern. False if a temporary exit has that name already.
    #[tags(Moves, AddsExit)]
    fn AddTemporaryExit(
        game: &mut Game,
        room: RoomId,
        name: Markup,
        title: Markup,
        room_id: RoomId,
        duration: Duration,
    ) -> Fallible<bool> {
        let to = game.real_room(room_id);
        if game.try_room(to).is_none() {
            skip(game, no_such("room", to.0));
            return Ok(false);
        }
        check_count(game.room(room).exits.len())?;
        let exit = content::Exit::plain(&game.markup(&name).to_string(), to);
        let (title, until) = (exit_title(game, &name, &title), game.when(&duration));
        Ok(rooms::open_temporary_exit(game, room, exit, title, until))
    }

    /// Closes the temporary exit with this title and destination. Says whether there was one.
    fn RemoveTemporaryExit(
        game: &mut Game,
        room: RoomId,
        name: Markup,
        title: Markup,
        room_id: RoomId,
    ) -> bool {
        let (title, to) = (exit_title(game, &name, &title).to_string(), game.real_room(room_id));
        let before = rooms::temporary_exits(game, room).len();
        rooms::amend(game, room, |own| {
            own.temporary_exits.retain(|it| it.exit.to != to || it.title.to_string() != title);
        });
        rooms::temporary_exits(game, room).len() < before
    }

    /// Its containers: their names or themselves, as the setting `scripts.containers` says.
    fn GetContainers(game: &Game, room: RoomId) -> Containers {
        let names = game.room(room).containers.iter().map(|it| &it.name);
        match game.rules.containers_are_objects {
            true => Containers::Objects(names.map(|it| ContainerObject::new(room, it)).collect()),
            false => Containers::Names(names.cloned().collect()),
        }
    }

    /// The container with this name.
    fn GetContainer(game: &Game, room: RoomId, name: Word) -> Option<ContainerObject> {
        game.room(room).container(&name).map(|it| ContainerObject::new(room, &it.name))
    }

    /// Adds a container, which spills when it fades, and which a restart removes. A difficulty
    /// above 0 locks it. Gives its name in lower case, which is `name-1` or the next free one if
    /// that is taken.
    fn SpawnTempContainer(
        game: &mut Game,
        room: RoomId,
        name: Word,
        duration: Duration,
        #[optional] difficulty: i32,
        trap_buff_ids: Ids<BuffId>,
    ) -> Fallible<String> {
        check_count(game.room(room).containers.len())?;
        let wanted = Some(name.0).filter(|it| !it.is_empty()).ok_or("it takes a name")?;
        let (mut name, mut number) = (wanted.clone(), 0);
        // A lock is known by its name, so the name of a locked exit is taken too.
        while game.room(room).container(&name).is_some() || game.room(room).lock(&name).is_some() {
            number += 1;
            name = format!("{wanted}-{number}");
        }
        rooms::add_container(game, room, &name, game.when(&duration));
        let (traps, missing): (Vec<_>, Vec<_>) =
            trap_buff_ids.0.into_iter().partition(|it| game.content.buffs.contains_key(it));
        if difficulty > 0 {
            let relock = game.rules.period(Interval::GAME_HOUR);
            rooms::lock_container(game, room, &name, Lock { difficulty, relock, traps });
        }
        if let Some(trap) = missing.first() {
            skip(game, no_such("buff", trap.0));
        }
        Ok(name)
    }

    /// Whether a mutator is active here or in the zone.
    fn HasMutator(game: &Game, room: RoomId, mutator_id: Word) -> bool {
        mutators::active(game, game.room(room)).any(|it| it.id == mutator_id.0)
    }

    /// Starts a mutator here.
    fn AddMutator(game: &mut Game, room: RoomId, mutator_id: &str) {
        let id = Word::new(mutator_id);
        match game.content.mutators.contains_key(&id.0) {
            true => mutators::add(game, room, &id),
            false => skip(game, format!("there is no mutator {mutator_id:?}")),
        }
    }

    /// Ends a mutator, both here and in the zone.
    fn RemoveMutator(game: &mut Game, room: RoomId, mutator_id: Word) {
        mutators::remove(game, room, &mutator_id);
    }

    /// Its title, without markup or mutators.
    fn GetTitle(game: &Game, room: RoomId) -> String {
        game.room(room).title.to_string()
    }

    /// Changes its title until a restart.
    fn SetTitle(game: &mut Game, room: RoomId, text: Markup) {
        let title = game.markup(&text);
        rooms::amend(game, room, |own| own.title = Some(title));
    }

    /// Its description, without markup or mutators.
    fn GetDescription(game: &Game, room: RoomId) -> String {
        game.room(room).description.to_string()
    }

    /// Changes its description until a restart.
    fn SetDescription(game: &mut Game, room: RoomId, text: Markup) {
        let description = game.markup(&text);
        rooms::amend(game, room, |own| own.description = Some(description));
    }

    /// The text of each noun, without markup.
    fn GetNouns(game: &Game, room: RoomId) -> BTreeMap<String, String> {
        game.room(room).nouns.iter().map(|(noun, text)| (noun.clone(), text.to_string())).collect()
    }

    /// Adds or replaces a noun until a restart.
    fn AddNoun(game: &mut Game, room: RoomId, noun: Word, text: Markup) -> Fallible {
        check_count(game.room(room).nouns.len())?;
        let text = Some(game.markup(&text));
        rooms::amend(game, room, |own| own.nouns.extend([(noun.0, text)]));
        Ok(())
    }

    /// Takes a noun away until a restart.
    fn RemoveNoun(game: &mut Game, room: RoomId, noun: Word) {
        let had = game.room(room).nouns.contains_key(&noun.0);
        rooms::amend(game, room, |own| own.nouns.extend(had.then_some((noun.0, None))));
    }

    /// Whether it has a tag of its own or from a mutator.
    fn HasTag(game: &Game, room: RoomId, tag: Word) -> bool {
        game.room(room).has_tag(&tag)
    }

    /// Adds a tag until a restart.
    fn SetTag(game: &mut Game, room: RoomId, tag: Word) -> Fallible {
        check_count(game.room(room).tags.len())?;
        rooms::amend(game, room, |own| own.tags.extend([(tag.0, true)]));
        Ok(())
    }

    /// Takes a tag away until a restart.
    fn UnsetTag(game: &mut Game, room: RoomId, tag: Word) {
        let had = game.room(room).has_tag(&tag);
        rooms::amend(game, room, |own| own.tags.extend(had.then_some((tag.0, false))));
    }

    /// Whether `bank` works here.
    fn IsBank(game: &Game, room: RoomId) -> bool {
        game.room(room).has_tag(room_tag::BANK)
    }

    /// Whether players may fight each other here.
    fn IsPvp(game: &Game, room: RoomId) -> bool {
        harming::allows_pvp(game, game.room(room))
    }

    /// Its light: 0 is dark, 1 shows the room, and 2 the next rooms too.
    fn GetVisibility(game: &Game, room: RoomId) -> i32 {
        game.light(game.room(room)).min(2)
    }

    /// The signs that everyone can read.
    fn GetSigns(game: &Game, room: RoomId) -> Vec<String> {
        game.signs(room, None).iter().map(markup::write).collect()
    }

    /// Posts a sign for one player, or with 0 for all, in place of their last. Days are real.
    fn AddSign(game: &mut Game, room: RoomId, text: Markup, reader_user_id: i64, days: u64) {
        let sign = Sign {
            author: game.quoted_in(game.markup(&text)),
            words: text.to_string(),
            reader: u32::try_from(reader_user_id).ok().filter(|&id| id > 0).map(UserId),
            since: game.state.now,
            until: game.state.now.saturating_add(days.max(1).saturating_mul(DAY_MS)),
        };
        game.post_sign(room, sign);
    }
);

/// The exit with the door of this name, unless a `lock` has that name.
fn door_named(game: &Game, room: RoomId, name: &str) -> Option<content::Exit> {
    super::doors::find(game, room, name).filter(|_| game.room(room).lock(name).is_none()).cloned()
}

fn check_count(count: usize) -> Fallible {
    if count < MOST_FIXTURES {
        Ok(())
    } else {
        Err(format!("a room holds at most {MOST_FIXTURES} of those"))
    }
}

fn describe_exit(game: &Game, room: RoomId, exit: &content::Exit) -> Exit {
    let id = locks::id(game, room, &exit.name);
    let lock = |difficulty, sequence| {
        let lock = ExitLock { LockId: id.clone(), Difficulty: difficulty, Sequence: sequence };
        Barrier::Lasting(Some(lock))
    };
    let temporary = rooms::temporary_exits(game, room).iter().any(|it| it.exit.name == exit.name);
    let barrier = match (exit.visibility, &exit.lock) {
        _ if temporary => Barrier::Temporary,
        (Visibility::Searchable(difficulty), _) => lock(difficulty, "SEARCH".to_owned()),
        (_, Some(it)) => {
            let pins = locks::pins(&id, it.difficulty, &game.rules.lock_seed).into_iter();
            lock(it.difficulty, pins.map(|up| if up { 'U' } else { 'D' }).collect())
        }
        _ => Barrier::Lasting(None),
    };
    Exit {
        Name: exit.name.clone(),
        RoomId: exit.to,
        Secret: exit.visibility != Visibility::Open,
        Lock: barrier,
        temporary,
    }
}

/// How a temporary exit is listed. A title of `:PATTERN` is the exit's name in that pattern.
fn exit_title(game: &Game, name: &str, title: &str) -> Text {
    match title.strip_prefix(':') {
        Some(pattern) => game.in_pattern(&game.markup(name), pattern, Stride::Letter),
        None if title.is_empty() => game.markup(name),
        None => game.markup(title),
    }
}
