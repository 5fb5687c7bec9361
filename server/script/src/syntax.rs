//! Scripts' syntax trees, for the tools that reason about scripts without running them.

use boa_engine::{
    ast::{
        Expression, Script, Spanned,
        expression::{
            Call, Optional, OptionalOperationKind,
            access::{PropertyAccess, SimplePropertyAccess},
        },
    },
    interner::Interner,
};

use crate::source;
pub use crate::source::usage::{first_line, function_in};

/// What `read` makes of a script's tree, or `None` if the script cannot be parsed. `read` runs on a
/// stack that is large enough to recurse over any tree that the parser accepts.
pub fn read<T>(text: &str, read: impl FnOnce(&Script, &Interner) -> T) -> Option<T> {
    source::parse(text, read).ok()
}

/// `a?.b(c)` as `a.b(c)`.
pub fn unchained(chain: &Optional) -> Expression {
    chain.chain().iter().fold(chain.target().clone(), |target, link| match link.kind() {
        OptionalOperationKind::SimplePropertyAccess { field } => {
            PropertyAccess::from(SimplePropertyAccess::new(target, field.clone())).into()
        }
        OptionalOperationKind::Call { args } => Call::new(target, args.clone(), link.span()).into(),
        OptionalOperationKind::PrivatePropertyAccess { .. } => target,
    })
}
