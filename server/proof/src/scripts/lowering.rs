//! Walks a script's statements, and keeps track of the tests that have been passed on the way.

use std::{convert::Infallible, mem, ops::ControlFlow, ptr};

use boa_engine::{
    ast::{
        Declaration, Expression, Script, Spanned, Statement,
        declaration::{Binding, Variable},
        expression::{
            Identifier,
            access::{PropertyAccess, PropertyAccessField},
            operator::binary::RelationalOp,
        },
        function::{FormalParameterList, FunctionBody},
        property::PropertyName,
        statement::{ForOfLoop, If, Switch, iteration::IterableLoopInitializer},
        visitor::{VisitWith, Visitor},
    },
    interner::{Interner, Sym},
};
use chitter_script::syntax::{first_line, function_in};

use super::program::{
    Arguments, Atom, Comparison, DEAD, Function, Guard, GuardId, Program, Scope, TOP, Term, TermId,
    UNKNOWN,
};

pub(super) fn lower(script: &Script, names: &Interner) -> Program {
    let program = Program {
        terms: vec![Term::Atom(Atom::Unknown)],
        guards: vec![Guard::Top, Guard::Dead],
        ..Program::default()
    };
    let mut lowering = Lowering {
        program,
        names,
        scope: None,
        guard: TOP,
        entry: TOP,
        depth: 0,
        own_parameters: ptr::null(),
        callback_entry: None,
    };
    for (name, ..) in script.statements().iter().filter_map(function_in) {
        lowering.program.uses.insert(lowering.text(name.sym()), Vec::new());
    }
    for item in script.statements().iter() {
        (lowering.scope, lowering.guard) = (None, TOP);
        if let Some((name, parameters, is_async)) = function_in(item) {
            let (name, place) = (lowering.text(name.sym()), lowering.program.functions.len());
            lowering.program.functions.push(Function { name, is_async, returns: Vec::new() });
            (lowering.scope, lowering.own_parameters) = (Some(place), parameters);
            lowering.guard = lowering.add_guard(Guard::Entered(place));
        }
        lowering.entry = lowering.guard;
        lowering.walk(item);
    }
    lowering.program
}

pub(super) struct Lowering<'a> {
    pub program: Program,
    names: &'a Interner,
    pub scope: Scope,
    pub guard: GuardId,
    /// The guard at the start of the innermost function.
    entry: GuardId,
    /// How many functions deep the walk is.
    depth: usize,
    /// The parameters of the top-level function. The pointer is only ever compared.
    own_parameters: *const FormalParameterList,
    /// What the first parameter of the next function is given, as by `forEach`.
    pub callback_entry: Option<TermId>,
}

type Flow = ControlFlow<Infallible>;

impl Lowering<'_> {
    pub(super) fn text(&self, sym: Sym) -> String {
        self.names.resolve_expect(sym).to_string()
    }

    pub(super) fn walk(&mut self, node: &impl VisitWith) {
        let ControlFlow::Continue(()) = node.visit_with(self);
    }

    pub(super) fn add(&mut self, term: Term) -> TermId {
        self.program.terms.push(term);
        self.program.terms.len() - 1
    }

    fn add_guard(&mut self, guard: Guard) -> GuardId {
        self.program.guards.push(guard);
        self.program.guards.len() - 1
    }

    /// The present guard, once a test has come out this way.
    pub(super) fn passing(&mut self, test: TermId, outcome: bool) -> GuardId {
        match self.guard {
            DEAD => DEAD,
            before => self.add_guard(Guard::Passed(before, test, outcome)),
        }
    }

    /// Does something under another guard, and also gives the guard at its end.
    pub(super) fn under<T>(
        &mut self,
        guard: GuardId,
        lower: impl FnOnce(&mut Self) -> T,
    ) -> (T, GuardId) {
        let before = mem::replace(&mut self.guard, guard);
        (lower(self), mem::replace(&mut self.guard, before))
    }

    pub(super) fn mention(&mut self, name: &Identifier) -> String {
        let text = self.text(name.sym());
        self.program.mentions.entry(text.clone()).or_insert(first_line(name.span()));
        text
    }

    pub(super) fn define(&mut self, scope: Scope, name: &Identifier, value: TermId) {
        let name = self.text(name.sym());
        let outermost = self.scope.filter(|_| self.depth == 0);
        // A top-level function's own name is not a second value for that name.
        if outermost.is_none_or(|it| self.program.functions[it].name != name) {
            self.program.definitions.entry((scope, name)).or_default().push((self.guard, value));
        }
    }

    fn bind(&mut self, binding: &Binding, value: TermId) {
        match binding {
            Binding::Identifier(name) => self.define(self.scope, name, value),
            Binding::Pattern(pattern) => self.walk(pattern),
        }
    }

    fn statement_under(&mut self, guard: GuardId, node: &Statement) -> GuardId {
        self.under(guard, |it| it.statement(node)).1
    }

    fn statement(&mut self, node: &Statement) {
        let before = self.guard;
        match node {
            Statement::If(choice) => self.choice(choice),
            Statement::Switch(switch) => self.switch(switch),
            Statement::ForOfLoop(each) => self.each(each),
            Statement::WhileLoop(repeat) => {
                let test = self.term(repeat.condition());
                let guard = self.passing(test, true);
                self.statement_under(guard, repeat.body());
            }
            Statement::DoWhileLoop(repeat) => {
                self.statement_under(before, repeat.body());
                self.term(repeat.cond());
            }
            Statement::Try(attempt) => {
                self.under(before, |it| it.walk(attempt.block()));
                self.under(before, |it| attempt.catch().map(|catch| it.walk(catch)));
                self.under(before, |it| attempt.finally().map(|finally| it.walk(finally)));
            }
            Statement::Return(leave) => {
                let value = leave.target().map(|it| self.term(it));
                if let (Some(function), Some(value), 1) = (self.scope, value, self.depth) {
                    self.program.functions[function].returns.push((before, value));
                }
                self.guard = DEAD;
            }
            Statement::Throw(_) | Statement::Break(_) | Statement::Continue(_) => {
                self.walk(node);
                self.guard = DEAD;
            }
            Statement::Block(_) => self.walk(node),
            // A loop or a label may be left from anywhere within it.
            _ => {
                self.program.is_opaque |= matches!(node, Statement::With(_));
                self.under(before, |it| it.walk(node));
            }
        }
    }

    fn choice(&mut self, choice: &If) {
        let test = self.term(choice.cond());
        let starts = [true, false].map(|outcome| self.passing(test, outcome));
        let passed = self.statement_under(starts[0], choice.body());
        let failed = choice.else_node().map_or(starts[1], |it| self.statement_under(starts[1], it));
        self.guard = match [passed, failed] {
            [DEAD, only] | [only, DEAD] => only,
            ends if ends == starts => self.guard,
            _ => self.add_guard(Guard::Either(passed, failed)),
        };
    }

    fn switch(&mut self, switch: &Switch) {
        let (value, mut falling) = (self.term(switch.val()), DEAD);
        for case in switch.cases() {
            let mut guard = self.guard;
            if let Some(label) = case.condition() {
                let (op, at) = (RelationalOp::StrictEqual, first_line(label.span()));
                let sides = [value, self.term(label)];
                let test = self.add(Term::Comparison(Comparison { op, sides, guard, at }));
                guard = self.passing(test, true);
            }
            if falling != DEAD {
                guard = self.add_guard(Guard::Either(guard, falling));
            }
            falling = self.under(guard, |it| it.walk(case.body())).1;
        }
    }

    fn each(&mut self, each: &ForOfLoop) {
        let list = self.term(each.iterable());
        let entry = self.add(Term::Entry(list, None));
        match each.initializer() {
            IterableLoopInitializer::Identifier(name) => self.define(None, name, entry),
            IterableLoopInitializer::Var(variable) => self.bind(variable.binding(), entry),
            IterableLoopInitializer::Let(binding) | IterableLoopInitializer::Const(binding) => {
                self.bind(binding, entry);
            }
            other => self.walk(other),
        }
        self.statement_under(self.guard, each.body());
    }
}

