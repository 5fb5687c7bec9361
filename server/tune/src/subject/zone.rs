//! A zone's numbers: its mobs' levels and stats, its spawn entries, and its `autoscale`.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::RangeInclusive,
};

use chitter_content::{Loaded, Loader, Mob, MobId, Room, Stat, Zone, references::Role};
use chitter_sim::{Plan, Runs, SimError, ZoneSim};

use super::{Purpose, Subject, spawners::Spawners, values_in};
use crate::{
    TuneError, Value,
    number::{Knob, Number, Standing},
    trials::Tally,
};

const LEVELS: RangeInclusive<i64> = 1..=1000;

/// The stats that decide a fight. The others are changed only where a file trains them.
const FIGHTING_STATS: [Stat; 3] = [Stat::Vitality, Stat::Strength, Stat::Speed];

/// No count or chance goes so low that a mob, which a quest may need, never appears.
const CHANCES: RangeInclusive<i64> = 5..=100;

impl<'a> Subject<'a> {
    pub fn zone(world: &'a Loader, plan: Plan) -> Result<Self, TuneError> {
        let zone = world.loaded().content.find_zone(&plan.zone).map_err(SimError::from)?;
        let sim = ZoneSim::new(world.loaded(), plan)?;
        let mut listing = Listing { world, zone, numbers: Vec::new(), knobs: Vec::new() };
        listing.list(&|mob| sim.fights(mob));
        let Listing { numbers, mut knobs, .. } = listing;
        knobs.sort_by(|one, other| other.0.total_cmp(&one.0));
        let play = move |world: &Loaded, runs: Runs, purpose| {
            let report = match purpose {
                Purpose::Search => sim.estimate_in(world, runs)?,
                Purpose::Report => sim.run_in(world, runs)?,
            };
            Ok(Tally { runs: report.runs, stuck: report.stuck, wins: report.wins })
        };
        Ok(Self {
            name: format!("The win rate in {}", zone.name),
            numbers,
            knobs: knobs.into_iter().map(|(_, knob)| knob).collect(),
            is_higher_harder: true,
            play: Box::new(play),
        })
    }
}

struct Listing<'a> {
    world: &'a Loader,
    zone: &'a Zone,
    numbers: Vec<Number>,
    /// Each knob, with a guess at how much of the zone's danger it governs.
    knobs: Vec<(f64, Knob)>,
}

/// The part of a file that some numbers are in.
struct Section<'a> {
    file: &'a str,
    values: &'a BTreeMap<Vec<String>, String>,
    /// The path to the part.
    within: &'a [String],
    owner: &'a str,
    labels: Vec<String>,
}

impl Section<'_> {
    fn path(&self, key: &str) -> Vec<String> {
        self.within.iter().cloned().chain(key.split('.').map(str::to_owned)).collect()
    }

    fn value(&self, key: &str) -> Option<Value> {
        Value::parse(self.values.get(&self.path(key))?)
    }

    fn whole(&self, key: &str) -> Option<i64> {
        self.value(key).map(|value| value.mean() as i64)
    }

    fn number(&self, key: &str, value: Value, limits: RangeInclusive<i64>) -> Number {
        let mut number = Number::new(self.file, self.path(key), self.owner, value, limits);
        number.is_written = self.values.contains_key(&number.path);
        number.labels.clone_from(&self.labels);
        number
    }

    /// A number that sets a level, and that the word `level` picks whatever its key.
    fn level(&self, key: &str, value: i64, limits: RangeInclusive<i64>) -> Number {
        let mut number = self.number(key, Value::Whole(value), limits);
        number.labels.push("level".to_owned());
        number
    }
}

/// What the spawn entries make of one mob.
#[derive(Default)]
struct Presence {
    danger: f64,
    highest_level: i64,
    /// Whether any of them has the level in the mob's own file.
    has_own_level: bool,
}

