//! Builds a tree from the parser's events, within limits.

use std::collections::{BTreeMap, BTreeSet, btree_map::Entry};

use chitter_text::quote;
use serde_saphyr::granit_parser::{self as parser, Event, Parser, ScalarStyle, StrInput};

use super::At;
use crate::report::{Code, Reporter, Span};

const MAX_DEPTH: usize = 32;
/// Roughly how many bytes of text the aliases in one file may stand for.
const ALIAS_BUDGET: usize = 1 << 20;

#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub span: Span,
    pub value: Value,
}

#[derive(Clone, Debug)]
pub(crate) enum Value {
    /// Nothing, `~`, `null` or a blank string: all ask for the default.
    Null,
    /// As written. Whether it is a number or a boolean is for its reader to say.
    Scalar(String),
    List(Vec<Node>),
    Map {
        entries: Vec<(At<String>, Node)>,
        /// Whether entries were lost to a syntax error, so that no key can be called missing.
        partial: bool,
    },
    /// Stands for something whose fault has been reported.
    Broken,
}

impl Node {
    /// The entries of a map; nothing else has any.
    pub(crate) fn entries(&self) -> &[(At<String>, Self)] {
        match &self.value {
            Value::Map { entries, .. } => entries,
            _ => &[],
        }
    }

    pub(crate) fn get(&self, key: &str) -> Option<&Self> {
        self.entries().iter().find(|(name, _)| name.value == key).map(|(_, node)| node)
    }

    pub(crate) fn scalar(&self) -> Option<&str> {
        match &self.value {
            Value::Scalar(text) => Some(text),
            _ => None,
        }
    }

    /// What this is, to finish the sentence "`key` cannot be".
    pub(crate) fn describe(&self) -> String {
        match &self.value {
            Value::Scalar(text) => quote(text),
            Value::List(_) => "a list".to_owned(),
            Value::Map { .. } => "a set of keys".to_owned(),
            Value::Null | Value::Broken => "empty".to_owned(),
        }
    }

    /// What a copy costs, or `None` if one at `depth` would nest too deeply.
    fn cost(&self, depth: usize) -> Option<usize> {
        let within = match &self.value {
            _ if depth > MAX_DEPTH => return None,
            Value::Null | Value::Broken => Some(0),
            Value::Scalar(text) => Some(text.len()),
            Value::List(items) => items.iter().map(|item| item.cost(depth + 1)).sum(),
            Value::Map { entries, .. } => entries
                .iter()
                .map(|(key, node)| Some(key.value.len() + node.cost(depth + 1)?))
                .sum(),
        };
        Some(within? + 8)
    }
}

/// Why some text has no tree.
pub(super) struct Failure {
    pub span: Span,
    pub cause: Cause,
}

pub(super) enum Cause {
    Parser(parser::ScanError),
    TooDeep,
    TooManyAliases,
    OddKey,
    SecondDocument,
}

/// The tree of `source`, which starts after `lines_before` lines of its file.
pub(super) fn build(source: &str, lines_before: usize, report: Reporter) -> Result<Node, Failure> {
    let mut builder = Builder {
        events: Parser::new_from_str(source),
        lines_before,
        anchors: BTreeMap::new(),
        budget: ALIAS_BUDGET,
        report,
    };
    let mut root = Node { span: Span::FILE, value: Value::Null };
    while let Some(document) = builder.node(0)? {
        match (&root.value, &document.value) {
            (_, Value::Null) => {}
            (Value::Null, _) => root = document,
            _ => return Err(Failure { span: document.span, cause: Cause::SecondDocument }),
        }
    }
    Ok(root)
}

/// Reports each key that is repeated. Its last entry is kept, in the place of its first.
pub(crate) fn without_repeats<T>(
    entries: Vec<(At<String>, T)>,
    report: Reporter,
) -> Vec<(At<String>, T)> {
    /// Up to this many keys, comparing every pair is quicker than making a map of them.
    const FEW: usize = 16;
    let is_repeat =
        |at: usize| entries[..at].iter().any(|(key, _)| key.value == entries[at].0.value);
    if entries.len() <= FEW && !(1..entries.len()).any(is_repeat) {
        return entries;
    }
    let (mut kept, mut places) = (Vec::with_capacity(entries.len()), BTreeMap::new());
    for (key, value) in entries {
        match places.entry(key.value.clone()) {
            Entry::Vacant(place) => {
                place.insert(kept.len());
                kept.push((key, value));
            }
            Entry::Occupied(place) => {
                let (span, message) = (key.span, format!("{} is given twice", quote(&key.value)));
                let (earlier, _) = std::mem::replace(&mut kept[*place.get()], (key, value));
                let line = earlier.span.line;
                let help = format!("the one on line {line} is ignored; remove or rename one");
                report.error(Code::DuplicateKey, span, &message, &help);
            }
        }
    }
    kept
}

