//! Turns one file's bytes into its tree or its format.

use std::borrow::Cow;

use serde::de::DeserializeOwned;

use crate::{
    files::{self, FileId, role::Role},
    format::{FOREIGN, Format, Id, Kind},
    loader::World,
    notation::whole,
    report::{Code, Report, Reporter, Span},
    yaml::{self, Field, Node, Value},
};

/// One file, parsed.
pub(crate) struct Source<'a, T> {
    pub report: Reporter<'a>,
    pub text: Cow<'a, str>,
    pub file: T,
}

/// The file of one definition.
pub(crate) struct Definition<'a, T: Format> {
    pub source: Source<'a, T>,
    /// `None` if it is left out of the world. It is still linked, to find its other faults.
    pub id: Option<T::Id>,
}

/// Why a file has no definition in it.
pub(crate) enum Unusable {
    Broken,
    /// It has the id key of another kind of definition.
    Misplaced(Kind, Option<i32>),
}

impl<'a> World<'a> {
    /// The text of a file. Any fault in its encoding is reported, so only one task should do this.
    pub(crate) fn open(self, file: &'a FileId) -> Option<Cow<'a, str>> {
        files::open(self.bytes(file.path())?, self.report_on(file.path()))
    }

    /// The tree of a YAML file whose faults of syntax were reported when it was scanned.
    pub(crate) fn tree(self, file: &'a FileId) -> Option<Source<'a, Node>> {
        self.parse_again(file, |text, report| Some(parse(text, report)))
    }

    /// The trees of all the files with one role.
    pub(crate) fn trees(self, role: Role) -> impl Iterator<Item = Source<'a, Node>> {
        self.listed().members(role).filter_map(move |file| self.tree(file))
    }

    /// The definition in a file whose faults of syntax and of format were reported when it was scanned.
    pub(crate) fn definition<T: Format>(self, file: &'a FileId) -> Option<Definition<'a, T>> {
        let source =
            self.parse_again(file, |text, report| parse_definition::<T>(text, report).ok())?;
        let is_its_own =
            |id: &T::Id| self.claims().first(&(T::Id::KIND, id.number())) == Some(file);
        Some(Definition { id: source.file.id().get().copied().filter(is_its_own), source })
    }

    fn parse_again<T: 'static>(
        self,
        file: &'a FileId,
        parse: impl FnOnce(&str, Reporter) -> Option<T>,
    ) -> Option<Source<'a, T>> {
        let text = self.text(file.path())?;
        let parsed =
            self.cache.take(file).or_else(|| parse(&text, Report::default().on(file.path())))?;
        Some(Source { report: self.report_on(file.path()), text, file: parsed })
    }
}

impl Source<'_, Node> {
    pub(crate) fn read<T: DeserializeOwned>(&self) -> Field<T> {
        yaml::read(&self.file, FOREIGN, self.report)
    }

    /// The file's format, with the defaults if the file is empty.
    pub(crate) fn read_or_default<T: DeserializeOwned + Default>(&self) -> Option<T> {
        match self.read() {
            Field::Given(given) => Some(given.value),
            Field::Absent => Some(T::default()),
            Field::Broken => None,
        }
    }
}

pub(crate) fn parse(text: &str, report: Reporter) -> Node {
    with_texts_checked(yaml::parse(text, report), text, report)
}

fn with_texts_checked(tree: Node, text: &str, report: Reporter) -> Node {
    yaml::check_texts(&tree, &text.lines().collect::<Vec<_>>(), report);
    tree
}

pub(crate) fn parse_definition<T: Format>(text: &str, report: Reporter) -> Result<T, Unusable> {
    let kind = T::Id::KIND;
    let root = match kind {
        Kind::Room => {
            with_texts_checked(yaml::parse(&yaml::realign_room(text, report), report), text, report)
        }
        _ => parse(text, report),
    };
    let id_of = |kind: Kind| root.get(kind.id_key());
    let misplaced = || Kind::ALL.into_iter().find_map(|other| Some((other, id_of(other)?)));
    if let (None, Value::Map { partial: false, .. }) = (id_of(kind), &root.value)
        && let Some((other, id)) = misplaced()
    {
        let (key, folder) = (other.id_key(), other.folder());
        let message = format!("this file is under {}, but has `{key}`", kind.folder());
        let help = format!("move it under {folder}, or give it `{}`", kind.id_key());
        report.error(Code::MisplacedFile, id.span, &message, &help);
        let id = id.scalar().and_then(whole).and_then(|id| id.try_into().ok());
        return Err(Unusable::Misplaced(other, id));
    }
    if matches!(root.value, Value::Null) {
        let help = format!("describe a {} in it, or delete it", kind.name());
        report.error(Code::EmptyFile, Span::FILE, "this file is empty", &help);
        return Err(Unusable::Broken);
    }
    Source { report, text: text.into(), file: root }.read_or_default().ok_or(Unusable::Broken)
}

pub(crate) fn stray(report: Reporter, message: &str, help: &str) {
    report.warning(Code::StrayFile, Span::FILE, message, help);
}
