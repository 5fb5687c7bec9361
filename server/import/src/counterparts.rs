//! Which of our settings each of GoMud's is, and how its value is converted.

use serde_json::Value;

pub(crate) type Convert = fn(&Value) -> Result<Value, &'static str>;

/// The end of GoMud's dotted key, since generations differ in its section; then our key.
const COUNTERPARTS: &[(&str, &str, Convert)] = &[
    ("MudName", "world.name", line),
    ("Motd", "world.motd", line),
    ("Seed", "world.lock_seed", line),
    ("StartRoom", "world.start_room", scaled::<1>),
    ("DeathRecoveryRoom", "world.death_room", scaled::<1>),
    ("TutorialRooms", "world.tutorial_rooms", rooms),
    ("XPScale", "world.xp_percent", scaled::<1>),
    ("MaxAltCharacters", "world.alts", scaled::<1>),
    ("RoundSeconds", "timing.round_ms", scaled::<1000>),
    ("ZombieSeconds", "timing.link_dead_seconds", scaled::<1>),
    ("LinkDeadSeconds", "timing.link_dead_seconds", scaled::<1>),
    ("PVP", "combat.pvp", pvp),
    ("PVP.Enabled", "combat.pvp", pvp),
    ("PVPMinimumLevel", "combat.pvp_level", scaled::<1>),
    ("PVP.MinimumLevel", "combat.pvp_level", scaled::<1>),
    ("AlignmentDecayRounds", "combat.alignment_decay_rounds", scaled::<1>),
    ("ProtectionLevels", "death.protected_level", scaled::<1>),
    ("EquipmentDropChance", "death.drop_chance", scaled::<100>),
    ("LootGoblin.RoomId", "ids.loot_room", scaled::<1>),
    ("TelnetPort", "network.telnet", address),
    ("TurnMs", "timing.turn_ms", scaled::<1>),
    ("RoundsPerDay", "timing.rounds_per_day", scaled::<1>),
    ("NightHours", "timing.night_hours", scaled::<1>),
    ("ConsistentAttackMessages", "combat.consistent_messages", switch),
    ("AlwaysDropBackpack", "death.drop_pack", switch),
    ("XPPenalty", "death.xp_loss", line),
    ("PermaDeath", "death.permanent", switch),
    ("LivesStart", "death.start_lives", scaled::<1>),
    ("LivesMax", "death.most_lives", scaled::<1>),
    ("LivesOnLevelUp", "death.lives_per_level", scaled::<1>),
    ("PricePerLife", "death.life_price", scaled::<1>),
    ("CorpsesEnabled", "death.corpses", switch),
    ("CorpseDecayTime", "death.corpse_time", line),
    ("ContainerSizeMax", "items.container_size", scaled::<1>),
    ("FloorItemCountMax", "items.floor_size", scaled::<1>),
    ("ShopRestockRate", "trade.restock", line),
    ("MercHirePricePerLevel", "trade.mercenary_price", scaled::<1>),
    ("Modules.auctions.DurationSeconds", "trade.auction_seconds", scaled::<1>),
    ("Party.MaxPlayerCount", "party.size", scaled::<1>),
    ("Party.SameRoomOnly", "party.same_room", switch),
    ("Modules.follow.DefaultFollowPeriod", "party.follow_time", line),
    ("MobConverseChance", "mobs.converse_chance", scaled::<1>),
    ("EliteLevelBonus", "mobs.elite_level_percent", percent),
    ("EliteXPBonus", "mobs.elite_xp_percent", percent),
    ("LootGoblin.MinimumItems", "mobs.loot_items", scaled::<1>),
    ("LootGoblin.MinimumGold", "mobs.loot_gold", scaled::<1>),
    ("AllowItemBuffRemoval", "scripts.remove_permanent_buffs", switch),
    ("BaseModExponent", "progression.race_exponent", decimal),
    ("BaseModFactor", "progression.race_factor", decimal),
    ("NaturalGainsExponent", "progression.level_exponent", decimal),
    ("NaturalGainsModFactor", "progression.level_factor", decimal),
    ("StatCapThreshold", "progression.cap_threshold", scaled::<1>),
    ("StatCapAnchor", "progression.cap_anchor", scaled::<1>),
    ("StatCapExponent", "progression.cap_exponent", decimal),
    ("StatCapScale", "progression.cap_scale", decimal),
    ("StatCapExemptBonus", "progression.cap_spares_bonuses", switch),
    ("HPBase", "progression.health_base", scaled::<1>),
    ("HPPerLevel", "progression.health_per_level", decimal),
    ("HPPerVitality", "progression.health_per_vitality", decimal),
    ("ManaBase", "progression.mana_base", scaled::<1>),
    ("ManaPerLevel", "progression.mana_per_level", decimal),
    ("ManaPerMysticism", "progression.mana_per_mysticism", decimal),
    ("XPBase", "progression.xp_base", scaled::<1>),
    ("XPLevelFactor", "progression.xp_factor", decimal),
    ("XPLevelPower", "progression.xp_exponent", decimal),
    ("StatPointsPerLevel", "progression.stat_points", scaled::<1>),
    ("StatPointsEveryNLevels", "progression.stat_points_every", scaled::<1>),
    ("TrainingPointsPerLevel", "progression.training_points", scaled::<1>),
    ("TrainingPointsEveryNLevels", "progression.training_points_every", scaled::<1>),
    ("ToHitMin", "contest.hit_min", scaled::<1>),
    ("ToHitMax", "contest.hit_max", scaled::<1>),
    ("DodgeChanceMin", "contest.dodge_min", scaled::<1>),
    ("DodgeChanceMax", "contest.dodge_max", scaled::<1>),
    ("ExtraAttacksMin", "contest.attacks_min", scaled::<1>),
    ("ExtraAttacksMax", "contest.attacks_max", scaled::<1>),
    ("DamageBonusMin", "contest.damage_min", scaled::<1>),
    ("DamageBonusMax", "contest.damage_max", scaled::<1>),
    ("CritChanceMin", "contest.crit_min", scaled::<1>),
    ("CritChanceMax", "contest.crit_max", scaled::<1>),
    ("CritMultMin", "contest.crit_percent_min", scaled::<100>),
    ("CritMultMax", "contest.crit_percent_max", scaled::<100>),
];

