//! The host from outside, in virtual time, with a real store and a small world of its own.

#![cfg(test)]

mod accounts;
mod admin_page;
mod audit;
mod backups;
mod builders;
mod building;
mod calls;
mod caps;
mod chaos;
mod clients;
mod clock;
mod confirming;
mod dialogue;
mod failures;
mod harness;
mod held_ids;
mod limits;
mod minigames;
mod moderation;
mod monitoring;
mod names;
mod player;
mod released;
mod reloading;
mod restarts;
mod resuming;
mod scale;
mod simulation;
mod staff;
mod stored_format;
