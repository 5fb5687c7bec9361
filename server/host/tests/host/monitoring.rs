//! The status, the metrics and the load history.

use std::time::Duration;

use chitter_protocol::Status;
use serde_json::json;

use crate::harness::*;

#[test]
fn the_status_is_there_from_the_start_and_keeps_up() {
    let mut server = Server::new();
    let Status { name, started, players, zones, rooms, mobs, items, .. } = server.status.clone();
    assert_eq!((&*name, started), ("Testville", START / 1000));
    assert_eq!([players, zones, rooms, mobs, items], [0, 2, 4, 3, 4]);
    server.create("Ann");
    server.wait(3 * SECOND);
    assert_eq!((server.status.players, &server.status.trouble), (1, &None));
}

#[test]
fn failing_saves_are_trouble_at_once_without_their_cause() {
    let mut server = Server::new();
    let ann = server.create("Ann");
    server.set_disk(Disk::Full);
    server.send(ann, "get sword");
    assert_eq!(server.status.trouble.as_deref(), Some("The game cannot save, and is paused."));
    assert_has(&server.status.metrics, "chitter_save_failures_total 1\n");
    server.set_disk(Disk::Working);
    server.wait(SECOND);
    assert_eq!(server.status.trouble, None);
}

#[test]
fn only_a_commands_time_goes_in_its_histogram_but_all_time_is_load() {
    let mut server = Server::new();
    let root = server.create_admin("Root");
    for (line, millis) in [("look", 1), ("zone reset Burrow", 99)] {
        server.run(root, line);
        server.act(|host| host.step_took(Duration::from_millis(millis)));
    }
    server.act(|host| host.step_took(Duration::from_millis(400)));
    server.wait(10 * SECOND);
    for sample in [
        "chitter_players 1",
        "chitter_commands_total 3",
        "chitter_command_seconds_bucket{le=\"0.00025\"} 0",
        "chitter_command_seconds_bucket{le=\"0.001\"} 1",
        "chitter_command_seconds_bucket{le=\"0.1\"} 2",
        "chitter_command_seconds_bucket{le=\"+Inf\"} 2",
        "chitter_command_seconds_sum 0.1",
        "chitter_busy_seconds_total 0.5",
        "chitter_zone_resets_total 1",
    ] {
        assert_has(&server.status.metrics, &format!("\n{sample}\n"));
    }
    let token = server.sign_in("Root");
    assert_eq!(
        server.overview(&token).unwrap()["load"],
        json!([{"at": START + 10 * SECOND, "players": 1, "commandsPerSecond": 0.3, "busyPercent": 5.0}])
    );
    server.wait(HOUR);
    let load = server.overview(&token).unwrap()["load"].take();
    assert_eq!(
        (load.as_array().unwrap().len(), &load[0]["at"]),
        (360, &json!(START + 20 * SECOND))
    );
}
