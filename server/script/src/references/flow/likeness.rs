//! What kind of value an expression gives, which says what a value compared with it must be.

use boa_engine::ast::{
    Expression,
    expression::{
        Call,
        access::{PropertyAccess, PropertyAccessField},
    },
};

use super::{CONVERSIONS, Tracer, VIEWS, agreed, is_scaling, unchained};
use crate::{lint::api, references::uses::Use};

impl Tracer<'_> {
    /// The name of the function that is called, and what it is a method of.
    pub(super) fn callee<'e>(&self, call: &'e Call) -> (String, Option<&'e Expression>) {
        match call.function() {
            Expression::Identifier(name) => (self.text(name.sym()), None),
            Expression::PropertyAccess(PropertyAccess::Simple(access)) => match access.field() {
                PropertyAccessField::Const(name) => (self.text(name.sym()), Some(access.target())),
                PropertyAccessField::Expr(_) => (String::new(), None),
            },
            _ => (String::new(), None),
        }
    }

    /// The use of a value that is compared with `node`, or put in its place.
    pub(super) fn like(&self, node: &Expression) -> Use {
        match node.flatten() {
            Expression::Identifier(name) => self.variable(name),
            Expression::Literal(_) | Expression::Unary(_) | Expression::ArrayLiteral(_) => {
                Use::Neutral
            }
            Expression::Conditional(choice) => {
                agreed([choice.if_true(), choice.if_false()].map(|it| self.like(it)).into_iter())
            }
            Expression::PropertyAccess(access) => self.like_access(access),
            Expression::Call(call) => match (self.callee(call), call.args()) {
                ((name, None), [first, ..]) if CONVERSIONS.contains(&&*name) => self.like(first),
                ((name, Some(list)), _) if VIEWS.contains(&&*name) => self.like(list),
                ((name, target), _) if name == "indexOf" || self.is_math(target) => Use::Quantity,
                ((name, _), _) => agreed(api::named(&name).map(|it| Use::of(&it.signature.result))),
            },
            Expression::Optional(chain) => self.like(&unchained(chain)),
            Expression::Binary(binary) if is_scaling(binary.op()) => Use::Quantity,
            text if self.is_text(text) => Use::Neutral,
            _ => Use::Unknown,
        }
    }

    pub(super) fn is_math(&self, target: Option<&Expression>) -> bool {
        matches!(target, Some(Expression::Identifier(name)) if self.text(name.sym()) == "Math")
    }

    pub(super) fn like_access(&self, access: &PropertyAccess) -> Use {
        let PropertyAccess::Simple(access) = access else { return Use::Unknown };
        match access.field() {
            PropertyAccessField::Expr(_) => self.like(access.target()),
            PropertyAccessField::Const(name) => {
                // The record of an item in `onGive` has fields named like an Item's methods.
                let text = self.text(name.sym());
                match api::named(&text).next() {
                    _ if text == "length" => Use::Quantity,
                    Some(row) => Use::of(&row.signature.result),
                    None => self.property(name),
                }
            }
        }
    }
}
