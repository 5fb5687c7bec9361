//! Holds back the part of an answer that would scroll its start out of sight.
//!
//! Only the answer to a typed line is paged. Whatever else happens, such as a tell or a blow, is
//! shown at once, so that dropping the rest of a long answer cannot drop that with it.

use std::{borrow::Cow, mem};

use crate::limits::PAGED_BYTES;

#[derive(Default)]
pub(super) struct Pager {
    /// How many rows of the answer have been shown. This is `None` when no answer is being paged.
    shown: Option<usize>,
    /// Rendered rows, each with its newline.
    held: String,
}

impl Pager {
    pub(super) fn begin_answer(&mut self) {
        self.shown = Some(0);
    }

    pub(super) fn end_answer(&mut self) {
        self.shown = None;
    }

    pub(super) fn is_holding(&self) -> bool {
        !self.held.is_empty()
    }

    /// What is to be shown now, given how many rows fit on a page.
    pub(super) fn hold_back<'a>(&mut self, rows: &'a str, page: Option<usize>) -> Cow<'a, str> {
        let (Some(shown), Some(page)) = (self.shown, page) else { return rows.into() };
        let room = if self.is_holding() { 0 } else { page.saturating_sub(shown) };
        let (now, later) = rows.split_at(length_of(rows, room));
        self.held.push_str(later);
        self.shown = Some(shown + now.lines().count());
        if self.held.len() > PAGED_BYTES {
            (now.to_owned() + &self.release()).into()
        } else {
            now.into()
        }
    }

    /// Takes the next page of held rows.
    pub(super) fn turn(&mut self, page: Option<usize>) -> String {
        let rest = self.held.split_off(length_of(&self.held, page.unwrap_or(usize::MAX)));
        mem::replace(&mut self.held, rest)
    }

    /// Stops paging this answer, and gives up all that was held.
    pub(super) fn release(&mut self) -> String {
        if self.is_holding() {
            self.end_answer();
        }
        mem::take(&mut self.held)
    }
}

/// The length in bytes of the first `count` rows.
fn length_of(rows: &str, count: usize) -> usize {
    rows.split_inclusive('\n').take(count).map(str::len).sum()
}
