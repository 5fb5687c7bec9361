//! What both the declarations and the manual need: types as TypeScript spells them, and doc
//! comments.

use chitter_game::{
    api::Row,
    script::{Parameter, Type},
};

/// Whether a script gives a value or gets it. What it gives may be `readonly` or `unknown`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Flow {
    FromScript,
    ToScript,
}

pub(crate) fn spell(kind: &Type, flow: Flow) -> String {
    let union = |choices: Vec<String>| choices.join(" | ");
    match kind {
        Type::Void => "void".into(),
        Type::Any if flow == Flow::FromScript => "unknown".into(),
        Type::Any => "any".into(),
        Type::Boolean => "boolean".into(),
        Type::False => "false".into(),
        Type::Integer | Type::Number | Type::Id(_) => "number".into(),
        Type::Text | Type::Phrase(_) => "string".into(),
        Type::Choice(words) => union(words.iter().map(|word| format!("'{word}'")).collect()),
        Type::Object(receiver) => format!("{receiver:?}"),
        Type::Mob => "Actor".into(),
        Type::Promise(inner) => format!("Promise<{}>", spell(inner, flow)),
        Type::Nullable(inner) => format!("{} | null", spell(inner, flow)),
        Type::Either(choices) => union(choices.iter().map(|it| spell(it, flow)).collect()),
        Type::List(entry) if flow == Flow::FromScript => format!("readonly {}", array(entry, flow)),
        Type::List(entry) | Type::Rest(entry) => array(entry, flow),
        Type::Dictionary { key, value } => {
            format!("Record<{}, {}>", spell(key, flow), spell(value, flow))
        }
        Type::Record(fields) => {
            let fields = fields.iter().map(|it| format!("{}: {}", it.name, spell(&it.kind, flow)));
            format!("{{ {} }}", Vec::from_iter(fields).join("; "))
        }
        Type::Named { name, .. } => (*name).into(),
    }
}

fn array(entry: &Type, flow: Flow) -> String {
    let entry = spell(entry, flow);
    if entry.contains(' ') { format!("({entry})[]") } else { format!("{entry}[]") }
}

/// A parameter's name, marked if it is optional or takes the remaining arguments.
pub(crate) fn marked_name(param: &Parameter) -> String {
    match param.kind {
        Type::Rest(_) => format!("...{}", param.name()),
        _ if param.is_optional => format!("{}?", param.name()),
        _ => param.name(),
    }
}

/// A doc comment on one line.
pub(crate) fn unwrapped(doc: &str) -> String {
    Vec::from_iter(doc.split_whitespace()).join(" ")
}

pub(crate) fn doc_of(row: &Row) -> String {
    match row.calls_each_member() {
        true => format!("Calls each member's `{}`.", row.signature.name),
        false => unwrapped(row.signature.doc),
    }
}

/// A type that is declared once, and then known by its name.
pub(crate) struct Named {
    pub(crate) name: &'static str,
    pub(crate) doc: &'static str,
    pub(crate) definition: &'static Type,
}

/// The named types that any function or hook uses, in the order of their names.
pub(crate) fn named_types() -> Vec<Named> {
    let mut found = Vec::new();
    for signature in crate::signatures() {
        signature.params.iter().for_each(|param| collect(&param.kind, &mut found));
        collect(&signature.result, &mut found);
    }
    found.sort_by_key(|it| it.name);
    found
}

fn collect(kind: &Type, found: &mut Vec<Named>) {
    match *kind {
        Type::Nullable(inner)
        | Type::List(inner)
        | Type::Rest(inner)
        | Type::Dictionary { value: inner, .. } => collect(inner, found),
        Type::Either(choices) => choices.iter().for_each(|it| collect(it, found)),
        Type::Record(fields) => fields.iter().for_each(|it| collect(&it.kind, found)),
        Type::Named { name, doc, definition } => match found.iter().find(|it| it.name == name) {
            Some(known) => {
                let [first, second] = [known.definition, definition].map(|it| format!("{it:?}"));
                assert_eq!(first, second, "two types are called {name}");
            }
            None => {
                found.push(Named { name, doc, definition });
                collect(definition, found);
            }
        },
        _ => {}
    }
}
