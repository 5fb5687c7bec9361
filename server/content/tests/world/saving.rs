//! However an editor saves a file, and whatever else is in the folder, the world is the same.

use std::fs;

use chitter_content::*;

use crate::{SAMPLE, check, edited, files, sample, unbundle};

#[track_caller]
fn same_when_saved(save: impl Fn(&str) -> Vec<u8>) {
    let world: WorldFiles = unbundle(SAMPLE).map(|(path, text)| (path, save(text))).collect();
    assert_eq!(check(&world, &[]).content, sample());
    assert_eq!(world.source("rooms/mill/1.yaml"), files("").source("rooms/mill/1.yaml"));
}

#[test]
fn any_marked_encoding_and_any_line_ending() {
    let marked = |text: &str| format!("\u{feff}{text}");
    same_when_saved(|text| marked(text).into());
    same_when_saved(|text| text.replace('\n', "\r\n").into());
    same_when_saved(|text| text.replace('\n', "\r").into());
    same_when_saved(|text| marked(text).encode_utf16().flat_map(u16::to_le_bytes).collect());
    same_when_saved(|text| marked(text).encode_utf16().flat_map(u16::to_be_bytes).collect());
}

#[test]
fn bytes_that_are_not_utf8_load_with_a_warning_at_the_first() {
    for newline in ["\n", "\r\n", "\r"] {
        let above = "\u{feff}roomid: 9 # \u{fffd}\nzone: Old Mill\ntitle: ".replace('\n', newline);
        let mut world = files("");
        let room = [above.as_bytes(), b"Caf\xe9\ndescription: \xcc\xe8\xf0"].concat();
        world.insert("rooms/mill/9.yaml", room);
        let loaded = check(&world, &["rooms/mill/9.yaml:3 warning not-utf8 | as UTF-8"]);
        assert_eq!(loaded.diagnostics.iter().next().unwrap().column, 11);
        assert_eq!(loaded.content.rooms[&RoomId(9)].title.to_string(), "Caf\u{fffd}");
    }
}

#[test]
fn every_kind_of_file_is_warned_of() {
    for (path, text) in unbundle(SAMPLE).chain([("templates/help/mill.md", "Grind.\n")]) {
        let mut world = files("");
        let comment: &[u8] = if path.ends_with(".js") { b"// \xe9\n" } else { b"# \xe9\n" };
        world.insert(path, [comment, text.as_bytes()].concat());
        check(&world, &[&format!("{path}:1 warning not-utf8")]);
    }
}

#[test]
fn utf16_without_a_mark_gets_one_error_that_names_it() {
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let mut world = files("");
        let bytes = Vec::from_iter("roomid: 9\ntitle: Мир".encode_utf16().flat_map(order));
        world.insert("rooms/mill/9.yaml", bytes);
        check(&world, &["rooms/mill/9.yaml:1 error unreadable-file | UTF-16 without a byte order"]);
    }
}

#[test]
fn any_spelling_of_a_value_or_a_file_name() {
    for (old, new) in [
        ("hostile: true", "hostile: yes"),
        ("nomobs: true", "nomobs: On"),
        ("roomid: 2\nzone", "roomid: \"2\"\nzone"),
        ("gold: 4", "gold: 4.0\nitems:\nnomobs: ~"),
        ("[Pests]", "Pests"),
        ("  - ''", "  -"),
        ("Ruts.", "|\n  Ruts."),
        ("  east:\n    roomid: 3", "\u{a0}\u{a0}east:\n\u{a0} \u{a0} roomid:\u{a0}3"),
        ("buffid: 5\nname", "---\nbuffid: 5\nname"),
        ("mill/2.yaml", "mill/2.yml"),
        ("mill/2.yaml", "mill/2.YAML"),
        ("zone-config.yaml", "Zone_Config.yml"),
        ("items/20-bun", "items/weapons/99-golden_axe"),
    ] {
        assert_eq!(check(&edited(old, new), &[]).content, sample(), "{new}");
    }
}

