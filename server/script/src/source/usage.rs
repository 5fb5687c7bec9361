//! What a script names and calls, and where, without judging any of it.
//!
//! Scopes are not told apart. A name that is bound anywhere counts as bound everywhere, which may
//! miss a mistake but never invents one.

use std::{
    collections::{HashMap, HashSet},
    convert::Infallible,
    ops::ControlFlow,
};

use boa_engine::{
    ast::{
        self, Declaration, Expression, Script, Spanned, Statement, StatementListItem,
        declaration::{Binding, Variable},
        expression::{
            self as expr, Identifier,
            access::{PropertyAccess, PropertyAccessField},
            literal::{LiteralKind, PropertyDefinition, TemplateElement},
            operator::{assign::AssignTarget, unary::UnaryOp, update::UpdateTarget},
        },
        function::FormalParameterList,
        property::PropertyName,
        visitor::{VisitWith, Visitor},
    },
    interner::{Interner, Sym},
};
use chitter_content::audit::Span;

use super::pauses::Pauses;

#[derive(Default)]
pub(crate) struct Usage {
    /// Those at the top level.
    pub(crate) functions: Vec<Function>,
    /// Each time that a variable is read, other than to call it.
    pub(crate) reads: Vec<Word>,
    pub(crate) calls: Vec<CallSite>,
    /// Every string, and every stretch of text in a template.
    pub(crate) strings: Vec<Word>,
    /// How many times each name is declared, assigned or tested with `typeof`.
    pub(crate) bound: HashMap<String, usize>,
    /// The names that may be properties of the script's own objects, or that it tests for.
    pub(crate) properties: HashSet<String>,
    /// It has a `with` statement, in which a name may be any object's property.
    pub(crate) has_with: bool,
    pub(crate) pauses: Pauses,
    /// The variables that are declared with a literal.
    initial: HashMap<String, Word>,
}

/// A name or the text of a literal.
#[derive(Clone)]
pub(crate) struct Word {
    pub(crate) text: String,
    pub(crate) span: Span,
}

pub(crate) struct Function {
    pub(crate) name: Word,
    /// The name of each parameter that is never given another value.
    pub(crate) params: Vec<Option<String>>,
    pub(crate) is_async: bool,
}

pub(crate) struct CallSite {
    pub(crate) name: Word,
    pub(crate) target: Target,
    arguments: Vec<Option<Argument>>,
    /// The place in `functions` of the one that it is in.
    pub(crate) within: Option<usize>,
}

/// What a function is called on.
#[derive(PartialEq, Eq)]
pub(crate) enum Target {
    Nothing,
    Variable(String),
    Expression,
}

enum Argument {
    Literal(Word),
    Variable(String),
}

impl Usage {
    pub(super) fn of(script: &Script, interner: &Interner) -> Self {
        let mut walker = Walker { usage: Self::default(), interner, within: None };
        for item in script.statements().iter() {
            let ControlFlow::Continue(()) = walker.top_level(item);
        }
        Self { pauses: Pauses::of(script, interner), ..walker.usage }
    }

    /// Each argument of a call that is a literal, or a variable that only ever holds one, with its
    /// place.
    pub(crate) fn literal_arguments<'a>(
        &'a self,
        call: &'a CallSite,
    ) -> impl Iterator<Item = (usize, &'a Word)> {
        call.arguments.iter().enumerate().filter_map(|(place, argument)| {
            let word = match argument.as_ref()? {
                Argument::Literal(word) => word,
                Argument::Variable(name) => {
                    self.initial.get(name).filter(|_| self.bound[name] == 1)?
                }
            };
            Some((place, word))
        })
    }
}

struct Walker<'a> {
    usage: Usage,
    interner: &'a Interner,
    within: Option<usize>,
}

type Flow = ControlFlow<Infallible>;

