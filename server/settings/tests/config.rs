//! The config from outside: a file and arguments in, settings or errors out.

#![allow(clippy::unwrap_used)]

use std::{fs, path::Path};

use chitter_content::{RoomId, RuleOverrides, Rules, WorldFiles, config::Settings};
use chitter_settings::Config;

const DOCUMENTED: &str = include_str!("../../../config.yaml");

/// Loads `text` from a file. In the outcome, that file's folder is called `HERE`.
fn load(text: impl AsRef<[u8]>, sets: &[&str]) -> Result<Config, String> {
    let dir = tempfile::tempdir().unwrap();
    let path = dir.path().join("config.yaml");
    fs::write(&path, text).unwrap();
    let sets: Vec<_> = sets.iter().map(|&set| set.to_owned()).collect();
    let mut config = Config::load(Some(&path), &sets)
        .map_err(|error| error.to_string().replace(&*path.to_string_lossy(), "FILE"))?;
    for folder in config.world.dir.iter_mut().chain([&mut config.storage.dir]) {
        if let Ok(relative) = folder.strip_prefix(dir.path()) {
            *folder = Path::new("HERE").join(relative);
        }
    }
    Ok(config)
}

#[test]
fn the_documented_config_is_the_default() {
    assert_eq!(load(DOCUMENTED, &["storage.dir=data"]), Ok(Config::default()));
}

#[test]
fn the_documented_config_has_every_key_and_every_rules_default() {
    let is_setting = |line: &str| {
        Config::keys().any(|key| {
            key.split_once('.').is_some_and(|(_, name)| line.starts_with(&format!("  # {name}:")))
        })
    };
    let lines = DOCUMENTED.lines().map(|it| it.replacen("# ", "", is_setting(it).into()) + "\n");
    let text: String = lines.collect();

    let (mut section, mut keys) = ("", Vec::new());
    for (key, _) in text.lines().filter_map(|line| line.split('#').next()?.split_once(':')) {
        match key.strip_prefix("  ") {
            Some(name) => keys.push(format!("{section}.{name}")),
            None => section = key,
        }
    }
    let mut expected: Vec<_> = Config::keys().collect();
    keys.sort();
    expected.sort_unstable();
    assert_eq!(keys, expected);

    let config = load(&text, &[]).unwrap();
    let mut rules = Rules::default();
    config.rules.apply_to(&mut rules);
    assert_eq!(rules, Rules::default());
    assert_eq!(config.world.dir, Some("HERE/world".into()));
}

#[test]
fn keys_are_nested_or_dotted_and_arguments_win() {
    let text = "limits:\n  players: 5\nlimits.line_bytes: '80'\nworld: {start_room: 7}\nlog:";
    let config = load(text, &["limits.players=9", "timing.round_ms = 10"]).unwrap();
    assert_eq!((config.limits.players, config.limits.line_bytes), (9, 80));
    assert_eq!((config.rules.start_room, config.rules.round_ms), (Some(RoomId(7)), Some(10)));
}

#[test]
fn only_paths_in_the_file_start_from_its_folder() {
    let config = load("storage.dir: saves\nworld.dir: a", &["world.dir=b"]).unwrap();
    assert_eq!((config.storage.dir, config.world.dir), ("HERE/saves".into(), Some("b".into())));
}

#[test]
fn every_mistake_is_named_with_its_cure() {
    let text = "\
limits:
  playres: 5
  line_bytes: 0
  round_ms: 100
limits.line_bytes: 80
security: {password_hash: fsat, pepper: 1}
network: 33333
";
    let sets = ["timing.round_ms=0", "network.telnet=", "verbose"];
    assert_eq!(
        load(text, &sets).unwrap_err(),
        "\
FILE:2: `limits.playres` is not a setting (did you mean `limits.players`?)
FILE:4: `limits.round_ms` is not a setting (did you mean `timing.round_ms`?)
FILE:5: `limits.line_bytes` is given twice (the one on line 3 is ignored; remove or rename one)
FILE:6: `security.password_hash` cannot be `fsat` (choose from: strong, fast; did you mean `fast`?)
FILE:6: `security.pepper` is not a setting (choose from: security.password_hash, security.failed_logins)
FILE:7: `network` cannot be `33333` (it holds settings, such as `network.telnet`)
--set: `network.telnet` cannot be `` (write an IP address and a port, like `127.0.0.1:33333`)
--set: `timing.round_ms` cannot be `0` (write a whole number from 10 to 600000)
--set: `verbose` has no value (write `KEY=VALUE`)"
    );
}

#[test]
fn a_missing_file_is_named() {
    let error = Config::load(Some(Path::new("nowhere.yaml")), &[]).unwrap_err();
    assert!(error.to_string().starts_with("nowhere.yaml:1: the config cannot be read"));
}

#[test]
fn a_world_is_told_that_it_may_not_make_the_servers_settings() {
    for key in Config::keys().filter(|key| RuleOverrides::keys().all(|rule| rule != *key)) {
        let files = WorldFiles::from_iter([("config-overrides.yaml", format!("{key}: 1"))]);
        let found = chitter_content::load(&files, &RuleOverrides::default(), &[]).diagnostics;
        assert_eq!(found.iter().next().unwrap().message, format!("a world may not set `{key}`"));
    }
}

#[test]
fn a_file_that_is_not_utf8_loads_with_a_warning() {
    let config = load(b"limits.players: 5\n# caf\xe9\n", &[]).unwrap();
    assert_eq!(config.limits.players, 5);
    let warnings = Vec::from_iter(config.warnings.iter().map(|it| (it.code, it.line)));
    assert_eq!(warnings, [("not-utf8", 2)]);
}

#[test]
fn a_path_that_is_not_utf8_is_refused() {
    let error = load(b"storage.dir: donn\xe9es\n", &[]).unwrap_err();
    assert!(
        error.contains("`storage.dir` cannot be `donn\u{fffd}es` (save the file as"),
        "{error}"
    );
}
