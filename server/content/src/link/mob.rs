//! Mobs and their shops.

use std::collections::BTreeMap;

use super::{
    definition,
    linker::{Linker, folded, nonzero},
    written_id,
};
use crate::{
    Mob, MobId, Race, ShopLine, Ware,
    audit::{Speaker, lint::state_command_lines},
    files::FileId,
    format::{self, Character, ItemEntry, Kind, NamedKind, ShopEntry},
    loader::{Fact, World},
    report::Code,
    yaml::{At, Field},
};

const DEFAULT_ACTIVITY: u32 = 10;
const DEFAULT_BUFF_PRICE: u32 = 1000;
const DEFAULT_PET_PRICE: u32 = 10_000;

pub(crate) fn link(world: World, file: &FileId) -> Option<()> {
    let mob = definition(world, file, |linker, id, mob: &format::Mob| {
        let lines = mob.idlecommands.iter().chain(mob.combatcommands.iter());
        let lines = lines.chain(mob.giftrefusal.at()).chain(mob.angrycommands.iter());
        state_command_lines(world, file, Speaker::Mob(id), lines);
        mob.zone.at().into_iter().for_each(|zone| linker.check_zone_exists(zone));
        linker.mob(mob)
    })?;
    world.state(Fact::Mob(mob));
    Some(())
}

impl Linker<'_> {
    fn mob(&self, file: &format::Mob) -> Mob {
        let id = written_id(file);
        let nobody = Character::default();
        let character = file.character.get().unwrap_or(&nobody);
        let written_race = character.raceid.at().map(|race| self.id(race));
        let race_id = written_race.flatten().unwrap_or(self.world.rules().start_race);
        let race = self.world.races().get(&race_id).map(|race| &**race);
        if character.level.number() == Some(0) {
            self.doubt(
                &character.level,
                "there is no level 0, so this mob is level 1",
                "write 1 or more",
            );
        }
        let training = character.stats.iter();
        let skills = character.skills.iter().filter_map(|(skill, level)| {
            let skill = self.skill(skill)?;
            Some((skill, self.skill_level(skill, level)?))
        });
        let mut mob = Mob {
            id,
            name: character.name.name().unwrap_or_default(),
            description: self.text(&character.description).unwrap_or_default(),
            race: race_id,
            level: level(character),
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
            skills: skills.collect(),
            shop: character.shop.iter().filter_map(|it| self.shop_line(it)).collect(),
            angry_commands: (Some(self.commands(&file.angrycommands)).filter(|it| !it.is_empty()))
                .or_else(|| race.map(|race| race.angry_commands.clone()))
                .unwrap_or_default(),
            quest_flags: self.tokens(&file.questflags),
            quests: self.world.quest_speakers().members(id).copied().collect(),
            elite_chance: file.elitechance.or_zero(),
            adjectives: character.adjectives.iter().map(|word| word.value.clone()).collect(),
            spells: (character.spellbook.iter())
                .filter_map(|(id, casts)| {
                    Some((self.by_name(NamedKind::Spell, id)?, casts.nonzero()?))
                })
                .collect(),
            max: file.max.number(),
            loot: self.loot(&file.loot),
            stated: self.stated(file),
        };
        // GoMud saves the race's own figure here, which misleads nobody.
        for (stat, written) in character.stats.iter() {
            let usual = race.and_then(|race| race.growth.get(&stat.value)).copied();
            let base = written.get().map(|it| &it.base);
            if let Some(base) =
                base.filter(|it| it.nonzero() != usual.filter(|&n| n != 0)).and_then(Field::at)
            {
                let cure = "the key that works is `training`; `base` comes from the race";
                self.report.warning(
                    Code::IgnoredKey,
                    base.span,
                    "`base` in a mob stat does nothing",
                    cure,
                );
            }
        }
        // The builder did not choose a stand-in race, so is not told of its slots.
        self.equip(&mut mob, character, race.filter(|_| written_race != Some(None)));
        mob
    }

    fn equip(&self, mob: &mut Mob, character: &Character, race: Option<&Race>) {
        for (slot, entry) in character.equipment.iter().filter(|it| self.slot(&it.0).is_some()) {
            // GoMud saves an empty slot as `{}`, and one that the race lacks with the id -1.
            let is_filled = |it: &&At<ItemEntry>| it.value.itemid.get().is_some_and(|id| id.0 > 0);
            let Some(item) = entry.at().filter(is_filled).and_then(|entry| self.item_entry(entry))
            else {
                continue;
            };
            if let Some(race) = race.filter(|race| race.lacks(slot.value)) {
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

    fn mercenary_price(&self, mob: MobId) -> Option<u32> {
        let level = self.world.mob_levels().get(self.world.index().file(Kind::Mob, mob.0)?)?;
        Some(self.world.rules().mercenary_price.saturating_mul(level.unsigned_abs()))
    }

    fn shop_line(&self, entry: &At<ShopEntry>) -> Option<ShopLine> {
        let line = &entry.value;
        let pet = line.pettype.at();
        let (ware, usual_price) =
            match (nonzero(&line.itemid), nonzero(&line.buffid), nonzero(&line.mobid), pet) {
                (Some(item), None, None, None) => {
                    (Ware::Item(self.id(item)?), self.world.items().get(&item.value)?.value)
                }
                (None, Some(buff), None, None) => (Ware::Buff(self.id(buff)?), DEFAULT_BUFF_PRICE),
                (None, None, Some(mob), None) => {
                    (Ware::Mercenary(self.id(mob)?), self.mercenary_price(mob.value)?)
                }
                (None, None, None, Some(pet)) => {
                    (Ware::Pet(self.by_name(NamedKind::Pet, pet)?), DEFAULT_PET_PRICE)
                }
                (None, None, None, None) => {
                    let broken = [
                        line.itemid.is_broken(),
                        line.buffid.is_broken(),
                        line.mobid.is_broken(),
                        line.pettype.is_broken(),
                    ];
                    if !broken.contains(&true) {
                        let help = "give it an `itemid`, a `buffid`, a `mobid` or a `pettype`";
                        self.report.error(
                            Code::MissingKey,
                            entry.span,
                            "this entry sells nothing",
                            help,
                        );
                    }
                    return None;
                }
                _ => {
                    let (message, help) =
                        ("this entry sells more than one thing", "start each with `- `");
                    self.report.error(Code::ConflictingKeys, entry.span, message, help);
                    return None;
                }
            };
        Some(ShopLine {
            ware,
            trade: self.optional_id(&line.tradeitemid),
            price: line.price.nonzero().map_or(usual_price, |price| price.max(0).unsigned_abs()),
            limit: line.quantitymax.nonzero(),
            restock: self
                .world
                .rules()
                .period(line.restockrate.parsed().unwrap_or(self.world.rules().restock)),
        })
    }
}

pub(crate) fn level(character: &Character) -> i32 {
    character.level.nonzero().unwrap_or(1)
}
