//! The containers that file formats are made of. They remember places and absorb bad values.

use std::{fmt, marker::PhantomData};

use serde::de::{self, Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};

use crate::report::{Code, Reporter, Span};

/// The name by which the deserializer knows a [`Field`]. It answers with nothing for a null, or
/// else with a line, a column, a length and, if it is sound, the value.
pub(super) const FIELD: &str = "$Field";

/// A value, and where it was written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct At<T> {
    pub span: Span,
    pub value: T,
}

/// The value of a key, or an entry in a list.
#[derive(Debug, Default)]
pub(crate) enum Field<T> {
    #[default]
    Absent,
    /// It was unusable, and that has been reported.
    Broken,
    Given(At<T>),
}

impl<T> Field<T> {
    pub(crate) fn at(&self) -> Option<&At<T>> {
        match self {
            Self::Given(given) => Some(given),
            Self::Absent | Self::Broken => None,
        }
    }

    pub(crate) fn get(&self) -> Option<&T> {
        self.at().map(|given| &given.value)
    }

    /// The value of a key that must be in the map at `within`.
    pub(crate) fn required(&self, key: &str, within: Span, report: Reporter) -> Option<&At<T>> {
        if self.is_absent() {
            let message = format!("`{key}` is missing or empty");
            report.error(Code::MissingKey, within, &message, &format!("add `{key}:` with a value"));
        }
        self.at()
    }

    pub(crate) fn is_absent(&self) -> bool {
        matches!(self, Self::Absent)
    }

    pub(crate) fn is_broken(&self) -> bool {
        matches!(self, Self::Broken)
    }
}

impl<T: Copy> Field<T> {
    pub(crate) fn or(&self, default: T) -> T {
        self.get().copied().unwrap_or(default)
    }
}

impl Field<String> {
    /// The text on one line, with single spaces, as a name must be for players to type it.
    pub(crate) fn name(&self) -> Option<String> {
        self.get().map(|text| text.split_whitespace().collect::<Vec<_>>().join(" "))
    }
}

pub(crate) type List<T> = Field<Vec<Field<T>>>;

impl<T> List<T> {
    /// Every entry, sound or not.
    pub(crate) fn fields(&self) -> impl Iterator<Item = &Field<T>> {
        self.get().into_iter().flatten()
    }

    /// The sound entries.
    pub(crate) fn iter(&self) -> impl Iterator<Item = &At<T>> {
        self.fields().filter_map(Field::at)
    }
}

/// A map whose keys are the builder's to choose, in the order written.
#[derive(Debug)]
pub(crate) struct Pairs<K, V>(Vec<(At<K>, Field<V>)>);

pub(crate) type Entries<K, V> = Field<Pairs<K, V>>;

impl<K, V> Entries<K, V> {
    /// The entries whose keys are sound.
    pub(crate) fn iter(&self) -> impl Iterator<Item = &(At<K>, Field<V>)> {
        self.get().into_iter().flat_map(|pairs| &pairs.0)
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Field<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_tuple_struct(FIELD, 4, FieldVisitor(PhantomData))
    }
}

struct FieldVisitor<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for FieldVisitor<T> {
    type Value = Field<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a value with its place")
    }

    fn visit_none<E: de::Error>(self) -> Result<Field<T>, E> {
        Ok(Field::Absent)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut parts: A) -> Result<Field<T>, A::Error> {
        let mut number = || parts.next_element().map(Option::unwrap_or_default);
        let span = Span { line: number()?, column: number()?, length: number()? };
        Ok(parts.next_element()?.map_or(Field::Broken, |value| Field::Given(At { span, value })))
    }
}

impl<'de, K: Deserialize<'de>, V: Deserialize<'de>> Deserialize<'de> for Pairs<K, V> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Vec::new()))
    }
}

impl<'de, K: Deserialize<'de>, V: Deserialize<'de>> Visitor<'de> for Pairs<K, V> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("names, each with a value")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(key) = map.next_key()? {
            if let Field::Given(key) = key {
                self.0.push((key, map.next_value()?));
            }
        }
        Ok(self)
    }
}
