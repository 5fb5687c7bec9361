//! The functions that scripts call, under GoMud's names.
//!
//! Each is an ordinary Rust function inside `methods!` or `globals!`, which `row.rs` explains. The
//! engine's bindings, the lint's checks, `scripts/chitter.d.ts` and the tables of
//! `docs/scripting.md` are all made from those rows.

mod actor;
mod actor_data;
mod arguments;
mod bag;
mod command_flags;
mod company;
mod config;
mod container;
mod doors;
mod fixtures;
mod global;
mod inventory;
mod item;
mod loot;
mod party;
mod pet;
mod progress;
mod real_item;
mod room;
mod row;
mod transfer;
mod vitals;
mod waiting;
mod world;

use std::sync::LazyLock;

pub use command_flags::{EVENT_FLAGS, Flag, FlagTable};
pub use row::{Row, Tag};

use crate::{
    Game,
    script::{Function, Handle, ScriptHost, Value},
};

/// A function's result, or the message of the error that it throws.
type Fallible<T = ()> = Result<T, String>;

const TABLES: &[&[Row]] = &[
    global::ROWS,
    world::ROWS,
    waiting::ROWS,
    actor::ROWS,
    vitals::ROWS,
    progress::ROWS,
    inventory::ROWS,
    actor_data::ROWS,
    company::ROWS,
    room::ROWS,
    fixtures::ROWS,
    doors::ROWS,
    item::ROWS,
    bag::ROWS,
    real_item::ROWS,
    container::ROWS,
    loot::ROWS,
    party::ROWS,
    pet::ROWS,
];

static ROWS: LazyLock<Vec<Row>> = LazyLock::new(|| {
    let written = || TABLES.iter().copied().flatten();
    let mut rows = Vec::from_iter(written().copied().chain(written().filter_map(Row::for_party)));
    rows.sort_by_key(|row| row.receiver.map(|receiver| receiver as u8));
    rows
});

/// The whole API, in the order by which [`ScriptHost::invoke`] knows it.
pub fn rows() -> &'static [Row] {
    &ROWS
}

/// What an engine needs to know of each of the [`rows`].
pub fn functions() -> Vec<Function> {
    ROWS.iter().map(Row::function).collect()
}

impl ScriptHost for Game {
    fn invoke(&mut self, index: usize, this: Option<Handle>, args: &[Value]) -> Fallible<Value> {
        let (row, backlog) = (&ROWS[index], self.state.agenda.backlog());
        let result = match this {
            Some(party) if row.calls_each_member() => party::for_each(self, party, row, args),
            _ => row.call(self, this, args),
        };
        if !self.state.agenda.admit_since(backlog) {
            return Err("stopped: hooks and what they queue keep setting each other off".to_owned());
        }
        result
    }

    fn locate_call(&mut self, function: &str, line: &dyn Fn() -> Option<u32>) {
        if let Some(words) = self.scripts.watch.logged.take() {
            self.show_log(line().unwrap_or(1), &words);
        }
        if let Some(why) = self.scripts.skipping.take() {
            let message = format!("{function}: {why}; the hook went on without it");
            self.scripts.skipped.entry(line().unwrap_or(1)).or_insert(message);
        }
    }

    fn charge(&mut self, fuel: usize) {
        self.charge_stretch(fuel);
        if self.state.agenda.is_settling() {
            self.scripts.charge(fuel);
        }
    }

    fn random(&mut self) -> f64 {
        self.state.chance.fraction()
    }

    fn now_ms(&self) -> u64 {
        self.state.now
    }
}

/// Has a call reported that did nothing because it names what the world lacks. A file that fails to
/// load then costs its own part in each hook, and not the whole hook.
fn skip(game: &mut Game, why: String) {
    game.scripts.skipping = Some(why);
}

/// The engine has no audio, which is no reason to lose the rest of a hook.
fn skip_audio(game: &mut Game) {
    skip(game, "sound and music are not supported".to_owned());
}

/// The message for an id that names nothing.
fn no_such(kind: &str, id: i32) -> String {
    format!("there is no {kind} {id}")
}
