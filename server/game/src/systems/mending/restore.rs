//! Puts one character back as a backup has it.
//!
//! What belongs to the account stays as it is now. So does storage, unless no other character has
//! shared it, at the time of the backup or now.

use chitter_content::RoomId;
use chitter_text::{Text, Tone, text};

use super::{
    Backup, PlayerReport,
    deposits::Goods,
    moved, plan,
    subject::{Subject, alts, characters, outside_closed_zones},
};
use crate::{
    Game, Newcomer, SavedActor, UserId,
    state::{Alt, Durable, Vitals, fingerprint, is_same_name},
    systems::combat,
    words::command,
};

/// The character that a restore would bring back.
pub(super) struct Earlier {
    pub(super) vitals: Vitals,
    pub(super) durable: Durable,
    /// The room that it was in, if it was being played and a player can be put back there.
    pub(super) room: Option<RoomId>,
    pub(super) has_own_storage: bool,
    pub(super) present: Present,
    /// The part of `durable` that was elsewhere on the account at the time of the backup.
    pub(super) moved: Goods,
}

/// What has become of the character since the backup.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Present {
    Sound,
    Deleted,
    /// The account's record cannot be read, so all of the backup's takes its place.
    Damaged,
}

/// Finds the character in the backup. Also returns a record of the account that has a place for the
/// character, even if `record` is missing or has none.
pub(super) fn prepare(
    game: &Game,
    user: UserId,
    name: &str,
    record: Option<SavedActor>,
    backup: &Backup,
) -> Result<(SavedActor, Earlier), Text> {
    let name_now = |vitals: &Vitals| name_now(game, user, backup, &vitals.name);
    let survivors = Vec::from_iter(
        characters(&backup.record)
            .enumerate()
            .filter_map(|(at, it)| Some((name_now(it.0)?, at, it))),
    );
    let Some((name, place, (vitals, durable))) =
        survivors.iter().find(|it| is_same_name(&it.0, name))
    else {
        let names = Text::join(survivors.iter().map(|it| &it.0), ", ");
        let others = text!["Of that account, it has: ", names, "."];
        return Err(text![&backup.file, " has no character called ", name, ". ", others]);
    };
    let (record, present) = match record {
        None => (salvage(game, user, backup, name)?, Present::Damaged),
        Some(record) if characters(&record).any(|it| it.0.name == *name) => {
            (record, Present::Sound)
        }
        Some(record) => (with_newcomer(game, user, record, name, vitals)?, Present::Deleted),
    };
    let was_in_place = *place == 0 && vitals.copy_of.is_none();
    let is_open = |room: &_| game.content.rooms.contains_key(room) && !game.is_room_closed(*room);
    let (vitals, durable) = match place {
        0 => outside_closed_zones(&backup.record),
        _ => ((*vitals).clone(), *durable),
    };
    let mut earlier = Earlier {
        vitals: Vitals { name: name.clone(), ..vitals },
        durable: Durable { account: backup.record.durable.account.clone(), ..durable.clone() },
        room: Some(backup.record.room).filter(|it| was_in_place && is_open(it)),
        has_own_storage: [&record, &backup.record].iter().all(|it| alts(&it.durable).is_empty()),
        present,
        moved: Goods::default(),
    };
    earlier.moved = moved::since(game, (user, &record), (backup, *place), &earlier);
    earlier.durable.pack.extend(earlier.moved.items.iter().cloned());
    earlier.durable.gold = earlier.durable.gold.saturating_add(earlier.moved.gold);
    Ok((record, earlier))
}

/// What a character of the backup is called now. It is `None` if another of the account's
/// characters has been given that name since, for then this one had been deleted.
fn name_now(game: &Game, user: UserId, backup: &Backup, then: &str) -> Option<String> {
    let renamings = game.state.profiles().get(&user).into_iter().flat_map(|it| &it.renamings);
    let mut since = renamings.skip(backup.profile.renamings.len());
    since.try_fold(then.to_owned(), |name, renaming| match name == renaming.old {
        true => Some(renaming.new.clone()),
        false => (name != renaming.new).then_some(name),
    })
}

