//! Follows each value in a script to what it is used for.

mod calls;
mod joining;
mod likeness;

use std::{
    collections::{BTreeMap, HashMap},
    convert::Infallible,
    ops::{ControlFlow, Range},
};

use boa_engine::{
    ast::{
        Expression, Script, Spanned, Statement,
        declaration::{Binding, Variable},
        expression::{
            Identifier,
            access::{PropertyAccess, PropertyAccessField},
            literal::{LiteralKind, PropertyDefinition},
            operator::{
                Binary,
                assign::{AssignOp, AssignTarget},
                binary::{ArithmeticOp, BinaryOp, RelationalOp},
                unary::UnaryOp,
                update::UpdateTarget,
            },
        },
        property::PropertyName,
        statement::iteration::IterableLoopInitializer,
        visitor::{VisitWith, Visitor},
    },
    interner::{Interner, Sym},
};
use chitter_content::references::Span;

use super::uses::{Use, Uses};
use crate::syntax::{first_line, function_in, unchained};

/// These functions and methods give back what they are given, in another form.
const CONVERSIONS: &[&str] = &["String", "Number", "parseInt"];
const VIEWS: &[&str] = &["slice", "reverse", "join", "toString", "at", "pop", "shift"];

pub(super) struct Literal {
    /// Its text, or the whole of the text that it is joined into.
    pub(super) line: String,
    /// Its own part of `line`.
    pub(super) part: Range<usize>,
    pub(super) start: Span,
    pub(super) used: Use,
}

#[derive(Default)]
pub(super) struct Flow {
    pub(super) literals: Vec<Literal>,
    pub(super) uses: Uses,
}

pub(super) fn trace(script: &Script, names: &Interner, aliases: &BTreeMap<String, String>) -> Flow {
    let mut tracer = Tracer { flow: Flow::default(), names, aliases, functions: HashMap::new() };
    for (name, params, _) in script.statements().iter().filter_map(function_in) {
        let params = params.as_ref().iter().map(|it| tracer.bound(it.variable().binding()));
        let params = params.collect();
        tracer.functions.insert(tracer.text(name.sym()), params);
    }
    let ControlFlow::Continue(()) = script.visit_with(&mut tracer);
    tracer.flow
}

struct Tracer<'a> {
    flow: Flow,
    names: &'a Interner,
    aliases: &'a BTreeMap<String, String>,
    /// Where the arguments of each of the script's own functions go.
    functions: HashMap<String, Vec<Use>>,
}

