//! Signing in to the admin page, and what it is shown.

use chitter_protocol::{AdminCall, Answer};
use serde_json::json;

use crate::harness::*;

#[test]
fn a_wrong_name_password_or_role_gets_one_answer_after_one_hash() {
    let mut server = Server::new();
    server.create_admin("Root");
    server.create("Ann");
    server.ctl("role Ann builder");
    server.withhold_jobs();
    let tries = [("Nobody", PASSWORD), ("Root", "guess"), ("Ann", PASSWORD), ("Ann", "guess")];
    let calls = tries.map(|(name, password)| server.call(sign_in(name, password)));
    assert_eq!(server.jobs_withheld(), 4);
    server.finish_jobs();
    let denied = Answer::Denied("That is not an admin's name and password.".to_owned());
    assert!(calls.iter().all(|&call| server.client(call).answer.as_ref() == Some(&denied)));
    server.sign_in("rOOT");
}

#[test]
fn guesses_count_together_with_those_at_the_first_prompt() {
    let mut server = Server::with(&["security.failed_logins=2"]);
    server.create_admin("Root");
    let link = server.connect_from("198.51.100.1");
    server.run(link, "connect Root guess");
    server.ask(sign_in("Root", "guess"));
    let answer = server.ask(sign_in("Root", PASSWORD));
    assert!(format!("{answer:?}").contains("Too many wrong passwords"), "{answer:?}");
    server.wait(2 * SECOND);
    server.sign_in("Root");
}

#[test]
fn a_token_dies_with_whatever_it_stood_on() {
    let endings: [fn(&mut Server, &str); 8] = [
        |server, token| _ = server.ask(AdminCall::SignOut { token: token.to_owned() }),
        |server, _| server.leap(12 * HOUR),
        |server, _| _ = [server.ctl("role Ann builder"), server.ctl("role Ann admin")],
        |server, _| _ = [server.ctl("ban Ann"), server.ctl("unban Ann")],
        |server, _| _ = server.ctl("ban 198.51.100.0/24"),
        |server, _| _ = server.reset_password("Ann"),
        |server, _| _ = [(); 8].map(|()| server.sign_in("Ann")),
        |server, _| {
            let ann = server.log_in("Ann");
            server.expect(ann, &format!("password\n{PASSWORD}\nbattery\nbattery"), "is changed");
        },
    ];
    for (number, end) in endings.into_iter().enumerate() {
        let mut server = Server::new();
        server.create_admin("Root");
        server.create("Ann");
        server.ctl("role Ann admin");
        let token = server.sign_in("Ann");
        assert!(server.overview(&token).is_some() && server.overview("").is_none());
        end(&mut server, &token);
        assert!(server.overview(&token).is_none(), "ending {number}");
        let answer = server.ask(AdminCall::Command { token, line: "shutdown".to_owned() });
        assert!(matches!(answer, Answer::Denied(_)) && server.stopped.is_none());
    }
}

#[test]
fn no_token_goes_to_an_admin_who_is_demoted_meanwhile_banned_or_reset() {
    let mut server = Server::new();
    server.create_admin("Root");
    server.create("Ann");
    server.ctl("role Ann admin");
    server.withhold_jobs();
    let call = server.call(sign_in("Ann", PASSWORD));
    server.ctl("role Ann player");
    server.finish_jobs();
    assert!(matches!(server.client(call).answer, Some(Answer::Denied(_))));

    server.ctl("role Ann admin");
    server.ctl("ban Ann");
    assert_has(&format!("{:?}", server.ask(sign_in("Ann", PASSWORD))), "is banned");
    let one_time = server.reset_password("Root");
    assert_has(&format!("{:?}", server.ask(sign_in("Root", &one_time))), "choose a new password");
}

#[test]
fn the_overview_tells_of_players_zones_and_what_admins_did() {
    let mut server = Server::new();
    let root = server.create_admin("Root");
    server.hang_up(root);
    let page = server.browse(&format!("create Ann {PASSWORD}"));
    server.run(page, "east");
    let token = server.sign_in("Root");
    server.wait(10 * SECOND);
    let reset = AdminCall::Command { token: token.clone(), line: "zone reset Burrow".to_owned() };
    assert!(matches!(server.ask(reset), Answer::Done(_)));

    let (overview, now) = (server.overview(&token).unwrap(), START + 10 * SECOND);
    let fields = ["name", "admin", "now", "started", "trouble", "playerCount", "lastBackup"];
    assert_eq!(
        json!(fields.map(|field| &overview[field])),
        json!(["Testville", "Root", now, START, null, 2, null])
    );
    let named = |list: &str, name: &str| {
        overview[list].as_array().unwrap().iter().find(|it| it["name"] == name).unwrap().clone()
    };
    assert_eq!(
        named("players", "Ann"),
        json!({"name": "Ann", "account": "Ann", "role": "player", "level": 1, "room": 2,
            "roomTitle": "Den", "zone": "Burrow", "idleSeconds": 10, "linkDead": false,
            "address": "192.0.2.1", "client": "browser", "muted": false, "deafened": false})
    );
    assert_eq!(named("players", "Root")["linkDead"], true);
    let burrow = named("zones", "Burrow");
    assert_eq!(
        json!(["rooms", "mobs", "players", "nextReset"].map(|field| &burrow[field])),
        json!([2, 6, 1, now + 30 * MINUTE])
    );
    assert_eq!(
        overview["audit"][0],
        json!({"at": now, "by": "Root", "via": "web", "line": "zone reset Burrow", "ok": true})
    );
}

#[test]
fn the_overview_follows_diagnostics_and_script_errors_through_edits() {
    const SCRIPT: &str = "rooms/burrow/2.js";
    let mut server = Server::new();
    let root = server.create_admin("Root");
    let token = server.sign_in("Root");
    server.write(SCRIPT, "function onEnter() {\n  throw new Error('oops');\n}");
    server.edit("rooms/burrow/2.yaml", "Straw.", "<ansi fg=\"red\">Straw.");
    server.ctl("reload");
    server.run(root, "east\nwest");
    server.wait(2 * MINUTE);
    server.run(root, "east");
    let overview = server.overview(&token).unwrap();
    let error = &overview["scriptErrors"][0];
    assert_eq!(
        json!(["file", "line", "hook", "count"].map(|field| &error[field])),
        json!([SCRIPT, 2, "onEnter", 2])
    );
    let diagnostics = overview["diagnostics"].as_array().unwrap();
    assert!(diagnostics.iter().any(|it| it["file"] == "rooms/burrow/2.yaml" && it["line"] == 4));
    assert_eq!(overview["diagnosticCount"], diagnostics.len());

    server.write(SCRIPT, "function onEnter() { return true; }");
    server.ctl("reload");
    server.edit("rooms/burrow/2.yaml", "roomid: 1", "roomid: 99");
    server.notice(SECOND);
    let overview = server.overview(&token).unwrap();
    assert_eq!(overview["scriptErrors"], json!([]));
    assert_has(overview["trouble"].as_str().unwrap(), "Nothing was reloaded");
}
