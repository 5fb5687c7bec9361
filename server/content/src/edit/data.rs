//! What a file means to the loader, and what each edit should make of that.

use std::collections::BTreeMap;

use super::{EditError, is_key, place};
use crate::{
    report::Report,
    yaml::{self, Node, Value},
};

/// A tree without places. A map or list is never empty: like the loader, this takes that for null.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Data {
    Null,
    Scalar(String),
    List(Vec<Data>),
    Map(BTreeMap<String, Data>),
}

impl Data {
    pub(super) fn read(source: &str) -> Result<Self, EditError> {
        let report = Report::default();
        let root = yaml::parse(source, report.on(""));
        match report.finish().into_iter().next() {
            Some(fault) => Err(EditError::Syntax { line: fault.line, message: fault.message }),
            None => Ok(Self::of(&root)),
        }
    }

    fn of(node: &Node) -> Self {
        match &node.value {
            Value::Scalar(text) => Self::scalar(text),
            Value::List(items) if !items.is_empty() => {
                Self::List(items.iter().map(Self::of).collect())
            }
            _ => Self::map(node.entries().iter().map(|(key, it)| (&*key.value, Self::of(it)))),
        }
    }

    fn scalar(text: &str) -> Self {
        if text.trim().is_empty() { Self::Null } else { Self::Scalar(text.to_owned()) }
    }

    fn map<'a>(entries: impl Iterator<Item = (&'a str, Self)>) -> Self {
        let entries: BTreeMap<_, _> = entries.map(|(key, it)| (key.to_owned(), it)).collect();
        if entries.is_empty() { Self::Null } else { Self::Map(entries) }
    }

    /// Each scalar in this value, with its path. This value's own path is `above`.
    pub(super) fn scalars(&self, above: &[String]) -> Vec<(Vec<String>, String)> {
        let under = |key: String, value: &Self| value.scalars(&[above, &[key]].concat());
        match self {
            Self::Null => Vec::new(),
            Self::Scalar(text) => vec![(above.to_vec(), text.clone())],
            Self::List(items) => {
                items.iter().enumerate().flat_map(|(at, it)| under(at.to_string(), it)).collect()
            }
            Self::Map(entries) => {
                entries.iter().flat_map(|(key, it)| under(key.clone(), it)).collect()
            }
        }
    }

    pub(super) fn set(&mut self, path: &[&str], value: &str) -> Result<(), EditError> {
        match self.reach(path)? {
            old @ (Self::Null | Self::Scalar(_)) if !path.is_empty() => *old = Self::scalar(value),
            _ => return Err(wrong_shape(path, "a single value")),
        }
        Ok(())
    }

    pub(super) fn append(
        &mut self,
        path: &[&str],
        fields: &[(&str, &str)],
    ) -> Result<(), EditError> {
        let item = Self::map(fields.iter().map(|&(key, value)| (key, Self::scalar(value))));
        match self.reach(path)? {
            Self::List(items) => items.push(item),
            old @ Self::Null if !path.is_empty() => *old = Self::List(vec![item]),
            _ => return Err(wrong_shape(path, "a list")),
        }
        Ok(())
    }

    pub(super) fn remove(&mut self, path: &[&str]) -> Result<(), EditError> {
        self.prune(path, 0).ok_or_else(|| EditError::Missing { place: place(path) })
    }

    /// `None` if there is nothing at `path`, of which `depth` keys lead here.
    fn prune(&mut self, path: &[&str], depth: usize) -> Option<()> {
        let Self::Map(entries) = self else { return None };
        let key = written(entries, path.get(..=depth)?)?;
        let child = entries.get_mut(&key)?;
        let is_last = depth + 1 == path.len();
        if !is_last {
            child.prune(path, depth + 1)?;
        }
        if is_last || *child == Self::Null {
            entries.remove(&key);
        }
        if entries.is_empty() {
            *self = Self::Null;
        }
        Some(())
    }

    /// The value at `path`, which is null if it had to be made.
    fn reach(&mut self, path: &[&str]) -> Result<&mut Self, EditError> {
        let Some((last, above)) = path.split_last() else { return Ok(self) };
        let parent = self.reach(above)?;
        if *parent == Self::Null {
            *parent = Self::Map(BTreeMap::new());
        }
        let child = match parent {
            Self::List(items) => last.parse().ok().and_then(|at: usize| items.get_mut(at)),
            Self::Map(entries) => {
                let key = written(entries, path).unwrap_or_else(|| (*last).to_owned());
                Some(entries.entry(key).or_insert(Self::Null))
            }
            Self::Null | Self::Scalar(_) => None,
        };
        child.ok_or_else(|| wrong_shape(above, "a set of keys"))
    }
}

/// How the file spells the key that ends `path`.
fn written(entries: &BTreeMap<String, Data>, path: &[&str]) -> Option<String> {
    entries.keys().find(|key| is_key(key, path)).cloned()
}

fn wrong_shape(path: &[&str], expected: &'static str) -> EditError {
    EditError::WrongShape { place: place(path), expected }
}
