//! What a script does around its `await`s, without judging any of it.

use std::{convert::Infallible, mem, ops::ControlFlow};

use boa_engine::{
    ast::{
        Expression, Script, Spanned, Statement, StatementList, StatementListItem,
        expression::literal::LiteralKind,
        function::FunctionBody,
        statement::Return,
        visitor::{VisitWith, Visitor},
    },
    interner::Interner,
};

use super::usage::{Word, first_line, function_in};

#[derive(Default)]
pub(crate) struct Pauses {
    /// The functions that are called by a statement of their own, which drops their result.
    pub(crate) dropped: Vec<Dropped>,
    /// Each `true` or `false` that a top-level function can return only after an `await`, with the
    /// function's name.
    pub(crate) late_answers: Vec<(String, Word)>,
}

pub(crate) struct Dropped {
    pub(crate) name: Word,
    /// The top-level function in whose own body the call is.
    pub(crate) caller: Option<String>,
}

impl Pauses {
    pub(super) fn of(script: &Script, interner: &Interner) -> Self {
        let pauses = Self::default();
        let mut walker = Walker { pauses, interner, function: None, depth: 0, has_awaited: false };
        for item in script.statements().iter() {
            let name = function_in(item).map(|(name, ..)| interner.resolve_expect(name.sym()));
            walker.function = name.map(|name| name.to_string());
            let ControlFlow::Continue(()) = item.visit_with(&mut walker);
        }
        walker.pauses
    }
}

struct Walker<'a> {
    pauses: Pauses,
    interner: &'a Interner,
    /// The top-level function that is being walked, and how many functions deep the walk is.
    function: Option<String>,
    depth: usize,
    /// Whether every way to this statement passes an `await`.
    has_awaited: bool,
}

impl Walker<'_> {
    fn own_function(&self) -> Option<String> {
        self.function.clone().filter(|_| self.depth == 1)
    }
}

type Flow = ControlFlow<Infallible>;

impl<'ast> Visitor<'ast> for Walker<'_> {
    type BreakTy = Infallible;

    fn visit_function_body(&mut self, node: &'ast FunctionBody) -> Flow {
        let outer = mem::take(&mut self.has_awaited);
        self.depth += 1;
        node.visit_with(self)?;
        (self.depth, self.has_awaited) = (self.depth - 1, outer);
        Flow::Continue(())
    }

    fn visit_statement_list_item(&mut self, node: &'ast StatementListItem) -> Flow {
        node.visit_with(self)?;
        if let StatementListItem::Statement(statement) = node
            && let Statement::Expression(expression) = &**statement
        {
            self.has_awaited |= matches!(expression, Expression::Await(_));
        }
        Flow::Continue(())
    }

    fn visit_statement_list(&mut self, node: &'ast StatementList) -> Flow {
        let before = self.has_awaited;
        node.visit_with(self)?;
        self.has_awaited = before;
        Flow::Continue(())
    }

    fn visit_statement(&mut self, node: &'ast Statement) -> Flow {
        if let Statement::Expression(Expression::Call(call)) = node
            && let Expression::Identifier(name) = call.function()
        {
            let text = self.interner.resolve_expect(name.sym()).to_string();
            let name = Word { text, span: first_line(name.span()) };
            self.pauses.dropped.push(Dropped { name, caller: self.own_function() });
        }
        node.visit_with(self)
    }

    fn visit_return(&mut self, node: &'ast Return) -> Flow {
        if let Some(function) = self.own_function().filter(|_| self.has_awaited)
            && let Some(Expression::Literal(literal)) = node.target()
            && let LiteralKind::Bool(answer) = *literal.kind()
        {
            let answer = Word { text: answer.to_string(), span: first_line(literal.span()) };
            self.pauses.late_answers.push((function, answer));
        }
        node.visit_with(self)
    }
}
