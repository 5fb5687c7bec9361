//! Items, and the damage that they share with races.

use std::sync::Arc;

use chitter_text::{Stride, Text, choose_from, closest, markup, quote};

use super::{
    definition,
    linker::{Linker, folded},
    written_id,
};
use crate::{
    Consumption, Damage, Dice, Item, RoomId, Slot,
    files::FileId,
    format::{self, DamageBlock},
    loader::{Fact, World},
    report::Code,
    yaml::{At, Field},
};

pub(crate) fn link(world: World, file: &FileId) -> Option<()> {
    let item = definition(world, file, |linker, _, item: &format::Item| {
        if let Some(lock) = item.keylockid.at() {
            world.state(Fact::Key(file.clone(), Arc::new(lock.clone())));
        }
        linker.item(item)
    })?;
    world.state(Fact::Item(item));
    Some(())
}

impl Linker<'_> {
    fn item(&self, file: &format::Item) -> Item {
        let mut types: Vec<&str> = format::ItemType::words();
        for kind in self.world.slots().iter().map(|it| it.slot.kind()) {
            if !types.contains(&kind) {
                types.push(kind);
            }
        }
        let kind = self.class("type", &file.r#type, &types);
        let subtype = self.class("subtype", &file.subtype, format::ItemSubtype::WORDS);
        let name = file.name.name().unwrap_or_default();
        let slots = self.item_slots(file, &kind);
        let is_weapon = slots.contains(&Slot::Weapon);
        let mut item = Item {
            id: written_id(file),
            simple_name: file.namesimple.name().unwrap_or_else(|| name.clone()),
            name: name.clone(),
            description: self.text(&file.description).unwrap_or_default(),
            is_trophy: matches!(slots[..], [it] if Slot::BUILT_IN.contains(&it) && it.name() != kind),
            slots,
            consumed: consumption(&kind, &subtype),
            kind,
            subtype,
            value: 0,
            uses: file.uses.or_zero(),
            buffs: self.ids(&file.buffids),
            worn_buffs: self.ids(&file.wornbuffids),
            damage: file.damage.get().and_then(|block| self.damage(block)),
            hands: file.hands.or_zero().max(is_weapon.into()),
            defense: file.damagereduction.or_zero(),
            mods: self.mods(&file.statmods),
            cursed: file.cursed.or(false),
            quest_token: self.token(&file.questtoken),
            display_name: file.displayname.at().map(|it| self.display_name(&name, it)),
            break_chance: file.breakchance.or_zero(),
            wait_rounds: file.waitrounds.or_zero(),
            key_to: file.keylockid.get().map(|it| folded(it)),
            max: file.max.number(),
            element: file.element.name().unwrap_or_default(),
            bag: self.bag(written_id(file), file),
            is_fixed: file.is_fixed(),
            gold: file.gold.or_zero(),
            light: None,
            vessel: None,
            spells: None,
            is_kept_when_spent: file.keepwhenspent.or(false),
            must_be_worn: file.mustbeworn.or(false),
        };
        self.add_supplies(&mut item, file);
        if item.gold > 0 && (item.bag.is_some() || item.is_fixed) {
            let message = "a bag or a `fixed` item never turns into `gold`";
            self.doubt(&file.gold, message, "make the money an item of its own, in `contents`");
            item.gold = 0;
        }
        if item.kind == Slot::Weapon.name() && file.damage.is_absent() {
            let help = "add `damage:`, and under it a roll such as `diceroll: 1d6`";
            self.doubt(&file.r#type, "this weapon has no `damage`", help);
        }
        if item.hands > 2 {
            self.doubt(&file.hands, "nobody has more than two hands", "write 1 or 2");
        }
        item.value = match file.value.or_zero() {
            value @ 1.. => value.unsigned_abs(),
            _ => default_value(&item, self.world),
        };
        item
    }

    fn item_slots(&self, file: &format::Item, kind: &str) -> Vec<Slot> {
        let listed = self.slot_list(&file.wearslot);
        if !listed.is_empty() {
            return listed;
        }
        let slot = self.world.slots().named(kind);
        if slot.is_none() && Slot::BUILT_IN.iter().any(|it| it.name() == kind) {
            let message =
                format!("slots.yaml takes away the `{kind}` slot, so nobody can wear this");
            self.doubt(&file.r#type, &message, "give it a `wearslot`, or another `type`");
        }
        slot.into_iter().collect()
    }

    fn display_name(&self, name: &str, written: &At<String>) -> Text {
        if let Some(pattern) = written.value.strip_prefix(':') {
            return Text::from(name)
                .patterned(&self.pattern(pattern, written.span), Stride::Letter);
        }
        self.markup(&At { span: written.span, value: markup::from_codes(&written.value) })
    }

    /// An item's type or subtype. Shops and scripts can use any word, so an odd one is kept.
    fn class(&self, key: &str, field: &Field<String>, known: &[&str]) -> String {
        let Some(written) = field.at() else { return String::new() };
        let word = folded(&written.value);
        if !known.contains(&word.as_str()) {
            let message = format!("{} is not a known item {key}", quote(&word));
            if key == "type" && closest(&word, known.iter().copied()).is_none() {
                let help = help_with_type(&word, known);
                self.report.warning(Code::UnknownValue, written.span, &message, &help);
            } else {
                self.unknown_word(&word, known, written.span, &message);
            }
        }
        word
    }

    pub(super) fn damage(&self, file: &DamageBlock) -> Option<Damage> {
        let crit_buffs = self.ids(&file.critbuffids);
        let base = file.diceroll.parsed();
        let Dice { attacks, count, sides, bonus } =
            base.unwrap_or(Dice { attacks: 1, count: 0, sides: 0, bonus: 0 });
        // `0d0` is how GoMud saves no damage at all.
        if (count == 0) != (sides == 0) {
            self.doubt(&file.diceroll, "these dice always roll 0", "roll at least `1d1`");
        }
        let spelt_out = Dice {
            attacks: file.attacks.nonzero().unwrap_or(attacks),
            count: file.dicecount.nonzero().unwrap_or(count),
            sides: file.sidecount.nonzero().unwrap_or(sides),
            bonus: file.bonusdamage.nonzero().unwrap_or(bonus),
        };
        if let Some(roll) = file.diceroll.at().filter(|_| base != Some(spelt_out)) {
            let Dice { attacks, count, sides, bonus } = spelt_out;
            let message = "the numbers beside `diceroll` disagree with it, and do nothing";
            let help =
                format!("if they are meant, write `diceroll: {attacks}@{count}d{sides}{bonus:+}`");
            self.report.warning(Code::IgnoredKey, roll.span, message, &help);
        }
        let dice = base.or((spelt_out.top() != 0).then_some(spelt_out))?;
        Some(Damage { dice, crit_buffs })
    }
}

/// Warns of a key that opens nothing.
pub(crate) fn check_key(world: World, file: &FileId) -> Option<()> {
    let written = world.keys().get(file)?;
    let id = folded(&written.value);
    let lock = id.rsplit_once('-').into_iter().chain(id.split_once('-'));
    let mut lock = lock
        .filter_map(|(room, name)| Some((world.rooms().get(&room.parse::<RoomId>().ok()?)?, name)));
    if !lock
        .any(|(room, name)| room.lock(name).is_some() || world.damaged_in_linking().has(&room.file))
    {
        let help = "write a room's id, a dash, and one of its exits or containers with a `lock`; a `door` names its own `key`";
        let message = format!("there is no lock {}", quote(&id));
        world.report_on(file.path()).warning(Code::UnknownValue, written.span, &message, help);
    }
    Some(())
}

/// The cure for a type that is no slip for a known one.
fn help_with_type(word: &str, known: &[&str]) -> String {
    match word {
        "bag" | "chest" | "container" => {
            "write `type: object`; it is `capacity` that makes a bag".to_owned()
        }
        _ => format!("if it is worn, add that slot to slots.yaml; or {}", choose_from(word, known)),
    }
}

fn consumption(kind: &str, subtype: &str) -> Option<Consumption> {
    match (kind, subtype) {
        (_, "edible") => Some(Consumption::Eat),
        (_, "drinkable") => Some(Consumption::Drink),
        (_, "usable") => Some(Consumption::Use),
        ("food", _) => Some(Consumption::Eat),
        ("drink" | "potion", _) => Some(Consumption::Drink),
        ("consumable", _) | (_, "consumable") => Some(Consumption::Use),
        _ => None,
    }
}

/// GoMud's price for an item that names none. Ranges keep every term far inside an `i128`.
fn default_value(item: &Item, world: World) -> u32 {
    let weapon = item.damage.as_ref().map_or(0, |Damage { dice, .. }| {
        2 * (i128::from(dice.count) * i128::from(dice.sides)).pow(2) + 25 * i128::from(dice.bonus)
    });
    let liquid = item.vessel.as_ref().and_then(|it| Some((it.liquid.as_ref()?, it.sips)));
    let spells = item.spells.iter().flat_map(|it| &it.ids).filter_map(|id| world.spells().get(id));
    let magic = spells.map(|spell| 20 + 5 * i128::from(spell.cost)).sum::<i128>()
        + liquid.filter(|it| !it.0.effects.is_empty()).map_or(0, |it| 10 * i128::from(it.1));
    let effects = item.buffs.iter().filter_map(|id| world.buffs().get(id)).map(|buff| {
        let mods: i128 = buff.mods.values().map(|&amount| i128::from(amount).abs()).sum();
        let haste = 5_u64.saturating_sub(buff.trigger_rate.rounds(world.rules().round_ms));
        (mods + i128::from(haste) + 5 * buff.flags.len() as i128) * i128::from(buff.trigger_count)
    });
    let mods: i128 = item.mods.values().copied().map(i128::from).sum();
    let mut value = 5 + weapon + 17 * i128::from(item.defense).pow(2) + 11 * mods;
    value = (value + magic + effects.sum::<i128>()) * i128::from(item.uses.max(1));
    if item.kind == "lockpicks" {
        value *= 2;
    }
    if item.hands > 1 {
        value = (value * 5 + 3) / 4;
    }
    if item.kind == Slot::Ring.name() {
        value *= 2;
    }
    u32::try_from(value.max(0)).unwrap_or(u32::MAX)
}
