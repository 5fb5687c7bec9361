//! The files with which VS Code completes and checks a world. They are the repository's own, with
//! their paths changed.

use std::{fs, path::Path};

use chitter_content::schema;
use serde_json::{Value, json};

use super::write;
use crate::Games;

const DECLARATIONS: &str = include_str!("../../../scripts/chitter.d.ts");
const SETTINGS: &str = include_str!("../../../.vscode/settings.json");
const EXTENSIONS: &str = include_str!("../../../.vscode/extensions.json");
const JSCONFIG: &str = include_str!("../../../jsconfig.json");

/// Holds all that changes with Chitter's version. It is hidden, so it may be inside a world.
const OURS: &str = ".chitter";

/// Writes those of the files that `dir` lacks, and gives the lines that say what came of it.
pub(super) fn set_up(dir: &Path, games: Games) -> anyhow::Result<String> {
    let mut notes = Vec::new();
    let mut is_stale = false;
    for (path, contents) in versioned_files(games) {
        is_stale |= !offer(&dir.join(OURS).join(path), &contents)?;
    }
    if is_stale {
        notes.push(format!("Kept the files in {OURS}, though they are not this version's."));
    }
    for (path, contents) in settings_files(games)? {
        if !offer(&dir.join(path), &contents)? {
            let copy = format!("{OURS}/{}", path.rsplit('/').next().unwrap_or(path));
            offer(&dir.join(&copy), &contents)?;
            notes.push(format!("Kept your {path}; copy what it lacks from {copy}."));
        }
    }
    let notes: String = notes.into_iter().map(|note| note + "\n").collect();
    Ok(format!(
        "Open {} in VS Code, with the YAML extension that it suggests, to have the world's files \
         completed and checked.\n{notes}After an upgrade, delete {OURS} there and run \
         `chitter init --editor .` to renew it.\n",
        dir.display()
    ))
}

fn versioned_files(games: Games) -> impl Iterator<Item = (String, String)> {
    let schemas = schema::all(games).into_iter().chain([chitter_settings::schema()]);
    schemas
        .map(|it| (format!("schemas/{}", it.file_name), format!("{:#}\n", it.json)))
        .chain([("chitter.d.ts".to_owned(), DECLARATIONS.to_owned())])
}

/// The files that a builder may have already, or may change.
fn settings_files(games: Games) -> serde_json::Result<[(&'static str, String); 3]> {
    let mut jsconfig: Value = serde_json::from_str(JSCONFIG)?;
    // Builders should not have to give every parameter a type, or prove that nothing is null.
    jsconfig["compilerOptions"]["strict"] = json!(false);
    jsconfig["files"] = json!([format!("{OURS}/chitter.d.ts")]);
    jsconfig["include"] = json!(["**/*.js"]);
    let mut settings: Value =
        serde_json::from_str(&SETTINGS.replace("./scripts/", &format!("./{OURS}/")))?;
    for (name, pattern) in schema::minigame_patterns(games) {
        settings["yaml.schemas"][format!("./{OURS}/schemas/{name}")] = pattern.into();
    }
    Ok([
        ("jsconfig.json", format!("{jsconfig:#}\n")),
        (".vscode/settings.json", format!("{settings:#}\n")),
        (".vscode/extensions.json", EXTENSIONS.to_owned()),
    ])
}

/// Writes a file unless something is in its place. Says whether it now has these contents.
fn offer(path: &Path, contents: &str) -> anyhow::Result<bool> {
    if path.symlink_metadata().is_ok() {
        // Git may have changed the line endings.
        return Ok(fs::read_to_string(path).is_ok_and(|old| old.lines().eq(contents.lines())));
    }
    write(path, contents.as_bytes()).map(|()| true)
}
