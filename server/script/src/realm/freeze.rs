//! Freezes everything that scripts share, so that none can affect another.

use std::collections::HashSet;

use boa_engine::{
    Context, JsArgs, JsObject, JsResult, JsString, JsSymbol, JsValue, NativeFunction, Source,
    object::IntegrityLevel,
    property::{PropertyDescriptor, PropertyKey},
};

/// One value of each kind whose prototype no global leads to.
const SAMPLES: &str = r#"[
    [].keys(), new Map().keys(), new Set().keys(), ""[Symbol.iterator](), "".matchAll(/x/g),
    [].keys().drop(0), Iterator.from({ next() {} }),
    function* () {}, async function () {}, async function* () {},
]"#;

/// An object that leads to the built-ins that the global object does not.
pub(super) fn hidden_builtins(context: &mut Context) -> JsResult<JsObject> {
    context.eval(Source::from_bytes(SAMPLES))?.to_object(context)
}

/// Freezes `pending` and all that it leads to.
pub(super) fn freeze(mut pending: Vec<JsObject>, context: &mut Context) -> JsResult<()> {
    let constructors = context.intrinsics().constructors();
    let object = constructors.object().prototype();
    let overridable = [
        (object.clone(), &["constructor", "toString", "valueOf"][..]),
        (constructors.error().prototype(), &["message", "name"]),
    ];
    for (prototype, names) in overridable {
        for &name in names {
            let name = JsString::from(name).into();
            pending.extend(keep_overridable(&prototype, name, context)?.as_object());
        }
    }
    let conversion = keep_overridable(&object, JsSymbol::to_primitive().into(), context)?;
    pending.extend(conversion.as_object());

    let mut seen = HashSet::new();
    while let Some(object) = pending.pop() {
        if !seen.insert(object.clone()) {
            continue;
        }
        object.set_integrity_level(IntegrityLevel::Frozen, context)?;
        pending.extend(object.prototype());
        for key in object.own_property_keys(context)? {
            if let Some(property) = object.borrow().properties().get(&key) {
                let parts = [property.value(), property.get(), property.set()];
                pending.extend(parts.into_iter().flatten().filter_map(JsValue::as_object));
            }
        }
    }
    Ok(())
}

/// A frozen property also blocks assignment on every object that inherits it, which would break
/// `thing.toString = …`. An accessor can let that through. Gives the value that it now hides.
fn keep_overridable(
    prototype: &JsObject,
    name: PropertyKey,
    context: &mut Context,
) -> JsResult<JsValue> {
    let value = prototype.get(name.clone(), context)?;
    let get = NativeFunction::from_copy_closure_with_captures(
        |_, _, value, _| Ok(value.clone()),
        value.clone(),
    );
    let set = NativeFunction::from_copy_closure_with_captures(
        |this, args, name, context| {
            if let Some(heir) = this.as_object() {
                let name = name.to_property_key(context)?;
                heir.create_data_property(name, args.get_or_undefined(0).clone(), context)?;
            }
            Ok(JsValue::undefined())
        },
        JsValue::from(name.clone()),
    );
    let accessor = PropertyDescriptor::builder()
        .get(get.to_js_function(context.realm()))
        .set(set.to_js_function(context.realm()));
    prototype.define_property_or_throw(name, accessor, context)?;
    Ok(value)
}
