//! Turns a script's expressions into terms.

use boa_engine::ast::{
    Expression, Spanned,
    expression::{
        self, Identifier,
        access::{PropertyAccess, PropertyAccessField},
        literal::{LiteralKind, PropertyDefinition, TemplateElement},
        operator::{
            Assign, Binary,
            assign::{AssignOp, AssignTarget},
            binary::{ArithmeticOp, BinaryOp, LogicalOp},
            unary::UnaryOp,
        },
    },
    property::PropertyName,
};
use chitter_script::syntax::{first_line, unchained};

use super::{
    lowering::Lowering,
    program::{Arguments, Atom, Call, Comparison, Store, Term, TermId, UNKNOWN},
};

/// The methods of a list that call a function with each entry.
const ITERATORS: &[&str] = &["every", "filter", "find", "findIndex", "forEach", "map", "some"];
/// The methods that put their arguments into a list.
const INSERTERS: &[&str] = &["fill", "push", "splice", "unshift"];
/// The methods after which an entry may have another index.
const SHUFFLERS: &[&str] =
    &["copyWithin", "filter", "reverse", "shift", "slice", "sort", "splice", "unshift"];
/// The methods that may put anything into any table.
const MEDDLERS: &[&str] =
    &["apply", "assign", "bind", "call", "defineProperties", "defineProperty", "setPrototypeOf"];

