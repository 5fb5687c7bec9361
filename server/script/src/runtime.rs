//! The contexts that compile and run scripts in the shared realm.
//!
//! Each hook in progress has a context to itself. An error can leave boa's stack in disorder, and
//! this way it cannot reach the hook that fired the one at fault.

use std::{
    cell::{Cell, RefCell},
    collections::HashMap,
    mem::ManuallyDrop,
    rc::Rc,
};

use boa_engine::{Context, JsError, JsObject, JsResult, JsString, JsValue, realm::Realm};
use chitter_content::Script;
use chitter_game::script::{Function, ScriptHost, Value};

use crate::{
    compiled::{Compiled, Variables},
    convert,
    ending::Ending,
    failure::{Cause, Failure},
    handle::Prototypes,
    host,
    jobs::Jobs,
    limits::{CHAIN_FUEL, FRESH_INSTRUCTIONS, HOOK_DEPTH, SPARE_INSTRUCTIONS},
    meter::Meter,
    realm,
    stopwatch::StallWatch,
    waits::{Begun, Call, Waits},
};

thread_local! {
    /// Making a realm costs more than most simulated runs, and a frozen one holds nothing of any
    /// game, so the engines on a thread share one. It is never dropped: boa's heap may go first when
    /// the thread ends, and frees everything itself.
    static SHARED: ManuallyDrop<RefCell<Option<Rc<Runtime>>>> = ManuallyDrop::default();
}

pub(crate) struct Runtime {
    api: Vec<Function>,
    /// These are kept by path, so that an edited script replaces its older self.
    compiled: RefCell<HashMap<String, Rc<Compiled>>>,
    /// This context compiles every script, since boa confuses the tagged templates of two contexts in a realm.
    /// It is unmetered and runs nothing that a builder wrote.
    loader: RefCell<Context>,
    realm: Realm,
    prototypes: Prototypes,
    idle: RefCell<Vec<Context>>,
    /// The fuel for the chain of hooks in progress. Each of their meters holds a reference.
    chain: Rc<Cell<usize>>,
    watch: StallWatch,
}

