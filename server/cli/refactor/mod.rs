//! What `refs`, `renumber`, `export zone` and `import zone` have in common.

pub(crate) mod export;
pub(crate) mod import;
pub(crate) mod refs;
pub(crate) mod renumber;

use std::{
    collections::BTreeMap,
    io::{self, Write as _},
    path::Path,
};

use anyhow::{Context, anyhow};
use chitter_content::references::{Kind, Target};
use chitter_editing::{Recovery, Witness};
use chitter_refactor::{Place, World};
use chitter_settings::Config;
use chitter_store::Reader;
use chitter_text::count;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::{Games, Status, allow_closed_pipe, test, world};

fn kind_parser() -> impl TypedValueParser<Value = Kind> {
    let kind = |name: String| Kind::from_name(&name.to_lowercase()).ok_or("there is no such kind");
    PossibleValuesParser::new(Kind::ALL.map(Kind::name)).try_map(kind)
}

/// Reads and loads the world, scenarios included.
fn open(config: &Config, games: Games) -> anyhow::Result<World<'_>> {
    let (_, mut files) = world::read_files(config, games)?;
    for (path, bytes) in test::find(&[], config.world.dir.as_deref())? {
        files.insert(path, bytes);
    }
    Ok(World::new(files, &config.rules, games))
}

/// The folder of a world that is to be changed. An interrupted change there is first dealt with.
pub(crate) fn folder(config: &Config) -> anyhow::Result<&Path> {
    let dir = config.world.dir.as_deref().context(
        "the built-in world cannot be changed: `chitter init DIR` writes out a copy to work in, and `--world DIR` names a world that you have",
    )?;
    let was_noted = |Witness { data, note }: &Witness| {
        let notes = Reader::open(data).and_then(|reader| reader.imported());
        notes.map(|notes| notes.contains(note)).map_err(|it| it.to_string())
    };
    match chitter_editing::recover(dir, was_noted).map_err(|it| anyhow!(it))? {
        Some(Recovery::Finished) => tracing::warn!("an interrupted change has now been finished"),
        Some(Recovery::Undone) => tracing::warn!("an interrupted change has been undone"),
        None => {}
    }
    Ok(dir)
}

/// Lines for a report, gathered so that it is printed at once.
#[derive(Default)]
struct Report(String);

impl Report {
    fn line(&mut self, line: impl AsRef<str>) {
        self.0.extend([line.as_ref(), "\n"]);
    }

    /// A heading and its entries, unless there are none.
    fn list(&mut self, heading: &str, entries: impl IntoIterator<Item = impl ToString>) {
        for (number, entry) in entries.into_iter().enumerate() {
            if number == 0 {
                self.line(format!("\n{heading}"));
            }
            self.line(format!("  {}", entry.to_string()));
        }
    }

    /// Lists places, each line once, with all that is to be said of it.
    fn notes(&mut self, heading: &str, notes: impl IntoIterator<Item = (Place, String)>) {
        let mut by_line = BTreeMap::new();
        for (place, note) in notes {
            let (_, all) =
                by_line.entry((place.file.clone(), place.line)).or_insert((place, Vec::new()));
            if !all.contains(&note) {
                all.push(note);
            }
        }
        self.list(
            heading,
            by_line.values().map(|(place, notes)| format!("{place}  [{}]", notes.join("; "))),
        );
    }

    fn print(self) -> anyhow::Result<Status> {
        allow_closed_pipe(io::stdout().write_all(self.0.as_bytes()))?;
        Ok(Status::Fine)
    }
}

/// How many things of each kind there are, as in `12 rooms, 3 mobs`.
fn tally<'a>(targets: impl IntoIterator<Item = &'a Target>) -> String {
    let mut counts: Vec<(&str, usize)> = Vec::new();
    for target in targets {
        let kind = match target {
            Target::Id(kind, _) => kind.name(),
            Target::Word(kind, _) => kind.name(),
            Target::Zone(_) => "zone",
            Target::MobName(_) => "mob",
        };
        match counts.last_mut() {
            Some((last, number)) if *last == kind => *number += 1,
            _ => counts.push((kind, 1)),
        }
    }
    Vec::from_iter(counts.into_iter().map(|(kind, number)| count(number, kind))).join(", ")
}
