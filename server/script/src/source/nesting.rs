//! Refuses source that would overflow the stack in boa's parser, which aborts the process.

use super::tokens::{Kind, Token, Tokens};
use crate::{
    failure::Failure,
    limits::{BRACKET_DEPTH, STATEMENT_LINKS},
};

/// Brackets are not the only way to nest: `!!!x`, `a = b = c` and `else if` do it too. So each
/// operator or keyword counts as a link in a chain, until its statement or list item ends.
pub(super) fn check(source: &str) -> Result<(), Failure> {
    let mut links = 0;
    // The value of `links` at each open bracket.
    let mut open = Vec::new();
    let mut previous = None;
    for token in Tokens::new(source) {
        if previous.replace(token).is_some_and(|previous| starts_afresh(previous, token)) {
            links = open.last().copied().unwrap_or(0);
        }
        match token.kind {
            Kind::Keyword | Kind::Operator => links += 1,
            Kind::Open => {
                links += 1;
                open.push(links);
            }
            Kind::Close | Kind::CloseHead => links = open.pop().unwrap_or(0),
            Kind::Name | Kind::Literal => {}
        }
        if open.len() > BRACKET_DEPTH {
            let message = format!("brackets nest more than {BRACKET_DEPTH} deep");
            return Err(Failure::at(token.line, message));
        }
        if links > STATEMENT_LINKS {
            return Err(Failure::at(token.line, "this statement is too long; split it up"));
        }
    }
    Ok(())
}

fn starts_afresh(previous: Token, token: Token) -> bool {
    let continues = matches!(token.text, "else" | "in" | "instanceof");
    let is_word = matches!(token.kind, Kind::Name | Kind::Keyword);
    // A word straight after a value begins a statement, with or without a semicolon.
    let is_boundary = matches!(previous.text, "," | ";")
        || (is_word && previous.ends_value() && previous.kind != Kind::Operator);
    is_boundary && !continues
}
