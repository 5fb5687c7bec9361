//! Schemas for the containers that file formats are made of.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde_json::{Map, Value, json};

use super::{KEYS_REFER_TO, REFERS_TO, lenient};
use crate::{
    format::FOREIGN,
    yaml::{Field, Pairs, Treatment},
};

/// Every value is read through a [`Field`], so this is where the schemas that come with `schemars`
/// and from its derive macro are made as lenient as the loader.
impl<T: JsonSchema> JsonSchema for Field<T> {
    fn inline_schema() -> bool {
        T::inline_schema()
    }

    fn schema_name() -> Cow<'static, str> {
        T::schema_name()
    }

    fn schema_id() -> Cow<'static, str> {
        format!("Field<{}>", T::schema_id()).into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let mut strict = T::json_schema(generator);
        match strict.get("type").and_then(Value::as_str) {
            Some("boolean") => lenient::boolean(),
            Some("string") if strict.get("enum").is_some() => {
                lenient::choice(&words(&strict, "enum"))
            }
            Some("string") => lenient::text(),
            Some("array") => {
                let item = strict.remove("items").and_then(|item| item.try_into().ok());
                lenient::list(item.unwrap_or_default())
            }
            Some("object") => section(strict, &T::schema_name()),
            _ => strict,
        }
    }
}

/// The keys that `K` suggests are offered, and those that it forbids are flagged.
impl<K: JsonSchema, V: JsonSchema> JsonSchema for Pairs<K, V> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        format!("{}By{}", V::schema_name(), K::schema_name()).into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let (key, value) = (K::json_schema(generator), generator.subschema_for::<Field<V>>());
        let entry = lenient::with(value.clone(), json!({ "description": key.get("description") }));
        let offered = words(&key, "examples").into_iter();
        let offered: Map<_, _> = offered.map(|word| (word.into(), entry.clone().into())).collect();
        let mut schema = lenient::map(json!({ "additionalProperties": value }));
        if !offered.is_empty() {
            schema.insert("properties".into(), offered.into());
        }
        if let Some(kind) = key.get(REFERS_TO) {
            schema.insert(KEYS_REFER_TO.into(), kind.clone());
        }
        if key.get("pattern").is_some() {
            schema.insert("propertyNames".into(), key.into());
        }
        schema
    }
}

/// A struct's schema, closed to all keys but its own and the foreign ones that may be harmless.
fn section(mut strict: Schema, name: &str) -> Schema {
    if let Some(Value::Object(properties)) = strict.get_mut("properties") {
        for foreign in FOREIGN.iter().filter(|it| it.section == name) {
            let schema = match foreign.treatment {
                Treatment::Harmless | Treatment::Saved(_) => json_schema!({ "doNotSuggest": true }),
                Treatment::Unsupported => unsupported(),
                Treatment::Ignored(cure) => json_schema!({
                    "doNotSuggest": true,
                    "enum": [null],
                    "errorMessage": format!("This does nothing: {cure}."),
                }),
            };
            properties.extend(foreign.keys.iter().map(|&key| (key.into(), schema.clone().into())));
        }
    }
    strict.remove("type");
    // The comment on a format as a whole is for programmers.
    strict.remove("description");
    strict.insert("additionalProperties".into(), false.into());
    lenient::map(strict.to_value())
}

/// A key of GoMud's that may be there so long as it asks for nothing.
fn unsupported() -> Schema {
    json_schema!({
        "doNotSuggest": true,
        "enum": [null, false, 0, "", "no", "off", [], {}],
        "errorMessage": "Chitter does not support this key of GoMud's yet.",
    })
}

fn words<'a>(schema: &'a Schema, keyword: &str) -> Vec<&'a str> {
    let list = schema.get(keyword).and_then(Value::as_array);
    list.into_iter().flatten().filter_map(Value::as_str).collect()
}
