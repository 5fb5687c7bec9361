//! Finds the values in a world's YAML that name other things.
//!
//! A format's schema marks each such key with `x-refers-to`, or a map with `x-keys-refer-to`. The id
//! types mark themselves, so a new key needs nothing here.

mod settings;
mod walk;

use std::fmt;

use serde_json::Value;

pub use self::settings::{overridden_ids, rule_ids};
use crate::{
    Plugin,
    report::Report,
    schema,
    yaml::{self, Node},
};
pub use crate::{
    files::role::{PALETTE_FILE, RULES_FILE, Role, leading_id},
    format::{Kind, NamedKind},
    report::Span,
};

/// Something in a world that has an id or a name.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Target {
    Id(Kind, i32),
    /// The word is in lower case.
    Word(NamedKind, String),
    /// The name is as [`crate::zone_key`] gives it.
    Zone(String),
    /// Any mob of this lower-case name.
    MobName(String),
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Id(kind, id) => write!(f, "{} {id}", kind.name()),
            Self::Word(kind, word) => write!(f, "{} {}", kind.name(), chitter_text::quote(word)),
            Self::MobName(name) => write!(f, "mob {}", chitter_text::quote(name)),
            Self::Zone(name) => write!(f, "zone {}", chitter_text::quote(name)),
        }
    }
}

/// How a value names things.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RefersTo {
    /// It is an id, or begins with one as `4-start` and `12-north` do.
    Id(Kind),
    /// It has ids with commas between them.
    Ids(Kind),
    /// It is a room's id if it is only a number.
    RoomOrText,
    Word(NamedKind),
    /// It is a modifier, which names a skill if it is like `skill-smithing`.
    Modifier,
    Zone,
    /// It is a line of a mob's commands.
    Commands,
    /// It names nothing, but it is a YAML alias, and so changes if its anchor does.
    Nothing,
}

impl RefersTo {
    fn from_mark(mark: &str) -> Option<Self> {
        let word = || NamedKind::ALL.iter().copied().find(|kind| kind.name() == mark);
        match mark {
            "room-or-text" => Some(Self::RoomOrText),
            "modifier" => Some(Self::Modifier),
            "zone" => Some(Self::Zone),
            "commands" => Some(Self::Commands),
            _ => Kind::from_name(mark).map(Self::Id).or_else(|| word().map(Self::Word)),
        }
    }
}

/// A value that may name something.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Written {
    pub refers_to: RefersTo,
    /// The keys that lead to it, with dots between them.
    pub key: String,
    pub value: String,
    /// Where it starts, or `None` if it is a YAML alias and so is written somewhere else.
    pub start: Option<Span>,
}

/// What was found in one file.
#[derive(Default)]
pub struct Found {
    pub values: Vec<Written>,
    /// A mistake in the file's syntax may have hidden some values.
    pub is_partial: bool,
}

/// Finds such values in any YAML file of a world.
pub struct Finder {
    /// Each role's schema, with the section that it is for if the role is a minigame's.
    schemas: Vec<(Role, &'static str, Value)>,
}

impl Finder {
    pub fn new(games: &[Plugin]) -> Self {
        let schemas = schema::by_role(games).into_iter();
        Self { schemas: schemas.map(|it| (it.role, it.section, it.schema.to_value())).collect() }
    }

    pub fn find(&self, path: &str, role: Role, text: &str) -> Found {
        let report = Report::default();
        let root = yaml::parse(text, report.on(path));
        let lines = Vec::from_iter(text.lines());
        let section = crate::folder::section_of(path);
        let is_for_it = |(its_role, its_section, _): &&(Role, &str, Value)| {
            *its_role == role && (its_section.is_empty() || *its_section == section)
        };
        let mut values = match self.schemas.iter().find(is_for_it) {
            _ if role == Role::Rules => settings::find(&root, &lines, report.on(path)),
            Some((_, _, schema)) => walk::find(schema, &root, &lines),
            None => Vec::new(),
        };
        if let Role::Named(kind) = role {
            let id = root.get(kind.id_key());
            values
                .extend(id.and_then(|id| written(RefersTo::Word(kind), kind.id_key(), id, &lines)));
        }
        Found { values, is_partial: !report.finish().is_empty() }
    }
}

/// Gives `None` unless the node is a scalar.
fn written(refers_to: RefersTo, key: &str, node: &Node, lines: &[&str]) -> Option<Written> {
    let value = node.scalar()?.to_owned();
    let start = (!is_alias(node, lines)).then_some(node.span);
    Some(Written { refers_to, key: key.to_owned(), value, start })
}

fn is_alias(node: &Node, lines: &[&str]) -> bool {
    let line = lines.get((node.span.line as usize).saturating_sub(1));
    let first = line.and_then(|it| it.chars().nth((node.span.column as usize).saturating_sub(1)));
    first == Some('*') && !node.scalar().is_some_and(|value| value.starts_with('*'))
}
