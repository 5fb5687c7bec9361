//! The names that a script defines, and its loops.

use std::{
    collections::{HashMap, HashSet},
    convert::Infallible,
    ops::ControlFlow,
};

use boa_engine::{
    ast::{
        Script, Spanned, Statement,
        declaration::{self, Variable},
        expression::{Identifier, operator::assign::AssignTarget},
        function::{AsyncFunctionDeclaration, FunctionDeclaration},
        operations::{
            annex_b_function_declarations_names, bound_names, lexically_declared_names,
            var_declared_names,
        },
        statement::iteration::IterableLoopInitializer,
        visitor::{VisitWith, Visitor},
    },
    interner::{Interner, Sym},
};

use super::bindings::{self, Binding};

/// A top-level name.
pub(crate) struct Name {
    pub(crate) text: String,
    /// The line that defines it.
    pub(crate) line: u32,
    pub(crate) binding: Binding,
}

pub(super) struct Outline {
    /// Names that are assigned somewhere but not declared at the top level. Some are only locals,
    /// which does no harm.
    pub(super) implicit_globals: Vec<String>,
    /// Those and the declared top-level names, in alphabetical order.
    pub(super) names: Vec<Name>,
    pub(super) names_arguments: bool,
    pub(super) loops: usize,
    pub(super) throws: usize,
}

impl Outline {
    pub(super) fn of(script: &Script, interner: &Interner) -> Self {
        let mut survey = Survey::default();
        let ControlFlow::Continue(()) = survey.visit_script(script);

        let declared: HashSet<Sym> = (var_declared_names(script).into_iter())
            .chain(lexically_declared_names(script))
            .chain(annex_b_function_declarations_names(script))
            .collect();
        let text = |name: &Sym| interner.resolve_expect(*name).to_string();
        let line = |name: &Sym| survey.lines.get(name).copied().unwrap_or(1);
        let mut implicit_globals: Vec<_> =
            survey.assigned.difference(&declared).map(text).collect();
        implicit_globals.sort_unstable();
        let bindings = bindings::of(script, &survey.writes);
        let mut names = Vec::from_iter(declared.union(&survey.assigned).map(|name| {
            let binding = bindings.get(name).copied().unwrap_or(Binding::Variable);
            Name { text: text(name), line: line(name), binding }
        }));
        names.sort_unstable_by(|a, b| a.text.cmp(&b.text));
        let Survey { names_arguments, loops, throws, .. } = survey;
        Self { implicit_globals, names, names_arguments, loops, throws }
    }
}

#[derive(Default)]
struct Survey {
    assigned: HashSet<Sym>,
    /// Where each name is first declared or assigned.
    lines: HashMap<Sym, u32>,
    /// In how many places each name is declared or assigned.
    writes: HashMap<Sym, usize>,
    names_arguments: bool,
    loops: usize,
    throws: usize,
}

impl Survey {
    fn count_write(&mut self, name: Sym) {
        *self.writes.entry(name).or_default() += 1;
    }

    fn define(&mut self, name: &Identifier) {
        self.lines.entry(name.sym()).or_insert(name.span().start().line_number());
    }

    fn assign(&mut self, name: &Identifier) {
        self.define(name);
        self.assign_all([name.sym()]);
    }

    fn assign_all(&mut self, names: impl IntoIterator<Item = Sym>) {
        for name in names {
            self.assigned.insert(name);
            self.count_write(name);
        }
    }
}

type Flow = ControlFlow<Infallible>;

impl<'ast> Visitor<'ast> for Survey {
    type BreakTy = Infallible;

    fn visit_identifier(&mut self, node: &'ast Identifier) -> Flow {
        self.names_arguments |= node.sym() == Sym::ARGUMENTS;
        Flow::Continue(())
    }

    fn visit_statement(&mut self, node: &'ast Statement) -> Flow {
        use Statement::{DoWhileLoop, ForInLoop, ForLoop, ForOfLoop, WhileLoop};
        if let DoWhileLoop(_) | ForInLoop(_) | ForLoop(_) | ForOfLoop(_) | WhileLoop(_) = node {
            self.loops += 1;
        }
        self.throws += usize::from(matches!(node, Statement::Throw(_)));
        node.visit_with(self)
    }

    fn visit_function_declaration(&mut self, node: &'ast FunctionDeclaration) -> Flow {
        self.define(&node.name());
        self.count_write(node.name().sym());
        node.visit_with(self)
    }

    fn visit_async_function_declaration(&mut self, node: &'ast AsyncFunctionDeclaration) -> Flow {
        self.define(&node.name());
        self.count_write(node.name().sym());
        node.visit_with(self)
    }

    fn visit_variable(&mut self, node: &'ast Variable) -> Flow {
        if let declaration::Binding::Identifier(name) = node.binding() {
            self.define(name);
        }
        bound_names(node).into_iter().for_each(|name| self.count_write(name));
        node.visit_with(self)
    }

    fn visit_assign_target(&mut self, node: &'ast AssignTarget) -> Flow {
        match node {
            AssignTarget::Identifier(name) => self.assign(name),
            AssignTarget::Pattern(pattern) => self.assign_all(bound_names(pattern)),
            AssignTarget::Access(_) => {}
        }
        node.visit_with(self)
    }

    fn visit_iterable_loop_initializer(&mut self, node: &'ast IterableLoopInitializer) -> Flow {
        match node {
            IterableLoopInitializer::Identifier(name) => self.assign(name),
            IterableLoopInitializer::Pattern(pattern) => self.assign_all(bound_names(pattern)),
            _ => {}
        }
        node.visit_with(self)
    }
}
