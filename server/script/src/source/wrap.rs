//! Rewrites a script so that it keeps its variables to itself and its loops can be stopped.

use super::{
    bindings::Binding,
    outline::Outline,
    tokens::{Kind, Tokens},
};

/// The global that every turn of a loop calls. It returns `true`, or stops the script.
pub(crate) const LOOP_CHECK: &str = "__chitterLoop";

/// The global that is called before each `throw` in a script with async functions, to note its line.
pub(crate) const THROW_MARK: &str = "__chitterThrow";

/// The outer function's parameters stand in for implicit globals. The inner one starts with the
/// script itself, so that `"use strict"` still counts.
pub(super) fn wrap(source: &str, outline: &Outline) -> String {
    let parameters = outline.implicit_globals.join(", ");
    let body = mark_throws(check_loops(source, outline.loops), outline.throws);
    let names = || outline.names.iter().enumerate();
    let reads = names().map(|(slot, name)| format!("case {slot}: return {};", name.text));
    let writes = names()
        .filter(|(_, name)| name.binding == Binding::Variable)
        .map(|(slot, name)| format!("case -{}: {} = __chitterValue; return;", slot + 1, name.text));
    let cases: String = reads.chain(writes).collect();
    format!(
        "(function ({parameters}) {{ return function () {{ {body}\n\
         ;return (__chitterSlot, __chitterValue) => {{ switch (__chitterSlot) {{ {cases} }} }}; \
         }}(); }})"
    )
}

/// boa records where calls are but not where loops are, so a call in each loop is what lets a
/// fault name the loop's line.
fn check_loops(source: &str, loops: usize) -> String {
    let checks = loop_checks(source);
    // The parser knows better than the tokenizer, which a method named `for` would fool. Unchecked
    // loops are still stopped, by the instruction counter.
    if checks.len() != loops {
        return source.to_owned();
    }
    insert(source, checks)
}

fn mark_throws(source: String, throws: usize) -> String {
    if throws == 0 || !source.contains("async") {
        return source;
    }
    let keywords = Tokens::new(&source).filter(|it| it.kind == Kind::Keyword && it.text == "throw");
    let marks = Vec::from_iter(keywords.map(|it| (it.end, format!(" {THROW_MARK}(), "))));
    // As with loops, a property named `throw` fools the tokenizer.
    if marks.len() == throws { insert(&source, marks) } else { source }
}

/// Puts each text at its offset. The offsets are in order.
fn insert(source: &str, insertions: Vec<(usize, String)>) -> String {
    let mut result = String::new();
    let mut copied = 0;
    for (offset, text) in insertions {
        result.extend([&source[copied..offset], &text]);
        copied = offset;
    }
    result + &source[copied..]
}

/// What to insert, and where, in order.
fn loop_checks(source: &str) -> Vec<(usize, String)> {
    let mut checks = Vec::new();
    // For each open bracket, the keyword just before it.
    let mut open = Vec::new();
    let mut keyword = None;
    for token in Tokens::new(source) {
        match token.kind {
            Kind::Open => {
                // In the condition, because this `while` may be the end of a `do`.
                if keyword == Some("while") {
                    checks.push((token.end, format!("{LOOP_CHECK}(), ")));
                }
                open.push(keyword);
            }
            Kind::Close | Kind::CloseHead => {
                let opened_by = open.pop().flatten();
                // Before the body, in a form that needs no braces and captures no `else`.
                if opened_by == Some("for") {
                    checks.push((token.end, format!(" if (!{LOOP_CHECK}()); else ")));
                }
            }
            _ => {}
        }
        keyword = (token.kind == Kind::Keyword).then_some(token.text);
    }
    checks
}