impl Walker<'_> {
    fn top_level(&mut self, item: &StatementListItem) -> Flow {
        let Some((name, params, is_async)) = function_in(item) else {
            return item.visit_with(self);
        };
        let names = params.as_ref().iter().map(|param| match param.variable().binding() {
            Binding::Identifier(name) if !param.is_rest_param() => Some(self.text(name.sym())),
            _ => None,
        });
        let times = |usage: &Usage, name: &String| usage.bound.get(name).copied().unwrap_or(0);
        let before: Vec<_> = names.map(|it| it.map(|it| (times(&self.usage, &it), it))).collect();
        self.within = Some(self.usage.functions.len());
        item.visit_with(self)?;
        self.within = None;
        let is_steady = |(before, name): &(usize, String)| times(&self.usage, name) == before + 1;
        let params = before.into_iter().map(|it| Some(it.filter(is_steady)?.1)).collect();
        self.usage.functions.push(Function { name: self.word(&name), params, is_async });
        Flow::Continue(())
    }

    fn text(&self, sym: Sym) -> String {
        self.interner.resolve_expect(sym).to_string()
    }

    fn word(&self, name: &Identifier) -> Word {
        Word { text: self.text(name.sym()), span: first_line(name.span()) }
    }

    fn read(&mut self, name: &Identifier) -> Flow {
        self.usage.reads.push(self.word(name));
        Flow::Continue(())
    }

    fn literal(&self, node: &Expression) -> Option<Word> {
        let text = match node {
            Expression::Literal(literal) => match *literal.kind() {
                LiteralKind::String(text) => self.text(text),
                LiteralKind::Int(number) => number.to_string(),
                _ => return None,
            },
            Expression::Unary(unary) if unary.op() == UnaryOp::Minus => {
                format!("-{}", self.literal(unary.target())?.text)
            }
            _ => return None,
        };
        Some(Word { text, span: first_line(node.span()) })
    }
}

impl<'ast> Visitor<'ast> for Walker<'_> {
    type BreakTy = Infallible;

    /// Reads are caught before they get here, so this is a declaration or an assignment.
    fn visit_identifier(&mut self, name: &'ast Identifier) -> Flow {
        *self.usage.bound.entry(self.text(name.sym())).or_default() += 1;
        Flow::Continue(())
    }

    fn visit_expression(&mut self, node: &'ast Expression) -> Flow {
        match node {
            Expression::Identifier(name) => return self.read(name),
            Expression::Update(update) => {
                // `count++` needs the variable to exist, but it no longer holds only a literal.
                if let UpdateTarget::Identifier(name) = update.target() {
                    self.usage.initial.remove(&self.text(name.sym()));
                    return self.read(name);
                }
            }
            Expression::Unary(unary) if unary.op() == UnaryOp::TypeOf => {
                if let Expression::Identifier(name) = unary.target().flatten() {
                    return self.visit_identifier(name);
                }
            }
            Expression::Literal(literal) => {
                if let Some(text) = literal.as_string().map(|text| self.text(text)) {
                    self.usage.properties.insert(text.clone());
                    self.usage.strings.push(Word { text, span: first_line(node.span()) });
                }
            }
            Expression::TemplateLiteral(template) => {
                for element in template.elements() {
                    if let TemplateElement::String(text) = *element {
                        let (text, span) = (self.text(text), first_line(node.span()));
                        self.usage.strings.push(Word { text, span });
                    }
                }
            }
            _ => {}
        }
        node.visit_with(self)
    }

    fn visit_call(&mut self, call: &'ast expr::Call) -> Flow {
        let (name, target) = match call.function() {
            Expression::Identifier(name) => (name, Target::Nothing),
            Expression::PropertyAccess(PropertyAccess::Simple(access)) => {
                let PropertyAccessField::Const(name) = access.field() else {
                    return call.visit_with(self);
                };
                self.visit_expression(access.target())?;
                match access.target() {
                    Expression::Identifier(it) => (name, Target::Variable(self.text(it.sym()))),
                    _ => (name, Target::Expression),
                }
            }
            _ => return call.visit_with(self),
        };
        // The places of the arguments that follow a `...list` are not known.
        let placed = call.args().iter().take_while(|it| !matches!(it, Expression::Spread(_)));
        let arguments = placed.map(|argument| match argument {
            Expression::Identifier(name) => Some(Argument::Variable(self.text(name.sym()))),
            other => self.literal(other).map(Argument::Literal),
        });
        let (name, within, arguments) = (self.word(name), self.within, arguments.collect());
        self.usage.calls.push(CallSite { name, target, arguments, within });
        call.args().iter().try_for_each(|argument| self.visit_expression(argument))
    }

    fn visit_variable(&mut self, node: &'ast Variable) -> Flow {
        let literal = node.init().and_then(|value| self.literal(value));
        if let (Binding::Identifier(name), Some(literal)) = (node.binding(), literal) {
            self.usage.initial.insert(self.text(name.sym()), literal);
        }
        node.visit_with(self)
    }

    fn visit_property_access_field(&mut self, node: &'ast PropertyAccessField) -> Flow {
        if let PropertyAccessField::Const(name) = node {
            self.usage.properties.insert(self.text(name.sym()));
        }
        node.visit_with(self)
    }

    fn visit_property_name(&mut self, node: &'ast PropertyName) -> Flow {
        if let PropertyName::Literal(name) = node {
            self.usage.properties.insert(self.text(name.sym()));
        }
        node.visit_with(self)
    }

    fn visit_property_definition(&mut self, node: &'ast PropertyDefinition) -> Flow {
        let PropertyDefinition::IdentifierReference(name) = node else {
            return node.visit_with(self);
        };
        self.usage.properties.insert(self.text(name.sym()));
        self.read(name)
    }

    fn visit_with(&mut self, node: &'ast ast::statement::With) -> Flow {
        self.usage.has_with = true;
        node.visit_with(self)
    }
}

