//! What the source proves about each top-level name.

use std::collections::HashMap;

use boa_engine::{
    ast::{
        Declaration, Expression, Script, Statement, StatementListItem,
        declaration::{self, LexicalDeclaration, Variable},
        expression::operator::assign::{AssignOp, AssignTarget},
        operations::bound_names,
    },
    interner::Sym,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Binding {
    /// The name can be given any value.
    Variable,
    Constant,
    /// The name only ever holds one function. That is written directly in the top level, so it
    /// closes over the top-level variables and nothing else.
    Function,
}

/// The names that are not mere variables. `writes` counts the places, in any scope, where each name
/// is declared or assigned.
pub(super) fn of(script: &Script, writes: &HashMap<Sym, usize>) -> HashMap<Sym, Binding> {
    let mut bindings = HashMap::new();
    for item in script.statements().iter() {
        if let StatementListItem::Declaration(declaration) = item
            && let Declaration::Lexical(lexical) = &**declaration
            && !matches!(lexical, LexicalDeclaration::Let(_))
        {
            bindings.extend(bound_names(lexical).into_iter().map(|it| (it, Binding::Constant)));
        }
        let functions = functions_in(item).into_iter().filter(|name| writes.get(name) == Some(&1));
        bindings.extend(functions.map(|name| (name, Binding::Function)));
    }
    bindings
}

/// The names that a statement gives functions to.
fn functions_in(item: &StatementListItem) -> Vec<Sym> {
    let initialised = |variables: &[Variable]| {
        Vec::from_iter(variables.iter().filter_map(|variable| match variable.binding() {
            declaration::Binding::Identifier(name) if is_function(variable.init()?) => {
                Some(name.sym())
            }
            _ => None,
        }))
    };
    match item {
        StatementListItem::Declaration(declaration) => match &**declaration {
            Declaration::FunctionDeclaration(it) => vec![it.name().sym()],
            Declaration::AsyncFunctionDeclaration(it) => vec![it.name().sym()],
            Declaration::Lexical(it) => initialised(it.variable_list().as_ref()),
            _ => Vec::new(),
        },
        StatementListItem::Statement(statement) => match &**statement {
            Statement::Var(it) => initialised(it.0.as_ref()),
            Statement::Expression(Expression::Assign(it)) => match (it.lhs(), it.op()) {
                (AssignTarget::Identifier(name), AssignOp::Assign) if is_function(it.rhs()) => {
                    vec![name.sym()]
                }
                _ => Vec::new(),
            },
            _ => Vec::new(),
        },
    }
}

fn is_function(value: &Expression) -> bool {
    use Expression::{
        ArrowFunction, AsyncArrowFunction, AsyncFunctionExpression, FunctionExpression,
    };
    matches!(
        value,
        FunctionExpression(_)
            | ArrowFunction(_)
            | AsyncFunctionExpression(_)
            | AsyncArrowFunction(_)
    )
}
