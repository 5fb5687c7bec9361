//! Reads the Delve's folder. A definition with a mistake is left out, and the rest plays.

mod checklists;
mod definitions;
mod dungeons;
mod rules;

use chitter_minigame::{Catalog, Fault, Folder, Place, SectionSchema};

use crate::defs::{Boon, Checklist, Class, Curse, Delve, Dungeon, Enemy, Event, Item, Rules};

/// The game that a folder defines, or `None` if it cannot be played. Every mistake is reported.
pub fn load(folder: &impl Folder) -> Option<Delve> {
    let rules = folder.single::<Rules>("rules");
    let classes = Catalog::<Class>::read(folder, "classes", "class");
    let mut enemies = Catalog::<Enemy>::read(folder, "enemies", "enemy");
    let mut items = Catalog::<Item>::read(folder, "loot", "item");
    let curses = Catalog::<Curse>::read(folder, "curses", "curse");
    let boons = Catalog::<Boon>::read(folder, "boons", "boon");
    let mut events = Catalog::<Event>::read(folder, "events", "event");
    let mut dungeons = Catalog::<Dungeon>::read(folder, "dungeons", "dungeon");
    let checklists = folder.list::<Checklist>("checklists");

    // Each kind of definition is checked after the kinds that it depends on.
    let checker = Checker(folder);
    let watcher = rules.as_ref().map(|(_, it)| &*it.watcher.enemy);
    let summoned = definitions::summoned(watcher, &enemies, &dungeons, &events);
    enemies.retain(|at, enemy| {
        checker.enemy(at, enemy, &dungeons) && checker.is_met(at, enemy, summoned.as_ref())
    });
    classes.placed().for_each(|(at, class)| checker.class(at, class, &enemies));
    items.retain(|at, item| checker.item(at, item, &boons));
    events.retain(|at, event| checker.event(at, event, &dungeons, &enemies, &items, &boons));
    dungeons.retain(|at, dungeon| checker.dungeon(at, dungeon, &enemies, &events));
    let checklists = checklists
        .into_iter()
        .filter_map(|it| checker.checklist(&it.place, it.value?, &dungeons, &enemies, &items))
        .collect();

    let (at, rules) = rules?;
    let are_sound = checker.rules(&at, &rules, &enemies, &items);
    let first_class = classes.check(&rules.start.class, &at.key("start").key("class"), folder);
    let has_dungeon = dungeons.iter().next().is_some();
    let (message, help) = ("the Delve has no dungeon", "define one in delve/dungeons/");
    checker.require(has_dungeon || !dungeons.is_whole(), Fault::MissingKey, &at, message, help);
    let first_class = first_class?.clone();
    let first_damage = items.get(&rules.start.weapon)?.damage?;
    (are_sound && has_dungeon).then_some(Delve {
        rules,
        first_class,
        first_damage,
        classes,
        enemies,
        items,
        curses,
        boons,
        events,
        dungeons,
        checklists,
    })
}

/// A JSON Schema for each section of the folder.
pub fn schemas() -> Vec<SectionSchema> {
    vec![
        SectionSchema::single::<Rules>("rules"),
        SectionSchema::list::<Class>("classes"),
        SectionSchema::list::<Enemy>("enemies"),
        SectionSchema::list::<Item>("loot"),
        SectionSchema::list::<Curse>("curses"),
        SectionSchema::list::<Boon>("boons"),
        SectionSchema::list::<Event>("events"),
        SectionSchema::list::<Dungeon>("dungeons"),
        SectionSchema::list::<Checklist>("checklists"),
    ]
}

/// Checks definitions. Each check returns whether its subject is sound, and checks are joined by
/// `&` rather than `&&` so that every mistake is reported.
struct Checker<'a, F>(&'a F);

impl<F: Folder> Checker<'_, F> {
    fn require(&self, holds: bool, fault: Fault, at: &Place, message: &str, help: &str) -> bool {
        if !holds {
            self.0.report(fault, at, message, help);
        }
        holds
    }
}

/// Runs every check, and returns whether they all passed.
fn every(checks: impl IntoIterator<Item = bool>) -> bool {
    checks.into_iter().filter(|passed| !passed).count() == 0
}
