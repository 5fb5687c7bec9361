//! Where an expression starts and ends in the source. boa's own span of a call leaves out what is
//! called, and that of `table[key]` leaves out the last bracket.

use boa_engine::ast::{
    Expression, Position, Spanned,
    expression::access::{PropertyAccess, PropertyAccessField},
};

pub(super) struct Offsets<'a> {
    source: &'a str,
    line_starts: Vec<usize>,
}

impl<'a> Offsets<'a> {
    pub(super) fn new(source: &'a str) -> Self {
        let breaks = source.match_indices('\n').map(|(at, _)| at + 1);
        Self { source, line_starts: [0].into_iter().chain(breaks).collect() }
    }

    fn of(&self, position: Position) -> Option<usize> {
        let line = *self.line_starts.get(position.line_number() as usize - 1)?;
        let mut places = self.source[line..].char_indices().map(|(at, _)| line + at);
        Some(places.nth(position.column_number() as usize - 1).unwrap_or(self.source.len()))
    }

    pub(super) fn start(&self, expression: &Expression) -> Option<usize> {
        match expression {
            Expression::Call(it) => self.start(it.function()),
            Expression::PropertyAccess(PropertyAccess::Simple(it)) => self.start(it.target()),
            Expression::Optional(it) => self.start(it.target()),
            Expression::Binary(it) => self.start(it.lhs()),
            Expression::Conditional(it) => self.start(it.condition()),
            other => self.of(other.span().start()),
        }
    }

    pub(super) fn end(&self, expression: &Expression) -> Option<usize> {
        match expression {
            Expression::PropertyAccess(PropertyAccess::Simple(it)) => match it.field() {
                PropertyAccessField::Const(name) => self.of(name.span().end()),
                PropertyAccessField::Expr(key) => {
                    let end = self.end(key)?;
                    Some(end + self.source[end..].find(']')? + 1)
                }
            },
            Expression::Binary(it) => self.end(it.rhs()),
            Expression::Assign(it) => self.end(it.rhs()),
            Expression::Conditional(it) => self.end(it.if_false()),
            Expression::Unary(it) => self.end(it.target()),
            Expression::Await(it) => self.end(it.target()),
            other => self.of(other.span().end()),
        }
    }
}
