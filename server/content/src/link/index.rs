//! Which ids exist. Scanning settles that before anything is linked, so files may refer to each other
//! in any order.

use std::hash::BuildHasher;

use chitter_text::{choose_from, quote};
use rustc_hash::FxBuildHasher;

use crate::{
    QuestId, QuestToken,
    files::{
        FileId,
        role::{Role, without_extension},
    },
    format::{Id, Kind},
    loader::World,
    report::{Code, Reporter, Span},
};

#[derive(Clone, Copy)]
pub(crate) struct Index<'a>(World<'a>);

impl<'a> World<'a> {
    pub(crate) fn index(self) -> Index<'a> {
        Index(self)
    }
}

/// Stems are looked up by their hashes, which saves keeping a second copy of every path.
pub(crate) fn stem_hash(stem: &str) -> u64 {
    FxBuildHasher.hash_one(stem)
}

impl<'a> Index<'a> {
    /// The id in the file that is named for `id`, if that is another.
    pub(crate) fn in_place_of(self, kind: Kind, id: i32) -> Option<i32> {
        self.0.renumbered().first(&(kind, id)).map(|&(.., written)| written)
    }

    /// The cure for a missing id, if a file is named for it.
    pub(crate) fn renumbering(self, kind: Kind, id: i32) -> Option<String> {
        let (file, line, value) = self.0.renumbered().first(&(kind, id))?;
        let (path, key) = (file.path(), kind.id_key());
        Some(format!("{path}:{line} says `{key}: {value}`; should that be {id}, as in its name?"))
    }

    /// The file that defines an id.
    pub(crate) fn file(self, kind: Kind, id: i32) -> Option<&'a FileId> {
        self.0.claims().first(&(kind, id))
    }

    pub(crate) fn has<I: Id>(self, id: I) -> bool {
        self.0.claims().has(&(I::KIND, id.number()))
    }

    pub(crate) fn is_excused(self, kind: Kind, id: i32) -> bool {
        self.0.excused().has(&(kind, id))
    }

    /// Whether any file of this kind is left out.
    pub(crate) fn has_excuses(self, kind: Kind) -> bool {
        self.0.excused_kinds().has(&kind)
    }

    /// Whether a file has this stem and, unless it is left out, its id.
    pub(crate) fn by_stem(self, stem: &str) -> Option<Option<i32>> {
        self.with_stem(stem).map(|(_, id)| id).reduce(|earlier, later| later.or(earlier))
    }

    /// The id that the file at `path` defines, if it is of this kind.
    pub(crate) fn defined_in(self, kind: Kind, path: &str) -> Option<i32> {
        let (file, id) =
            self.with_stem(without_extension(path)).find(|(file, _)| file.path() == path)?;
        id.filter(|_| file.role() == Some(Role::Definition(kind)))
    }

    fn with_stem(self, stem: &str) -> impl Iterator<Item = (&'a FileId, Option<i32>)> {
        let files =
            self.0.stems().members(stem_hash(stem)).filter(move |(file, _)| file.stem() == stem);
        files.filter_map(move |(file, claim)| {
            let Role::Definition(kind) = file.role()? else { return None };
            Some((file, claim.filter(|&id| self.file(kind, id) == Some(file))))
        })
    }

    /// The lowest id of one kind that is not below `from`.
    pub(crate) fn lowest(self, kind: Kind, from: i32) -> Option<i32> {
        self.0.claims().key_from((kind, from)).filter(|found| found.0 == kind).map(|found| found.1)
    }

    /// `id` if it exists. If not, that is reported, unless its file is known to be broken.
    pub(crate) fn check<I: Id>(self, id: I, at: Span, report: Reporter) -> Option<I> {
        if self.has(id) {
            return Some(id);
        }
        let (kind, number) = (I::KIND, id.number());
        if !self.is_excused(kind, number) {
            let message = format!("there is no {} {id}", kind.name());
            let (folder, key) = (kind.folder(), kind.id_key());
            let help = self.renumbering(kind, number).unwrap_or_else(|| {
                format!("correct the id, or add a file under {folder} with `{key}: {id}`")
            });
            report.about(id.subject()).error(kind.missing(), at, &message, &help);
        }
        None
    }

    /// The names of a quest's steps.
    pub(crate) fn steps(self, quest: QuestId) -> Option<&'a [String]> {
        self.0.quest_steps().get(self.file(Kind::Quest, quest.0)?).map(|steps| &**steps)
    }

    /// `token`, if its quest exists and has that step.
    pub(crate) fn check_token(
        self,
        token: &QuestToken,
        at: Span,
        report: Reporter,
    ) -> Option<QuestToken> {
        let steps = self.steps(self.check(token.quest, at, report)?)?;
        if !steps.contains(&token.step) {
            let message = format!("quest {} has no step {}", token.quest, quote(&token.step));
            let help = choose_from(&token.step, &Vec::from_iter(steps.iter().map(String::as_str)));
            report.error(Code::MissingStep, at, &message, &help);
            return None;
        }
        Some(token.clone())
    }
}
