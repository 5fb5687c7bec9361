//! Where each key and value of a file is, in bytes. The loader's own tree has only their starts.

use std::ops::Range;

use serde_saphyr::granit_parser::{Event, Parser, ScalarStyle, StrInput, StructureStyle};

use super::text::Text;

pub(super) struct Outline {
    pub root: Node,
    pub has_aliases: bool,
}

pub(super) struct Node {
    /// A scalar, the `>-` line's header if it is a block, or a collection in brackets.
    /// For a value that is left out, this is empty and just after the colon or dash.
    pub head: Range<usize>,
    pub end: usize,
    pub shape: Shape,
}

pub(super) enum Shape {
    Scalar { is_null: bool },
    Alias,
    List { flow: bool, items: Vec<Node> },
    Map { flow: bool, entries: Vec<Entry> },
}

pub(super) struct Entry {
    pub key: String,
    pub start: usize,
    pub after_colon: usize,
    pub value: Node,
}

impl Outline {
    /// `source` must be one that the loader can parse, which bounds its depth.
    pub(super) fn of(source: &str) -> Option<Self> {
        // The loader reads no-break spaces as spaces, so places are carried over by character.
        let spaced = source.replace('\u{a0}', " ");
        let mut reader = Reader {
            text: Text(source),
            events: Parser::new_from_str(&spaced),
            offsets: source.char_indices().map(|(at, _)| at).chain([source.len()]).collect(),
            has_aliases: false,
        };
        let mut root = Node::left_out(0);
        while let Some((event, range)) = reader.event() {
            root = reader.node(&event, range, 0)?;
            if !matches!(root.shape, Shape::Scalar { .. }) {
                break;
            }
        }
        Some(Self { root, has_aliases: reader.has_aliases })
    }
}

impl Node {
    fn left_out(at: usize) -> Self {
        Self { head: at..at, end: at, shape: Shape::Scalar { is_null: true } }
    }

    pub(super) fn entries(&self) -> &[Entry] {
        match &self.shape {
            Shape::Map { entries, .. } => entries,
            _ => &[],
        }
    }

    pub(super) fn is_flow(&self) -> bool {
        matches!(self.shape, Shape::List { flow: true, .. } | Shape::Map { flow: true, .. })
    }

    /// Whether it holds nothing, so that anything may take its place.
    pub(super) fn is_vacant(&self) -> bool {
        match &self.shape {
            Shape::Scalar { is_null } => *is_null,
            Shape::Alias => false,
            Shape::List { items, .. } => items.is_empty(),
            Shape::Map { entries, .. } => entries.is_empty(),
        }
    }
}

struct Reader<'a> {
    text: Text<'a>,
    events: Parser<'a, StrInput<'a>>,
    /// The byte offset of each character.
    offsets: Vec<usize>,
    has_aliases: bool,
}

impl<'a> Reader<'a> {
    /// The next event that starts a node or ends a collection.
    fn event(&mut self) -> Option<(Event<'a>, Range<usize>)> {
        let mut events = self.events.by_ref().map_while(Result::ok);
        let (event, span) = events.find(|(event, _)| event.is_node() || is_end(event))?;
        let offset = |index| self.offsets.get(index).copied();
        Some((event, offset(span.start.index())?..offset(span.end.index())?))
    }

    /// The node that `event` starts. `after` is the end of the colon or dash that leads to it.
    fn node(&mut self, event: &Event, range: Range<usize>, after: usize) -> Option<Node> {
        match event {
            Event::Scalar { value, style, .. } => Some(self.scalar(value, style, range, after)),
            Event::SequenceStart { style: StructureStyle::Flow, .. } => {
                self.list(range.start, true)
            }
            Event::SequenceStart { .. } => self.list(self.text.next_token(after), false),
            Event::MappingStart { style, .. } => {
                self.map(range.start, *style == StructureStyle::Flow)
            }
            _ => {
                self.has_aliases = true;
                Some(Node { end: range.end, head: range, shape: Shape::Alias })
            }
        }
    }

    fn scalar(&self, value: &str, style: &ScalarStyle, range: Range<usize>, after: usize) -> Node {
        let text = self.text;
        let mut is_null = value.trim().is_empty();
        let (head, end) = match style {
            ScalarStyle::Plain { implicit: true, .. } => return Node::left_out(after),
            ScalarStyle::Literal { .. } | ScalarStyle::Folded { .. } => {
                let start = text.next_token(after);
                let head = start..text.word_end(start);
                // The parser's span runs on over blank lines, which only a `+` makes part of it.
                let mut end = text.skip_space_back(range.end).max(head.end);
                let keeps_blanks = text.0[head.clone()].contains('+');
                while keeps_blanks && text.next_line(end) < text.line_start(range.end) {
                    end = text.next_line(end);
                }
                (head, end)
            }
            _ => {
                is_null |= matches!(&text.0[range.clone()], "~" | "null" | "Null" | "NULL");
                (range.clone(), range.end)
            }
        };
        Node { head, end, shape: Shape::Scalar { is_null } }
    }

    fn list(&mut self, start: usize, flow: bool) -> Option<Node> {
        let (mut items, mut end) = (Vec::new(), start);
        loop {
            let (event, range) = self.event()?;
            if is_end(&event) {
                return Some(collection(start, end, range, Shape::List { flow, items }));
            }
            let after_dash = if flow { range.start } else { self.text.after('-', end)? };
            let item = self.node(&event, range, after_dash)?;
            end = item.end;
            items.push(item);
        }
    }

    fn map(&mut self, start: usize, flow: bool) -> Option<Node> {
        let (mut entries, mut end) = (Vec::new(), start);
        loop {
            let (event, range) = self.event()?;
            if is_end(&event) {
                return Some(collection(start, end, range, Shape::Map { flow, entries }));
            }
            let key = event.scalar()?.0.to_owned();
            let after_colon = self.text.after(':', range.end).unwrap_or(range.end);
            let (event, value_range) = self.event()?;
            let value = self.node(&event, value_range, after_colon)?;
            end = value.end;
            entries.push(Entry { key, start: range.start, after_colon, value });
        }
    }
}

fn collection(start: usize, last_end: usize, closer: Range<usize>, shape: Shape) -> Node {
    let node = Node { head: start..start, end: last_end, shape };
    if node.is_flow() { Node { head: start..closer.end, end: closer.end, ..node } } else { node }
}

fn is_end(event: &Event) -> bool {
    matches!(event, Event::SequenceEnd { .. } | Event::MappingEnd { .. })
}
