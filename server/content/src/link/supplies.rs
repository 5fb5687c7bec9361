//! Lights, vessels and items that cast spells.

use super::linker::Linker;
use crate::{
    Aim, Consumption, Effects, Item, ItemSpells, Light, Liquid, Slot, Vessel,
    format::{self, FOUNTAIN, NamedKind, SpellTarget},
    report::Code,
    yaml::Field,
};

const LIGHT: &str = "light";
const WAND: &str = "wand";
const STAFF: &str = "staff";

/// The most spells that one use of an item casts.
const MOST_SPELLS: usize = 10;

impl Linker<'_> {
    /// Fills in an item's light, liquid and spells, and the defaults that follow from them.
    pub(super) fn add_supplies(&self, item: &mut Item, file: &format::Item) {
        let fuel = self.period(&file.fuel);
        let is_light = file.light.or(item.kind == LIGHT || !file.fuel.is_absent());
        item.light = is_light.then_some(Light { fuel });
        if !is_light {
            self.ignored(&file.fuel, "fuel", "take away `light: false`");
        } else if item.kind == LIGHT && !item.is_gear() {
            item.slots.extend(self.world.slots().get(Slot::Offhand).map(|it| it.slot));
        }

        item.vessel = self.vessel(&item.kind, file).map(Box::new);
        if item.vessel.is_some() {
            self.ignored(&file.buffids, "buffids", "put it under `liquid`");
            self.ignored(&file.uses, "uses", "a vessel counts `sips`");
            self.ignored(&file.spells, "spells", "give `liquid` its own `heal` or `buffids`");
            (item.consumed, item.uses, item.buffs) = (None, 0, Vec::new());
        } else {
            item.spells = self.item_spells(item, file).map(Box::new);
        }
        if item.spells.is_some() {
            item.consumed = item.consumed.or(Some(Consumption::Use));
        }
        // A spent copy is told from a new one by its count, so one use must be counted too.
        if item.spells.is_some() || item.is_kept_when_spent && item.consumed.is_some() {
            item.uses = item.uses.max(1);
        }
        if item.must_be_worn && !item.is_gear() {
            self.doubt(
                &file.mustbeworn,
                "nobody can wear this, so it is ignored",
                "add a `wearslot`",
            );
            item.must_be_worn = false;
        }
        item.is_trophy &= !is_light && item.vessel.is_none() && item.spells.is_none();
    }

    fn vessel(&self, kind: &str, file: &format::Item) -> Option<Vessel> {
        let written = file.liquid.at();
        if file.sips.is_absent() && file.liquid.is_absent() && kind != FOUNTAIN {
            return None;
        }
        let capacity = match file.sips.nonzero() {
            Some(sips) => u32::try_from(sips).ok(),
            None if kind == FOUNTAIN => None,
            None => {
                let at = written.map(|it| it.span).or(file.sips.at().map(|it| it.span))?;
                if !file.sips.is_broken() {
                    let help = "beside `liquid`, add `sips: 5`, or `sips: -1` if it never runs dry";
                    self.report.error(Code::MissingKey, at, "this holds no `sips`", help);
                }
                Some(1)
            }
        };
        if capacity.is_none() && file.liquid.is_absent() {
            let (message, help) = ("this has no `liquid`", "add `liquid: {name: water}`");
            let at = file.sips.at().map(|it| it.span).or(file.r#type.at().map(|it| it.span))?;
            self.report.error(Code::MissingKey, at, message, help);
            return None;
        }
        let mut vessel = Vessel { capacity, liquid: None, sips: 0, refill: None };
        let Some(written) = written else { return Some(vessel) };
        let file = &written.value;
        file.name.required("name", written.span, self.report);
        vessel.liquid = Some(Liquid {
            name: file.name.name().unwrap_or_else(|| "liquid".to_owned()),
            effects: Effects {
                damage: file.damage.roll(),
                heal: file.heal.roll(),
                mana: file.restoremana.roll(),
                buffs: self.ids(&file.buffids),
                removed_buffs: self.ids(&file.removebuffids),
            },
            message: self.text(&file.message),
        });
        vessel.refill = self.period(&file.refill);
        match (capacity, file.sips.number()) {
            (None, _) => {
                let help = "this never runs dry; to limit it, put `sips` beside `liquid`";
                self.ignored(&file.sips, "sips", help);
                self.ignored(&file.refill, "refill", help);
            }
            (Some(most), Some(sips)) if sips > most => {
                let message = format!("this item holds only {most}");
                self.doubt(&file.sips, &message, "raise the `sips` beside `liquid`");
                vessel.sips = most;
            }
            (Some(most), sips) => vessel.sips = sips.unwrap_or(most),
        }
        Some(vessel)
    }

    fn item_spells(&self, item: &Item, file: &format::Item) -> Option<ItemSpells> {
        if file.spells.is_absent() {
            let help = "add `spells`, with the `spellid` of each that it casts";
            self.ignored(&file.spelllevel, "spelllevel", help);
            self.ignored(&file.spelltarget, "spelltarget", help);
            if [WAND, STAFF].contains(&item.kind.as_str()) {
                self.doubt(&file.r#type, &format!("this {} casts nothing", item.kind), help);
            }
        }
        if let Some(extra) = file.spells.iter().nth(MOST_SPELLS) {
            let message = format!("an item casts at most {MOST_SPELLS} spells");
            self.report.error(Code::BadValue, extra.span, &message, "list fewer");
        }
        let ids = file.spells.iter().take(MOST_SPELLS);
        let ids = Vec::from_iter(ids.filter_map(|id| self.by_name(NamedKind::Spell, id)));
        let aim = match (file.spelltarget.get(), item.consumed) {
            (Some(SpellTarget::User), _) => Aim::User,
            (Some(SpellTarget::Chosen), _) => Aim::Chosen,
            (Some(SpellTarget::Room), _) => Aim::Room,
            (None, Some(Consumption::Eat | Consumption::Drink)) => Aim::User,
            (None, _) if item.kind == STAFF => Aim::Room,
            (None, _) => Aim::Chosen,
        };
        (!ids.is_empty()).then(|| ItemSpells { ids, level: file.spelllevel.nonzero(), aim })
    }

    /// Warns of a key, if it is given, that the keys beside it leave without effect.
    fn ignored<T>(&self, field: &Field<T>, key: &str, help: &str) {
        if let Some(given) = field.at() {
            let message = format!("`{key}` does nothing here");
            self.report.warning(Code::IgnoredKey, given.span, &message, help);
        }
    }
}
