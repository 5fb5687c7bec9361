//! The contexts that compile and run scripts in the shared realm.
//!
//! Each hook in progress has a context to itself. An error can leave boa's stack in disorder, and
//! this way it cannot reach the hook that fired the one at fault.

use std::{
    cell::{Cell, OnceCell, RefCell},
    collections::HashMap,
    mem::ManuallyDrop,
    rc::Rc,
};

use boa_engine::{Context, JsError, JsObject, JsResult, JsString, JsValue, realm::Realm};
use chitter_content::Script;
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
    stopwatch::StallWatch,
};

/// boa's instruction counter cannot be refilled, so a context starts with more than a hook needs…
const FRESH_INSTRUCTIONS: usize = 2 * HOOK_FUEL;
/// …and is replaced while it still has enough for the meter to run out first.
const SPARE_INSTRUCTIONS: usize = HOOK_FUEL + HOOK_FUEL / 10;

thread_local! {
    /// Making a realm costs more than most simulated runs, and a frozen one holds nothing of any
    /// game, so the engines on a thread share one. It is never dropped: boa's heap may go first when
    /// the thread ends, and frees everything itself.
    static SHARED: ManuallyDrop<RefCell<Option<Rc<Runtime>>>> = ManuallyDrop::default();
}

pub(crate) struct Runtime {
    api: Vec<Function>,
    /// By path, so that an edited script replaces its older self.
    compiled: RefCell<HashMap<String, Rc<Compiled>>>,
    /// Compiles every script, since boa confuses the tagged templates of two contexts in a realm.
    /// It is unmetered and runs nothing that a builder wrote.
    loader: RefCell<Context>,
    realm: Realm,
    prototypes: Prototypes,
    idle: RefCell<Vec<Context>>,
    /// The fuel for the chain of hooks in progress. Each of their meters holds a reference.
    chain: Rc<Cell<usize>>,
    watch: StallWatch,
}

/// A script that is ready to be started any number of times, each with variables of its own.
pub(crate) struct Compiled {
    source: String,
    pub(crate) program: Program,
    wrapper: OnceCell<JsObject>,
}

/// Reads the top-level variables of a started script.
#[derive(Clone)]
pub(crate) struct Variables(JsObject);

impl Runtime {
    /// This thread's runtime for `api`.
    pub(crate) fn shared(api: &[Function]) -> Result<Rc<Self>, Failure> {
        SHARED.with(|shared| {
            if let Some(runtime) = shared.borrow().as_ref().filter(|runtime| runtime.api == api) {
                return Ok(runtime.clone());
            }
            Ok(shared.borrow_mut().insert(Rc::new(Self::new(api)?)).clone())
        })
    }

    fn new(api: &[Function]) -> Result<Self, Failure> {
        let mut loader = realm::new_context(usize::MAX).map_err(broken)?;
        let prototypes = realm::furnish(api, &mut loader).map_err(broken)?;
        Ok(Self {
            api: api.to_vec(),
            compiled: RefCell::default(),
            realm: loader.realm().clone(),
            loader: RefCell::new(loader),
            prototypes,
            idle: RefCell::default(),
            chain: Rc::default(),
            watch: StallWatch::new(std::time::Instant::now()),
        })
    }

    pub(crate) fn prepare(
        &self,
        Script { path, source }: &Script,
    ) -> Result<Rc<Compiled>, Failure> {
        let mut cache = self.compiled.borrow_mut();
        if let Some(compiled) = cache.get(path).filter(|compiled| compiled.source == *source) {
            return Ok(compiled.clone());
        }
        let program = Program::new(source)?;
        let compiled =
            Rc::new(Compiled { source: source.clone(), program, wrapper: OnceCell::new() });
        cache.insert(path.clone(), compiled.clone());
        Ok(compiled)
    }

    /// Runs a script's top level, compiling it the first time.
    pub(crate) fn start(
        &self,
        host: &mut dyn ScriptHost,
        Compiled { program, wrapper, .. }: &Compiled,
    ) -> Result<Variables, Failure> {
        self.run(host, |context| {
            let wrapper = match wrapper.get() {
                Some(wrapper) => wrapper,
                None => {
                    let compiled =
                        program.compile(&mut self.loader.borrow_mut())?.to_object(context)?;
                    wrapper.get_or_init(|| compiled)
                }
            };
            let global = context.global_object();
            let initial_values = (program.implicit_globals.iter())
                .map(|name| global.get(JsString::from(name.as_str()), context))
                .collect::<JsResult<Vec<_>>>()?;
            let reader = wrapper.call(&global.into(), &initial_values, context)?;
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
        let (result, stalled) = self.watch.time(|| {
            self.run(host, |context| {
                let args = convert::all_to_js(args, context)?;
                function.call(&JsValue::undefined(), &args, context)
            })
        });
        match result {
            Err(failure) if !stalled || failure.cause.is_runaway() => Err(failure),
            Ok(answer) if !stalled => match answer.is_promise() {
                true => Err(Failure::new(
                    "hooks cannot be async: this one returned a promise, which nothing waits for",
                )),
                false => Ok(answer.as_boolean()),
            },
            _ => Err(Failure::stalled()),
        }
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
        if is_outermost {
            host.charge(CHAIN_FUEL - self.chain.get());
        }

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
