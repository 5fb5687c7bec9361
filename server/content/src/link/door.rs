//! Doors as one room's file gives them. `door_sides.rs` joins the two sides of each.

use std::sync::Arc;

use super::{
    closure::ClosureDraft,
    linker::{Linker, folded},
};
use crate::{
    Door, DoorState, Period, format,
    report::{Code, Span},
    yaml::At,
};

/// One side of a door, as it is written.
#[derive(Clone, PartialEq)]
pub(super) struct DoorDraft {
    pub name: Option<String>,
    pub keywords: Vec<String>,
    pub closure: ClosureDraft,
    pub reset_after: Option<Period>,
    /// What `otherside` says, in lower case.
    pub other_side: Option<String>,
    pub span: Span,
}

impl DoorDraft {
    pub(super) fn finish(self, other_side: Option<String>) -> Arc<Door> {
        Arc::new(Door {
            name: self.name.unwrap_or_else(|| Door::USUAL_NAME.to_owned()),
            keywords: self.keywords,
            closure: self.closure.finish(DoorState::Closed),
            reset_after: self.reset_after,
            other_side,
        })
    }
}

impl Linker<'_> {
    pub(super) fn door(&self, exit: &format::Exit) -> Option<DoorDraft> {
        let At { value: door, span } = exit.door.at()?;
        if let Some(lock) = exit.lock.at().filter(|lock| lock.value.sequence.is_absent()) {
            let help =
                "remove `lock`, and give the door `state: locked`, a `key` and a `difficulty`";
            let message = "an exit with a `door` cannot have a `lock` too";
            self.report.error(Code::ConflictingKeys, lock.span, message, help);
        }
        Some(DoorDraft {
            name: door.name.name().map(|name| without_article(&name).to_owned()),
            keywords: door.keywords.iter().map(|word| folded(&word.value)).collect(),
            closure: self.closure(door.closure()),
            reset_after: self.period(&door.resetafter),
            other_side: door.otherside.get().map(|name| folded(name)),
            span: *span,
        })
    }
}

/// Messages put "the" before a door's name.
fn without_article(name: &str) -> &str {
    let is_article = |word: &str| ["the", "a", "an"].iter().any(|it| it.eq_ignore_ascii_case(word));
    name.split_once(' ').filter(|(word, _)| is_article(word)).map_or(name, |(_, rest)| rest)
}
