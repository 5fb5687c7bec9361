//! Numbers that check their own range, in the loader and in an editor alike.

use std::{borrow::Cow, fmt};

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::Chance;

/// Reads a whole number, also when it is written `+5`, `5.0` or `5_000`.
pub fn whole(text: &str) -> Option<i64> {
    let text = text.trim();
    let digits = match text.split_once('.') {
        // `1.000` is a thousand to much of the world, so only one zero may follow the point.
        Some((digits, "0")) => digits,
        _ => text,
    };
    digits.replace('_', "").parse().ok()
}

/// A whole number from `MIN` to `MAX`. The default is the one nearest to 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Within<const MIN: i32, const MAX: i32>(i32);

pub type Percent = Within<0, 100>;

impl<const MIN: i32, const MAX: i32> Within<MIN, MAX> {
    /// The value in range that is nearest to `number`.
    pub fn clamped(number: i32) -> Self {
        Self(number.clamp(MIN, MAX))
    }

    pub fn get(self) -> i32 {
        self.0
    }
}

impl<const MIN: i32, const MAX: i32> Default for Within<MIN, MAX> {
    fn default() -> Self {
        Self::clamped(0)
    }
}

impl<const MIN: i32, const MAX: i32> Serialize for Within<MIN, MAX> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_i32(self.0)
    }
}

impl<'de, const MIN: i32, const MAX: i32> Deserialize<'de> for Within<MIN, MAX> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let number = whole(&deserializer.deserialize_any(Written)?);
        let number = number.and_then(|it| it.try_into().ok()).filter(|it| (MIN..=MAX).contains(it));
        let cure = || de::Error::custom(format!("write a whole number from {MIN} to {MAX}"));
        number.map(Self).ok_or_else(cure)
    }
}

impl<const MIN: i32, const MAX: i32> JsonSchema for Within<MIN, MAX> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        format!("From{MIN}To{MAX}").into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "integer", "minimum": MIN, "maximum": MAX })
    }
}

/// A span of whole numbers, written `5-8`, or `5` for just one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Between {
    pub low: i32,
    pub high: i32,
}

impl Between {
    const MAX: i32 = 1_000_000;

    pub fn roll(self, dice: &mut Chance) -> i32 {
        dice.between(self.low, self.high)
    }

    fn parse(text: &str) -> Option<Self> {
        let (low, high) = text.split_once(['-', '–']).unwrap_or((text, text));
        let (low, high) = (whole(low)?.try_into().ok()?, whole(high)?.try_into().ok()?);
        (low <= high && high <= Self::MAX).then_some(Self { low, high })
    }
}

impl fmt::Display for Between {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { low, high } = self;
        if low == high { write!(f, "{low}") } else { write!(f, "{low}-{high}") }
    }
}

impl Serialize for Between {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Between {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let cure = "write a number up to a million, or a range with the lower first, such as `5-8`";
        Self::parse(&deserializer.deserialize_any(Written)?).ok_or_else(|| de::Error::custom(cure))
    }
}

impl JsonSchema for Between {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        "Between".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({
            "type": ["integer", "string"],
            "minimum": 0,
            "maximum": Self::MAX,
            "pattern": r"^\s*\d+\s*([-–]\s*\d+\s*)?$",
        })
    }
}

/// A number as text, whether it comes from a world's file or from storage.
struct Written;

impl de::Visitor<'_> for Written {
    type Value = String;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a number")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<String, E> {
        Ok(text.to_owned())
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<String, E> {
        Ok(number.to_string())
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<String, E> {
        Ok(number.to_string())
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{from_value, json, to_value};

    use super::*;

    #[test]
    fn a_number_out_of_range_is_told_its_range() {
        assert_eq!(from_value::<Percent>(json!("100")).unwrap().get(), 100);
        let refusal = from_value::<Percent>(json!(101)).unwrap_err();
        assert_eq!(refusal.to_string(), "write a whole number from 0 to 100");
    }

    #[test]
    fn a_span_is_stored_as_it_is_written() {
        for written in ["5-8", "7"] {
            assert_eq!(to_value(from_value::<Between>(json!(written)).unwrap()).unwrap(), written);
        }
        for wrong in ["8-5", "-3", "1-2-3", "2000000"] {
            assert!(from_value::<Between>(json!(wrong)).is_err(), "{wrong}");
        }
    }
}
