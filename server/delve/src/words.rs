//! How definitions are put into words. Every figure comes from the data.

use chitter_text::{Pen, Text, Tone, count, text};

use crate::{
    defs::{Boon, Curse, Deed, Delve, Effect, Item, Lasts, Rarity, Slot, Stat, Status, Unlock},
    exact::Decimal,
    sheet::Sheet,
    state::{Piece, Risk},
    view::{Bearing, Figure},
};

/// Gives each variant of an enum the word that players know it by.
macro_rules! words {
    ($($kind:ty { $($variant:ident $word:literal),* })*) => {$(
        impl $kind {
            pub(crate) fn word(self) -> &'static str {
                match self { $(Self::$variant => $word),* }
            }
        }
    )*};
}

words! {
    Slot { Weapon "weapon", Armour "armour", Helm "helm", Accessory "accessory", Belt "belt" }
    Bearing { North "north", East "east", South "south", West "west" }
    Rarity { Common "common", Uncommon "uncommon", Rare "rare" }
    Stat { Vigor "VIGOR", Might "MIGHT", Cunning "CUNNING" }
    Status {
        Poisoned "poisoned", Bleeding "bleeding", Weakened "weakened", Stunned "stunned",
        Cursed "cursed"
    }
    Risk {
        Safe "SAFE", Protected "PROTECTED", Brought "AT RISK", Vulnerable "VULNERABLE",
        Doomed "DOOMED"
    }
}

impl Status {
    /// Whether the player is told how many turns of it are left.
    pub(crate) fn counts_down(self) -> bool {
        !matches!(self, Self::Stunned | Self::Cursed)
    }
}

impl Risk {
    pub(crate) fn tag(self) -> Text {
        let tone = if self <= Self::Protected { Tone::Healing } else { Tone::Alert };
        tone.paint(self.word())
    }

    pub(crate) fn meaning(self) -> &'static str {
        match self {
            Self::Safe => "in the stash: never lost",
            Self::Protected => "worn and identified: kept if you die",
            Self::Brought => "taken from the stash for this run: lost if you die",
            Self::Vulnerable => "worn but unidentified: lost if you die",
            Self::Doomed => "carried: lost if you die",
        }
    }
}

/// An item's name as far as its owner knows it.
pub(crate) fn known_name<'a>(item: &'a Item, piece: &Piece) -> &'a str {
    if piece.unidentified {
        item.unknown_name.as_deref().unwrap_or(item.slot.word())
    } else {
        &item.name
    }
}

/// An item as a sentence names it.
pub(crate) fn name_of(delve: &Delve, piece: &Piece, pen: Pen) -> Text {
    let Some(item) = delve.items.get(&piece.id) else { return Tone::Faint.paint("faded relic") };
    let name = Tone::ItemName.paint(pen.authored(known_name(item, piece)));
    match piece.curse {
        _ if piece.unidentified => {
            text![name, " (", item.rarity.word(), " ", item.slot.word(), ")"]
        }
        Some(_) => text![name, " (cursed)"],
        None => name,
    }
}

/// A span of numbers, or the sign for one that Dread hides.
pub(crate) fn figure(figure: impl Into<Figure>, pen: Pen) -> String {
    figure.into().map_or_else(|| pen.unknown().to_owned(), |it| pen.range(it.low, it.high))
}

/// An effect, with `figure` standing for the size of its number.
pub(crate) fn effect_as(effect: Effect, figure: &str, pen: Pen) -> String {
    let is_negative = effect.figure() < 0;
    let signed = if is_negative { pen.minus(figure) } else { pen.plus(figure) };
    let plain = if is_negative { &signed } else { figure };
    match effect {
        Effect::Hp(_) => format!("{signed} HP"),
        Effect::Vigor(_) => format!("{signed} VIGOR"),
        Effect::Might(_) => format!("{signed} MIGHT"),
        Effect::Cunning(_) => format!("{signed} CUNNING"),
        Effect::Armour(_) => format!("{signed}% armour"),
        Effect::Crit(_) => format!("{signed}% crit"),
        Effect::Damage(_) => format!("{signed} damage"),
        Effect::Surge { chance, .. } => format!("{}% chance of {signed} damage", chance.get()),
        Effect::Frenzy { under, .. } => format!("{signed}% damage under {}% HP", under.get()),
        Effect::Lifesteal(_) => format!("{plain}% lifesteal"),
        Effect::Inflict(it) if it.chance.get() == 100 => {
            format!("every hit leaves foes {}", it.status.word())
        }
        Effect::Inflict(it) => {
            format!("{}% of hits leave foes {}", it.chance.get(), it.status.word())
        }
        Effect::DamageTaken(_) => format!("{signed}% damage taken"),
        Effect::BloodPrice(_) => format!("each attack costs {plain} HP"),
        Effect::DreadGain(_) => format!("{signed}% Dread gained"),
        Effect::DreadShield(_) => format!("each Dread gain is {plain} lower"),
        Effect::DreadAbsorbed(_) => format!("absorbs {plain} Dread a floor"),
        Effect::ChestTiers(_) => format!("{signed} rarity"),
        Effect::NoHealing => "nothing heals you".to_owned(),
        Effect::Ward => "no new statuses".to_owned(),
        Effect::Unbound => "curses do not bind".to_owned(),
    }
}

/// A phrase for each effect.
pub(crate) fn effects(effects: &[Effect], pen: Pen) -> Vec<String> {
    effects.iter().map(|&it| effect_as(it, &it.figure().abs().to_string(), pen)).collect()
}

