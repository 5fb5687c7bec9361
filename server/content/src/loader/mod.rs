//! Loads a world, and keeps it up with its files at a cost that follows the edit.
//!
//! Loading is divided into small [`Task`]s, such as "link this mob's file". A task reads files and
//! tables through a [`World`], which records each question, and states [`Fact`]s, which go into the
//! tables for later tasks. When a file changes, the tasks that read it run again. Where their facts
//! come out different, so do the tasks whose questions now have other answers, and so on. A fresh
//! load is the same thing with every file new.

mod fact;
mod reads;
mod table;
mod tables;
mod task;
mod world;

use std::{collections::BTreeSet, iter, sync::Arc};

use imbl::OrdMap;

pub(crate) use self::{fact::Fact, task::Task, world::World};
use self::{
    fact::{Found, Ledger},
    reads::{Questions, ReadLog, Readers},
    table::Edit,
    tables::{TableId, Tables},
    world::{Cache, Output},
};
use crate::{
    Content, Diagnostic, FileChanges, InstalledGame, Loaded, Plugin, Room, RoomId, RuleOverrides,
    Rules, WorldFiles,
    audit::Linter,
    files::{FileId, role::Role},
    format::Kind,
};

/// A world, the files that it came from, and what depends on what. A clone shares all of that with
/// its original, so the way to try an edit is to apply it to a clone.
#[derive(Clone)]
pub struct Loader {
    setup: Arc<Setup>,
    files: WorldFiles,
    /// How many of the files are in the place for a room's file.
    room_files: usize,
    tables: Tables,
    found: Found,
    /// The facts of each task that has any.
    stated: OrdMap<Task, Arc<[Fact]>>,
    readers: Readers,
    waiting: BTreeSet<Task>,
    tasks_run: usize,
    loaded: Loaded,
}

struct Setup {
    overrides: RuleOverrides,
    games: Vec<Plugin>,
    /// The same games in the form that the table of commands takes, with no definitions.
    registered: Vec<InstalledGame>,
    linter: Option<&'static dyn Linter>,
}

impl Setup {
    fn new(
        overrides: RuleOverrides,
        games: &[Plugin],
        linter: Option<&'static dyn Linter>,
    ) -> Self {
        let registered =
            games.iter().map(|&plugin| InstalledGame { plugin, rules: None }).collect();
        Self { overrides, games: games.to_vec(), registered, linter }
    }
}

impl Loader {
    /// Loads a world. Without a `linter` its geography is not checked either, since that depends on
    /// where scripts and mob commands carry people.
    pub fn new(
        files: WorldFiles,
        overrides: RuleOverrides,
        games: &[Plugin],
        linter: Option<&'static dyn Linter>,
    ) -> Self {
        let mut loader = Self::waiting_to_load(files, Setup::new(overrides, games, linter));
        loader.run_while(|_| true);
        loader
    }

    pub fn files(&self) -> &WorldFiles {
        &self.files
    }

    pub fn loaded(&self) -> &Loaded {
        &self.loaded
    }

    /// Takes up changed files. Afterwards the world is as a fresh load would give it, except that the
    /// warnings about geography lag until [`Self::check_geography`].
    pub fn apply(&mut self, changes: &FileChanges) {
        let before = self.files.clone();
        self.files.apply(changes);
        let changed =
            changes.keys().map(|path| FileId::new(path.as_str().into(), &self.setup.games));
        self.note_changes(changed.collect(), &before);
        self.run_while(|task| !task.is_geography());
    }

    /// Brings the warnings about geography up to date. It never changes a definition.
    pub fn check_geography(&mut self) {
        self.run_while(|_| true);
    }

    /// How many steps of loading have run so far, as a measure of cost that needs no clock.
    pub fn tasks_run(&self) -> usize {
        self.tasks_run
    }

    /// The file with a zone's settings: a `zone-config.yaml`, or a room's with a `zoneconfig` block.
    pub fn settings_of(&self, zone: &str) -> Option<&str> {
        let mut claims = self.tables.zone_claims.members(crate::zone_key(zone).into());
        claims.next().map(|(_, file)| file.path())
    }

    /// The room that the file at `path` defines.
    pub fn room_in(&self, path: &str) -> Option<&Room> {
        let (id, _) = self.inspect(|world| world.index().defined_in(Kind::Room, path));
        self.loaded.content.rooms.get(&RoomId(id?))
    }

    /// Scans a world's files without linking them, and gives what `read` makes of them with the
    /// diagnostics so far.
    pub(crate) fn scan_and_read<T>(
        files: WorldFiles,
        game: Plugin,
        read: impl FnOnce(World) -> T,
    ) -> (T, BTreeSet<Diagnostic>) {
        let setup = Setup::new(RuleOverrides::default(), &[game], None);
        let mut loader = Self::waiting_to_load(files, setup);
        loader.run_while(Task::is_scanning);
        let (value, found) = loader.inspect(read);
        (value, loader.loaded.diagnostics.into_iter().chain(found).collect())
    }

    fn inspect<T>(&self, read: impl FnOnce(World) -> T) -> (T, Vec<Diagnostic>) {
        let (output, cache) = (Output::default(), Cache::default());
        let value = read(World { loader: self, output: &output, cache: &cache });
        (value, output.report.finish())
    }

    fn waiting_to_load(files: WorldFiles, setup: Setup) -> Self {
        let mut loader = Self {
            waiting: Task::of_world(setup.games.len()).collect(),
            setup: Arc::new(setup),
            files,
            room_files: 0,
            tables: Tables::default(),
            found: Found::default(),
            stated: OrdMap::new(),
            readers: Readers::default(),
            tasks_run: 0,
            loaded: Loaded::default(),
        };
        loader
            .note_changes(loader.files.ids(&loader.setup.games).collect(), &WorldFiles::default());
        loader
    }

