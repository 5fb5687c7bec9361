//! Counts the work that a running hook does.
//!
//! boa's own instruction counter stops anything, but cannot say where it was and misses the work
//! done by natives. So loops, host calls and costly built-ins report here, and that counter is
//! only the backstop.

use std::{cell::Cell, rc::Rc};

use boa_engine::{Context, JsResult, error::RuntimeLimitError};

use crate::{
    failure::current_line,
    limits::{BUILTIN_DEPTH, HOOK_FUEL},
    stopwatch::Stopwatch,
};

/// A meter is kept in the data of the context that runs the hook.
pub(crate) struct Meter {
    /// A replay has no budget. It is refused where the first run was, whether that lacked fuel or
    /// time.
    budget: Option<Budget>,
    /// How many charges have been asked for.
    charges: Cell<usize>,
    /// The number of the first charge that is refused. Every later one is refused too.
    pub(crate) first_refusal: Cell<Option<usize>>,
    /// The line that asked for that charge.
    refused_line: Cell<Option<u32>>,
    builtins: Cell<usize>,
}

struct Budget {
    spent: Cell<usize>,
    /// The fuel left to the outermost hook and all that it sets off.
    chain: Rc<Cell<usize>>,
    /// boa's counter when it was last read.
    reading: Cell<usize>,
    stopwatch: Stopwatch,
}

impl Meter {
    pub(crate) fn start(chain: Rc<Cell<usize>>, context: &mut Context) {
        let reading = Cell::new(context.instructions_remaining());
        let budget = Budget { spent: Cell::new(0), chain, reading, stopwatch: Stopwatch::start() };
        Self::insert(Some(budget), None, context);
    }

    pub(crate) fn start_replay(first_refusal: Option<usize>, context: &mut Context) {
        Self::insert(None, first_refusal, context);
    }

    fn insert(budget: Option<Budget>, first_refusal: Option<usize>, context: &mut Context) {
        let (charges, builtins) = (Cell::new(0), Cell::new(0));
        context.insert_data(Self {
            budget,
            charges,
            first_refusal: first_refusal.into(),
            refused_line: Cell::new(None),
            builtins,
        });
    }

    /// Removes the meter, and says whether the hook used up its own fuel.
    pub(crate) fn finish(context: &mut Context) -> bool {
        context.remove_data::<Self>().and_then(|meter| meter.budget).is_some_and(|budget| {
            budget.spend(0, context);
            budget.is_overspent()
        })
    }

    /// Pays for work about to be done, or fails in a way that a script cannot catch.
    pub(crate) fn charge(fuel: usize, context: &Context) -> JsResult<()> {
        let meter = Self::of(context);
        let number = meter.charges.replace(meter.charges.get() + 1);
        if meter.budget.as_ref().is_some_and(|budget| !budget.pay(fuel, context)) {
            meter.first_refusal.set(meter.first_refusal.get().or(Some(number)));
        }
        match meter.first_refusal.get() {
            Some(first) if first <= number => {
                meter.refused_line.set(meter.refused_line.get().or_else(|| current_line(context)));
                Err(RuntimeLimitError::LoopIteration.into())
            }
            _ => Ok(()),
        }
    }

    /// If the run has been stopped for lack of fuel or time: the line, where that is known.
    pub(crate) fn stopped_at(context: &Context) -> Option<Option<u32>> {
        let meter = Self::of(context);
        let is_refused = meter.first_refusal.get().is_some_and(|first| first < meter.charges.get());
        (is_refused || context.instructions_remaining() == 0)
            .then(|| meter.refused_line.get().or_else(|| current_line(context)))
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

    pub(crate) fn of(context: &Context) -> &Self {
        context.get_data().expect("scripts run only in a metered context")
    }
}

impl Budget {
    /// Says whether the hook may go on.
    fn pay(&self, fuel: usize, context: &Context) -> bool {
        self.spend(if self.stopwatch.has_run_out() { usize::MAX } else { fuel }, context);
        !self.is_overspent() && self.chain.get() > 0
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
