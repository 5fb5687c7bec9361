//! What must be true of the world for a script's code to run, or for a test to come out one way.

use boa_engine::ast::expression::operator::binary::RelationalOp;
use chitter_content::references::Span;
use chitter_game::vocabulary::{ScriptKind, is_for_commands};

use super::{
    Clause, Need, Node, Question, Reader,
    program::{Atom, Comparison, Guard, GuardId, Term, TermId},
};
use crate::acts::fits;

/// Who must be present for a run of some code to count.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Audience {
    /// A player who has come to the script's owner.
    Player,
    /// Whoever the hook needs, which may be nobody.
    Any,
    /// Nobody: the hook is one that runs by itself.
    Nobody,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Condition {
    Runs(GuardId, Audience),
    /// A term can be true, or can be false.
    Is(TermId, bool),
}

/// Ways for something to hold, each with all that it needs.
type Ways = Vec<Vec<Need>>;

const NEVER: Ways = Vec::new();

fn always() -> Ways {
    vec![Vec::new()]
}

/// The hooks of rooms and mobs that only a player who is there sets off, besides those for commands.
const ATTENDED_ROOM_HOOKS: &[&str] =
    &["onEnter", "onExit", "onTryEnter", "onTryExit", "onIdle", "onTryDrop", "onCommandDone"];
const ATTENDED_MOB_HOOKS: &[&str] = &[
    "onGreet",
    "onGreetHidden",
    "onTryLeave",
    "onAsk",
    "onGive",
    "onShow",
    "onDie",
    "onPlayerDowned",
];

