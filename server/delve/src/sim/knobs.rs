//! The numbers that `chitter tune delve` may change.

use chitter_minigame::Knob;

use super::Sim;
use crate::defs::{Dungeon, Enemy, haunts};

/// The keys of an enemy that say how dangerous it is.
const MIGHT: &[&str] = &["hp", "hp_from_level", "damage", "armour", "crit"];

impl Sim<'_> {
    /// The might of the enemies that are met on the way to the planned floor, and how often.
    pub(crate) fn knobs(&self) -> Vec<Knob> {
        let mut knobs = Vec::new();
        let enemies = self.delve.enemies.placed();
        for (place, enemy) in enemies.filter(|(_, it)| is_met(it, self.dungeon, self.floor)) {
            let others = self.delve.dungeons.iter().filter(|it| it.id != self.dungeon.id);
            let others = others.filter(|it| is_met(enemy, it, it.floors.len()));
            let moves = (0..enemy.moves.len())
                .map(|at| Knob::each(&place.key("moves").index(at), &["damage"]));
            let own = [Knob::each(place, MIGHT), Knob::each(&place.key("inflicts"), &["chance"])];
            let all = own.into_iter().chain(moves);
            knobs.extend(all.map(|it| it.also_affecting(others.clone().map(|it| it.name.clone()))));
        }
        for (place, _) in self.delve.dungeons.placed().filter(|(_, it)| it.id == self.dungeon.id) {
            for floor in (0..self.floor).map(|at| place.key("floors").index(at)) {
                knobs.push(Knob::each(&floor.key("rooms"), &["extra_combat"]));
                knobs.push(Knob::each(&floor.key("elites"), &["chance"]));
            }
        }
        knobs
    }
}

/// Whether an enemy roams, or is the boss of, any floor down to `deepest`.
fn is_met(enemy: &Enemy, dungeon: &Dungeon, deepest: usize) -> bool {
    (1..=deepest).any(|depth| {
        let lair = dungeon.floor(depth).and_then(|floor| floor.boss.as_ref());
        haunts(&enemy.floors, &dungeon.id, depth) || lair.is_some_and(|it| it.enemy == enemy.id)
    })
}
