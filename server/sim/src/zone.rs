//! Sets up runs through a zone: what the bots know, their course, and their characters.

use std::sync::Arc;

use chitter_content::{Item, ItemId, Loaded, Mob};
use chitter_explore::Guide;
use chitter_game::{MAX_LEVEL, SavedActor};
use chitter_text::Text;

use crate::{
    Plan, Runs, SimError, Style, ZoneReport, arena,
    bot_game::BotGame,
    course::{self, Course},
    cunning::{self, Ploy},
    expedition::{self, Outcome},
    knowledge::Knowledge,
    outfit, report,
    runs::{GameFactory, quietly},
    shopping::Town,
};

/// A plan, made ready to play.
#[derive(Clone)]
pub struct ZoneSim<'a> {
    pub(crate) world: &'a Loaded,
    pub(crate) plan: Plan,
    pub(crate) knowledge: Arc<Knowledge>,
    pub(crate) course: Arc<Course<'a>>,
    pub(crate) town: Town<'a>,
    pub(crate) characters: Vec<SavedActor>,
    /// What each character sets out with.
    pub(crate) kit: Vec<Vec<ItemId>>,
    /// Some character has chosen to go without a weapon.
    pub(crate) prefers_fists: bool,
    /// The trick that the bots play.
    pub(crate) ploy: Ploy,
    /// In a cunning plan, the same plan with each ploy that it allows.
    pub(crate) ploys: Vec<Self>,
}

impl<'a> ZoneSim<'a> {
    /// Readies a plan. Where plain exits are not enough, the explorer is asked the way, which takes
    /// some seconds.
    pub fn new(world: &'a Loaded, plan: Plan) -> Result<Self, SimError> {
        let zone = plan.check(&world.content)?;
        let knowledge = Arc::new(Knowledge::new(world, Guide::default())?);
        let wanted = match Self::knowing(world, knowledge.clone(), plan.clone()) {
            Ok(sim) if sim.has_shops_out_of_reach() => None,
            Ok(sim) if !sim.needs_a_guide()? => return Ok(sim),
            Ok(_) | Err(SimError::NoWay(..)) => Some(&zone.name),
            Err(error) => return Err(error),
        };
        let mut knowledge = Arc::unwrap_or_clone(knowledge);
        knowledge.guide = chitter_explore::guide(world, wanted, None, Runs::default().stop)?;
        Self::knowing(world, Arc::new(knowledge), plan)
    }

    /// Readies a plan for bots that know no ways but exits and those of this guide.
    pub fn with_guide(world: &'a Loaded, plan: Plan, guide: Guide) -> Result<Self, SimError> {
        Self::knowing(world, Arc::new(Knowledge::new(world, guide)?), plan)
    }

    pub(crate) fn knowing(
        world: &'a Loaded,
        knowledge: Arc<Knowledge>,
        plan: Plan,
    ) -> Result<Self, SimError> {
        let course = Arc::new(Course::new(world, &knowledge, &plan)?);
        let reach = |room| course.map.reach(room, course::is_passable);
        let rooms = &reach(world.rules.start_room) | &reach(course.from);
        let town = Town::new(&world.content, knowledge.clone(), rooms);
        let (characters, kit, prefers_fists, ploy, ploys) = Default::default();
        Self { world, plan, knowledge, course, town, characters, kit, prefers_fists, ploy, ploys }
            .outfitted()
    }

    /// The same plan for a party of other levels. What the bots know is not worked out again.
    pub fn for_party(&self, party: &[i32]) -> Result<Self, SimError> {
        let plan = Plan { party: party.to_vec(), ..self.plan.clone() };
        plan.check(&self.world.content)?;
        Self { plan, ..self.clone() }.outfitted()
    }

    fn outfitted(mut self) -> Result<Self, SimError> {
        self.ploys.clear();
        let mut sim = self.with_characters()?;
        if sim.plan.style == Style::Cunning {
            let playing = |ploy| Self { ploy, ..sim.clone() }.with_characters();
            sim.ploys = cunning::ploys(&sim).into_iter().map(playing).collect::<Result<_, _>>()?;
        }
        Ok(sim)
    }

    fn with_characters(mut self) -> Result<Self, SimError> {
        let factory = GameFactory::new(self.world);
        (self.characters, self.kit, self.prefers_fists) = Default::default();
        for bot in 0..self.plan.party.len() {
            let outfit = quietly(|| outfit::make(&factory, &self, bot))?;
            self.prefers_fists |= outfit.prefers_fists;
            self.characters.extend(outfit.character);
            self.kit.push(outfit.kit);
        }
        Ok(self)
    }

