//! Passwords that are typed in the wrong place.

use crate::harness::*;

const SECRET: &str = "hunter22";

#[test]
fn no_script_listener_or_audit_entry_gets_one() {
    let mut server = Server::new();
    let (root, ann) = (server.create_admin("Root"), server.create("Ann"));
    let parrot = "function onCommand(cmd, rest, user, room) { room.SendText('Heard ' + rest) }";
    server.write("rooms/town/1.js", parrot);
    server.ctl("reload");
    server.expect(ann, "connect the wires", "Heard the wires");

    let mut seen = String::new();
    for line in ["password", "PASSWORD old", "connect Ann", "Connect root", "create Ann", "new ann"]
    {
        seen += &server.run(ann, &format!("{line} {SECRET}"));
        assert!(seen.contains("not used") && !server.client(ann).hidden, "{line}");
    }
    for line in
        ["create Root", "create Zed", "resetpassword", "resetpassword Nobody", "resetpassword Ann"]
    {
        server.send(root, &format!("{line} {SECRET}"));
    }
    let audit = server.ctl("audit");
    assert_has(&audit, "resetpassword Ann");
    let heard = server.read(root);
    assert!(!seen.contains(SECRET) && !audit.contains(SECRET), "{seen}{audit}");
    assert!(!heard.lines().any(|it| it.contains("Heard") && it.contains(SECRET)), "{heard}");
}
