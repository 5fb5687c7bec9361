//! Finds the parts of a GoMud installation.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs, io,
    path::{Path, PathBuf},
};

use serde_json::Value;

use crate::{modules::Module, yaml};

const CONFIG: &str = "config.yaml";
const OVERRIDES: &str = "config-overrides.yaml";
const USERS: &str = "users";

/// How the name of a file of other characters ends.
const ALTS: [&str; 2] = [".alts.yaml", "-alts.yaml"];

const MODULES: &str = "plugin-data";
const ROOMS: &str = "rooms.instances";
const CALENDAR: &str = ".roundcount";

#[derive(Debug, thiserror::Error)]
pub enum SourceError {
    #[error("cannot read {}: {cause}", path.display())]
    Unreadable { path: PathBuf, cause: io::Error },
    #[error(
        "cannot tell which world in {} has the players; name the folder that holds `users`",
        .0.display()
    )]
    NoUsers(PathBuf),
}

pub struct Source {
    /// The folder that holds `users`.
    pub world: PathBuf,
    /// The config files. If two of them have a setting, the later file wins.
    pub(crate) configs: Vec<PathBuf>,
    /// Each user's file, with the file of their other characters.
    pub(crate) users: Vec<(PathBuf, Option<PathBuf>)>,
    /// What modules keep for each user, by GoMud's id for them.
    pub(crate) modules: BTreeMap<(Module, i64), PathBuf>,
    /// A file for each room that play has changed.
    pub(crate) rooms: Vec<PathBuf>,
    /// The files and folders that are not imported, and why.
    pub(crate) left_out: Vec<(PathBuf, &'static str)>,
}

impl Source {
    /// `dir` is a checkout, its `_datafiles`, or a world.
    pub fn find(dir: &Path) -> Result<Self, SourceError> {
        let unreadable = |path: &Path| {
            let path = path.to_owned();
            |cause| SourceError::Unreadable { path, cause }
        };
        let given = dir.canonicalize().map_err(unreadable(dir))?;
        let top = Some(given.join("_datafiles")).filter(|it| it.is_dir()).unwrap_or(given);
        let world = world_in(&top).ok_or_else(|| SourceError::NoUsers(dir.to_owned()))?;
        let above = world.parent().filter(|it| it.ends_with("world")).and_then(Path::parent);
        let datafiles = above.unwrap_or(&top);
        let mut configs =
            vec![datafiles.join(CONFIG), datafiles.join(OVERRIDES), world.join(OVERRIDES)];
        configs.dedup();
        configs.retain(|it| it.exists());

        let folder = world.join(USERS);
        let mut files = entries(&folder).map_err(unreadable(&folder))?;
        files.retain(|it| is_yaml(it));
        let (mut alts, users): (Vec<_>, Vec<_>) =
            files.into_iter().partition(|it| owner_of(it).is_some());
        let with_alts = |user: PathBuf| {
            let place = alts.iter().position(|it| owner_of(it).as_ref() == Some(&user));
            (user, place.map(|place| alts.remove(place)))
        };
        let users = users.into_iter().map(with_alts).collect();
        let orphans = alts.into_iter().map(|it| (it, "it belongs to no user's file"));
        let mut left_out = Vec::from_iter(orphans);
        let calendar = Some(world.join(CALENDAR)).filter(|it| it.exists());
        left_out.extend(calendar.map(|it| (it, "the calendar starts afresh")));

        let within = |name| files_within(&world.join(name)).map_err(unreadable(&world.join(name)));
        let (mut rooms, mut modules) = (within(ROOMS)?, BTreeMap::new());
        rooms.retain(|it| is_yaml(it));
        for path in within(MODULES)?.into_iter().filter(|it| !it.ends_with("README.md")) {
            let passed_over = match Module::of(&path) {
                Some(key) => modules.insert(key, path).map(|it| (it, "a later version has it too")),
                None => Some((path, "of the modules' files, only storage and mail are read")),
            };
            left_out.extend(passed_over);
        }
        Ok(Self { world, configs, users, modules, rooms, left_out })
    }

    /// A path as the report shows it.
    pub(crate) fn name(&self, path: &Path) -> String {
        path.strip_prefix(&self.world).unwrap_or(path).display().to_string()
    }
}

/// Finds the world, which is `top` itself, the world that its config names, the default world, or
/// the only world with players.
fn world_in(top: &Path) -> Option<PathBuf> {
    let has_users = |world: &PathBuf| world.join(USERS).is_dir();
    let configured = [OVERRIDES, CONFIG].into_iter().filter_map(|file| {
        let config: Value = yaml::read(&top.join(file), &mut BTreeSet::new()).ok()?;
        Some(top.parent()?.join(config.pointer("/FilePaths/DataFiles")?.as_str()?))
    });
    let mut likely =
        [top.to_owned()].into_iter().chain(configured).chain([top.join("world/default")]);
    likely.find(has_users).or_else(|| {
        let mut worlds = entries(&top.join("world")).ok()?;
        worlds.retain(has_users);
        worlds.pop().filter(|_| worlds.is_empty())
    })
}

/// Lists a folder. Names that are numbers are in numerical order.
fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<io::Result<Vec<_>>>()?;
    paths.sort_by_key(|path| (path.as_os_str().len(), path.clone()));
    Ok(paths)
}

/// The user's file that a file of other characters belongs to.
fn owner_of(path: &Path) -> Option<PathBuf> {
    let name = path.file_name()?.to_str()?;
    let stem = ALTS.iter().find_map(|ending| name.strip_suffix(ending))?;
    Some(path.with_file_name(format!("{stem}.yaml")))
}

/// The files in a folder that need not exist, and in the folders that it holds.
fn files_within(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for path in if folder.is_dir() { entries(folder)? } else { Vec::new() } {
        files.extend(if path.is_dir() { entries(&path)? } else { vec![path] });
    }
    files.retain(|it| it.file_name().is_some_and(|it| !it.as_encoded_bytes().starts_with(b".")));
    Ok(files)
}

fn is_yaml(path: &Path) -> bool {
    path.extension().is_some_and(|it| it == "yaml")
}
