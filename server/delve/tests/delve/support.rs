//! Worlds to play in, and a player whose stored state a test can read and rig.

use std::{path::Path, sync::LazyLock};

use chitter_content::{Plugin, WorldFiles, read_folder};
use chitter_delve::{
    Delve, Delver, Reply,
    sim::{Plan, Sim},
};
use proptest::test_runner::{Config, RngSeed};
use serde::Deserialize;
use serde_json::{Value, json};

/// The built-in Delve, beside just enough of a world to hold its camp.
static FILES: LazyLock<WorldFiles> = LazyLock::new(|| {
    let world = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../_datafiles/world/default");
    let mut files = WorldFiles::read(&world, &[Plugin::of::<Delve>()]).unwrap();
    let is_needed = |path: &str| path.starts_with("delve/") || path.ends_with("/38.yaml");
    let others: Vec<_> =
        files.iter().map(|(path, _)| path.to_owned()).filter(|it| !is_needed(it)).collect();
    others.iter().for_each(|it| files.remove(it));
    files
});

static STOCK: LazyLock<Delve> = LazyLock::new(|| World::new().load());

/// An enemy that lasts, and whose every hit is 10.
const DUMMY: &str = "{id: dummy, name: Dummy, appears: It stands., hp: 1000, damage: 10, xp: \
                     0, gold: 0, relentless: true, floors: {ossuary: []}}";

pub(crate) fn stock() -> &'static Delve {
    &STOCK
}

pub(crate) struct World(WorldFiles);

impl World {
    pub(crate) fn new() -> Self {
        Self(FILES.clone())
    }

    /// With no luck in a player's damage: a sword that rolls 6, no crits, and a dummy to hit.
    pub(crate) fn steady() -> Self {
        Self::new()
            .edit("loot/gear", "damage: 5-8", "damage: 6")
            .edit("rules", "cap: 65", "cap: 0")
            .add("enemies/dummy", DUMMY)
    }

    /// Replaces the first `old` in a file.
    pub(crate) fn edit(self, file: &str, old: &str, new: &str) -> Self {
        let source = self.0.source(&format!("delve/{file}.yaml")).unwrap().into_owned();
        assert!(source.contains(old), "{file} has no {old:?}");
        self.add(file, &source.replacen(old, new, 1))
    }

    pub(crate) fn add(mut self, file: &str, source: &str) -> Self {
        self.0.insert(format!("delve/{file}.yaml"), source);
        self
    }

    pub(crate) fn without(mut self, file: &str) -> Self {
        self.0.remove(&format!("delve/{file}.yaml"));
        self
    }

    /// The game, and each diagnostic as `message (help)`.
    pub(crate) fn check(&self) -> (Option<Delve>, Vec<String>) {
        let (delve, found) =
            read_folder(&self.0, Plugin::of::<Delve>(), |folder| chitter_delve::load(folder));
        let found = found.iter().filter(|it| it.file.starts_with("delve/"));
        (delve, found.map(|it| format!("{} ({})", it.message, it.help)).collect())
    }

    pub(crate) fn load(&self) -> Delve {
        let (delve, found) = self.check();
        assert_eq!(found, [""; 0]);
        delve.unwrap()
    }
}

#[derive(Clone)]
pub(crate) struct Player<'a> {
    pub delve: &'a Delve,
    pub delver: Delver,
}

impl<'a> Player<'a> {
    pub(crate) fn at_camp(delve: &'a Delve, seed: u64) -> Self {
        Self { delve, delver: Delver::new(delve, seed) }
    }

    /// In the entry of the first floor.
    pub(crate) fn below(delve: &'a Delve, seed: u64) -> Self {
        Self::at_camp(delve, seed).after(&["d", "y"])
    }

    /// In the first of a row of rooms that hold these things, on a floor of this depth.
    pub(crate) fn in_row(delve: &'a Delve, depth: usize, holds: &[Value]) -> Self {
        let rooms = holds.iter().enumerate().map(|(x, holds)| {
            let links = Vec::from_iter(x.checked_sub(1).into_iter().chain([x + 1]));
            json!({"holds": holds, "at": [x, 0], "links": links, "scenery": 0})
        });
        let mut rooms: Vec<_> = rooms.collect();
        rooms.last_mut().unwrap()["links"].as_array_mut().unwrap().pop();
        rooms[0]["known"] = json!("visited");
        Self::below(delve, 1).with("/run/map", json!({"depth": depth, "rooms": rooms, "here": 0}))
    }

    /// One step west of an enemy, on the first floor.
    pub(crate) fn before(delve: &'a Delve, enemy: &str) -> Self {
        Self::in_row(delve, 1, &[json!("entry"), json!({"enemy": enemy})])
    }

    /// Sets a part of the stored state, adding its key if need be.
    pub(crate) fn with(self, path: &str, value: Value) -> Self {
        self.varying(path, [value]).next().unwrap()
    }