/// The function that a statement declares, or gives to a variable, and whether it is async.
pub fn function_in(item: &StatementListItem) -> Option<(Identifier, &FormalParameterList, bool)> {
    fn sole(variables: &[Variable]) -> Option<(Identifier, &Expression)> {
        let [variable] = variables else { return None };
        let Binding::Identifier(name) = variable.binding() else { return None };
        Some((*name, variable.init()?))
    }
    let (name, value) = match item {
        StatementListItem::Declaration(declaration) => match &**declaration {
            Declaration::FunctionDeclaration(it) => {
                return Some((it.name(), it.parameters(), false));
            }
            Declaration::AsyncFunctionDeclaration(it) => {
                return Some((it.name(), it.parameters(), true));
            }
            Declaration::Lexical(it) => sole(it.variable_list().as_ref())?,
            _ => return None,
        },
        StatementListItem::Statement(statement) => match &**statement {
            Statement::Var(it) => sole(it.0.as_ref())?,
            Statement::Expression(Expression::Assign(assign)) => match assign.lhs() {
                AssignTarget::Identifier(name) => (*name, assign.rhs()),
                _ => return None,
            },
            _ => return None,
        },
    };
    match value {
        Expression::FunctionExpression(it) => Some((name, it.parameters(), false)),
        Expression::ArrowFunction(it) => Some((name, it.parameters(), false)),
        Expression::AsyncFunctionExpression(it) => Some((name, it.parameters(), true)),
        Expression::AsyncArrowFunction(it) => Some((name, it.parameters(), true)),
        _ => None,
    }
}

/// What runs over several lines is marked by its first character.
pub fn first_line(span: ast::Span) -> Span {
    let (start, end) = (span.start(), span.end());
    let length = match start.line_number() == end.line_number() {
        true => end.column_number().saturating_sub(start.column_number()),
        false => 1,
    };
    Span { line: start.line_number(), column: start.column_number(), length }
}
