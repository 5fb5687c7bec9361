//! The kinds of file that have no number for an id.

macro_rules! named {
    ($($kind:ident $place:literal $name:literal $key:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum NamedKind {
            $($kind,)*
        }

        impl NamedKind {
            pub const ALL: &[Self] = &[$(Self::$kind),*];

            /// Its folder, or its one file.
            pub fn place(self) -> &'static str {
                [$($place),*][self as usize]
            }

            pub fn name(self) -> &'static str {
                [$($name),*][self as usize]
            }

            /// The key whose word names a definition; empty if they have none.
            pub fn id_key(self) -> &'static str {
                [$($key),*][self as usize]
            }
        }
    };
}

named! {
    Biome "biomes/" "biome" "biomeid",
    Mutator "mutators/" "mutator" "mutatorid",
    Spell "spells/" "spell" "spellid",
    Pet "pets/" "pet" "type",
    Loot "loot/" "loot table" "lootid",
    Skill "skills/" "skill" "skillid",
    Profession "professions/" "profession" "professionid",
    CombatMessages "combat-messages/" "set of combat messages" "optionid",
    Conversations "conversations/" "conversation" "",
    Keywords "keywords.yaml" "set of keywords" "",
    Patterns "color-patterns.yaml" "colour pattern" "",
    Slots "slots.yaml" "slot" "",
    GameTime "gametime.yaml" "calendar" "",
}
