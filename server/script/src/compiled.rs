//! A script that is ready to run, and the variables that one run of its top level makes.

use std::{cell::OnceCell, rc::Rc, sync::Arc};

use boa_engine::{Context, JsObject, JsResult, JsValue};
use chitter_content::Script;
use rustc_hash::FxHashMap;

use crate::{
    failure::Failure,
    oversight::{Identity, Running},
    source::Program,
    waits::Waits,
};

/// A script that can be started any number of times, each time with variables of its own.
pub(crate) struct Compiled {
    pub(crate) script: Script,
    pub(crate) program: Program,
    /// The place of each of the program's names, since any of them may come to hold a hook.
    slots: FxHashMap<String, usize>,
    /// The function that runs the top level. It is compiled when the script is first started.
    pub(crate) wrapper: OnceCell<JsObject>,
    identity: OnceCell<Arc<Identity>>,
}

impl Compiled {
    pub(crate) fn new(script: &Script) -> Result<Self, Failure> {
        let program = Program::new(&script.source)?;
        let slots = program.names.iter().map(|name| name.text.clone()).zip(0..).collect();
        let (wrapper, identity) = (OnceCell::new(), OnceCell::new());
        Ok(Self { script: script.clone(), program, slots, wrapper, identity })
    }

    pub(crate) fn slot(&self, name: &str) -> Option<usize> {
        self.slots.get(name).copied()
    }

    /// Tells any observer that this script is running, until the result is dropped.
    pub(crate) fn run(&self) -> Option<Running> {
        Running::begin(|| {
            self.identity.get_or_init(|| Arc::new(Identity::of(&self.script))).clone()
        })
    }
}

/// Reads and writes the top-level variables of a started script, by their slots.
#[derive(Clone)]
pub(crate) struct Variables {
    accessor: JsObject,
    /// These hold the local variables of the hooks that are waiting.
    pub(crate) waits: Rc<Waits>,
}

impl Variables {
    /// `accessor` is what a [`Program`]'s top level returns.
    pub(crate) fn new(accessor: &JsValue) -> Option<Self> {
        Some(Self { accessor: accessor.as_object()?, waits: Rc::default() })
    }

    pub(crate) fn get(&self, slot: usize, context: &mut Context) -> JsResult<JsValue> {
        self.accessor.call(&JsValue::undefined(), &[slot.into()], context)
    }

    pub(crate) fn set(&self, slot: usize, value: JsValue, context: &mut Context) -> JsResult<()> {
        let case = -1 - slot as i64;
        self.accessor.call(&JsValue::undefined(), &[case.into(), value], context).map(drop)
    }
}
