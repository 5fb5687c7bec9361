//! How a function of the script API, or a hook, describes itself.

use super::{Receiver, Type};

/// What an engine needs to know of a function in order to bind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Function {
    /// What it is a method of; `None` for a global.
    pub receiver: Option<Receiver>,
    /// A global with a dot in its name, such as `console.log`, is a member of a global object.
    pub name: &'static str,
    pub params: &'static [Coercion],
}

/// How an argument is coerced. Arguments are never counted: extra ones are dropped, and a missing,
/// `null` or `undefined` one becomes 0, `""`, `false` or `Null`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Coercion {
    /// To `Value::Int`: ToNumber, truncated, with NaN as 0.
    Int,
    /// As [`Self::Int`], but `Null` if it is missing, `null` or `undefined`.
    OptionalInt,
    /// To `Value::Int` or `Value::Float`: ToNumber, with NaN and the infinities as 0.
    Number,
    /// To `Value::Str`.
    Str,
    /// To `Value::Bool`.
    Bool,
    /// Copied as it is. A symbol, or a function within an object or an array, becomes `Null`.
    Any,
    /// This and every later argument, each as [`Self::Any`], in one `Value::List`.
    Rest,
}

/// What the lint, the declarations and the manual know of a function or a hook.
#[derive(Clone, Copy, Debug)]
pub struct Signature {
    pub name: &'static str,
    /// Its doc comment, which is written for the authors of scripts.
    pub doc: &'static str,
    pub params: &'static [Parameter],
    pub result: Type,
}

#[derive(Clone, Copy, Debug)]
pub struct Parameter {
    /// Its name in Rust.
    pub(crate) identifier: &'static str,
    pub kind: Type,
    /// The engine lets a script leave out any argument, but editors allow it only for these.
    pub is_optional: bool,
}

impl Parameter {
    /// Its name as scripts spell it: `room_id` is `roomId`, and `_unused` is `unused`.
    pub fn name(&self) -> String {
        let mut words = self.identifier.split('_').filter(|word| !word.is_empty());
        let first = words.next().unwrap_or_default().to_owned();
        words.fold(first, |name, word| name + &word[..1].to_uppercase() + &word[1..])
    }
}

/// Makes a [`Signature`] from the parts of a Rust function's own.
macro_rules! signature {
    (@is_optional) => { false };
    (@is_optional optional) => { true };
    ($name:expr, [$($doc:literal)*], ($($(#[$mark:ident])? $param:ident: $kind:ty),*)) => {
        $crate::script::signature!($name, [$($doc)*], ($($(#[$mark])? $param: $kind),*) -> ())
    };
    (
        $name:expr, [$($doc:literal)*],
        ($($(#[$mark:ident])? $param:ident: $kind:ty),*) -> $result:ty
    ) => {
        $crate::script::Signature {
            name: $name,
            doc: {
                let doc = concat!($($doc),*);
                assert!(!doc.is_empty(), concat!($name, " needs a doc comment"));
                doc
            },
            params: &[$($crate::script::Parameter {
                identifier: stringify!($param),
                kind: <$kind as $crate::script::Typed>::TYPE,
                is_optional: $crate::script::signature!(@is_optional $($mark)?),
            }),*],
            result: <$result as $crate::script::Typed>::TYPE,
        }
    };
}
pub(crate) use signature;
