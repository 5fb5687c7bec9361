//! Copies a script's variables for a builder to read. It runs nothing that a builder wrote.

use boa_engine::{Context, JsValue, JsVariant, property::PropertyKey};
use chitter_game::script::Value;
use rustc_hash::FxHashMap;

use super::{Kind, Object, Plain, Primitive, Reader};
use crate::{compiled::Variables, source::Program};

/// Each top-level name that does not hold a function, with its value.
pub(crate) fn view_variables(
    program: &Program,
    variables: &Variables,
    context: &mut Context,
) -> Vec<(String, Value)> {
    let view = |slot| {
        let value = variables.get(slot, context).ok().filter(|it| !it.is_callable())?;
        Some((program.names[slot].text.to_string(), view_value(&value, context)))
    };
    (0..program.names.len()).filter_map(view).collect()
}

pub(crate) fn view_value(value: &JsValue, context: &mut Context) -> Value {
    let plain = Reader::new(FxHashMap::default(), context).value(value);
    plain.map_or_else(|| Value::Opaque("(more than plain data)".to_owned()), to_value)
}

fn to_value(plain: Plain) -> Value {
    match plain {
        Plain::Primitive(it) => primitive(&it),
        Plain::Object(it) => object(*it),
        Plain::Function { .. } | Plain::FunctionIn(_) => Value::Opaque("function".to_owned()),
    }
}

fn primitive(Primitive(value): &Primitive) -> Value {
    match value.variant() {
        JsVariant::Null => Value::Null,
        JsVariant::Boolean(flag) => flag.into(),
        JsVariant::Integer32(whole) => whole.into(),
        JsVariant::Float64(float) => float.into(),
        JsVariant::BigInt(big) => big.to_f64().into(),
        JsVariant::String(text) => text.to_std_string_lossy().into(),
        JsVariant::Undefined | JsVariant::Symbol(_) | JsVariant::Object(_) => Value::Undefined,
    }
}

fn object(Object { kind, properties, members }: Object) -> Value {
    let (properties, mut members) = (properties.into_iter(), members.into_iter().map(to_value));
    match kind {
        Kind::Ordinary => {
            Value::Map(properties.map(|(key, it)| (key.to_string(), to_value(it))).collect())
        }
        Kind::Array => {
            let elements = properties.filter(|(key, _)| matches!(key, PropertyKey::Index(_)));
            Value::List(elements.map(|(_, it)| to_value(it)).collect())
        }
        Kind::Map => {
            let pair = || Some(Value::List(vec![members.next()?, members.next()?]));
            Value::List(std::iter::from_fn(pair).collect())
        }
        Kind::Set => Value::List(members.collect()),
        Kind::Date(Primitive(time)) => Value::Date(time.as_number().unwrap_or(f64::NAN)),
        Kind::RegExp { source, flags } => Value::Opaque(format!(
            "/{}/{}",
            source.to_std_string_lossy(),
            flags.to_std_string_lossy()
        )),
        Kind::Handle(handle) => Value::Handle(handle),
    }
}
