//! Drives the game itself, as a server does. A session stores nothing, offers no tutorial and lets
//! everyone walk for free.

use chitter_content::{Difference, Loaded, RuleOverrides};
use chitter_game::{
    Arrival, Change, CharacterView, Game, Input, Newcomer, Output, Role, SavedActor, SavedWorld,
    Setup, Urgency, UserId,
};
use chitter_script::load_world;

use super::world::World;

pub(super) const ASH: UserId = UserId(1);

/// A game, and the changes that it has had stored before showing any output.
pub(super) struct Server {
    pub(super) game: Game,
    pub(super) stored: Vec<Change>,
}

pub(super) fn loaded(world: &World) -> Loaded {
    load_world(&world.files(), &RuleOverrides::default(), &[])
}

pub(super) fn setup(world: &World) -> Setup {
    chitter_script::setup(loaded(world)).unwrap()
}

pub(super) fn newcomer(name: &str, tutorial: bool) -> Arrival {
    Arrival::New(Newcomer { name: name.into(), race: None, room: None, tutorial })
}

impl Server {
    pub(super) fn start(world: &World, tutorial: bool) -> Self {
        let mut game = Game::new(setup(world), SavedWorld::default(), 0, 0).unwrap();
        game.apply(Input::enter(ASH, Role::Admin, newcomer("Ash", tutorial)));
        Self { game, stored: Vec::new() }
    }

    pub(super) fn reload(&mut self, world: &World) {
        let Loaded { content, rules, .. } = loaded(world);
        let difference = Difference::between(self.game.content(), &content);
        self.game.reload(content, rules, &difference).unwrap();
    }

    /// Starts again from what was stored, as after a crash.
    pub(super) fn restart(&mut self, world: &World) {
        self.restart_at(world, self.game.now());
    }

    pub(super) fn restart_at(&mut self, world: &World, now: u64) {
        self.run("");
        let (mut saved, mut ash) = (SavedWorld::default(), None::<SavedActor>);
        for change in self.stored.clone() {
            match change {
                Change::Character(_, it) => ash = Some(it),
                other => saved.apply(other),
            }
        }
        self.game = Game::new(setup(world), saved, 0, now).unwrap();
        self.game.apply(Input::enter(ASH, Role::Admin, Arrival::Returning(Box::new(ash.unwrap()))));
    }

    /// Runs Ash's lines, of which a number is that many rounds' wait, and gives what was seen.
    pub(super) fn run(&mut self, lines: &str) -> String {
        self.game.take_output();
        for line in lines.lines() {
            match line.parse::<u64>() {
                Ok(rounds) => _ = self.game.apply(Input::Advance(self.game.now() + rounds * 4000)),
                Err(_) => _ = self.game.apply(Input::line(ASH, line)),
            }
        }
        self.stored.extend(self.game.take_changes(Urgency::BeforeOutput));
        let seen = self.game.take_output().into_iter().filter_map(|output| match output {
            Output::Text(ASH, text) => Some(format!("{text}\n")),
            _ => None,
        });
        seen.collect()
    }

    #[track_caller]
    pub(super) fn expect(&mut self, lines: &str, expected: &str) {
        let seen = self.run(lines);
        assert!(seen.contains(expected), "{lines:?} should show {expected:?}, but showed:\n{seen}");
    }

    pub(super) fn ash(&self) -> CharacterView {
        self.game.view_character(ASH).unwrap()
    }
}
