//! Counts the work that a running hook does.
//!
//! boa's own instruction counter stops anything, but cannot say where it was and misses the work
//! done by natives. So loops, host calls and costly built-ins report here, and that counter is
//! only the backstop.

use std::{cell::Cell, rc::Rc};

use boa_engine::{Context, JsResult, error::RuntimeLimitError};

use crate::{
    limits::{BUILTIN_DEPTH, HOOK_FUEL},
    stopwatch::Stopwatch,
};

/// Kept in the data of the context that runs the hook.
pub(crate) struct Meter {
    spent: Cell<usize>,
    /// The fuel left to the outermost hook and all that it sets off.
    chain: Rc<Cell<usize>>,
    /// boa's counter when it was last read.
    reading: Cell<usize>,
    builtins: Cell<usize>,
    stopwatch: Stopwatch,
}

impl Meter {
    pub(crate) fn start(chain: Rc<Cell<usize>>, context: &mut Context) {
        let reading = Cell::new(context.instructions_remaining());
        let (spent, builtins, stopwatch) = (Cell::new(0), Cell::new(0), Stopwatch::start());
        context.insert_data(Self { spent, chain, reading, builtins, stopwatch });
    }

    /// Removes the meter, and says whether the hook used up its own fuel.
    pub(crate) fn finish(context: &mut Context) -> bool {
        context.remove_data::<Self>().is_some_and(|meter| {
            meter.spend(0, context);
            meter.is_overspent()
        })
    }

    /// Pays for work about to be done, or fails in a way that a script cannot catch.
    pub(crate) fn charge(fuel: usize, context: &Context) -> JsResult<()> {
        let meter = Self::of(context);
        meter.spend(if meter.stopwatch.has_run_out() { usize::MAX } else { fuel }, context);
        if meter.is_overspent() || meter.chain.get() == 0 {
            return Err(RuntimeLimitError::LoopIteration.into());
        }
        Ok(())
    }

    /// Runs a built-in that may reach itself again, as `join` does for arrays within arrays.
    /// boa counts no depth for that.
    pub(crate) fn nest<T>(
        context: &mut Context,
        builtin: impl FnOnce(&mut Context) -> JsResult<T>,
    ) -> JsResult<T> {
        let depth = Self::of(context).builtins.get();
        if depth == BUILTIN_DEPTH {
            return Err(RuntimeLimitError::Recursion.into());
        }
        Self::of(context).builtins.set(depth + 1);
        let result = builtin(context);
        Self::of(context).builtins.set(depth);
        result
    }

    fn of(context: &Context) -> &Self {
        context.get_data().expect("scripts run only in a metered context")
    }

    fn spend(&self, fuel: usize, context: &Context) {
        let reading = context.instructions_remaining();
        let cost = (self.reading.replace(reading) - reading).saturating_add(fuel);
        // Work that is refused is never done, so the chain pays no more than the hook had.
        let affordable = cost.min(HOOK_FUEL.saturating_sub(self.spent.get()));
        self.chain.set(self.chain.get().saturating_sub(affordable));
        self.spent.set(self.spent.get().saturating_add(cost));
    }

    fn is_overspent(&self) -> bool {
        self.spent.get() > HOOK_FUEL
    }
}
