//! The pages in headless browsers. The tests themselves are JavaScript, in the files named here.

#![cfg(test)]

use std::{
    env,
    io::{self, Write},
    path::{Path, PathBuf},
    process::Command,
    sync::{Mutex, PoisonError},
};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// A program that a suite needs: the variable that gives the suite its path, and its names.
type Program = (&'static str, &'static [&'static str]);

const CHROMIUM: Program = ("CHROMIUM", &["chromium", "chromium-browser"]);
const FIREFOX: Program = ("FIREFOX", &["firefox-esr", "firefox"]);
const NGINX: Program = ("NGINX", &["nginx"]);
const OPENSSL: Program = ("OPENSSL", &["openssl"]);

/// Debian puts nginx where only root's `PATH` has it.
fn find(names: &[&str]) -> Result<PathBuf, String> {
    let path = env::var_os("PATH").unwrap_or_default();
    let folders = || env::split_paths(&path).chain([PathBuf::from("/usr/sbin")]);
    let mut files = names.iter().flat_map(|name| folders().map(move |it| it.join(name)));
    files.find(|file| file.is_file()).ok_or_else(|| format!("{} is not installed", names[0]))
}

/// The command that runs a file of tests, or what this machine lacks for that.
fn suite(file: &str, programs: &[Program]) -> Result<Command, String> {
    let mut command = Command::new(find(&["node"])?);
    for (variable, names) in programs {
        command.env(variable, find(names)?);
    }
    if !Path::new(ROOT).join(".ci/js/node_modules/playwright-core").is_dir() {
        return Err("playwright-core is not installed (npm ci --prefix .ci/js)".into());
    }
    command.arg("--test-reporter=spec").arg(Path::new("tests/browser").join(file));
    command.current_dir(ROOT).env("CHITTER", env!("CARGO_BIN_EXE_chitter"));
    Ok(command)
}

fn run(subject: &str, file: &str, programs: &[Program]) {
    // Two browsers at once would starve each other on a small machine.
    static TURN: Mutex<()> = Mutex::new(());
    let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
    match suite(file, programs) {
        Ok(mut command) => assert!(command.status().unwrap().success(), "see the report above"),
        Err(lack) => {
            let required = env::var_os("CHITTER_REQUIRE_CLIENTS").is_some_and(|it| it == "1");
            assert!(!required, "CHITTER_REQUIRE_CLIENTS is set, but {lack}");
            // The test runner hides what `eprintln!` says, but not this.
            writeln!(io::stderr(), "SKIPPED the browser tests {subject}: {lack}").unwrap();
        }
    }
}

#[test]
fn the_client_and_the_admin_page_work_in_chromium() {
    run("in Chromium", "all.mjs", &[CHROMIUM]);
}

#[test]
fn the_main_path_works_in_firefox() {
    run("in Firefox", "firefox.mjs", &[FIREFOX]);
}

#[test]
fn play_goes_on_over_https_behind_nginx_when_the_link_is_cut() {
    run("behind nginx", "nginx.mjs", &[CHROMIUM, NGINX, OPENSSL]);
}
