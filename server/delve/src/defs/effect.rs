//! The two vocabularies of the data: effects, which hold while something is worn or borne, and
//! deeds, which happen once.

use chitter_minigame::{Between, Percent, Within};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Amount, Count, Few, Rarity, Signed};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Status {
    /// Loses HP each turn, for some turns.
    Poisoned,
    /// Loses HP each turn, until it is stopped.
    Bleeding,
    /// Deals less damage, for some turns.
    Weakened,
    /// Loses the next action.
    Stunned,
    /// Cannot heal until cleansed or back at camp.
    Cursed,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
pub(crate) struct Affliction {
    /// The status.
    pub status: Status,
    /// The percentage chance of it.
    pub chance: Percent,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Stat {
    /// Maximum HP, and resistance to poison and bleeding.
    Vigor,
    /// Damage.
    Might,
    /// Critical hits, scouting and locks.
    Cunning,
}

impl Stat {
    pub(crate) const ALL: [Self; 3] = [Self::Vigor, Self::Might, Self::Cunning];
}

/// Like effects add up.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Effect {
    /// Adds to maximum HP.
    Hp(Signed),
    /// Adds to VIGOR.
    Vigor(Signed),
    /// Adds to MIGHT.
    Might(Signed),
    /// Adds to CUNNING.
    Cunning(Signed),
    /// Adds to the percentage of damage that armour stops.
    Armour(Signed),
    /// Adds to the percentage chance of a critical hit.
    Crit(Signed),
    /// Adds to the damage of each attack, before it is multiplied.
    Damage(Signed),
    /// Sometimes adds to the damage of an attack, before it is multiplied.
    Surge {
        /// What it adds.
        amount: Signed,
        /// The percentage chance of it.
        chance: Percent,
    },
    /// Adds a percentage to damage while HP is low.
    Frenzy {
        /// The percentage that it adds.
        amount: Signed,
        /// The percentage of maximum HP under which it does.
        under: Percent,
    },
    /// Heals by this percentage of the damage dealt.
    Lifesteal(Signed),
    /// Each attack may give the enemy a status.
    Inflict(Affliction),
    /// Adds a percentage to the damage taken.
    DamageTaken(Signed),
    /// Each attack costs this much HP.
    BloodPrice(Signed),
    /// Adds a percentage to each gain of Dread.
    DreadGain(Signed),
    /// Takes this much off each gain of Dread.
    DreadShield(Signed),
    /// Absorbs this much Dread on each floor.
    DreadAbsorbed(Signed),
    /// Gear in chests is this many tiers rarer.
    ChestTiers(Signed),
    /// Nothing heals.
    NoHealing,
    /// No new status takes hold.
    Ward,
    /// Cursed gear can be taken off.
    Unbound,
}

impl Effect {
    /// The number that a curse improves and Dread blurs.
    pub(crate) fn figure_mut(&mut self) -> Option<&mut Signed> {
        match self {
            Self::Hp(amount)
            | Self::Vigor(amount)
            | Self::Might(amount)
            | Self::Cunning(amount)
            | Self::Armour(amount)
            | Self::Crit(amount)
            | Self::Damage(amount)
            | Self::Surge { amount, .. }
            | Self::Frenzy { amount, .. }
            | Self::Lifesteal(amount)
            | Self::DamageTaken(amount)
            | Self::BloodPrice(amount)
            | Self::DreadGain(amount)
            | Self::DreadShield(amount)
            | Self::DreadAbsorbed(amount)
            | Self::ChestTiers(amount) => Some(amount),
            Self::Inflict(_) | Self::NoHealing | Self::Ward | Self::Unbound => None,
        }
    }

    pub(crate) fn figure(mut self) -> i32 {
        self.figure_mut().map_or(0, |it| it.get())
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Deed {
    /// Restores this much HP.
    Heal(Amount),
    /// Restores this percentage of maximum HP.
    HealPercent(Percent),
    /// Restores HP on each of the next turns or moves.
    Mend {
        /// HP each time.
        hp: Amount,
        /// How many times.
        turns: Count,
    },
    /// Restores this much stamina.
    Stamina(Count),
    /// Raises Dread, or lowers it if negative.
    Dread(Within<-100, 100>),
    /// Ends a status.
    Cure(Status),
    /// May give the player a status.
    Afflict(Affliction),
    /// Ends the Cursed status, and lets cursed gear be taken off.
    Cleanse,
    /// Gives the boon with this id.
    Boon(String),
    /// Flees without fail, from anything that can be fled at all.
    Escape,
    /// Identifies one piece of gear.
    Identify,
    /// Identifies all that is worn and carried.
    IdentifyAll,
    /// Gives gold.
    Gold(Between),
    /// Gives a piece of gear of this rarity.
    Gear(Rarity),
    /// Gives one of the consumables that the Merchant has in rotation.
    RareConsumable,
    /// Reveals one room, or gives the tip of an enemy nearby.
    Secret,
    /// Reveals the whole floor.
    Map,
    /// Teaches how to answer the telegraphs of this dungeon's bosses.
    BossHints,
    /// The percentage chance of an ambush by a basic enemy of the floor.
    Ambush(Few),
    /// May start a fight with a certain enemy.
    Provoke {
        /// The enemy's id.
        enemy: String,
        /// The percentage chance of it.
        chance: Percent,
    },
    /// Starts a fight with an elite of the floor, which guards gear of this rarity.
    Challenge(Rarity),
}

impl Deed {
    pub(crate) fn starts_fight(&self) -> bool {
        matches!(self, Self::Ambush(_) | Self::Provoke { .. } | Self::Challenge(_))
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
pub(crate) struct Boon {
    /// What deeds call it by.
    pub id: String,
    /// What players see.
    pub name: String,
    /// What it does.
    pub effects: Vec<Effect>,
    /// When it ends.
    pub lasts: Lasts,
    /// Whether it is a shrine's blessing, of which only one is held at a time.
    #[serde(default)]
    pub blessing: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Lasts {
    /// For this many fights, counting one that is under way.
    Fights(Count),
    /// For this many chests.
    Chests(Count),
    /// Until another floor is reached.
    Floor,
    /// Until the run ends.
    Run,
}

impl Lasts {
    pub(crate) fn charges(self) -> i32 {
        match self {
            Self::Fights(count) | Self::Chests(count) => count.get(),
            Self::Floor | Self::Run => 1,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
pub(crate) struct Curse {
    /// What stored items call it by.
    pub id: String,
    /// What players see.
    pub name: String,
    /// What it does to the wearer.
    pub effects: Vec<Effect>,
}

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
pub(crate) struct Class {
    /// What stored characters call it by.
    pub id: String,
    /// What players see.
    pub name: String,
    /// A line about it, which is also said when it is unlocked.
    pub description: String,
    /// Its VIGOR at the first level.
    pub vigor: Few,
    /// Its MIGHT at the first level.
    pub might: Few,
    /// Its CUNNING at the first level.
    pub cunning: Few,
    /// Its traits.
    #[serde(default)]
    pub effects: Vec<Effect>,
    /// How it is earned. Without this it is open from the start.
    pub unlock: Option<Unlock>,
}

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Unlock {
    /// By extracting with at least this much Dread.
    ExtractAtDread(Few),
    /// By dying to a certain enemy.
    SlainBy {
        /// The enemy's id.
        enemy: String,
        /// The first floor on which it counts.
        from_floor: Count,
    },
}