impl Reader<'_> {
    pub(super) fn node(&mut self, condition: Condition) -> Node {
        *self.nodes.entry(condition).or_insert_with(|| {
            self.pending.push((condition, self.reading.nodes));
            self.reading.nodes += 1;
            self.reading.nodes - 1
        })
    }

    /// Gives clauses to every node that is asked for. Nothing recurses, since guards come in chains
    /// as long as a function.
    pub(super) fn find_clauses(&mut self) {
        while let Some((condition, node)) = self.pending.pop() {
            let ways = match condition {
                Condition::Runs(guard, audience) => self.ways_to_run(guard, audience),
                Condition::Is(term, outcome) => self.ways_to_be(term, outcome),
            };
            self.reading.clauses.extend(ways.into_iter().map(|needs| Clause { node, needs }));
        }
    }

    fn runs(&mut self, guard: GuardId, audience: Audience) -> Need {
        Need::Node(self.node(Condition::Runs(guard, audience)))
    }

    fn is(&mut self, term: TermId, outcome: bool) -> Need {
        Need::Node(self.node(Condition::Is(term, outcome)))
    }

    fn ways_to_run(&mut self, guard: GuardId, audience: Audience) -> Ways {
        match self.program.guards[guard] {
            Guard::Dead => NEVER,
            Guard::Top => self.ways_to_start(None, audience),
            Guard::Entered(function) => {
                let name = &self.program.functions[function].name;
                let hook = self.kind.hook(name).map(|_| self.ways_to_start(Some(name), audience));
                let uses = self.program.uses.get(name).into_iter().flatten();
                let calls = uses.map(|&(guard, _)| vec![self.runs(guard, audience)]);
                hook.into_iter().flatten().chain(calls).collect()
            }
            Guard::Passed(before, test, outcome) => {
                vec![vec![self.runs(before, audience), self.is(test, outcome)]]
            }
            Guard::Either(one, other) => {
                [one, other].map(|guard| vec![self.runs(guard, audience)]).into()
            }
        }
    }

    /// How the game comes to call a hook, or with `None` to run the top level.
    fn ways_to_start(&self, hook: Option<&str>, audience: Audience) -> Ways {
        let is_among =
            |hooks: &[&str]| hook.is_some_and(|it| hooks.contains(&it) || is_for_commands(it));
        let is_attended = match self.kind {
            ScriptKind::Room => is_among(ATTENDED_ROOM_HOOKS),
            ScriptKind::Mob => is_among(ATTENDED_MOB_HOOKS),
            _ => true,
        };
        match (audience, is_attended) {
            (Audience::Nobody, true) => NEVER,
            (Audience::Player, _) | (Audience::Any, true) => vec![vec![Need::Near]],
            (Audience::Any | Audience::Nobody, false) => vec![vec![Need::Runs]],
        }
    }

    fn ways_to_be(&mut self, term: TermId, outcome: bool) -> Ways {
        let program = self.program;
        match (&program.terms[term], outcome) {
            (Term::Atom(Atom::Bool(true)), false) => NEVER,
            (&Term::Not(inner), _) => vec![vec![self.is(inner, !outcome)]],
            (&Term::And(one, other), true) | (&Term::Or(one, other), false) => {
                vec![vec![self.is(one, outcome), self.is(other, outcome)]]
            }
            (&Term::And(one, other), false) | (&Term::Or(one, other), true) => {
                vec![vec![self.is(one, outcome)], vec![self.is(other, outcome)]]
            }
            (&Term::Choice(test, passed, failed), _) => [(true, passed), (false, failed)]
                .map(|(side, value)| vec![self.is(test, side), self.is(value, outcome)])
                .into(),
            (Term::Comparison(comparison), _) => self.ways_to_compare(comparison, outcome),
            // Even a gift of gold has an `item`.
            (Term::Entry(..), false) if self.values(term).iter().eq([&Atom::Gift]) => NEVER,
            // Anything else may be undefined for a while.
            (_, false) => always(),
            (&Term::Variable(scope, ref name), true) if program.is_followed(scope, name) => {
                self.ways_to_give_true(program.definitions_of(scope, name))
            }
            (&Term::Call(call), true) => match program.callee(&program.calls[call]) {
                Some(function) => self.ways_to_give_true(function.returns.iter().copied()),
                None => {
                    let call = &program.calls[call];
                    let questions = self.guarding_questions(call);
                    questions.map_or_else(always, |all| any_yes(all, call.at))
                }
            },
            (Term::Atom(_) | Term::Entry(_, Some(_)), true) if self.is_falsy(term) => NEVER,
            (_, true) => always(),
        }
    }

    fn is_falsy(&mut self, term: TermId) -> bool {
        let values = self.values(term);
        !values.is_empty() && values.iter().all(Atom::is_falsy)
    }

    /// One of these assignments or returns must run, and give a true value.
    fn ways_to_give_true(&mut self, givers: impl Iterator<Item = (GuardId, TermId)>) -> Ways {
        let terms = &self.program.terms;
        let hopeful = givers.filter(|it| !matches!(&terms[it.1], Term::Atom(it) if it.is_falsy()));
        let way = |(guard, value)| vec![self.runs(guard, Audience::Any), self.is(value, true)];
        hopeful.map(way).collect()
    }

    fn ways_to_compare(&mut self, comparison: &Comparison, outcome: bool) -> Ways {
        use RelationalOp::{Equal, NotEqual, StrictEqual, StrictNotEqual};
        let says_equal = match comparison.op {
            Equal | StrictEqual => outcome,
            NotEqual | StrictNotEqual => !outcome,
            _ => false,
        };
        if let Some(items) = self.compared_items(comparison).filter(|_| says_equal) {
            return any_yes(items, comparison.at);
        }
        let [left, right] = comparison.sides;
        for (side, other, is_left) in [(left, right, true), (right, left, false)] {
            let values = self.values(other);
            if says_equal && self.never_equals(side, other) {
                return NEVER;
            }
            let rules_out_nothing = |bound: &Atom| {
                let truths = self.outcomes_for_nothing(side, comparison.op, bound, is_left);
                truths.is_some_and(|truths| !truths.contains(&outcome))
            };
            if !values.is_empty() && values.iter().all(rules_out_nothing) {
                return vec![vec![self.is(side, true)]];
            }
        }
        always()
    }

    /// Whether `other` is a literal that `side` is never given.
    fn never_equals(&mut self, side: TermId, other: TermId) -> bool {
        let Term::Atom(literal) = &self.program.terms[other] else { return false };
        let values = self.values(side);
        !values.is_empty()
            && values.iter().all(|value| match (value, literal) {
                (Atom::Null, Atom::Int(_) | Atom::Text(_)) => true,
                (Atom::Int(value), Atom::Int(literal)) => value != literal,
                (Atom::Text(value), Atom::Text(literal)) => !fits(value, literal),
                _ => false,
            })
    }

    /// How a comparison with `bound` can come out while `side` is false, 0, empty or undefined.
    fn outcomes_for_nothing(
        &self,
        side: TermId,
        op: RelationalOp,
        bound: &Atom,
        is_left: bool,
    ) -> Option<Vec<bool>> {
        let number = match *bound {
            Atom::Int(number) => number,
            Atom::Bool(truth) => truth.into(),
            // A word equals nothing that is false, just as 1 does not.
            Atom::Text(ref text) if is_equality(op) && text.starts_with(char::is_alphabetic) => 1,
            _ => return None,
        };
        let answer = match self.program.terms[side] {
            Term::Call(call) => self.answer_for_no(&self.program.calls[call]),
            _ => None,
        };
        let (left, right) = if is_left { (0, number) } else { (number, 0) };
        let is_same = number == 0;
        let is_identical = answer.as_ref().map_or(is_same, |it| it == bound);
        let for_zero = match op {
            RelationalOp::Equal => is_same,
            RelationalOp::NotEqual => !is_same,
            RelationalOp::StrictEqual => is_identical,
            RelationalOp::StrictNotEqual => !is_identical,
            RelationalOp::GreaterThan => left > right,
            RelationalOp::GreaterThanOrEqual => left >= right,
            RelationalOp::LessThan => left < right,
            RelationalOp::LessThanOrEqual => left <= right,
            RelationalOp::In | RelationalOp::InstanceOf => return None,
        };
        // Every comparison with `undefined` is false, but for "not equal".
        let for_undefined = matches!(op, RelationalOp::NotEqual | RelationalOp::StrictNotEqual);
        Some(vec![for_zero, if answer.is_some() { for_zero } else { for_undefined }])
    }
}

pub(super) fn is_equality(op: RelationalOp) -> bool {
    use RelationalOp::{Equal, NotEqual, StrictEqual, StrictNotEqual};
    matches!(op, Equal | NotEqual | StrictEqual | StrictNotEqual)
}

fn any_yes(questions: Vec<Question>, at: Span) -> Ways {
    questions.into_iter().map(|question| vec![Need::Yes(question, at)]).collect()
}
