//! Races.

use chitter_text::Text;

use super::{BuffId, Damage, Dice, RaceId, Slot, Stat, Stats};

#[derive(Clone, Debug, PartialEq)]
pub struct Race {
    pub id: RaceId,
    pub name: String,
    pub description: Text,
    pub size: Size,
    /// How fast each stat grows with level.
    pub growth: Stats,
    pub damage: Damage,
    pub unarmed_name: String,
    /// Multiplies the XP needed for each level. Above 0.
    pub xp_scale: f32,
    pub alignment: i32,
    pub disabled_slots: Vec<Slot>,
    /// Permanent.
    pub buffs: Vec<BuffId>,
    /// Whether a new player may choose it.
    pub selectable: bool,
    pub tameable: bool,
    /// When charmed, it helps its fallen master up.
    pub knows_first_aid: bool,
    pub angry_commands: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Size {
    Small,
    #[default]
    Medium,
    Large,
}

impl Race {
    pub fn lacks(&self, slot: Slot) -> bool {
        self.disabled_slots.iter().any(|kind| slot.is_covered_by(kind))
    }

    /// Stands in for a race that the world does not define.
    pub fn plain() -> Self {
        Self {
            id: RaceId(0),
            name: "human".to_owned(),
            description: Text::default(),
            size: Size::Medium,
            growth: [Stat::Strength, Stat::Smarts, Stat::Vitality, Stat::Perception]
                .map(|stat| (stat, 1))
                .into(),
            damage: Damage {
                dice: Dice { attacks: 1, count: 1, sides: 3, bonus: 0 },
                crit_buffs: Vec::new(),
            },
            unarmed_name: "fists".to_owned(),
            xp_scale: 1.0,
            alignment: 0,
            disabled_slots: Vec::new(),
            buffs: Vec::new(),
            selectable: false,
            tameable: false,
            knows_first_aid: false,
            angry_commands: Vec::new(),
        }
    }
}
