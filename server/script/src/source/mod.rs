//! All that is done with a script's text before boa runs it.

mod bindings;
mod nesting;
mod outline;
mod pauses;
mod syntax_error;
mod tokens;
pub(crate) mod usage;
mod wrap;

use std::panic;

use boa_engine::{
    Context, JsResult, JsValue, Source,
    ast::{Script, scope::Scope},
    interner::Interner,
    parser::Parser,
};

pub(crate) use self::{
    bindings::Binding,
    syntax_error::MISPLACED_AWAIT,
    usage::{CallSite, Target, Usage, Word, first_line},
    wrap::{LOOP_CHECK, THROW_MARK},
};
use self::{
    outline::{Name, Outline},
    tokens::Tokens,
};
use crate::{
    failure::Failure,
    limits::{PARSER_STACK_BYTES, SOURCE_BYTES},
};

/// Fails on a syntax error, or on source too large or too deeply nested to parse safely. Runs
/// nothing, and needs little of the caller's stack.
pub(crate) fn usage(source: &str) -> Result<Usage, Failure> {
    parse(source, Usage::of)
}

/// The names, literals and punctuation in source that need not parse.
pub(crate) fn words(source: &str) -> impl Iterator<Item = &str> {
    Tokens::new(source).map(|token| token.text)
}

/// A script, rewritten to share a realm with others. Its lines keep their numbers.
pub(crate) struct Program {
    /// A function expression. It takes the first value of each implicit global, runs the top level,
    /// and returns an accessor. Given a slot, which is an index into `names`, the accessor returns
    /// that variable's value. Given `-1 - slot` and a value, it assigns the variable.
    code: String,
    pub(crate) implicit_globals: Vec<String>,
    pub(crate) names: Vec<Name>,
    /// Whether the script uses `arguments`. The top level has one, which is not among `names`.
    pub(crate) names_arguments: bool,
}

impl Program {
    pub(crate) fn new(source: &str) -> Result<Self, Failure> {
        // Parsing it alone first means that a stray bracket cannot close the wrapper.
        let outline = parse(source, Outline::of)?;
        let code = wrap::wrap(source, &outline);
        let Outline { implicit_globals, names, names_arguments, .. } = outline;
        Ok(Self { code, implicit_globals, names, names_arguments })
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

pub(crate) fn parse<T>(
    source: &str,
    read: impl FnOnce(&Script, &Interner) -> T,
) -> Result<T, Failure> {
    if source.len() > SOURCE_BYTES {
        return Err(Failure::new(format!("a script can be at most {} KiB", SOURCE_BYTES >> 10)));
    }
    nesting::check(source)?;
    let parse = || {
        let mut interner = Interner::new();
        let script = Parser::new(Source::from_bytes(source))
            .parse_script(&Scope::new_global(), &mut interner)
            .map_err(|error| syntax_error::describe(&error, source))?;
        Ok(read(&script, &interner))
    };
    panic::catch_unwind(panic::AssertUnwindSafe(|| on_parser_stack(parse)))
        .unwrap_or_else(|_| Err(Failure::crash()))
}

/// Unoptimised, boa's parser fills an ordinary stack within about a dozen brackets.
pub(crate) fn on_parser_stack<T>(parse: impl FnOnce() -> T) -> T {
    stacker::grow(PARSER_STACK_BYTES, parse)
}
