//! When lines go to the host.

use super::*;

#[test]
fn each_line_waits_for_ready() {
    let now = Instant::now();
    let mut rig = Rig { session: Session::new(terminal(), LIMITS, now), now, described: vec![] };
    rig.client(b"a\nb\n");
    for line in ["a", "b"] {
        assert_eq!((rig.session.event_delay(now), rig.line()), (None, None));
        rig.host([Reply::Ready]);
        assert_eq!(rig.line().as_deref(), Some(line));
    }
}

#[test]
fn a_burst_is_a_seconds_worth_and_the_rest_are_paced() {
    let mut rig = Rig::with(terminal(), Limits { commands_per_second: 4, ..LIMITS });
    rig.client(b"1\n2\n3\n4\n5\n6\n7\n8\n9\n10\n");
    assert_eq!(rig.lines(), ["1", "2", "3", "4"]);
    assert_eq!(rig.session.event_delay(rig.now), Some(Duration::from_millis(250)));
    rig.now += Duration::from_millis(249);
    assert!(rig.lines().is_empty());
    rig.now += Duration::from_millis(1);
    assert_eq!(rig.lines(), ["5"]);
    rig.now += Duration::from_secs(3600);
    assert_eq!(rig.lines(), ["6", "7", "8", "9"]);
}

#[test]
fn a_full_queue_stops_reading_and_loses_nothing() {
    let mut rig = Rig::new();
    rig.client(&b"n\n".repeat(WAITING_LINES - 1));
    assert!(rig.session.wants_input());
    rig.client(b"n\nn\n");
    assert!(!rig.session.wants_input());
    assert_eq!(rig.lines().len(), WAITING_LINES + 1);
    assert!(rig.session.wants_input());
}

#[test]
fn whole_lines_sent_before_leaving_still_run() {
    let mut rig = Rig::new();
    rig.client(b"save\ndrop al");
    rig.session.end_input();
    assert_eq!(rig.session.ending(), None);
    assert_eq!(rig.line().as_deref(), Some("save"));
    assert_eq!(rig.session.ending(), None);
    rig.host([Reply::Ready]);
    assert_eq!(rig.session.ending(), Some(Ending::ClientLeft));
}

#[test]
fn a_delay_from_the_host_holds_back_one_line() {
    let mut rig = Rig::new();
    rig.client(b"1\n2\n3\n");
    rig.line().unwrap();
    rig.host([Reply::Ready, Reply::Delay(Duration::from_secs(2))]);
    rig.now += Duration::from_millis(1999);
    assert_eq!(rig.line(), None);
    rig.now += Duration::from_millis(1);
    assert_eq!(rig.lines(), ["2", "3"]);
}

#[test]
fn a_guesser_who_hangs_up_while_put_off_is_not_waited_for() {
    let mut rig = Rig::new();
    rig.client(b"connect Ann guess\n");
    rig.session.end_input();
    rig.line().unwrap();
    assert_eq!(rig.session.ending(), None);
    rig.host([Reply::Delay(Duration::from_secs(4))]);
    assert_eq!(rig.session.ending(), Some(Ending::ClientLeft));
}
