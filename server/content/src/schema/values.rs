//! Schemas for the values that have a range, a notation or a set of words.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde_json::json;

use super::lenient::{WHOLE, any_of, choice, integer, spelt, suggesting, text, with};
use crate::{
    BuffId, Dice, Direction, Interval, ItemId, MobId, QuestId, QuestToken, RaceId, RoomId, Skill,
    Slot, Stat, When,
    format::{
        BuffFlag, Count, ExitName, GoldRange, Id, ItemSubtype, ItemType, MapDirection,
        ModifierName, NumberOrDice, Parsed, Scale, SkillGrant, Within,
    },
};

macro_rules! schemas {
    ($($(for[$($generics:tt)*] )? type $($kind:ty),+ => $schema:expr;)*) => {
        $(schemas!(@each [$($($generics)*)?] $($kind),+ => $schema);)*
    };
    (@each $generics:tt $($kind:ty),+ => $schema:expr) => {
        $(schemas!(@one $generics $kind => $schema);)+
    };
    (@one [$($generics:tt)*] $kind:ty => $schema:expr) => {
        impl<$($generics)*> JsonSchema for $kind {
            fn inline_schema() -> bool {
                true
            }

            fn schema_name() -> Cow<'static, str> {
                std::any::type_name::<Self>().into()
            }

            fn json_schema(_: &mut SchemaGenerator) -> Schema {
                $schema
            }
        }
    };
}

schemas! {
    for[T, const MIN: i64, const MAX: i64] type Within<T, MIN, MAX> => integer(MIN, MAX);
    type RoomId, MobId, ItemId, BuffId, RaceId, QuestId =>
        naming(Self::KIND.name(), integer(i32::MIN.into(), i32::MAX.into()));
    type Slot => about(
        "A place on the body for gear: one of the usual ten, or one from slots.yaml.",
        suggesting(text(), &Vec::from_iter(Slot::BUILT_IN.iter().map(Slot::name))),
    );
    type Stat => about("One of the six stats.", choice(&names(Stat::ALL, Stat::name)));
    type Skill => about(
        "A skill: one of the engine's, or one with a file under skills/.",
        naming("skill", suggesting(text(), &Vec::from_iter(Skill::BUILT_IN.iter().map(Skill::name)))),
    );
    type ItemType => suggesting(text(), &ItemType::words());
    type ItemSubtype => choice(ItemSubtype::WORDS);
    type ModifierName => about("Adds to the number of this name.", naming("modifier", modifier_name()));
    type BuffFlag => suggesting(text(), BuffFlag::WORDS);
    type ExitName => about(
        "An exit in this direction. Any other word can name one too.",
        suggesting(text(), &names(Direction::ALL, Direction::name)),
    );
    type Parsed<When<Interval>> => suggesting(text(), &["10 minutes", "sunrise", "noon", "sunset", "midnight"]);
    type Parsed<Count> => range(Count::MAX);
    type Parsed<GoldRange> => range(GoldRange::MAX);
    type Parsed<NumberOrDice> => number_or_dice();
    type Parsed<Dice> => dice();
    type Parsed<MapDirection> => map_direction();
    type Parsed<SkillGrant> => naming("skill", skill_grant());
    type Parsed<Interval> => suggesting(text(), &["3 rounds", "2 hours", "15 real minutes"]);
    type Parsed<QuestToken> =>
        naming("quest", spelt(&["integer"], "[0-9]+(-.+)?", "Write a token like 4-start."));
    type Parsed<Scale> => with(
        spelt(&["number"], "[0-9.]+", "Write a number such as 1.2."),
        json!({ "minimum": 0, "maximum": Scale::MAX }),
    );
}

/// For words that are used as keys, and so have no field whose comment describes them.
fn about(description: &str, schema: Schema) -> Schema {
    with(schema, json!({ "description": description }))
}

/// Marks a value as one that names this kind of thing.
fn naming(kind: &str, schema: Schema) -> Schema {
    with(schema, json!({ super::REFERS_TO: kind }))
}

fn names<T: Copy>(all: &[T], name: fn(T) -> &'static str) -> Vec<&'static str> {
    all.iter().copied().map(name).collect()
}

fn modifier_name() -> Schema {
    let words = ModifierName::words();
    let pattern = format!(
        "{}|{}.*",
        any_of(&words),
        format_args!("({})", any_of(&["racial-bonus-", "casting-", "skill-"]))
    );
    let cure =
        format!("Choose from: {}, racial-bonus-RACE, casting-SCHOOL, skill-ID.", words.join(", "));
    suggesting(spelt(&[], &pattern, &cure), &words)
}

fn range(max: i64) -> Schema {
    let pattern = format!(r"{WHOLE}(\s*[-–]\s*{WHOLE})?");
    let schema = spelt(&["integer"], &pattern, "Write a number, or a range like 2-3.");
    with(schema, json!({ "minimum": 0, "maximum": max }))
}

const DICE: &str = "([0-9 ]+@)?[0-9 ]*[dD][0-9 ]+([+-][0-9 ]+)?(#.*)?";

fn number_or_dice() -> Schema {
    let pattern = format!("{WHOLE}|{DICE}");
    let schema = spelt(&["integer"], &pattern, "Write a number, or dice like 2d6+1.");
    with(schema, json!({ "minimum": 0, "maximum": NumberOrDice::MAX }))
}

fn dice() -> Schema {
    suggesting(spelt(&[], DICE, "Write dice like 1d6, 2d4+1 or 2@1d3-1."), &["1d6", "2d4+1"])
}

fn map_direction() -> Schema {
    let (names, hints) = (names(Direction::ALL, Direction::name), MapDirection::HINTS);
    let pattern = format!("({})(-({}))?", any_of(&names), hints.join("|"));
    let cure = format!("Choose from: {}; then perhaps -{}.", names.join(", "), hints.join(", -"));
    suggesting(spelt(&[], &pattern, &cure), &names)
}

fn skill_grant() -> Schema {
    let pattern = r"[^:]+:\s*([1-9][0-9]?|100)";
    suggesting(spelt(&[], pattern, "Write a skill and a level, like search:1."), &["search:1"])
}
