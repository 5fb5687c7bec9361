//! MSSP.

use chitter_protocol::Status;

use super::*;

fn crawler() -> Rig {
    let latest_status = LatestStatus::default();
    let name = "Oak\x01\t\r\nwood".into();
    let status = Status { name, players: 52, started: 1_234_567_890, ..Status::default() };
    latest_status.publish(status, tokio::time::Instant::now());
    Rig::with(Terminal::new(latest_status, LIMITS.line_bytes), LIMITS)
}

#[test]
fn the_option_is_answered_once_with_the_required_variables_first() {
    let mut rig = crawler();
    let Wire(reply) = rig.client(b"\xff\xfd\x46");
    assert!(reply.starts_with(
        b"\xff\xfa\x46\x01NAME\x02Oakwood\x01PLAYERS\x0252\x01UPTIME\x021234567890\x01"
    ));
    assert!(reply.ends_with(b"\x01MCCP\x021\xff\xf0"));
    assert_eq!(rig.client(b"\xff\xfd\x46"), b"");
}

#[test]
fn a_plain_request_is_answered_only_as_the_first_line() {
    let mut rig = crawler();
    let Wire(reply) = rig.client(b"MSSP-REQUEST\r\nlook\r\n");
    assert!(reply.starts_with(b"\r\nMSSP-REPLY-START\r\nNAME\tOakwood\r\nPLAYERS\t52\r\n"));
    assert!(reply.ends_with(b"\r\nMSSP-REPLY-END\r\n"));
    assert_eq!((rig.session.ending(), rig.line()), (Some(Ending::Closed), None));

    let mut rig = crawler();
    assert_eq!(rig.client(b"Ann\r\nMSSP-REQUEST\r\n"), b"");
    assert_eq!(rig.lines(), ["Ann", "MSSP-REQUEST"]);
}