/// Our key for GoMud's dotted one, and the conversion of its value.
pub(crate) fn of(key: &str) -> Option<(&'static str, Convert)> {
    let dotted = format!(".{key}").to_lowercase();
    // A module's settings are its own, whatever it calls them.
    let is_meant = |end: &str| {
        key.starts_with("Modules.") == end.starts_with("Modules.")
            && dotted.ends_with(&format!(".{end}").to_lowercase())
    };
    COUNTERPARTS.iter().find(|(end, ..)| is_meant(end)).map(|&(_, ours, convert)| (ours, convert))
}

pub(crate) fn bare(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

fn line(value: &Value) -> Result<Value, &'static str> {
    match bare(value) {
        text if text.contains("{{") => Err("it is a Go template; write the words themselves"),
        text => Ok(text.split_whitespace().collect::<Vec<_>>().join(" ").into()),
    }
}

fn scaled<const BY: u32>(value: &Value) -> Result<Value, &'static str> {
    Ok(((number(value)? * f64::from(BY)).round() as i64).into())
}

fn rooms(value: &Value) -> Result<Value, &'static str> {
    let ids: Vec<_> = value.as_array().ok_or("it is not a list")?.iter().map(bare).collect();
    Ok(if ids.is_empty() { "none".into() } else { ids.join(", ").into() })
}

fn pvp(value: &Value) -> Result<Value, &'static str> {
    match value {
        Value::Bool(is_on) => Ok(if *is_on { "enabled" } else { "disabled" }.into()),
        word => line(word),
    }
}

fn address(ports: &Value) -> Result<Value, &'static str> {
    let first = ports.as_array().map_or(Some(ports), |ports| ports.first());
    Ok(format!("127.0.0.1:{}", bare(first.ok_or("it names no port")?)).into())
}

fn number(value: &Value) -> Result<f64, &'static str> {
    let number = bare(value).trim_end_matches('%').parse::<f64>().ok();
    number.filter(|number| number.is_finite()).ok_or("it is not a number")
}

fn decimal(value: &Value) -> Result<Value, &'static str> {
    number(value).map(Value::from)
}

/// Reads a percentage that is written as `20`, `20%` or `0.2`.
fn percent(value: &Value) -> Result<Value, &'static str> {
    if number(value)? < 1.0 { scaled::<100>(value) } else { scaled::<1>(value) }
}

fn switch(value: &Value) -> Result<Value, &'static str> {
    let is_on = bare(value).to_lowercase().parse().map_err(|_| "it is not true or false")?;
    Ok(if is_on { "on" } else { "off" }.into())
}
