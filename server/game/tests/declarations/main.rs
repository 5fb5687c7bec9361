//! Makes `scripts/chitter.d.ts` and the tables of `docs/scripting.md` from the tables of functions
//! and hooks, and checks that the committed files are current.
#![allow(clippy::unwrap_used)]

mod manual;
mod types;
mod typescript;

use std::{env, fs, path::Path};

use chitter_game::{
    api::{Row, Tag, rows},
    script::{Receiver, Signature, Type},
    vocabulary::ScriptKind,
};

/// Compares a committed file with what `make` makes of it. With `UPDATE_SCHEMAS`, replaces it.
fn assert_current(name: &str, make: impl FnOnce(&str) -> String) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(name);
    let committed = fs::read_to_string(&path).unwrap();
    let made = make(&committed);
    if made != committed && env::var_os("UPDATE_SCHEMAS").is_some() {
        return fs::write(path, made).unwrap();
    }
    assert!(
        made == committed,
        "{name} is out of date; run `UPDATE_SCHEMAS=1 cargo test --workspace --test declarations`"
    );
}

fn rows_of(receiver: Option<Receiver>) -> impl Iterator<Item = &'static Row> {
    rows().iter().filter(move |row| row.receiver == receiver)
}

/// The signature of every function, and then of every hook.
fn signatures() -> impl Iterator<Item = &'static Signature> {
    let hooks = ScriptKind::ALL.into_iter().flat_map(|kind| kind.table().hooks);
    rows().iter().map(|row| &row.signature).chain(hooks)
}

#[test]
fn the_committed_declarations_are_current() {
    assert_current("scripts/chitter.d.ts", |_| typescript::declarations());
}

#[test]
fn the_tables_in_the_manual_are_current() {
    assert_current("docs/scripting.md", manual::with_tables);
}

#[test]
fn parameters_come_in_an_order_that_a_script_can_give() {
    for Signature { name, params, .. } in signatures() {
        let is_rest = |place: usize| matches!(params[place].kind, Type::Rest(_));
        for place in 1..params.len() {
            assert!(!is_rest(place - 1), "{name}: nothing can follow the remaining arguments");
            let is_needed = !params[place].is_optional && !is_rest(place);
            let follows_optional = params[place - 1].is_optional;
            assert!(!(is_needed && follows_optional), "{name}: optional parameters must come last");
        }
    }
}

#[test]
fn only_a_method_of_an_actor_is_lent_to_parties() {
    for row in rows().iter().filter(|row| row.tags.contains(&Tag::Party)) {
        let is_allowed = matches!(row.receiver, Some(Receiver::Actor | Receiver::Party));
        assert!(is_allowed, "{}", row.signature.name);
    }
}
