//! Plays small worlds, and adds the few moves that most tests make.

use chitter_content::ItemId;

pub(super) use super::small_world::{DEADLY, TOUGH, World, assert_within};
use crate::harness::{Play, at};

/// A mob's script: `do COMMAND` has the mob run the command.
pub(super) const PUPPET: &str =
    "function onCommand_do(rest, mob) { mob.Command(rest); return true }";

/// A `scripts/user.js`: `option NAME VALUE` stores a setting.
pub(super) const OPTIONS: &str = "function onCommand(cmd, rest, user, room) {
    if (cmd == 'option') user.SetSetting(...rest.split(' '));
    return cmd == 'option' }";

impl World {
    /// Ash, an admin of level 1, in room 1.
    pub(super) fn play(&self) -> Play {
        self.seeded(0)
    }

    pub(super) fn seeded(&self, seed: u64) -> Play {
        Play::world(self.files(), at(1, 1, seed))
    }

    /// The percentage of 400 seeds in which `happens`.
    pub(super) fn percent(&self, happens: impl Fn(&mut Play) -> bool) -> usize {
        (0..400).filter(|&seed| happens(&mut self.seeded(seed))).count() / 4
    }
}

pub(super) fn ids(items: &[ItemId]) -> Vec<i32> {
    items.iter().map(|item| item.0).collect()
}

impl Play {
    pub(super) fn here(&self) -> i32 {
        self.state().room.0
    }

    pub(super) fn pack(&self) -> Vec<i32> {
        ids(&self.state().items)
    }

    pub(super) fn buffs(&self) -> Vec<i32> {
        self.state().buffs.iter().map(|buff| buff.0).collect()
    }

    /// How many mobs are in each of the rooms 1 to `N`.
    pub(super) fn census<const N: usize>(&self) -> [usize; N] {
        std::array::from_fn(|at| self.room(at as i32 + 1).mobs.len())
    }

    /// Turns on an option of the current character's, in a world with [`OPTIONS`].
    pub(super) fn turn_on(&mut self, option: &str) -> &mut Self {
        self.run(&format!("option {option} on"));
        self
    }

    /// Puts new items in the pack.
    pub(super) fn obtain(&mut self, items: &[i32]) -> &mut Self {
        for item in items {
            self.run(&format!("spawn item {item}\nget !{item}"));
        }
        self
    }

    /// Wields a weapon that kills whatever it hits.
    pub(super) fn arm(&mut self) {
        if !ids(&self.state().worn).contains(&99) {
            self.obtain(&[99]).run("wield doom");
        }
    }

    /// Fights until the fight is over, and gives what was seen.
    #[track_caller]
    pub(super) fn slay(&mut self, mob: &str) -> String {
        self.arm();
        self.expect(&format!("attack {mob}"), "You attack");
        self.until("/wait", |it| !it.fighting)
    }

    /// Has a new character join Ash's party, and goes back to Ash.
    pub(super) fn recruit(&mut self, name: &str) {
        self.run(&format!("/as {name}\n/as Ash\nparty invite {name}"));
        self.expect(&format!("/as {name}\nparty accept\n/as Ash"), "You join the party");
    }

    #[track_caller]
    pub(super) fn reload(&mut self, world: &World) -> String {
        *self.files.borrow_mut() = world.files();
        let seen = self.run("reload");
        assert!(seen.contains("has been reloaded"), "{seen}");
        seen
    }
}
