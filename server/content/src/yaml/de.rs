//! A serde deserializer over the tree. The type being filled decides what a scalar means, so
//! `"4002"` can be a number, `no` a boolean, and both of them text.

use std::{fmt, slice};

use serde::{
    de::{self, DeserializeOwned, DeserializeSeed, IntoDeserializer, Visitor, value},
    forward_to_deserialize_any,
};

use super::{Field, Foreign, Node, Value, field::FIELD, keys::Section};
use crate::{
    diagnostic::quote,
    notation::whole,
    report::{Code, Reporter},
    suggest::choose_from,
};

/// Fills a file format from a file's tree, reporting whatever does not fit.
pub(crate) fn read<T: DeserializeOwned>(
    root: &Node,
    foreign: &'static [Foreign],
    report: Reporter,
) -> Field<T> {
    let reader = Reader { node: root, subject: Subject::File, foreign, report };
    serde::Deserialize::deserialize(reader).unwrap_or(Field::Broken)
}

pub(super) fn boolean(text: &str) -> Option<bool> {
    match text.trim().to_ascii_lowercase().as_str() {
        "true" | "yes" | "y" | "on" => Some(true),
        "false" | "no" | "n" | "off" => Some(false),
        _ => None,
    }
}

/// Why a value was refused. The nearest enclosing [`Field`] reports it.
#[derive(Debug, thiserror::Error)]
enum Refusal {
    #[error("{0}")]
    Cure(String),
    #[error("already reported")]
    Reported,
}

impl de::Error for Refusal {
    fn custom<T: fmt::Display>(cure: T) -> Self {
        Self::Cure(cure.to_string())
    }
}

fn cure(text: impl Into<String>) -> Refusal {
    Refusal::Cure(text.into())
}

/// What a message calls the node being read.
#[derive(Clone, Copy)]
enum Subject<'a> {
    File,
    ValueOf(&'a str),
    EntryOf(&'a str),
    KeyOf(&'a str),
}

impl<'a> Subject<'a> {
    fn key(self) -> &'a str {
        match self {
            Self::File => "",
            Self::ValueOf(key) | Self::EntryOf(key) | Self::KeyOf(key) => key,
        }
    }
}

impl fmt::Display for Subject<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::File => f.write_str("this file"),
            Self::ValueOf(key) => f.write_str(&quote(key)),
            Self::EntryOf(key) => write!(f, "an entry of {}", quote(key)),
            Self::KeyOf(key) => write!(f, "a key of {}", quote(key)),
        }
    }
}

#[derive(Clone, Copy)]
struct Reader<'a> {
    node: &'a Node,
    subject: Subject<'a>,
    foreign: &'static [Foreign],
    report: Reporter<'a>,
}

impl<'a> Reader<'a> {
    fn child(self, subject: Subject<'a>, node: &'a Node) -> Self {
        Self { node, subject, ..self }
    }

    fn section(self, name: &'static str, keys: &'static [&'static str]) -> Section<'a> {
        Section { name, keys, foreign: self.foreign, report: self.report }
    }

    /// The value, or else `None` and a diagnostic.
    fn recover<'de, S: DeserializeSeed<'de>>(self, seed: S) -> Option<S::Value> {
        if matches!(self.node.value, Value::Broken) {
            return None;
        }
        let outcome = seed.deserialize(self);
        if let Err(Refusal::Cure(cure)) = &outcome {
            let message = format!("{} cannot be {}", self.subject, self.node.describe());
            self.report.error(Code::BadValue, self.node.span, &message, cure);
        }
        outcome.ok()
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

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Refusal> {
        let items = match &self.node.value {
            Value::List(items) => items,
            Value::Map { entries, .. } if entries.is_empty() => &[][..],
            Value::Map { .. } => return Err(cure("it is a list: start each entry with `- `")),
            _ => slice::from_ref(self.node),
        };
        let subject = Subject::EntryOf(self.subject.key());
        let readers = items.iter().map(|item| self.child(subject, item));
        visitor.visit_seq(value::SeqDeserializer::new(readers))
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Refusal> {
        self.expect_map("name")?;
        let entries = self.node.entries();
        let keys: Vec<_> = entries
            .iter()
            .map(|(key, _)| Node { span: key.span, value: Value::Scalar(key.value.clone()) })
            .collect();
        let readers = keys.iter().zip(entries).map(|(key, (name, node))| {
            let key = self.child(Subject::KeyOf(self.subject.key()), key);
            (key, self.child(Subject::ValueOf(&name.value), node))
        });
        visitor.visit_map(value::MapDeserializer::new(readers))
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        keys: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Refusal> {
        self.expect_map(keys.first().unwrap_or(&"key"))?;
        let picked = self.section(name, keys).pick(self.node).into_iter();
        let readers = picked.map(|(key, node)| (key, self.child(Subject::ValueOf(key), node)));
        visitor.visit_map(value::MapDeserializer::new(readers))
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        name: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Refusal> {
        let word = self.node.scalar().unwrap_or_default().trim().to_lowercase();
        if variants.contains(&word.as_str()) {
            return visitor.visit_enum(word.into_deserializer());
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
        let Node { span, value } = self.node;
        match (name, value) {
            (FIELD, Value::Null) => visitor.visit_none(),
            (FIELD, _) => visitor.visit_seq(FieldParts {
                place: [span.line, span.column, span.length].into_iter(),
                reader: self,
            }),
            _ => self.deserialize_seq(visitor),
        }
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Refusal> {
        visitor.visit_unit()
    }

    forward_to_deserialize_any! {
        i8 i16 i128 u8 u16 u32 u64 u128 f32 f64 char str string bytes byte_buf option unit
        unit_struct newtype_struct tuple identifier
    }
}

impl IntoDeserializer<'_, Refusal> for Reader<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

/// What a [`Field`] is made from; see [`FIELD`].
struct FieldParts<'a> {
    place: std::array::IntoIter<u32, 3>,
    reader: Reader<'a>,
}

impl<'de> de::SeqAccess<'de> for FieldParts<'_> {
    type Error = Refusal;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Refusal> {
        match self.place.next() {
            Some(number) => seed.deserialize(number.into_deserializer()).map(Some),
            None => Ok(self.reader.recover(seed)),
        }
    }
}
