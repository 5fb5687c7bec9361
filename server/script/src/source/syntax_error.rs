//! Gives a syntax error its place, including the common ones for which boa has none.

use std::collections::HashMap;

use boa_engine::{
    ast::Position,
    parser::{Error, lexer},
};

use super::{
    tokens::{Kind, Token, Tokens},
    usage::first_line,
};
use crate::failure::Failure;

pub(crate) const MISPLACED_AWAIT: &str =
    "`await` works only in an async function; write `async` before the nearest function around it";

pub(super) fn describe(error: &Error, source: &str) -> Failure {
    let text = error.to_string();
    let message = text.rsplit_once(" at line ").map_or(text.as_str(), |(message, _)| message);
    let at = |line, message: &str| Failure::at(line, format!("SyntaxError: {message}"));
    let on = |start: Position, length: u32| {
        let column = start.column_number();
        Failure { columns: Some(column..column + length), ..at(start.line_number(), message) }
    };
    let on_token = |token: Token, message: &str| {
        let before = source[..token.end - token.text.len()].rsplit('\n').next().unwrap_or("");
        let [column, length] = [before, token.text.trim_end()].map(|it| it.chars().count() as u32);
        Failure { columns: Some(column + 1..column + 1 + length), ..at(token.line, message) }
    };
    // For these, boa points at the start of the scope and does not say which name.
    if message.contains("declared")
        && let Some(name) = redeclared_name(source)
    {
        return on_token(name, &format!("`{}` is already declared", name.text));
    }
    if let Error::Expected { span, .. } | Error::Unexpected { span, .. } = error
        && let Some(keyword) = await_before(span.start(), source)
    {
        return on_token(keyword, MISPLACED_AWAIT);
    }
    match error {
        Error::Expected { span, .. } | Error::Unexpected { span, .. } => {
            on(span.start(), first_line(*span).length)
        }
        Error::General { position, .. } | Error::Lex { err: lexer::Error::Syntax(_, position) } => {
            on(*position, 1)
        }
        Error::ScopeAnalysis { .. } => at(1, message),
        Error::AbruptEnd | Error::Lex { .. } => {
            let last_line = source.trim_end().lines().count() as u32;
            Tokens::new(source).find(Token::is_open_string).map_or_else(
                || at(last_line, "the script ends with something left open"),
                |string| on_token(string, "this string has no closing quote"),
            )
        }
    }
}

/// The `await` that a value at this position follows. Outside an async function `await` is a mere
/// name, so the parser objects to the value.
fn await_before(at: Position, source: &str) -> Option<Token<'_>> {
    let line = source.split('\n').nth(at.line_number() as usize - 1)?;
    let before: String = line.chars().take(at.column_number() as usize - 1).collect();
    let is_value = line[before.len()..].starts_with(|it: char| it.is_alphanumeric() || it == '_');
    let tokens = Tokens::new(source).filter(|token| token.line == at.line_number());
    let keyword = tokens.take(Tokens::new(&before).count()).last()?;
    (is_value && keyword.text == "await" && before.trim_end().ends_with("await")).then_some(keyword)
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
