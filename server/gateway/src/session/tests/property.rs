//! What holds for any bytes from a telnet client. The `telnet` fuzz target shares this file.

use std::time::Duration;

use chitter_protocol::{Client, Reply};
use chitter_text::{Paging, Preferences, Tone};

use super::rig::{LIMITS, Rig, Wire, data, message, prompt};
use crate::{
    limits::READ_BYTES,
    telnet::{Decoder, Token},
};

/// At this byte the client waits for the host to answer.
const PAUSE: u8 = 0x1e;

/// Ends any command or subnegotiation, erases the line, and types another.
const RECOVERY: &[u8] = b"\xff\xf0\xff\xf0\xff\xf8still here\r\n";

#[derive(Debug, PartialEq)]
struct Outcome {
    lines: Vec<String>,
    client: Client,
    output: Wire,
    is_over: bool,
}

pub(crate) fn check(stream: &[u8]) {
    let whole = outcome(stream, READ_BYTES);
    assert_eq!(outcome(stream, 1 + stream.len() % 7), whole);

    for line in &whole.lines {
        assert!(!line.contains(char::is_control), "{line:?}");
        assert!(line.chars().count() <= LIMITS.line_bytes, "{line:?}");
    }
    assert!(whole.is_over || whole.lines.last().is_some_and(|it| it == "still here"));
    let name = whole.client.name.unwrap_or_default();
    assert!(name.len() <= 40 && name.bytes().all(|byte| matches!(byte, b' '..=b'~')));

    // The client is sent whole commands, and between them UTF-8.
    let mut decoder = Decoder::default();
    let shown = whole.output.0.iter().filter_map(|&byte| match decoder.push(byte)? {
        Token::Data(byte) => Some(byte),
        _ => None,
    });
    String::from_utf8(shown.collect()).unwrap();
    assert!(matches!(decoder, Decoder::Data));
}

fn outcome(stream: &[u8], read_bytes: usize) -> Outcome {
    let mut rig = Rig::new();
    let (mut lines, mut output) = (Vec::new(), rig.host([prompt("> ")]).0);
    for turn in stream.split(|&byte| byte == PAUSE).chain([RECOVERY]) {
        for read in turn.chunks(read_bytes) {
            output.extend(rig.client(read).0);
        }
        while let Some(line) = rig.line() {
            output.extend(rig.host(answer(&line)).0);
            lines.push(line);
        }
    }
    rig.now += Duration::from_secs(1);
    assert_eq!(rig.line(), None);
    output.extend(rig.session.final_output());
    Outcome {
        lines,
        client: rig.described.pop().unwrap_or_default(),
        output: Wire(output).inflated(),
        is_over: rig.session.ending().is_some(),
    }
}

/// A few lines reach the states that only a host can bring about. Any other is echoed.
fn answer(line: &str) -> [Reply; 4] {
    let first = match line {
        "login" => Reply::Prefer(Preferences { paging: Paging::Window, ..Preferences::default() }),
        "hide" | "show" => Reply::HideInput(line == "hide"),
        "look" => message("A café.\n".repeat(30)),
        _ => message(Tone::Speech.paint(line)),
    };
    [first, data("Char.Vitals", "{}"), prompt("> "), Reply::Ready]
}