    /// Whether the bots can get to no weapon that is on sale, although there is one somewhere.
    pub(crate) fn has_shops_out_of_reach(&self) -> bool {
        let content = &self.world.content;
        let everywhere =
            || Town::new(content, self.knowledge.clone(), content.rooms.keys().copied());
        self.plan.kit.is_none()
            && !self.town.sells(Item::is_weapon)
            && everywhere().sells(Item::is_weapon)
    }

    /// Whether some of the course is out of reach by plain exits. Only play shows whether a script
    /// bars an exit, so a bot that nothing can beat goes through once.
    pub(crate) fn needs_a_guide(&self) -> Result<bool, SimError> {
        let course = &self.course;
        if !self.plan.fight.is_empty() {
            return Ok(false);
        } else if course.is_cut_off || !course.left_out.is_empty() || !course.returns() {
            return Ok(true);
        }
        let (party, style, kit) = (vec![MAX_LEVEL], Style::Careless, Some(Vec::new()));
        let kit = self.plan.kit.clone().or(kit);
        let plan = Plan { party, style, kit, minutes: None, ..self.plan.clone() };
        let scout = Self { plan, ..self.clone() }.outfitted()?;
        let outcome = quietly(|| scout.play(&GameFactory::new(self.world), 0, false))?;
        Ok(outcome.stuck().is_some() || !outcome.skipped.is_empty())
    }

    pub fn run(&self, runs: Runs<'_>) -> Result<ZoneReport, SimError> {
        self.run_in(self.world, runs)
    }

    /// Plays the same characters over the same course in an edited world. The edits may change
    /// numbers, but not the map, nor which things there are.
    pub fn run_in(&self, edited: &Loaded, runs: Runs<'_>) -> Result<ZoneReport, SimError> {
        cunning::run(self, &self.stage(edited), runs, cunning::HEATS)
    }

    /// Like [`Self::run_in`], but a cunning plan picks its trick in far fewer runs.
    pub fn estimate_in(&self, edited: &Loaded, runs: Runs<'_>) -> Result<ZoneReport, SimError> {
        cunning::run(self, &self.stage(edited), runs, cunning::QUICK_HEATS)
    }

    /// Plays the runs with this plan's own ploy.
    pub(crate) fn measure(&self, stage: &Loaded, runs: Runs<'_>) -> Result<ZoneReport, SimError> {
        let outcomes = runs.play(stage, |it, seed| self.play(it, seed, false))?;
        Ok(ZoneReport::new(self, runs, &outcomes))
    }

    /// What the leader saw, and everyone typed, in the run with this number, from 1.
    pub fn transcript(&self, runs: Runs<'_>, number: usize) -> Result<Vec<Arc<Text>>, SimError> {
        let stage = self.stage(self.world);
        let (sim, factory) = (cunning::winner(self, &stage, runs)?, GameFactory::new(&stage));
        let outcome = sim.play(&factory, runs.seed_of(number), true)?;
        let verdict = Arc::new(report::verdict(&self.world.content, &outcome));
        Ok(outcome.transcript.into_iter().flatten().chain([verdict]).collect())
    }

    /// The world as the runs are to find it.
    fn stage(&self, world: &Loaded) -> Loaded {
        match &self.plan.fight[..] {
            [] => world.clone(),
            mobs => arena::world(world, self.course.from, mobs),
        }
    }

    pub(crate) fn play(
        &self,
        factory: &GameFactory,
        seed: u64,
        recorded: bool,
    ) -> Result<Outcome, SimError> {
        Ok(expedition::play(self, BotGame::new(factory.game(seed)?, recorded)))
    }

    /// The strongest mob that the bots are to fight, with its level.
    pub(crate) fn strongest_foe(&self) -> Option<(&Mob, i32)> {
        let spawned = self.course.foes.values().flatten().map(|it| (&it.mob, it.strength.0));
        let named = self.plan.fight.iter().map(|id| &self.world.content.mobs[id]);
        spawned.chain(named.map(|mob| (mob, mob.level))).max_by_key(|it| it.1)
    }

    pub(crate) fn walks_past(&self) -> bool {
        self.ploy == Ploy::WalkPast
    }

    /// Whether the bots draw callers out of their dens, if they have the means.
    pub(crate) fn lures(&self) -> bool {
        self.plan.style.is_careful() && !self.walks_past() && !self.course.dens.is_empty()
    }

    pub(crate) fn minutes(&self) -> u32 {
        self.plan.minutes.unwrap_or(self.course.minutes.saturating_mul(self.ploy.slowness()))
    }

    /// Whether the bots attack this mob where they meet it.
    pub fn fights(&self, mob: &Mob) -> bool {
        self.plan.fight.contains(&mob.id)
            || self.knowledge.mercy.is_fair_game(&self.world.content, mob)
    }
}
