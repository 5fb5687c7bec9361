//! A script, reduced to its values, its calls and the tests around them.

use std::collections::{BTreeMap, BTreeSet};

use boa_engine::ast::expression::operator::binary::RelationalOp;
use chitter_content::references::Span;

pub(super) type TermId = usize;
pub(super) type GuardId = usize;
/// The top-level function that a name is used in, by its place in [`Program::functions`].
pub(super) type Scope = Option<usize>;

/// The term that may have any value.
pub(super) const UNKNOWN: TermId = 0;
/// The guard of the top level.
pub(super) const TOP: GuardId = 0;
/// The guard of what follows a `return`, a `throw`, a `break` or a `continue`.
pub(super) const DEAD: GuardId = 1;

/// One value, or one kind of value.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Atom {
    Unknown,
    /// Something unknown that the game has given, and so none of the script's own tables.
    Foreign,
    /// `null` or `undefined`.
    Null,
    Bool(bool),
    Int(i32),
    /// It may have holes.
    Text(String),
    /// The list or the object that this term writes out.
    Table(TermId),
    /// A player, or a list of them.
    Player,
    /// The mob, or the bearer or caster, that a hook is called for.
    Subject,
    /// The room that a hook is given.
    Here,
    /// The id of that room.
    HereId,
    Room(i32),
    /// An item or a room that players have, or that the call which made it has been counted for.
    Counted,
    /// An item that the script has found, or a list of them.
    Found,
    /// The id of an item that the script has a copy of.
    ItemId,
    /// The event of `onGive` or `onShow`, the gift in it, and that gift's id.
    Event,
    Gift,
    GiftId,
    /// One of a room's exits, or a list of them.
    Exit,
    ExitName,
}

pub(super) enum Term {
    Atom(Atom),
    Variable(Scope, String),
    /// The parameter at a place in a top-level function.
    Parameter(usize, usize),
    /// Each entry, with its key if that is written out.
    Table(Vec<(Option<String>, TermId)>),
    /// An entry of a table: the one with this key, or any.
    Entry(TermId, Option<String>),
    /// By its place in [`Program::calls`].
    Call(usize),
    Sum(TermId, TermId),
    Minus(TermId),
    Not(TermId),
    And(TermId, TermId),
    Or(TermId, TermId),
    /// A test, and the values if it passes and if it fails.
    Choice(TermId, TermId, TermId),
    Comparison(Comparison),
}

#[derive(Clone, Copy)]
pub(super) struct Comparison {
    pub op: RelationalOp,
    pub sides: [TermId; 2],
    pub guard: GuardId,
    pub at: Span,
}

/// What has happened whenever some code runs.
#[derive(Clone, Copy)]
pub(super) enum Guard {
    Top,
    Dead,
    /// This top-level function has been called.
    Entered(usize),
    /// Under an earlier guard, a term has come out true or false.
    Passed(GuardId, TermId, bool),
    Either(GuardId, GuardId),
}

pub(super) struct Call {
    /// The function's name, as a text.
    pub name: TermId,
    /// What it is a method of.
    pub target: Option<TermId>,
    pub arguments: Arguments,
    pub scope: Scope,
    pub guard: GuardId,
    pub at: Span,
}

#[derive(Clone)]
pub(super) struct Arguments {
    pub placed: Vec<TermId>,
    /// There may be others after those, of any value.
    pub has_more: bool,
}

impl Arguments {
    pub(super) const UNKNOWN: Self = Self { placed: Vec::new(), has_more: true };

    /// `None` if the argument is left out.
    pub(super) fn get(&self, place: usize) -> Option<TermId> {
        self.placed.get(place).copied().or(self.has_more.then_some(UNKNOWN))
    }
}

/// A value that is put into a table after the table is written out.
pub(super) struct Store {
    pub table: TermId,
    /// `None` if it is computed.
    pub key: Option<String>,
    pub value: TermId,
}

pub(super) struct Function {
    pub name: String,
    pub is_async: bool,
    pub returns: Vec<(GuardId, TermId)>,
}

#[derive(Default)]
pub(super) struct Program {
    pub terms: Vec<Term>,
    pub guards: Vec<Guard>,
    pub calls: Vec<Call>,
    /// Those that have names at the top level.
    pub functions: Vec<Function>,
    /// Each time that such a name is called, or is handed on to be called with anything.
    pub uses: BTreeMap<String, Vec<(GuardId, Arguments)>>,
    /// What each variable is given. Blocks are not told apart, and an assignment counts for every
    /// scope, so a variable may seem to have more values than it has but never fewer.
    pub definitions: BTreeMap<(Scope, String), Vec<(GuardId, TermId)>>,
    pub stores: Vec<Store>,
    /// The entries of some list may change places.
    pub shuffles: bool,
    /// Every string, and every name of a property or a variable that is read without being called.
    pub mentions: BTreeMap<String, Span>,
    /// The names of the functions and methods that it calls.
    pub called: BTreeSet<String>,
    /// It has `with`, `arguments` or `Reflect`, by which any variable may have any value.
    pub is_opaque: bool,
}

impl Program {
    pub(super) fn definitions_of(
        &self,
        scope: Scope,
        name: &str,
    ) -> impl Iterator<Item = (GuardId, TermId)> + use<'_> {
        let of = |scope| self.definitions.get(&(scope, name.to_owned()));
        [scope.and_then(|_| of(scope)), of(None)].into_iter().flatten().flatten().copied()
    }

    /// Whether a variable holds nothing but what [`Self::definitions_of`] gives.
    pub(super) fn is_followed(&self, scope: Scope, name: &str) -> bool {
        !self.is_opaque
            && !self.uses.contains_key(name)
            && self.definitions_of(scope, name).next().is_some()
    }

    /// The name of what a call calls, unless that is computed.
    pub(super) fn name_of(&self, call: &Call) -> Option<&str> {
        match &self.terms[call.name] {
            Term::Atom(Atom::Text(name)) => Some(name),
            _ => None,
        }
    }

    /// The script's own function that a call surely calls, and that answers at once.
    pub(super) fn callee(&self, call: &Call) -> Option<&Function> {
        let name = self.name_of(call).filter(|_| call.target.is_none() && !self.is_opaque)?;
        let mut named = self.functions.iter().filter(|it| it.name == name);
        let is_reassigned = self.definitions_of(call.scope, name).next().is_some();
        named.next().filter(|it| !it.is_async && named.next().is_none() && !is_reassigned)
    }

    /// The name of the game's function that a call calls, if the script has none of that name.
    pub(super) fn api_name(&self, call: &Call) -> Option<&str> {
        self.name_of(call).filter(|&name| match call.target {
            Some(_) => !self.mentions.contains_key(name),
            None => {
                !self.uses.contains_key(name)
                    && self.definitions_of(call.scope, name).next().is_none()
            }
        })
    }

    pub(super) fn names_any(&self, names: &[&str]) -> bool {
        names.iter().any(|&it| self.called.contains(it) || self.mentions.contains_key(it))
    }

    /// Whether the script may get hold of a room or an actor that is not where its owner is.
    pub(super) fn is_remote(&self) -> bool {
        // The id of someone who is present comes from an event, a list or a call.
        let guesses_an_id = |call: &Call| {
            let id = call.arguments.get(0).map(|it| &self.terms[it]);
            call.target.is_none()
                && matches!(self.name_of(call), Some("GetUser" | "GetMob"))
                && !matches!(id, Some(Term::Entry(..) | Term::Call(_)))
        };
        self.names_any(&["GetRoom", "UtilLocateUser"]) || self.calls.iter().any(guesses_an_id)
    }
}
