//! `chitter init`.

use crate::harness::*;

#[test]
fn the_written_world_checks_clean_and_is_the_one_that_is_played() {
    const SQUARE: &str = "world/rooms/frostfang/1.yaml";
    let folder = Folder::new();
    let built_in = folder.run("check --deny-warnings", 0).out;
    folder.run("init .", 0);
    assert_eq!(folder.list("."), ["config.yaml", "world"]);
    assert_eq!(folder.run("check --deny-warnings", 0).out, built_in);

    folder.write(SQUARE, &folder.read(SQUARE).replace("title: Frostfang", "title: Thawfang"));
    assert_has(&folder.run("play", 0).out, "Thawfang Square");
}

#[test]
fn a_config_finds_its_world_and_data_from_any_folder() {
    let folder = Folder::new();
    folder.run("init games/mine", 0);
    folder.serve("serve --strict --config games/mine/config.yaml").kill();
    assert_eq!(folder.list("games/mine"), ["config.yaml", "data", "world"]);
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
