//! Races.

use super::linker::Linker;
use crate::{Race, RaceId, Size, format};

impl Linker<'_> {
    pub(super) fn race(&self, id: RaceId, file: &format::Race) -> Race {
        let plain = Race::plain();
        let growth = file.stats.iter();
        Race {
            id,
            name: file.name.name().unwrap_or_default(),
            description: self.text(&file.description).unwrap_or_default(),
            size: match file.size.or(format::Size::Medium) {
                format::Size::Small => Size::Small,
                format::Size::Medium => Size::Medium,
                format::Size::Large => Size::Large,
            },
            growth: growth
                .filter_map(|(stat, it)| Some((stat.value, it.get()?.base.number()?)))
                .collect(),
            damage: file.damage.get().and_then(|block| self.damage(block)).unwrap_or(plain.damage),
            unarmed_name: file.unarmedname.name().unwrap_or(plain.unarmed_name),
            xp_scale: file.tnlscale.parsed().map_or(plain.xp_scale, |scale| scale.0),
            alignment: file.defaultalignment.or_zero(),
            disabled_slots: file.disabledslots.iter().map(|slot| slot.value).collect(),
            buffs: self.ids(&file.buffids),
            selectable: file.selectable.or(false),
            tameable: file.tameable.or(false),
            knows_first_aid: file.knowsfirstaid.or(false),
            angry_commands: self.commands(&file.angrycommands),
        }
    }
}
