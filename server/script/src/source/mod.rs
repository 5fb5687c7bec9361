//! All that is done with a script's text before boa runs it.

mod nesting;
mod outline;
mod tokens;
mod wrap;

use std::{collections::BTreeMap, panic, thread};

use chitter_content::Script;
use chitter_game::script::ScriptFault;

pub(crate) use self::wrap::LOOP_CHECK;
use self::{outline::Outline, tokens::Tokens};
use crate::{
    failure::Failure,
    limits::{SOURCE_BYTES, STACK_BYTES},
};

/// Finds a syntax error, or source too large or too deeply nested to parse safely. Runs nothing,
/// and may be called from any thread.
pub fn check(script: &Script) -> Option<ScriptFault> {
    let failure = thread::scope(|scope| {
        let parser = thread::Builder::new().stack_size(STACK_BYTES);
        match parser.spawn_scoped(scope, || parse(&script.source).err()) {
            Ok(parser) => parser.join().unwrap_or_else(|_| Some(Failure::crash())),
            Err(error) => Some(Failure::new(format!("could not be checked: {error}"))),
        }
    });
    failure.map(|failure| failure.into_fault(script, None))
}

/// A script, rewritten to share a realm with others. Its lines keep their numbers.
pub(crate) struct Program {
    /// A function expression. It takes the first value of each implicit global, runs the top level,
    /// and returns a function from an index into `names` to that variable's value.
    pub(crate) code: String,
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
    panic::catch_unwind(|| Outline::parse(source)).unwrap_or_else(|_| Err(Failure::crash()))
}
