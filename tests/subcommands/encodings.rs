//! Every kind of file that people write is read in the same way, and none is damaged by a tool.

use crate::Sandbox;

const ROOM: &str = "world/rooms/town/1.yaml";

/// Makes a world of one room, whose description ends with these bytes.
fn with_room(ending: &[u8]) -> Sandbox {
    let sandbox = Sandbox::empty();
    sandbox.write("config.yaml", "world.dir: world\n");
    let room = b"roomid: 1\nzone: Town\ntitle: Square\ndescription: A caf";
    sandbox.write(ROOM, [room, ending].concat());
    sandbox
}

fn utf16(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[test]
fn a_config_that_is_not_utf8_is_used_with_a_warning() {
    let sandbox = with_room(b"e.");
    sandbox.write("config.yaml", b"world.dir: world\n# caf\xe9\n");
    sandbox.expect(&["check"], 0, "config.yaml:2:6: warning: this is not UTF-8");
    sandbox.expect(&["map", "Town"], 0, "Town");
    sandbox.write("config.yaml", utf16("world.dir: world\n"));
    sandbox.expect(&["check"], 2, "UTF-16 without a byte order mark");
}

#[test]
fn a_scenario_that_is_not_utf8_runs_with_a_warning() {
    let (sandbox, file) = (with_room(b"e."), "world/scenarios/a.scenario");
    let scenario = "scenario: A\n> look\nsee: A cafe.\n";
    sandbox.write(file, [scenario.as_bytes(), b"# caf\xe9\n"].concat());
    for words in ["1 passed, 0 failed", "a.scenario:4:6", "save the file as UTF-8"] {
        sandbox.expect(&["test"], 0, words);
    }
    sandbox.write(file, utf16(&format!("\u{feff}{scenario}")));
    sandbox.expect(&["test"], 0, "1 passed, 0 failed");
    sandbox.write(file, utf16(scenario));
    sandbox.expect(&["test"], 1, "UTF-16 without a byte order mark");
}

#[test]
fn a_new_zone_is_not_joined_to_a_room_whose_bytes_would_be_lost() {
    let sandbox = with_room(b"\xe9.");
    let before = sandbox.snapshot();
    sandbox.expect(&["new", "zone", "Mill"], 2, "rooms/town/1.yaml is not in UTF-8");
    assert!(sandbox.snapshot() == before);
}

#[test]
fn an_import_gives_the_line_that_is_not_utf8() {
    let sandbox = with_room(b"e.");
    let user =
        b"userid: 1\nusername: ann\ncharacter:\n  name: Ann\n  description: Tr\xe8s grand.\n";
    sandbox.write("world/users/1.yaml", user);
    for words in ["Would import 1 player", "1.yaml, line 5: this is not UTF-8"] {
        sandbox.expect(&["import", "gomud", "world", "--dry-run"], 0, words);
    }
}
