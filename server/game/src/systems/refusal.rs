//! How a rule or a command says that it did nothing, and why.

use chitter_text::Text;

pub(crate) type Outcome = Result<(), Refusal>;

/// Why a command did nothing.
pub(crate) enum Refusal {
    /// The line fits none of the command's forms.
    Usage,
    Because(Text),
    /// A script has said no, and has given whatever reason there is to give.
    Vetoed,
}

pub(crate) fn refuse<T>(reason: impl Into<Text>) -> Result<T, Refusal> {
    Err(because(reason))
}

/// Refuses for this reason, if there is one.
pub(crate) fn unless(objection: Option<Text>) -> Outcome {
    objection.map_or(Ok(()), refuse)
}

pub(crate) fn because<T: Into<Text>>(reason: T) -> Refusal {
    Refusal::Because(reason.into())
}
