//! Finds a script's tests and literals.

use std::{convert::Infallible, ops::ControlFlow};

use boa_engine::{
    ast::{
        Expression, Script,
        expression::{
            Call,
            access::{PropertyAccess, PropertyAccessField, SimplePropertyAccess},
            literal::{LiteralKind, TemplateElement},
            operator::{
                assign::AssignTarget,
                binary::{BinaryOp, LogicalOp, RelationalOp},
                unary::UnaryOp,
            },
        },
        function::FunctionBody,
        operations::{lexically_declared_names, var_declared_names},
        property::PropertyName,
        statement::{If, Switch},
        visitor::{VisitWith, Visitor},
    },
    interner::{Interner, Sym},
};

use super::{PROBE, Part, Probed, Test, spans::Offsets};

/// The built-in methods that look for their argument in their object, or the reverse.
const SEARCHES: [&str; 12] = [
    "endsWith",
    "exec",
    "get",
    "has",
    "hasOwnProperty",
    "includes",
    "indexOf",
    "localeCompare",
    "match",
    "search",
    "startsWith",
    "test",
];

pub(super) fn of(source: &str, script: &Script, names: &Interner) -> Probed {
    let offsets = Offsets::new(source);
    let mut survey =
        Survey { names, offsets, depth: 0, marks: Vec::new(), found: Probed::default() };
    let ControlFlow::Continue(()) = survey.visit_script(script);
    for name in var_declared_names(script).into_iter().chain(lexically_declared_names(script)) {
        survey.found.names.insert(survey.text(name));
    }

    let Survey { mut marks, mut found, .. } = survey;
    marks.sort_by_key(|mark| (mark.at, mark.opens.is_some(), std::cmp::Reverse(mark.length)));
    let mut copied = 0;
    for Mark { at, opens, .. } in marks {
        found.source += &source[copied..at];
        found.source += &opens.map_or(")".to_owned(), |probe| format!(" {PROBE}({probe}, "));
        copied = at;
    }
    found.source += &source[copied..];
    found
}

/// One end of a probe.
struct Mark {
    at: usize,
    /// The probe's number, at the end that opens it.
    opens: Option<usize>,
    /// Of two probes that open together, the longer must hold the shorter.
    length: usize,
}

struct Survey<'a> {
    names: &'a Interner,
    offsets: Offsets<'a>,
    /// How many functions the visit is inside.
    depth: usize,
    marks: Vec<Mark>,
    found: Probed,
}

impl Survey<'_> {
    fn text(&self, name: Sym) -> String {
        self.names.resolve_expect(name).to_string()
    }

    fn add<'e>(&mut self, test: Test, parts: impl IntoIterator<Item = (Part, &'e Expression)>) {
        for (part, expression) in parts {
            let is_one_argument = match expression {
                Expression::Binary(it) => it.op() != BinaryOp::Comma,
                other => !matches!(other, Expression::Spread(_)),
            };
            let ends = self.offsets.start(expression).zip(self.offsets.end(expression));
            if let Some((start, end)) = ends.filter(|(start, end)| is_one_argument && start < end) {
                let (probe, length) = (part.probe(self.found.tests.len()), end - start);
                self.marks.push(Mark { at: start, opens: Some(probe), length });
                self.marks.push(Mark { at: end, opens: None, length });
            }
        }
        self.found.tests.push(test);
    }

    /// Probes a value that is taken as true or false, unless the visit will probe it anyway.
    fn add_condition(&mut self, condition: &Expression) {
        match condition {
            Expression::Parenthesized(it) => self.add_condition(it.expression()),
            Expression::Unary(it) if it.op() == UnaryOp::Not => {}
            Expression::Binary(it) if matches!(it.op(), BinaryOp::Relational(_)) => {}
            Expression::Binary(it) if matches!(it.op(), BinaryOp::Logical(_)) => {
                self.add_condition(it.rhs())
            }
            Expression::Call(call) if self.searched(call).is_some() => {}
            other => self.add(Test::Truth, [(Part::Outcome, other)]),
        }
    }

    /// The object and the first argument of a call of one of the [`SEARCHES`].
    fn searched<'e>(&self, call: &'e Call) -> Option<(&'e Expression, &'e Expression)> {
        let Expression::PropertyAccess(PropertyAccess::Simple(access)) = call.function() else {
            return None;
        };
        let PropertyAccessField::Const(method) = access.field() else { return None };
        let sides = (access.target(), call.args().first()?);
        SEARCHES.contains(&&*self.text(method.sym())).then_some(sides)
    }

    fn add_comparison(
        &mut self,
        test: Test,
        whole: &Expression,
        sides: (&Expression, &Expression),
    ) {
        self.add(test, [(Part::Outcome, whole), (Part::Left, sides.0), (Part::Right, sides.1)]);
    }
}

