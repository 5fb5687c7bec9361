//! The tokens with which a browser comes back.

use chitter_protocol::LinkId;

use crate::harness::*;

/// A server with Ann on the page, and her token.
fn on_the_page() -> (Server, LinkId, String) {
    let mut server = Server::new();
    let page = server.browse(&format!("create Ann {PASSWORD}"));
    let token = server.client(page).token().unwrap();
    (server, page, token)
}

/// Whether the token lets a page in. One that does not must be told to forget it.
#[track_caller]
fn resumes(server: &mut Server, token: &str) -> bool {
    let page = server.browse(&format!("resume {token}"));
    let (seen, kept) = (server.read(page), server.client(page).token());
    let is_in = seen.contains("Exits:");
    assert_eq!(kept.as_deref(), is_in.then_some(token), "{seen}");
    assert!(server.client(page).ready && !seen.contains(token));
    is_in
}

#[test]
fn a_token_outlasts_a_dropped_link_a_kill_and_a_shutdown() {
    let (mut server, page, token) = on_the_page();
    server.hang_up(page);
    server.wait(2 * MINUTE);
    assert!(server.characters().is_empty() && resumes(&mut server, &token));
    let mut server = server.restart();
    let page = server.browse(&format!("resume {token}"));
    server.shut_down();
    assert_eq!(server.client(page).token().as_ref(), Some(&token));
    assert!(resumes(&mut server.restart(), &token));
}

#[test]
fn only_the_exact_token_works_and_it_is_not_what_is_stored() {
    let (mut server, page, token) = on_the_page();
    server.create("Bob");
    let query = "SELECT token_hash FROM sessions";
    let stored: String = server.database().query_row(query, [], |row| row.get(0)).unwrap();
    assert!(!stored.contains(&token[2..]));
    let others = [format!("1-{stored}"), format!("2{}", &token[1..]), format!("{token}A")];
    for wrong in others.iter().map(String::as_str).chain(["1-", "0-A", "nonsense"]) {
        assert!(!resumes(&mut server, wrong));
    }
    assert!(!server.client(page).closed);
}

#[test]
fn a_token_is_revoked_for_good_and_its_page_is_told() {
    let endings: [fn(&mut Server, LinkId); 8] = [
        |server, page| server.send(page, "quit"),
        |server, _| _ = server.ctl("kick Ann"),
        |server, _| _ = [server.ctl("ban Ann"), server.ctl("unban Ann")],
        |server, _| _ = [server.ctl("ban 192.0.2.1"), server.ctl("unban 192.0.2.1")],
        |server, _| _ = server.log_in("Ann"),
        |server, _| _ = server.browse(&format!("connect Ann {PASSWORD}")),
        |server, _| _ = server.reset_password("Ann"),
        |server, page| _ = server.run(page, &format!("password\n{PASSWORD}\nbattery\nbattery")),
    ];
    for (number, end) in endings.into_iter().enumerate() {
        let (mut server, page, token) = on_the_page();
        end(&mut server, page);
        let (kept, is_closed) = (server.client(page).token(), server.client(page).closed);
        assert_eq!(kept.is_none(), is_closed, "ending {number}");
        assert!(!resumes(&mut server, &token), "ending {number}");
        let mut server = server.restart();
        assert!(!resumes(&mut server, &token), "ending {number}");
        assert!(kept.is_none_or(|new| resumes(&mut server, &new)));
    }
}

#[test]
fn a_token_lasts_while_it_is_used_and_a_week_more() {
    let (mut server, _, token) = on_the_page();
    server.leap(30 * DAY);
    let mut server = server.restart_after(6 * DAY);
    assert!(resumes(&mut server, &token));
    server.wait(3 * SECOND);
    let mut server = server.restart_after(7 * DAY);
    assert!(!resumes(&mut server, &token));
    server.wait(3 * SECOND);
    let count = server.database().query_row("SELECT count(*) FROM sessions", [], |row| row.get(0));
    assert_eq!(count, Ok(0));
}

#[test]
fn a_token_is_given_only_to_a_browser_and_only_once_it_is_stored() {
    let mut server = Server::new();
    let ann = server.create("Ann");
    assert!(server.client(ann).received("Chitter.Session").is_empty());
    server.set_disk(Disk::Stalled);
    let page = server.browse(&format!("connect Ann {PASSWORD}"));
    assert!(server.client(page).data.is_empty());
    server.set_disk(Disk::Working);
    assert!(server.client(page).token().is_some());
}

#[test]
fn resume_is_special_only_at_the_first_prompt_and_with_a_token() {
    let (mut server, page, token) = on_the_page();
    let bob = server.create("Resume");
    server.run(bob, &format!("resume {token}"));
    assert!(!server.client(page).closed);
    let link = server.connect();
    server.expect(link, &format!("resume\n{PASSWORD}"), "Exits:");
}
