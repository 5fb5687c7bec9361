//! The types that scripts see. Coercion, the declarations and the lint's checks follow from them.

use super::{Coercion, Receiver};

/// The type of a parameter, a result or a field.
#[derive(Clone, Copy, Debug)]
pub enum Type {
    /// The result of a function that has none.
    Void,
    Any,
    Boolean,
    /// Only `false`.
    False,
    Integer,
    Number,
    Text,
    /// One of these words.
    Choice(&'static [&'static str]),
    /// An integer that names something in the world.
    Id(Meaning),
    /// A text that names something, or that the game parses.
    Phrase(Meaning),
    Object(Receiver),
    /// An Actor that is never a player.
    Mob,
    Nullable(&'static Type),
    /// Any of these. An argument is coerced as for the first.
    Either(&'static [Type]),
    List(&'static Type),
    Promise(&'static Type),
    /// The type of each remaining argument.
    Rest(&'static Type),
    /// An object that is used as a map.
    Dictionary {
        key: &'static Type,
        value: &'static Type,
    },
    /// An object with these fields.
    Record(&'static [Field]),
    /// A type that is declared once, and then known by its name.
    Named {
        name: &'static str,
        doc: &'static str,
        definition: &'static Type,
    },
}

/// What an argument stands for, which decides how the lint checks a literal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Room,
    Mob,
    Item,
    Buff,
    Race,
    BuffFlag,
    /// A quest and one of its steps.
    QuestToken,
    /// A quest token whose step is ignored.
    Quest,
    Zone,
    Loot,
    Command,
    Skill,
    Stat,
    Modifier,
    Period,
    /// How long a hook is to wait.
    Delay,
}

#[derive(Clone, Copy, Debug)]
pub struct Field {
    pub name: &'static str,
    /// Its doc comment, which may be empty.
    pub doc: &'static str,
    pub kind: Type,
}

impl Type {
    /// How the engine is to coerce an argument of this type.
    pub(crate) const fn coercion(&self) -> Coercion {
        match self {
            Self::Boolean => Coercion::Bool,
            Self::Integer | Self::Id(_) => Coercion::Int,
            Self::Nullable(Self::Integer) => Coercion::OptionalInt,
            Self::Number => Coercion::Number,
            Self::Text | Self::Choice(_) | Self::Phrase(_) => Coercion::Str,
            Self::Rest(_) => Coercion::Rest,
            Self::Either([first, ..]) => first.coercion(),
            Self::Named { definition, .. } => definition.coercion(),
            _ => Coercion::Any,
        }
    }

    /// What a literal stands for when it is given as this type.
    pub fn meaning(&self) -> Option<Meaning> {
        match self {
            Self::Id(meaning) | Self::Phrase(meaning) => Some(*meaning),
            Self::Either(choices) => choices.iter().find_map(Self::meaning),
            Self::Nullable(inner) | Self::Rest(inner) => inner.meaning(),
            Self::Named { definition, .. } => definition.meaning(),
            _ => None,
        }
    }

    /// The kind of object that every value of this type is, unless it is `null`.
    pub fn receiver(&self) -> Option<Receiver> {
        match self {
            Self::Object(receiver) => Some(*receiver),
            Self::Mob => Some(Receiver::Actor),
            Self::Nullable(inner) => inner.receiver(),
            _ => None,
        }
    }

    /// Whether a value of this type can be one of the game's objects.
    pub fn may_be_object(&self) -> bool {
        match self {
            Self::Either(choices) => choices.iter().any(Self::may_be_object),
            Self::Named { definition, .. } => definition.may_be_object(),
            other => other.receiver().is_some(),
        }
    }
}
