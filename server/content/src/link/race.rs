//! Races.

use super::{definition, linker::Linker, written_id};
use crate::{
    Race, RaceId, Size,
    files::FileId,
    format,
    loader::{Fact, World},
};

/// What must be known of a race's file before anything is linked.
#[derive(PartialEq)]
pub(crate) struct RaceOutline {
    pub id: Option<RaceId>,
    /// In lower case.
    pub name: Option<String>,
    pub is_selectable: bool,
}

pub(crate) fn link(world: World, file: &FileId) -> Option<()> {
    let race = definition(world, file, |linker, _, file| linker.race(file))?;
    world.state(Fact::Race(race));
    Some(())
}

impl Linker<'_> {
    fn race(&self, file: &format::Race) -> Race {
        let plain = Race::plain();
        let growth = file.stats.iter();
        Race {
            id: written_id(file),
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
            disabled_slots: self.slot_list(&file.disabledslots),
            buffs: self.ids(&file.buffids),
            selectable: file.selectable.or(false),
            tameable: file.tameable.or(false),
            knows_first_aid: file.knowsfirstaid.or(false),
            angry_commands: self.commands(&file.angrycommands),
        }
    }
}
