//! Single fights from full health, in one fixed style.

use chitter_minigame::Chance;
use serde::Serialize;

use super::{Sim, report::mean, tactics};
use crate::{
    Delver,
    action::Narration,
    defs::{Build, Enemy, Style},
    input::{self, Command},
    view::Scene,
};

/// A fight that takes more turns than this is lost.
const MOST_TURNS: i32 = 200;

/// How one kind of fight goes. The means are over the fights that were won.
#[derive(Clone, Copy, Debug, Serialize)]
pub(super) struct Duels {
    pub win_rate: f64,
    pub turns: Option<f64>,
    pub hp_lost: Option<f64>,
    pub xp: Option<f64>,
    pub max_hp: i32,
}

struct Win {
    turns: i32,
    hp_lost: i32,
    xp: i32,
}

impl Sim<'_> {
    pub(super) fn duels(
        &self,
        build: &Build,
        enemy: &Enemy,
        style: Style,
        count: usize,
        dice: &mut Chance,
    ) -> Duels {
        let mut ready = self.delver(build, 0);
        let has_begun =
            ready.begin(self.delve, &self.dungeon.id, &mut Narration::default()).is_ok();
        let wins = (0..count)
            .filter(|_| has_begun)
            .filter_map(|_| self.duel(ready.clone(), enemy, style, dice));
        let wins: Vec<_> = wins.collect();
        Duels {
            win_rate: wins.len() as f64 / count as f64,
            turns: mean(wins.iter().map(|it| it.turns)),
            hp_lost: mean(wins.iter().map(|it| it.hp_lost)),
            xp: mean(wins.iter().map(|it| it.xp)),
            max_hp: ready.sheet(self.delve).max_hp(),
        }
    }

    fn duel(
        &self,
        mut delver: Delver,
        enemy: &Enemy,
        style: Style,
        dice: &mut Chance,
    ) -> Option<Win> {
        delver.run.as_mut()?.dice = Chance::new(dice.seed());
        delver.on_run(self.delve, &mut Narration::default(), |it| it.meet(enemy));
        for turns in 0..MOST_TURNS {
            let (view, run) = (delver.view(self.delve), delver.run.as_ref()?);
            let Scene::Fight(foe) = &view.scene else {
                return Some(Win { turns, hp_lost: run.wounds, xp: run.tally.xp });
            };
            let line = tactics::fixed_style(&view, foe, style)?;
            let Command::Act(action) = input::read(self.delve, &view, &line).ok()? else {
                return None;
            };
            delver.perform(self.delve, action).ok()?;
        }
        None
    }
}
