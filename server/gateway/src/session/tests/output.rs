//! What the player sees.

use super::*;

#[test]
fn a_message_during_a_prompt_starts_a_fresh_line() {
    let mut rig = Rig::new();
    assert_eq!(rig.host([message("Hello."), prompt("> ")]), b"Hello.\r\n> \xff\xf9");
    assert_eq!(rig.host([message("A"), message("B"), prompt("> ")]), b"\r\nA\r\nB\r\n> \xff\xf9");
    assert_eq!(rig.host([prompt("> ")]), b"\r\n> \xff\xf9");
}

#[test]
fn only_the_reply_to_a_line_typed_ahead_needs_a_fresh_line() {
    let mut rig = Rig::new();
    rig.host([prompt("> ")]);
    rig.client(b"n\r\ns\r\n");
    assert_eq!(rig.host([message("North."), prompt("> ")]), b"North.\r\n> \xff\xf9");
    assert_eq!(rig.host([message("South.")]), b"\r\nSouth.\r\n");
}

#[test]
fn the_line_after_a_password_starts_fresh() {
    let mut rig = Rig::new();
    rig.host([Reply::HideInput(true), prompt("Password: ")]);
    rig.client(b"secret\r\n");
    assert_eq!(rig.host([Reply::HideInput(false), message("Hi.")]), b"\xff\xfc\x01\r\nHi.\r\n");
}

#[test]
fn the_only_escapes_sent_are_our_colours() {
    let said = text![Tone::Gold.paint("Ann"), ": <ansi fg=red>\x1b[2J\nhi"];
    assert_eq!(
        Rig::new().host([message(said)]),
        b"\x1b[38;5;220mAnn\x1b[0m: <ansi fg=red>[2J\r\nhi\r\n"
    );
}

#[test]
fn a_narrow_window_breaks_words_and_counts_columns() {
    let mut rig = Rig::new();
    rig.client(&sub(31, [0, 40, 0, 24]));
    let mut rows = |text: Text| -> Vec<usize> {
        let shown = String::from_utf8(rig.host([message(text)]).0).unwrap();
        let plain = shown.replace("\x1b[38;5;220m", "").replace("\x1b[0m", "");
        plain.lines().map(|row| row.chars().count()).collect()
    };
    assert_eq!(rows(Tone::Gold.paint("golden acorn ".repeat(4).trim())), [38, 12]);
    assert_eq!(rows("龍".repeat(30).into()), [20, 10]);
    assert_eq!(rows("x".repeat(100).into()), [40, 40, 20]);
}

#[test]
fn an_over_long_line_is_refused_in_its_turn() {
    let mut rig = Rig::new();
    assert_eq!(rig.client(format!("look\n{}\n", "x".repeat(65)).as_bytes()), b"");
    rig.line().unwrap();
    assert_eq!(
        rig.host([message("A room."), prompt("> "), Reply::Ready]),
        b"A room.\r\n> \xff\xf9\r\n\
          \x1b[38;5;208mThat line was ignored: the limit is 64 bytes.\x1b[0m\r\n> \xff\xf9"
    );
}

#[test]
fn nothing_follows_close() {
    let mut rig = Rig::new();
    assert_eq!(rig.host([message("Bye."), Reply::Close, prompt("> ")]), b"Bye.\r\n");
    assert_eq!(rig.session.ending(), Some(Ending::Closed));
}

#[test]
fn a_prompt_is_repeated_as_it_should_look_now() {
    let mut rig = Rig::new();
    let first = rig.host([Reply::Prompt(Tone::Gold.paint("gold> "))]).0;
    assert!(first.starts_with(b"\x1b["));
    assert_eq!(rig.host([Reply::PromptAgain]).0, [b"\r\n", &first[..]].concat());
    let plain = Preferences { colors: Some(chitter_text::Colors::None), ..Preferences::default() };
    assert_eq!(rig.host([Reply::Prefer(plain), Reply::PromptAgain]).0, b"\r\ngold> \xFF\xF9");
}
