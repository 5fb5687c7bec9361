//! The promises that stand for waits. The game numbers each wait, and says when it is over.

use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

use boa_engine::{
    Context, JsResult, JsValue,
    builtins::promise::PromiseState,
    object::builtins::{JsFunction, JsPromise},
};

use crate::failure::{Failure, current_line};

const STUCK: &str = "stopped: it awaits a promise that none of its own waits will settle, or its \
                     calls nest too deeply (endless recursion?)";

/// The waits that the running stretch has begun. They are kept in the data of its context.
#[derive(Default)]
pub(crate) struct Begun(RefCell<Vec<(u64, Resolver)>>);

struct Resolver {
    function: JsFunction,
    /// The line that began the wait.
    line: Option<u32>,
}

impl Begun {
    fn of(context: &Context) -> &Self {
        context.get_data().expect("every context is made with a list of waits")
    }

    /// Makes the promise for a wait that the game has just granted.
    pub(crate) fn promise(wait: u64, context: &mut Context) -> JsValue {
        let (promise, functions) = JsPromise::new_pending(context);
        let resolver = Resolver { function: functions.resolve, line: current_line(context) };
        Self::of(context).0.borrow_mut().push((wait, resolver));
        promise.into()
    }

    pub(crate) fn clear(context: &Context) {
        Self::of(context).0.take();
    }
}

/// One call of a hook, which all its waits share. It holds the promise that the hook returned.
pub(crate) struct Call(Option<JsPromise>);

impl Call {
    pub(crate) fn new(returned: &JsValue) -> Self {
        Self(returned.as_promise())
    }

    /// The value that the hook's promise has come to, if it has.
    pub(crate) fn result(&self) -> Option<JsValue> {
        match self.0.as_ref()?.state() {
            PromiseState::Fulfilled(value) => Some(value),
            _ => None,
        }
    }

    fn is_unfinished(&self) -> bool {
        self.0.as_ref().is_some_and(|it| matches!(it.state(), PromiseState::Pending))
    }
}

pub(crate) struct Wait {
    resolver: Resolver,
    pub(crate) call: Rc<Call>,
}

impl Wait {
    /// Queues the jobs of whatever awaits it.
    pub(crate) fn end(self, context: &mut Context) -> JsResult<JsValue> {
        self.resolver.function.call(&JsValue::undefined(), &[], context)
    }

    pub(crate) fn line(&self) -> Option<u32> {
        self.resolver.line
    }
}

/// The pending waits of one started script, by their numbers.
#[derive(Default)]
pub(crate) struct Waits(RefCell<BTreeMap<u64, Wait>>);

impl Waits {
    /// Takes over the waits that a stretch of `call` has begun. It fails if the hook is unfinished,
    /// and yet has no wait from which to carry on.
    pub(crate) fn adopt(&self, call: &Rc<Call>, context: &Context) -> Result<(), Failure> {
        let mut waits = self.0.borrow_mut();
        for (number, resolver) in Begun::of(context).0.take() {
            waits.insert(number, Wait { resolver, call: call.clone() });
        }
        // The caller holds one reference, and each of the call's waits holds another.
        let is_stuck = Rc::strong_count(call) == 1 && call.is_unfinished();
        if is_stuck { Err(Failure::new(STUCK)) } else { Ok(()) }
    }

    pub(crate) fn take(&self, number: u64) -> Option<Wait> {
        self.0.borrow_mut().remove(&number)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.borrow().is_empty()
    }

    /// In ascending order.
    pub(crate) fn numbers(&self) -> Vec<u64> {
        self.0.borrow().keys().copied().collect()
    }

    /// Drops all but these, which are in ascending order. A record does not say which waits were
    /// cancelled, so a rebuilt script has them too.
    pub(crate) fn keep_only(&self, numbers: &[u64]) {
        self.0.borrow_mut().retain(|number, _| numbers.binary_search(number).is_ok());
    }
}
