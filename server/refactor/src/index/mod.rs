//! Every place in a world that names something.

mod scenario;
mod script;
mod yaml;

use std::{collections::BTreeMap, fmt, ops::Range};

use chitter_content::{
    Content, Plugin, ScriptOwner, WorldFiles,
    references::{Finder, Kind, NamedKind, Role, Span, Target, leading_id},
};
use chitter_playtest::scenario::is_scenario;
use chitter_text::printable;
use rayon::prelude::*;
use serde::Serialize;

/// A place in a file that names something, or may.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mention {
    pub target: Target,
    pub is_sure: bool,
    /// The keys that lead to it in a YAML file, or else nothing.
    pub key: String,
    /// The characters that are the id or the name. They are not known for a YAML alias.
    pub span: Option<Span>,
}

/// One file of a world.
#[derive(Default)]
pub(crate) struct Source {
    pub(crate) role: Option<Role>,
    /// What the file defines, or is the script or the conversations of.
    pub(crate) owner: Option<Target>,
    pub(crate) mentions: Vec<Mention>,
    /// The values of the YAML aliases that name nothing, which no edit should change.
    pub(crate) shared: Vec<String>,
    /// In the file of rules, the keys that take ids, even if they are given none.
    pub(crate) keys: Vec<String>,
}

impl Source {
    /// What the file surely names.
    pub(crate) fn targets(&self) -> impl Iterator<Item = &Target> {
        self.mentions.iter().filter(|it| it.is_sure).map(|it| &it.target)
    }

    pub(crate) fn is_definition(&self) -> bool {
        !matches!(self.role, Some(Role::Script(_))) && !self.is_conversation()
    }

    pub(crate) fn is_conversation(&self) -> bool {
        self.role == Some(Role::Named(NamedKind::Conversations))
    }
}

/// A mention, as a builder is shown it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Place {
    pub file: String,
    pub line: u32,
    pub column: u32,
    pub key: String,
    /// The line, without its indentation.
    pub text: String,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const MOST_SHOWN: usize = 100;
        let Self { file, line, column, key, text } = self;
        let shown: String = text.chars().take(MOST_SHOWN).collect();
        let more = if shown.len() < text.len() { "..." } else { "" };
        write!(f, "{}:{line}:{column}: {}{more}", printable(file), printable(&shown))?;
        match key.rsplit_once('.') {
            Some((within, _)) => write!(f, "  (in {})", printable(within)),
            None if key.is_empty() || text.contains(key) => Ok(()),
            None => write!(f, "  (in {})", printable(key)),
        }
    }
}

impl Mention {
    pub(crate) fn place(&self, files: &WorldFiles, file: &str) -> Place {
        let Span { line, column, .. } = self.span.unwrap_or(Span::new(1, 1, 0));
        let source = files.source(file).filter(|_| self.span.is_some()).unwrap_or_default();
        let text = source.lines().nth(line as usize - 1).unwrap_or("through a YAML alias").trim();
        Place { file: file.to_owned(), line, column, key: self.key.clone(), text: text.to_owned() }
    }
}

/// What each of a world's files names.
pub struct Index(pub(crate) BTreeMap<String, Source>);

impl Index {
    pub fn new(files: &WorldFiles, content: &Content, games: &[Plugin]) -> Self {
        let (finder, aliases) = (Finder::new(games), &content.wording.aliases);
        let owners = content.scripts.iter().map(|(owner, script)| (script.path.as_str(), owner));
        let owners = BTreeMap::from_iter(owners);
        let read = |(path, _): (&str, &[u8])| {
            let (text, role) = (files.source(path)?, Role::of(path, games));
            let source = match role {
                None if is_scenario(path) => scenario::read(&text, aliases),
                None | Some(Role::Help | Role::Lua) => return None,
                Some(Role::Script(kind)) => {
                    let by_name = || Some(Target::Id(kind?, leading_id(path)?));
                    let owner = owners.get(path).map_or_else(by_name, |it| target_of(it));
                    Source { owner, ..script::read(&text, aliases) }
                }
                Some(role) => yaml::read(&finder, path, role, &text, aliases),
            };
            Some((path.to_owned(), Source { role, ..source }))
        };
        Self(Vec::from_iter(files.iter()).into_par_iter().filter_map(read).collect())
    }

