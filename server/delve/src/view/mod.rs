//! What a player can see and choose, lies included. The screen is drawn from a [`View`], what is
//! typed is read against it, and the bot is given nothing else.

mod eyes;
mod foe;
mod handles;
mod items;
mod offers;
mod room;

use chitter_text::Pen;

pub(crate) use self::{eyes::*, foe::*, items::*, offers::*, room::*};
use crate::{
    Delver,
    defs::{Boon, Delve, Dungeon, Stat, Status, step},
    sheet::Sheet,
    state::Page,
};

pub(crate) struct View<'a> {
    pub vitals: Vitals<'a>,
    pub scene: Scene<'a>,
    pub offers: Vec<Offer<'a>>,
    /// The player's items, in the order in which they are numbered.
    pub items: Vec<Held<'a>>,
    pub whisper: Option<&'a str>,
    /// The pen with which this view is to be written.
    pub pen: Pen,
}

pub(crate) enum Scene<'a> {
    Camp {
        is_new: bool,
    },
    Merchant,
    Departure {
        name: &'a str,
        description: &'a str,
    },
    Room(RoomView<'a>),
    Fight(FoeView<'a>),
    Leaving {
        is_retreat: bool,
    },
    Abandoning,
    /// A reload has taken the floor away.
    Adrift,
}

/// The player's own condition, which is never lied about.
pub(crate) struct Vitals<'a> {
    pub level: i32,
    /// XP toward the next level, and what that costs unless there is none.
    pub xp: (i32, Option<i32>),
    pub points: i32,
    pub stats: [i32; 3],
    pub hp: i32,
    pub max_hp: i32,
    pub gold: i32,
    pub dread: i32,
    /// The state of mind, once it is no longer the first.
    pub mood: Option<&'a str>,
    /// The floor, on a run.
    pub depth: Option<usize>,
    /// The stamina, in a fight.
    pub stamina: Option<i32>,
    pub statuses: Vec<(Status, i32)>,
    /// Whether something is still healing the player by degrees.
    pub is_mending: bool,
    pub boons: Vec<(&'a Boon, i32)>,
    /// The name of the enemy that Lesson Learned applies to.
    pub lesson: Option<&'a str>,
}

impl Delver {
    pub(crate) fn view<'a>(&self, delve: &'a Delve) -> View<'a> {
        let eyes =
            self.run.as_ref().map_or(Eyes::clear(delve), |run| Eyes::at(delve, run, run.clock));
        let sheet = self.sheet(delve);
        let scene = self.scene(delve, eyes, &sheet);
        let items = self.held(delve, eyes);
        let offers = self.offers(delve, eyes, &sheet, &scene);
        let (vitals, whisper) = (self.vitals(delve, &sheet), eyes.whisper());
        View { vitals, scene, offers, items, whisper, pen: self.reader.pen }
    }

    fn scene<'a>(&self, delve: &'a Delve, eyes: Eyes<'a>, sheet: &Sheet) -> Scene<'a> {
        let Some(run) = &self.run else {
            return match (&self.page, self.destination(delve)) {
                (_, Some(it)) => Scene::Departure { name: &it.name, description: &it.description },
                (Page::Merchant, _) => Scene::Merchant,
                _ => Scene::Camp { is_new: self.hero.record.runs() == 0 },
            };
        };
        if self.page == Page::Abandoning {
            return Scene::Abandoning;
        }
        let Some(site) = run.site(delve) else { return Scene::Adrift };
        match (&self.page, run.fight(delve)) {
            (_, Some((fight, enemy))) => {
                Scene::Fight(FoeView::of(delve, eyes, &self.hero, fight, enemy))
            }
            (Page::Leaving, _) => Scene::Leaving { is_retreat: run.can_retreat() },
            _ => Scene::Room(RoomView::of(delve, eyes, self, sheet, run, site)),
        }
    }

    /// The dungeon that the player is about to enter.
    fn destination<'a>(&self, delve: &'a Delve) -> Option<&'a Dungeon> {
        let Page::Departure(id) = &self.page else { return None };
        delve.dungeons.get(id)
    }

    pub(crate) fn vitals<'a>(&self, delve: &'a Delve, sheet: &Sheet) -> Vitals<'a> {
        let (run, rules) = (self.run.as_ref(), &delve.rules);
        let dread = run.map_or(self.camp.dread, |it| it.dread);
        let mood = step(&rules.dread.moods, dread)
            .filter(|&it| Some(it) != rules.dread.moods.values().next());
        let boons = run
            .iter()
            .flat_map(|it| &it.boons)
            .filter_map(|(id, &left)| Some((delve.boons.get(id)?, left)));
        let lesson = run.map_or(&self.camp.lesson, |it| &it.lesson);
        Vitals {
            level: self.hero.level,
            xp: (self.hero.xp, self.hero.xp_needed(rules)),
            points: self.hero.unspent_points(rules),
            stats: Stat::ALL.map(|it| sheet.stat(it)),
            hp: sheet.hp(),
            max_hp: sheet.max_hp(),
            gold: self.purse(),
            dread,
            mood: mood.map(|it| it.name.as_str()),
            depth: run.map(|it| it.map.depth),
            stamina: run.and_then(|it| it.fight(delve)).map(|(fight, _)| fight.stamina),
            statuses: run.iter().flat_map(|it| it.ailments.0.clone()).collect(),
            is_mending: run.is_some_and(|it| !it.mending.is_empty()),
            boons: boons.collect(),
            lesson: lesson.as_ref().and_then(|id| delve.enemies.get(id)).map(|it| it.name.as_str()),
        }
    }
}
