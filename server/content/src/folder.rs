//! The files of a game with rules of its own, as its crate reads them.

use std::{cell::RefCell, collections::BTreeSet};

use chitter_minigame::{Entry, Fault, Folder, Place, Step};
use chitter_text::{closest, did_you_mean};
use serde::de::DeserializeOwned;

use crate::{
    RoomId,
    files::role::{Role, without_extension},
    loader::World,
    report::{Code, Span},
    sources::stray,
    yaml::{self, Node, Value},
};

/// A minigame's folder in a world.
pub struct GameFolder<'a> {
    name: &'static str,
    /// Each file's path and tree.
    files: Vec<(&'a str, &'a Node)>,
    sections: RefCell<BTreeSet<&'static str>>,
    world: World<'a>,
}

impl<'a> GameFolder<'a> {
    /// What `load` makes of the folder, if the world has one.
    pub(crate) fn read<T>(
        world: World,
        name: &'static str,
        load: impl FnOnce(&GameFolder) -> Option<T>,
    ) -> Option<T> {
        let unread = || Node { span: Span::FILE, value: Value::Broken };
        let files = world.listed().members(Role::Game(name));
        let trees: Vec<_> = files
            .map(|file| (file.path(), world.tree(file).map_or_else(unread, |it| it.file)))
            .collect();
        trees.first()?;
        let files = trees.iter().map(|(path, tree)| (*path, tree)).collect();
        let folder = GameFolder { name, files, sections: RefCell::default(), world };
        let loaded = load(&folder);
        folder.report_strays();
        loaded
    }

    /// The files of a section. One whose section is misspelt counts, so that what it defines is not
    /// missed as well.
    fn section(&self, section: &'static str) -> impl Iterator<Item = (Place, &'a Node)> {
        self.sections.borrow_mut().insert(section);
        let files = self.files.iter().filter(move |(path, _)| {
            let written = section_of(path);
            written == section || chitter_text::is_slip(&written, section)
        });
        files.map(|&(path, tree)| (Place { file: path.into(), steps: Vec::new() }, tree))
    }

    fn report_strays(&self) {
        let sections = self.sections.borrow();
        for (path, _) in &self.files {
            let written = section_of(path);
            if sections.contains(written.as_str()) {
                continue;
            }
            let meant = closest(&written, sections.iter().copied());
            let message = match meant.filter(|meant| chitter_text::is_slip(&written, meant)) {
                Some(_) => "this file's place is misspelt",
                None => "nothing reads a file in this place",
            };
            let help = meant.map(did_you_mean).unwrap_or_else(|| {
                let sections = Vec::from_iter(sections.iter().copied()).join(", ");
                format!("the files and folders of {} are named {sections}", self.name)
            });
            stray(self.world.report_on(path), message, &help);
        }
    }

    fn entry<T: DeserializeOwned>(&self, place: Place, node: &Node) -> Entry<T> {
        let report = self.world.report_on(&place.file);
        let value = if place.steps.is_empty() && matches!(node.value, Value::Null) {
            let help = "write a definition in it, or delete it";
            report.error(Code::EmptyFile, Span::FILE, "this file is empty", help);
            None
        } else {
            yaml::read_whole(node, report)
        };
        Entry { id: node.get("id").and_then(Node::scalar).map(str::to_owned), place, value }
    }

    fn span(&self, place: &Place) -> Span {
        let file = self.files.iter().find(|(path, _)| **path == *place.file);
        let Some(&(_, mut node)) = file else { return Span::FILE };
        let mut span = node.span;
        for step in &place.steps {
            (span, node) = match (step, &node.value) {
                (Step::Key(key), _) => match node.entries().iter().find(|it| it.0.value == *key) {
                    Some((_, value)) if value.scalar().is_some() => (value.span, value),
                    Some((key, value)) => (key.span, value),
                    None => break,
                },
                (Step::Index(at), Value::List(items)) if *at < items.len() => {
                    (items[*at].span, &items[*at])
                }
                (Step::Index(_), _) => break,
            };
        }
        span
    }
}

/// The section of a minigame's folder that a file is in.
pub(crate) fn section_of(path: &str) -> String {
    without_extension(path).split('/').nth(1).unwrap_or_default().to_lowercase()
}

impl Folder for GameFolder<'_> {
    fn list<T: DeserializeOwned>(&self, section: &'static str) -> Vec<Entry<T>> {
        let entries = self.section(section).flat_map(|(file, tree)| match &tree.value {
            Value::List(items) => {
                let items = items.iter().enumerate();
                items.map(|(at, item)| self.entry(file.index(at), item)).collect()
            }
            _ => vec![self.entry(file, tree)],
        });
        entries.collect()
    }

    fn single<T: DeserializeOwned>(&self, section: &'static str) -> Option<(Place, T)> {
        let mut files = self.section(section);
        let Some((place, tree)) = files.next() else {
            let message = format!("{} has no {section}.yaml", self.name);
            let help = "copy it from a world made by `chitter init`, or remove the folder";
            self.world.report_on(self.files.first()?.0).error(
                Code::MissingKey,
                Span::FILE,
                &message,
                help,
            );
            return None;
        };
        for (other, _) in files {
            let message = format!("{} is read in place of this file", place.file);
            stray(self.world.report_on(&other.file), &message, "keep only one");
        }
        let Entry { place, value, .. } = self.entry(place, tree);
        Some((place, value?))
    }

    fn report(&self, fault: Fault, at: &Place, message: &str, help: &str) {
        let (report, span) = (self.world.report_on(&at.file), self.span(at));
        let code = match fault {
            Fault::Doubtful => return report.warning(Code::DoubtfulValue, span, message, help),
            Fault::BadValue => Code::BadValue,
            Fault::ConflictingKeys => Code::ConflictingKeys,
            Fault::DuplicateId => Code::DuplicateId,
            Fault::MissingKey => Code::MissingKey,
            Fault::UnknownValue => Code::UnknownValue,
        };
        report.error(code, span, message, help);
    }

    fn check_room(&self, room: i32, at: &Place) -> bool {
        self.world
            .index()
            .check(RoomId(room), self.span(at), self.world.report_on(&at.file))
            .is_some()
    }
}
