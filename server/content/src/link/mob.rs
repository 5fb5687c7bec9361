//! Mobs and their shops.

use std::collections::BTreeMap;

use super::linker::{Linker, folded, nonzero};
use crate::{
    Content, Item, ItemId, Mob, MobId, Period, Race, ShopLine, Ware,
    format::{self, Character, ShopEntry},
    report::Code,
    yaml::At,
};

const DEFAULT_ACTIVITY: u32 = 10;
const DEFAULT_BUFF_PRICE: u32 = 1000;
/// Six game hours.
const DEFAULT_RESTOCK: Period = Period::Rounds(225);

impl Linker<'_> {
    /// `linked` holds the world's races and items.
    pub(super) fn mob(&self, id: MobId, file: &format::Mob, linked: &Content) -> Mob {
        let nobody = Character::default();
        let character = file.character.get().unwrap_or(&nobody);
        let written_race = character.raceid.at().map(|race| self.id(race));
        let race_id = written_race.flatten().unwrap_or(self.world.rules.start_race);
        let race = linked.races.get(&race_id);
        if character.level.number() == Some(0) {
            self.doubt(
                &character.level,
                "there is no level 0, so this mob is level 1",
                "write 1 or more",
            );
        }
        let training = character.stats.iter();
        let skills = character.skills.iter();
        let mut mob = Mob {
            id,
            name: character.name.name().unwrap_or_default(),
            description: self.text(&character.description).unwrap_or_default(),
            race: race_id,
            level: character.level.nonzero().unwrap_or(1),
            alignment: character.alignment.nonzero().or(race.map(|it| it.alignment)).unwrap_or(0),
            hostile: file.hostile.or(false),
            activity: file.activitylevel.nonzero().unwrap_or(DEFAULT_ACTIVITY),
            drop_chance: file.itemdropchance.or_zero(),
            max_wander: file.maxwander.or_zero(),
            groups: file.groups.iter().map(|group| folded(&group.value)).collect(),
            hates: file.hates.iter().map(|hated| self.hated(hated)).collect(),
            idle_commands: self.commands(&file.idlecommands),
            combat_commands: self.commands(&file.combatcommands),
            topics: file
                .topics
                .iter()
                .filter_map(|(word, answer)| Some((folded(&word.value), self.text(answer)?)))
                .collect(),
            gift_refusal: self.text(&file.giftrefusal).and(file.giftrefusal.name()),
            script_tag: self.script_tag(id, &file.scripttag),
            buffs: self.ids(&file.buffids),
            experience_reward: file.experiencereward.nonzero(),
            gold: character.gold.or_zero(),
            items: character.items.iter().filter_map(|entry| self.item_entry(entry)).collect(),
            equipment: BTreeMap::new(),
            training: training
                .filter_map(|(stat, it)| Some((stat.value, it.get()?.training.number()?)))
                .collect(),
            skills: skills.filter_map(|(skill, it)| Some((skill.value, it.nonzero()?))).collect(),
            shop: character
                .shop
                .iter()
                .filter_map(|it| self.shop_line(it, &linked.items))
                .collect(),
        };
        // The builder did not choose a stand-in race, so is not told of its slots.
        self.equip(&mut mob, character, race.filter(|_| written_race != Some(None)));
        mob
    }

    fn equip(&self, mob: &mut Mob, character: &Character, race: Option<&Race>) {
        for (slot, entry) in character.equipment.iter() {
            let Some(item) = entry.at().and_then(|entry| self.item_entry(entry)) else { continue };
            if let Some(race) = race.filter(|race| race.disabled_slots.contains(&slot.value)) {
                let (race, name) = (&race.name, slot.value.name());
                let message = format!("the race `{race}` has no `{name}` slot, so this is carried");
                let help = "move it to `items`, or take the slot out of the race's `disabledslots`";
                self.report.warning(Code::DisabledSlot, slot.span, &message, help);
                mob.items.push(item);
            } else {
                mob.equipment.insert(slot.value, item);
            }
        }
    }

    fn shop_line(&self, entry: &At<ShopEntry>, items: &BTreeMap<ItemId, Item>) -> Option<ShopLine> {
        let line = &entry.value;
        let unsupported = [
            ("mobid", &line.mobid),
            ("pettype", &line.pettype),
            ("tradeitemid", &line.tradeitemid),
        ];
        if let Some((key, given)) = unsupported.iter().find_map(|(key, it)| Some((key, it.at()?))) {
            let feature = format!("`{key}` in a shop entry");
            self.report.unsupported(&feature, given.span, "this entry is not for sale");
            return None;
        }
        let (ware, usual_price) = match (nonzero(&line.itemid), nonzero(&line.buffid)) {
            (Some(item), None) => (Ware::Item(self.id(item)?), items.get(&item.value)?.value),
            (None, Some(buff)) => (Ware::Buff(self.id(buff)?), DEFAULT_BUFF_PRICE),
            (Some(_), Some(buff)) => {
                let message = "this entry sells both an item and a buff";
                let help = "start a new entry with `- buffid:`";
                self.report.error(Code::ConflictingKeys, buff.span, message, help);
                return None;
            }
            (None, None) => {
                if !line.itemid.is_broken() && !line.buffid.is_broken() {
                    let help = "give it an `itemid` or a `buffid`";
                    self.report.error(
                        Code::MissingKey,
                        entry.span,
                        "this entry sells nothing",
                        help,
                    );
                }
                return None;
            }
        };
        Some(ShopLine {
            ware,
            price: line.price.nonzero().map_or(usual_price, |price| price.max(0).unsigned_abs()),
            limit: line.quantitymax.nonzero(),
            restock: line.restockrate.parsed().unwrap_or(DEFAULT_RESTOCK),
        })
    }
}
