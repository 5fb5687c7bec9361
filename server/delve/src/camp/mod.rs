//! The rules between runs, and those for a character's belongings wherever they are.

mod belongings;
mod homecoming;
mod merchant;
mod usability;

use chitter_minigame::Chance;
use chitter_text::{Tone, count, text};

pub(crate) use self::merchant::sale_price;
use crate::{
    Delver, Standing,
    action::{Narration, Refusal},
    defs::{Delve, Stat},
    generate,
    sheet::Sheet,
    state::{Hero, Holdings, Kit, Page, Piece, Run, Site},
    words,
};

impl Delver {
    /// Makes a new delver. Every roll that will ever be made for them follows from `seed`.
    pub fn new(delve: &Delve, seed: u64) -> Self {
        let start = &delve.rules.start;
        let issued = start.gear.iter().chain([&start.weapon]).map(|id| Piece::issued(id));
        let worn = issued.filter_map(|piece| Some((piece.slot(delve)?, piece))).collect();
        let (trained, unlocked, bestiary, taught, reader) = Default::default();
        let hero = Hero {
            class: start.class.clone(),
            level: 1,
            xp: 0,
            trained,
            kit: Kit { worn, ..Kit::default() },
            unlocked,
            bestiary,
            record: Standing::default(),
        };
        let camp = Holdings { bank: start.gold.get(), ..Holdings::default() };
        let mut delver = Self { seed, hero, camp, run: None, page: Page::Here, taught, reader };
        delver.restock(delve, 0);
        delver
    }

    pub(crate) fn sheet<'a>(&self, delve: &'a Delve) -> Sheet<'a> {
        Sheet::of(delve, &self.hero, self.run.as_ref())
    }

    /// Why no run can start, if none can.
    pub(crate) fn why_no_run(&self, delve: &Delve) -> Option<String> {
        let excess =
            self.camp.stash.len().saturating_sub(delve.rules.capacity.stash.get() as usize);
        (excess > 0)
            .then(|| format!("your stash overflows: sell or drop {}", count(excess, "item")))
    }

    pub(crate) fn begin(
        &mut self,
        delve: &Delve,
        dungeon: &str,
        told: &mut Narration,
    ) -> Result<(), Refusal> {
        let seed = Chance::stream(self.seed, self.hero.record.runs().into()).seed();
        let site = delve
            .dungeons
            .get(dungeon)
            .and_then(|dungeon| Some(Site { dungeon, floor: dungeon.floor(1)?, depth: 1 }));
        let map = site.and_then(|site| generate::floor(delve, site, seed, 0));
        self.run = Some(Run {
            dungeon: dungeon.to_owned(),
            seed,
            dice: Chance::new(seed),
            clock: 0,
            map: map.ok_or_else(|| Refusal::because("that way is closed"))?,
            above: None,
            retreats: 0,
            wounds: 0,
            gold: 0,
            dread: self.camp.dread,
            absorbed: 0,
            ailments: Default::default(),
            mending: Vec::new(),
            boons: Default::default(),
            lesson: self.camp.lesson.take(),
            fight: None,
            hunt: Default::default(),
            tally: Default::default(),
        });
        self.camp.buyback.clear();
        self.camp.stash.iter_mut().for_each(|it| it.brought = true);
        self.hero.kit.bind_curses(true);
        self.hero.record.deepest = self.hero.record.deepest.max(1);
        told.narrate(&delve.rules.camp.healer);
        self.on_run(delve, told, |expedition| {
            expedition.receive(Piece::issued(&delve.rules.start.potion));
            expedition.look_around();
            Ok(())
        });
        Ok(())
    }

    pub(crate) fn train(
        &mut self,
        delve: &Delve,
        stat: Stat,
        told: &mut Narration,
    ) -> Result<(), Refusal> {
        Refusal::unless(
            self.hero.unspent_points(&delve.rules) > 0,
            "you have no stat point: a new level brings one",
        )?;
        *self.hero.trained.entry(stat).or_default() += 1;
        let sheet = self.sheet(delve);
        let gives = words::stat_gives(&sheet, stat, told.pen);
        told.say(text![
            Tone::Experience.paint(text![stat.word(), " ", sheet.stat(stat)]),
            ": ",
            gives,
            "."
        ]);
        Ok(())
    }

    pub(crate) fn become_class(
        &mut self,
        delve: &Delve,
        id: &str,
        told: &mut Narration,
    ) -> Result<(), Refusal> {
        let class = delve.class(id);
        Refusal::unless(self.run.is_none(), "your class can be changed only at camp")?;
        if let Some(unlock) = class.unlock.as_ref().filter(|_| !self.hero.may_be(class)) {
            return Err(Refusal::because(text![
                "to unlock the ",
                told.pen.authored(&class.name),
                ", ",
                words::unlock(delve, unlock, told.pen)
            ]));
        }
        self.hero.class.clone_from(&class.id);
        told.say(text![
            "You take up the way of the ",
            Tone::Quest.paint(told.pen.authored(&class.name)),
            "."
        ]);
        Ok(())
    }
}
