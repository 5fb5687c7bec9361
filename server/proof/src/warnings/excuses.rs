//! Tells whether a fault has been reported already, or may come of a mistake that has.

use std::{
    cell::OnceCell,
    collections::{BTreeMap, BTreeSet},
};

use chitter_content::{
    Diagnostic, ItemId, Loaded, QuestId, ScriptOwner, Severity, Subject, WorldFiles,
    references::{Kind, RULES_FILE},
};

use super::{
    Topic,
    places::{Places, subject},
};
use crate::{
    blame::Trail,
    fact::Fact,
    logic::Basis,
    model::{Absent, Model},
};

/// The mistakes, other than errors in YAML, that keep a file or a part of it from having effect.
const LOSSES: &[&str] = &[
    "duplicate-script",
    "indentation",
    "misplaced-script",
    "orphan-script",
    "script-syntax",
    "stray-file",
    "unknown-function",
    "unknown-hook",
    "unknown-key",
    "unreadable-file",
];

pub(super) struct Excuses<'a> {
    world: &'a Loaded,
    files: &'a WorldFiles,
    reported_locks: BTreeSet<Fact<'a>>,
    by_code: BTreeMap<&'static str, Vec<&'a Diagnostic>>,
    /// The mistakes by which each file has lost something.
    damage: BTreeMap<&'a str, Vec<&'a Diagnostic>>,
    /// The text of each of those files that may have been lost, in lower case.
    texts: OnceCell<Vec<(&'a str, String)>>,
}

impl<'a> Excuses<'a> {
    pub(super) fn new(
        world: &'a Loaded,
        files: &'a WorldFiles,
        reported_locks: BTreeSet<Fact<'a>>,
    ) -> Self {
        let (mut by_code, mut damage) =
            (BTreeMap::<_, Vec<_>>::new(), BTreeMap::<_, Vec<_>>::new());
        for it in &world.diagnostics {
            by_code.entry(it.code).or_default().push(it);
            let is_lua = it.code == "unsupported" && it.file.ends_with(".lua");
            if LOSSES.contains(&it.code)
                || is_lua
                || it.severity == Severity::Error && !is_script(&it.file)
            {
                damage.entry(it.file.as_str()).or_default().push(it);
            }
        }
        Self { world, files, reported_locks, by_code, damage, texts: OnceCell::new() }
    }

    /// If so, all that can be reached is in doubt too.
    pub(super) fn start_is_in_doubt(&self) -> bool {
        let mut faults = self.world.diagnostics.in_file(RULES_FILE);
        self.world.content.rooms.is_empty() || faults.any(|it| it.severity == Severity::Error)
    }

    pub(super) fn cover(
        &self,
        model: &Model<'a>,
        places: &Places<'a>,
        topic: Topic<'a>,
        trail: &Trail<'a>,
    ) -> bool {
        let key_to = if let Topic::Key(open) = topic { Some(open) } else { None };
        let mut facts = trail.links.iter().map(|it| it.fact).chain(key_to);
        if facts.any(|it| self.cover_lock(model, places, it)) {
            return true;
        }
        if let Some(start) = trail.circle {
            let is_in_circle = |quest: QuestId| {
                let file = places.file(Kind::Quest, quest.0);
                self.coded("quest-circle").any(|it| it.file == file)
            };
            let is_mislaid = |fact| {
                subject(model, fact).is_some_and(|it| it.0 == Kind::Item && self.is_lost(it))
            };
            return trail.links[start..].iter().any(|link| match link.fact {
                Fact::At(quest, _) => is_in_circle(quest),
                fact => is_mislaid(fact),
            });
        }
        let says = |words: &str| self.coded("quest-steps").any(|it| it.message.contains(words));
        let last = trail.last();
        let script = trail.links.iter().rev().find_map(|it| match it.basis {
            Basis::Call(script, _) | Basis::Test(script, _) => Some(&*script.path),
            _ => None,
        });
        match (last, subject(model, last)) {
            (Fact::At(quest, position), _) => self.cover_step(places, quest, position),
            (Fact::Finished(quest), _) => {
                let file = places.file(Kind::Quest, quest.0);
                says(&format!("quest {quest},"))
                    || self.coded("quest-steps").any(|it| it.file == file)
            }
            (Fact::Counted(quest, _), _) => self.is_lost((Kind::Quest, quest.0)),
            (Fact::Data(key), _) => {
                let key = model.data.keys[key].to_lowercase();
                self.damaged_lines().any(|(_, line)| line.contains("set") && line.contains(&key))
            }
            (Fact::Absent(it), _) => self.cover_absent(&model.absent[it], script),
            (Fact::Node(_), _) => script.is_some_and(|it| self.damage.contains_key(it)),
            (Fact::Near(ScriptOwner::Mob(mob, _)), _)
                if self.coded("missing-script").next().is_some() =>
            {
                let file = places.file(Kind::Mob, mob.0);
                self.coded("missing-script").any(|it| it.file == file)
                    || self.is_lost((Kind::Mob, mob.0))
            }
            (_, Some((Kind::Room, _))) => match self.coded("unreachable-room").next() {
                // That warning does not say that a quest or a lock depends on the room.
                Some(_) => !matches!(topic, Topic::Quest(_) | Topic::Lock(_)),
                None => self
                    .damage
                    .keys()
                    .any(|it| it.starts_with(Kind::Room.folder()) || is_script(it)),
            },
            (_, Some((kind, id))) => {
                says(&format!("{} {id},", kind.name())) || self.is_lost((kind, id))
            }
            (Fact::Table(word) | Fact::Spell(word) | Fact::Mutator(word), _) => {
                self.damaged_lines().any(|(_, line)| line.contains(word))
            }
            _ => false,
        }
    }