impl<'ast> Visitor<'ast> for Survey<'_> {
    type BreakTy = Infallible;

    fn visit_function_body(&mut self, node: &'ast FunctionBody) -> ControlFlow<Infallible> {
        self.depth += 1;
        node.visit_with(self)?;
        self.depth -= 1;
        ControlFlow::Continue(())
    }

    fn visit_if(&mut self, node: &'ast If) -> ControlFlow<Infallible> {
        self.add_condition(node.cond());
        node.visit_with(self)
    }

    fn visit_switch(&mut self, node: &'ast Switch) -> ControlFlow<Infallible> {
        let cases = node.cases().iter().filter_map(|case| Some((Part::Right, case.condition()?)));
        self.add(Test::Equality, [(Part::Left, node.val())].into_iter().chain(cases));
        node.visit_with(self)
    }

    fn visit_property_name(&mut self, node: &'ast PropertyName) -> ControlFlow<Infallible> {
        if let PropertyName::Literal(name) = node {
            self.found.texts.insert(self.text(name.sym()));
        }
        node.visit_with(self)
    }

    fn visit_simple_property_access(
        &mut self,
        node: &'ast SimplePropertyAccess,
    ) -> ControlFlow<Infallible> {
        if let PropertyAccessField::Expr(key) = node.field()
            && !matches!(**key, Expression::Literal(_))
        {
            self.add(Test::Search, [(Part::Left, node.target()), (Part::Right, &**key)]);
        }
        node.visit_with(self)
    }

    fn visit_expression(&mut self, node: &'ast Expression) -> ControlFlow<Infallible> {
        match node {
            Expression::Literal(literal) => match *literal.kind() {
                LiteralKind::String(text) => _ = self.found.texts.insert(self.text(text)),
                LiteralKind::Int(number) => _ = self.found.numbers.insert(number.into()),
                _ => {}
            },
            Expression::TemplateLiteral(template) => {
                for element in template.elements() {
                    if let TemplateElement::String(text) = *element {
                        self.found.texts.insert(self.text(text));
                    }
                }
            }
            Expression::Assign(it) => {
                if let (AssignTarget::Identifier(name), 0) = (it.lhs(), self.depth) {
                    self.found.names.insert(self.text(name.sym()));
                }
            }
            Expression::Conditional(it) => self.add_condition(it.condition()),
            Expression::Unary(it) if it.op() == UnaryOp::Not => self.add_condition(it.target()),
            Expression::Call(call) => {
                let is_method = matches!(call.function(), Expression::PropertyAccess(_));
                self.found.may_hide_state |= self.depth == 0 && !is_method;
                if let Some(sides) = self.searched(call) {
                    self.add_comparison(Test::Search, node, sides);
                }
            }
            Expression::Binary(it) => match it.op() {
                BinaryOp::Logical(LogicalOp::And | LogicalOp::Or) => self.add_condition(it.lhs()),
                BinaryOp::Relational(op) => {
                    use RelationalOp::*;
                    let test = match op {
                        Equal | NotEqual | StrictEqual | StrictNotEqual | InstanceOf => {
                            Test::Equality
                        }
                        In => Test::Search,
                        GreaterThan | GreaterThanOrEqual | LessThan | LessThanOrEqual => {
                            Test::Order
                        }
                    };
                    self.add_comparison(test, node, (it.lhs(), it.rhs()));
                }
                _ => {}
            },
            _ => {}
        }
        node.visit_with(self)
    }
}
