//! The engine's rules, each in a small world of its own.

mod api;
mod buffs;
mod callforhelp;
mod combat;
mod commands;
mod death;
mod growth;
mod habits;
mod hooks;
mod items;
mod map;
mod mobs;
mod monkey;
mod parties;
mod quests;
mod reload;
mod reset;
mod restart;
mod runaways;
mod search;
mod shops;
mod sim;
mod spawning;
mod townsfolk;
mod typed_text;
mod world;