    fn coded(&self, code: &str) -> impl Iterator<Item = &'a Diagnostic> {
        self.by_code.get(code).into_iter().flatten().copied()
    }

    /// Whether the loader has reported a lock, or a mistake that may have cost it its key.
    fn cover_lock(&self, model: &Model<'a>, places: &Places<'a>, open: Fact<'a>) -> bool {
        let Some(lock) = model.locks.get(&open) else { return false };
        let is_damaged = |kind, id| self.damage.contains_key(places.file(kind, id));
        let has_lost_key = || match open {
            Fact::Open(room, name) => {
                let far = lock.exit.filter(|it| it.door.is_some()).map(|it| it.to);
                far.into_iter().chain([room]).any(|it| is_damaged(Kind::Room, it.0))
                    || self.may_have_lost_key(&format!("{room}-"), name)
            }
            Fact::Lid(bag) => is_damaged(Kind::Item, bag.0),
            _ => false,
        };
        self.reported_locks.contains(&open) || lock.keys.is_empty() && has_lost_key()
    }

    /// Whether a `keylockid` that has come to nothing has a lock's room or its name.
    fn may_have_lost_key(&self, room: &str, name: &str) -> bool {
        let is_like = |text: &str| text.contains(room) || text.to_lowercase().contains(name);
        let is_dud = |id: &str| !chitter_game::has_lock(&self.world.content, id);
        self.world
            .content
            .items
            .values()
            .filter_map(|it| it.key_to.as_deref())
            .any(|it| is_dud(it) && is_like(it))
            || self
                .damaged_lines()
                .any(|(_, line)| line.contains("key") && line.contains(&format!("{room}{name}")))
    }

    fn cover_step(&self, places: &Places<'a>, id: QuestId, position: usize) -> bool {
        let quest = &self.world.content.quests[&id];
        let (file, at) = places.step(id, position);
        let mut faults = self.damage.get(file).into_iter().flatten();
        let is_own_fault =
            match position.checked_sub(1).filter(|_| position != quest.first_position()) {
                Some(before) => {
                    let lines = places.step(id, before).1.line..=at.line;
                    faults.any(|it| it.code == "syntax" || lines.contains(&it.line))
                }
                None => {
                    let text = self.files.source(file).unwrap_or_default();
                    let line =
                        |it: &Diagnostic| text.lines().nth((it.line as usize).saturating_sub(1));
                    let is_giver = |it: &Diagnostic| {
                        it.help.contains("giver") || line(it).is_some_and(|it| it.contains("giver"))
                    };
                    faults.any(|it| it.code == "syntax" || is_giver(it))
                        || self
                            .coded("quest-steps")
                            .any(|it| it.file == file && it.message.contains("`start`"))
                }
            };
        let misspelt = format!("quest {id} has no step");
        is_own_fault
            || self.coded("missing-step").any(|it| it.message.contains(&misspelt))
            || self.lost_grant(id, position).is_some_and(|(path, _)| {
                // A mere warning about that file does not say that a quest depends on it.
                self.damage[path].iter().any(|it| it.severity == Severity::Error)
            })
    }

    /// The file and the line that seem meant to grant a step, but are lost to another mistake.
    pub(super) fn lost_grant(&self, id: QuestId, position: usize) -> Option<(&'a str, u32)> {
        let step = self.world.content.quests[&id].steps.get(position)?;
        let (start, token) = (format!("{id}-"), format!("{id}-{}", step.id.to_lowercase()));
        self.damaged_texts().iter().find_map(|(path, text)| {
            let gives = |line: &str| {
                line.contains("givequest")
                    || line.contains("give") && line.contains(&token)
                    || !is_script(path) && (line.contains("token") || line.contains(" questid"))
            };
            // A script that never spells out one of the quest's tokens may build them from its id.

            let names = |line: &str| match text.contains(&start) {
                true => has_number(line, id.0) && line.contains(&token),
                false if is_script(path) && !line.contains(char::is_numeric) => {
                    has_number(text, id.0)
                }
                false => has_number(line, id.0),
            };
            let (_, line) = text.lines().zip(1..).find(|&(line, _)| gives(line) && names(line))?;
            Some((*path, line))
        })
    }

    fn cover_absent(&self, absent: &Absent, script: Option<&str>) -> bool {
        let mut own = script.into_iter().flat_map(|it| self.world.diagnostics.in_file(it));
        match *absent {
            Absent::Item(item) => {
                own.any(|it| it.missing() == Some(Subject::Item(item)))
                    || self.is_lost((Kind::Item, item.0))
            }
            Absent::Other(_) => {
                own.any(|it| ["missing-quest", "missing-step", "bad-value"].contains(&it.code))
                    || self.damage.keys().any(|it| it.starts_with(Kind::Quest.folder()))
            }
        }
    }

    /// Whether a damaged file may have been meant to supply a definition.
    fn is_lost(&self, (kind, id): (Kind, i32)) -> bool {
        let is_defined = match kind {
            Kind::Item => self.world.content.items.contains_key(&ItemId(id)),
            _ => true,
        };
        self.damaged_lines().any(|(path, line)| {
            let is_own_id = is_defined && line.starts_with(kind.id_key());
            has_number(line, id) && !is_own_id && (is_script(path) || resembles(line, kind))
        })
    }

    fn damaged_texts(&self) -> &[(&'a str, String)] {
        self.texts.get_or_init(|| {
            let read = |(&path, faults): (&&'a str, &Vec<&Diagnostic>)| {
                let text = self.files.source(path)?.to_lowercase();
                // Of a script that runs, only the calls of unknown functions have not been read.
                let runs =
                    faults.iter().all(|it| ["unknown-function", "unknown-hook"].contains(&it.code));
                let is_lost = |line| !runs || faults.iter().any(|it| it.line == line);
                let lines = text.lines().zip(1..).map(|it| if is_lost(it.1) { it.0 } else { "" });
                Some((path, Vec::from_iter(lines).join("\n")))
            };
            self.damage.iter().filter_map(read).collect()
        })
    }

    fn damaged_lines(&self) -> impl Iterator<Item = (&'a str, &str)> {
        self.damaged_texts().iter().flat_map(|(path, text)| text.lines().map(|line| (*path, line)))
    }
}

fn is_script(path: &str) -> bool {
    path.ends_with(".js") || path.ends_with(".lua")
}

fn has_number(line: &str, id: i32) -> bool {
    line.split(|c: char| !c.is_ascii_digit()).any(|it| it.parse() == Ok(id.unsigned_abs()))
}

/// Whether a line of YAML seems to name this kind of definition, even by a misspelt key.
fn resembles(line: &str, kind: Kind) -> bool {
    let mut words = line.split(|c: char| !c.is_alphabetic());
    line.contains(kind.name()) || words.any(|it| chitter_text::is_slip(it, kind.id_key()))
}
