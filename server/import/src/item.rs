//! A copy of an item, as the store holds one.

use std::io::Read;

use base64::{Engine, prelude::BASE64_STANDARD};
use chitter_content::{Dice, Item, StatMods};
use chitter_text::{Text, markup};
use flate2::read::GzDecoder;
use serde_json::{Map, Value, json};

use crate::{
    character::Converter,
    format::{self, Definition},
};

/// The most that is unpacked of what is written on an item, in bytes.
const LONGEST_WRITING: u64 = 1 << 16;

impl Converter<'_> {
    pub(crate) fn items(&mut self, old: &[format::Item]) -> Vec<Value> {
        old.iter().filter_map(|item| self.item(item)).collect()
    }

    /// Converts an item. Returns `None` for the mark of an empty or a disabled slot.
    pub(crate) fn item(&mut self, old: &format::Item) -> Option<Value> {
        let id = old.itemid.filter(|id| id.0 > 0)?;
        let own = self.content.items.get(&id);
        let mut changes = Map::new();
        match (own, &old.overrides) {
            (Some(own), Some(overrides)) => changes = self.differences(own, overrides),
            (Some(_), None) => {}
            (None, None) => self.keep_undefined(&format!("item {id}")),
            (None, Some(_)) => self.keep_undefined(&format!("item {id}, without its `overrides`")),
        }
        if old.uncursed {
            changes.insert("cursed".into(), false.into());
        }
        if old.enchantments > 0 {
            changes.insert("enchantments".into(), old.enchantments.into());
        }
        // A copy that is as good as new must equal a new one, or the two would not stack.
        let is_worn_down = |uses: &u32| *uses > 0 && own.is_none_or(|own| own.uses != *uses);
        Some(json!({
            "id": id,
            "uses": u32::try_from(old.uses).ok().filter(is_worn_down),
            "writing": Some(writing(&old.blob)).filter(|words| !words.is_empty()),
            "is_bound": old.canneverberemoved,
            "changes": Some(changes).filter(|changes| !changes.is_empty()),
        }))
    }

    /// GoMud stores a changed copy's whole definition, and we store how it differs from `own`.
    fn differences(&mut self, own: &Item, new: &Definition) -> Map<String, Value> {
        let reads_as = |markup: &str, text: &Text| {
            let shown = markup::parse(markup, &self.content.palette).to_string();
            shown.split_whitespace().eq(text.to_string().split_whitespace())
        };
        let is_patterned = new.displayname.starts_with(':');
        let display_name = Some(markup::from_codes(&new.displayname))
            .filter(|shown| !shown.is_empty() && !is_patterned);
        let is_restyled = display_name.as_ref().is_some_and(|shown| {
            own.display_name.as_ref().is_none_or(|usual| !reads_as(shown, usual))
        });
        let name = if new.name.is_empty() { &own.name } else { &new.name };
        let is_renamed = *name != own.name || is_restyled;
        let is_described =
            !new.description.is_empty() && !reads_as(&new.description, &own.description);

        let (usual, dice) = (own.damage.as_ref(), dice(&new.damage));
        let rolls = usual.map(|it| it.dice).zip(dice);
        let damage = rolls.map_or(0, |(usual, dice)| dice.bonus.saturating_sub(usual.bonus));
        let defense = new.damagereduction.saturating_sub(own.defense);
        let mut mods: StatMods = new.statmods.clone();
        for (name, &usual) in &own.mods {
            let bonus = mods.entry(name.clone()).or_default();
            *bonus = bonus.saturating_sub(usual);
        }
        mods.retain(|_, bonus| *bonus != 0);

        let roll = |dice: Dice| (dice.attacks, dice.count, dice.sides);
        let differs = |new: &str, own: &str| !new.is_empty() && !new.eq_ignore_ascii_case(own);
        let uncarried = [
            ("displayname", is_patterned && (is_renamed || own.display_name.is_none())),
            ("diceroll", dice.is_some_and(|it| Some(roll(it)) != usual.map(|it| roll(it.dice)))),
            ("critbuffids", new.damage.critbuffids != usual.map_or(&[][..], |it| &it.crit_buffs)),
            ("type", differs(&new.r#type, &own.kind)),
            ("subtype", differs(&new.subtype, &own.subtype)),
            ("keylockid", differs(&new.keylockid, own.key_to.as_deref().unwrap_or(""))),
            ("value", new.value > 0 && new.value != i64::from(own.value)),
            ("hands", new.hands > 0 && new.hands != own.hands),
            ("buffids", new.buffids != own.buffs),
            ("wornbuffids", new.wornbuffids != own.worn_buffs),
            ("waitrounds", new.waitrounds != own.wait_rounds),
            ("breakchance", new.breakchance != own.break_chance),
        ];
        for (key, _) in uncarried.into_iter().filter(|&(_, differs)| differs) {
            let id = own.id;
            self.lose(format!("the changed `{key}` of item {id}: every copy has the item's own"));
        }

        let changes = [
            ("name", is_renamed, json!(name)),
            ("display_name", is_renamed, json!(display_name)),
            ("description", is_described, json!(new.description)),
            ("cursed", new.cursed != own.cursed, json!(new.cursed)),
            ("damage", damage != 0, json!(damage)),
            ("defense", defense != 0, json!(defense)),
            ("mods", !mods.is_empty(), json!(mods)),
        ];
        let changes = changes.into_iter().filter(|(_, differs, _)| *differs);
        changes.map(|(key, _, value)| (key.to_owned(), value)).collect()
    }
}

fn dice(damage: &format::Damage) -> Option<Dice> {
    let dice = damage.diceroll.parse().unwrap_or(Dice {
        attacks: damage.attacks.max(1),
        count: damage.dicecount,
        sides: damage.sidecount,
        bonus: damage.bonusdamage,
    });
    Some(dice).filter(|dice| dice.count > 0)
}

/// What is written on an item, whether it is plain or is gzip in base 64.
fn writing(blob: &str) -> String {
    let unpacked = BASE64_STANDARD.decode(blob).ok().and_then(|packed| {
        let mut bytes = Vec::new();
        GzDecoder::new(&packed[..]).take(LONGEST_WRITING).read_to_end(&mut bytes).ok()?;
        Some(String::from_utf8_lossy(&bytes).into_owned())
    });
    unpacked.as_deref().unwrap_or(blob).lines().map(markup::shield).collect::<Vec<_>>().join("\n")
}
