//! Copies values across the boundary. What goes to the host is paid for, which bounds its size.

use std::collections::BTreeMap;

use boa_engine::{
    Context, JsNativeError, JsObject, JsResult, JsString, JsValue, JsVariant,
    object::builtins::{JsArray, JsDate, JsMap, JsSet},
    property::PropertyKey,
};
use chitter_game::script::{Coercion, Value};

use crate::{
    handle,
    limits::{DATA_DEPTH, FUEL_PER_BYTE, FUEL_PER_VALUE},
    meter::Meter,
    waits::Begun,
};

pub(crate) fn to_js(value: &Value, context: &mut Context) -> JsResult<JsValue> {
    Ok(match value {
        Value::Undefined => JsValue::undefined(),
        Value::Null | Value::Opaque(_) | Value::Item(_) => JsValue::null(),
        Value::Date(millis) => {
            let date = context.intrinsics().constructors().date().constructor();
            date.construct(&[(*millis).into()], None, context)?.into()
        }
        Value::Wait(number) => Begun::promise(*number, context),
        Value::Bool(flag) => (*flag).into(),
        Value::Int(number) => (*number).into(),
        Value::Float(number) => (*number).into(),
        Value::Str(text) => JsString::from(text.as_str()).into(),
        Value::Handle(handle) => handle::seal(*handle, context).into(),
        Value::List(items) => JsArray::from_iter(all_to_js(items, context)?, context).into(),
        Value::Map(entries) => {
            let object = JsObject::with_object_proto(context.intrinsics());
            for (key, value) in entries {
                let value = to_js(value, context)?;
                object.create_data_property(JsString::from(key.as_str()), value, context)?;
            }
            object.into()
        }
    })
}

pub(crate) fn all_to_js(values: &[Value], context: &mut Context) -> JsResult<Vec<JsValue>> {
    values.iter().map(|value| to_js(value, context)).collect()
}

/// One value for each parameter, however many arguments there are.
pub(crate) fn coerce_arguments(
    params: &[Coercion],
    args: &[JsValue],
    context: &mut Context,
) -> JsResult<Vec<Value>> {
    let from = |index| args.get(index..).unwrap_or_default();
    params.iter().enumerate().map(|(index, &param)| coerce(param, from(index), context)).collect()
}

/// `args` starts at this parameter's argument.
fn coerce(param: Coercion, args: &[JsValue], context: &mut Context) -> JsResult<Value> {
    let arg = args.first().cloned().unwrap_or_default();
    Ok(match param {
        Coercion::OptionalInt if arg.is_null_or_undefined() => Value::Null,
        // The cast truncates, saturates, and takes NaN to 0.
        Coercion::Int | Coercion::OptionalInt => Value::Int(arg.to_number(context)? as i64),
        Coercion::Number => {
            Some(arg.to_number(context)?).filter(|it| it.is_finite()).unwrap_or(0.0).into()
        }
        Coercion::Str if arg.is_null_or_undefined() => Value::Str(String::new()),
        Coercion::Str => Value::Str(text(&arg.to_string(context)?, context)?),
        Coercion::Bool => Value::Bool(arg.to_boolean()),
        Coercion::Any => copy(&arg, 0, context)?,
        Coercion::Rest => {
            Value::List(args.iter().map(|arg| copy(arg, 0, context)).collect::<JsResult<_>>()?)
        }
    })
}

fn copy(value: &JsValue, depth: usize, context: &mut Context) -> JsResult<Value> {
    Meter::charge(FUEL_PER_VALUE, context)?;
    if let Some(handle) = handle::unseal(value) {
        return Ok(Value::Handle(handle));
    }
    Ok(match value.variant() {
        JsVariant::Null | JsVariant::Undefined | JsVariant::Symbol(_) => Value::Null,
        JsVariant::Boolean(flag) => Value::Bool(flag),
        JsVariant::Integer32(whole) => Value::Int(whole.into()),
        JsVariant::Float64(float) => float.into(),
        JsVariant::BigInt(big) => big.to_f64().into(),
        JsVariant::String(string) => Value::Str(text(&string, context)?),
        JsVariant::Object(object) if object.is_callable() && depth > 0 => Value::Null,
        JsVariant::Object(object) if object.is_callable() => Value::Opaque("function".into()),
        JsVariant::Object(_) if depth == DATA_DEPTH => {
            let message = format!("this data contains itself, or nests over {DATA_DEPTH} deep");
            return Err(JsNativeError::typ().with_message(message).into());
        }
        JsVariant::Object(object) if object.is_array() => copy_array(object, depth + 1, context)?,
        JsVariant::Object(object) => match JsDate::from_object(object.clone()) {
            Ok(date) => Value::Date(date.get_time(context)?.to_number(context)?),
            _ if JsMap::from_object(object.clone()).is_ok() => Value::Opaque("Map".into()),
            _ if JsSet::from_object(object.clone()).is_ok() => Value::Opaque("Set".into()),
            _ => copy_object(&object, depth + 1, context)?,
        },
    })
}

fn copy_array(array: JsObject, depth: usize, context: &mut Context) -> JsResult<Value> {
    let array = JsArray::from_object(array)?;
    (0..array.length(context)?)
        .map(|index| copy(&array.get(index, context)?, depth, context))
        .collect::<JsResult<_>>()
        .map(Value::List)
}

fn copy_object(object: &JsObject, depth: usize, context: &mut Context) -> JsResult<Value> {
    let mut entries = BTreeMap::new();
    for key in object.own_property_keys(context)? {
        let property = object.borrow().properties().get(&key);
        if property.and_then(|property| property.enumerable()) != Some(true) {
            continue;
        }
        let name = match &key {
            PropertyKey::String(name) => text(name, context)?,
            PropertyKey::Index(index) => index.get().to_string(),
            PropertyKey::Symbol(_) => continue,
        };
        entries.insert(name, copy(&object.get(key, context)?, depth, context)?);
    }
    Ok(Value::Map(entries))
}

fn text(string: &JsString, context: &Context) -> JsResult<String> {
    // Each code unit is at least a byte. Paying for those first refuses a huge string uncopied.
    Meter::charge(string.len().saturating_mul(FUEL_PER_BYTE), context)?;
    let text = string.to_std_string_lossy();
    Meter::charge(text.len().saturating_sub(string.len()) * FUEL_PER_BYTE, context)?;
    Ok(text)
}
