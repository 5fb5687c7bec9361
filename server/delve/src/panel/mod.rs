//! The data for a client's panel. It is made from the view, so it tells the same lies as the
//! screen.

mod actions;
mod floor;
mod items;

use chitter_text::{Pen, Text, count};
use serde::Serialize;

use self::{
    actions::Choice,
    floor::Floor,
    items::{Capacity, Item},
};
use crate::{
    Delver,
    defs::{Delve, MAX_DREAD},
    screen::{records, scenes},
    view::{FoeView, Scene, View, Vitals},
    words,
};

/// The GMCP package `Chitter.Delve`, which `docs/delve.md` describes.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Panel {
    active: bool,
    phase: &'static str,
    title: String,
    description: String,
    notes: Vec<String>,
    floor: Option<usize>,
    hero: Hero,
    effects: Vec<Effect>,
    map: Option<Floor>,
    foe: Option<Foe>,
    items: Vec<Item>,
    capacity: Capacity,
    actions: Vec<Choice>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
struct Hero {
    class: String,
    level: i32,
    xp: i32,
    xp_max: Option<i32>,
    points: i32,
    hp: i32,
    hp_max: i32,
    stamina: Option<i32>,
    stamina_max: i32,
    dread: i32,
    dread_max: i32,
    mood: Option<String>,
    gold: i32,
    vigor: i32,
    might: i32,
    cunning: i32,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
struct Effect {
    name: String,
    text: String,
    harmful: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
struct Foe {
    name: String,
    health: Option<Health>,
    turn: i32,
    statuses: Vec<&'static str>,
    intent: Option<String>,
    hint: Option<String>,
    facts: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
struct Health {
    low: i32,
    high: i32,
}

impl Delver {
    /// The delver's current situation, as data for a client.
    pub fn panel(&self, delve: &Delve) -> Panel {
        let view = View { pen: Pen::Plain, ..self.view(delve) };
        let (title, description) = scenes::title(delve, &view);
        let mut notes = Vec::from_iter(scenes::remarks(delve, &view).iter().map(Text::to_string));
        if matches!(view.scene, Scene::Camp { is_new: true }) {
            notes.push(delve.rules.camp.welcome.clone());
        }
        notes.extend(view.whisper.map(str::to_owned));
        Panel {
            active: true,
            phase: phase(&view.scene),
            title: title.to_string(),
            description: description.to_owned(),
            notes,
            floor: view.vitals.depth,
            hero: Hero::of(delve, &delve.class(&self.hero.class).name, &view.vitals),
            effects: effects(delve, &view.vitals),
            map: self.chart(delve).map(|chart| Floor::of(&chart, &view)),
            foe: if let Scene::Fight(foe) = &view.scene { Some(Foe::of(foe)) } else { None },
            items: view.items.iter().map(|held| Item::of(delve, self, &view, held)).collect(),
            capacity: Capacity::of(delve),
            actions: actions::choices(delve, &view),
        }
    }
}

fn phase(scene: &Scene) -> &'static str {
    match scene {
        Scene::Camp { .. } => "camp",
        Scene::Merchant => "merchant",
        Scene::Departure { .. } => "departure",
        Scene::Room(_) => "room",
        Scene::Fight(_) => "fight",
        Scene::Leaving { .. } => "leaving",
        Scene::Abandoning => "abandoning",
        Scene::Adrift => "adrift",
    }
}

impl Hero {
    fn of(delve: &Delve, class: &str, vitals: &Vitals) -> Self {
        let [vigor, might, cunning] = vitals.stats;
        Self {
            class: class.to_owned(),
            level: vitals.level,
            xp: vitals.xp.0,
            xp_max: vitals.xp.1,
            points: vitals.points,
            hp: vitals.hp,
            hp_max: vitals.max_hp,
            stamina: vitals.stamina,
            stamina_max: delve.rules.combat.stamina.get(),
            dread: vitals.dread,
            dread_max: MAX_DREAD,
            mood: vitals.mood.map(str::to_owned),
            gold: vitals.gold,
            vigor,
            might,
            cunning,
        }
    }
}

fn effects(delve: &Delve, vitals: &Vitals) -> Vec<Effect> {
    let statuses = vitals.statuses.iter().map(|&(status, left)| Effect {
        name: status.word().to_owned(),
        text: if status.counts_down() { count(left, "turn") } else { String::new() },
        harmful: true,
    });
    let boons = vitals
        .boons
        .iter()
        .map(|&(boon, left)| (&*boon.name, words::boon(boon, left, Pen::Plain).join(", ")));
    let lesson =
        vitals.lesson.map(|enemy| ("Lesson Learned", words::lesson(delve, enemy, Pen::Plain)));
    let gifts = boons.chain(lesson);
    let gifts = gifts.map(|(name, text)| Effect { name: name.to_owned(), text, harmful: false });
    statuses.chain(gifts).collect()
}

impl Foe {
    fn of(foe: &FoeView) -> Self {
        Self {
            name: foe.name.to_owned(),
            health: foe.percent().map(|it| Health { low: it.low, high: it.high }),
            turn: foe.turn,
            statuses: foe.statuses.iter().map(|it| it.word()).collect(),
            intent: foe.telegraph.map(str::to_owned),
            hint: foe.hint.map(str::to_owned),
            facts: records::known(&foe.veteran, foe.hp, Pen::Plain)
                .iter()
                .map(Text::to_string)
                .collect(),
        }
    }
}
