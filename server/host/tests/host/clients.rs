//! What a link's client is like: GMCP and screen readers.

use chitter_protocol::{Client, LinkId};

use crate::harness::*;

fn with_gmcp(subscriptions: u32) -> Client {
    Client { takes_data: true, subscriptions, ..Client::default() }
}

fn has_reader(server: &Server, link: LinkId) -> Option<bool> {
    server.client(link).preferences.map(|it| it.screen_reader)
}

#[test]
fn gmcp_state_is_sent_afresh_on_a_second_link_which_outlives_the_first() {
    let mut server = Server::new();
    let links = ["create", "connect"].map(|verb| {
        let link = server.connect();
        server.describe(link, with_gmcp(0));
        server.run(link, &format!("{verb} Ann {PASSWORD}"));
        link
    });
    server.hang_up(links[0]);
    for package in ["Char.Vitals", "Char.Inventory", "Room.Info"] {
        let [first, second] = links.map(|link| server.client(link).received(package));
        assert!(first.len() == 1 && first == second, "{package}: {first:?} {second:?}");
    }
    server.wait(2 * MINUTE);
    server.expect(links[1], "look", "Square");
}

#[test]
fn gmcp_that_turns_on_late_or_changes_its_wishes_gets_everything_and_no_prompt() {
    let mut server = Server::new();
    let ann = server.create("Ann");
    assert!(server.client(ann).data.is_empty());
    let named = Client { name: Some("MUDLET".to_owned()), ..with_gmcp(1) };
    for (client, times) in [(with_gmcp(0), 1), (with_gmcp(1), 2), (named, 2)] {
        server.describe(ann, client);
        assert_eq!(server.client(ann).received("Room.Info").len(), times);
    }
    assert_eq!(server.read(ann), "");
}

#[test]
fn screen_reader_mode_is_offered_at_the_first_prompt_and_remembered() {
    let mut server = Server::new();
    let link = server.connect();
    assert_has(&server.read(link), "Using a screen reader? Type screenreader first.");
    server.expect(link, "create ScreenReader secret", "cannot be a name");
    assert!(server.run(link, "ScreenReader").ends_with("Name: "));
    server.describe(link, with_gmcp(0));
    assert_eq!(has_reader(&server, link), None);
    server.run(link, &format!("create Ann {PASSWORD}"));
    assert_eq!(has_reader(&server, link), Some(true));

    let mut server = server.restart();
    let (ann, bob) = (server.log_in("Ann"), server.create("Bob"));
    assert_eq!([ann, bob].map(|link| has_reader(&server, link)), [Some(true), Some(false)]);
}

#[test]
fn a_screen_reader_is_detected_before_or_after_the_login() {
    let mut server = Server::new();
    let (early, late) = (server.connect(), server.create("Bob"));
    for link in [early, late] {
        server.describe(link, Client { screen_reader: true, ..Client::default() });
    }
    server.run(early, "create Ann secret");
    assert_eq!([early, late].map(|link| has_reader(&server, link)), [Some(true); 2]);
}

#[test]
fn screen_reader_mode_stays_off_when_the_client_describes_itself_again() {
    let mut server = Server::new();
    let (ann, reader) = (server.create("Ann"), Client { screen_reader: true, ..Client::default() });
    server.describe(ann, reader.clone());
    server.run(ann, "screenreader off");
    server.describe(ann, Client { takes_data: true, ..reader });
    assert_eq!(has_reader(&server, ann), Some(false));
}

#[test]
fn an_older_account_called_screenreader_logs_in_as_before() {
    let mut server = Server::new();
    server.create("Ann");
    server.database().execute("UPDATE accounts SET name = 'Screenreader'", []).unwrap();
    let mut server = server.restart();
    let link = server.connect();
    assert_has(&server.read(link), "Type screenreader on first.");
    server.expect(link, "screenreader on", "mode is on");
    server.expect(link, &format!("screenreader\n{PASSWORD}"), "Exits:");
}
