//! A serde deserializer over the tree. The type being filled decides what a scalar means, so
//! `"4002"` can be a number, `no` a boolean, and both of them text.

use std::{cell::RefCell, fmt, ptr, slice};

use chitter_text::{choose_from, quote};
use serde::{
    de::{self, DeserializeOwned, Visitor},
    forward_to_deserialize_any,
};

use super::{
    Field, Foreign, Node, Value,
    access::{Elements, FieldParts, Members, Variant},
    field::FIELD,
    keys::Section,
};
use crate::{
    notation::whole,
    report::{Code, Reporter},
};

/// Fills a file format from a file's tree, reporting whatever does not fit.
pub(crate) fn read<T: DeserializeOwned>(
    root: &Node,
    foreign: &'static [Foreign],
    report: Reporter,
) -> Field<T> {
    let refused = &RefCell::default();
    let reader = Reader { node: root, subject: Subject::File, foreign, report, refused };
    serde::Deserialize::deserialize(reader).unwrap_or(Field::Broken)
}

/// Fills a type that has no [`Field`]s, if all of it fits. Such a type gives up at its first bad
/// value, so it is tried again without that one until every fault has been reported.
pub(crate) fn read_whole<T: DeserializeOwned>(node: &Node, report: Reporter) -> Option<T> {
    let refused = &RefCell::default();
    let reader = Reader { node, subject: Subject::Definition, foreign: &[], report, refused };
    while !reader.is_refused() {
        if let Ok(value) = reader.attempt(T::deserialize) {
            return refused.borrow().is_empty().then_some(value);
        }
    }
    None
}

pub(super) fn boolean(text: &str) -> Option<bool> {
    match text.trim().to_ascii_lowercase().as_str() {
        "true" | "yes" | "y" | "on" => Some(true),
        "false" | "no" | "n" | "off" => Some(false),
        _ => None,
    }
}

/// Why a value was refused.
#[derive(Debug, thiserror::Error)]
pub(super) enum Refusal {
    #[error("{0}")]
    Cure(String),
    #[error("`{0}` is missing or empty")]
    Missing(&'static str),
    #[error("already reported")]
    Reported,
    #[error("a part of it was refused")]
    Part,
}

impl de::Error for Refusal {
    fn custom<T: fmt::Display>(cure: T) -> Self {
        Self::Cure(cure.to_string())
    }

    fn missing_field(key: &'static str) -> Self {
        Self::Missing(key)
    }
}

pub(super) fn cure(text: impl Into<String>) -> Refusal {
    Refusal::Cure(text.into())
}

/// What a message calls the node being read.
#[derive(Clone, Copy)]
enum Subject<'a> {
    File,
    Definition,
    ValueOf(&'a str),
    EntryOf(&'a str),
    KeyOf(&'a str),
}

impl<'a> Subject<'a> {
    fn key(self) -> &'a str {
        match self {
            Self::File | Self::Definition => "",
            Self::ValueOf(key) | Self::EntryOf(key) | Self::KeyOf(key) => key,
        }
    }
}

impl fmt::Display for Subject<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::File => f.write_str("this file"),
            Self::Definition => f.write_str("a definition"),
            Self::ValueOf(key) => f.write_str(&quote(key)),
            Self::EntryOf(key) => write!(f, "an entry of {}", quote(key)),
            Self::KeyOf(key) => write!(f, "a key of {}", quote(key)),
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Reader<'a> {
    pub node: &'a Node,
    subject: Subject<'a>,
    foreign: &'static [Foreign],
    report: Reporter<'a>,
    /// The nodes that have been reported, and are passed over from now on.
    refused: &'a RefCell<Vec<&'a Node>>,
}

impl<'a> Reader<'a> {
    fn child(self, subject: Subject<'a>, node: &'a Node) -> Self {
        Self { node, subject, ..self }
    }

