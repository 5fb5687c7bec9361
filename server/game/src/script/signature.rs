//! How a function of the script API describes itself.

use super::Receiver;

/// One function of the script API.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Function {
    /// What it is a method of; `None` for a global.
    pub receiver: Option<Receiver>,
    /// A global with a dot in its name, such as `console.log`, is a member of a global object.
    pub name: &'static str,
    pub params: &'static [Param],
}

/// How an argument is coerced. Arguments are never counted: extra ones are dropped, and a missing,
/// `null` or `undefined` one becomes 0, `""`, `false` or `Null`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Param {
    /// To [`Value::Int`]: ToNumber, truncated, with NaN as 0.
    Int,
    /// As [`Self::Int`], but `Null` if it is missing, `null` or `undefined`.
    OptionalInt,
    /// To [`Value::Int`] or [`Value::Float`]: ToNumber, with NaN and the infinities as 0.
    Number,
    /// To [`Value::Str`].
    Str,
    /// To [`Value::Bool`].
    Bool,
    /// Copied as it is. A symbol, or a function within an object or an array, becomes `Null`.
    Any,
    /// This and every later argument, each as [`Self::Any`], in one [`Value::List`].
    Rest,
}