impl Listing<'_> {
    fn list(&mut self, is_fought: &dyn Fn(&Mob) -> bool) {
        let content = &self.world.loaded().content;
        let spawners = Spawners::new(self.world);
        let mut mobs = BTreeMap::<MobId, Presence>::new();
        for room in &self.zone.rooms {
            self.entries(&content.rooms[room], is_fought, &mut mobs);
        }
        for mob in content.mobs.values().filter(|mob| is_fought(mob)) {
            if !mobs.contains_key(&mob.id) && spawners.scripting(mob.id).contains(&self.zone.name) {
                let (danger, highest_level) = (mob.level.into(), mob.level.into());
                let has_own_level = self.zone.autoscale.is_none();
                mobs.insert(mob.id, Presence { danger, highest_level, has_own_level });
            }
        }
        for (id, presence) in &mobs {
            self.mob(&content.mobs[id], presence, &spawners);
        }
        self.autoscale();
    }

    fn add(&mut self, danger: f64, number: Number) -> usize {
        self.numbers.push(number);
        self.knobs.push((danger, vec![self.numbers.len() - 1]));
        self.numbers.len() - 1
    }

    fn entries(
        &mut self,
        room: &Room,
        is_fought: &dyn Fn(&Mob) -> bool,
        mobs: &mut BTreeMap<MobId, Presence>,
    ) {
        let (file, values) = (&*room.file, &values_in(self.world.files(), &room.file));
        for (path, id) in values {
            let within = match &path[..] {
                [list, .., key] if list == "spawninfo" && key == "mobid" && path.len() <= 3 => {
                    &path[..path.len() - 1]
                }
                _ => continue,
            };
            let mob = id.parse().ok().and_then(|id| self.world.loaded().content.mobs.get(&id));
            let Some(mob) = mob else { continue };
            let is_hostile = values.contains_key(&[within, &["forcehostile".to_owned()]].concat());
            if is_hostile || is_fought(mob) {
                let mut labels = vec![format!("mob {}", mob.id), format!("room {}", room.id)];
                labels.push("spawn entry entries".to_owned());
                let entry = Section { file, values, within, owner: &mob.name, labels };
                self.entry(&entry, mob, mobs.entry(mob.id).or_default());
            }
        }
    }

    fn entry(&mut self, entry: &Section, mob: &Mob, presence: &mut Presence) {
        let (fixed, shift) = (entry.whole("level").filter(|&it| it > 0), entry.whole("levelmod"));
        let scaled = self.zone.autoscale.map(|(_, highest)| i64::from(highest));
        let level = fixed.or(scaled.map(|it| it + shift.unwrap_or(0))).unwrap_or(mob.level.into());
        let count = entry.value("count").unwrap_or(Value::Whole(1)).or_range();
        let chance = entry.whole("chance").unwrap_or(100);
        if count.mean() == 0.0 || chance == 0 {
            return;
        }
        let danger = (level * level) as f64 * count.mean();
        presence.danger += danger;
        presence.highest_level = presence.highest_level.max(level);
        presence.has_own_level |= fixed.is_none() && scaled.is_none();

        let level_number = match scaled.filter(|_| fixed.is_none()) {
            Some(highest) => {
                let mut number = entry.level("levelmod", shift.unwrap_or(0), 1 - highest..=999);
                number.unit = highest as f64;
                number
            }
            None => entry.level("level", level, LEVELS),
        };
        self.add(danger, level_number);
        self.add(danger * 0.9, entry.number("count", count, 1..=2 * count.mean() as i64 + 3));
        let mut number = entry.number("chance", Value::Whole(chance), CHANCES);
        number.unit = 50.0;
        // A mob that is always there is meant to be, and its absence makes no fight any fairer.
        if chance == 100 {
            number.standing = Standing::LastResort;
        }
        self.add(danger * 0.8, number);
    }

    fn mob(&mut self, mob: &Mob, presence: &Presence, spawners: &Spawners) {
        let Some(file) = &spawners.file_of(mob.id) else { return };
        let (values, labels) = (&values_in(self.world.files(), file), [format!("mob {}", mob.id)]);
        let section =
            Section { file, values, within: &[], owner: &mob.name, labels: labels.into() };
        let mut found = Vec::new();
        let mut own_level = section.level("character.level", mob.level.into(), LEVELS);
        if !presence.has_own_level {
            own_level.standing = Standing::OnRequest;
        }
        found.push((1.2, own_level));
        for (key, weight) in [("health", 1.3), ("damage", 1.3)] {
            let limits = |value: Value| 1..=20 * value.mean() as i64 + 100;
            found
                .extend(section.value(key).map(|it| (weight, section.number(key, it, limits(it)))));
        }
        for (key, lowest) in [("hitchance", 5), ("defense", 0), ("elitechance", 0)] {
            let number = section.value(key).map(|it| section.number(key, it, lowest..=100));
            found.extend(number.map(|mut number| {
                number.unit = 50.0;
                (0.6, number)
            }));
        }
        let level = presence.highest_level.max(4);
        for stat in Stat::ALL {
            let key = format!("character.stats.{}.training", stat.name());
            let Some(points) = section.whole(&key).or(FIGHTING_STATS.contains(stat).then_some(0))
            else {
                continue;
            };
            let limits = points.min(0) - level..=points.max(0) + 20 * level;
            let mut number = section.number(&key, Value::Whole(points), limits);
            number.unit = level as f64;
            found.push((0.7, number));
        }
        let mut others: BTreeSet<_> = spawners.zones_of(mob.id);
        others.remove(&self.zone.name);
        for (weight, mut number) in found {
            if !number.key().ends_with("level") {
                number.labels.push("stat".to_owned());
            }
            number.also_affects = others.iter().map(|zone| format!("the zone {zone}")).collect();
            self.add(presence.danger * weight, number);
        }
    }

    fn autoscale(&mut self) {
        let zone = self.zone;
        let Some(((lowest, highest), file)) =
            zone.autoscale.zip(self.world.settings_of(&zone.name))
        else {
            return;
        };
        let is_own_file = Role::of(file, &[]) == Some(Role::Zone);
        let within = Vec::from_iter((!is_own_file).then(|| "zoneconfig".to_owned()));
        let values = &values_in(self.world.files(), file);
        let section = Section { file, values, within: &within, owner: &zone.name, labels: vec![] };
        let ends = [("autoscale.minimum", lowest), ("autoscale.maximum", highest)]
            .map(|(key, level)| self.add(f64::MAX, section.level(key, level.into(), LEVELS)));
        self.knobs.push((f64::MAX, ends.into()));
    }
}
