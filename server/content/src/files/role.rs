//! What a file is for, going by where it lies in the world.

use chitter_text::closest;

use crate::{
    Plugin,
    format::{Kind, NamedKind},
};

/// The file of a world's own rules.
pub const RULES_FILE: &str = "config-overrides.yaml";
/// The file of a world's own colour names.
pub const PALETTE_FILE: &str = "ansi-aliases.yaml";
const ZONE_FILE: &str = "zone-config.yaml";

/// The parts of a GoMud world that would change play, and that this engine does not read.
const UNSUPPORTED: &[&str] = &["audio.yaml", "rooms.instances/"];

/// GoMud's play state, and what draws its own screens.
const PASSED_OVER: &[&str] =
    &["buffs-flags/", "localize/", "panel-layouts/", "plugin-data/", "templates/", "users/"];
const HELP_FOLDER: &str = "templates/help/";
pub(crate) const USER_SCRIPT: &str = "scripts/user.js";

/// What a file is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Role {
    Definition(Kind),
    Zone,
    Named(NamedKind),
    Help,
    Palette,
    Rules,
    /// In this folder of a minigame, as YAML or JSON.
    Game(&'static str),
    /// JavaScript, with the kind of definition whose folder it is in.
    Script(Option<Kind>),
    Lua,
    /// GoMud's file or folder of this name.
    Unsupported(&'static str),
    /// YAML where nothing is looked for, with the file or folder that its place resembles.
    Stray(Option<&'static str>),
    /// Evidently meant as YAML, but with another extension.
    Misnamed,
}

impl Role {
    /// `None` for a file that is no concern of the loader's, such as notes or an editor's backup.
    pub fn of(path: &str, games: &[Plugin]) -> Option<Self> {
        if path.split('/').any(is_hidden) {
            return None;
        }
        let mut path = path.to_lowercase();
        if let Some(stem) = path.strip_suffix(".yml") {
            path = format!("{stem}.yaml");
        }
        let top = path.split_inclusive('/').next()?;
        if let Some(part) = UNSUPPORTED.iter().find(|&&part| part == top) {
            return Some(Self::Unsupported(part));
        }
        if path.starts_with(HELP_FOLDER) && (path.ends_with(".md") || path.ends_with(".template")) {
            return Some(Self::Help);
        } else if PASSED_OVER.contains(&top) {
            return None;
        }
        let named = NamedKind::ALL.iter().copied().find(|kind| kind.place() == top);
        let kind = Kind::ALL.into_iter().find(|kind| kind.folder() == top);
        let name = split(&path).1;
        let (stem, extension) = name.rsplit_once('.')?;
        let games = games.iter().map(|game| game.about().folder);
        let game = games.clone().find(|&folder| folder == top);
        if let (Some(game), "yaml" | "json") = (game, extension) {
            return Some(Self::Game(game));
        }
        Some(match (extension, kind) {
            ("js", _) => Self::Script(kind),
            ("lua", _) => Self::Lua,
            ("yaml", Some(Kind::Room)) if closest(name, [ZONE_FILE]).is_some() => Self::Zone,
            ("yaml", Some(kind)) => Self::Definition(kind),
            ("yaml", None) if path == PALETTE_FILE => Self::Palette,
            ("yaml", None) if path == RULES_FILE => Self::Rules,
            ("yaml", None) if named.is_some() => Self::Named(named?),
            ("yaml", None) => {
                let places = Kind::ALL.map(Kind::folder).into_iter().chain(games);
                let places = places.chain(NamedKind::ALL.iter().map(|kind| kind.place()));
                Self::Stray(closest(top, places.chain([PALETTE_FILE, RULES_FILE])))
            }
            ("txt", _) if stem.ends_with(".yaml") || stem.ends_with(".yml") => Self::Misnamed,
            ("ymal" | "yam" | "yalm", _) => Self::Misnamed,
            _ => return None,
        })
    }
}

/// Whether a world's top folder, given with its slash, has a meaning without any minigame.
pub fn is_reserved_folder(folder: &str) -> bool {
    !matches!(Role::of(&format!("{folder}any.yaml"), &[]), Some(Role::Stray(_)))
}

/// Whether a file or folder of this name is an editor's or an archiver's own.
pub(super) fn is_hidden(name: &str) -> bool {
    name.starts_with(['.', '#', '~']) || name.ends_with('~') || name == "__MACOSX"
}

/// A path's folder and file name.
pub(crate) fn split(path: &str) -> (&str, &str) {
    path.rsplit_once('/').unwrap_or(("", path))
}

/// A path without its extension.
pub(crate) fn without_extension(path: &str) -> &str {
    path.rsplit_once('.').map_or(path, |(stem, _)| stem)
}

/// The number that a file's name begins with.
pub fn leading_id(path: &str) -> Option<i32> {
    let name = split(path).1;
    let after =
        name.strip_prefix('-').unwrap_or(name).trim_start_matches(|c: char| c.is_ascii_digit());
    name[..name.len() - after.len()].parse().ok()
}

/// Whether a file is named as file managers name a copy: `1 - Copy.yaml`, `1 (2).yaml`, `1 2.yaml`.
pub(crate) fn is_copy(path: &str) -> bool {
    let stem = without_extension(split(path).1).to_lowercase();
    let counter = stem.rsplit_once([' ', '(']).map(|(_, last)| last.trim_end_matches(')'));
    counter.is_some_and(|it| it.parse::<u8>().is_ok())
        || stem.split(|c: char| !c.is_alphabetic()).any(|word| matches!(word, "copy" | "backup"))
}
