//! The host from outside, in virtual time, with a real store and a small world of its own.

#![cfg(test)]

mod accounts;
mod building;
mod chaos;
mod confirming;
mod dialogue;
mod failures;
mod harness;
mod limits;
mod pastimes;
mod reloading;
mod restarts;
mod staff;
mod stored_format;
