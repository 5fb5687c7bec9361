//! All that is done with a script's text before boa runs it.

mod nesting;
mod outline;
mod syntax_error;
mod tokens;
mod wrap;

use std::{collections::BTreeMap, panic};

use boa_engine::{Context, JsResult, JsValue, Source};
use chitter_content::Script;
use chitter_game::script::ScriptFault;

pub(crate) use self::wrap::LOOP_CHECK;
use self::{outline::Outline, tokens::Tokens};
use crate::{
    failure::Failure,
    limits::{PARSER_STACK_BYTES, SOURCE_BYTES},
};

/// Finds a syntax error, or source too large or too deeply nested to parse safely. Runs nothing,
/// and needs little of the caller's stack.
pub fn check(script: &Script) -> Option<ScriptFault> {
    parse(&script.source).err().map(|failure| failure.into_fault(script, None))
}

/// A script, rewritten to share a realm with others. Its lines keep their numbers.
pub(crate) struct Program {
    /// A function expression. It takes the first value of each implicit global, runs the top level,
    /// and returns a function from an index into `names` to that variable's value.
    code: String,
    pub(crate) implicit_globals: Vec<String>,
    /// The top-level names, each with the line that defines it.
    pub(crate) names: BTreeMap<String, u32>,
}

impl Program {
    pub(crate) fn new(source: &str) -> Result<Self, Failure> {
        // Parsing it alone first means that a stray bracket cannot close the wrapper.
        let outline = parse(source)?;
        let code = wrap::wrap(source, &outline);
        Ok(Self { code, implicit_globals: outline.implicit_globals, names: outline.names })
    }

    /// Gives the function that `code` describes, without calling it.
    pub(crate) fn compile(&self, context: &mut Context) -> JsResult<JsValue> {
        on_parser_stack(|| context.eval(Source::from_bytes(&self.code)))
    }
}

/// The first line, from `line` on, where `name` stands as a variable.
pub(crate) fn next_mention(source: &str, name: &str, line: u32) -> Option<u32> {
    Tokens::new(source)
        .find(|token| token.line >= line && token.kind == tokens::Kind::Name && token.text == name)
        .map(|token| token.line)
}

fn parse(source: &str) -> Result<Outline, Failure> {
    if source.len() > SOURCE_BYTES {
        return Err(Failure::new(format!("a script can be at most {} KiB", SOURCE_BYTES >> 10)));
    }
    nesting::check(source)?;
    panic::catch_unwind(|| on_parser_stack(|| Outline::parse(source)))
        .unwrap_or_else(|_| Err(Failure::crash()))
}

/// Unoptimised, boa's parser fills an ordinary stack within about a dozen brackets.
fn on_parser_stack<T>(parse: impl FnOnce() -> T) -> T {
    stacker::grow(PARSER_STACK_BYTES, parse)
}
