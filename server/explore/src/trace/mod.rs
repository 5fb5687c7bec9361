//! What scripts did during a move.

mod engine;

use std::{
    cell::{Cell, RefCell},
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use chitter_content::{RoomId, ScriptOwner};
use chitter_game::script::{Function, Handle, Receiver, Value};
use chitter_script::probe::Test;

pub(crate) use self::engine::TracedEngine;
use crate::{
    fact::{Holder, Key, TestId},
    values,
    world::{ScriptId, World},
};

/// Scripts take most of a search's time, so their fuel is counted in steps, with more for what
/// burns none. A step then takes about as long in any world.
const FUEL_PER_STEP: u64 = 2000;
const FUEL_PER_HOOK: u64 = 5000;
const FUEL_PER_PROBE: u64 = 200;
const FUEL_PER_BYTE: u64 = 1;

/// What scripts did during one move.
#[derive(Clone, Default)]
pub(crate) struct Trace {
    pub(crate) scripts: BTreeSet<ScriptId>,
    /// How often each test went each way: 0 for false, 1 for true, and more for a `switch`'s cases.
    pub(crate) branches: BTreeMap<(TestId, u8), u8>,
    pub(crate) comparisons: Vec<Comparison>,
    pub(crate) calls: Vec<Call>,
    /// What was stored, in variables or as data.
    pub(crate) writes: BTreeMap<Key, Arc<str>>,
    /// What the scripts that stored something hold in their other variables.
    pub(crate) constants: BTreeSet<Arc<str>>,
    /// The script and the line that last handed out gold, experience or an item.
    pub(crate) payer: Option<(ScriptId, u32)>,
    /// A script that ran has variables that cannot be read, so it may have stored something unseen.
    pub(crate) is_opaque: bool,
    pub(crate) is_random: bool,
    reads_date: bool,
    /// The seconds by which commands were put off.
    pub(crate) delay: f64,
    /// Whether any command was given that is more than talk.
    pub(crate) has_deeds: bool,
    /// How many waits began, and how many ended.
    pub(crate) waits: usize,
    pub(crate) resumed: usize,
}

impl Trace {
    /// Whether scripts looked at the clock, or at a buff that may wear off. Idle hooks pace their chatter by the round, so that is not
    /// counted.
    pub(crate) fn reads_time(&self) -> bool {
        self.reads_date
            || self.calls.iter().any(|call| match call.name {
                "UtilIsDay" | "UtilGetTime" | "UtilGetTimeString" | "TimerExpired"
                | "TimerExists" => true,
                "TryCooldown" | "GetCooldown" | "GetLastUsedRound" | "RepeatSpawnItem" => true,
                "UtilGetRoundNumber" => !call.is_idle,
                "HasBuff" | "HasBuffFlag" => call.result == Value::Bool(true),
                _ => false,
            })
    }
}

#[derive(Clone)]
pub(crate) struct Comparison {
    pub(crate) script: ScriptId,
    /// It is `None` for a comparison that a function of the API made.
    pub(crate) test: Option<TestId>,
    pub(crate) kind: Test,
    pub(crate) left: Value,
    pub(crate) right: Value,
}

impl Comparison {
    pub(crate) fn both_ways(&self) -> [(&Value, &Value); 2] {
        [(&self.left, &self.right), (&self.right, &self.left)]
    }
}

/// A call of the script API.
#[derive(Clone)]
pub(crate) struct Call {
    pub(crate) script: ScriptId,
    pub(crate) name: &'static str,
    pub(crate) this: Option<Handle>,
    pub(crate) args: Vec<Value>,
    pub(crate) result: Value,
    pub(crate) is_idle: bool,
}

impl Call {
    /// The room whose method this is.
    pub(crate) fn room(&self) -> Option<RoomId> {
        self.this.filter(|it| it.kind == Receiver::Room).map(|it| RoomId(it.id as i32))
    }

    /// The data or the timer that this call reads, if `verb` is `Get`, or writes, if it is `Set`.
    pub(crate) fn data_key(&self, verb: &str) -> Option<Key> {
        let is_timer =
            self.name.starts_with("Timer") && (self.name == "TimerSet") == (verb == "Set");
        (is_timer || (self.name.starts_with(verb) && self.name.ends_with("Data"))).then_some(())?;
        let holder = match self.this? {
            Handle { kind: Receiver::Actor, id: 0.. } => Holder::Player,
            handle => self.room().map_or(Holder::Other(handle.kind as u8), Holder::Room),
        };
        Some(Key { holder, name: values::text(self.args.first()?)?.into() })
    }
}

/// Which hooks are traced.
#[derive(Default)]
pub(crate) enum Focus {
    #[default]
    Nothing,
    Everything,
    /// Of the rooms' and mobs' scripts only those that are `near`, and of the idle hooks only the
    /// subject's. The rest have nothing to do with the move in which time is passing.
    Near {
        near: Vec<ScriptOwner>,
        subject: Option<ScriptOwner>,
    },
}

/// One thread's record, which all its games write to.
pub(crate) struct Recorder {
    world: Arc<World>,
    api: Vec<Function>,
    pub(crate) focus: RefCell<Focus>,
    pub(crate) trace: RefCell<Trace>,
    /// The fuel that scripts have burnt and that has yet to be counted in steps.
    fuel: Cell<u64>,
}

impl Recorder {
    pub(crate) fn new(world: Arc<World>, api: Vec<Function>) -> Self {
        Self { world, api, focus: RefCell::default(), trace: RefCell::default(), fuel: 0.into() }
    }

    fn burn(&self, fuel: u64) {
        self.fuel.set(self.fuel.get() + fuel);
    }

    /// The steps that scripts have cost since the last call.
    pub(crate) fn take_steps(&self) -> u64 {
        self.fuel.take() / FUEL_PER_STEP
    }

    fn is_watching(&self, owner: &ScriptOwner, is_idle: bool) -> bool {
        match (&*self.focus.borrow(), owner) {
            (Focus::Nothing, _) => false,
            (Focus::Near { subject, .. }, _) if is_idle => subject.as_ref() == Some(owner),
            (Focus::Near { near, .. }, ScriptOwner::Room(_) | ScriptOwner::Mob(..)) => {
                near.contains(owner)
            }
            _ => true,
        }
    }
}
