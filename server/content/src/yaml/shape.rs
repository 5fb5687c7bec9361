//! Asks a format's type which keys it has, and what kind of value each of them takes.
//!
//! Serde has no reflection, but a type says what it expects as soon as it is asked to deserialize.
//! So [`Probe`] fails at that first request, and its error is the answer.

use std::{fmt, iter, marker::PhantomData};

use serde::{
    Deserialize, Deserializer,
    de::{
        self, DeserializeOwned, IntoDeserializer, Visitor,
        value::{MapDeserializer, SeqDeserializer},
    },
    forward_to_deserialize_any,
};

use super::field::FIELD;

/// The name by which [`Probe`] knows a key that is read with [`never_nested`].
const NEVER_NESTED: &str = "$NeverNested";

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{self:?}")]
pub(crate) enum Shape {
    Scalar,
    /// A list, or a map whose keys are the builder's to choose.
    Collection,
    /// A collection that is marked with [`never_nested`].
    NeverNested,
    Struct(Keys),
}

/// A struct's name and keys, as serde has them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Keys {
    pub name: &'static str,
    pub keys: &'static [&'static str],
}

impl Keys {
    pub(crate) fn of<T: DeserializeOwned>() -> Self {
        match T::deserialize(Probe) {
            Err(Shape::Struct(keys)) => keys,
            _ => Self::default(),
        }
    }
}

/// The keys of the struct `T` whose values have this shape.
pub(super) fn keys_shaped<T: DeserializeOwned>(wanted: Shape) -> Vec<&'static str> {
    let shape = |key: &str| {
        let map = MapDeserializer::new(iter::once((key, Probe)));
        T::deserialize(map).err().unwrap_or(Shape::Scalar)
    };
    Keys::of::<T>().keys.iter().copied().filter(|key| shape(key) == wanted).collect()
}

/// Marks a room's key, through `deserialize_with`, as one that nobody would give as the name of an
/// exit, a noun or a container. An indented line with such a key can only be a slip.
pub(crate) fn never_nested<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    deserializer: D,
) -> Result<T, D::Error> {
    struct Inner<T>(PhantomData<T>);

    impl<'de, T: Deserialize<'de>> Visitor<'de> for Inner<T> {
        type Value = T;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a collection")
        }

        fn visit_newtype_struct<D: Deserializer<'de>>(self, inner: D) -> Result<T, D::Error> {
            T::deserialize(inner)
        }
    }

    deserializer.deserialize_newtype_struct(NEVER_NESTED, Inner(PhantomData))
}

#[derive(Clone, Copy)]
struct Probe;

impl de::Error for Shape {
    fn custom<T: fmt::Display>(_: T) -> Self {
        Self::Scalar
    }
}

impl IntoDeserializer<'_, Shape> for Probe {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl<'de> Deserializer<'de> for Probe {
    type Error = Shape;

    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value, Shape> {
        Err(Shape::Scalar)
    }

    /// A `Field` reads the numbers of its place before it asks for its value.
    fn deserialize_u32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Shape> {
        visitor.visit_u32(0)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, _: V) -> Result<V::Value, Shape> {
        Err(Shape::Collection)
    }

    fn deserialize_map<V: Visitor<'de>>(self, _: V) -> Result<V::Value, Shape> {
        Err(Shape::Collection)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        keys: &'static [&'static str],
        _: V,
    ) -> Result<V::Value, Shape> {
        Err(Shape::Struct(Keys { name, keys }))
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        visitor: V,
    ) -> Result<V::Value, Shape> {
        match name {
            NEVER_NESTED => Err(Shape::NeverNested),
            _ => visitor.visit_newtype_struct(self),
        }
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        length: usize,
        visitor: V,
    ) -> Result<V::Value, Shape> {
        match name {
            FIELD => visitor.visit_seq(SeqDeserializer::new(iter::repeat_n(self, length))),
            _ => Err(Shape::Collection),
        }
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 i128 u8 u16 u64 u128 f32 f64 char str string bytes byte_buf option
        unit unit_struct tuple enum identifier ignored_any
    }
}
