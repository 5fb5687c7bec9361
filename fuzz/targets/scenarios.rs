//! The `playtest` crate depends on the script engine, which is slow to build and no part of reading a scenario.
//! So this is made of the parser's modules alone.

#![no_main]
#![allow(dead_code)]

#[path = "../../server/playtest/src/scenario"]
mod scenario {
    mod amount;
    mod condition;
    mod line;
    mod mistake;
    mod names;
    mod parse;
    mod setup;
    mod steps;

    pub use self::parse::parse;
    use self::steps::*;
}

#[path = "../../server/playtest/src/directive.rs"]
mod directive;
#[path = "../../server/playtest/tests/scenario/property.rs"]
mod property;
#[path = "../../server/playtest/src/start.rs"]
mod start;

use std::{path::Path, sync::LazyLock};

use chitter_content::{Loaded, RuleOverrides, WorldFiles};
use chitter_game::{CharacterView, Game};

use self::{directive::PlayError, start::Start};

/// What a condition is tested against. Nothing is played here, so there can be none.
enum Session {}

impl Session {
    fn game(&self) -> &Game {
        match *self {}
    }

    fn state(&self) -> Result<CharacterView, PlayError> {
        match *self {}
    }
}

static WORLD: LazyLock<Loaded> = LazyLock::new(|| {
    let dir = Path::new(env!("CARGO_MANIFEST_DIR")).join("../_datafiles/world/default");
    chitter_content::load(&WorldFiles::read(&dir, &[]).unwrap(), &RuleOverrides::default(), &[])
});

libfuzzer_sys::fuzz_target!(init: { LazyLock::force(&WORLD); }, |source: &[u8]| {
    property::check(source, &WORLD);
});