impl Tracer<'_> {
    fn text(&self, sym: Sym) -> String {
        self.names.resolve_expect(sym).to_string()
    }

    fn variable(&self, name: &Identifier) -> Use {
        Use::Variable(self.text(name.sym()))
    }

    /// All objects' properties of one name count as one variable.
    fn property(&self, name: &Identifier) -> Use {
        Use::Variable(format!(".{}", self.text(name.sym())))
    }

    fn bound(&self, binding: &Binding) -> Use {
        match binding {
            Binding::Identifier(name) => self.variable(name),
            Binding::Pattern(_) => Use::Unknown,
        }
    }

    fn literal(&mut self, line: String, node: &Expression, used: Use) {
        let (part, start) = (0..line.len(), first_line(node.span()));
        self.flow.literals.push(Literal { line, part, start, used });
    }

    /// Follows an expression whose value has this use.
    fn follow(&mut self, node: &Expression, used: Use) {
        match node.flatten() {
            Expression::Literal(literal) => match *literal.kind() {
                LiteralKind::Int(number) => self.literal(number.to_string(), node, used),
                LiteralKind::String(text) => self.literal(self.text(text), node, used),
                _ => {}
            },
            Expression::Identifier(name) => self.flow.uses.read(self.variable(name), used),
            Expression::Unary(unary) => match (unary.op(), unary.target()) {
                (UnaryOp::Minus, Expression::Literal(literal)) => {
                    if let LiteralKind::Int(number) = literal.kind() {
                        self.literal(format!("-{number}"), node, used);
                    }
                }
                (UnaryOp::Minus | UnaryOp::Plus, target) => self.follow(target, used),
                (_, target) => self.follow(target, Use::Neutral),
            },
            Expression::Update(update) => match update.target() {
                UpdateTarget::Identifier(name) => {
                    self.flow.uses.read(self.variable(name), Use::Quantity)
                }
                _ => self.walk(node),
            },
            Expression::ArrayLiteral(list) => {
                list.as_ref().iter().flatten().for_each(|entry| self.follow(entry, used.clone()));
            }
            Expression::Spread(spread) => self.follow(spread.target(), used),
            Expression::ObjectLiteral(object) => {
                object.properties().iter().for_each(|it| self.follow_property(it, &used));
            }
            Expression::Conditional(choice) => {
                self.follow(choice.condition(), Use::Neutral);
                self.follow(choice.if_true(), used.clone());
                self.follow(choice.if_false(), used);
            }
            Expression::Assign(assign) => {
                let holder = match assign.lhs() {
                    AssignTarget::Identifier(name) => self.variable(name),
                    AssignTarget::Access(access) => {
                        self.follow_access(access, Use::Neutral);
                        self.like_access(access)
                    }
                    AssignTarget::Pattern(_) => Use::Unknown,
                };
                if used != Use::Neutral {
                    self.flow.uses.read(holder.clone(), used);
                }
                if assign.op() != AssignOp::Assign {
                    self.flow.uses.read(holder.clone(), Use::Quantity);
                }
                self.assign(holder, assign.rhs());
            }
            Expression::PropertyAccess(access) => self.follow_access(access, used),
            Expression::Call(call) => self.follow_call(call, used),
            Expression::Binary(binary) => self.follow_binary(node, binary, used),
            Expression::Optional(chain) => self.follow(&unchained(chain), used),
            Expression::Await(waited) => self.follow(waited.target(), used),
            Expression::TemplateLiteral(_) => self.follow_text(node, &used),
            other => self.walk(other),
        }
    }

    /// Goes on to the expressions inside a node, whose uses are not known.
    fn walk(&mut self, node: &impl VisitWith) {
        let ControlFlow::Continue(()) = node.visit_with(self);
    }

    fn assign(&mut self, holder: Use, value: &Expression) {
        self.flow.uses.assign(&holder, self.like(value));
        self.follow(value, holder);
    }

    fn follow_property(&mut self, property: &PropertyDefinition, used: &Use) {
        match property {
            PropertyDefinition::Property(PropertyName::Literal(name), value) => {
                // An object may be used as a map, with a key that is computed.
                if let Use::Variable(holder) = used {
                    let entries = Use::Variable(format!("{holder}[]"));
                    self.flow.uses.assign(&entries, Use::Neutral);
                    self.flow.uses.assign(&self.property(name), entries);
                }
                self.assign(self.property(name), value);
            }
            PropertyDefinition::Property(PropertyName::Computed(key), value) => {
                self.follow(key, Use::Unknown);
                self.follow(value, used.clone());
            }
            PropertyDefinition::IdentifierReference(name) => {
                self.assign(self.property(name), &Expression::Identifier(*name));
            }
            other => self.walk(other),
        }
    }

    fn follow_access(&mut self, access: &PropertyAccess, used: Use) {
        let PropertyAccess::Simple(access) = access else { return };
        match access.field() {
            PropertyAccessField::Const(name) => {
                self.flow.uses.read(self.property(name), used);
                self.follow(access.target(), Use::Neutral);
            }
            PropertyAccessField::Expr(index) => {
                if let Use::Variable(holder) = self.like(access.target()) {
                    self.flow.uses.read(Use::Variable(format!("{holder}[]")), used.clone());
                }
                self.follow(access.target(), used);
                // A written index may be an id, as in a map of private copies. One in a variable
                // says nothing of the variable.
                let is_written = matches!(index.flatten(), Expression::Literal(_));
                self.follow(index, if is_written { Use::Unknown } else { Use::Neutral });
            }
        }
    }

    fn follow_binary(&mut self, node: &Expression, binary: &Binary, used: Use) {
        use RelationalOp::{Equal, In, NotEqual, StrictEqual, StrictNotEqual};
        if self.is_text(node) {
            return self.follow_text(node, &used);
        }
        for (side, other) in [(binary.lhs(), binary.rhs()), (binary.rhs(), binary.lhs())] {
            let used = match binary.op() {
                BinaryOp::Relational(Equal | NotEqual | StrictEqual | StrictNotEqual) => {
                    self.like(other)
                }
                BinaryOp::Logical(_) | BinaryOp::Comma => used.clone(),
                BinaryOp::Relational(In) => Use::Unknown,
                op if is_scaling(op) => Use::Quantity,
                BinaryOp::Arithmetic(_) => Use::Operand(vec![self.like(other), used.clone()]),
                _ => Use::Operand(vec![self.like(other)]),
            };
            self.follow(side, used);
        }
    }
}

impl<'ast> Visitor<'ast> for Tracer<'_> {
    type BreakTy = Infallible;

    fn visit_expression(&mut self, node: &'ast Expression) -> ControlFlow<Infallible> {
        self.follow(node, Use::Unknown);
        ControlFlow::Continue(())
    }

    fn visit_variable(&mut self, node: &'ast Variable) -> ControlFlow<Infallible> {
        node.init().into_iter().for_each(|value| self.assign(self.bound(node.binding()), value));
        ControlFlow::Continue(())
    }

    fn visit_statement(&mut self, node: &'ast Statement) -> ControlFlow<Infallible> {
        use IterableLoopInitializer::{Const, Identifier, Let, Var};
        match node {
            Statement::Expression(value) => self.follow(value, Use::Neutral),
            Statement::If(choice) => {
                self.follow(choice.cond(), Use::Neutral);
                self.visit_statement(choice.body())?;
                choice.else_node().into_iter().try_for_each(|it| self.visit_statement(it))?;
            }
            Statement::Switch(switch) => {
                self.follow(switch.val(), Use::Neutral);
                for case in switch.cases() {
                    let like = self.like(switch.val());
                    case.condition().into_iter().for_each(|it| self.follow(it, like.clone()));
                    self.walk(case.body());
                }
            }
            Statement::ForInLoop(each) => {
                self.follow(each.target(), Use::Neutral);
                self.visit_statement(each.body())?;
            }
            Statement::ForOfLoop(each) => {
                let holder = match each.initializer() {
                    Identifier(name) => self.variable(name),
                    Var(variable) => self.bound(variable.binding()),
                    Let(binding) | Const(binding) => self.bound(binding),
                    _ => Use::Unknown,
                };
                self.assign(holder, each.iterable());
                self.visit_statement(each.body())?;
            }
            other => self.walk(other),
        }
        ControlFlow::Continue(())
    }
}

/// The use that several functions of one name all have. The kind of object is seldom known.
fn agreed(mut uses: impl Iterator<Item = Use>) -> Use {
    uses.next().filter(|first| uses.all(|other| other == *first)).unwrap_or(Use::Unknown)
}

/// Whether an operator makes sense only for quantities.
fn is_scaling(op: BinaryOp) -> bool {
    use ArithmeticOp::{Div, Exp, Mod, Mul};
    matches!(op, BinaryOp::Arithmetic(Mul | Div | Mod | Exp) | BinaryOp::Bitwise(_))
}
