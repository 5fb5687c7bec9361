//! What a line costs, and who waits for it.

use std::time::Duration;

use chitter_protocol::LinkId;

use crate::harness::*;

/// Types a line as soon as a gateway would pass it, for so long, and says how often that was.
fn repeat_for(server: &mut Server, link: LinkId, line: &str, millis: u64) -> u64 {
    let (mut elapsed, mut lines) = (0, 0);
    while elapsed < millis {
        server.send(link, line);
        let wait = (server.client(link).delay.as_millis() as u64).max(50);
        server.wait(wait);
        (elapsed, lines) = (elapsed + wait, lines + 1);
    }
    lines
}

fn pair() -> (Server, LinkId, LinkId) {
    let mut server = Server::new();
    let (ann, bob) = (server.create("Ann"), server.create("Bob"));
    (server, ann, bob)
}

#[test]
fn each_command_of_a_macro_counts_against_the_rate() {
    let (mut server, ann, bob) = pair();
    assert_eq!(repeat_for(&mut server, ann, "look", 10 * SECOND), 200);
    server.run(ann, &format!("set =1 {}", ["look"; 10].join(";")));
    assert!((20..=23).contains(&repeat_for(&mut server, ann, "=1", 10 * SECOND)));
    server.send(bob, "look");
    assert_eq!(server.client(bob).delay, Duration::ZERO);
}

#[test]
fn a_great_deal_of_output_or_of_work_counts_as_many_commands() {
    let (mut server, ann, bob) = pair();
    for number in 0..42 {
        server.run(ann, &format!("alias a{number}={}", "x".repeat(980)));
    }
    server.wait(5 * SECOND);
    assert!(repeat_for(&mut server, ann, "alias", 10 * SECOND) <= 23);
    server.send(bob, "look");
    server.act(|host| host.line_took(bob, Duration::from_secs(6)));
    assert!(server.client(bob).delay >= Duration::from_secs(2));
}

#[test]
fn every_way_of_talking_has_the_flood_limit() {
    let ways = [
        "say",
        "sayto bob",
        "emote",
        "shout",
        "tell bob",
        "broadcast",
        "party say",
        "ask baker about",
    ];
    for way in ways {
        let (mut server, ann, bob) = pair();
        server.run(ann, "party invite bob");
        server.run(bob, "party accept");
        repeat_for(&mut server, ann, &format!("{way} {}", "z".repeat(1000)), MINUTE);
        let heard = server.read(bob).matches(&"z".repeat(1000)).count();
        assert!((30..=72).contains(&heard), "{way}: {heard}");
        assert_eq!(server.read(ann).matches("talking too fast").count(), 1, "{way}");
    }
}

#[test]
fn short_remarks_have_it_too_and_a_broadcast_counts_four_times() {
    for (line, expected) in
        [("say hi", 280), ("smile", 280), ("ask baker about buns", 280), ("broadcast hi", 70)]
    {
        let (mut server, ann, _) = pair();
        assert!(repeat_for(&mut server, ann, line, MINUTE).abs_diff(expected) <= 2, "{line}");
    }
}

#[test]
fn a_pasted_poem_lively_talk_and_hurrying_past_others_never_wait() {
    let (mut server, ann, _) = pair();
    for (line, times, gap) in
        [("say A line of a poem.", 30, 50), ("say Quite so.", 200, 300), ("east\nwest", 100, 100)]
    {
        for _ in 0..times {
            assert!(!server.run(ann, line).contains("too fast"));
            assert_eq!(server.client(ann).delay, Duration::ZERO, "{line}");
            server.wait(gap);
        }
    }
}

#[test]
fn connecting_again_does_not_wipe_out_a_wait() {
    let (mut server, ann, _) = pair();
    server.run(ann, &vec![format!("broadcast {}", "z".repeat(4000)); 3].join("\n"));
    server.hang_up(ann);
    let again = server.log_in("Ann");
    assert!(server.client(again).delay >= Duration::from_secs(5));
}

#[test]
fn a_listener_whose_output_waits_for_the_disk_is_kept_and_told_what_was_left_out() {
    let (mut server, ann, bob) = pair();
    server.run(bob, "east");
    server.set_disk(Disk::Stalled);
    server.send(ann, "get sword");
    (0..1500).for_each(|_| _ = server.run(bob, "tell ann hello"));
    server.set_disk(Disk::Working);
    let seen = server.read(ann);
    assert_eq!(seen.matches("hello").count(), 999);
    assert_has(&seen, "You missed 501 messages");
    server.expect(ann, "inventory", "sword");
}
