//! Gives a syntax error its line, including the common ones for which boa has none.

use std::collections::HashMap;

use boa_engine::parser::{Error, lexer};

use super::tokens::{Kind, Token, Tokens};
use crate::failure::Failure;

pub(super) fn describe(error: &Error, source: &str) -> Failure {
    let text = error.to_string();
    let message = text.rsplit_once(" at line ").map_or(text.as_str(), |(message, _)| message);
    let at = |line, message: &str| Failure::at(line, format!("SyntaxError: {message}"));
    // For these, boa points at the start of the scope and does not say which name.
    if message.contains("declared")
        && let Some(name) = redeclared_name(source)
    {
        return at(name.line, &format!("`{}` is already declared", name.text));
    }
    match error {
        Error::Expected { span, .. } | Error::Unexpected { span, .. } => {
            at(span.start().line_number(), message)
        }
        Error::General { position, .. } | Error::Lex { err: lexer::Error::Syntax(_, position) } => {
            at(position.line_number(), message)
        }
        Error::ScopeAnalysis { .. } => at(1, message),
        Error::AbruptEnd | Error::Lex { .. } => {
            let last_line = source.trim_end().lines().count() as u32;
            Tokens::new(source).find(Token::is_open_string).map_or_else(
                || at(last_line, "the script ends with something left open"),
                |string| at(string.line, "this string has no closing quote"),
            )
        }
    }
}

/// The second declaration of a name within the same brackets, where either forbids another.
fn redeclared_name(source: &str) -> Option<Token<'_>> {
    let mut scopes = vec![HashMap::new()];
    let mut previous = "";
    Tokens::new(source).find(|token| {
        let declarer = std::mem::replace(&mut previous, token.text);
        match (token.kind, declarer) {
            (Kind::Open, _) => scopes.push(HashMap::new()),
            (Kind::Close | Kind::CloseHead, _) => drop(scopes.pop()),
            (Kind::Name, "let" | "const" | "class" | "var" | "function") => {
                let is_sole = !matches!(declarer, "var" | "function");
                let earlier = scopes.last_mut().and_then(|scope| scope.insert(token.text, is_sole));
                return earlier.is_some_and(|was_sole| was_sole || is_sole);
            }
            _ => {}
        }
        false
    })
}