pub(crate) fn curse(curse: &Curse, pen: Pen) -> String {
    format!("{}: {}", pen.authored(&curse.name), effects(&curse.effects, pen).join(", "))
}

/// The phrases of a boon's effects. The last one also says how long the boon lasts.
pub(crate) fn boon(boon: &Boon, charges: i32, pen: Pen) -> Vec<String> {
    let span = match boon.lasts {
        Lasts::Fights(_) => format!("for {}", count(charges, "fight")),
        Lasts::Chests(_) => format!("in the next {}", count(charges, "chest")),
        Lasts::Floor => "on this floor".to_owned(),
        Lasts::Run => "for this run".to_owned(),
    };
    let mut phrases = effects(&boon.effects, pen);
    let last = phrases.pop().unwrap_or_default();
    phrases.push(format!("{last} {span}"));
    phrases
}

/// What Lesson Learned gives against the enemy of this name.
pub(crate) fn lesson(delve: &Delve, enemy: &str, pen: Pen) -> String {
    let bonus = pen.plus(delve.rules.character.lesson.get());
    format!("{bonus}% damage to the {} for one run", pen.authored(enemy))
}

/// The phrases that say what these deeds do.
pub(crate) fn deeds(delve: &Delve, deeds: &[Deed], pen: Pen) -> Vec<String> {
    deeds.iter().filter_map(|it| deed(delve, it, pen)).flatten().collect()
}

fn deed(delve: &Delve, deed: &Deed, pen: Pen) -> Option<Vec<String>> {
    let phrase = match deed {
        Deed::Heal(hp) => format!("heals {} HP", hp.get()),
        Deed::HealPercent(percent) => format!("heals {}%", percent.get()),
        Deed::Mend { hp, turns } => {
            format!("heals {} HP a turn for {}", hp.get(), count(turns.get(), "turn"))
        }
        Deed::Stamina(amount) if amount.get() >= delve.rules.combat.stamina.get() => {
            "fills stamina".to_owned()
        }
        Deed::Stamina(amount) => format!("{} stamina", pen.plus(amount.get())),
        Deed::Dread(amount) => format!("{} Dread", pen.signed(amount.get())),
        Deed::Cure(Status::Poisoned) => "cures poison".to_owned(),
        Deed::Cure(Status::Bleeding) => "stops bleeding".to_owned(),
        Deed::Cure(Status::Weakened) => "cures weakness".to_owned(),
        Deed::Cure(Status::Stunned) => "clears a stun".to_owned(),
        Deed::Cure(Status::Cursed) => "lets you heal again".to_owned(),
        Deed::Afflict(it) => format!("{} to be {}", odds(it.chance.get()), it.status.word()),
        Deed::Cleanse => return Some(vec!["cleanses you".into(), "unbinds cursed gear".into()]),
        Deed::Boon(id) => {
            let granted = delve.boons.get(id)?;
            let mut phrases = boon(granted, granted.lasts.charges(), pen);
            if granted.blessing {
                phrases.first_mut()?.insert_str(0, "blessing: ");
            }
            return Some(phrases);
        }
        Deed::Escape => return Some(vec!["a sure escape".into(), "but not from a boss".into()]),
        Deed::Identify => "identifies one item".to_owned(),
        Deed::IdentifyAll => "identifies all you carry".to_owned(),
        Deed::Gold(gold) => format!("{} gold", pen.plus(figure(*gold, pen))),
        Deed::Gear(rarity) => format!("{} gear", rarity.word()),
        Deed::RareConsumable => "a rare consumable".to_owned(),
        Deed::Secret => "a combat tip or a room revealed".to_owned(),
        Deed::Map => "maps the floor".to_owned(),
        Deed::BossHints => "how to face the boss".to_owned(),
        Deed::Ambush(chance) => format!("{} ambush", odds(chance.get())),
        Deed::Provoke { enemy, chance } => {
            let name = pen.authored(&delve.enemies.get(enemy)?.name);
            format!("{} fight: {name}", odds(chance.get()))
        }
        Deed::Challenge(rarity) => format!("fight an elite for {} gear", rarity.word()),
    };
    Some(vec![phrase])
}

fn odds(percent: i32) -> String {
    if percent == 100 { "certain".to_owned() } else { format!("{percent}%") }
}

pub(crate) fn unlock(delve: &Delve, unlock: &Unlock, pen: Pen) -> String {
    match unlock {
        Unlock::ExtractAtDread(dread) => format!("extract at {} Dread or more", dread.get()),
        Unlock::SlainBy { enemy, from_floor } => {
            let name = pen.authored(delve.enemies.get(enemy).map_or(enemy, |it| &it.name));
            format!("be slain by the {name} on floor {} or deeper", from_floor.get())
        }
    }
}

pub(crate) fn stat_gives(sheet: &Sheet, stat: Stat, pen: Pen) -> String {
    match stat {
        Stat::Vigor => format!(
            "{} max HP, {}% less from poison and bleeding",
            sheet.max_hp(),
            sheet.resistance()
        ),
        Stat::Might => format!("{} damage", figure(sheet.damage(Decimal::ONE), pen)),
        Stat::Cunning => format!("{}% crit", sheet.crit()),
    }
}

pub(crate) fn fighting_figures(sheet: &Sheet, pen: Pen) -> String {
    let (hp, damage) = (sheet.max_hp(), figure(sheet.damage(Decimal::ONE), pen));
    format!("{hp} max HP, {damage} damage, {}% crit, {}% armour", sheet.crit(), sheet.armour())
}
