//! The gateway's own counts, for Prometheus.

use std::{
    fmt,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

/// How many lines this process could not log. Whatever writes the log adds to it.
pub static DROPPED_LOG_LINES: AtomicU64 = AtomicU64::new(0);

/// What a player connects with.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Transport {
    Telnet,
    TelnetTls,
    WebSocket,
}

const TRANSPORTS: [&str; 3] = ["telnet", "telnet_tls", "websocket"];

/// Why a connection or a request was turned away.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Reason {
    Full,
    Address,
    HttpConnections,
    Origin,
    ProxyHeader,
    TlsHandshake,
}

const REASONS: [&str; 6] =
    ["full", "address", "http_connections", "origin", "proxy_header", "tls_handshake"];

/// The gateway's counters. Their `Display` form is Prometheus's text format.
#[derive(Default)]
pub(crate) struct Metrics {
    open: [AtomicU64; TRANSPORTS.len()],
    opened: [AtomicU64; TRANSPORTS.len()],
    received: [AtomicU64; TRANSPORTS.len()],
    sent: [AtomicU64; TRANSPORTS.len()],
    refused: [AtomicU64; REASONS.len()],
}

impl Metrics {
    /// Counts a link as open until its meter is dropped.
    pub(crate) fn meter(&self, transport: Transport) -> Meter<'_> {
        let transport = transport as usize;
        self.open[transport].fetch_add(1, Relaxed);
        self.opened[transport].fetch_add(1, Relaxed);
        Meter { metrics: self, transport }
    }

    pub(crate) fn refused(&self, reason: Reason) {
        self.refused[reason as usize].fetch_add(1, Relaxed);
    }
}

impl fmt::Display for Metrics {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (transports, reasons) = (("transport", &TRANSPORTS[..]), ("reason", &REASONS[..]));
        for (name, help, (label, values), counts) in [
            ("connections", "Players' connections that are open", transports, &self.open[..]),
            ("accepted_total", "Players' connections let in", transports, &self.opened),
            ("received_bytes_total", "Bytes from players", transports, &self.received),
            ("sent_bytes_total", "Bytes to players, once compressed", transports, &self.sent),
            ("refusals_total", "Connections and requests turned away", reasons, &self.refused),
        ] {
            let kind = if name.ends_with("_total") { "counter" } else { "gauge" };
            writeln!(f, "# HELP chitter_gateway_{name} {help}.")?;
            writeln!(f, "# TYPE chitter_gateway_{name} {kind}")?;
            for (value, count) in values.iter().zip(counts) {
                let count = count.load(Relaxed);
                writeln!(f, "chitter_gateway_{name}{{{label}=\"{value}\"}} {count}")?;
            }
        }
        let name = "chitter_gateway_log_lines_dropped_total";
        writeln!(f, "# HELP {name} Lines that the gateway could not log.\n# TYPE {name} counter")?;
        writeln!(f, "{name} {}", DROPPED_LOG_LINES.load(Relaxed))
    }
}

/// Adds one link's traffic to the counters.
pub(crate) struct Meter<'a> {
    metrics: &'a Metrics,
    transport: usize,
}

impl Meter<'_> {
    pub(crate) fn received(&self, bytes: usize) {
        self.metrics.received[self.transport].fetch_add(bytes as u64, Relaxed);
    }

    pub(crate) fn sent(&self, bytes: usize) {
        self.metrics.sent[self.transport].fetch_add(bytes as u64, Relaxed);
    }
}

impl Drop for Meter<'_> {
    fn drop(&mut self) {
        self.metrics.open[self.transport].fetch_sub(1, Relaxed);
    }
}
