//! Long answers, a page at a time.

use chitter_text::{Colors, Paging};

use super::*;
use crate::limits::PAGED_BYTES;

const MORE: &str = "More: Enter, or q to stop. ";

/// The screen, with `/` for each new line.
fn shown(wire: Wire) -> String {
    String::from_utf8_lossy(&wire.0).replace("\r\n", "/").replace('\u{fffd}', "")
}

/// A player who has just typed `help`.
fn asking(paging: Paging) -> Rig {
    let mut rig = Rig::new();
    let colors = Some(Colors::None);
    rig.host([Reply::Prefer(Preferences { paging, colors, ..Default::default() })]);
    rig.client(b"help\r\n");
    rig.line().unwrap();
    rig
}

/// A player who has typed `help`, and is at the end of the first of three pages.
fn reading() -> Rig {
    let mut rig = asking(Paging::Rows(3));
    let answer = [message("1\n2"), message("3\n4\n5"), message("6\n7"), prompt("> "), Reply::Ready];
    assert_eq!(shown(rig.host(answer)), format!("1/2/3/{MORE}"));
    rig
}

#[test]
fn enter_goes_on_until_the_prompt() {
    let mut rig = reading();
    assert_eq!(shown(rig.client(b"\r\n")), format!("4/5/6/{MORE}"));
    assert_eq!(shown(rig.client(b"\r\n")), "7/> ");
    rig.client(b"\r\nq\r\n");
    assert_eq!(rig.lines(), ["", "q"]);
}

#[test]
fn q_drops_the_rest_and_any_other_line_runs_too() {
    let mut rig = reading();
    assert_eq!(shown(rig.client(b"q\r\n")), "> ");
    assert!(rig.lines().is_empty());

    let mut rig = reading();
    assert_eq!(rig.client(b"flee\r\n"), b"");
    assert_eq!(rig.line().unwrap(), "flee");
    assert_eq!(shown(rig.host([message("Run!"), prompt("> "), Reply::Ready])), "Run!/> ");
}

#[test]
fn what_happens_meanwhile_is_not_held_up() {
    let mut rig = reading();
    rig.client(b"\xff\xfd\xc9");
    assert_eq!(rig.host([data("Char.Vitals", "{}"), prompt("9> ")]).0, sub(201, "Char.Vitals {}"));
    assert_eq!(shown(rig.host([message("Ouch."), prompt("8> ")])), format!("/Ouch./{MORE}"));
    assert_eq!(shown(rig.client(b"\r\n\r\n")), format!("4/5/6/{MORE}7/8> "));
}

#[test]
fn a_password_prompt_or_a_goodbye_lets_the_rest_out() {
    assert_eq!(shown(reading().host([Reply::Close])), "/4/5/6/7/");
    let asked = reading().host([Reply::HideInput(true), prompt("Password: ")]);
    assert_eq!(shown(asked), "/4/5/6/7/\x01Password: ");
}

#[test]
fn a_page_is_the_window_less_a_row_and_counts_wrapped_rows() {
    let mut rig = asking(Paging::Window);
    rig.client(&sub(31, [0, 40, 0, 10]));
    rig.client(&sub(31, [0, 0, 0, 0]));
    let page = shown(rig.host([message("x".repeat(40 * 30)), Reply::Ready]));
    assert_eq!(page, format!("{}/", "x".repeat(40)).repeat(9) + MORE);
}

#[test]
fn some_answers_are_not_paged() {
    let is_whole = |mut rig: Rig, text: &str| {
        let answer = rig.host([message(text), prompt("> "), Reply::Ready]);
        shown(answer) == text.replace('\n', "/") + "/> "
    };
    assert!(is_whole(asking(Paging::Off), &"row\n".repeat(100)));
    assert!(is_whole(asking(Paging::Rows(3)), "exactly\none\npage"));
    assert!(is_whole(asking(Paging::Rows(3)), &"row\n".repeat(PAGED_BYTES / 4)));
    let mut typed_ahead = asking(Paging::Rows(3));
    typed_ahead.client(b"north\r\n");
    assert!(is_whole(typed_ahead, &"row\n".repeat(100)));
}
