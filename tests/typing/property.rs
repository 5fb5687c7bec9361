//! What holds whatever players type. The `commands` fuzz target shares this file.

use std::{collections::BTreeSet, path::Path, rc::Rc};

use chitter_content::{Content, Plugin, RuleOverrides, Rules, Script, ScriptOwner, WorldFiles};
use chitter_game::{
    Adjustment, Arrival, Change, Client, Game, Input, Newcomer, Output, Request, Role, SavedActor,
    SavedWorld, Setup, Urgency, UserId,
    script::{ScriptEngine, ScriptFault, ScriptHost, Value},
};
use chitter_text::{Color, Text};

const PLAYER: UserId = UserId(1);
pub(crate) const ADMIN: UserId = UserId(2);

/// No world text has this background, so only a typed tag could bring it.
const TYPED_COLOR: Color = Color::Index(123);

thread_local! {
    static WORLD: (Rc<Content>, Rules) = default_world();
}

/// Plays the default world without its scripts. A line is a player's, or an admin's if it starts
/// with `@`; one that is only `+` lets a round pass.
pub(crate) fn check(lines: &str) {
    let mut game = new_game();
    // A prompt's `{fg:bg}` codes are meant to colour it.
    let may_colour = lines.contains('{');
    for line in lines.lines() {
        match line.strip_prefix('@') {
            Some(line) => game.apply(Input::line(ADMIN, line)),
            None if line == "+" => game.apply(Input::Advance(game.now() + game.rules().round_ms)),
            None => game.apply(Input::line(PLAYER, line)),
        };
        for output in game.take_output() {
            match output {
                Output::Text(_, text) => is_inert(&text, may_colour),
                Output::Data(_, package) => {
                    let value: serde_json::Value = serde_json::from_str(&package.json).unwrap();
                    assert!(!value.to_string().contains(is_stand_in), "{package:?}");
                }
                Output::Staff(act) => assert_eq!(act.user, ADMIN, "{act:?}"),
                Output::Request(user, request) => {
                    assert!(user == ADMIN || request == Request::ChangePassword, "{request:?}");
                }
                _ => {}
            }
        }
        is_inert(&game.prompt(PLAYER), may_colour);
    }
    for change in game.take_changes(Urgency::BeforeOutput) {
        if let Change::Character(_, saved) = change {
            let stored = serde_json::to_string(&saved).unwrap();
            assert_eq!(serde_json::from_str::<SavedActor>(&stored).unwrap(), saved);
        }
    }
}

fn is_inert(text: &Text, may_colour: bool) {
    for span in text.spans() {
        assert!(may_colour || span.style.bg != Some(TYPED_COLOR), "{text:?}");
        assert!(!span.text.contains(|c: char| c.is_control() && c != '\n'), "{text:?}");
        assert!(!span.text.contains(is_stand_in), "{text:?}");
    }
}

/// Whether it is what a typed `<` or `;` is kept as. Nobody may be shown one.
fn is_stand_in(c: char) -> bool {
    matches!(c, '\u{FDD0}' | '\u{FDD1}')
}

pub(crate) fn new_game() -> Game {
    let (content, rules) = WORLD.with(Clone::clone);
    let setup = Setup { content, rules, scripts: Rc::new(NoScripts) };
    let mut game = Game::new(setup, SavedWorld::default(), 1, 1_767_225_600_000).unwrap();
    for (user, name, role) in [(PLAYER, "Ash", Role::Player), (ADMIN, "Bob", Role::Admin)] {
        let newcomer = Newcomer { name: name.into(), race: None, room: None, tutorial: false };
        let client = Client { takes_data: true, screen_reader: false };
        game.apply(Input::Enter { user, role, arrival: Arrival::New(newcomer), client });
        game.apply(Input::Adjust(user, Adjustment::Gold(1000)));
    }
    game
}

fn default_world() -> (Rc<Content>, Rules) {
    let here = Path::new(env!("CARGO_MANIFEST_DIR"));
    let dir = here.ancestors().map(|it| it.join("_datafiles/world/default")).find(|it| it.is_dir());
    let files = WorldFiles::read(&dir.unwrap(), GAMES).unwrap();
    let loaded = chitter_content::load(&files, &RuleOverrides::default(), GAMES);
    (Rc::new(loaded.content), loaded.rules)
}

struct NoScripts;

impl ScriptEngine for NoScripts {
    fn start(
        &self,
        _: &mut dyn ScriptHost,
        _: &ScriptOwner,
        _: &Script,
    ) -> Result<(), ScriptFault> {
        Ok(())
    }

    fn share(&self, _: &ScriptOwner, _: Option<&ScriptOwner>) {}

    fn defines(&self, _: &ScriptOwner, _: &str) -> Option<bool> {
        Some(false)
    }

    fn reload(&self, _: &Content, _: &BTreeSet<ScriptOwner>) {}

    fn resume(
        &self,
        _: &mut dyn ScriptHost,
        _: &ScriptOwner,
        _: &str,
        _: u64,
    ) -> Result<(), ScriptFault> {
        Ok(())
    }

    fn cancel(&self, _: &ScriptOwner, _: u64) {}

    fn fork(&self) -> Option<Rc<dyn ScriptEngine>> {
        None
    }

    fn call(
        &self,
        _: &mut dyn ScriptHost,
        _: &ScriptOwner,
        _: &str,
        _: &[Value],
    ) -> Result<Option<bool>, ScriptFault> {
        Ok(None)
    }
}

/// The minigames of the shipped world.
const GAMES: &[Plugin] =
    &[Plugin::of::<chitter_delve::Delve>(), Plugin::of::<chitter_breach::Breach>()];
