//! Makes costly built-ins pay first. To boa, filling a billion elements is one instruction.

use boa_engine::{
    Context, JsArgs, JsObject, JsResult, JsValue, NativeFunction,
    error::RuntimeLimitError,
    js_string,
    object::FunctionObjectBuilder,
    property::{PropertyDescriptor, PropertyKey},
};

use crate::{
    limits::{DATA_DEPTH, FUEL_PER_ELEMENT},
    meter::Meter,
};

/// Charges for a call, given its `this` and its arguments.
type Toll = fn(&JsValue, &[JsValue], &mut Context) -> JsResult<()>;

/// The array methods whose work does not grow with the array.
const FREE_ARRAY_METHODS: [&str; 5] = ["at", "constructor", "pop", "push", "toString"];

pub(super) fn install(context: &mut Context) -> JsResult<()> {
    let intrinsics = context.intrinsics();
    let (constructors, objects) = (intrinsics.constructors(), intrinsics.objects());
    let (array, typed_array) = (constructors.array(), constructors.typed_array());
    let arrays = [array.prototype(), typed_array.prototype()];
    let string = constructors.string().prototype();
    let others: [(JsObject, &[&str], Toll); 8] = [
        (array.constructor(), &["from"], scan),
        (constructors.function().prototype(), &["apply"], scan),
        (constructors.promise().constructor(), &["all", "allSettled", "any", "race"], scan),
        (objects.reflect(), &["apply", "construct"], scan),
        (objects.json(), &["parse", "stringify"], scan),
        (string.clone(), &["concat", "match", "matchAll", "replace", "replaceAll", "split"], scan),
        (string.clone(), &["padEnd", "padStart"], pad),
        (string, &["repeat"], repeat),
    ];

    for prototype in arrays {
        for key in prototype.own_property_keys(context)? {
            let toll = match key.to_string().as_str() {
                name if FREE_ARRAY_METHODS.contains(&name) => continue,
                "flat" => flat,
                "join" => join,
                _ => scan,
            };
            guard(&prototype, key, toll, context)?;
        }
    }
    for (owner, names, toll) in others {
        for &name in names {
            guard(&owner, js_string!(name).into(), toll, context)?;
        }
    }
    Ok(())
}

/// Puts a toll in front of a method. Any other property is left alone.
fn guard(owner: &JsObject, key: PropertyKey, toll: Toll, context: &mut Context) -> JsResult<()> {
    let property = owner.borrow().properties().get(&key);
    let Some(builtin) = property.and_then(|property| property.value()?.as_callable()) else {
        return Ok(());
    };
    let body = NativeFunction::from_copy_closure_with_captures(
        move |this, args, builtin, context| {
            Meter::nest(context, |context| {
                toll(this, args, context)?;
                builtin.call(this, args, context)
            })
        },
        builtin,
    );
    let guarded = FunctionObjectBuilder::new(context.realm(), body).name(key.to_string()).build();
    let property = PropertyDescriptor::builder().value(guarded);
    owner.define_property_or_throw(key, property, context).map(drop)
}

/// For a method that may pass once over everything it is given.
fn scan(this: &JsValue, args: &[JsValue], context: &mut Context) -> JsResult<()> {
    [this]
        .into_iter()
        .chain(args)
        .try_for_each(|value| Meter::charge(bulk(value, context)?, context))
}

fn join(this: &JsValue, args: &[JsValue], context: &mut Context) -> JsResult<()> {
    let separator = bulk(args.get_or_undefined(0), context)?;
    Meter::charge(bulk(this, context)?.saturating_mul(separator.max(1)), context)
}

fn pad(_: &JsValue, args: &[JsValue], context: &mut Context) -> JsResult<()> {
    Meter::charge(count(args.get_or_undefined(0), context)?, context)
}

fn repeat(this: &JsValue, args: &[JsValue], context: &mut Context) -> JsResult<()> {
    // boa takes time and memory for each repetition, even of nothing.
    let length = this.to_string(context)?.len().max(1);
    Meter::charge(count(args.get_or_undefined(0), context)?.saturating_mul(length), context)
}

fn flat(this: &JsValue, args: &[JsValue], context: &mut Context) -> JsResult<()> {
    let levels = match args.get_or_undefined(0) {
        levels if levels.is_undefined() => 1,
        levels => count(levels, context)?,
    };
    charge_nested(&this.to_object(context)?, 0, levels, context)
}

fn charge_nested(
    array: &JsObject,
    depth: usize,
    levels: usize,
    context: &mut Context,
) -> JsResult<()> {
    if depth == DATA_DEPTH {
        return Err(RuntimeLimitError::Recursion.into());
    }
    let length = length(array, context)?;
    Meter::charge(length.saturating_mul(FUEL_PER_ELEMENT), context)?;
    if depth < levels {
        for index in 0..length {
            if let Some(inner) = array.get(index, context)?.as_object().filter(JsObject::is_array) {
                charge_nested(&inner, depth + 1, levels, context)?;
            }
        }
    }
    Ok(())
}

/// The fuel for one pass over a string or anything like an array.
fn bulk(value: &JsValue, context: &mut Context) -> JsResult<usize> {
    match value.as_object() {
        Some(object) => Ok(length(&object, context)?.saturating_mul(FUEL_PER_ELEMENT)),
        None => Ok(value.as_string().map_or(0, |text| text.len())),
    }
}

fn length(object: &JsObject, context: &mut Context) -> JsResult<usize> {
    count(&object.get(js_string!("length"), context)?, context)
}

fn count(value: &JsValue, context: &mut Context) -> JsResult<usize> {
    // The cast saturates, and takes NaN and negatives to 0.
    Ok(value.to_number(context)? as usize)
}
