//! The kinds of definition that have a number for an id and a file each.

use serde::de::DeserializeOwned;

use super::{Buff, Item, Mob, Quest, Race, Room};
use crate::{BuffId, ItemId, MobId, QuestId, RaceId, RoomId, Subject, report::Code, yaml::Field};

/// The id of one kind of definition.
pub(crate) trait Id: Copy + Ord + std::fmt::Display {
    const KIND: Kind;

    fn new(number: i32) -> Self;

    fn number(self) -> i32;

    fn subject(self) -> Subject {
        Self::KIND.subject(self.number())
    }
}

/// The format of one kind of definition.
pub(crate) trait Format: DeserializeOwned + Default + 'static {
    type Id: Id;

    fn id(&self) -> &Field<Self::Id>;
}

macro_rules! kinds {
    ($($kind:ident $name:literal $id:ident $key:ident $missing:ident,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Kind {
            $($kind,)*
        }

        impl Kind {
            pub const ALL: [Self; 6] = [$(Self::$kind),*];

            pub fn name(self) -> &'static str {
                [$($name),*][self as usize]
            }

            pub fn from_name(name: &str) -> Option<Self> {
                Self::ALL.into_iter().find(|kind| kind.name() == name)
            }

            pub fn folder(self) -> &'static str {
                [$(concat!($name, "s/")),*][self as usize]
            }

            pub fn id_key(self) -> &'static str {
                [$(stringify!($key)),*][self as usize]
            }

            pub(crate) fn subject(self, id: i32) -> Subject {
                match self {
                    $(Self::$kind => Subject::$kind($id(id)),)*
                }
            }

            /// The code for a reference to one that does not exist.
            pub(crate) fn missing(self) -> Code {
                [$(Code::$missing),*][self as usize]
            }
        }

        $(
            impl Id for $id {
                const KIND: Kind = Kind::$kind;

                fn new(number: i32) -> Self {
                    Self(number)
                }

                fn number(self) -> i32 {
                    self.0
                }
            }

            impl Format for $kind {
                type Id = $id;

                fn id(&self) -> &Field<$id> {
                    &self.$key
                }
            }
        )*
    };
}

kinds! {
    Room "room" RoomId roomid MissingRoom,
    Mob "mob" MobId mobid MissingMob,
    Item "item" ItemId itemid MissingItem,
    Buff "buff" BuffId buffid MissingBuff,
    Race "race" RaceId raceid MissingRace,
    Quest "quest" QuestId questid MissingQuest,
}
