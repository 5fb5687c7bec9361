//! What hooks are given and give back, other than the game's objects and plain values.

use crate::{
    script::{ToScript, Type, Typed, Value, choice, record, to_script},
    state::ActorId,
};

/// Stands for the result of a hook whose `true` or `false` the game heeds.
pub(super) enum Answer {}

impl Typed for Answer {
    const TYPE: Type = Type::Named {
        name: "Answer",
        doc: "What a hook returns. Only `true` and `false` are answers, and only before the \
              hook's first wait.",
        definition: &Type::Either(&[
            Type::Boolean,
            Type::Void,
            Type::Promise(&Type::Either(&[Type::Boolean, Type::Void])),
        ]),
    };
}

record!(
    /// What a player has gained by rising one level or more.
    pub(crate) struct LevelEvent {
        pub(crate) newLevel: i32,
        pub(crate) previousLevel: i32,
        pub(crate) levelsGained: i32,
        pub(crate) trainingPoints: i32,
        pub(crate) statPoints: i32,
        /// 0 unless death is permanent.
        pub(crate) livesGained: u32,
    }
);

record!(
    /// What happened to a mob. Each hook gets the source, and the fields that name it.
    #[derive(Default)]
    pub(crate) struct MobEvent {
        /// The `UserId` or `InstanceId` of whoever caused it, or 0.
        pub(crate) sourceId: u64,
        /// What kind of id `sourceId` is.
        pub(crate) sourceType: SourceType,
        /// `onAsk`: what was asked about, which may be empty.
        pub(crate) askText: Detail<String>,
        /// `onGive` and `onShow`: a record, not an `Item`. For gold, its `ItemId` is 0.
        pub(crate) item: Detail<Gift>,
        /// `onGive`: the gold that was given.
        pub(crate) gold: Detail<u64>,
        /// `onHurt`: the damage of this round's blows.
        pub(crate) damage: Detail<i32>,
        /// `onHurt`: whether a blow was critical.
        pub(crate) crit: Detail<bool>,
        /// `onDie`: how many attacked it.
        pub(crate) attackerCount: Detail<usize>,
        /// `onPath`: how far it has come.
        pub(crate) status: Detail<PathStatus>,
    }
);

record!(
    /// An item that a mob was given or shown.
    pub(crate) struct Gift {
        pub(crate) ItemId: i32,
        pub(crate) Uses: u32,
    }
);

record!(
    /// How a mob's fight stands. It has just fallen to half its health if
    /// `health <= 50 && lowestBefore > 50`.
    pub(crate) struct Fight {
        /// Counts from 1.
        pub(crate) round: u32,
        /// The mob's health, in percent.
        pub(crate) health: i32,
        /// The lowest `health` that `onFight` has been told of in this fight; at first, 100.
        pub(crate) lowestBefore: i32,
    }
);

choice!(pub(crate) PathStatus, ["start", "waypoint", "end"]);

#[derive(Default)]
pub(crate) enum SourceType {
    User,
    Mob,
    #[default]
    Nobody,
}

/// The word for each [`SourceType`], in order.
const SOURCE_TYPES: [&str; 3] = ["user", "mob", ""];

/// A field of an event that only some hooks are given. It is declared as always there, so that a
/// hook which is given it can use it without a check.
pub(crate) struct Detail<T>(Option<T>);

impl<T> Default for Detail<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T> From<T> for Detail<T> {
    fn from(detail: T) -> Self {
        Self(Some(detail))
    }
}

impl<T: Typed> Typed for Detail<T> {
    const TYPE: Type = T::TYPE;
}

impl<T: ToScript> ToScript for Detail<T> {
    fn into_value(self, game: &mut crate::Game) -> Value {
        self.0.map_or(Value::Undefined, |it| it.into_value(game))
    }
}

pub(crate) enum SpellTarget {
    One(ActorId),
    Many(Vec<ActorId>),
    Words(String),
}

to_script! {
    SourceType: Type::Choice(&SOURCE_TYPES), |it, _| SOURCE_TYPES[it as usize].into();
    SpellTarget: Type::Named {
        name: "SpellTarget",
        doc: "By the spell's `type`: one actor, a list with players first, or the words that were \
              typed.",
        definition: &Type::Either(&[ActorId::TYPE, Vec::<ActorId>::TYPE, Type::Text]),
    }, |target, game| match target {
        SpellTarget::One(actor) => actor.into_value(game),
        SpellTarget::Many(actors) => actors.into_value(game),
        SpellTarget::Words(words) => words.into(),
    };
}
