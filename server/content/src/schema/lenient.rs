//! Schemas that allow each value all the spellings that the loader does.
//!
//! They list types and give a `pattern` for the strings, rather than use `anyOf`, because an editor
//! then has one plain complaint to make. It completes values from `examples`.

use schemars::{Schema, json_schema};
use serde_json::{Value, json};

/// The pattern of a whole number, as [`crate::notation::whole`] reads it.
pub(super) const WHOLE: &str = r"[+-]?[0-9_]+(\.0)?";

/// A scalar that may be one of `types`, or else a string that is blank or matches `pattern`.
pub(super) fn spelt(types: &[&str], pattern: &str, cure: &str) -> Schema {
    let types = [types, &["string", "null"]].concat();
    json_schema!({
        "type": types,
        "pattern": format!(r"^\s*({pattern})?\s*$"),
        "patternErrorMessage": cure,
    })
}

pub(super) fn text() -> Schema {
    json_schema!({ "type": ["string", "number", "boolean", "null"] })
}

pub(super) fn integer(min: i64, max: i64) -> Schema {
    let schema = spelt(&["integer"], WHOLE, "Write a whole number.");
    with(schema, json!({ "minimum": min, "maximum": max }))
}

pub(super) fn boolean() -> Schema {
    let words = any_of(&["true", "yes", "y", "on", "false", "no", "n", "off"]);
    spelt(&["boolean"], &words, "Write true or false.")
}

pub(super) fn choice(words: &[&str]) -> Schema {
    let cure = format!("Choose from: {}.", words.join(", "));
    suggesting(spelt(&[], &any_of(words), &cure), words)
}

pub(super) fn suggesting(schema: Schema, examples: &[&str]) -> Schema {
    with(schema, json!({ "examples": examples }))
}

/// A map with these keywords. `[]` and a blank are other ways to write an empty one.
pub(super) fn map(keywords: Value) -> Schema {
    let schema = spelt(&["object", "array"], "", "Keys go here, each as `key: value`.");
    with(with(schema, json!({ "maxItems": 0 })), keywords)
}

/// A list. If it is of scalars, one may stand for a list of one.
pub(super) fn list(item: Schema) -> Schema {
    const CURE: &str = "This is a list: start each entry with a dash.";
    let (mut schema, mut types) = match item.get("type").and_then(Value::as_array) {
        Some(types) => (item.clone(), types.clone()),
        None => (spelt(&[], "", CURE), vec!["string".into(), "null".into()]),
    };
    // A list of lists has these already.
    if !types.contains(&"array".into()) {
        types.splice(..0, ["array".into(), "object".into()]);
    }
    schema.insert("type".into(), types.into());
    with(schema, json!({ "items": item, "additionalProperties": false, "errorMessage": CURE }))
}

/// A pattern for any of `words` in any case. JSON Schema has no flag for that.
pub(super) fn any_of(words: &[&str]) -> String {
    let either_case = |letter: char| match letter.is_ascii_lowercase() {
        true => format!("[{letter}{}]", letter.to_ascii_uppercase()),
        false => letter.to_string(),
    };
    let words = words.iter().map(|word| word.chars().map(either_case).collect::<String>());
    words.collect::<Vec<_>>().join("|")
}

/// `schema`, with the keywords of another added.
pub(super) fn with(mut schema: Schema, keywords: Value) -> Schema {
    if let Value::Object(keywords) = keywords {
        schema.ensure_object().extend(keywords);
    }
    schema
}
