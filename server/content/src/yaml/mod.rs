//! YAML, in two steps: text to a [`Node`] tree that keeps every scalar's text and place, and that
//! tree to the file formats, through a deserializer that reports a bad value and carries on.

mod access;
mod de;
mod field;
mod hints;
mod keys;
mod realign;
mod shape;
mod syntax;
mod texts;
mod tree;

pub(crate) use self::{
    de::{read, read_whole},
    field::{At, Entries, Field, List, Pairs},
    keys::{Foreign, Treatment},
    realign::realign_room,
    shape::{Keys, never_nested},
    syntax::parse,
    texts::check_texts,
    tree::{Node, Value, without_repeats},
};