    /// Queues the tasks of files that have changed since `before`, and the tasks that read them.
    fn note_changes(&mut self, mut changed: Vec<FileId>, before: &WorldFiles) {
        for file in changed.iter().filter(|file| file.role() == Some(Role::Definition(Kind::Room)))
        {
            self.room_files += usize::from(self.files.has(file.path()));
            self.room_files -= usize::from(before.has(file.path()));
        }
        let games = &self.setup.games;
        let inner_world = if self.room_files == 0 { self.files.inner_world(games) } else { None };
        let mut questions = Questions::default();
        if inner_world != *self.tables.inner_world.0 {
            let old = self.tables.clone();
            self.tables.inner_world.edit(Edit::Add, &Arc::new(inner_world));
            questions = self.tables.changes_since(&old);
            changed.extend(self.files.ids(games));
        }
        if !self.readers.is_empty() {
            changed.iter().for_each(|file| questions.add(TableId::files as u8, file.path()));
            self.waiting.extend(self.readers.of(&mut questions));
        }
        self.waiting.append(&mut changed.into_iter().flat_map(Task::of_file).collect());
    }

    /// Runs the waiting tasks a stage at a time, for as long as the next one `is_due`.
    fn run_while(&mut self, is_due: fn(&Task) -> bool) {
        let (output, cache, mut log) = (Output::default(), Cache::default(), ReadLog::default());
        while let Some(first) = self.waiting.first().filter(|task| is_due(task)).cloned() {
            if first.is_geography() && self.setup.linter.is_none() {
                self.waiting.clear();
                break;
            }
            let stage: Vec<Task> = iter::from_fn(|| {
                self.waiting.first().filter(|next| next.shares_stage_with(&first))?;
                self.waiting.pop_first()
            })
            .collect();
            self.tasks_run += stage.len();
            let results = stage.into_iter().map(|task| {
                task.run(World { loader: self, output: &output, cache: &cache });
                log.record(&task, &mut output.asked.borrow_mut());
                (task, output.take_facts())
            });
            let (results, before) = (results.collect(), self.tables.clone());
            self.replace_facts(results);
            // A fresh load has nobody to tell of changes, so it looks for them only to be checked.
            if !self.readers.is_empty() || cfg!(debug_assertions) {
                let mut changed = self.tables.changes_since(&before);
                let read_too_soon = changed.tables & output.asked.borrow().tables;
                debug_assert_eq!(read_too_soon, 0, "{first:?} fills a table that has been read");
                self.waiting.extend(self.readers.of(&mut changed));
            }
        }
        self.readers.add(log);
        self.loaded = self.assemble();
    }

    /// All of a stage's old facts go before any new ones come, because an id may have passed from one
    /// of its tasks to another. A fact that is unchanged stays, so that its definition is still shared.
    fn replace_facts(&mut self, results: Vec<(Task, Vec<Fact>)>) {
        let Self { tables, found, waiting, stated, .. } = self;
        let mut ledger = Ledger { tables, found, waiting };
        let mut additions = Vec::new();
        for (task, mut new) in results {
            let old = stated.get(&task).map_or(&[][..], |facts| facts);
            let start = old.iter().zip(&new).take_while(|(old, new)| old == new).count();
            let from_end = old[start..].iter().rev().zip(new[start..].iter().rev());
            let kept = from_end.take_while(|(old, new)| old == new).count();
            let (old_end, new_end) = (old.len() - kept, new.len() - kept);
            if start == old_end && start == new_end {
                continue;
            }
            old[start..old_end].iter().for_each(|fact| ledger.enter(Edit::Remove, fact, &task));
            new[..start].clone_from_slice(&old[..start]);
            new[new_end..].clone_from_slice(&old[old_end..]);
            additions.push((task, Arc::<[Fact]>::from(new), start..new_end));
        }
        for (task, facts, added) in additions {
            facts[added].iter().for_each(|fact| ledger.enter(Edit::Add, fact, &task));
            if facts.is_empty() {
                stated.remove(&task);
            } else {
                stated.insert(task, facts);
            }
        }
    }

    fn assemble(&self) -> Loaded {
        let tables = &self.tables;
        let content = Content {
            zones: tables.zones.definitions(),
            rooms: tables.rooms.definitions(),
            mobs: tables.mobs.definitions(),
            items: tables.items.definitions(),
            buffs: tables.buffs.definitions(),
            races: tables.races.definitions(),
            quests: tables.quests.definitions(),
            scripts: tables.scripts.definitions(),
            palette: tables.colors.0.palette.clone(),
            biomes: tables.biomes.0.clone(),
            mutators: tables.mutators.0.clone(),
            spells: tables.spells.0.clone(),
            loot: tables.loot.0.clone(),
            pets: tables.pets.0.clone(),
            skill_files: tables.skill_files.0.clone(),
            slots: tables.slots.0.clone(),
            lights: tables.lights.0.keys().copied().collect(),
            taught: tables.taught.0.keys().copied().collect(),
            calendar: tables.calendar.0.clone(),
            wording: tables.wording.0.clone(),
            games: tables.games.0.values().map(|game| InstalledGame::clone(game)).collect(),
        };
        let rules = Rules::clone(&tables.rules.0);
        Loaded { content, rules, diagnostics: self.found.diagnostics.clone() }
    }
}
