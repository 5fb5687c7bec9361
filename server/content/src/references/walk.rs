//! Walks a file's tree beside its schema.

use serde_json::Value as Json;

use super::{RefersTo, Written, is_alias, written};
use crate::{
    schema::{KEYS_REFER_TO, REFERS_TO},
    yaml::{Node, Value},
};

pub(super) fn find(schema: &Json, root: &Node, lines: &[&str]) -> Vec<Written> {
    let mut walk = Walk { root: schema, lines, found: Vec::new() };
    walk.visit(root, &[schema], None, "");
    walk.found
}

struct Walk<'a> {
    root: &'a Json,
    lines: &'a [&'a str],
    found: Vec<Written>,
}

impl<'a> Walk<'a> {
    /// `outer` is the mark of the list that the node is in.
    fn visit(&mut self, node: &Node, schemas: &[&'a Json], outer: Option<RefersTo>, key: &str) {
        let schemas = Vec::from_iter(schemas.iter().flat_map(|schema| self.forms(schema)));
        let mark = |keyword| {
            schemas.iter().find_map(|schema| RefersTo::from_mark(schema.get(keyword)?.as_str()?))
        };
        let refers_to = mark(REFERS_TO).or(outer);
        match &node.value {
            Value::List(items) => {
                let inner = Vec::from_iter(schemas.iter().filter_map(|it| it.get("items")));
                items.iter().for_each(|item| self.visit(item, &inner, refers_to, key));
            }
            Value::Map { entries, .. } => {
                for (name, value) in entries {
                    let key = [key, if key.is_empty() { "" } else { "." }, &name.value].concat();
                    self.found.extend(mark(KEYS_REFER_TO).map(|refers_to| Written {
                        refers_to,
                        key: key.clone(),
                        value: name.value.clone(),
                        start: Some(name.span),
                    }));
                    let inner = schemas.iter().filter_map(|schema| {
                        let own = schema.get("properties").and_then(|it| it.get(&name.value));
                        own.or(schema.get("additionalProperties"))
                    });
                    self.visit(value, &Vec::from_iter(inner), None, &key);
                }
            }
            _ => {
                let shared = || is_alias(node, self.lines).then_some(RefersTo::Nothing);
                let refers_to = refers_to.or_else(shared);
                self.found.extend(refers_to.and_then(|it| written(it, key, node, self.lines)));
            }
        }
    }

    /// A schema, with all those that it defers to.
    fn forms(&self, schema: &'a Json) -> Vec<&'a Json> {
        let pointer = schema.get("$ref").and_then(Json::as_str).and_then(|it| it.strip_prefix('#'));
        let choices = ["allOf", "anyOf", "oneOf"].into_iter();
        let choices = choices.filter_map(|keyword| schema.get(keyword)?.as_array()).flatten();
        let branches = ["then", "else"].into_iter().filter_map(|keyword| schema.get(keyword));
        let deferred = choices.chain(branches).chain(pointer.and_then(|it| self.root.pointer(it)));
        std::iter::once(schema).chain(deferred.flat_map(|it| self.forms(it))).collect()
    }
}
