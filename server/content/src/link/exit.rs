//! The exits of rooms and mutators.

use std::sync::Arc;

use super::{door::DoorDraft, linker::Linker};
use crate::{
    Direction, Exit, Visibility,
    format::{self, Lock},
    report::Code,
    yaml::{At, Entries, Field},
};

const DEFAULT_SEARCH_DIFFICULTY: i32 = 10;
/// Past this, a search takes stats that hardly a player has.
const HARDEST_SEARCH: i32 = 40;

impl Linker<'_> {
    /// The exits, and the doors that are written on them. Each door has one side so far.
    pub(super) fn exits(
        &self,
        entries: &Entries<String, format::Exit>,
    ) -> (Vec<Exit>, Vec<(String, DoorDraft)>) {
        let (mut exits, mut doors) = (Vec::new(), Vec::new());
        for (name, field) in self.named(entries.iter()) {
            let Some((exit, door)) = self.exit(name, field) else { continue };
            doors.extend(door.map(|door| (exit.name.clone(), door)));
            exits.push(exit);
        }
        exits.shrink_to_fit();
        exits.sort_by_cached_key(|exit| {
            let compass = Direction::from_name(&exit.name);
            (compass.is_none(), compass, exit.name.clone())
        });
        (exits, doors)
    }

    fn exit(
        &self,
        name: At<String>,
        field: &Field<format::Exit>,
    ) -> Option<(Exit, Option<DoorDraft>)> {
        let blank = format::Exit::default();
        let exit = field.get().or(field.is_absent().then_some(&blank))?;
        let visibility = match exit.lock.get().and_then(|lock| self.search_difficulty(lock)) {
            Some(difficulty) => Visibility::Searchable(difficulty),
            None if exit.secret.or(false) => Visibility::Secret,
            None => Visibility::Open,
        };
        if visibility == Visibility::Open && exit.lock.is_absent() && !exit.secret.is_broken() {
            let message = "`foundmessage` is never shown, since this exit is not hidden";
            self.doubt(
                &exit.foundmessage,
                message,
                "add `secret: true`, or make it an `exitmessage`",
            );
        }
        if exit.roomid.is_absent() && !exit.description.is_absent() {
            let help = "add `roomid:`; or for a direction that is only to look at, use `nouns`";
            self.report.error(Code::MissingKey, name.span, "`roomid` is missing or empty", help);
            return None;
        }
        let drawn = exit.mapdirection.parsed();
        let door = self.door(exit);
        let linked = Exit {
            direction: drawn.map(|it| it.direction).or(Direction::from_name(&name.value)),
            length: drawn.map_or(1, |it| it.length),
            gap: drawn.is_some_and(|it| it.gap),
            visibility,
            message: self.text(&exit.exitmessage),
            found_message: self.text(&exit.foundmessage).map(Box::new),
            description: self.text(&exit.description).map(Arc::new),
            lock: exit.lock.get().and_then(|lock| self.key_lock(lock)).filter(|_| door.is_none()),
            door: door.clone().map(|door| door.finish(None)),
            to: self.room_id(exit.roomid.required("roomid", name.span, self.report)?)?,
            name: name.value,
        };
        Some((linked, door))
    }

    /// `None` for a lock that takes a key. A slip in `sequence` must not give the secret away.
    fn search_difficulty(&self, lock: &Lock) -> Option<i32> {
        if lock.sequence.is_absent() {
            return None;
        }
        if lock.difficulty.or_zero() > HARDEST_SEARCH {
            let help =
                format!("use {HARDEST_SEARCH} or less; the default is {DEFAULT_SEARCH_DIFFICULTY}");
            self.doubt(&lock.difficulty, "hardly any search will find this exit", &help);
        }
        Some(lock.difficulty.number().unwrap_or(DEFAULT_SEARCH_DIFFICULTY))
    }
}
