//! The real binary from outside: its command line, its sockets and its signals.

#![cfg(test)]

mod breach;
mod building;
mod check;
mod client;
mod delve;
mod harness;
mod import;
mod init;
mod play;
mod serve;
mod settings;
mod story;
mod telnet;
mod watching;
