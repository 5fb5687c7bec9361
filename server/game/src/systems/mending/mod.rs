//! An admin's view of one character, and changes to it, whether or not it is being played.
//!
//! A mend sets state outright. It pays no reward and runs no hook of an item or a level, so its
//! result is the same for a character who is offline.

mod deposits;
mod facts;
mod goods;
mod moved;
mod numbers;
mod order;
mod plan;
mod rename;
mod restore;
mod sheet;
mod subject;
mod taking;

use chitter_content::RoomId;
use chitter_text::{Text, Tone, text};

pub use self::deposits::Deposits;
pub use self::order::{
    Backup, Mend, PlayerAction, PlayerJob, PlayerOrder, PlayerReport, PlayerTask,
};
use self::subject::Subject;
use super::caps;
use crate::{
    Game,
    state::{ActorId, Thing},
};

const WILL_BE_UNDONE: &str = " is in a closed zone, so any change will be undone on leaving it. \
                              To make one last, move them out first.";

/// Does a job. Also returns the stand-in that it used, which the caller must dismiss once the step
/// can no longer be undone.
pub(crate) fn run(
    game: &mut Game,
    job: PlayerJob,
) -> (Result<PlayerReport, Text>, Option<ActorId>) {
    let PlayerJob { user, role, name, stored, task } = job;
    let name = match game.state.profiles().get(&user) {
        Some(profile) if name.starts_with('@') => profile.name.clone(),
        _ => name,
    };
    let record = game.state.user(user).map(|actor| game.state[actor].saved()).or(stored);
    let (record, origin) = match (&task, record) {
        (PlayerTask::Restore(backup), record) => {
            match restore::prepare(game, user, &name, record, backup) {
                Ok((record, origin)) => (record, Some(origin)),
                Err(reason) => return (Err(reason), None),
            }
        }
        (_, Some(record)) => (record, None),
        (_, None) => return (Err(text!["There is no record of ", name, "."]), None),
    };
    let mut subject = Subject::open(game, (user, role), &name, record);
    let report = match (task, origin) {
        (PlayerTask::Mend(mend), _) => {
            let is_undone = subject.is_playing()
                && game.is_visiting_closed_zone(subject.actor)
                && !matches!(mend, Mend::Move(_) | Mend::Rename(_));
            change(game, &mut subject, |game, subject| {
                let mut report = apply(game, subject, &name, mend)?;
                if is_undone {
                    report.answer.line(text![subject.name(game), WILL_BE_UNDONE]);
                }
                Ok(report)
            })
        }
        (PlayerTask::Restore(backup), Some(origin)) => {
            restore::run(game, &mut subject, &backup, origin)
        }
        _ => Ok(PlayerReport::saying(sheet::of(game, &subject))),
    };
    (report, subject.stand_in())
}

/// Makes a change, has it stored, and reports each old and new value. `edit` must refuse before it
/// changes anything.
fn change(
    game: &mut Game,
    subject: &mut Subject,
    edit: impl FnOnce(&mut Game, &mut Subject) -> Result<PlayerReport, Text>,
) -> Result<PlayerReport, Text> {
    let (before, had) = (facts::all(game, subject), goods::census(game, subject));
    let mut report = edit(game, subject)?;
    report.changes.extend(facts::differences(&before, &facts::all(game, subject)));
    subject.keep(game);
    let mut answer = text![subject.name(game)];
    if report.changes.is_empty() {
        answer.push(" is unchanged.");
    } else {
        answer.push(":");
        report.changes.iter().for_each(|change| answer.line(text!["  ", change]));
        if subject.is_playing() {
            game.tell(subject.actor, "An admin has changed your character.");
        }
    }
    for (id, _) in
        goods::census(game, subject).into_iter().filter(|it| Some(&it.1) > had.get(&it.0))
    {
        if let Some(warning) = caps::excess(game, Thing::Item(id)) {
            answer.line(Tone::Alert.paint(text!["Item ", id.0, ": ", warning]));
        }
    }
    if !report.answer.is_empty() {
        answer.line(report.answer);
    }
    Ok(PlayerReport { answer, ..report })
}

fn apply(
    game: &mut Game,
    subject: &mut Subject,
    typed_name: &str,
    mend: Mend,
) -> Result<PlayerReport, Text> {
    let actor = subject.actor;
    match mend {
        Mend::Move(room) => relocate(game, subject, game.real_room(room))?,
        Mend::GiveItem { item, count } => goods::give(game, actor, &item, count)?,
        Mend::TakeItem { item, count } => return taking::take(game, subject, &item, count),
        Mend::GiveGold(amount) => goods::give_gold(game, actor, amount)?,
        Mend::TakeGold(amount) => goods::take_gold(game, actor, amount)?,
        Mend::SetQuest(token) => numbers::set_quest(game, actor, &token)?,
        Mend::ClearQuest(quest) => numbers::clear_quest(game, actor, quest)?,
        Mend::SetSkill { skill, level } => numbers::set_skill(game, actor, &skill, level)?,
        Mend::Set { what, value } => return numbers::set(game, actor, &what, value),
        Mend::Rename(new) => return rename::run(game, subject, typed_name, &new),
    }
    Ok(PlayerReport::default())
}

fn relocate(game: &mut Game, subject: &mut Subject, room: RoomId) -> Result<(), Text> {
    if !game.content.rooms.contains_key(&room) {
        return Err(text!["There is no room ", room.0, "."]);
    } else if game.is_closed_to(subject.user, game.role_of(subject.actor), room) {
        return Err(text!["Room ", room.0, " is in a zone that is closed to that player."]);
    } else if subject.is_alt() {
        let played = &subject.record.vitals.name;
        let advice = text!["It comes in wherever ", played, " is, so move ", played, "."];
        return Err(text![subject.name(game), " is not being played, and has no room. ", advice]);
    }
    subject.move_to(game, room);
    Ok(())
}