struct Builder<'a> {
    events: Parser<'a, StrInput<'a>>,
    lines_before: usize,
    anchors: BTreeMap<usize, Node>,
    budget: usize,
    report: Reporter<'a>,
}

impl<'a> Builder<'a> {
    /// The next event that shapes the tree, or `None` at the end of a collection or of the text.
    fn event(&mut self) -> Result<Option<(Event<'a>, Span)>, Failure> {
        let span = |start: parser::Marker, length| {
            Span::new(self.lines_before + start.line(), start.col() + 1, length)
        };
        for event in &mut self.events {
            let (event, parser::Span { start, end, .. }) = event.map_err(|error| Failure {
                span: span(*error.marker(), 1),
                cause: Cause::Parser(error),
            })?;
            if matches!(event, Event::SequenceEnd { .. } | Event::MappingEnd { .. }) {
                break;
            } else if event.is_node() {
                let one_line = start.line() == end.line();
                let length = if one_line { end.col().saturating_sub(start.col()) } else { 1 };
                return Ok(Some((event, span(start, length))));
            }
        }
        Ok(None)
    }

    fn node(&mut self, depth: usize) -> Result<Option<Node>, Failure> {
        let Some((event, mut span)) = self.event()? else { return Ok(None) };
        let anchor = event.anchor_id();
        let value = match event {
            _ if depth > MAX_DEPTH => return Err(Failure { span, cause: Cause::TooDeep }),
            Event::Scalar { value, style, .. } => {
                let null = matches!(&*value, "~" | "null" | "Null" | "NULL");
                match value.trim().is_empty()
                    || (null && matches!(style, ScalarStyle::Plain { .. }))
                {
                    true => Value::Null,
                    false => Value::Scalar(value.into_owned()),
                }
            }
            Event::SequenceStart { .. } => {
                let items = std::iter::from_fn(|| self.node(depth + 1).transpose());
                Value::List(items.collect::<Result<_, _>>()?)
            }
            Event::MappingStart { .. } => {
                let entries = self.entries(depth + 1)?;
                span = entries.first().map_or(span, |(key, _)| key.span);
                Value::Map { entries, partial: false }
            }
            alias => self.expand(&alias, depth).map_err(|cause| Failure { span, cause })?,
        };
        let node = Node { span, value };
        if let Some(anchor) = anchor {
            self.anchors.insert(anchor, node.clone());
        }
        Ok(Some(node))
    }

    fn entries(&mut self, depth: usize) -> Result<Vec<(At<String>, Node)>, Failure> {
        let (mut entries, mut merged) = (Vec::new(), Vec::new());
        while let Some((event, span)) = self.event()? {
            let (key, _) = event.scalar().ok_or(Failure { span, cause: Cause::OddKey })?;
            let Some(node) = self.node(depth)? else { break };
            match (key, node.value) {
                ("<<", Value::Map { entries, .. }) => merged.extend(entries),
                ("<<", Value::List(maps)) => {
                    merged.extend(maps.iter().flat_map(Node::entries).cloned());
                }
                (_, value) => {
                    entries.push((At { span, value: key.to_owned() }, Node { value, ..node }));
                }
            }
        }
        let mut entries = without_repeats(entries, self.report);
        let mut taken: BTreeSet<_> = entries.iter().map(|(key, _)| key.value.clone()).collect();
        entries.extend(merged.into_iter().filter(|(key, _)| taken.insert(key.value.clone())));
        Ok(entries)
    }

    fn expand(&mut self, alias: &Event, depth: usize) -> Result<Value, Cause> {
        // An anchor that is not here yet encloses its own alias, and so has no end.
        let node = alias.alias_id().and_then(|id| self.anchors.get(&id)).ok_or(Cause::TooDeep)?;
        let cost = node.cost(depth).ok_or(Cause::TooDeep)?;
        self.budget = self.budget.checked_sub(cost).ok_or(Cause::TooManyAliases)?;
        Ok(node.value.clone())
    }
}
