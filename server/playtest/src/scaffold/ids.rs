//! Chooses ids that nothing in a world uses.

use std::{collections::BTreeSet, fs, path::Path};

use chitter_content::{ItemId, Loaded, MobId, QuestId, RoomId};
use chitter_editing::HeldIds;
use chitter_game::DefinitionId;
use walkdir::{DirEntry, WalkDir};

/// Each zone's rooms start a new hundred, which leaves it space to grow.
const BLOCK: i32 = 100;

pub(super) struct Ids {
    pub(super) rooms: [RoomId; 3],
    pub(super) mob: MobId,
    pub(super) item: ItemId,
    pub(super) quest: QuestId,
}

impl Ids {
    /// Ids above those of `world` that no file in `dir` even mentions. This avoids the ids of files
    /// that fail to load, of scripts with no owner, and of exits to rooms not yet written.
    pub(super) fn free(dir: &Path, world: &Loaded, held: &HeldIds) -> Self {
        let mut taken = mentioned(dir, &["rooms", "mobs", "items", "quests"]);
        let content = &world.content;
        taken.extend(held.iter().filter_map(|id| match id {
            DefinitionId::Room(RoomId(id))
            | DefinitionId::Mob(MobId(id))
            | DefinitionId::Item(ItemId(id))
            | DefinitionId::Quest(QuestId(id)) => Some(id),
            _ => None,
        }));
        let free_above = |highest: Option<i32>| {
            let mut candidates =
                (highest.unwrap_or(0).max(0)..i32::MAX).chain(0..).map(|it| it + 1);
            candidates.find(|id| !taken.contains(id)).unwrap_or(i32::MAX)
        };
        let rooms_from = |first: i32| [0, 1, 2].map(|offset| first.saturating_add(offset));
        let first_block = content.rooms.keys().last().map_or(0, |id| id.0.max(0) / BLOCK + 1);
        let mut firsts = (first_block..i32::MAX / BLOCK).chain(0..).map(|block| block * BLOCK + 1);
        let is_free =
            |first, taken: &BTreeSet<i32>| rooms_from(first).iter().all(|id| !taken.contains(id));
        // In a world with no rooms, the first room has to be the start room.
        let first = Some(world.rules.start_room.0)
            .filter(|&start| {
                content.rooms.is_empty() && is_free(start, &mentioned(dir, &["rooms"]))
            })
            .or_else(|| firsts.find(|&first| is_free(first, &taken)));
        Self {
            rooms: rooms_from(first.unwrap_or(i32::MAX)).map(RoomId),
            mob: MobId(free_above(content.mobs.keys().last().map(|id| id.0))),
            item: ItemId(free_above(content.items.keys().last().map(|id| id.0))),
            quest: QuestId(free_above(content.quests.keys().last().map(|id| id.0))),
        }
    }

    pub(super) fn entrance(&self) -> RoomId {
        self.rooms[0]
    }
}

/// Every number in the name or the text of a file in these folders of `dir`.
fn mentioned(dir: &Path, folders: &[&str]) -> BTreeSet<i32> {
    let is_visible = |entry: &DirEntry| !entry.file_name().as_encoded_bytes().starts_with(b".");
    let entries = folders.iter().flat_map(|folder| {
        WalkDir::new(dir.join(folder)).follow_links(true).into_iter().filter_entry(is_visible)
    });
    let mut numbers = BTreeSet::new();
    for file in entries.flatten().filter(|entry| entry.file_type().is_file()) {
        let mut text = fs::read(file.path()).unwrap_or_default();
        // Without its zero bytes, UTF-16 text has the same digits as text in any other encoding.
        text.retain(|&byte| byte != 0);
        let runs = [file.file_name().as_encoded_bytes(), &text]
            .into_iter()
            .flat_map(|bytes| bytes.split(|byte| !byte.is_ascii_digit()));
        numbers.extend(runs.filter_map(|digits| str::from_utf8(digits).ok()?.parse::<i32>().ok()));
    }
    numbers
}