/// What a context is to run.
#[derive(Clone, Copy)]
pub(crate) enum Job<'a> {
    TopLevel(&'a Compiled),
    /// A hook's first stretch, which is all of it unless it waits. Its script's waits come last.
    Hook(&'a JsObject, &'a [Value], &'a Waits),
    /// The stretch that follows the wait of this number.
    Resume(u64, &'a Waits),
}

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
        loader.insert_data(prototypes.clone());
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

    pub(crate) fn prepare(&self, script: &Script) -> Result<Rc<Compiled>, Failure> {
        let mut cache = self.compiled.borrow_mut();
        if let Some(compiled) = cache.get(&script.path).filter(|it| it.script == *script) {
            return Ok(compiled.clone());
        }
        let compiled = Rc::new(Compiled::new(script)?);
        cache.insert(script.path.clone(), compiled.clone());
        Ok(compiled)
    }

    /// Runs a script's top level, compiling it the first time.
    pub(crate) fn start(
        &self,
        host: &mut dyn ScriptHost,
        compiled: &Compiled,
    ) -> (Result<Variables, Failure>, Ending) {
        let (accessor, ending) = self.run(host, Job::TopLevel(compiled));
        (accessor.and_then(|it| Variables::new(&it).ok_or_else(Failure::crash)), ending)
    }

    /// Lends a context for reading and writing variables. It must run nothing that a builder wrote.
    pub(crate) fn inspect<T>(&self, work: impl FnOnce(&mut Context) -> T) -> T {
        work(&mut self.loader.borrow_mut())
    }

    /// The function that a top-level variable holds now, if it holds one.
    pub(crate) fn function(&self, variables: &Variables, slot: usize) -> Option<JsObject> {
        self.inspect(|context| variables.get(slot, context)).ok()?.as_callable()
    }

    /// Runs one stretch of a hook.
    pub(crate) fn call(
        &self,
        host: &mut dyn ScriptHost,
        job: Job<'_>,
    ) -> (Result<Option<bool>, Failure>, Ending) {
        let ((result, ending), stalled) = self.watch.time(|| self.run(host, job));
        let answer = match result {
            Err(failure) if !stalled || failure.cause.is_runaway() => Err(failure),
            Ok(answer) if !stalled => Ok(answer.as_boolean()),
            _ => Err(Failure::stalled()),
        };
        (answer, ending)
    }

    /// Repeats a run, and ends it in the same way. It burns no fuel, and is not counted among the
    /// hooks in progress.
    pub(crate) fn replay(
        &self,
        host: &mut dyn ScriptHost,
        job: Job<'_>,
        ending: Ending,
    ) -> Option<JsValue> {
        let context = ending.overrun.map_or_else(|| self.take_context(), |it| self.new_context(it));
        let mut context = context.expect("a context could be made for the first run");
        Meter::start_replay(ending.first_refusal, &mut context);
        let result = self.execute(host, job, &mut context);
        Meter::finish(&mut context);
        self.put_back(context, &result);
        result.ok()
    }

    /// Whether a hook is in progress.
    pub(crate) fn is_busy(&self) -> bool {
        self.depth() > 0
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

    fn run(&self, host: &mut dyn ScriptHost, job: Job<'_>) -> (Result<JsValue, Failure>, Ending) {
        let is_outermost = !self.is_busy();
        if is_outermost {
            self.chain.set(CHAIN_FUEL);
        }
        let mut context = match self.take_context() {
            Ok(context) => context,
            Err(error) => return (Err(broken(error)), Ending::default()),
        };
        let instructions = context.instructions_remaining();
        Meter::start(Rc::clone(&self.chain), &mut context);
        let mut result = self.execute(host, job, &mut context);
        let first_refusal = Meter::of(&context).first_refusal.get();
        let ending = Ending::new(first_refusal, instructions - context.instructions_remaining());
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
        self.put_back(context, &result);
        (result, ending)
    }

    fn execute(
        &self,
        host: &mut dyn ScriptHost,
        job: Job<'_>,
        context: &mut Context,
    ) -> Result<JsValue, Failure> {
        let outcome = host::lend(host, || match job {
            Job::TopLevel(compiled) => {
                let accessor = self.run_top_level(compiled, context);
                let accessor = accessor.map_err(|error| Failure::from_js(&error, context))?;
                Jobs::run(context).map(|()| accessor)
            }
            Job::Hook(function, args, waits) => begin_hook(function, args, waits, context),
            Job::Resume(wait, waits) => resume_hook(wait, waits, context),
        });
        Jobs::clear(context);
        Begun::clear(context);
        outcome.unwrap_or_else(|| Err(Failure::crash()))
    }

    fn run_top_level(&self, compiled: &Compiled, context: &mut Context) -> JsResult<JsValue> {
        let Compiled { program, wrapper, .. } = compiled;
        let wrapper = match wrapper.get() {
            Some(wrapper) => wrapper,
            None => {
                let function =
                    self.inspect(|loader| program.compile(loader))?.to_object(context)?;
                wrapper.get_or_init(|| function)
            }
        };
        let global = context.global_object();
        let initial_values = (program.implicit_globals.iter())
            .map(|name| global.get(JsString::from(name.as_str()), context))
            .collect::<JsResult<Vec<_>>>()?;
        wrapper.call(&global.into(), &initial_values, context)
    }

    fn take_context(&self) -> JsResult<Context> {
        let idle = self.idle.borrow_mut().pop();
        idle.map_or_else(|| self.new_context(FRESH_INSTRUCTIONS), Ok)
    }

    fn new_context(&self, instructions: usize) -> JsResult<Context> {
        let mut context = realm::new_context(instructions)?;
        context.enter_realm(self.realm.clone());
        context.insert_data(self.prototypes.clone());
        Ok(context)
    }

    /// Keeps a context for the next run, unless this one has spoilt it or used it up.
    fn put_back(&self, context: Context, result: &Result<JsValue, Failure>) {
        let is_sound = !matches!(result, Err(failure) if failure.cause != Cause::Error);
        if is_sound && context.instructions_remaining() >= SPARE_INSTRUCTIONS {
            self.idle.borrow_mut().push(context);
        }
    }
}

/// Gives what the hook returned, or what its promise came to before any wait.
fn begin_hook(
    function: &JsObject,
    args: &[Value],
    waits: &Waits,
    context: &mut Context,
) -> Result<JsValue, Failure> {
    let returned = convert::all_to_js(args, context)
        .and_then(|args| function.call(&JsValue::undefined(), &args, context))
        .map_err(|error| Failure::from_js(&error, context))?;
    Jobs::run(context)?;
    let call = Rc::new(Call::new(&returned));
    waits.adopt(&call, context)?;
    Ok(call.result().unwrap_or(returned))
}

fn resume_hook(number: u64, waits: &Waits, context: &mut Context) -> Result<JsValue, Failure> {
    let Some(wait) = waits.take(number) else { return Ok(JsValue::undefined()) };
    let (call, line) = (wait.call.clone(), wait.line());
    let ended = wait.end(context).map_err(|error| Failure::from_js(&error, context));
    ended
        .and_then(|_| Jobs::run(context))
        .and_then(|()| waits.adopt(&call, context))
        .map(|()| JsValue::undefined())
        .map_err(|failure| Failure { line: failure.line.or(line), ..failure })
}

fn broken(error: JsError) -> Failure {
    Failure::new(format!("the JavaScript engine could not be set up: {error}"))
}
