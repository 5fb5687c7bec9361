//! Every limit on a script, in one place.

use std::time::Duration;

/// The stack for a thread that runs scripts. Ordinary scripts need far less, but boa recurses over
/// deep data, as in `JSON.stringify`. Only the pages that are used cost memory.
pub const STACK_BYTES: usize = 256 << 20;

/// A temporary stack, enough to parse and compile the worst source within the next three limits.
pub(crate) const PARSER_STACK_BYTES: usize = 256 << 20;
pub(crate) const SOURCE_BYTES: usize = 128 << 10;
/// Brackets open at once.
pub(crate) const BRACKET_DEPTH: usize = 64;
/// Operators and keywords in one statement and the statements around it.
pub(crate) const STATEMENT_LINKS: usize = 1_500;

/// What one hook or top level may spend. A VM instruction costs 1.
pub(crate) const HOOK_FUEL: usize = 1_000_000;
/// boa's instruction counter cannot be refilled, so a context starts with more than a hook needs.
pub(crate) const FRESH_INSTRUCTIONS: usize = 2 * HOOK_FUEL;
/// A context is replaced while it still has this many, so that the meter runs out first.
pub(crate) const SPARE_INSTRUCTIONS: usize = HOOK_FUEL + HOOK_FUEL / 10;
/// The processor time after which a hook is stopped though it has fuel left. Fuel cannot see how
/// long a string or a regex is, and a loop that grows one would run for seconds. An unoptimised
/// build needs far longer to burn its fuel.
pub(crate) const HOOK_TIME: Duration =
    Duration::from_millis(if cfg!(debug_assertions) { 1000 } else { 50 });
/// A hook cannot be stopped inside one built-in. If it ends after this long, it still ran away.
pub(crate) const STALL_TIME: Duration = HOOK_TIME.saturating_mul(10);
/// What a hook may spend together with those it sets off. It is more than one hook can burn, so
/// that a caller outlives a runaway that it only happened to fire.
pub(crate) const CHAIN_FUEL: usize = 2 * HOOK_FUEL;
/// For each turn of a loop, whose check takes longer than its few instructions suggest.
pub(crate) const FUEL_PER_TURN: usize = 10;
pub(crate) const FUEL_PER_HOST_CALL: usize = 250;
/// For each promise job, such as carrying on after an `await`.
pub(crate) const FUEL_PER_JOB: usize = 100;
/// For each value handed to the host, at any depth.
pub(crate) const FUEL_PER_VALUE: usize = 10;
/// For each byte of text handed to the host.
pub(crate) const FUEL_PER_BYTE: usize = 4;
/// For each array element that a built-in may visit. A character costs 1.
pub(crate) const FUEL_PER_ELEMENT: usize = 5;

/// Function calls in progress within one hook.
pub(crate) const CALL_DEPTH: usize = 256;
/// Metered built-ins in progress within one hook. Unlike plain calls, these use the thread's stack.
pub(crate) const BUILTIN_DEPTH: usize = 32;
/// Hooks in progress, each fired from within the last.
pub(crate) const HOOK_DEPTH: usize = 8;
/// Arrays and objects within one another, in what is handed to the host or flattened.
pub(crate) const DATA_DEPTH: usize = 16;
pub(crate) const BUFFER_BYTES: u64 = 64 << 10;

/// How many times a hook may run away before it is switched off.
pub(crate) const STRIKES: u8 = 3;
pub(crate) const MESSAGE_CHARS: usize = 300;
