//! The game's changes as rows of the store: a kind, a key and JSON.

use chitter_game::{Change, MobInstance, Profile, SavedActor, SavedWorld, UserId};
use chitter_store::{Reader, Record, Write};

const CHARACTER: &str = "character";
const PROFILE: &str = "profile";
const MOB: &str = "mob";
const LETTER_TO_ALL: &str = "circular";
const MARKET: &str = "market";

/// Its key is the name of the game, a slash, and the key that the game chose.
const MINIGAME: &str = "minigame";

/// Names the record that a change replaces.
pub type Key = (&'static str, String);

pub fn character_key(user: UserId) -> Key {
    (CHARACTER, user.0.to_string())
}

pub fn key(change: &Change) -> Key {
    match change {
        Change::Character(user, _) => character_key(*user),
        Change::Mob(instance, _) => (MOB, instance.0.to_string()),
        Change::Room(room, _) => ("room", room.to_string()),
        Change::Zone(zone, _) => ("zone", zone.to_string()),
        Change::Clock(_) => ("clock", String::new()),
        Change::Profile(user, _) => (PROFILE, user.0.to_string()),
        Change::LetterToAll(number, _) => (LETTER_TO_ALL, number.to_string()),
        Change::Market(_) => (MARKET, String::new()),
        Change::Minigame { game, key, .. } => (MINIGAME, format!("{game}/{key}")),
    }
}

/// Encodes a change as a write for the store.
pub fn encode(change: &Change) -> serde_json::Result<Write> {
    let state = match change {
        Change::Character(_, character) => Some(serde_json::to_string(character)),
        Change::Mob(_, mob) => mob.as_ref().map(serde_json::to_string),
        Change::Room(_, room) => Some(serde_json::to_string(room)),
        Change::Zone(_, zone) => Some(serde_json::to_string(zone)),
        Change::Clock(clock) => Some(serde_json::to_string(clock)),
        Change::Profile(_, profile) => Some(serde_json::to_string(profile)),
        Change::LetterToAll(_, letter_to_all) => Some(serde_json::to_string(letter_to_all)),
        Change::Market(market) => Some(serde_json::to_string(market)),
        Change::Minigame { record, .. } => record.as_ref().map(|it| Ok(it.json().to_owned())),
    };
    let (kind, key) = key(change);
    Ok(Write::Record { kind, key, state: state.transpose()? })
}

pub fn decode(Record { kind, key, state }: &Record) -> Result<Change, Box<dyn std::error::Error>> {
    Ok(match kind.as_str() {
        CHARACTER => Change::Character(UserId(key.parse()?), serde_json::from_slice(state)?),
        MOB => Change::Mob(MobInstance(key.parse()?), Some(serde_json::from_slice(state)?)),
        "room" => Change::Room(key.parse()?, serde_json::from_slice(state)?),
        "zone" => Change::Zone(key.as_str().into(), serde_json::from_slice(state)?),
        "clock" => Change::Clock(serde_json::from_slice(state)?),
        PROFILE => Change::Profile(UserId(key.parse()?), serde_json::from_slice(state)?),
        LETTER_TO_ALL => Change::LetterToAll(key.parse()?, serde_json::from_slice(state)?),
        MARKET => Change::Market(serde_json::from_slice(state)?),
        MINIGAME => {
            let (game, key) = key.split_once('/').ok_or("its key names no minigame")?;
            let record = chitter_minigame::Record::from_json(String::from_utf8(state.clone())?);
            Change::Minigame { game: game.to_owned(), key: key.to_owned(), record: Some(record) }
        }
        _ => return Err("its kind is unknown".into()),
    })
}

/// The stored world. A damaged record is logged whole, since play will overwrite it, and left out.
///
/// Characters are read only `with_characters`, since only a world with caps needs them at its start.
pub fn read_world(
    reader: &Reader,
    with_characters: bool,
) -> Result<SavedWorld, chitter_store::Error> {
    let mut world = SavedWorld::default();
    let mut take = |record: Record| match decode(&record) {
        Ok(change) => world.apply(change),
        // A damaged character is kept as it is, and reported when its player tries to log in.
        Err(_) if record.kind == CHARACTER => {}
        Err(error) => tracing::error!(
            kind = ?record.kind,
            key = ?record.key,
            state = ?String::from_utf8_lossy(&record.state),
            "a stored record is damaged, and starts afresh: {error}"
        ),
    };
    match with_characters {
        true => reader.each_record(take)?,
        false => reader.records_except(CHARACTER)?.into_iter().for_each(&mut take),
    }
    Ok(world)
}

/// A stored character, or what is wrong with it.
pub fn read_character(reader: &Reader, user: UserId) -> Result<SavedActor, String> {
    let (kind, key) = character_key(user);
    let record = reader.record(kind, &key).map_err(|error| error.to_string())?;
    serde_json::from_slice(&record.ok_or("there is no record")?.state).map_err(|it| it.to_string())
}

/// A stored profile, or what is wrong with it. An account that has none gets a blank one.
pub fn read_profile(reader: &Reader, user: UserId) -> Result<Profile, String> {
    let record = reader.record(PROFILE, &user.0.to_string()).map_err(|error| error.to_string())?;
    let profile = record.map(|record| serde_json::from_slice(&record.state)).transpose();
    profile.map(Option::unwrap_or_default).map_err(|error| error.to_string())
}

/// The sound records that are no account's own and may hold an account's things: mobs, letters to
/// everyone and the auction.
pub fn read_shared(reader: &Reader) -> Result<Vec<Change>, chitter_store::Error> {
    let mut shared = Vec::new();
    reader.each_record(|record| {
        if [MOB, LETTER_TO_ALL, MARKET].contains(&record.kind.as_str()) {
            shared.extend(decode(&record));
        }
    })?;
    Ok(shared)
}

/// The account that has a character of this name. This reads every profile.
pub fn find_character(reader: &Reader, name: &str) -> Result<Option<UserId>, chitter_store::Error> {
    let mut found = None;
    reader.each_record(|record| {
        if record.kind == PROFILE
            && let Ok(Change::Profile(user, profile)) = decode(&record)
            && profile.has_character(name)
        {
            found = Some(user);
        }
    })?;
    Ok(found)
}
