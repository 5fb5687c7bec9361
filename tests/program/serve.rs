//! Starting and stopping the server.

mod neighbours;
mod secrets;

use std::net::TcpListener;

use crate::harness::*;

#[cfg(unix)]
#[test]
fn a_signal_warns_players_saves_and_exits_cleanly() {
    let folder = Folder::new();
    folder.write_world("exits:\n  up: {roomid: 2}");
    let loft =
        "{roomid: 2, zone: Town, title: Loft, description: Low., exits: {down: {roomid: 1}}}";
    folder.write("world/rooms/town/2.yaml", loft);
    for (signal, name) in [("TERM", "Ann"), ("INT", "Bob")] {
        let server = folder.serve("serve --world world");
        let mut player = server.enter("create", name);
        player.expect("up", "Loft");
        server.signal(signal);
        player.until("shutting down");
        assert_has(&player.until_closed(), "Everything is saved");
        assert_eq!(server.exit_status(), Some(0));
        assert_eq!(folder.list("data"), ["chitter.db", "chitter.lock", "server.lock"]);

        folder.serve("serve --world world").enter("connect", name).expect("look", "Loft");
    }
}

#[test]
fn an_admin_reloads_an_edited_world_and_shuts_down() {
    let folder = Folder::new();
    folder.write_world("");
    let mut server =
        folder.serve("serve --world world --web off --data elsewhere --set world.watch=off");
    let mut admin = server.first_admin();
    folder.write_world("nouns:\n  stove: It is still warm.");
    admin.expect("reload", "reloaded: rooms/town/1.yaml");
    admin.expect("look stove", "still warm");
    admin.send("shutdown");
    assert_has(&admin.until_closed(), "Everything is saved");
    assert_eq!(server.exit_status(), Some(0));
    assert_eq!(folder.list("."), ["elsewhere", "log", "world"]);
    assert_eq!(folder.list("world"), ["races", "rooms"]);
}

#[test]
fn a_port_in_use_is_named() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = taken.local_addr().unwrap();
    let refused = Folder::new().run(&format!("serve --web off --telnet {address}"), 2);
    assert_has(&refused.err, &format!("cannot listen on {address}"));
    assert_eq!(refused.out, "");
}

#[test]
fn a_chosen_web_address_that_cannot_be_had_stops_the_start() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = taken.local_addr().unwrap();
    let folder = Folder::new();
    folder.write("chosen.yaml", &format!("network:\n  web: {address}"));
    let (flag, set) = (format!("--web {address}"), format!("--set network.web={address}"));
    for choice in [&flag, &set, "--config chosen.yaml"] {
        let refused = folder.run(&format!("serve --telnet 127.0.0.1:0 {choice}"), 2);
        assert_has(&refused.err, &format!("cannot listen on {address} (--web"));
    }
    assert_has(&folder.run("serve --web nowhere", 2).err, "an IP address and a port");
}

#[test]
fn the_listening_line_names_each_listener_that_is_on() {
    let folder = Folder::new();
    let server = folder.serve("");
    assert_eq!(server.line, format!("listening telnet={}", server.address));
    drop(server);
    let server = folder.serve("--web 127.0.0.1:0 --set network.metrics=127.0.0.1:0");
    let [telnet, web, metrics] = ["telnet", "web", "metrics"].map(|name| server.listener(name));
    assert_eq!(server.line, format!("listening telnet={telnet} web={web} metrics={metrics}"));
}

#[test]
fn a_tls_listener_with_no_certificate_says_what_it_lacks() {
    for (settings, complaint) in [
        ("", "set tls.certificate and tls.key"),
        ("--set tls.certificate=chain.pem", "set tls.key"),
        ("--set tls.certificate=chain.pem --set tls.key=key.pem", "chain.pem"),
    ] {
        let serve = "--telnet 127.0.0.1:0 --web off --set network.https=127.0.0.1:0";
        assert_has(&Folder::new().run(&format!("{serve} {settings}"), 2).err, complaint);
    }
}

#[test]
fn a_second_server_on_one_folder_is_refused_and_the_first_plays_on() {
    let folder = Folder::new();
    let first = folder.serve("");
    assert_has(
        &folder.run("--web off --telnet 127.0.0.1:0", 2).err,
        "another server is using data",
    );
    first.enter("create", "Ann");
}

#[test]
fn an_unusable_data_folder_is_named() {
    let folder = Folder::new();
    folder.write("data", "a file");
    assert_has(
        &folder.run("--web off --telnet 127.0.0.1:0", 2).err,
        "cannot use the data folder data",
    );
}

#[test]
fn a_world_with_errors_starts_unless_strict() {
    let folder = Folder::with_broken_world();
    let refused = folder.run("serve --world world --strict --web off --telnet 127.0.0.1:0", 1);
    assert_has(&refused.err, "rooms/town/1.yaml:6");
    assert_eq!(folder.list("."), ["world"]);

    folder.serve("serve --world world").enter("create", "Ann").expect("look", "Lonely Hut");
    assert_has(&folder.read("log"), "rooms/town/1.yaml:6");
}

#[test]
fn a_log_that_cannot_be_written_stops_nothing() {
    let folder = Folder::with_broken_world();
    let server = folder.serve_logging_to(closed_pipe(), "serve --world world");
    server.enter("create", "Ann").expect("look", "Lonely Hut");
}

#[test]
fn fast_hashing_is_warned_of() {
    let folder = Folder::new();
    folder.serve("serve --strict --set security.password_hash=fast").kill();
    assert_has(&folder.read("log"), "easy to crack");
}
