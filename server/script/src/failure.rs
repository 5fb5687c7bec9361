//! Turns boa's errors into faults that a builder can act on.

use std::ops::Range;

use boa_engine::{
    Context, JsError,
    error::{EngineError, RuntimeLimitError},
};
use chitter_content::Script;
use chitter_game::script::ScriptFault;

use crate::{limits::MESSAGE_CHARS, source};

/// What went wrong, before it is known in which script and hook.
pub(crate) struct Failure {
    pub(crate) cause: Cause,
    pub(crate) line: Option<u32>,
    /// Where on the line, which only the parser knows.
    pub(crate) columns: Option<Range<u32>>,
    pub(crate) message: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Cause {
    /// An ordinary error, which is cheap however often it happens.
    Error,
    OutOfFuel,
    /// The fuel ran out in this hook, but those that led to it had spent it.
    Starved,
    Recursion,
    /// It ended by itself, but far too late.
    Stalled,
    Crash,
}

impl Cause {
    /// Whether it counts toward switching the hook off.
    pub(crate) fn is_runaway(self) -> bool {
        matches!(self, Self::OutOfFuel | Self::Recursion | Self::Stalled | Self::Crash)
    }
}

impl Failure {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self { cause: Cause::Error, line: None, columns: None, message: message.into() }
    }

    pub(crate) fn at(line: u32, message: impl Into<String>) -> Self {
        Self { line: Some(line), ..Self::new(message) }
    }

    pub(crate) fn crash() -> Self {
        Self { cause: Cause::Crash, ..Self::new("stopped: the JavaScript engine failed on this") }
    }

    pub(crate) fn out_of_fuel() -> Self {
        let message = "stopped: too much work for one call (an endless loop?)";
        Self { cause: Cause::OutOfFuel, ..Self::new(message) }
    }

    pub(crate) fn stalled() -> Self {
        let message = "held up the game for far too long (a regular expression that backtracks?)";
        Self { cause: Cause::Stalled, ..Self::new(message) }
    }

    pub(crate) fn starved(line: Option<u32>) -> Self {
        let message = "stopped: the hooks that set this one off did too much work";
        Self { cause: Cause::Starved, line, ..Self::new(message) }
    }

    /// `context` is where the error arose. Describing a thrown object may run its `toString`.
    pub(crate) fn from_js(error: &JsError, context: &mut Context) -> Self {
        let lines = lines_in_backtrace(error);
        let mut line = lines.first().copied().or_else(|| current_line(context));
        let (cause, message) = match error.as_engine() {
            None => (Cause::Error, describe_thrown(error, context)),
            Some(
                EngineError::NoInstructionsRemain
                | EngineError::RuntimeLimit(RuntimeLimitError::LoopIteration),
            ) => return Self { line, ..Self::out_of_fuel() },
            Some(EngineError::RuntimeLimit(_)) => {
                line = recurring_line(&lines).or(line);
                (Cause::Recursion, "stopped: calls nest too deeply (endless recursion?)".into())
            }
            Some(EngineError::Panic(_)) => return Self { line, ..Self::crash() },
        };
        Self { cause, line, columns: None, message }
    }

    pub(crate) fn into_fault(self, script: &Script, hook: Option<&str>) -> ScriptFault {
        let line = self.line.unwrap_or(1);
        // boa has no position for a bare name, and gives that of the function or call around it.
        let mention = self
            .message
            .strip_prefix("ReferenceError: ")
            .and_then(|rest| rest.strip_suffix(" is not defined"))
            .and_then(|name| source::next_mention(&script.source, name, line));
        ScriptFault {
            file: script.path.clone(),
            line: mention.unwrap_or(line),
            hook: hook.map(str::to_owned),
            message: self.message,
        }
    }
}

/// boa shows a backtrace only as text, innermost frame first: `    at name (path:line:column)`.
fn lines_in_backtrace(error: &JsError) -> Vec<u32> {
    let line = |frame: &str| frame.strip_suffix(')')?.rsplit(':').nth(1)?.parse().ok();
    error.to_string().split("\n    at ").skip(1).filter_map(line).collect()
}

/// The first line that recurs. The innermost call may only have been the last straw.
fn recurring_line(lines: &[u32]) -> Option<u32> {
    lines.iter().copied().find(|line| lines.iter().filter(|&other| other == line).count() > 1)
}

/// The line that is running. The instruction counter gives no backtrace, but it leaves the callers'
/// frames behind.
pub(crate) fn current_line(context: &Context) -> Option<u32> {
    context.stack_trace().find_map(|frame| frame.position().position).map(|at| at.line_number())
}

/// One short line, since it is bound for a log.
fn describe_thrown(error: &JsError, context: &mut Context) -> String {
    let text = match (error.as_native(), error.as_opaque().map(|value| value.to_string(context))) {
        (Some(native), _) => format!("{}: {}", native.kind(), native.message()),
        (_, Some(Ok(text))) => text.to_std_string_lossy(),
        _ => "threw a value that has no text".to_owned(),
    };
    text.chars().take(MESSAGE_CHARS).map(|c| if c.is_control() { ' ' } else { c }).collect()
}