impl<'ast> Visitor<'ast> for Lowering<'_> {
    type BreakTy = Infallible;

    fn visit_statement(&mut self, node: &'ast Statement) -> Flow {
        self.statement(node);
        Flow::Continue(())
    }

    fn visit_expression(&mut self, node: &'ast Expression) -> Flow {
        self.term(node);
        Flow::Continue(())
    }

    fn visit_declaration(&mut self, node: &'ast Declaration) -> Flow {
        // A function can be called from above the place where it is declared.
        let guard = if matches!(node, Declaration::Lexical(_)) { self.guard } else { self.entry };
        self.under(guard, |it| it.walk(node));
        Flow::Continue(())
    }

    fn visit_variable(&mut self, node: &'ast Variable) -> Flow {
        let value = match node.init() {
            Some(value) => self.term(value),
            None => self.add(Term::Atom(Atom::Null)),
        };
        self.bind(node.binding(), value);
        Flow::Continue(())
    }

    /// Reads are caught before they get here, so this name is given a value that is not followed.
    fn visit_identifier(&mut self, name: &'ast Identifier) -> Flow {
        self.define(None, name, UNKNOWN);
        // In `const a = function b() {}`, the function can call itself by its second name.
        if let (Some(function), 0) = (self.scope, self.depth) {
            let own = self.program.functions[function].name.clone();
            if own != self.text(name.sym()) {
                self.note_use(&own, Arguments::UNKNOWN);
            }
        }
        Flow::Continue(())
    }

    /// The same goes for this property.
    fn visit_property_access(&mut self, node: &'ast PropertyAccess) -> Flow {
        self.store(node, UNKNOWN);
        Flow::Continue(())
    }

    fn visit_property_access_field(&mut self, node: &'ast PropertyAccessField) -> Flow {
        self.key(node);
        Flow::Continue(())
    }

    fn visit_property_name(&mut self, node: &'ast PropertyName) -> Flow {
        self.property_name(node);
        Flow::Continue(())
    }

    fn visit_iterable_loop_initializer(&mut self, node: &'ast IterableLoopInitializer) -> Flow {
        if let IterableLoopInitializer::Var(variable) = node {
            self.bind(variable.binding(), UNKNOWN);
        }
        node.visit_with(self)
    }

    fn visit_formal_parameter_list(&mut self, node: &'ast FormalParameterList) -> Flow {
        let own = self.scope.filter(|_| ptr::eq(node, self.own_parameters));
        let mut entry = self.callback_entry.take();
        self.depth += 1;
        for (place, parameter) in node.as_ref().iter().enumerate() {
            let value = match (own, entry.take()) {
                _ if parameter.is_rest_param() => UNKNOWN,
                (Some(function), _) => self.add(Term::Parameter(function, place)),
                (None, entry) => entry.unwrap_or(UNKNOWN),
            };
            self.bind(parameter.variable().binding(), value);
            if parameter.init().is_some() {
                self.visit_variable(parameter.variable())?;
            }
        }
        self.depth -= 1;
        Flow::Continue(())
    }

    fn visit_function_body(&mut self, node: &'ast FunctionBody) -> Flow {
        let outer = mem::replace(&mut self.entry, self.guard);
        self.depth += 1;
        self.under(self.guard, |it| it.walk(node));
        self.depth -= 1;
        self.entry = outer;
        Flow::Continue(())
    }
}
