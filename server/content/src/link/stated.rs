//! The numbers that a mob's file states outright.

use super::linker::Linker;
use crate::{Stated, format};

impl Linker<'_> {
    pub(super) fn stated(&self, file: &format::Mob) -> Option<Box<Stated>> {
        let stated = Stated {
            health: file.health.parsed().map(|it| it.0),
            mana: file.mana.number(),
            damage: file.damage.parsed().map(|it| it.0),
            hit_chance: file.hitchance.number().map(u32::cast_signed),
            defense: file.defense.number(),
            xp: file.xp.number(),
        };
        if stated.health.is_some_and(|dice| dice.lowest() < 1) {
            let message = "this can come to less than 1, and the mob then has 1 health";
            self.doubt(&file.health, message, "write a number, or dice, of at least 1");
        }
        if stated.health.is_some_and(|dice| dice.attacks > 1) {
            let message = "the number before `@` counts blows, and does nothing for health";
            self.doubt(&file.health, message, "write dice like `3d8+20`");
        }
        if stated.xp.is_some() && file.experiencereward.nonzero().is_some() {
            let message = "`experiencereward` does nothing beside `xp`";
            self.doubt(&file.experiencereward, message, "remove one of the two");
        }
        (stated != Stated::default()).then(|| Box::new(stated))
    }
}