    fn section(self, name: &'static str, keys: &'static [&'static str]) -> Section<'a> {
        Section { name, keys, foreign: self.foreign, report: self.report }
    }

    /// What `read` makes of the key under which this value stands in the map `within`. If that
    /// fails, the value goes with it.
    pub(super) fn attempt_key<T>(
        self,
        key: &Node,
        within: &str,
        read: impl FnOnce(Reader) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let (subject, refused) = (Subject::KeyOf(within), &RefCell::default());
        let reader =
            Reader { node: key, subject, foreign: self.foreign, report: self.report, refused };
        reader.attempt(read).inspect_err(|_| self.refused.borrow_mut().push(self.node))
    }

    pub(super) fn is_refused(self) -> bool {
        self.refused.borrow().iter().any(|&it| ptr::eq(it, self.node))
    }

    /// Whether this has lost a part, so that what is left of it is not to be judged.
    fn is_maimed(self) -> bool {
        let is_lost = |node| {
            let part = Self { node, ..self };
            part.is_refused() || part.is_maimed()
        };
        match &self.node.value {
            Value::List(items) => items.iter().any(is_lost),
            Value::Map { entries, .. } => entries.iter().map(|(_, node)| node).any(is_lost),
            value => matches!(value, Value::Broken),
        }
    }

    /// What `read` makes of this. If that fails, the innermost node at fault is reported.
    pub(super) fn attempt<T>(
        self,
        read: impl FnOnce(Self) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        read(self).map_err(|refusal| {
            let span = self.node.span;
            match &refusal {
                Refusal::Part => return refusal,
                Refusal::Cure(cure) if !self.is_maimed() => {
                    let message = format!("{} cannot be {}", self.subject, self.node.describe());
                    self.report.error(Code::BadValue, span, &message, cure);
                }
                Refusal::Missing(key) => {
                    let help = format!("add `{key}:` with a value");
                    self.report.error(Code::MissingKey, span, &refusal.to_string(), &help);
                }
                Refusal::Cure(_) | Refusal::Reported => {}
            }
            self.refused.borrow_mut().push(self.node);
            Refusal::Part
        })
    }

    fn expect_map(self, example: &str) -> Result<(), Refusal> {
        match &self.node.value {
            Value::Map { .. } => Ok(()),
            // An empty list is a common way to write "none".
            Value::List(items) if items.is_empty() => Ok(()),
            Value::List(_) => Err(cure("remove the dashes: keys go here, not a list")),
            Value::Scalar(text) if text.contains(':') => Err(cure("put a space after the colon")),
            _ => Err(cure(format!("keys go here, such as `{example}: ...` on a line of its own"))),
        }
    }
}

impl<'de> de::Deserializer<'de> for Reader<'_> {
    type Error = Refusal;

    /// Text, and everything that is parsed from text.
    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Refusal> {
        match &self.node.value {
            Value::Scalar(text) => visitor.visit_str(text),
            _ => Err(cure("write one value, in quotes if it has a colon or starts with a bracket")),
        }
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Refusal> {
        let answer = self.node.scalar().and_then(boolean);
        visitor.visit_bool(answer.ok_or_else(|| cure("write `true` or `false`"))?)
    }

    fn deserialize_i32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Refusal> {
        let number = self.node.scalar().and_then(whole).and_then(|it| it.try_into().ok());
        visitor.visit_i32(number.ok_or_else(|| cure("write a whole number of up to 9 digits"))?)
    }

    fn deserialize_i64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Refusal> {
        let number = self.node.scalar().and_then(whole);
        visitor.visit_i64(number.ok_or_else(|| cure("write a whole number"))?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Refusal> {
        match self.node.value {
            Value::Null => visitor.visit_none(),
            _ => visitor.visit_some(self),
        }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _name: &'static str,
        visitor: V,
    ) -> Result<V::Value, Refusal> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Refusal> {
        let items = match &self.node.value {
            Value::List(items) => items,
            Value::Map { entries, .. } if entries.is_empty() => &[][..],
            Value::Map { .. } => return Err(cure("it is a list: start each entry with `- `")),
            _ => slice::from_ref(self.node),
        };
        let subject = Subject::EntryOf(self.subject.key());
        let readers = items.iter().map(|item| self.child(subject, item));
        visitor.visit_seq(Elements(readers))
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Refusal> {
        self.expect_map("name")?;
        let keys = self.node.entries().iter().map(|(key, node)| {
            let written = Node { span: key.span, value: Value::Scalar(key.value.clone()) };
            (written, self.child(Subject::ValueOf(&key.value), node))
        });
        visitor.visit_map(Members::new(keys, self.subject.key()))
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        keys: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Refusal> {
        self.expect_map(keys.first().unwrap_or(&"key"))?;
        let picked = self.section(name, keys).pick(self.node);
        let given = picked.iter().filter(|(_, node)| !matches!(node.value, Value::Null));
        let readers = given.map(|&(key, node)| {
            let written = Node { span: node.span, value: Value::Scalar(key.to_owned()) };
            (written, self.child(Subject::ValueOf(key), node))
        });
        visitor.visit_map(Members::new(readers.clone(), name)).map_err(|refusal| match refusal {
            Refusal::Missing(key) if readers.clone().any(|(it, _)| it.scalar() == Some(key)) => {
                Refusal::Reported
            }
            other => other,
        })
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        name: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Refusal> {
        let (word, data) = match self.node.entries() {
            [(key, data)] => (&*key.value, Some(self.child(Subject::ValueOf(&key.value), data))),
            [_, _, ..] => return Err(cure("write one key; what belongs to it is indented below")),
            [] => (self.node.scalar().unwrap_or_default(), None),
        };
        let word = word.trim().to_lowercase();
        if let Some(name) = variants.iter().find(|it| it.eq_ignore_ascii_case(&word)) {
            return visitor.visit_enum(Variant { name, data });
        }
        if let [(key, _)] = self.node.entries() {
            let message = format!("{} is not known here", quote(&key.value));
            self.report.error(Code::UnknownKey, key.span, &message, &choose_from(&word, variants));
            return Err(Refusal::Reported);
        }
        let feature = format!("the {} `{word}`", name.to_lowercase());
        if self.section(name, variants).excuse(&word, &feature, self.node.span, true) {
            Err(Refusal::Reported)
        } else {
            Err(cure(choose_from(&word, variants)))
        }
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        _length: usize,
        visitor: V,
    ) -> Result<V::Value, Refusal> {
        match (name, &self.node.value) {
            (FIELD, Value::Null) => visitor.visit_none(),
            (FIELD, _) => visitor.visit_seq(FieldParts::new(self)),
            _ => self.deserialize_seq(visitor),
        }
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Refusal> {
        visitor.visit_unit()
    }

    forward_to_deserialize_any! {
        i8 i16 i128 u8 u16 u32 u64 u128 f32 f64 char str string bytes byte_buf unit
        unit_struct tuple identifier
    }
}