    /// The same player with each of these values for a part of the stored state.
    pub(crate) fn varying<V: IntoIterator<Item = Value>>(
        &self,
        path: &str,
        values: V,
    ) -> impl Iterator<Item = Self> + use<'a, V> {
        let (delve, mut state, path) = (self.delve, self.get(""), path.to_owned());
        values.into_iter().map(move |value| {
            let (parent, key) = path.rsplit_once('/').unwrap();
            match state.pointer_mut(&path) {
                Some(old) => *old = value,
                None => state.pointer_mut(parent).unwrap()[key] = value,
            }
            Self { delve, delver: Delver::deserialize(&state).unwrap() }
        })
    }

    pub(crate) fn wearing(self, slot: &str, id: &str) -> Self {
        self.with(&format!("/hero/kit/worn/{slot}"), json!({"id": id}))
    }

    /// With one of each of these on the belt, and nothing else.
    pub(crate) fn holding(self, ids: &[&str]) -> Self {
        self.with("/hero/kit/belt", ids.iter().map(|id| json!([{"id": id}])).collect())
    }

    /// With too much HP to die by chance.
    pub(crate) fn hardy(self) -> Self {
        self.with("/hero/trained/vigor", json!(500))
    }

    /// The same player with other dice, many times over.
    pub(crate) fn variants(&self, count: u64) -> impl Iterator<Item = Self> {
        self.varying("/run/dice", (0..count).map(|seed| json!(chitter_minigame::Chance::new(seed))))
    }

    pub(crate) fn after(mut self, lines: &[&str]) -> Self {
        for line in lines {
            let reply = self.act(line);
            assert!(reply.changed, "{line:?} did nothing: {}", reply.text);
        }
        self
    }

    pub(crate) fn act(&mut self, line: &str) -> Reply {
        self.delver.act(self.delve, line)
    }

    pub(crate) fn say(&mut self, line: &str) -> String {
        self.act(line).text.to_string()
    }

    /// Types a line, and checks that the reply has `expected` in it, however it is spaced.
    #[track_caller]
    pub(crate) fn sees(&mut self, line: &str, expected: &str) -> &mut Self {
        let reply = self.say(line);
        assert!(squeezed(&reply).contains(expected), "no {expected:?} after {line:?} in:\n{reply}");
        self
    }

    /// Checks that a line is turned down for this reason, and changes nothing.
    #[track_caller]
    pub(crate) fn is_refused(&mut self, line: &str, reason: &str) -> &mut Self {
        let before = self.delver.clone();
        self.sees(line, reason);
        assert_eq!(self.delver, before);
        self
    }

    pub(crate) fn get(&self, path: &str) -> Value {
        json!(self.delver).pointer_mut(path).map(Value::take).unwrap_or_default()
    }

    pub(crate) fn number(&self, path: &str) -> i64 {
        self.get(path).as_i64().unwrap_or(0)
    }

    pub(crate) fn prompt(&self) -> String {
        self.delver.prompt(self.delve).to_string()
    }

    pub(crate) fn listening(mut self) -> Self {
        self.delver.set_screen_reader(true);
        self
    }

    pub(crate) fn panel(&self) -> Value {
        json!(self.delver.panel(self.delve))
    }

    /// The keys on the menu, whether or not they can be chosen.
    pub(crate) fn keys(&self) -> Vec<String> {
        keys_of(&self.delver.screen(self.delve).to_string())
    }
}

/// The lines that the bot types in a newcomer's whole run.
pub(crate) fn bot_lines(seed: u64) -> Vec<String> {
    let transcript = Sim::new(stock(), Plan::default()).unwrap().transcript(seed).to_string();
    transcript.lines().filter_map(|it| Some(it.split_once("] > ")?.1.to_owned())).collect()
}

pub(crate) fn keys_of(screen: &str) -> Vec<String> {
    let keys = screen.lines().filter_map(|it| Some(it.strip_prefix("  ")?.split_once("  ")?.0));
    let is_key = |it: &&str| {
        (1..=3).contains(&it.len())
            && it.starts_with(|it: char| it.is_ascii_lowercase() || it.is_ascii_digit())
    };
    keys.filter(is_key).map(str::to_owned).collect()
}

/// Cases that are the same on every run. Their inputs are seeds, which do not shrink.
pub(crate) fn seeded(cases: u32) -> Config {
    let rng_seed = RngSeed::Fixed(1);
    Config { cases, rng_seed, failure_persistence: None, max_shrink_iters: 0, ..Config::default() }
}

pub(crate) fn squeezed(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ")
}

/// Checks that a percentage of `trials` came true, within four standard errors.
#[track_caller]
pub(crate) fn assert_rate(trials: impl IntoIterator<Item = bool>, percent: f64) {
    let trials = Vec::from_iter(trials);
    let (n, p) = (trials.len() as f64, percent / 100.0);
    let seen = trials.iter().filter(|&&it| it).count() as f64 / n;
    assert!((seen - p).abs() <= 4.0 * (p * (1.0 - p) / n).sqrt(), "{seen} of {n}, not {p}");
}
