//! Passwords and tokens, in the log and across a restart.

use crate::{
    harness::*,
    web::{Page, dial},
};

/// Letters alone, so that it would do for a name.
const WORD: &str = "swordfish";

#[test]
fn no_level_of_the_log_has_a_browsers_password_or_token() {
    let folder = Folder::new();
    let server = folder.serve("--web 127.0.0.1:0 --set log.level=trace");
    let token = Page::open(dial(server.listener("web")), &[]).unwrap().create("Ann");
    let claim = server.kill();
    let log = folder.read("log");
    assert!(log.contains("DEBUG") && log.contains("account created"), "{log}");
    for secret in [PASSWORD, token.as_str().unwrap(), claim.split_whitespace().nth(1).unwrap()] {
        let hex: String = secret.bytes().map(|byte| format!("{byte:02x}")).collect();
        assert!(!log.contains(secret) && !log.contains(&hex), "{log}");
    }
}

#[cfg(unix)]
#[test]
fn a_password_typed_after_a_restart_is_never_taken_for_a_name_or_a_command() {
    const WONT_ECHO: &[u8] = b"\xFF\xFC\x01";
    let folder = Folder::new();
    let server = folder.serve("--set security.password_hash=fast");
    server.connect().expect(&format!("create Ann {WORD}"), "Exits:");
    let mut clients = [server.connect(), server.connect(), server.enter("create", "Bob")];
    let questions =
        [("Ann", "Password: "), ("create Cat", "a password: "), ("password", "keep it): ")];
    for (client, (line, question)) in clients.iter_mut().zip(questions) {
        client.send(line);
        client.until(question);
    }
    folder.run("ctl restart", 0);
    for client in &mut clients[1..] {
        client.until_any(&["Press Enter", "restarted before"]).unwrap();
        assert!(!client.raw.windows(3).any(|bytes| bytes == WONT_ECHO));
    }
    for (client, next) in clients.iter_mut().zip(["Exits:", "Name: ", "is unchanged"]) {
        client.send(WORD);
        let (found, _) = client.until_any(&[next, "wordfish"]).unwrap();
        assert_eq!(found, 0, "{}", client.transcript());
    }
}
