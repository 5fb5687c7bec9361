//! Rewrites a script so that it tells its host which way each test went, and what was compared. A
//! playtester learns from that what to try next.
//!
//! A probe is a call that returns its argument, so the script does just what it did before.

mod spans;
mod survey;

use std::{collections::BTreeSet, convert::Infallible, ops::ControlFlow};

use boa_engine::{
    Context, JsResult, JsValue,
    ast::{
        Expression,
        visitor::{VisitWith, VisitorMut},
    },
    interner::{Sym, ToInternedString},
};
use chitter_game::script::Value;

use crate::{fork::view_value, host, source};

/// The global that every probe calls.
pub(crate) const PROBE: &str = "__chitterProbe";

/// A script with its probes, and what can be read in its source.
#[derive(Clone, Debug, Default)]
pub struct Probed {
    /// Its lines keep their numbers.
    pub source: String,
    pub tests: Vec<Test>,
    /// The names that the top level defines, hooks among them. A name that only functions assign is
    /// left out, since it carries nothing from one call to the next.
    pub names: BTreeSet<String>,
    /// Whether the top level runs the script's own code, which may leave state in a closure.
    pub may_hide_state: bool,
    pub texts: BTreeSet<String>,
    pub numbers: BTreeSet<i64>,
}

/// A place where a script decides something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Test {
    /// A value is taken as true or false.
    Truth,
    /// `==`, `!==` and the like, or a `switch`.
    Equality,
    /// `<`, `>=` and the like.
    Order,
    /// One side is looked for in the other, as by `includes`, `in`, a regex or `table[key]`.
    Search,
}

/// Which value of a test a probe reports.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Outcome,
    Left,
    Right,
}

impl Part {
    const ALL: [Self; 3] = [Self::Outcome, Self::Left, Self::Right];

    /// The index of a probe's test, and the part of it, from the number that the host is given.
    pub fn of(probe: u32) -> (usize, Self) {
        (probe as usize / Self::ALL.len(), Self::ALL[probe as usize % Self::ALL.len()])
    }

    fn probe(self, test: usize) -> usize {
        test * Self::ALL.len() + self as usize
    }
}

/// Puts probes in a script. One that would not mean the same with them, or would be past a limit,
/// is left as it is and has no tests.
pub fn probed(source: &str) -> Probed {
    let Ok(probed) = source::parse(source, |script, names| survey::of(source, script, names))
    else {
        return Probed { source: source.to_owned(), ..Probed::default() };
    };
    if printed_without_probes(&probed.source) == printed_without_probes(source) {
        return probed;
    }
    Probed { source: source.to_owned(), tests: Vec::new(), ..probed }
}

fn printed_without_probes(source: &str) -> Option<String> {
    let printed = source::parse(source, |script, names| {
        let mut script = script.clone();
        let ControlFlow::Continue(()) = Remover(names.get(PROBE)).visit_script_mut(&mut script);
        script.to_interned_string(names)
    });
    printed.ok()
}

struct Remover(Option<Sym>);

impl<'ast> VisitorMut<'ast> for Remover {
    type BreakTy = Infallible;

    fn visit_expression_mut(&mut self, node: &'ast mut Expression) -> ControlFlow<Infallible> {
        while let Expression::Call(call) = &*node
            && let (Expression::Identifier(name), [_, inner]) = (call.function(), call.args())
            && Some(name.sym()) == self.0
        {
            *node = inner.clone();
        }
        node.visit_with_mut(self)
    }
}

/// The body of [`PROBE`]. It costs no fuel, so that a script can do as much with probes as without.
pub(crate) fn report(_: &JsValue, args: &[JsValue], context: &mut Context) -> JsResult<JsValue> {
    let [probe, value] = args else { return Ok(JsValue::undefined()) };
    let probe = probe.as_number().unwrap_or_default() as u32;
    let mut view = || match Part::of(probe).1 {
        Part::Outcome => Value::Bool(value.to_boolean()),
        Part::Left | Part::Right => view_value(value, context),
    };
    host::with(|host| host.probe(probe, &mut view));
    Ok(value.clone())
}
