//! Follows the arguments of calls.

use boa_engine::ast::expression::Call;

use super::{CONVERSIONS, Tracer, VIEWS, agreed};
use crate::{lint::api, references::uses::Use};

/// These methods take an entry of the list that they are called on.
const TAKE_AN_ENTRY: &[&str] = &["includes", "indexOf", "push", "unshift"];

impl Tracer<'_> {
    pub(super) fn follow_call(&mut self, call: &Call, used: Use) {
        let (name, target) = self.callee(call);
        let rows = || api::named(&name).filter(|row| row.receiver.is_some() == target.is_some());
        let takes_entry = TAKE_AN_ENTRY.contains(&&*name);
        match (target, call.args()) {
            (Some(list), _) if VIEWS.contains(&&*name) => self.follow(list, used.clone()),
            (Some(list), [entry, ..]) if takes_entry => self.follow(list, self.like(entry)),
            (Some(target), _) if rows().next().is_some() => self.follow(target, Use::Neutral),
            (Some(target), _) => self.follow(target, Use::Unknown),
            (None, _) => self.follow(call.function(), Use::Neutral),
        }
        for (place, argument) in call.args().iter().enumerate() {
            let own = self.functions.get(&name).filter(|_| target.is_none());
            let used = match (target, own) {
                (_, Some(params)) => {
                    self.assign(params.get(place).cloned().unwrap_or(Use::Unknown), argument);
                    continue;
                }
                (None, _) if place == 0 && CONVERSIONS.contains(&&*name) => used.clone(),
                (Some(list), _) if takes_entry => self.like(list),
                _ if self.is_math(target) || VIEWS.contains(&&*name) => Use::Quantity,
                _ => {
                    agreed(rows().map(|row| api::type_at(row, place).map_or(Use::Neutral, Use::of)))
                }
            };
            self.follow(argument, used);
        }
    }
}