#[test]
fn any_scalar_is_text_as_written() {
    for title in ["1984", "1.10", "no", "0x10"] {
        let content = check(&edited("Loft", title), &[]).content;
        assert_eq!(content.rooms[&RoomId(2)].title.to_string(), title);
    }
}

#[test]
fn editors_leavings_are_ignored() {
    let mut world = files("");
    for name in ["1.yaml~", ".1.yaml.swp", "#1.yaml#", "1.yaml.bak", "._1.yaml", ".old/1.yaml"] {
        world.insert(format!("rooms/mill/{name}"), "roomid: 1");
    }
    assert_eq!(check(&world, &[]).content, sample());
}

#[test]
fn size_nesting_and_aliases_are_bounded() {
    let doubling = (1..40).map(|n| format!("  - &a{n} [*a{}, *a{}]\n", n - 1, n - 1));
    for (gold, expected) in [
        ("#".repeat(2 << 20), "rooms/mill/2.yaml:1 error unreadable-file | 1 MiB"),
        ("[".repeat(100) + &"]".repeat(100), "rooms/mill/2.yaml:17 error syntax | too deeply"),
        ("&a [*a]".to_owned(), "rooms/mill/2.yaml:17 error syntax | too deeply"),
        (
            format!("\n  - &a0 x\n{}", doubling.collect::<String>()),
            "rooms/mill/2.yaml:33 error syntax | aliases",
        ),
    ] {
        check(&edited("gold: 4", &format!("gold: {gold}")), &[expected]);
    }
}

#[test]
fn folders_nest_only_so_deep() {
    let dir = tempfile::tempdir().unwrap();
    fs::create_dir_all(dir.path().join("a/".repeat(40))).unwrap();
    let mut world = WorldFiles::read(dir.path(), &[]).unwrap();
    files("").iter().for_each(|(path, bytes)| world.insert(path, bytes));
    check(&world, &[&format!("{}a:1 error unreadable-file | too deeply", "a/".repeat(32))]);
}

#[test]
fn a_folder_reads_as_its_files() {
    let dir = tempfile::tempdir().unwrap();
    for (path, text) in unbundle(SAMPLE) {
        let path = dir.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    assert_eq!(check(&WorldFiles::read(dir.path(), &[]).unwrap(), &[]).content, sample());

    #[cfg(unix)]
    {
        use std::os::unix::fs::symlink;
        symlink("..", dir.path().join("rooms/loop")).unwrap();
        symlink("4.yaml", dir.path().join("rooms/4.yaml")).unwrap();
        let world = WorldFiles::read(dir.path(), &[]).unwrap();
        assert_eq!(check(&world, &["rooms/4.yaml:1 error unreadable-file"]).content, sample());
    }

    let error = WorldFiles::read(&dir.path().join("nowhere"), &[]).unwrap_err();
    assert!(error.to_string().contains("nowhere"));
}

#[test]
fn what_gomud_saved_of_its_rooms_is_said_not_to_be_read() {
    let saved = crate::files("=== rooms.instances/town/1.yaml\ngold: 5\n");
    crate::check(&saved, &["rooms.instances/town/1.yaml:1 warning unsupported | the folder"]);
}

#[cfg(unix)]
#[test]
fn a_link_cannot_make_a_help_page_of_a_secret() {
    let dir = tempfile::tempdir().unwrap();
    let help = dir.path().join("world/templates/help");
    fs::create_dir_all(&help).unwrap();
    for (target, link) in
        [("server.key", "key.md"), ("id_rsa", "ssh.md"), ("shared.md", "rules.md")]
    {
        fs::write(dir.path().join(target), "Words.").unwrap();
        std::os::unix::fs::symlink(dir.path().join(target), help.join(link)).unwrap();
    }
    let world = WorldFiles::read(&dir.path().join("world"), &[]).unwrap();
    assert_eq!(Vec::from_iter(world.iter().map(|(path, _)| path)), ["templates/help/rules.md"]);
}
