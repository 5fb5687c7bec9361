//! `chitter init`.

use crate::harness::*;

#[test]
fn the_written_world_checks_clean_and_is_the_one_that_is_played() {
    const SQUARE: &str = "world/rooms/frostfang/1.yaml";
    let folder = Folder::new();
    let built_in = folder.run("check --deny-warnings", 0).out;
    folder.run("init .", 0);
    assert_eq!(folder.list("."), [".chitter", ".vscode", "config.yaml", "jsconfig.json", "world"]);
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
