//! Writes new keys and values in the manner of the file that they are for.

use super::{
    outline::{Entry, Node, Shape},
    scalar,
    text::Text,
};

const WIDTH: usize = 100;
/// Prose gets this many columns however deeply it is indented.
const NARROWEST: usize = 40;
const DEFAULT_STEP: usize = 2;

/// What an edit adds.
#[derive(Clone, Copy)]
pub(super) enum New<'a> {
    Scalar(&'a str),
    /// An entry for a list.
    Item(&'a [(&'a str, &'a str)]),
}

/// A value in block style: what follows the colon, and the whole lines below that.
pub(super) struct Block {
    pub head: String,
    pub lines: String,
}

pub(super) struct Writer<'a> {
    pub newline: &'a str,
    /// How much further in than its key a map is, and likewise a list's dash.
    map_step: usize,
    list_step: usize,
    may_fold: bool,
}

impl<'a> Writer<'a> {
    pub(super) fn new(text: Text<'a>, root: &Node, may_fold: bool) -> Self {
        let list_step = first_step(text, root, |it| matches!(it, Shape::List { flow: false, .. }));
        let map_step = first_step(text, root, |it| matches!(it, Shape::Map { flow: false, .. }))
            .or(list_step)
            .filter(|&step| step > 0)
            .unwrap_or(DEFAULT_STEP);
        let list_step = list_step.unwrap_or(map_step);
        Self { newline: text.newline(), map_step, list_step, may_fold }
    }

    /// The value of a key that starts at `column` and whose colon ends at `taken`, with a map
    /// around `new` for each key in `path`.
    pub(super) fn value(&self, path: &[&str], new: New, column: usize, taken: usize) -> Block {
        let lines = match (path, new) {
            ([], New::Scalar(text)) => return self.scalar(text, column + self.map_step, taken),
            ([], New::Item(fields)) => self.item(fields, column + self.list_step, 2),
            ([key, rest @ ..], _) => self.entry(key, rest, new, column + self.map_step),
        };
        Block { head: String::new(), lines }
    }

    /// The lines of a key at `column` and its value.
    pub(super) fn entry(&self, key: &str, rest: &[&str], new: New, column: usize) -> String {
        let start = format!("{:column$}{}:", "", scalar::inline(key, false));
        let Block { head, lines } = self.value(rest, new, column, start.chars().count());
        let gap = if head.is_empty() { "" } else { " " };
        [&start, gap, &head, self.newline, &lines].concat()
    }

    /// The lines of a list's entry, with its dash at `column` and its keys `offset` further in.
    pub(super) fn item(&self, fields: &[(&str, &str)], column: usize, offset: usize) -> String {
        let field = |&(key, text): &_| self.entry(key, &[], New::Scalar(text), column + offset);
        let mut lines: String = fields.iter().map(field).collect();
        if lines.is_empty() {
            return format!("{:column$}- {{}}{}", "", self.newline);
        }
        lines.replace_range(column..=column, "-");
        lines
    }

    fn scalar(&self, text: &str, indent: usize, taken: usize) -> Block {
        let inline = scalar::inline(text, false);
        let fits = taken + 1 + inline.chars().count() <= WIDTH && !text.contains('\n');
        let width = WIDTH.saturating_sub(indent).max(NARROWEST);
        match scalar::folded(text, width).filter(|_| self.may_fold && !fits) {
            Some(lines) => {
                let indented = lines.iter().map(|line| {
                    let indent = if line.is_empty() { 0 } else { indent };
                    format!("{:indent$}{line}{}", "", self.newline)
                });
                Block { head: ">-".to_owned(), lines: indented.collect() }
            }
            None => Block { head: inline, lines: String::new() },
        }
    }
}

/// As [`Writer::value`], for inside brackets.
pub(super) fn flow_value(path: &[&str], new: New) -> String {
    match (path, new) {
        ([], New::Scalar(text)) => scalar::inline(text, true),
        ([], New::Item(fields)) => format!("[{}]", flow_item(fields)),
        ([key, rest @ ..], _) => format!("{{{}}}", flow_entry(key, rest, new)),
    }
}

pub(super) fn flow_entry(key: &str, rest: &[&str], new: New) -> String {
    format!("{}: {}", scalar::inline(key, true), flow_value(rest, new))
}

pub(super) fn flow_item(fields: &[(&str, &str)]) -> String {
    let fields = fields.iter().map(|&(key, text)| flow_entry(key, &[], New::Scalar(text)));
    format!("{{{}}}", fields.collect::<Vec<_>>().join(", "))
}

/// How far the first value of a wanted shape is indented from its key.
fn first_step(text: Text, map: &Node, wanted: fn(&Shape) -> bool) -> Option<usize> {
    map.entries().iter().find_map(|Entry { start, value, .. }| match wanted(&value.shape) {
        true => text.column(value.head.start).checked_sub(text.column(*start)),
        false => first_step(text, value, wanted),
    })
}
