//! The settings that a world may make for itself, and that a server's config may overrule.

use std::any::Any;

use super::{
    reader::{Reader, choice, decimal, id, ids, number, parsed, switch, words},
    table::Setting,
};
use crate::{
    BuffId, Formulas, Interval, ItemId, MobId, Period, Pvp, QuestToken, RaceId, RoomId, XpLoss,
};

/// Declares the rules, their defaults, their overrides and their rows in `RULES`, from one list.
macro_rules! rules {
    ($($(#[$doc:meta])* $key:literal => $field:ident: $kind:ty = $default:expr, $read:expr;)*) => {
        /// The settings that shape play. `config.yaml` explains each under its key.
        #[derive(Clone, Debug, PartialEq)]
        pub struct Rules {
            $(#[doc = concat!("`", $key, "`.")] $(#[$doc])* pub $field: $kind,)*
        }

        impl Default for Rules {
            fn default() -> Self {
                Self { $($field: $default,)* }
            }
        }

        impl Rules {
            /// Each rule's key and value.
            pub(crate) fn values(&self) -> Vec<(&'static str, &dyn Any)> {
                vec![$(($key, &self.$field),)*]
            }
        }

        /// Changes to the [`Rules`]. `None` leaves a rule as it is.
        #[derive(Clone, Debug, Default, PartialEq)]
        pub struct RuleOverrides {
            $(#[doc = concat!("`", $key, "`.")] pub $field: Option<$kind>,)*
        }

        impl RuleOverrides {
            /// The key and value of each rule that is overridden.
            pub(crate) fn values(&self) -> Vec<(&'static str, &dyn Any)> {
                let all = [$(self.$field.as_ref().map(|value| ($key, value as &dyn Any)),)*];
                all.into_iter().flatten().collect()
            }

            pub fn apply_to(&self, rules: &mut Rules) {
                $(if let Some(value) = &self.$field { rules.$field.clone_from(value); })*
            }
        }

        pub(super) const RULES: &[Setting<RuleOverrides>] = &[$(Setting {
            key: $key,
            allowed: || Reader::<$kind>::allowed($read),
            set: |overrides, text| $read.read(text).map(|value| overrides.$field = Some(value)),
        },)*];
    };
}

rules! {
    "world.name" => name: String = "Chitter".to_owned(), words();
    /// It exists, unless the world has no rooms at all.
    "world.start_room" => start_room: RoomId = RoomId(1), id().map(RoomId);
    /// The start room, if the world lacks it.
    "world.death_room" => death_room: RoomId = RoomId(75), id().map(RoomId);
    "world.start_race" => start_race: RaceId = RaceId(1), id().map(RaceId);
    "world.start_gold" => start_gold: u32 = 25, number(0..=1_000_000_000);
    "world.tutorial_quest" => tutorial_quest: Option<QuestToken> = None, parsed().map(Some);
    "world.start_bank" => start_bank: u32 = 100, number(0..=1_000_000_000);
    "world.motd" => motd: Option<String> = None, words().map(Some);
    "world.xp_percent" => xp_percent: u32 = 100, number(1..=100_000);
    "world.alts" => alts: usize = 3, number(0..=100);
    "world.lock_seed" => lock_seed: String = "Mud".to_owned(), words();
    /// Those of them that exist.
    "world.tutorial_rooms" => tutorial_rooms: Vec<RoomId> =
        (900..=903).map(RoomId).collect(), ids();

    "timing.round_ms" => round_ms: u64 = 4000, number(10..=600_000);
    "timing.link_dead_seconds" => link_dead_seconds: u64 = 60, number(0..=86_400);
    "timing.turn_ms" => turn_ms: u64 = 50, number(10..=10_000);
    "timing.rounds_per_day" => rounds_per_day: u64 = 900, number(24..=1_000_000);
    "timing.night_hours" => night_hours: u64 = 8, number(0..=23);

    "combat.grudge_rounds" => grudge_rounds: u64 = 30, number(0..=1_000_000);
    "combat.alignment_gap" => alignment_gap: i32 = 100, number(40..=200);
    "combat.formulas" => formulas: Formulas =
        Formulas::Classic, choice(&["classic", "contest"], &[Formulas::Classic, Formulas::Contest]);
    /// 0 is never.
    "combat.alignment_decay_rounds" => alignment_decay_rounds: u64 = 0, number(0..=1_000_000);
    "combat.pvp" => pvp: Pvp = Pvp::Limited,
        choice(&["disabled", "limited", "enabled"], &[Pvp::Disabled, Pvp::Limited, Pvp::Enabled]);
    "combat.pvp_level" => pvp_level: i32 = 15, number(0..=1000);
    "combat.mob_training" => mobs_train_evenly: bool =
        false, choice(&["random", "even"], &[false, true]);
    "combat.consistent_messages" => consistent_messages: bool = true, switch();

    "recovery.rest_percent" => rest_percent: u32 = 5, number(0..=100);

    "death.health" => death_health: i32 = -10, number(-10..=0);
    "death.protected_level" => protected_level: i32 = 5, number(0..=1000);
    "death.drop_chance" => death_drop_chance: u32 = 25, number(0..=100);
    "death.revive_percent" => revive_percent: u32 = 50, number(1..=100);
    "death.drop_pack" => death_drops_pack: bool = false, switch();
    "death.xp_loss" => xp_loss: XpLoss = XpLoss::None, parsed();
    "death.permanent" => death_is_permanent: bool = false, switch();
    "death.start_lives" => start_lives: u32 = 3, number(0..=1000);
    "death.most_lives" => most_lives: u32 = 3, number(0..=1000);
    "death.lives_per_level" => lives_per_level: u32 = 1, number(0..=1000);
    "death.life_price" => life_price: u32 = 1_000_000, number(0..=1_000_000_000);
    "death.corpses" => has_corpses: bool = true, switch();
    "death.corpse_time" => corpse_time: Interval = Interval::GAME_HOUR, parsed();

    "items.action_points" => has_action_points: bool = false, switch();
    "items.container_size" => container_size: usize = 10, number(1..=1000);
    "items.floor_size" => floor_size: usize = 0, number(0..=1000);

    "trade.restock" => restock: Interval = Interval::GameSeconds(6 * 3600), parsed();
    "trade.mercenary_price" => mercenary_price: u32 = 250, number(0..=1_000_000);
    "trade.auction_seconds" => auction_seconds: u64 = 180, number(10..=86_400);

    "party.size" => party_size: usize = 20, number(0..=1000);
    "party.same_room" => parties_form_in_one_room: bool = false, switch();
    "party.follow_time" => follow_time: Interval =
        Interval::Fixed(Period::RealSeconds(600)), parsed();

    "mobs.converse_chance" => converse_chance: u32 = 3, number(0..=100);
    "mobs.elite_level_percent" => elite_level_percent: u32 = 20, number(0..=1000);
    "mobs.elite_xp_percent" => elite_xp_percent: u64 = 10, number(0..=1000);
    "mobs.loot_items" => loot_items: usize = 3, number(1..=1000);
    "mobs.loot_gold" => loot_gold: u64 = 100, number(1..=1_000_000_000);

    "scripts.give_quest" => quests_go_to_party: bool =
        true, choice(&["party", "actor"], &[true, false]);
    "scripts.containers" => containers_are_objects: bool =
        false, choice(&["names", "objects"], &[false, true]);
    "scripts.remove_permanent_buffs" => scripts_remove_permanent_buffs: bool = false, switch();

    "ids.guide_mob" => guide_mob: MobId = MobId(38), id().map(MobId);
    "ids.loot_room" => loot_room: RoomId = RoomId(139), id().map(RoomId);
    "ids.note_item" => note_item: ItemId = ItemId(1), id().map(ItemId);
    "ids.broken_item" => broken_item: ItemId = ItemId(20), id().map(ItemId);
    "ids.hidden_buff" => hidden_buff: BuffId = BuffId(9), id().map(BuffId);
    "ids.tackled_buff" => tackled_buff: BuffId = BuffId(12), id().map(BuffId);
    "ids.recover_buff" => recover_buff: BuffId = BuffId(23), id().map(BuffId);
    "ids.tracking_buff" => tracking_buff: BuffId = BuffId(26), id().map(BuffId);
    "ids.form_buff" => form_buff: BuffId = BuffId(41), id().map(BuffId);
    "ids.aid_spell" => aid_spell: String = "aidskill".to_owned(), words();
    "ids.tame_spell" => tame_spell: String = "tameskill".to_owned(), words();
    "ids.alt_mob" => alt_mob: MobId = MobId(59), id().map(MobId);
    "ids.alt_buff" => alt_buff: BuffId = BuffId(36), id().map(BuffId);
    "ids.void_room" => void_room: RoomId = RoomId(-1), id().map(RoomId);

    "progression.race_exponent" => race_exponent: f64 = 1.0, decimal(0.0..=4.0);
    "progression.race_factor" => race_factor: f64 = 0.333_333_333_4, decimal(0.0..=1000.0);
    "progression.level_exponent" => level_exponent: f64 = 1.0, decimal(0.0..=4.0);
    "progression.level_factor" => level_factor: f64 = 0.5, decimal(0.0..=1000.0);
    "progression.cap_threshold" => cap_threshold: i32 = 105, number(0..=1_000_000);
    "progression.cap_anchor" => cap_anchor: i32 = 100, number(0..=1_000_000);
    "progression.cap_exponent" => cap_exponent: f64 = 0.5, decimal(0.0..=4.0);
    "progression.cap_scale" => cap_scale: f64 = 2.0, decimal(0.0..=1000.0);
    "progression.cap_spares_bonuses" => cap_spares_bonuses: bool = false, switch();
    "progression.health_base" => health_base: i32 = 5, number(0..=1_000_000);
    "progression.health_per_level" => health_per_level: f64 = 1.0, decimal(0.0..=1000.0);
    "progression.health_per_vitality" => health_per_vitality: f64 = 4.0, decimal(0.0..=1000.0);
    "progression.mana_base" => mana_base: i32 = 4, number(0..=1_000_000);
    "progression.mana_per_level" => mana_per_level: f64 = 1.0, decimal(0.0..=1000.0);
    "progression.mana_per_mysticism" => mana_per_mysticism: f64 = 3.0, decimal(0.0..=1000.0);
    "progression.xp_base" => xp_base: u32 = 1000, number(1..=1_000_000);
    "progression.xp_factor" => xp_factor: f64 = 0.75, decimal(0.0..=1000.0);
    "progression.xp_exponent" => xp_exponent: f64 = 2.0, decimal(0.0..=4.0);
    "progression.stat_points" => stat_points: i32 = 1, number(0..=1000);
    "progression.stat_points_every" => stat_points_every: i32 = 1, number(1..=1000);
    "progression.training_points" => training_points: i32 = 1, number(0..=1000);
    "progression.training_points_every" => training_points_every: i32 = 1, number(1..=1000);

    "contest.hit_min" => hit_min: i32 = 25, number(0..=100);
    "contest.hit_max" => hit_max: i32 = 100, number(0..=100);
    "contest.dodge_min" => dodge_min: i32 = 5, number(0..=100);
    "contest.dodge_max" => dodge_max: i32 = 30, number(0..=100);
    "contest.attacks_min" => attacks_min: i32 = 0, number(0..=100);
    "contest.attacks_max" => attacks_max: i32 = 3, number(0..=100);
    "contest.damage_min" => damage_min: i32 = 0, number(0..=10_000);
    "contest.damage_max" => damage_max: i32 = 10, number(0..=10_000);
    "contest.crit_min" => crit_min: i32 = 5, number(0..=100);
    "contest.crit_max" => crit_max: i32 = 30, number(0..=100);
    "contest.crit_percent_min" => crit_percent_min: i32 = 150, number(100..=10_000);
    "contest.crit_percent_max" => crit_percent_max: i32 = 300, number(100..=10_000);
}

impl Rules {
    /// How long an interval is in this world.
    pub fn period(&self, interval: Interval) -> Period {
        interval.period(self.rounds_per_day)
    }
}
