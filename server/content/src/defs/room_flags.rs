//! The switches that change the rules in a room.

/// Each is named as its key in a room's file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum RoomFlag {
    Peaceful,
    Soundproof,
    NoMagic,
    NoTrack,
    NoTeleport,
    Indoors,
    Dark,
    Lit,
}

impl RoomFlag {
    pub const ALL: [Self; 8] = [
        Self::Peaceful,
        Self::Soundproof,
        Self::NoMagic,
        Self::NoTrack,
        Self::NoTeleport,
        Self::Indoors,
        Self::Dark,
        Self::Lit,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Peaceful => "peaceful",
            Self::Soundproof => "soundproof",
            Self::NoMagic => "nomagic",
            Self::NoTrack => "notrack",
            Self::NoTeleport => "noteleport",
            Self::Indoors => "indoors",
            Self::Dark => "dark",
            Self::Lit => "lit",
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|flag| flag.name().eq_ignore_ascii_case(name.trim()))
    }
}

/// A set of flags.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RoomFlags(u16);

impl RoomFlags {
    pub fn has(self, flag: RoomFlag) -> bool {
        self.0 & (1 << flag as u16) != 0
    }

    /// This set, with one flag turned on or off.
    #[must_use]
    pub fn with(self, flag: RoomFlag, is_on: bool) -> Self {
        Self((self.0 & !(1 << flag as u16)) | (u16::from(is_on) << flag as u16))
    }

    pub fn iter(self) -> impl Iterator<Item = RoomFlag> {
        RoomFlag::ALL.into_iter().filter(move |&flag| self.has(flag))
    }
}
