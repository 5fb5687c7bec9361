//! The settings that a world may make for itself, and that a server's config may overrule.

use super::{
    Config,
    reader::{Allowed, Reader, choice, id, ids, number, parsed, words},
    table::{Places, Setting, Settings, flatten},
};
use crate::{
    BuffId, Formulas, ItemId, MobId, Pvp, QuestToken, RaceId, RoomId, Rules,
    report::{Code, Reporter},
    yaml::Node,
};

macro_rules! rules {
    ($($key:literal => $field:ident: $kind:ty = $read:expr,)*) => {
        /// Changes to the [`Rules`]. `None` leaves a rule as it is.
        #[derive(Clone, Debug, Default, PartialEq)]
        pub struct RuleOverrides {
            $(#[doc = concat!("`", $key, "`.")] pub $field: Option<$kind>,)*
        }

        impl RuleOverrides {
            pub(crate) fn apply_to(&self, rules: &mut Rules) {
                $(if let Some(value) = &self.$field {
                    rules.$field = value.clone().into();
                })*
            }
        }

        const RULES: &[Setting<RuleOverrides>] = &[$(Setting {
            key: $key,
            allowed: || Reader::<$kind>::allowed($read),
            set: |overrides, text| $read.read(text).map(|value| overrides.$field = Some(value)),
        },)*];
    };
}

rules! {
    "world.name" => name: String = words(),
    "world.start_room" => start_room: RoomId = id().map(RoomId),
    "world.death_room" => death_room: RoomId = id().map(RoomId),
    "world.start_race" => start_race: RaceId = id().map(RaceId),
    "world.start_gold" => start_gold: u32 = number(0..=1_000_000_000),
    "world.tutorial_quest" => tutorial_quest: QuestToken = parsed(),
    "timing.round_ms" => round_ms: u64 = number(10..=600_000),
    "timing.link_dead_seconds" => link_dead_seconds: u64 = number(0..=86_400),
    "combat.grudge_rounds" => grudge_rounds: u64 = number(0..=1_000_000),
    "combat.alignment_gap" => alignment_gap: i32 = number(40..=200),
    "recovery.rest_percent" => rest_percent: u32 = number(0..=100),
    "death.health" => death_health: i32 = number(-10..=0),
    "death.protected_level" => protected_level: i32 = number(0..=1000),
    "death.drop_chance" => death_drop_chance: u32 = number(0..=100),
    "death.revive_percent" => revive_percent: u32 = number(1..=100),
    "world.start_bank" => start_bank: u32 = number(0..=1_000_000_000),
    "world.motd" => motd: String = words(),
    "world.xp_percent" => xp_percent: u32 = number(1..=100_000),
    "world.alts" => alts: usize = number(0..=100),
    "world.lock_seed" => lock_seed: String = words(),
    "world.tutorial_rooms" => tutorial_rooms: Vec<RoomId> = ids(),
    "ids.guide_mob" => guide_mob: MobId = id().map(MobId),
    "ids.loot_room" => loot_room: RoomId = id().map(RoomId),
    "ids.note_item" => note_item: ItemId = id().map(ItemId),
    "ids.broken_item" => broken_item: ItemId = id().map(ItemId),
    "ids.hidden_buff" => hidden_buff: BuffId = id().map(BuffId),
    "ids.tackled_buff" => tackled_buff: BuffId = id().map(BuffId),
    "ids.recover_buff" => recover_buff: BuffId = id().map(BuffId),
    "ids.tracking_buff" => tracking_buff: BuffId = id().map(BuffId),
    "ids.form_buff" => form_buff: BuffId = id().map(BuffId),
    "ids.aid_spell" => aid_spell: String = words(),
    "ids.tame_spell" => tame_spell: String = words(),
    "combat.formulas" => formulas: Formulas = choice(&["classic", "contest"], &[Formulas::Classic, Formulas::Contest]),
    "combat.alignment_decay_rounds" => alignment_decay_rounds: u64 = number(0..=1_000_000),
    "combat.pvp" => pvp: Pvp = choice(&["disabled", "limited", "enabled"], &[Pvp::Disabled, Pvp::Limited, Pvp::Enabled]),
    "combat.pvp_level" => pvp_level: i32 = number(0..=1000),
    "combat.mob_training" => mobs_train_evenly: bool = choice(&["random", "even"], &[false, true]),
    "scripts.give_quest" => quests_go_to_party: bool = choice(&["party", "actor"], &[true, false]),
    "scripts.containers" => containers_are_objects: bool = choice(&["names", "objects"], &[false, true]),
}

/// Every rule's key, and what it takes.
pub(crate) fn rule_settings() -> impl Iterator<Item = (&'static str, Allowed)> {
    RULES.iter().map(|rule| (rule.key, (rule.allowed)()))
}

impl Settings for RuleOverrides {
    fn keys() -> impl Iterator<Item = &'static str> {
        RULES.iter().map(|rule| rule.key)
    }

    fn set(&mut self, key: &str, text: &str) -> Option<Result<(), String>> {
        RULES.iter().find(|rule| rule.key == key).map(|rule| (rule.set)(self, text))
    }
}

impl RuleOverrides {
    /// Reads a world's own settings. A world may come from anyone, so it gets no say over the
    /// server's addresses, folders or limits.
    pub(crate) fn of_world(root: &Node, report: Reporter) -> (Self, Places) {
        let (mut overrides, mut places) = (Self::default(), Places::new());
        for (key, node) in flatten(root, report) {
            let name = key.value.as_str();
            if Config::keys().any(|it| it == name) && Self::keys().all(|it| it != name) {
                let message = format!("a world may not set `{name}`");
                report.error(Code::UnknownKey, key.span, &message, "set it in the server's config");
            } else if name.starts_with(char::is_uppercase)
                && !Self::keys().any(|it| it.eq_ignore_ascii_case(name))
            {
                let outcome = "it has no effect; `chitter import gomud` carries such settings over";
                report.unsupported("a setting with GoMud's capitalised name", key.span, outcome);
            } else if overrides.apply(&key, node, report) {
                places.insert(key.value, node.span);
            }
        }
        (overrides, places)
    }
}
