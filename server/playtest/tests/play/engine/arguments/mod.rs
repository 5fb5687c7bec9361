//! A command acts on what was named, and on nothing else.

mod naming;
mod table;
