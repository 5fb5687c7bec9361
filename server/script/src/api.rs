//! Binds the game's table of functions, and the constants that go with it.

use std::collections::BTreeSet;

use boa_engine::{Context, JsNativeError, JsObject, JsResult, JsString, JsValue, NativeFunction};
use chitter_game::{
    api::EVENT_FLAGS,
    script::{Function, Handle},
};

use crate::{
    convert,
    failure::current_line,
    handle::{self, Prototypes},
    host,
    limits::FUEL_PER_HOST_CALL,
    meter::Meter,
    realm::define_function,
};

/// A table of functions that cannot be bound.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum EngineError {
    #[error("the script API defines `{0}` twice")]
    DuplicateFunction(&'static str),
}

pub(crate) fn validate(api: &[Function]) -> Result<(), EngineError> {
    let mut seen = BTreeSet::new();
    api.iter()
        .find(|function| !seen.insert((function.receiver.map(|kind| kind as u8), function.name)))
        .map_or(Ok(()), |twin| Err(EngineError::DuplicateFunction(twin.name)))
}

pub(crate) fn bind(
    api: &[Function],
    prototypes: &Prototypes,
    context: &mut Context,
) -> JsResult<()> {
    let flags = namespace(EVENT_FLAGS.name, context)?;
    for flag in EVENT_FLAGS.flags {
        flags.create_data_property(JsString::from(flag.name), flag.bits, context)?;
    }
    // Scripts look in it for optional features, so it must exist even with nothing in it.
    namespace("modules", context)?;

    for (index, &function) in api.iter().enumerate() {
        let (owner, name) = match (function.receiver, function.name.rsplit_once('.')) {
            (Some(kind), _) => (prototypes.of(kind).clone(), function.name),
            (None, Some((path, name))) => (namespace(path, context)?, name),
            (None, None) => (context.global_object(), function.name),
        };
        let native = NativeFunction::from_copy_closure(move |this, args, context| {
            invoke(index, function, this, args, context)
        });
        define_function(&owner, name, native, context)?;
    }
    Ok(())
}

/// Finds or makes the global object at a dotted path.
fn namespace(path: &str, context: &mut Context) -> JsResult<JsObject> {
    path.split('.').map(JsString::from).try_fold(context.global_object(), |parent, name| {
        if let Some(child) = parent.get(name.clone(), context)?.as_object() {
            return Ok(child);
        }
        let child = JsObject::with_object_proto(context.intrinsics());
        parent.create_data_property_or_throw(name, child.clone(), context)?;
        Ok(child)
    })
}

fn invoke(
    index: usize,
    function: Function,
    this: &JsValue,
    args: &[JsValue],
    context: &mut Context,
) -> JsResult<JsValue> {
    let this = receiver(function, this)?;
    let args =
        Meter::nest(context, |context| convert::coerce_arguments(function.params, args, context))?;
    Meter::charge(FUEL_PER_HOST_CALL, context)?;
    let result = host::with(|host| host.invoke(index, this, &args))
        .map_err(|why| JsNativeError::error().with_message(format!("{}: {why}", function.name)))?;
    host::with(|host| host.locate_call(function.name, &|| current_line(context)));
    convert::to_js(&result, context)
}

fn receiver(function: Function, this: &JsValue) -> JsResult<Option<Handle>> {
    let Some(kind) = function.receiver else { return Ok(None) };
    match handle::unseal(this) {
        Some(handle) if handle.kind == kind => Ok(Some(handle)),
        _ => {
            let message =
                format!("{} can only be called on an object of type {kind:?}", function.name);
            Err(JsNativeError::typ().with_message(message).into())
        }
    }
}
