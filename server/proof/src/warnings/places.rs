//! Finds the file and the line to blame.

use std::{borrow::Cow, cell::OnceCell};

use chitter_content::{
    Content, QuestId, QuestToken, RoomId, WorldFiles,
    references::{Finder, Kind, RefersTo, Role, Span, Written, leading_id},
};

use super::slips;
use crate::{blame::Trail, fact::Fact, logic::Basis, model::Model};

pub(super) type Place<'a> = (&'a str, Span);

const TOP: Span = Span { line: 1, column: 1, length: 0 };

pub(super) struct Places<'a> {
    content: &'a Content,
    files: &'a WorldFiles,
    /// A world with nothing to report has no need of it.
    finder: OnceCell<Finder>,
}

impl<'a> Places<'a> {
    pub(super) fn new(content: &'a Content, files: &'a WorldFiles) -> Self {
        Self { content, files, finder: OnceCell::new() }
    }

    /// The place of a trail's fault, or failing that of the last thing that needs what is lacking.
    pub(super) fn of(&self, model: &Model<'a>, trail: &Trail<'a>) -> Place<'a> {
        match (trail.culprit(), trail.circle) {
            (open @ (Fact::Open(..) | Fact::Lid(_)), _) => return self.lock(model, open),
            (Fact::At(quest, position), None) => {
                let slip = slips::find(model, quest, position);
                return slip
                    .map_or_else(|| self.step(quest, position), |it| (&it.script.path, it.at));
            }
            (Fact::Finished(quest), _) => {
                return self.step(quest, self.content.quests[&quest].steps.len().saturating_sub(1));
            }
            _ => {}
        }
        let place = trail.links.iter().rev().find_map(|link| match link.basis {
            Basis::Engine | Basis::Loophole => None,
            Basis::Lock(open) => Some(self.lock(model, open)),
            Basis::File(kind, id) => Some(self.reference((kind, id), subject(model, link.fact))),
            Basis::Call(script, at) | Basis::Test(script, at) => Some((&script.path, at)),
        });
        place.unwrap_or(("", TOP))
    }

    /// The file that defines something.
    pub(super) fn file(&self, kind: Kind, id: i32) -> &'a str {
        if kind == Kind::Room {
            return self.content.rooms.get(&RoomId(id)).map_or("", |it| &it.file);
        }
        let (digits, all) = (id.to_string(), || self.files.paths_under(kind.folder()));
        let defines = |path: &&str| {
            Role::of(path, &[]) == Some(Role::Definition(kind))
                && self.text(path).contains(&digits)
                && self
                    .values(path, kind)
                    .iter()
                    .any(|it| it.key == kind.id_key() && number(it) == Some(id))
        };
        // A file is usually named for its id, and then no other need be read.
        all().filter(|it| leading_id(it) == Some(id)).chain(all()).find(defines).unwrap_or("")
    }

    pub(super) fn step(&self, quest: QuestId, position: usize) -> Place<'a> {
        let file = self.file(Kind::Quest, quest.0);
        let step = self.content.quests[&quest].steps.get(position);
        let name = step.map_or(QuestToken::START, |it| &it.id);
        let is_it = |value: &str| value.trim_matches([' ', '"', '\'']) == name;
        let found = keys(&self.text(file), "id").find_map(|(at, rest)| {
            let value = rest.split([',', '}', '#']).next()?;
            is_it(value).then(|| Span { length: at.length + 1 + width(value.trim_end()), ..at })
        });
        (file, found.unwrap_or(TOP))
    }

    fn lock(&self, model: &Model<'a>, open: Fact<'a>) -> Place<'a> {
        let (file, parent, name) = match open {
            Fact::Open(room, name) => {
                let parent = if model.locks[&open].exit.is_some() { "exits" } else { "containers" };
                (self.file(Kind::Room, room.0), parent, name)
            }
            Fact::Lid(bag) => (self.file(Kind::Item, bag.0), "lid", "lid"),
            _ => return ("", TOP),
        };
        let text = self.text(file);
        let start = keys(&text, parent).next().map_or(TOP, |it| it.0);
        (file, keys(&text, name).map(|it| it.0).find(|at| *at >= start).unwrap_or(start))
    }

    /// Where a definition's file names something, or else its own id.
    fn reference(&self, (kind, id): (Kind, i32), named: Option<(Kind, i32)>) -> Place<'a> {
        let file = self.file(kind, id);
        let values = self.values(file, kind);
        let find = |(kind, id)| {
            let is_it =
                |it: &&Written| it.refers_to == RefersTo::Id(kind) && number(it) == Some(id);
            values.iter().filter(is_it).find_map(|it| it.start)
        };
        (file, named.and_then(find).or_else(|| find((kind, id))).unwrap_or(TOP))
    }

    fn text(&self, path: &str) -> Cow<'a, str> {
        self.files.source(path).unwrap_or_default()
    }

    fn values(&self, path: &str, kind: Kind) -> Vec<Written> {
        let finder = self.finder.get_or_init(|| Finder::new(&[]));
        finder.find(path, Role::Definition(kind), &self.text(path)).values
    }
}

/// The definition that a fact is about.
pub(super) fn subject(model: &Model, fact: Fact) -> Option<(Kind, i32)> {
    match fact {
        Fact::Room(room) | Fact::Floor(room) => Some((Kind::Room, room.0)),
        Fact::Made(item) | Fact::Seen(item) | Fact::Held(item) => Some((Kind::Item, item.0)),
        Fact::Buff(buff) => Some((Kind::Buff, buff.0)),
        Fact::At(quest, _) | Fact::Finished(quest) => Some((Kind::Quest, quest.0)),
        _ => model.mob_of(fact).map(|mob| (Kind::Mob, mob.0)),
    }
}

/// The id that a value is, or begins with.
fn number(written: &Written) -> Option<i32> {
    let value = written.value.trim();
    value.parse().ok().or_else(|| value.split('-').next()?.parse().ok())
}

fn width(text: &str) -> u32 {
    text.chars().count().try_into().unwrap_or(0)
}

/// Each place where a lower-case key is written, with the rest of its line. The loader keeps no
/// places for keys, so this looks at the text.
fn keys<'t>(text: &'t str, key: &'t str) -> impl Iterator<Item = (Span, &'t str)> {
    text.lines().zip(1..).flat_map(move |(line, number)| {
        let code = if line.trim_start().starts_with('#') { "" } else { line };
        code.match_indices(':').filter_map(move |(colon, _)| {
            let before = line[..colon].trim_end_matches([' ', '"', '\'']);
            let (start, word) = before.split_at_checked(before.len().checked_sub(key.len())?)?;
            let is_key = word.to_lowercase() == key
                && start
                    .trim_end_matches([' ', '"', '\''])
                    .chars()
                    .next_back()
                    .is_none_or(|it| "-{,".contains(it));
            let at = Span { line: number, column: width(start) + 1, length: width(word) };
            is_key.then(|| (at, &line[colon + 1..]))
        })
    })
}
