//! The file formats: what builders write, key for key, before anything is linked.
//!
//! Every key is a [`Field`](crate::yaml::Field), so a bad value costs only itself. Messages call a
//! type by its name, so `SpawnEntry` reads "a spawn entry". Keys that are recognised but not acted
//! on are listed in [`FOREIGN`].
//!
//! The comment on a key is for builders: editors show it, by way of [`crate::schema`].

mod buff;
mod door;
mod foreign;
mod item;
mod kind;
mod lid;
mod loot;
mod mob;
mod named_kind;
mod palette;
mod powers;
mod quest;
mod room;
mod slots;
mod supplies;
mod terrain;
mod values;
mod wording;
mod words;

pub(crate) use self::{
    buff::*, door::*, foreign::*, item::*, kind::*, lid::*, loot::*, mob::*, palette::*, powers::*,
    quest::*, room::*, slots::*, supplies::*, terrain::*, values::*, wording::*, words::*,
};
pub use self::{kind::Kind, named_kind::NamedKind};
