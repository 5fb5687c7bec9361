//! `scripts/chitter.d.ts` against the tables of functions and hooks.

use std::collections::BTreeMap;

use chitter_game::{
    api::functions,
    script::{Function, Param},
    vocabulary::ScriptKind,
};

const DECLARATIONS: &str = include_str!("../../../scripts/chitter.d.ts");

struct Declared {
    is_documented: bool,
    /// Each as written: `name?: type`.
    params: Vec<String>,
}

/// The globals and the methods of the game's objects, by [`full_name`].
fn declared() -> BTreeMap<String, Declared> {
    // A long list of parameters has a line for each.
    let text = DECLARATIONS.replace("(\n  ", "(").replace(",\n  ", ", ").replace("\n)", ")");
    let (mut all, mut scope, mut is_documented) = (BTreeMap::new(), "", false);
    for line in text.lines().map(str::trim) {
        let code = line.trim_start_matches("declare ").trim_start_matches("function ");
        if let Some(opener) = code.strip_suffix(" {") {
            scope = opener.rsplit(' ').next().unwrap_or_default();
        } else if code.starts_with('}') {
            scope = "";
        } else if !code.starts_with('/')
            && !scope.ends_with("Hooks")
            && let Some((name, rest)) = code.split_once('(')
            && let Some((params, _)) = rest.rsplit_once("): ")
        {
            let params = params.split_terminator(", ").map(str::to_owned).collect();
            let name = if scope.is_empty() { name.to_owned() } else { format!("{scope}.{name}") };
            assert!(all.insert(name, Declared { is_documented, params }).is_none(), "{line}");
        }
        is_documented = line.ends_with("*/");
    }
    all
}

fn full_name(Function { receiver, name, .. }: &Function) -> String {
    receiver.map_or_else(|| (*name).to_owned(), |receiver| format!("{receiver:?}.{name}"))
}

/// A union may add what the engine converts, after the type that it converts to.
fn fits(written: &str, param: Param) -> bool {
    let (name, types) = written.split_once(": ").unwrap_or_default();
    let kind = match types.split(" | ").next() {
        _ if name.starts_with("...") => Param::Rest,
        Some("number") if matches!(param, Param::Int | Param::OptionalInt) => param,
        Some("number") => Param::Number,
        Some("string") => Param::Str,
        Some("boolean") => Param::Bool,
        _ => Param::Any,
    };
    kind == param
}

#[test]
fn the_declarations_match_the_api() {
    let (mut declared, mut faults) = (declared(), Vec::new());
    for function in functions() {
        let (name, wanted) = (full_name(&function), function.params);
        let Some(Declared { is_documented, params }) = declared.remove(&name) else {
            faults.push(format!("{name} is not declared; it takes {wanted:?}"));
            continue;
        };
        if params.len() != wanted.len() || !params.iter().zip(wanted).all(|(it, &to)| fits(it, to))
        {
            faults.push(format!("{name} takes {wanted:?}, but is declared with {params:?}"));
        }
        if !is_documented {
            faults.push(format!("{name} has no comment"));
        }
    }
    faults.extend(declared.keys().map(|name| format!("{name} is declared, but does not exist")));
    assert!(faults.is_empty(), "in scripts/chitter.d.ts:\n{}", faults.join("\n"));
}

#[test]
fn the_declared_hooks_are_those_that_the_game_calls() {
    for kind in ScriptKind::ALL {
        let opener = format!("interface {kind:?}Hooks {{");
        let body = DECLARATIONS.lines().skip_while(|line| *line != opener);
        let members = body.take_while(|line| *line != "}").filter(|line| line.ends_with(';'));
        let declared = members.filter_map(|line| {
            let (name, params) = line.trim().trim_start_matches("[hook: `").split_once('(')?;
            let (params, _) = params.split_once(')')?;
            Some((name.split('$').next()?, params.split_terminator(", ").count()))
        });
        let called = kind.hooks().iter().map(|hook| (hook.name, hook.params.len()));
        assert_eq!(BTreeMap::from_iter(declared), BTreeMap::from_iter(called), "{kind:?}");
    }
}
