//! The real binary from outside: its command line, its sockets and its signals.

#![cfg(test)]

mod backups;
mod breach;
mod building;
mod check;
mod client;
mod ctl;
mod delve;
mod harness;
mod held_ids;
mod import;
mod init;
mod monitoring;
mod play;
mod renumbering;
#[cfg(target_os = "linux")]
mod restarts;
mod runaways;
mod serve;
mod settings;
mod story;
mod telnet;
mod tintin;
mod tls;
mod watching;
mod web;
