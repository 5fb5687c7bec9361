//! The MUD Server Status Protocol, by which listing sites ask about a game.

use super::{option, subnegotiation};
use crate::latest_status::LatestStatus;

const VAR: char = '\x01';
const VAL: char = '\x02';

/// The first line of a crawler that does not speak telnet.
pub(crate) const PLAIN_REQUEST: &str = "MSSP-REQUEST";

pub(crate) fn reply(latest_status: &LatestStatus) -> Vec<u8> {
    let pairs = variables(latest_status).map(|(name, value)| format!("{VAR}{name}{VAL}{value}"));
    subnegotiation(option::MSSP, &[pairs.collect::<String>().as_bytes()])
}

pub(crate) fn plain_reply(latest_status: &LatestStatus) -> String {
    let pairs: String =
        variables(latest_status).map(|(name, value)| format!("{name}\t{value}\r\n")).collect();
    format!("\r\nMSSP-REPLY-START\r\n{pairs}MSSP-REPLY-END\r\n")
}

fn variables(latest_status: &LatestStatus) -> impl Iterator<Item = (&'static str, String)> {
    let (status, ports) = (latest_status.status(), latest_status.ports());
    let supported = ["ANSI", "XTERM 256 COLORS", "UTF-8", "GMCP", "MCCP"];
    let facts = [
        ("NAME", status.name.replace(char::is_control, "")),
        ("PLAYERS", status.players.to_string()),
        ("UPTIME", status.started.to_string()),
        ("CODEBASE", concat!("Chitter ", env!("CARGO_PKG_VERSION")).into()),
        ("FAMILY", "Custom".into()),
        ("AREAS", status.zones.to_string()),
        ("ROOMS", status.rooms.to_string()),
        ("MOBILES", status.mobs.to_string()),
        ("OBJECTS", status.items.to_string()),
    ];
    // Mudlet offers to change to the port that `TLS` names.
    let ports = [("PORT", ports.telnet), ("TLS", ports.telnet_tls)];
    let ports = ports.into_iter().filter_map(|(name, port)| Some((name, port?.to_string())));
    facts.into_iter().chain(ports).chain(supported.map(|name| (name, "1".into())))
}
