//! The page's JSON.

use serde_json::{Value, json};

use super::*;

impl Rig<Browser> {
    fn browser() -> Self {
        Self::with(Browser::default(), LIMITS)
    }

    fn page(&mut self, frame: Value) -> Wire {
        self.client(frame.to_string().as_bytes())
    }
}

fn frame(wire: &Wire) -> Value {
    serde_json::from_slice(&wire.0).unwrap()
}

#[test]
fn all_that_waits_is_one_array() {
    let mut rig = Rig::browser();
    let long = "word ".repeat(40);
    rig.session.reply([logged_in(), message(text![Tone::Gold.paint("<b>"), "\n", &long])]);
    rig.session.reply([data("Char.Vitals", r#"{"hp":3}"#), Reply::HideInput(true), prompt("> ")]);
    assert_eq!(
        frame(&rig.host([Reply::Ready, Reply::Close, message("Too late.")])),
        json!([
            { "type": "prefer", "screenReader": false, "color": true },
            { "type": "text", "spans": [{ "text": "<b>", "fg": 220 }, { "text": format!("\n{long}") }] },
            { "type": "data", "name": "Char.Vitals", "value": { "hp": 3 } },
            { "type": "hide", "on": true },
            { "type": "prompt", "spans": [{ "text": "> " }] },
            { "type": "bye" },
        ])
    );
}

#[test]
fn the_host_hears_of_the_page_before_its_first_line() {
    let mut rig = Rig::browser();
    rig.page(json!({ "type": "hello", "screenReader": true }));
    rig.page(json!({ "type": "line", "text": "look" }));
    assert_eq!(rig.line().unwrap(), "look");
    let client =
        Client { is_browser: true, takes_data: true, screen_reader: true, ..Client::default() };
    assert_eq!(rig.described, [client]);
}

#[test]
fn a_frame_is_one_clean_line_within_the_limit() {
    let mut rig = Rig::browser();
    let refusal = rig.page(json!({ "type": "line", "text": "é".repeat(33) }));
    assert_eq!(
        frame(&refusal)[0]["spans"][0]["text"],
        "That line was ignored: the limit is 64 bytes."
    );
    rig.page(json!({ "type": "line", "text": "say a\nquit\t\u{1b}[2J\u{9b}\0" }));
    assert_eq!(rig.lines(), ["say a quit [2J"]);
}

#[test]
fn a_ping_is_answered_without_the_host() {
    let mut rig = Rig::browser();
    assert_eq!(frame(&rig.page(json!({ "type": "ping" }))), json!([{ "type": "pong" }]));
    assert!(rig.lines().is_empty());
}

#[test]
fn a_token_is_never_a_command_in_the_game() {
    let mut rig = Rig::browser();
    for token in ["first", "second"] {
        rig.page(json!({ "type": "resume", "token": token }));
    }
    rig.page(json!({ "type": "line", "text": "look" }));
    assert_eq!(rig.line().unwrap(), "resume first");
    rig.host([logged_in()]);
    assert_eq!(rig.lines(), ["look"]);
}

#[test]
fn nonsense_is_refused_without_being_repeated() {
    let mut rig = Rig::browser();
    for nonsense in [&b"secret"[..], br#"{"type":"secret"}"#, br#"{"type":"line","text":1}"#] {
        let said = frame(&rig.client(nonsense)).to_string();
        assert!(said.contains("ignored") && !said.contains("secret"), "{said}");
    }
    assert!(rig.lines().is_empty());
}

#[test]
fn a_client_that_keeps_changing_is_described_at_a_pace() {
    let mut rig = Rig::browser();
    for change in 0..100 {
        rig.page(json!({ "type": "hello", "screenReader": change % 2 == 0 && change < 50 }));
        rig.line();
    }
    rig.page(json!({ "type": "hello", "screenReader": true }));
    assert_eq!(rig.described.len(), DESCRIPTIONS_PER_SECOND as usize);
    rig.now += rig.session.event_delay(rig.now).unwrap();
    rig.line();
    assert!(rig.described.last().unwrap().screen_reader);
}
