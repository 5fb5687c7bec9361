//! What crosses the socket, with gateway, host and game all joined up.

use std::io::{Read, Write};

use serde_json::Value;

use crate::{
    harness::*,
    web::{credentials, dial},
};

const DO_GMCP: &[u8] = b"\xFF\xFD\xC9";
const WILL_ECHO: &[u8] = b"\xFF\xFB\x01";
const WONT_ECHO: &[u8] = b"\xFF\xFC\x01";

/// Which of `parts` are in `bytes`, in the order that they occur.
fn occurrences<'a>(bytes: &[u8], parts: &[&'a [u8]]) -> Vec<&'a [u8]> {
    let part_at = |at| parts.iter().copied().find(|part| bytes[at..].starts_with(part));
    (0..bytes.len()).filter_map(part_at).collect()
}

#[test]
fn echo_is_off_for_each_password_and_for_nothing_else() {
    let folder = Folder::new();
    let server = folder.serve("");
    server.enter("create", "Ann");
    let mut ann = server.connect();
    ann.until("Name: ");
    ann.send("ann");
    for password in ["wrong", PASSWORD] {
        ann.until("Password: ");
        ann.send(password);
    }
    ann.until("Exits:");

    // Each prompt ends with IAC GA.
    let login: [&[u8]; 4] = [b"Name: \xFF\xF9", WILL_ECHO, b"Password: \xFF\xF9", WONT_ECHO];
    assert_eq!(occurrences(&ann.raw, &login), [&login, &login[1..]].concat());
}

#[test]
fn name_password_and_commands_in_one_write_run_in_order() {
    let folder = Folder::new();
    let server = folder.serve("");
    server.enter("create", "Ann");
    let mut ann = server.connect();
    ann.send(&format!("Ann\n{PASSWORD}\nlook\ninventory"));
    for expected in ["Password:", "Exits:", "Exits:", "carrying"] {
        ann.until(expected);
    }
}

#[test]
fn markup_and_escapes_reach_another_player_as_text() {
    const MARKUP: &str = r#"</ansi><ansi fg="red">hi"#;
    let folder = Folder::new();
    let server = folder.serve("");
    let (mut ann, mut bob) = (server.enter("create", "Ann"), server.enter("create", "Bob"));
    for verb in ["say", "emote", "shout", "tell bob"] {
        ann.run(&format!("{verb} {MARKUP} café \x1b[2J\x1b]0;title\x07\u{9b}2J end"));
        bob.until(&format!("{MARKUP} café [2J"));
        bob.until("end");
    }
    let raw = String::from_utf8_lossy(&bob.raw);
    assert!(!raw.contains(['\x07', '\u{9b}']), "{raw:?}");
    for escape in raw.split('\x1b').skip(1) {
        let rest = escape.trim_start_matches(|c| matches!(c, '[' | ';' | '0'..='9'));
        assert!(rest.starts_with('m'), "not a colour: {escape:?}");
    }
}

#[test]
fn the_password_is_in_no_output_log_or_file() {
    let folder = Folder::new();
    let server = folder.serve("--set log.level=trace");
    let mut seen = String::new();
    for lines in [
        format!("Ann\nyes\n{PASSWORD}\n{PASSWORD}\nhuman"),
        format!("create Bob {PASSWORD}"),
        format!("{PASSWORD}\nAnn\n{PASSWORD}!\n\nconnect Nobody {PASSWORD}\nAnn\n{PASSWORD}"),
        format!("create Bob {PASSWORD}\nconnect Bob {PASSWORD}\nconnect Bob {PASSWORD}"),
    ] {
        let mut client = server.connect();
        client.expect(&lines, "Exits:");
        seen += &client.transcript();
    }
    seen += &server.kill();
    seen += &folder.read("log");
    seen.extend(folder.list("data").iter().map(|file| folder.read(&format!("data/{file}"))));

    assert!(seen.contains("wrong password") && seen.contains("$argon2id$v=19$m=19456,t=2,p=1$"));
    assert!(!seen.contains(chitter_text::first_word(PASSWORD).0));
}

/// All that the server sends in answer to `bytes`, which must end by quitting.
fn session(server: &Server, bytes: &[&[u8]]) -> Vec<u8> {
    let (mut stream, mut seen) = (dial(server.address), Vec::new());
    stream.write_all(&bytes.concat()).unwrap();
    stream.read_to_end(&mut seen).unwrap();
    seen
}

/// Each GMCP message in `bytes`, none of which may be anything but a name and strict JSON.
fn packages(bytes: &[u8]) -> Vec<(&str, Value)> {
    let bodies = bytes.split(|&byte| byte == 0xFF).filter_map(|it| it.strip_prefix(b"\xFA\xC9"));
    let messages = bodies.map(|body| str::from_utf8(body).unwrap().split_once(' ').unwrap());
    messages.map(|(name, json)| (name, json.parse().unwrap())).collect()
}

#[test]
fn gmcp_is_strict_json_with_no_colour_or_wrapping() {
    let folder = Folder::new();
    folder.write_world("");
    let title = r#"title: <ansi fg="red">Red</ansi> Hut"#;
    let room = "world/rooms/town/1.yaml";
    folder.write(room, &folder.read(room).replace("title: Lonely Hut", title));
    let server = folder.serve("--world world");
    let speech = format!(r#""a\b" é 😀 {}end"#, "word ".repeat(30));
    let typed = format!("create Ann {PASSWORD}\r\nsay {speech}\r\nquit\r\n");
    let seen = session(&server, &[typed.as_bytes(), DO_GMCP]);
    let packages = packages(&seen);
    let field = |name, field| &packages.iter().find(|it| it.0 == name).unwrap().1[field];
    assert_eq!(field("Room.Info", "name"), "Red Hut");
    assert_eq!(field("Comm.Channel", "text"), &speech);
    assert!(packages.iter().all(|(_, value)| !value.to_string().contains("\\u001b")));
}

#[test]
fn a_gmcp_login_works_once_and_its_password_is_never_shown() {
    let folder = Folder::new();
    let server = folder.serve("");
    server.enter("create", "Ann");
    let login = format!("Char.Login {}", credentials("Ann"));
    let login = [b"\xFF\xFA\xC9", login.as_bytes(), b"\xFF\xF0"].concat();
    let seen = session(&server, &[DO_GMCP, &login, &login, b"quit\r\n"]);
    assert!(packages(&seen).iter().any(|(name, it)| *name == "Char.Info" && it["name"] == "Ann"));
    let seen = String::from_utf8_lossy(&seen);
    let in_game = seen.split_once("Exits:").unwrap().1;
    assert!(!seen.contains(PASSWORD) && !in_game.contains("connect"), "{seen}");
}

#[test]
fn a_player_may_ask_for_pages_and_for_ascii() {
    let folder = Folder::new();
    let server = folder.serve("");
    let mut ann = server.enter("create", "Ann");
    ann.expect("set charset ascii\nset page 5\nsay Straße", "Strasse");
    ann.send("set");
    assert_eq!(ann.until("More: ").matches('\n').count(), 5);
    ann.send("");
    assert_has(&ann.until("More: "), "screenreader");
    assert!(!ann.run("q").contains("wimpy"));
}
