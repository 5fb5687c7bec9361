//! The contexts that compile and run scripts in the shared realm.
//!
//! Each hook in progress has a context to itself. An error can leave boa's stack in disorder, and
//! this way it cannot reach the hook that fired the one at fault.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use boa_engine::{Context, JsError, JsObject, JsResult, JsString, JsValue, realm::Realm};
use chitter_game::script::{Function, ScriptHost, Value};

use crate::{
    convert,
    failure::{Cause, Failure},
    handle::Prototypes,
    host,
    limits::{CHAIN_FUEL, HOOK_DEPTH, HOOK_FUEL},
    meter::Meter,
    realm,
    source::Program,
};

/// boa's instruction counter cannot be refilled, so a context starts with more than a hook needs…
const FRESH_INSTRUCTIONS: usize = 2 * HOOK_FUEL;
/// …and is replaced while it still has enough for the meter to run out first.
const SPARE_INSTRUCTIONS: usize = HOOK_FUEL + HOOK_FUEL / 10;

pub(crate) struct Runtime {
    /// Compiles every script, since boa confuses the tagged templates of two contexts in a realm.
    /// It is unmetered and runs nothing that a builder wrote.
    loader: RefCell<Context>,
    realm: Realm,
    prototypes: Prototypes,
    idle: RefCell<Vec<Context>>,
    /// The fuel for the chain of hooks in progress. Each of their meters holds a reference.
    chain: Rc<Cell<usize>>,
}

/// Reads the top-level variables of a started script.
#[derive(Clone)]
pub(crate) struct Variables(JsObject);

impl Runtime {
    pub(crate) fn new(api: &[Function]) -> Result<Self, Failure> {
        let mut loader = realm::new_context(usize::MAX).map_err(broken)?;
        let prototypes = realm::furnish(api, &mut loader).map_err(broken)?;
        Ok(Self {
            realm: loader.realm().clone(),
            loader: RefCell::new(loader),
            prototypes,
            idle: RefCell::default(),
            chain: Rc::default(),
        })
    }

    /// Compiles a script and runs its top level.
    pub(crate) fn start(
        &self,
        host: &mut dyn ScriptHost,
        program: &Program,
    ) -> Result<Variables, Failure> {
        self.run(host, |context| {
            let wrapper = program.compile(&mut self.loader.borrow_mut())?;
            let global = context.global_object();
            let initial_values = (program.implicit_globals.iter())
                .map(|name| global.get(JsString::from(name.as_str()), context))
                .collect::<JsResult<Vec<_>>>()?;
            let reader =
                wrapper.to_object(context)?.call(&global.into(), &initial_values, context)?;
            reader.to_object(context).map(Variables)
        })
    }

    /// The function that a top-level variable holds now, if it holds one.
    pub(crate) fn function(&self, variables: &Variables, slot: usize) -> Option<JsObject> {
        let loader = &mut self.loader.borrow_mut();
        variables.0.call(&JsValue::undefined(), &[slot.into()], loader).ok()?.as_callable()
    }

    pub(crate) fn call(
        &self,
        host: &mut dyn ScriptHost,
        function: &JsObject,
        args: &[Value],
    ) -> Result<Option<bool>, Failure> {
        self.run(host, |context| {
            let args = convert::all_to_js(args, context)?;
            Ok(function.call(&JsValue::undefined(), &args, context)?.as_boolean())
        })
    }

    /// Whether one more hook may run inside those in progress.
    pub(crate) fn admit(&self) -> Result<(), Failure> {
        match self.depth() {
            HOOK_DEPTH.. => Err(Failure::new(format!(
                "not run: hooks have set each other off {HOOK_DEPTH} deep"
            ))),
            1.. if self.chain.get() == 0 => Err(Failure::starved(None)),
            _ => Ok(()),
        }
    }

    fn depth(&self) -> usize {
        Rc::strong_count(&self.chain) - 1
    }

    fn run<T>(
        &self,
        host: &mut dyn ScriptHost,
        script: impl FnOnce(&mut Context) -> JsResult<T>,
    ) -> Result<T, Failure> {
        let is_outermost = self.depth() == 0;
        if is_outermost {
            self.chain.set(CHAIN_FUEL);
        }
        let mut context = self.take_context().map_err(broken)?;
        Meter::start(Rc::clone(&self.chain), &mut context);
        let mut result = host::lend(host, || {
            script(&mut context).map_err(|error| Failure::from_js(&error, &mut context))
        })
        .unwrap_or_else(|| Err(Failure::crash()));
        let overspent = Meter::finish(&mut context);

        if let Err(failure) = &mut result
            && failure.cause == Cause::OutOfFuel
            && !(overspent || is_outermost)
        {
            *failure = Failure::starved(failure.line);
        }
        let is_sound = !matches!(&result, Err(failure) if failure.cause != Cause::Error);
        if is_sound && context.instructions_remaining() >= SPARE_INSTRUCTIONS {
            self.idle.borrow_mut().push(context);
        }
        result
    }

    fn take_context(&self) -> JsResult<Context> {
        if let Some(context) = self.idle.borrow_mut().pop() {
            return Ok(context);
        }
        let mut context = realm::new_context(FRESH_INSTRUCTIONS)?;
        context.enter_realm(self.realm.clone());
        context.insert_data(self.prototypes.clone());
        Ok(context)
    }
}

fn broken(error: JsError) -> Failure {
    Failure::new(format!("the JavaScript engine could not be set up: {error}"))
}
