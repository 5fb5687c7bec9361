//! Makes an edit in a file's text. Each function gives the whole new text, or `None` if the path
//! leads somewhere that has no text of its own, such as into an alias.

use std::ops::Range;

use super::{
    is_key,
    outline::{Entry, Node, Outline, Shape},
    text::Text,
    writer::{Block, New, Writer, flow_entry, flow_item, flow_value},
};

pub(super) struct Splicer<'a> {
    text: Text<'a>,
    root: &'a Node,
    writer: Writer<'a>,
}

/// An entry that a path leads through, and the map that holds it.
#[derive(Clone, Copy)]
struct Step<'a> {
    map: &'a Node,
    entry: &'a Entry,
}

impl<'a> Splicer<'a> {
    pub(super) fn new(source: &'a str, outline: &'a Outline, may_fold: bool) -> Self {
        let (text, root) = (Text(source), &outline.root);
        Self { text, root, writer: Writer::new(text, root, may_fold) }
    }

    /// Follows as much of `path` from `node` as the file has, as far as a list.
    fn follow(mut node: &'a Node, path: &[&str]) -> Vec<Step<'a>> {
        let steps = (1..=path.len()).map_while(|depth| {
            let entry = node.entries().iter().find(|it| is_key(&it.key, &path[..depth]))?;
            Some(Step { map: std::mem::replace(&mut node, &entry.value), entry })
        });
        steps.collect()
    }

    pub(super) fn put(&self, path: &[&str], new: New) -> Option<String> {
        self.put_under(self.root, path, new)
    }

    fn put_under(&self, top: &'a Node, path: &[&str], new: New) -> Option<String> {
        let steps = Self::follow(top, path);
        let rest = &path[steps.len()..];
        let node = steps.last().map_or(top, |step| &step.entry.value);
        match (&node.shape, rest, new) {
            (Shape::List { items, .. }, [at, rest @ ..], _) if !node.is_vacant() => {
                let item = items.get(at.parse::<usize>().ok()?)?;
                item.entries().first().and_then(|_| self.put_under(item, rest, new))
            }
            (Shape::Map { entries, .. }, [key, rest @ ..], _) if !node.is_vacant() => {
                let last = entries.last()?;
                Some(if node.is_flow() {
                    self.add_in_brackets(&last.value, &flow_entry(key, rest, new))
                } else {
                    let column = self.text.column(node.head.start);
                    self.add_below(node, &self.writer.entry(key, rest, new, column))
                })
            }
            (Shape::List { items, .. }, [], New::Item(fields)) if !node.is_vacant() => {
                let last = items.last()?;
                Some(if node.is_flow() {
                    self.add_in_brackets(last, &flow_item(fields))
                } else {
                    let column = self.text.column(node.head.start);
                    let offset = self.text.column(last.head.start).saturating_sub(column).max(2);
                    self.add_below(node, &self.writer.item(fields, column, offset))
                })
            }
            _ => match steps.last() {
                Some(&step) => Some(self.replace_value(step, rest, new)),
                None => {
                    let (key, rest) = rest.split_first()?;
                    let emptied = self.text.replace(node.head.start..node.end, "");
                    let lines = self.writer.entry(key, rest, new, 0);
                    Some(self.with_lines(Text(&emptied), emptied.len(), &lines))
                }
            },
        }
    }

    fn add_in_brackets(&self, last: &Node, new: &str) -> String {
        self.text.replace(last.end..last.end, &format!(", {new}"))
    }

    /// Adds to a block collection, below any comments that are indented under its last entry.
    fn add_below(&self, node: &Node, lines: &str) -> String {
        let text = self.text;
        let comments = text.deeper_comments(text.next_line(node.end), text.column(node.head.start));
        self.with_lines(text, text.next_line(comments.last().unwrap_or(node.end)), lines)
    }

    /// Inserts whole lines at `at`, which is the start of a line or the end of `text`.
    fn with_lines(&self, text: Text, at: usize, lines: &str) -> String {
        let ending = if text.line_start(at) == at { "" } else { self.writer.newline };
        text.replace(at..at, &format!("{ending}{lines}"))
    }

    fn replace_value(&self, Step { map, entry }: Step, rest: &[&str], new: New) -> String {
        let (text, old) = (self.text, &entry.value);
        let Block { head, lines } = if map.is_flow() {
            Block { head: flow_value(rest, new), lines: String::new() }
        } else {
            let (column, taken) = (text.column(entry.start), text.column(entry.after_colon));
            self.writer.value(rest, new, column, taken)
        };
        // The gap before the value stays if it lines values up, or has a comment or an anchor.
        let gap = &text.0[entry.after_colon..old.head.start];
        let is_below = text.line_start(old.head.start) > entry.start;
        let gap = match gap.trim() {
            _ if head.is_empty() => gap.trim_end(),
            "" if gap.is_empty() || is_below => " ",
            _ => gap,
        };
        let tail = &text.0[old.head.end..text.line_end(old.head.end)];
        let line = [gap, &head, tail].concat();
        let edited = text.replace(entry.after_colon..text.line_end(old.end), &line);
        if lines.is_empty() {
            return edited;
        }
        let edited = Text(&edited);
        self.with_lines(edited, edited.next_line(entry.after_colon + line.len()), &lines)
    }

    pub(super) fn remove(&self, path: &[&str]) -> Option<String> {
        let steps = Self::follow(self.root, path);
        let target = steps.last().filter(|_| steps.len() == path.len())?.entry;
        // The outermost entry that holds nothing but the target goes with it.
        let outermost = steps.iter().rposition(|step| step.map.entries().len() > 1).unwrap_or(0);
        let Step { map, entry } = steps[outermost];
        Some(match map.is_flow() {
            true => self.text.replace(self.with_comma(entry), ""),
            false => self.remove_lines(entry, target),
        })
    }

    /// An entry in brackets with one of the commas beside it, or with its line if it has one.
    fn with_comma(&self, entry: &Entry) -> Range<usize> {
        let (text, end) = (self.text, entry.value.end);
        let Some(end) = text.after(',', end) else {
            let before = text.skip_space_back(entry.start);
            let beside = before > text.line_start(entry.start) && text.0[..before].ends_with(',');
            return if beside { before - 1..end } else { self.with_line(entry.start..end) };
        };
        self.with_line(entry.start..text.skip_space(end).min(text.line_end(end)))
    }

    fn with_line(&self, Range { start, end }: Range<usize>) -> Range<usize> {
        let text = self.text;
        let line = text.line_start(start)..text.next_line(end);
        let is_alone = text.skip_space(line.start) == start && text.skip_space(end) >= line.end;
        if is_alone { line } else { start..end }
    }

    /// Removes the lines of `entry`, but for comment lines above `target`, which is it or in it.
    fn remove_lines(&self, entry: &Entry, target: &Entry) -> String {
        let text = self.text;
        let (start, column) = (text.line_start(entry.start), text.column(entry.start));
        let above = std::iter::successors(Some(start), |&line| Some(text.next_line(line)))
            .take_while(|&line| line < text.line_start(target.start))
            .filter(|&line| text.0[line..text.line_end(line)].trim_start().starts_with('#'))
            .map(|line| text.skip_space(line));
        let mut end = text.next_line(entry.value.end);
        let below: Vec<_> = text.deeper_comments(end, column).collect();
        end = below.last().map_or(end, |&last| text.next_line(last));
        // Left as deep as they were, they could become part of a block of text above.
        let comments = above
            .chain(below)
            .map(|at| format!("{:column$}{}", "", &text.0[at..text.next_line(at)]));
        text.replace(start..end, &comments.collect::<String>())
    }
}
