//! The file formats: what builders write, key for key, before anything is linked.
//!
//! Every key is a [`Field`](crate::yaml::Field), so a bad value costs only itself. Messages call a
//! type by its name, so `SpawnEntry` reads "a spawn entry". Keys that are recognised but not acted
//! on are listed in [`FOREIGN`].
//!
//! The comment on a key is for builders: editors show it, by way of [`crate::schema`].

mod foreign;
mod kind;
mod mob;
mod named_kind;
mod powers;
mod room;
mod terrain;
mod things;
mod values;
mod wording;
mod words;

pub(crate) use self::{
    foreign::*, kind::*, mob::*, named_kind::*, powers::*, room::*, terrain::*, things::*,
    values::*, wording::*, words::*,
};
