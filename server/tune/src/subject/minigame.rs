//! A minigame's numbers: those that it names as its knobs, or else all that are in its folder.

use std::collections::BTreeMap;

use chitter_content::{
    Loaded, Loader, Plugin,
    references::{Finder, RefersTo, Role},
};
use chitter_minigame::{Minigame, Place, Step, clap::ArgMatches};
use chitter_sim::Runs;

use super::{Subject, values_in};
use crate::{
    TuneError, Value,
    number::{Number, Standing},
    trials::Tally,
};

impl<'a> Subject<'a> {
    /// `options` are those that the game's simulation declares.
    pub fn minigame(
        world: &Loader,
        game: Plugin,
        options: &'a ArgMatches,
    ) -> Result<Self, TuneError> {
        let named = rules(world.loaded(), game)?.knobs(options).map_err(TuneError::Sim)?;
        let mut numbers = numbers_in_folder(world, game);
        let mut knobs = Vec::new();
        for knob in &named {
            let is_in = |at: &usize| knob.places.iter().any(|place| holds(place, &numbers[*at]));
            let found = Vec::from_iter((0..numbers.len()).filter(is_in));
            for &at in &found {
                numbers[at].standing = Standing::Usual;
                numbers[at].also_affects.clone_from(&knob.also_affects);
            }
            match knob.is_linked {
                true => knobs.push(found),
                false => knobs.extend(found.into_iter().map(|at| vec![at])),
            }
        }
        for (at, number) in numbers.iter_mut().enumerate() {
            if number.standing == Standing::OnRequest {
                knobs.push(vec![at]);
            }
            if named.is_empty() {
                number.standing = Standing::Usual;
            }
        }
        let play = move |world: &Loaded, runs: Runs, _| {
            let rate = rules(world, game)?.win_rate(options, &runs).map_err(TuneError::Sim)?;
            let wins = (rate.clamp(0.0, 1.0) * runs.count as f64).round() as usize;
            Ok(Tally { runs: runs.count, stuck: 0, wins })
        };
        let name = format!("The win rate in {}", game.about().title);
        Ok(Self { name, numbers, knobs, is_higher_harder: false, play: Box::new(play) })
    }
}

fn rules(world: &Loaded, game: Plugin) -> Result<&dyn Minigame, TuneError> {
    let installed = world.content.games.iter().find(|it| it.plugin.name() == game.name());
    installed.and_then(|it| it.rules.as_deref()).ok_or_else(|| TuneError::NoGame {
        name: game.about().proper_name(),
        folder: game.about().folder,
    })
}

fn holds(place: &Place, number: &Number) -> bool {
    let is_step = |(step, key): (&Step, &String)| match step {
        Step::Key(name) => name == key,
        Step::Index(at) => key.parse() == Ok(*at),
    };
    *place.file == number.file
        && place.steps.len() <= number.path.len()
        && place.steps.iter().zip(&number.path).all(is_step)
}

/// Every whole number, range and roll of dice in a game's files, but for ids and versions.
fn numbers_in_folder(world: &Loader, game: Plugin) -> Vec<Number> {
    let (files, finder) = (world.files(), Finder::new(&[game]));
    let mut numbers = Vec::new();
    for file in files.paths_under("") {
        let Some(role @ Role::Game(_)) = Role::of(file, &[game]) else { continue };
        let references = finder.find(file, role, &files.source(file).unwrap_or_default()).values;
        let is_id = |path: &[String]| {
            let keys = Vec::from_iter(path.iter().filter(|it| it.parse::<usize>().is_err()));
            let is_same = |key: &str| key.split('.').eq(keys.iter().copied());
            keys.last().is_some_and(|key| ["id", "version"].contains(&key.as_str()))
                || references.iter().any(|it| it.refers_to != RefersTo::Nothing && is_same(&it.key))
        };
        let values = values_in(files, file);
        for (path, text) in &values {
            let Some(value) = Value::parse(text).filter(|_| !is_id(path)) else { continue };
            let mean = value.mean() as i64;
            // The loader refuses what is out of the game's range, so these limits are only for sense.
            let limits =
                if mean > 3 { (mean + 3) / 4 } else { 5 * mean.min(0) }..=5 * mean.max(0) + 5;
            let owner = nearest("name", path, &values).unwrap_or(game.about().title);
            let mut number = Number::new(file, path.clone(), owner, value, limits);
            number.labels.extend(nearest("id", path, &values).map(str::to_owned));
            number.labels.extend(file.split(['/', '.']).skip(1).take(1).map(str::to_owned));
            number.standing = Standing::OnRequest;
            numbers.push(number);
        }
    }
    numbers
}

/// The value of `key` in the innermost map that has it, on the way to `path`.
fn nearest<'a>(
    key: &str,
    path: &[String],
    values: &'a BTreeMap<Vec<String>, String>,
) -> Option<&'a str> {
    let beside = |depth: usize| values.get(&[&path[..depth], &[key.to_owned()]].concat());
    (0..path.len()).rev().find_map(beside).map(String::as_str)
}
