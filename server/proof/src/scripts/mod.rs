//! Reads from a script what it may do, and what must be true before it can.
//!
//! The syntax tree becomes terms and guards (`lowering`, `expressions`). The values that each term
//! may have are worked out without regard to order (`values`). Calls of the API then give deeds
//! (`deeds`), and the tests around them give clauses (`conditions`, `questions`). Whatever is not
//! understood may have any value, and no test that is not understood stands in the way.

mod conditions;
mod deeds;
mod expressions;
mod lowering;
mod program;
mod questions;
mod values;

use std::collections::BTreeMap;

use chitter_content::{Script, ScriptOwner, references::Span};
use chitter_game::vocabulary::ScriptKind;
use rustc_hash::FxHashMap;

use self::{
    conditions::Condition,
    program::{Program, TermId},
    values::Values,
};
use crate::acts::Act;

/// One of a script's conditions, which holds if any of its clauses does.
pub(crate) type Node = usize;

#[derive(Default)]
pub(crate) struct Reading {
    pub deeds: Vec<Deed>,
    pub clauses: Vec<Clause>,
    pub tests: Vec<Test>,
    pub nodes: usize,
}

pub(crate) struct Deed {
    pub act: Act,
    /// What it is done to. It may have holes.
    pub name: String,
    /// The room that it is done in, if that is known.
    pub room: Option<i32>,
    pub when: Node,
    pub at: Span,
}

/// A node holds if all these needs do.
pub(crate) struct Clause {
    pub node: Node,
    pub needs: Vec<Need>,
}

pub(crate) enum Need {
    Node(Node),
    /// A player has come to the script's owner.
    Near,
    /// The script's owner is in the world.
    Runs,
    /// The answer to a question at this place is yes.
    Yes(Question, Span),
}

/// Something that a script asks of the game.
#[derive(Clone, PartialEq, Eq)]
pub(crate) enum Question {
    /// Whether a player has an item.
    Holds(i32),
    /// Whether someone or something else has it.
    Exists(i32),
    Step(String),
    Done(String),
    Buff(i32),
    Spell(String),
    Killed(i32),
    /// Whether a script has kept a value under this key.
    Data(String),
}

/// A place where a script asks a question.
pub(crate) struct Test {
    pub question: Question,
    /// It is one of several that may be asked there, and so may be a number that is no id.
    pub is_doubtful: bool,
    pub when: Node,
    pub at: Span,
}

/// `aliases` are the world's. A script that cannot be parsed does nothing.
pub(crate) fn read(
    owner: &ScriptOwner,
    script: &Script,
    aliases: &BTreeMap<String, String>,
) -> Reading {
    let read = chitter_script::syntax::read(&script.source, |tree, names| {
        let program = lowering::lower(tree, names);
        let mut reader = Reader {
            owner,
            kind: ScriptKind::of(owner),
            program: &program,
            aliases,
            is_remote: program.is_remote(),
            values: FxHashMap::default(),
            depth: 0,
            nodes: FxHashMap::default(),
            pending: Vec::new(),
            reading: Reading::default(),
        };
        reader.find_deeds();
        reader.find_tests();
        reader.find_clauses();
        reader.reading
    });
    read.unwrap_or_default()
}

struct Reader<'a> {
    owner: &'a ScriptOwner,
    kind: ScriptKind,
    program: &'a Program,
    aliases: &'a BTreeMap<String, String>,
    is_remote: bool,
    values: FxHashMap<TermId, Values>,
    /// How many terms deep the search for a value is.
    depth: usize,
    nodes: FxHashMap<Condition, Node>,
    /// The conditions that have a node but no clauses yet.
    pending: Vec<(Condition, Node)>,
    reading: Reading,
}
