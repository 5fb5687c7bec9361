//! Plain data: values of which everything can be read, and from which an equal one can be made.
//!
//! An object is plain if it is of a kind listed here, has that kind's prototype, can be extended,
//! has only ordinary properties with plain values, and is found in one place only.

mod reader;
mod viewer;
mod writer;

use boa_engine::{JsString, JsValue, js_string, property::PropertyKey};
use chitter_game::script::Handle;

pub(crate) use self::viewer::{view_value, view_variables};
pub(super) use self::{reader::Reader, writer::Writer};

#[derive(PartialEq)]
pub(super) enum Plain {
    Primitive(Primitive),
    Object(Box<Object>),
    /// A top-level function in its own slot, with all that a script could have changed about it.
    Function {
        is_async: bool,
        has_prototype: bool,
        length: Primitive,
        name: Primitive,
    },
    /// The top-level function of this slot, held somewhere else too.
    FunctionIn(usize),
}

/// Any primitive but a symbol, whose identity a fresh run would not share.
pub(super) struct Primitive(JsValue);

/// Unlike `===`, this tells 0 from -0 and takes NaN for itself.
impl PartialEq for Primitive {
    fn eq(&self, other: &Self) -> bool {
        JsValue::same_value(&self.0, &other.0)
    }
}

#[derive(PartialEq)]
pub(super) struct Object {
    kind: Kind,
    /// In their order, and with the kind's built-in property, if it has one.
    properties: Vec<(PropertyKey, Plain)>,
    /// A set's members, or a map's keys and values by turns.
    members: Vec<Plain>,
}

#[derive(PartialEq)]
enum Kind {
    Ordinary,
    Array,
    Map,
    Set,
    Date(Primitive),
    RegExp { source: JsString, flags: JsString },
    Handle(Handle),
}

impl Plain {
    /// Whether the object that `earlier` describes can be made into this by changing its contents.
    pub(super) fn can_refill(&self, earlier: &Self) -> bool {
        matches!((self, earlier), (Self::Object(now), Self::Object(then)) if now.kind == then.kind)
    }
}

impl Kind {
    /// Whether every object of the kind has this property, which can be set but not deleted.
    fn is_built_in(&self, key: &PropertyKey) -> bool {
        match (self, key) {
            (Self::Array, PropertyKey::String(name)) => *name == js_string!("length"),
            (Self::RegExp { .. }, PropertyKey::String(name)) => *name == js_string!("lastIndex"),
            _ => false,
        }
    }
}
