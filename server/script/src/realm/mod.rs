//! The one realm that all scripts share: what is in it, and what it knows of the outside.

mod freeze;
mod guards;
mod names;
mod primitive;

use std::rc::Rc;

use boa_engine::{
    Context, JsNativeError, JsObject, JsResult, JsString, JsValue, NativeFunction,
    builtins::promise::{OperationType, Promise},
    context::{
        HostHooks,
        time::{Clock, JsInstant},
    },
    module::IdleModuleLoader,
    object::FunctionObjectBuilder,
    property::PropertyDescriptor,
    realm::Realm,
};
use chitter_game::script::Function;

pub(crate) use self::names::Names;
use crate::{
    api,
    handle::Prototypes,
    host,
    jobs::{Executor, Jobs},
    limits::{BUFFER_BYTES, CALL_DEPTH, FUEL_PER_TURN},
    meter::Meter,
    probe::{self, PROBE},
    source::{LOOP_CHECK, THROW_MARK},
    waits::Begun,
};

/// These would reveal the collector's timing, block the thread, or hide a length from the guards.
const REMOVED: [&str; 5] =
    ["Atomics", "FinalizationRegistry", "Proxy", "SharedArrayBuffer", "WeakRef"];

/// A context that stops for good after this many instructions.
pub(crate) fn new_context(instructions: usize) -> JsResult<Context> {
    let mut context = Context::builder()
        .instructions_remaining(instructions)
        .host_hooks(Rc::new(Outside))
        .clock(Rc::new(Outside))
        .job_executor(Rc::new(Executor))
        .module_loader(Rc::new(IdleModuleLoader))
        .build()?;
    context.insert_data(Jobs::default());
    context.insert_data(Begun::default());
    let limits = context.runtime_limits_mut();
    limits.set_recursion_limit(CALL_DEPTH);
    // A throw can leave values on boa's stack until the context is replaced. With a limit on its
    // size, they would in time fail a healthy call.
    limits.set_stack_size_limit(usize::MAX);
    Ok(context)
}

/// Makes the realm of `context` ready for scripts, and freezes it.
pub(crate) fn furnish(api: &[Function], context: &mut Context) -> JsResult<Prototypes> {
    let hidden = freeze::hidden_builtins(context)?;
    let global = context.global_object();
    for name in REMOVED {
        global.delete_property_or_throw(JsString::from(name), context)?;
    }

    let random = NativeFunction::from_fn_ptr(|_, _, context| {
        // A hook that has run away must not draw on the game's dice until boa's counter stops it.
        Meter::charge(0, context).map(|()| host::with(|host| host.random()).into())
    });
    define_function(&context.intrinsics().objects().math(), "random", random, context)?;
    let check = NativeFunction::from_fn_ptr(|_, _, context| {
        Meter::charge(FUEL_PER_TURN, context).map(|()| true.into())
    });
    define_function(&global, LOOP_CHECK, check, context)?;
    let mark = NativeFunction::from_fn_ptr(|_, _, context| {
        Jobs::note_throw(context);
        Ok(JsValue::undefined())
    });
    define_function(&global, THROW_MARK, mark, context)?;
    define_function(&global, PROBE, NativeFunction::from_fn_ptr(probe::report), context)?;
    guards::install(context)?;
    primitive::install(context)?;

    let prototypes = Prototypes::new(context)?;
    api::bind(api, &prototypes, context)?;
    freeze::freeze(prototypes.all().chain([global, hidden]).collect(), context)?;
    Ok(prototypes)
}

/// Like a built-in, the function is not enumerable.
pub(crate) fn define_function(
    owner: &JsObject,
    name: &str,
    body: NativeFunction,
    context: &mut Context,
) -> JsResult<()> {
    let function = FunctionObjectBuilder::new(context.realm(), body).name(name).build();
    let property = PropertyDescriptor::builder().value(function);
    owner.define_property_or_throw(JsString::from(name), property, context).map(drop)
}

/// Answers boa's questions about the world outside.
struct Outside;

impl HostHooks for Outside {
    fn ensure_can_compile_strings(
        &self,
        _: Realm,
        _: &[JsString],
        _: &JsString,
        _: bool,
        _: &mut Context,
    ) -> JsResult<()> {
        Err(JsNativeError::eval().with_message("scripts cannot run text as code").into())
    }

    fn promise_rejection_tracker(
        &self,
        promise: &JsObject<Promise>,
        operation: OperationType,
        context: &mut Context,
    ) {
        Jobs::track(promise, operation, context);
    }

    fn local_timezone_offset_seconds(&self, _: i64) -> i32 {
        0
    }

    fn max_buffer_size(&self, _: &mut Context) -> u64 {
        BUFFER_BYTES
    }
}

impl Clock for Outside {
    /// Only timers use this, and none ever fires.
    fn now(&self) -> JsInstant {
        JsInstant::new(0, 0)
    }

    fn system_time_millis(&self) -> i64 {
        host::with(|host| host.now_ms()).try_into().unwrap_or(i64::MAX)
    }
}
