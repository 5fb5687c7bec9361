//! Clients that are sent more than they can take.

use std::iter;

use serde_json::Value;

use super::*;
use crate::limits::{FRAME_BYTES, READ_BYTES};

/// Makes about this many bytes of output, in rows of 72.
fn flood(bytes: usize) -> impl Iterator<Item = Reply> {
    iter::repeat_n(message("x".repeat(70)), bytes / 72)
}

fn drain<F: Frontend>(rig: &mut Rig<F>) -> Vec<String> {
    let writes = iter::from_fn(|| Some(rig.sent().0).filter(|it| !it.is_empty()));
    writes.map(|bytes| String::from_utf8_lossy(&bytes).into_owned()).collect()
}

#[test]
fn a_slow_reader_is_kept_and_told_how_much_was_left_out() {
    let (mut rig, mut seen) = (Rig::new(), Vec::new());
    for _ in 0..100 {
        rig.session.reply(flood(7200 * 20));
        assert!(rig.session.output().len() < OUTPUT_BYTES + 200);
        assert_ne!(rig.session.time_left_to_read(rig.now), Some(Duration::ZERO));
        rig.now += NOT_READING_TIME / 2;
        seen.extend_from_slice(&rig.session.output()[..20_000]);
        rig.session.consume_output(20_000);
    }
    let seen = String::from_utf8(seen).unwrap() + &drain(&mut rig).concat();
    let counts = seen.split("You missed ").skip(1).map(|it| it.split(' ').next().unwrap());
    let missed: usize = counts.map(|it| it.replace(',', "").parse::<usize>().unwrap()).sum();
    assert_eq!(missed + seen.matches(&"x".repeat(70)).count(), 100 * 2000);
    assert!(missed > 0 && rig.session.ending().is_none());
}

#[test]
fn only_a_client_that_is_behind_and_takes_nothing_runs_out_of_time() {
    let mut rig = Rig::new();
    rig.session.reply(flood(OUTPUT_BYTES / 2));
    assert_eq!(rig.session.time_left_to_read(rig.now), None);
    rig.session.reply(flood(OUTPUT_BYTES));
    assert_eq!(rig.session.time_left_to_read(rig.now), Some(NOT_READING_TIME));
    assert_eq!(rig.session.time_left_to_read(rig.now + NOT_READING_TIME), Some(Duration::ZERO));
}

#[test]
fn the_latest_of_each_package_and_of_the_prompt_outlast_a_gap() {
    let mut rig = Rig::new();
    rig.client(b"\xff\xfd\xc9");
    rig.session.reply(flood(2 * OUTPUT_BYTES));
    rig.session.reply([data("Char.Vitals", "1"), data("Room.Info", "2"), prompt("old> ")]);
    rig.session.reply([data("Char.Vitals", "3"), prompt("new> "), Reply::PromptAgain]);
    let seen = drain(&mut rig).concat();
    let places = ["Room.Info 2", "Char.Vitals 3", "You missed", "new> "].map(|it| seen.find(it));
    assert!(places[0].is_some() && places.is_sorted(), "{places:?}");
    assert!(!seen.contains("Char.Vitals 1") && !seen.contains("old> "));
}

#[test]
fn a_client_that_others_have_put_behind_is_still_obeyed_and_answered() {
    let mut rig = Rig::new();
    rig.session.reply(flood(3 * OUTPUT_BYTES));
    rig.session.receive(b"flee\r\n");
    assert_eq!(rig.line().unwrap(), "flee");
    rig.session.reply([message("You flee."), Reply::Ready]);
    assert!(drain(&mut rig).concat().ends_with("You flee.\r\n"));
}

#[test]
fn a_long_answer_comes_whole_and_holds_up_the_next_line() {
    let mut rig = Rig::new();
    rig.client(b"list\r\nlist\r\n");
    rig.line().unwrap();
    rig.session.reply(flood(3 * OUTPUT_BYTES).chain([Reply::Ready]));
    assert_eq!((rig.session.event_delay(rig.now), rig.line()), (None, None));
    assert_eq!(drain(&mut rig).concat().lines().count(), 3 * OUTPUT_BYTES / 72);
    assert_eq!(rig.line().unwrap(), "list");
}

#[test]
fn a_client_that_leaves_negotiation_unread_is_not_read_either() {
    let mut rig = Rig::new();
    let asking = b"\xff\xf6".repeat(READ_BYTES / 2);
    let reads = (0..10_000).take_while(|_| {
        rig.session.receive(&asking);
        rig.session.wants_input()
    });
    assert!(reads.count() < 10_000);
    assert!(
        rig.session.output().len() < ANSWER_BYTES
            && rig.session.time_left_to_read(rig.now).is_some()
    );
}

#[test]
fn a_browser_gets_small_frames_and_a_last_one_with_all_the_rest() {
    let items = |frame: &[u8]| serde_json::from_slice::<Vec<Value>>(frame).unwrap().len();
    let mut rig = Rig::with(Browser::default(), LIMITS);
    rig.session.reply(flood(72_000));
    let frames = drain(&mut rig);
    assert!(frames.iter().all(|frame| frame.len() < FRAME_BYTES + 200));
    assert_eq!(frames.iter().map(|it| items(it.as_bytes())).sum::<usize>(), 1000);
    rig.session.reply(flood(72_000).chain([Reply::Close]));
    assert_eq!(items(rig.session.final_output()), 1001);
}
