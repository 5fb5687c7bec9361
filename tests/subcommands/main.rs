//! The builder's tools, run as a builder runs them.

#![allow(clippy::unwrap_used)]

mod ci_script;
mod encodings;
mod exploring;
mod measuring;
mod minigames;
mod new_zone;
mod references;
mod renumbering;
mod shipped;
mod testing;
mod tuning;
mod zones;

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
    process::{Command, Output},
};

use tempfile::TempDir;
use walkdir::WalkDir;

fn printed(output: &Output) -> String {
    String::from_utf8([&output.stdout[..], &output.stderr].concat()).unwrap()
}

/// A temporary folder to run `chitter` in.
struct Sandbox(TempDir);

impl Sandbox {
    fn empty() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// With a config, and the built-in world in `world`.
    fn initialised() -> Self {
        let sandbox = Self::empty();
        sandbox.run(&["init", "."], 0);
        sandbox
    }

    fn command(&self, args: &[&str]) -> Command {
        let mut chitter = Command::new(env!("CARGO_BIN_EXE_chitter"));
        chitter.args(args).current_dir(self.0.path());
        chitter
    }

    /// Runs `chitter`, which must exit with `status`.
    #[track_caller]
    fn output(&self, args: &[&str], status: i32) -> Output {
        let output = self.command(args).output().unwrap();
        let code = output.status.code();
        assert_eq!(code, Some(status), "chitter {args:?} printed:\n{}", printed(&output));
        output
    }

    /// Likewise, and gives its output and then its errors.
    #[track_caller]
    fn run(&self, args: &[&str], status: i32) -> String {
        printed(&self.output(args, status))
    }

    #[track_caller]
    fn expect(&self, args: &[&str], status: i32, words: &str) {
        let printed = self.run(args, status);
        assert!(printed.contains(words), "chitter {args:?} should print {words:?}:\n{printed}");
    }

    fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap()
    }

    fn write(&self, path: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), contents).unwrap();
    }

    /// Every file with its bytes, and every folder.
    fn snapshot(&self) -> BTreeMap<PathBuf, Option<Vec<u8>>> {
        let entry = |path: &Path| (path.to_owned(), fs::read(path).ok());
        WalkDir::new(self.0.path()).into_iter().map(|it| entry(it.unwrap().path())).collect()
    }
}