    /// Every mention, with its file.
    pub(crate) fn mentions(&self) -> impl Iterator<Item = (&str, &Mention)> {
        self.0.iter().flat_map(|(path, source)| source.mentions.iter().map(move |it| (&**path, it)))
    }

    /// The places that surely name `target`, or else those that only may.
    pub fn places(&self, files: &WorldFiles, target: &Target, is_sure: bool) -> Vec<Place> {
        let found = self.mentions().filter(|(_, it)| it.target == *target && it.is_sure == is_sure);
        let mut places = Vec::from_iter(found.map(|(file, mention)| mention.place(files, file)));
        places.sort();
        places.dedup();
        places
    }

    /// The files that define `target`, or are its scripts or conversations.
    pub fn files_of<'a>(&'a self, target: &'a Target) -> impl Iterator<Item = &'a str> {
        self.0.iter().filter(|(_, it)| it.owner.as_ref() == Some(target)).map(|(path, _)| &**path)
    }

    /// The files of each definition.
    pub(crate) fn by_owner(&self) -> BTreeMap<&Target, Vec<&str>> {
        let mut files = BTreeMap::<_, Vec<_>>::new();
        for (path, source) in &self.0 {
            source.owner.iter().for_each(|owner| files.entry(owner).or_default().push(&**path));
        }
        files
    }

    /// The file that defines `target`, even if it has mistakes.
    pub fn definition<'a>(&'a self, target: &'a Target) -> Option<&'a str> {
        self.files_of(target).find(|path| self.0[*path].is_definition())
    }
}

fn target_of(owner: &ScriptOwner) -> Option<Target> {
    Some(match owner {
        ScriptOwner::Room(id) => Target::Id(Kind::Room, id.0),
        ScriptOwner::Mob(id, _) => Target::Id(Kind::Mob, id.0),
        ScriptOwner::Item(id) => Target::Id(Kind::Item, id.0),
        ScriptOwner::Buff(id) => Target::Id(Kind::Buff, id.0),
        ScriptOwner::Spell(word) => Target::Word(NamedKind::Spell, word.clone()),
        ScriptOwner::Pet(word) => Target::Word(NamedKind::Pet, word.clone()),
        ScriptOwner::User => return None,
    })
}

/// Finds a part of a value in the text of its file, where the value begins at `start`. Quotes,
/// escapes and folding move the part, but it stays the same occurrence of its characters.
fn locate(lines: &[&str], start: Span, value: &str, part: Range<usize>) -> Option<Span> {
    let wanted = &value[part.clone()];
    let earlier = value[..part.start].matches(wanted).count();
    let numbered = (1..).zip(lines).skip((start.line as usize).checked_sub(1)?);
    // A value takes no more lines than it has characters.
    let mut found = numbered.take(value.len() + 1).flat_map(|(number, line)| {
        let column = move |(at, _)| (number, line[..at].chars().count() + 1);
        line.match_indices(wanted).map(column)
    });
    let is_within = |&place: &(usize, usize)| place >= (start.line as usize, start.column as usize);
    let (line, column) = found.by_ref().filter(is_within).nth(earlier)?;
    Some(Span::new(line, column, wanted.chars().count()))
}

/// The runs of digits in a text, each with its offset.
fn numbers(text: &str) -> impl Iterator<Item = (Range<usize>, i32)> {
    let words = text.split(|letter: char| !letter.is_ascii_alphanumeric());
    words.filter_map(|word| Some((range_in(text, word), word.parse().ok()?)))
}

/// Where a slice of `text` lies in it.
fn range_in(text: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}

/// The span of a part of a line.
fn span_in(number: usize, line: &str, part: Range<usize>) -> Option<Span> {
    Some(Span::new(number, line[..part.start].chars().count() + 1, line[part].chars().count()))
}

/// For text that cannot be understood: each number in a line, as an id of any kind.
fn guesses((number, line): (usize, &str)) -> impl Iterator<Item = Mention> {
    numbers(line).flat_map(move |(part, id)| {
        let span = span_in(number, line, part);
        let key = String::new;
        Kind::ALL.map(|kind| Mention {
            target: Target::Id(kind, id),
            is_sure: false,
            key: key(),
            span,
        })
    })
}
