//! YAML, in two steps: text to a [`Node`] tree that keeps every scalar's text and place, and that
//! tree to the file formats, through a deserializer that reports a bad value and carries on.

mod de;
mod field;
mod keys;
mod syntax;
mod tree;

pub(crate) use self::{
    de::read,
    field::{At, Entries, Field, List, Pairs},
    keys::{Foreign, Treatment},
    syntax::parse,
    tree::{Node, Value, without_repeats},
};
