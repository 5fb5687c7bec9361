//! Reads the values that scripts store and compare.

use std::sync::Arc;

use chitter_game::script::Value;

/// A number this large is taken for a time, since rounds are counted from above it.
const LEAST_TIME: i64 = 1_000_000;

/// The most characters that a summary keeps.
const LONGEST_SUMMARY: usize = 200;

/// A text, or a whole number as text.
pub(crate) fn text(value: &Value) -> Option<String> {
    match value {
        Value::Str(text) => Some(text.clone()),
        Value::Int(number) => Some(number.to_string()),
        _ => None,
    }
}

pub(crate) fn number(value: &Value) -> Option<f64> {
    match *value {
        Value::Int(number) => Some(number as f64),
        Value::Float(number) => Some(number),
        _ => None,
    }
}

/// A whole number that is not a time.
pub(crate) fn amount(value: &Value) -> Option<i64> {
    match *value {
        Value::Int(number) if number.unsigned_abs() <= LEAST_TIME.unsigned_abs() => Some(number),
        _ => None,
    }
}

/// A value's letters and digits alone, so that the list `[a, b]` is the start of the text `a,b,c`.
/// All times are alike, or each would look like progress.
pub(crate) fn summary(value: &Value) -> Arc<str> {
    fn write(value: &Value, out: &mut String) {
        match value {
            Value::Str(text) => out.extend(text.chars().filter(|it| it.is_alphanumeric())),
            Value::Bool(flag) => *out += &flag.to_string(),
            Value::Int(_) | Value::Float(_) | Value::Date(_) => {
                *out += &amount(value).map_or("#".to_owned(), |it| it.to_string())
            }
            Value::List(list) => list.iter().for_each(|it| write(it, out)),
            // The keys are often players' ids, which would hide what the values are the start of.
            Value::Map(map) => map.iter().for_each(|(key, it)| {
                out.extend(key.chars().filter(|_| map.len() > 1 || matches!(it, Value::Bool(_))));
                write(it, out);
            }),
            _ => {}
        }
    }
    let mut out = String::new();
    write(value, &mut out);
    String::from_iter(out.to_lowercase().chars().take(LONGEST_SUMMARY)).into()
}

/// How far apart two numbers are, however large.
pub(crate) fn gap(left: &Value, right: &Value) -> Option<u64> {
    match (left, right) {
        (Value::Int(left), Value::Int(right)) => Some(left.abs_diff(*right)),
        _ => None,
    }
}

/// How far two values are from being equal, if that can be measured.
pub(crate) fn distance(left: &Value, right: &Value) -> Option<u64> {
    match (left, right) {
        (Value::Str(left), Value::Str(right)) => {
            let common = left.bytes().zip(right.bytes()).take_while(|(a, b)| a == b).count();
            (common == left.len().min(right.len())).then(|| left.len().abs_diff(right.len()) as u64)
        }
        _ => amount(left).and(amount(right)).and(gap(left, right)),
    }
}
