//! What each crate must never depend on, directly or through another.

#![allow(clippy::unwrap_used)]

use std::{fs, path::Path, process::Command};

use walkdir::WalkDir;

/// The packages that are built for `package`, leaving out its tests.
fn dependencies(package: &str) -> Vec<String> {
    let output = Command::new(env!("CARGO"))
        .args(["tree", "--frozen", "--edges=normal", "--prefix=none", "--package", package])
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let tree = String::from_utf8(output.stdout).unwrap();
    tree.lines().filter_map(|line| line.split(' ').next()).map(str::to_owned).collect()
}

#[test]
fn no_crate_depends_on_what_is_not_its_business() {
    let web = ["axum", "hyper", "rustls"];
    let gateway = dependencies("chitter-gateway");
    assert!(web.iter().all(|name| gateway.iter().any(|it| it == name)), "{gateway:?}");

    for (package, forbidden) in [
        ("chitter-host", &web[..]),
        ("chitter-supervisor", &web),
        ("chitter-protocol", &["tokio", "chitter-content"]),
        ("chitter-gateway", &["chitter-content", "chitter-store"]),
        ("chitter-import", &["chitter-host", "chitter-script", "tokio"]),
        ("chitter-content", &["chitter-settings", "ipnet"]),
        ("chitter-game", &["chitter-store", "chitter-script", "tokio"]),
    ] {
        let found = dependencies(package).into_iter().find(|it| forbidden.contains(&it.as_str()));
        assert_eq!(found, None, "{package} depends on it; `cargo tree --invert` shows how");
    }
}

/// The crates that play any minigame, and so must know none.
const ENGINE: [&str; 14] = [
    "content",
    "editing",
    "game",
    "host",
    "import",
    "map",
    "minigame",
    "playtest",
    "protocol",
    "records",
    "script",
    "sim",
    "supervisor",
    "tune",
];

/// The words that would give away a built-in minigame, in lower case.
const GAME_WORDS: [&str; 2] = ["delv", "breach"];

/// Each line of a file that names a built-in minigame, with its place.
fn mentions(path: &Path) -> Vec<String> {
    let text = fs::read_to_string(path).unwrap();
    let names_one = |line: &str| GAME_WORDS.iter().any(|word| line.to_lowercase().contains(word));
    let found = text.lines().zip(1..).filter(|(line, _)| names_one(line));
    found.map(|(line, number)| format!("{}:{number}: {}", path.display(), line.trim())).collect()
}

#[test]
fn the_engine_neither_names_nor_depends_on_a_minigame() {
    let server = Path::new(env!("CARGO_MANIFEST_DIR")).join("server");
    assert!(!mentions(&server.join("cli/app.rs")).is_empty(), "the program must register them");

    let mut offenders = Vec::new();
    for name in ENGINE {
        let files = WalkDir::new(server.join(name).join("src")).into_iter().map(Result::unwrap);
        let files = files.filter(|file| file.file_type().is_file());
        offenders.extend(files.flat_map(|file| mentions(file.path())));
        let games = dependencies(&format!("chitter-{name}"))
            .into_iter()
            .filter(|package| GAME_WORDS.iter().any(|word| package.contains(word)));
        offenders.extend(games.map(|game| format!("chitter-{name} depends on {game}")));
    }
    assert!(offenders.is_empty(), "go through the `Minigame` trait:\n{}", offenders.join("\n"));
}

#[test]
fn a_minigame_is_written_without_the_engine() {
    let own = dependencies("chitter-minigame").into_iter().filter(|it| it.starts_with("chitter-"));
    assert_eq!(Vec::from_iter(own), ["chitter-minigame", "chitter-text"]);
}