/// `record` with one more character, who has nothing.
fn with_newcomer(
    game: &Game,
    user: UserId,
    mut record: SavedActor,
    name: &str,
    vitals: &Vitals,
) -> Result<SavedActor, Text> {
    if !game.is_name_free_for(Some(user), name) {
        return Err(text![name, " was deleted, and the name has been taken since."]);
    }
    let newcomer =
        Newcomer { name: name.to_owned(), race: Some(vitals.race), room: None, tutorial: false };
    let SavedActor { vitals, durable, .. } = game.new_character(&newcomer);
    let alt =
        Alt { vitals, durable: Durable { gold: 0, bank: 0, ..durable }, servants: Vec::new() };
    record.durable.account.get_or_insert_default().alts.push(alt);
    Ok(record)
}

/// The backup's whole record under today's names, less the characters whose names are not free.
fn salvage(game: &Game, user: UserId, backup: &Backup, wanted: &str) -> Result<SavedActor, Text> {
    let is_kept = |vitals: &mut Vitals| {
        let name = name_now(game, user, backup, &vitals.name);
        let name = name.filter(|name| game.user_named(name).is_none_or(|holder| holder == user));
        name.map(|name| vitals.name = name).is_some()
    };
    let mut record = backup.record.clone();
    if let Some(account) = &mut record.durable.account {
        account.alts.retain_mut(|alt| is_kept(&mut alt.vitals));
    }
    if !is_kept(&mut record.vitals) || characters(&record).all(|it| it.0.name != wanted) {
        return Err(text!["A name in that backup has been taken since. Try a later backup."]);
    }
    Ok(record)
}

/// Shows the plan, or carries it out if the admin has confirmed this very plan.
pub(super) fn run(
    game: &mut Game,
    subject: &mut Subject,
    backup: &Backup,
    earlier: Earlier,
) -> Result<PlayerReport, Text> {
    if subject.is_playing() && game.is_visiting_closed_zone(subject.actor) {
        let why = " is in a closed zone, and would be put back on leaving. Move it out first.";
        return Err(text![subject.name(game), why]);
    }
    let plan = plan::describe(game, subject, &earlier, &backup.file);
    let contents = serde_json::to_string(&backup.record).unwrap_or_default();
    let code = format!("{:08x}", fingerprint((subject.user, plan.as_str(), contents)) as u32);
    let quote = if backup.file.contains(' ') { "\"" } else { "" };
    let name = match game.account_named(&earlier.vitals.name) {
        Ok(_) => earlier.vitals.name.clone(),
        Err(_) => format!("@{}", subject.user.0),
    };
    let line = format!("player {name} restore {quote}{}{quote} confirm {code}", backup.file);
    let proposal = text![plan, "\nNothing has changed yet. To go ahead, type:\n", command(line)];
    match &backup.code {
        None => Ok(PlayerReport::saying(proposal)),
        Some(given) if !given.eq_ignore_ascii_case(&code) => {
            let warning = "That code is wrong, or the plan has changed since you saw it.\n";
            Err(text![Tone::Alert.paint(warning), proposal])
        }
        Some(_) => super::change(game, subject, |game, subject| {
            let changes = match earlier.present {
                Present::Sound => Vec::new(),
                Present::Deleted => vec!["character: deleted -> restored".to_owned()],
                Present::Damaged => vec!["record: damaged -> restored".to_owned()],
            };
            put_back(game, subject, earlier);
            let answer = text!["Restored from ", &backup.file, "."];
            Ok(PlayerReport { answer, changes, new_login: None })
        }),
    }
}

fn put_back(game: &mut Game, subject: &mut Subject, earlier: Earlier) {
    let Earlier { vitals, mut durable, room, has_own_storage, .. } = earlier;
    let (actor, account) = (subject.actor, durable.account.take());
    if subject.is_playing() {
        combat::disengage(game, actor);
    }
    // A character who was dying when the backup was made must not die of being restored.
    let (copy_of, health) = (game.state[actor].vitals.copy_of, vitals.health.max(1));
    game.swap_character(actor, Vitals { copy_of, health, ..vitals }, durable);
    game.state.transient_mut(actor).collapsed = false;
    if has_own_storage {
        game.account_mut(actor).storage = account.map(|it| it.storage).unwrap_or_default();
    }
    if let Some(room) = room.filter(|_| !subject.is_alt()) {
        subject.move_to(game, room);
    }
}
