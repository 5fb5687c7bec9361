//! Writes `scripts/chitter.d.ts`.

use std::collections::BTreeMap;

use chitter_game::{
    api::EVENT_FLAGS,
    script::{Field, Receiver, Signature, Type},
    vocabulary::{ScriptKind, word_hook_start},
};

use crate::{
    rows_of,
    types::{Flow, Named, doc_of, marked_name, named_types, spell},
};

const HEADER: &str = "\
// The script API of Chitter, for editors and `tsc`. It is made from the engine's own tables, so do
// not edit it.
//
// Give a parameter's type in a comment, such as `@param {Actor} user`, to have it checked.
// What is \"queued\" happens just after the hook returns.
";

const WIDTH: usize = 100;

fn object_doc(receiver: Receiver) -> &'static str {
    match receiver {
        Receiver::Actor => {
            "A player or a mob. Compare ids, because two objects may stand for one actor."
        }
        Receiver::Room => "A room.",
        Receiver::Item => {
            "A copy of an item. It lasts through its hook's waits, but not from one hook to the next."
        }
        Receiver::Container => "A chest or the like, in a room.",
        Receiver::Party => "A live view of an actor's side. Someone in no party is a side of one.",
        Receiver::Pet => "A player's pet.",
    }
}

fn namespace_doc(path: &str) -> &'static str {
    match path {
        "console" => "The server's log.",
        "modules.follow" => "The `follow` command.",
        _ => panic!("say in {} what `{path}` is", file!()),
    }
}

pub(crate) fn declarations() -> String {
    let mut out = Writer { text: HEADER.to_owned(), indent: 0 };
    for receiver in Receiver::ALL {
        out.block(object_doc(receiver), &format!("interface {receiver:?}"), "", |out| {
            for row in rows_of(Some(receiver)) {
                out.function(&doc_of(row), row.signature.name, &row.signature, Flow::FromScript);
            }
        });
    }
    out.globals();
    out.block(EVENT_FLAGS.doc, &format!("declare const {}:", EVENT_FLAGS.name), ";", |out| {
        for flag in EVENT_FLAGS.flags {
            out.comment(flag.doc);
            out.line(&format!("readonly {}: {};", flag.name, flag.bits));
        }
    });
    named_types().iter().for_each(|named| out.named_type(named));
    for kind in ScriptKind::ALL {
        out.block(kind.table().doc, &format!("interface {kind:?}Hooks"), "", |out| {
            kind.table().hooks.iter().for_each(|hook| out.hook(hook));
        });
    }
    out.text
}

struct Writer {
    text: String,
    indent: usize,
}

impl Writer {
    fn line(&mut self, line: &str) {
        self.text += &format!("{}{line}\n", " ".repeat(self.indent));
    }

    fn fits(&self, line: &str) -> bool {
        self.indent + line.len() <= WIDTH
    }

    fn indented(&mut self, body: impl FnOnce(&mut Self)) {
        self.indent += 2;
        body(self);
        self.indent -= 2;
    }

    fn comment(&mut self, doc: &str) {
        let words = Vec::from_iter(doc.split_whitespace());
        let whole = format!("/** {} */", words.join(" "));
        if words.is_empty() {
            return;
        } else if self.fits(&whole) {
            return self.line(&whole);
        }
        self.line("/**");
        let mut line = " *".to_owned();
        for word in words {
            if !self.fits(&format!("{line} {word}")) {
                self.line(&line);
                line.truncate(2);
            }
            line += &format!(" {word}");
        }
        self.line(&line);
        self.line(" */");
    }

    /// Writes a declaration at the top level that has braces. `end` follows the closing one.
    fn block(&mut self, doc: &str, head: &str, end: &str, body: impl FnOnce(&mut Self)) {
        self.line("");
        self.comment(doc);
        self.line(&format!("{head} {{"));
        self.indented(body);
        self.line(&format!("}}{end}"));
    }

    fn function(&mut self, doc: &str, head: &str, signature: &Signature, flow: Flow) {
        self.comment(doc);
        self.call(head, signature, flow, ":");
    }

    /// Writes `head(parameters)`, then `joint`, then the result.
    fn call(&mut self, head: &str, signature: &Signature, flow: Flow, joint: &str) {
        let params = signature.params.iter();
        let params = params.map(|it| format!("{}: {}", marked_name(it), spell(&it.kind, flow)));
        let params = Vec::from_iter(params);
        let tail = format!("){joint} {};", spell(&signature.result, Flow::ToScript));
        let whole = format!("{head}({}{tail}", params.join(", "));
        if self.fits(&whole) {
            return self.line(&whole);
        }
        self.line(&format!("{head}("));
        self.indented(|out| {
            for (place, param) in params.iter().enumerate() {
                out.line(&format!("{param}{}", if place + 1 < params.len() { "," } else { "" }));
            }
        });
        self.line(&tail);
    }

    fn globals(&mut self) {
        let mut namespaces = BTreeMap::<_, Vec<_>>::new();
        self.line("");
        for row in rows_of(None) {
            match row.signature.name.rsplit_once('.') {
                Some((path, name)) => namespaces.entry(path).or_default().push((name, row)),
                None => {
                    let head = format!("declare function {}", row.signature.name);
                    self.function(&doc_of(row), &head, &row.signature, Flow::FromScript);
                }
            }
        }
        for (path, members) in namespaces {
            self.block(namespace_doc(path), &format!("declare namespace {path}"), "", |out| {
                for (name, row) in members {
                    let head = format!("function {name}");
                    out.function(&doc_of(row), &head, &row.signature, Flow::FromScript);
                }
            });
        }
    }

    fn hook(&mut self, hook: &Signature) {
        let Some(start) = word_hook_start(hook.name) else {
            return self.function(hook.doc, hook.name, hook, Flow::ToScript);
        };
        self.comment(hook.doc);
        self.call(&format!("[hook: `{start}${{string}}`]: "), hook, Flow::ToScript, " =>");
    }

    fn named_type(&mut self, Named { name, doc, definition }: &Named) {
        if let Type::Record(fields) = definition {
            return self.block(doc, &format!("type {name} ="), ";", |out| out.fields(fields));
        }
        self.line("");
        self.comment(doc);
        self.line(&format!("type {name} = {};", spell(definition, Flow::ToScript)));
    }

    fn fields(&mut self, fields: &[Field]) {
        for Field { name, doc, kind } in fields {
            self.comment(doc);
            if let Type::Record(inner) = kind {
                self.line(&format!("{name}: {{"));
                self.indented(|out| out.fields(inner));
                self.line("};");
            } else {
                self.line(&format!("{name}: {};", spell(kind, Flow::ToScript)));
            }
        }
    }
}
