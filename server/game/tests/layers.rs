//! Imports inside the game point one way. A call of a `Game` method counts as an import of the
//! module that defines it, and so does a name that the crate's root passes on.
#![allow(clippy::unwrap_used)]

use std::{collections::BTreeMap, fs, path::Path};

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// The crate's modules, from the lowest layer up.
const LAYERS: [&[&str]; 4] = [
    &["state"],
    &[
        "formulas",
        "game",
        "matching",
        "minigames",
        "output",
        "requests",
        "script",
        "systems",
        "words",
    ],
    &["api", "commands", "vocabulary"],
    &["driver", "gmcp"],
];

fn layer(module: &str) -> usize {
    let found = LAYERS.iter().position(|modules| modules.contains(&module));
    found.unwrap_or_else(|| panic!("add `{module}` to a layer in {}", file!()))
}

/// A file's tokens in order, with each bracket as a token, and each with its line.
fn tokens(stream: TokenStream, all: &mut Vec<(String, usize)>) {
    for tree in stream {
        let line = tree.span().start().line;
        let TokenTree::Group(group) = tree else {
            all.push((tree.to_string(), line));
            continue;
        };
        let (open, close) =
            if group.delimiter() == Delimiter::Brace { ("{", "}") } else { ("(", ")") };
        all.push((open.to_owned(), line));
        tokens(group.stream(), all);
        all.push((close.to_owned(), line));
    }
}

struct Source {
    path: String,
    tokens: Vec<(String, usize)>,
}

impl Source {
    fn new(path: &str, text: &str) -> Self {
        let mut all = Vec::new();
        tokens(text.parse().unwrap(), &mut all);
        Self { path: path.to_owned(), tokens: all }
    }

    fn module(&self) -> &str {
        self.path.split(['/', '.']).next().unwrap()
    }

    fn word(&self, at: usize) -> &str {
        self.tokens.get(at).map_or("", |token| &token.0)
    }

    /// Where the tokens after each occurrence of `words` begin.
    fn after(&self, words: &[&str]) -> Vec<usize> {
        let is_here = |at: &usize| words.iter().zip(*at..).all(|(word, at)| self.word(at) == *word);
        (0..self.tokens.len()).filter(is_here).map(|at| at + words.len()).collect()
    }

    /// The tokens that are directly inside the braces which open at `open`.
    fn inside(&self, open: usize) -> Vec<usize> {
        let mut depth = 0;
        let depths = (open..self.tokens.len()).map(|at| {
            depth += i32::from(self.word(at) == "{") - i32::from(self.word(at) == "}");
            (at, depth)
        });
        depths.take_while(|it| it.1 > 0).skip(1).filter(|it| it.1 == 1).map(|it| it.0).collect()
    }

    /// The first name of each path that starts at the crate's root.
    fn imports(&self) -> Vec<usize> {
        let depth = self.path.trim_end_matches("/mod.rs").split('/').count();
        let roots = [vec!["crate", ":", ":"], ["super", ":", ":"].repeat(depth)];
        let starts = roots.iter().flat_map(|root| self.after(root));
        let is_first = |at: &usize| self.word(at - 1) != ":";
        let names = starts.flat_map(|at| match self.word(at) {
            "{" => self.inside(at).into_iter().filter(is_first).collect(),
            _ => vec![at],
        });
        names.collect()
    }

    fn game_methods(&self) -> Vec<&str> {
        let members = self.after(&["impl", "Game"]).into_iter().flat_map(|at| self.inside(at));
        members.filter(|&at| self.word(at) == "fn").map(|at| self.word(at + 1)).collect()
    }

    fn game_calls(&self) -> Vec<usize> {
        let mut calls = self.after(&["game", "."]);
        if !self.game_methods().is_empty() {
            calls.extend(self.after(&["self", "."]));
        }
        calls.retain(|&at| self.word(at + 1) == "(");
        calls.extend(self.after(&["Game", ":", ":"]));
        calls
    }
}

/// Each use of something from a higher layer.
fn offences(root: &Source, files: &[Source]) -> Vec<String> {
    let mut names = BTreeMap::from_iter(files.iter().map(|file| (file.module(), file.module())));
    for at in root.after(&["pub", "use"]) {
        let passed_on = (at + 1..).map(|it| root.word(it)).take_while(|&word| word != ";");
        for name in passed_on.filter(|it| it.starts_with(char::is_alphabetic)) {
            names.entry(name).or_insert(root.word(at));
        }
    }
    names.retain(|_, module| !module.starts_with("chitter_"));
    let methods =
        files.iter().flat_map(|file| file.game_methods().into_iter().map(|it| (it, file.module())));
    let methods = BTreeMap::from_iter(methods);

    let mut offences = Vec::new();
    for file in files {
        let own = layer(file.module());
        for (uses, homes) in [(file.imports(), &names), (file.game_calls(), &methods)] {
            for (name, line) in uses.into_iter().map(|at| &file.tokens[at]) {
                if let Some(home) = homes.get(name.as_str()).filter(|home| layer(home) > own) {
                    offences.push(format!("{}:{line} uses `{name}` of `{home}`", file.path));
                }
            }
        }
    }
    offences
}

#[test]
fn imports_point_down() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let entries =
        walkdir::WalkDir::new(&folder).sort_by_file_name().into_iter().map(Result::unwrap);
    let read = |path: &Path| {
        let name = path.strip_prefix(&folder).unwrap().to_string_lossy().replace('\\', "/");
        Source::new(&name, &fs::read_to_string(path).unwrap())
    };
    let files = entries.filter(|it| it.file_type().is_file()).map(|it| read(it.path()));
    let (root, files): (Vec<_>, Vec<_>) = files.partition(|it| it.path == "lib.rs");
    let offences = offences(&root[0], &files);
    assert!(offences.is_empty(), "these reach up to a higher layer:\n{}", offences.join("\n"));
}

#[test]
fn each_way_of_reaching_up_is_named() {
    let root = Source::new("lib.rs", "pub use driver::{Input}; pub use state::UserId;");
    let rule = "use crate::{UserId, commands::{self, run}, state::commands};
        use super::super::driver::Input;
        fn f(game: &mut Game) -> crate::Input {
            form!(|game| game.settle());
        }";
    let files = [
        ("state/mod.rs", ""),
        ("systems/rule.rs", rule),
        ("commands/mod.rs", "use crate::systems::rule;"),
        ("driver/mod.rs", "impl Game { fn settle(&mut self) { crate::commands::run() } }"),
    ];
    let expected = [
        "systems/rule.rs:1 uses `commands` of `commands`",
        "systems/rule.rs:3 uses `Input` of `driver`",
        "systems/rule.rs:2 uses `driver` of `driver`",
        "systems/rule.rs:4 uses `settle` of `driver`",
    ];
    assert_eq!(offences(&root, &files.map(|(path, text)| Source::new(path, text))), expected);
}
