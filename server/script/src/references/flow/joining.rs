//! Follows texts that are joined from pieces.

use boa_engine::ast::{
    Expression, Spanned,
    expression::{
        literal::TemplateElement,
        operator::binary::{ArithmeticOp, BinaryOp},
    },
};
use chitter_content::references::{Kind, Span, Target};
use chitter_game::script::Meaning;

use super::{Literal, Tracer};
use crate::{
    references::{named_in_commands, uses::Use},
    source::first_line,
};

/// A part of a text that is joined together.
enum Piece<'a> {
    Text(String, Span),
    Value(&'a Expression),
}

impl Tracer<'_> {
    /// Whether an expression is a text, or has one among the pieces that it joins.
    pub(super) fn is_text(&self, node: &Expression) -> bool {
        self.pieces(node).iter().any(|piece| matches!(piece, Piece::Text(..)))
    }

    fn pieces<'e>(&self, node: &'e Expression) -> Vec<Piece<'e>> {
        let text = |text| Piece::Text(self.text(text), first_line(node.span()));
        match node {
            Expression::Binary(sum) if sum.op() == BinaryOp::Arithmetic(ArithmeticOp::Add) => {
                [sum.lhs(), sum.rhs()].into_iter().flat_map(|side| self.pieces(side)).collect()
            }
            Expression::TemplateLiteral(template) => {
                let piece = |element: &'e TemplateElement| match element {
                    TemplateElement::String(sym) => text(*sym),
                    TemplateElement::Expr(value) => Piece::Value(value),
                };
                template.elements().iter().map(piece).collect()
            }
            Expression::Literal(it) => vec![it.as_string().map_or(Piece::Value(node), text)],
            _ => vec![Piece::Value(node)],
        }
    }

    /// Follows a text that is joined from pieces, such as `"pathto " + INN`.
    pub(super) fn follow_text(&mut self, node: &Expression, used: &Use) {
        let (mut line, pieces) = (String::new(), self.pieces(node));
        let parts = Vec::from_iter(pieces.iter().map(|piece| {
            let start = line.len();
            // A value stands as an id, to see whether the text has a place for one there.
            line += if let Piece::Text(text, _) = piece { text } else { "0" };
            start..line.len()
        }));
        let named = named_in_commands(&line, self.aliases);
        for (piece, part) in pieces.into_iter().zip(parts) {
            match piece {
                Piece::Text(_, start) => {
                    let (line, used) = (line.clone(), used.clone());
                    self.flow.literals.push(Literal { line, part, start, used });
                }
                Piece::Value(value) => {
                    let is_quest = part.start == 0 && line[part.end..].starts_with('-');
                    let used = match named.iter().find(|(place, _)| *place == part) {
                        _ if *used == Use::Neutral => Use::Neutral,
                        Some((_, Target::Id(kind, _))) => Use::As(meaning(*kind)),
                        _ if is_quest => used.clone(),
                        _ => Use::Neutral,
                    };
                    self.follow(value, used);
                }
            }
        }
    }
}

fn meaning(kind: Kind) -> Meaning {
    match kind {
        Kind::Room => Meaning::Room,
        Kind::Mob => Meaning::Mob,
        Kind::Item => Meaning::Item,
        Kind::Buff => Meaning::Buff,
        Kind::Race => Meaning::Race,
        Kind::Quest => Meaning::Quest,
    }
}
