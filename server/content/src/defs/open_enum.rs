//! Enums of the names that the engine knows, to which a world can add its own.

/// Defines such an enum. A world's own value holds its lower-case name, of at most `$longest` bytes,
/// so that what is stored needs no world to be read. `$cure` is the error for any other text.
macro_rules! open_enum {
    (
        $(#[$doc:meta])* $kind:ident, $longest:expr, $cure:expr;
        $($variant:ident $name:literal),* $(,)?
    ) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $kind {
            $($variant,)*
            /// Any other, by its lower-case name.
            Custom(arrayvec::ArrayString<{ $longest }>),
        }

        impl $kind {
            pub const BUILT_IN: &[Self] = &[$(Self::$variant),*];

            /// The word for it in files, commands and stored records.
            pub fn name(&self) -> &str {
                match self {
                    $(Self::$variant => $name,)*
                    Self::Custom(id) => id,
                }
            }

            /// The one with this name, whether or not any world has it. `None` if that can be no name.
            pub fn with_id(id: &str) -> Option<Self> {
                let id = Some(id.trim().to_lowercase()).filter(|id| !id.is_empty())?;
                let built_in = Self::BUILT_IN.iter().copied().find(|it| it.name() == id);
                built_in.or_else(|| arrayvec::ArrayString::from(&id).ok().map(Self::Custom))
            }
        }

        impl serde::Serialize for $kind {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.name())
            }
        }

        impl<'de> serde::Deserialize<'de> for $kind {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let id = <String as serde::Deserialize>::deserialize(deserializer)?;
                Self::with_id(&id).ok_or_else(|| serde::de::Error::custom($cure))
            }
        }
    };
}

pub(super) use open_enum;
