//! Writes the tables of `docs/scripting.md`. Each stands between `<!-- generated: NAME -->` and
//! `<!-- end -->`, and the rest of the page is left as it is.

use chitter_game::{
    api::EVENT_FLAGS,
    script::{Field, Receiver, Signature, Type},
    vocabulary::{ScriptKind, word_hook_start},
};

use crate::{
    rows_of,
    types::{Flow, Named, doc_of, marked_name, named_types, spell, unwrapped},
};

const END: &str = "<!-- end -->";

pub(crate) fn with_tables(page: &str) -> String {
    let mut page = page.to_owned();
    for (name, table) in tables() {
        let marker = format!("<!-- generated: {name} -->");
        let start = page.find(&marker).map(|at| at + marker.len());
        let place = start.and_then(|start| Some(start..start + page[start..].find(END)?));
        let place = place.unwrap_or_else(|| panic!("the page needs `{marker}` and then `{END}`"));
        page.replace_range(place, &format!("\n\n{table}\n"));
    }
    page
}

fn tables() -> Vec<(String, String)> {
    let flags = EVENT_FLAGS.flags.iter().map(|flag| [code(flag.name), unwrapped(flag.doc)]);
    let mut tables = vec![
        ("globals".to_owned(), functions("Function", None)),
        (EVENT_FLAGS.name.to_owned(), table(["Flag", "Effect"], flags)),
        ("types".to_owned(), Vec::from_iter(named_types().iter().map(named_type)).join("\n")),
    ];
    tables.extend(Receiver::ALL.map(|it| (format!("{it:?}"), functions("Method", Some(it)))));
    tables.extend(ScriptKind::ALL.map(|kind| {
        let hooks = kind.table().hooks.iter().map(|hook| [call(hook), unwrapped(hook.doc)]);
        (format!("{kind:?}Hooks"), table(["Hook", "When, and what an answer does"], hooks))
    }));
    tables
}

fn functions(title: &str, receiver: Option<Receiver>) -> String {
    let rows = rows_of(receiver).map(|row| {
        let result = match row.signature.result {
            Type::Void => String::new(),
            result => code(&spell(&result, Flow::ToScript)),
        };
        [call(&row.signature), result, doc_of(row)]
    });
    table([title, "Result", "Description"], rows)
}

fn call(Signature { name, params, .. }: &Signature) -> String {
    let word = if word_hook_start(name).is_some() { "WORD" } else { "" };
    code(&format!("{name}{word}({})", Vec::from_iter(params.iter().map(marked_name)).join(", ")))
}

fn named_type(Named { name, doc, definition }: &Named) -> String {
    let doc = unwrapped(doc);
    match definition {
        Type::Record(fields) => {
            let fields = table(["Field", "Type", "Notes"], flattened("", fields));
            format!("**`{name}`**: {doc}\n\n{fields}")
        }
        other => format!("**`{name}`** (`{}`): {doc}\n", spell(other, Flow::ToScript)),
    }
}

/// A row for each field. Those of a record within the record have dotted names.
fn flattened(prefix: &str, fields: &[Field]) -> Vec<[String; 3]> {
    let rows = fields.iter().flat_map(|Field { name, doc, kind }| match kind {
        Type::Record(inner) => flattened(&format!("{prefix}{name}."), inner),
        _ => {
            let kind = code(&spell(kind, Flow::ToScript));
            vec![[code(&format!("{prefix}{name}")), kind, unwrapped(doc)]]
        }
    });
    rows.collect()
}

fn code(text: &str) -> String {
    format!("`{text}`")
}

fn table<const N: usize>(titles: [&str; N], rows: impl IntoIterator<Item = [String; N]>) -> String {
    let rows = rows.into_iter().map(|row| row.map(|cell| cell.replace('|', "\\|")).join(" | "));
    let rows: String = rows.map(|row| format!("| {row} |\n")).collect();
    format!("| {} |\n{}|\n{rows}", titles.join(" | "), "|---".repeat(N))
}
