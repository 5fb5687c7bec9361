//! How serde is handed the parts of a list, a map, an enum or a [`Field`](super::Field).

use serde::de::{self, DeserializeSeed, Deserializer, IntoDeserializer, Visitor};

use super::{
    Node, Value,
    de::{Reader, Refusal, cure},
};

/// The entries of a list.
pub(super) struct Elements<I>(pub I);

impl<'de, 'a, I: Iterator<Item = Reader<'a>>> de::SeqAccess<'de> for Elements<I> {
    type Error = Refusal;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Refusal> {
        let next = self.0.find(|it| !it.is_refused());
        next.map(|reader| reader.attempt(|it| seed.deserialize(it))).transpose()
    }
}

/// The keys and values of a map.
pub(super) struct Members<'a, I> {
    entries: I,
    name: &'a str,
    /// The value of the key that was read last.
    value: Option<Reader<'a>>,
}

impl<'a, I> Members<'a, I> {
    pub(super) fn new(entries: I, name: &'a str) -> Self {
        Self { entries, name, value: None }
    }
}

impl<'de, 'a, I: Iterator<Item = (Node, Reader<'a>)>> de::MapAccess<'de> for Members<'a, I> {
    type Error = Refusal;

    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Refusal> {
        let Some((key, value)) = self.entries.find(|(_, it)| !it.is_refused()) else {
            return Ok(None);
        };
        self.value = Some(value);
        value.attempt_key(&key, self.name, |it| seed.deserialize(it)).map(Some)
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Refusal> {
        self.value.take().ok_or(Refusal::Reported)?.attempt(|it| seed.deserialize(it))
    }
}

/// One choice of an enum: a word, or a key with its data.
pub(super) struct Variant<'a> {
    pub name: &'static str,
    pub data: Option<Reader<'a>>,
}

impl<'a> Variant<'a> {
    fn read<T>(self, read: impl FnOnce(Reader<'a>) -> Result<T, Refusal>) -> Result<T, Refusal> {
        match self.data {
            Some(data) if data.is_refused() => Err(Refusal::Reported),
            Some(data) => data.attempt(read),
            None => Err(cure(format!("it takes a value: write `{}: ...`", self.name))),
        }
    }
}

impl<'de> de::EnumAccess<'de> for Variant<'_> {
    type Error = Refusal;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, Self), Refusal> {
        Ok((seed.deserialize(IntoDeserializer::<Refusal>::into_deserializer(self.name))?, self))
    }
}

impl<'de> de::VariantAccess<'de> for Variant<'_> {
    type Error = Refusal;

    fn unit_variant(self) -> Result<(), Refusal> {
        match self.data.filter(|data| !matches!(data.node.value, Value::Null)) {
            Some(_) => Err(cure(format!("write `{}` alone: it takes no value", self.name))),
            None => Ok(()),
        }
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, Refusal> {
        self.read(|data| seed.deserialize(data))
    }

    fn tuple_variant<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value, Refusal> {
        self.read(|data| data.deserialize_seq(visitor))
    }

    fn struct_variant<V: Visitor<'de>>(
        self,
        keys: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Refusal> {
        let name = self.name;
        self.read(|data| data.deserialize_struct(name, keys, visitor))
    }
}

/// What a `Field` is made from; see [`FIELD`](super::field::FIELD).
pub(super) struct FieldParts<'a> {
    place: std::array::IntoIter<u32, 3>,
    reader: Reader<'a>,
}

impl<'a> FieldParts<'a> {
    pub(super) fn new(reader: Reader<'a>) -> Self {
        let span = reader.node.span;
        Self { place: [span.line, span.column, span.length].into_iter(), reader }
    }
}

impl<'de> de::SeqAccess<'de> for FieldParts<'_> {
    type Error = Refusal;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Refusal> {
        match self.place.next() {
            Some(number) => seed.deserialize(number.into_deserializer()).map(Some),
            None if matches!(self.reader.node.value, Value::Broken) => Ok(None),
            None => Ok(self.reader.attempt(|it| seed.deserialize(it)).ok()),
        }
    }
}
