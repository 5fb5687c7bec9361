//! The script that `init` writes for a builder's CI.
#![cfg(unix)]

use std::{fs, os::unix::fs::symlink, process::Command};

use crate::{
    Sandbox,
    exploring::{broken_vale, vale},
};

/// What `init` writes in a folder with a space in its name, with the world of `small`.
fn project(small: &Sandbox) -> Sandbox {
    let sandbox = Sandbox::empty();
    sandbox.expect(&["init", "my mud"], 0, "my mud/ci.sh runs `check`, `test` and `explore`");
    fs::remove_dir_all(sandbox.path("my mud/world")).unwrap();
    fs::rename(small.path("world"), sandbox.path("my mud/world")).unwrap();
    sandbox
}

/// Runs a script from outside its folder, and gives its exit status and all that it printed.
fn run(sandbox: &Sandbox, script: &str, chitter: &str) -> (Option<i32>, String) {
    let mut command = Command::new("sh");
    command.args(["-c", "\"$0\"", script]).env("CHITTER", chitter).current_dir(sandbox.path(""));
    let output = command.output().unwrap();
    (output.status.code(), String::from_utf8([output.stderr, output.stdout].concat()).unwrap())
}

#[test]
fn it_passes_the_builders_own_world_from_any_folder() {
    let sandbox = project(&vale());
    symlink("my mud/ci.sh", sandbox.path("link")).unwrap();
    for script in ["my mud/ci.sh", "./link"] {
        let (status, printed) = run(&sandbox, script, env!("CARGO_BIN_EXE_chitter"));
        assert_eq!(status, Some(0), "{printed}");
        assert!(printed.contains("The Elder's Errand: finished"), "{printed}");
    }
    let (status, printed) = run(&sandbox, "my mud/ci.sh", "./absent");
    assert!(status == Some(2) && printed.contains("set CHITTER"), "{printed}");
}

#[test]
fn it_runs_all_three_and_fails_if_any_does() {
    let (failing, mistaken) = (vale(), vale());
    failing.write("world/scenarios/a.scenario", "scenario: Lost\ncheck room: 3\n");
    mistaken.write("world/items/8.yaml", "itemid: [");
    for (world, failed) in [(failing, "test"), (mistaken, "check test"), (broken_vale(), "explore")]
    {
        let (status, printed) =
            run(&project(&world), "my mud/ci.sh", env!("CARGO_BIN_EXE_chitter"));
        assert_eq!(status, Some(1), "{printed}");
        assert!(printed.contains("Finished 1 of"), "{printed}");
        assert!(printed.ends_with(&format!("Failed: {failed}\n")), "{printed}");
    }
}

#[test]
fn a_builders_own_script_is_kept() {
    let sandbox = Sandbox::empty();
    sandbox.write("ci.sh", "precious");
    sandbox.expect(&["init", "."], 0, "chitter-ci.sh runs");
    assert_eq!(sandbox.read("ci.sh"), "precious");
}
