//! A script's variables as plain data, which can be put into a fresh run of its top level.
//!
//! A snapshot is whole only if no state can hide from it. State can hide in a closure, so the only
//! functions allowed are those that the source proves to see nothing but the top-level variables.

use boa_engine::{Context, JsResult, JsValue};

use super::plain::{Plain, Reader, Writer};
use crate::{
    compiled::Variables,
    source::{Binding, Program},
};

/// The value of each top-level name, by its slot.
pub(super) struct Snapshot(Vec<Plain>);

/// The slots whose values are not those that the top level gave them.
pub(super) struct Changes(Vec<(usize, Plain)>);

impl Snapshot {
    /// Gives `None` unless every variable is plain. It runs nothing that a builder wrote.
    pub(super) fn take(
        program: &Program,
        variables: &Variables,
        context: &mut Context,
    ) -> Option<Self> {
        if program.names_arguments || !variables.waits.is_empty() {
            return None;
        }
        let values = all_values(program, variables, context).ok()?;
        let slots = || program.names.iter().map(|name| name.binding).zip(&values).enumerate();
        let functions = slots()
            .filter(|(_, (binding, _))| *binding == Binding::Function)
            .filter_map(|(slot, (_, value))| Some((value.as_object()?, slot)));
        let mut reader = Reader::new(functions.collect(), context);
        let plain = slots().map(|(_, (binding, value))| match binding {
            Binding::Function => reader.function(&value.as_callable()?),
            Binding::Constant | Binding::Variable => reader.value(value),
        });
        plain.collect::<Option<_>>().map(Self)
    }

    /// Gives `None` if a name that cannot be assigned has changed in more than its contents.
    pub(super) fn changes_since(self, first: &Self, program: &Program) -> Option<Changes> {
        let changed = self.0.into_iter().enumerate().filter(|(slot, now)| *now != first.0[*slot]);
        let restorable = changed.map(|(slot, now)| {
            let is_assignable = program.names[slot].binding == Binding::Variable;
            (is_assignable || now.can_refill(&first.0[slot])).then_some((slot, now))
        });
        restorable.collect::<Option<_>>().map(Changes)
    }
}

impl Changes {
    /// Changes `variables`, which must be as the top level left them. No object is in two places in
    /// either snapshot, so replacing one slot's value leaves every other as it is.
    pub(super) fn apply(
        &self,
        program: &Program,
        variables: &Variables,
        context: &mut Context,
    ) -> JsResult<()> {
        let mut writer = Writer { variables, context };
        self.0.iter().try_for_each(|(slot, plain)| match program.names[*slot].binding {
            Binding::Variable => variables.set(*slot, writer.value(plain)?, writer.context),
            Binding::Constant | Binding::Function => {
                let constant = variables.get(*slot, writer.context)?;
                writer.refill(&constant, plain)
            }
        })
    }
}

fn all_values(
    program: &Program,
    variables: &Variables,
    context: &mut Context,
) -> JsResult<Vec<JsValue>> {
    (0..program.names.len()).map(|slot| variables.get(slot, context)).collect()
}
