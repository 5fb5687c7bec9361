//! `chitter init`.

use crate::harness::*;

#[test]
fn the_written_world_checks_clean_and_is_the_one_that_is_played() {
    const SQUARE: &str = "world/rooms/frostfang/1.yaml";
    let folder = Folder::new();
    let built_in = folder.run("check --deny-warnings", 0).out;
    folder.run("init .", 0);
    let written =
        [".chitter", ".gitignore", ".vscode", "ci.sh", "config.yaml", "jsconfig.json", "world"];
    assert_eq!(folder.list("."), written);
    assert_eq!(folder.run("check --deny-warnings", 0).out, built_in);

    folder.write(SQUARE, &folder.read(SQUARE).replace("title: Frostfang", "title: Thawfang"));
    assert_has(&folder.run("play", 0).out, "Thawfang Square");
}

#[test]
fn a_config_finds_its_world_and_data_from_any_folder() {
    let folder = Folder::new();
    folder.run("init games/mine", 0);
    folder.serve("serve --strict --config games/mine/config.yaml").kill();
    assert!(folder.list("games/mine").iter().any(|name| name == "data"));
}

#[test]
fn git_is_offered_the_world_and_none_of_the_data() {
    let folder = Folder::new();
    folder.write(".gitignore", "notes.txt");
    folder.write("notes.txt", "precious");
    folder.run("init .", 0);
    let git = |arguments: &[&str]| {
        let mut git = std::process::Command::new("git");
        git.args(arguments).env_clear().current_dir(folder.path("")).output()
    };
    if git(&["init"]).is_err() {
        return eprintln!("skipped: git is not installed");
    }
    let _server = folder.serve("--set backups.dir=safe");
    folder.run("ctl backup", 0);
    let offered = String::from_utf8(git(&["status", "--short"]).unwrap().stdout).unwrap();
    assert_has(&offered, "world/");
    assert!(["data", "safe", "notes"].iter().all(|it| !offered.contains(it)), "{offered}");
}

#[test]
fn nothing_is_overwritten() {
    for (file, obstacle) in [("mine/config.yaml", "config.yaml"), ("mine/world/notes", "world")] {
        let folder = Folder::new();
        folder.write(file, "precious");
        assert_has(&folder.run("init mine", 2).err, &format!("{obstacle} exists already"));
        assert_eq!(folder.list("mine"), [obstacle]);
        assert_eq!(folder.read(file), "precious");
    }
}

#[test]
fn the_editor_settings_name_every_schema_and_the_declarations() {
    let folder = Folder::new();
    assert_has(&folder.run("init .", 0).out, "chitter init --editor");
    let (settings, schemas) =
        (folder.read(".vscode/settings.json"), folder.list(".chitter/schemas"));
    assert_eq!(settings.matches("/schemas/").count(), schemas.len());
    for schema in schemas {
        assert_has(&settings, &format!("\"./.chitter/schemas/{schema}\""));
    }
    assert_has(&folder.read("jsconfig.json"), "\".chitter/chitter.d.ts\"");
    assert_has(&folder.read(".chitter/chitter.d.ts"), "interface Actor");
}

#[test]
fn editor_files_can_be_added_to_a_world_and_replace_nothing() {
    let folder = Folder::new();
    folder.run("init .", 0);
    folder.write("world/.vscode/settings.json", "precious");

    let said = folder.run("init --editor world", 0).out;

    assert_eq!(said.matches("Kept").count(), 1, "{said}");
    assert_has(&said, ".chitter/settings.json");
    assert_eq!(folder.read("world/.vscode/settings.json"), "precious");
    assert_eq!(folder.read("world/.chitter/settings.json"), folder.read(".vscode/settings.json"));
    assert!(!folder.list("world").iter().any(|name| name == "config.yaml"));
    folder.run("check --deny-warnings", 0);
    assert!(!folder.run("init --editor .", 0).out.contains("Kept"));
}