impl Lowering<'_> {
    pub(super) fn term(&mut self, node: &Expression) -> TermId {
        let term = match node.flatten() {
            Expression::Literal(literal) => Term::Atom(match *literal.kind() {
                LiteralKind::String(text) => {
                    let text = self.text(text);
                    self.program.mentions.entry(text.clone()).or_insert(first_line(node.span()));
                    Atom::Text(text)
                }
                LiteralKind::Int(number) => Atom::Int(number),
                LiteralKind::Bool(truth) => Atom::Bool(truth),
                LiteralKind::Null | LiteralKind::Undefined => Atom::Null,
                LiteralKind::Num(_) | LiteralKind::BigInt(_) => Atom::Unknown,
            }),
            Expression::Identifier(name) => return self.read(name),
            Expression::TemplateLiteral(template) => return self.template(template.elements()),
            Expression::ArrayLiteral(list) => self.list(list.as_ref()),
            Expression::ObjectLiteral(object) => {
                Term::Table(object.properties().iter().map(|it| self.property(it)).collect())
            }
            Expression::Spread(spread) => Term::Entry(self.term(spread.target()), None),
            Expression::PropertyAccess(PropertyAccess::Simple(access)) => {
                Term::Entry(self.term(access.target()), self.key(access.field()))
            }
            Expression::Call(call) => self.call(call),
            Expression::Optional(chain) => return self.term(&unchained(chain)),
            Expression::Assign(assign) => return self.assign(assign),
            Expression::Unary(unary) => match (unary.op(), self.term(unary.target())) {
                (UnaryOp::Not, target) => Term::Not(target),
                (UnaryOp::Minus, target) => Term::Minus(target),
                _ => return UNKNOWN,
            },
            Expression::Binary(binary) => return self.binary(binary),
            Expression::Conditional(choice) => {
                let test = self.term(choice.condition());
                let passed = self.term_if(test, true, choice.if_true());
                Term::Choice(test, passed, self.term_if(test, false, choice.if_false()))
            }
            other => {
                self.walk(other);
                return UNKNOWN;
            }
        };
        self.add(term)
    }

    /// The term of an expression that is worked out only if a test comes out this way.
    fn term_if(&mut self, test: TermId, outcome: bool, node: &Expression) -> TermId {
        let guard = self.passing(test, outcome);
        self.under(guard, |it| it.term(node)).0
    }

    fn read(&mut self, name: &Identifier) -> TermId {
        let name = self.mention(name);
        self.program.is_opaque |= name == "arguments" || name == "Reflect";
        self.note_use(&name, Arguments::UNKNOWN);
        match name.as_str() {
            "undefined" => self.add(Term::Atom(Atom::Null)),
            _ => self.add(Term::Variable(self.scope, name)),
        }
    }

    pub(super) fn note_use(&mut self, name: &str, arguments: Arguments) {
        if let Some(uses) = self.program.uses.get_mut(name) {
            uses.push((self.guard, arguments));
        }
    }

    fn template(&mut self, elements: &[TemplateElement]) -> TermId {
        let empty = self.add(Term::Atom(Atom::Text(String::new())));
        elements.iter().fold(empty, |start, element| {
            let piece = match element {
                TemplateElement::String(text) => self.add(Term::Atom(Atom::Text(self.text(*text)))),
                TemplateElement::Expr(value) => self.term(value),
            };
            self.add(Term::Sum(start, piece))
        })
    }

    fn list(&mut self, entries: &[Option<Expression>]) -> Term {
        let is_placed = !entries.iter().any(|it| matches!(it, Some(Expression::Spread(_))));
        let entries = entries.iter().enumerate().filter_map(|(place, entry)| {
            Some((is_placed.then(|| place.to_string()), self.term(entry.as_ref()?)))
        });
        Term::Table(entries.collect())
    }

    fn property(&mut self, property: &PropertyDefinition) -> (Option<String>, TermId) {
        match property {
            PropertyDefinition::Property(name, value) => {
                (self.property_name(name).filter(|it| it != "__proto__"), self.term(value))
            }
            PropertyDefinition::IdentifierReference(name) => {
                (Some(self.text(name.sym())), self.read(name))
            }
            PropertyDefinition::SpreadObject(other) => {
                let other = self.term(other);
                (None, self.add(Term::Entry(other, None)))
            }
            other => {
                self.walk(other);
                (None, UNKNOWN)
            }
        }
    }

    pub(super) fn property_name(&mut self, name: &PropertyName) -> Option<String> {
        match name {
            PropertyName::Literal(name) => Some(self.mention(name)),
            PropertyName::Computed(key) => self.written_key(key),
        }
    }

    /// The key in `.key` or `[key]`, unless it is computed.
    pub(super) fn key(&mut self, field: &PropertyAccessField) -> Option<String> {
        match field {
            PropertyAccessField::Const(name) => Some(self.mention(name)),
            PropertyAccessField::Expr(key) => self.written_key(key),
        }
    }

    fn written_key(&mut self, key: &Expression) -> Option<String> {
        let key = self.term(key);
        match &self.program.terms[key] {
            Term::Atom(Atom::Text(text)) => Some(text.clone()),
            Term::Atom(Atom::Int(number)) => Some(number.to_string()),
            _ => None,
        }
    }

    pub(super) fn store(&mut self, access: &PropertyAccess, value: TermId) {
        let (table, key) = match access {
            PropertyAccess::Simple(access) => {
                (self.term(access.target()), self.key(access.field()))
            }
            other => {
                self.walk(other);
                (UNKNOWN, None)
            }
        };
        self.program.stores.push(Store { table, key, value });
    }

    fn assign(&mut self, assign: &Assign) -> TermId {
        let value = self.term(assign.rhs());
        let value = if assign.op() == AssignOp::Assign { value } else { UNKNOWN };
        match assign.lhs() {
            AssignTarget::Identifier(name) => self.define(None, name, value),
            AssignTarget::Access(access) => self.store(access, value),
            AssignTarget::Pattern(pattern) => self.walk(pattern),
        }
        value
    }

    fn binary(&mut self, binary: &Binary) -> TermId {
        let (left, right) = (self.term(binary.lhs()), binary.rhs());
        let term = match binary.op() {
            BinaryOp::Logical(LogicalOp::And) => Term::And(left, self.term_if(left, true, right)),
            BinaryOp::Logical(LogicalOp::Or) => Term::Or(left, self.term_if(left, false, right)),
            BinaryOp::Logical(LogicalOp::Coalesce) => Term::Choice(UNKNOWN, left, self.term(right)),
            BinaryOp::Arithmetic(ArithmeticOp::Add) => Term::Sum(left, self.term(right)),
            BinaryOp::Relational(op) => {
                let (sides, at) = ([left, self.term(right)], first_line(binary.span()));
                Term::Comparison(Comparison { op, sides, guard: self.guard, at })
            }
            BinaryOp::Comma => return self.term(right),
            BinaryOp::Arithmetic(_) | BinaryOp::Bitwise(_) => {
                self.term(right);
                return UNKNOWN;
            }
        };
        self.add(term)
    }

    fn call(&mut self, call: &expression::Call) -> Term {
        let (target, written) = match call.function().flatten() {
            Expression::Identifier(name) => (None, Ok(name)),
            Expression::PropertyAccess(PropertyAccess::Simple(access)) => {
                let written = match access.field() {
                    PropertyAccessField::Const(name) => Ok(name),
                    PropertyAccessField::Expr(key) => Err(&**key),
                };
                (Some(self.term(access.target())), written)
            }
            _ => {
                self.walk(call);
                return Term::Atom(Atom::Unknown);
            }
        };
        let text = written.map(|name| self.text(name.sym())).unwrap_or_default();
        let (name, at) = match written {
            Ok(name) => (self.add(Term::Atom(Atom::Text(text.clone()))), name.span()),
            Err(key) => (self.term(key), key.span()),
        };
        let list = target.filter(|_| ITERATORS.contains(&&*text));
        let arguments = self.arguments(call.args(), list);
        match target {
            Some(table) => self.note_changes(table, &text, &arguments),
            None => self.note_use(&text, arguments.clone()),
        }
        self.program.called.insert(text);
        let (scope, guard, at) = (self.scope, self.guard, first_line(at));
        self.program.calls.push(Call { name, target, arguments, scope, guard, at });
        Term::Call(self.program.calls.len() - 1)
    }

    /// `list` has the entries that the first argument is called with, if that is a function.
    fn arguments(&mut self, written: &[Expression], list: Option<TermId>) -> Arguments {
        if let (Some(list), [Expression::ArrowFunction(_) | Expression::FunctionExpression(_)]) =
            (list, written)
        {
            self.callback_entry = Some(self.add(Term::Entry(list, None)));
        }
        let mut placed = Vec::from_iter(written.iter().map(|it| self.term(it)));
        let spread = written.iter().position(|it| matches!(it, Expression::Spread(_)));
        placed.truncate(spread.unwrap_or(written.len()));
        Arguments { placed, has_more: spread.is_some() }
    }

    /// Notes what a method of this name may do to the table that it is called on, or to any.
    fn note_changes(&mut self, table: TermId, method: &str, arguments: &Arguments) {
        self.program.shuffles |= SHUFFLERS.contains(&method);
        if MEDDLERS.contains(&method) {
            self.program.stores.push(Store { table: UNKNOWN, key: None, value: UNKNOWN });
        } else if INSERTERS.contains(&method) {
            let values =
                arguments.placed.iter().copied().chain(arguments.has_more.then_some(UNKNOWN));
            self.program.stores.extend(values.map(|value| Store { table, key: None, value }));
        }
    }
}
