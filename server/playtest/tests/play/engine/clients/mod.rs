//! What clients and admins get from the game: GMCP, comforts, screen readers and the console.

mod agreement;
mod bags;
mod chat_controls;
mod console;
mod crowds;
mod doors;
mod gmcp;
mod mudlet_ui;
mod powers;
mod progress;
mod screen_readers;

use std::collections::BTreeMap;

use chitter_content::{Loaded, RoomId, RuleOverrides};
use chitter_game::{
    Applied, Arrival, Change, Client, Game, Input, Newcomer, Output, Request, Role, SavedActor,
    SavedWorld, StaffAct, Urgency, UserId,
};
use chitter_script::load_world;
use chitter_text::Preferences;
use serde_json::Value;

use super::world::World;

const DATA: Client = Client { takes_data: true, screen_reader: false };

/// All that one user got from one step.
#[derive(Default)]
struct Got {
    text: String,
    data: Vec<(String, Value)>,
    preferences: Option<Preferences>,
    requests: Vec<Request>,
    acts: Vec<StaffAct>,
}

impl Got {
    #[track_caller]
    fn package(&self, name: &str) -> &Value {
        let found = self.data.iter().find(|it| it.0 == name);
        &found.unwrap_or_else(|| panic!("no {name} among {:?}", self.names())).1
    }

    fn names(&self) -> Vec<&str> {
        self.data.iter().map(|it| it.0.as_str()).collect()
    }

    #[track_caller]
    fn says(&self, expected: &str) {
        assert!(self.text.contains(expected), "expected {expected:?} in:\n{}", self.text);
    }
}

/// Drives the game as a server does, keeping what each user has yet to look at.
struct Server {
    game: Game,
    got: BTreeMap<UserId, Got>,
    away: BTreeMap<UserId, SavedActor>,
    joined: u32,
}

impl Server {
    fn of(world: &World) -> Self {
        Self::start(load_world(&world.files(), &RuleOverrides::default(), crate::GAMES))
    }

    fn start(world: Loaded) -> Self {
        let setup = chitter_script::setup(world).unwrap();
        let game = Game::new(setup, SavedWorld::default(), 1, 1_000_000).unwrap();
        Self { game, got: BTreeMap::new(), away: BTreeMap::new(), joined: 0 }
    }

    fn join(&mut self, name: &str, role: Role, client: Client) -> UserId {
        self.join_at(None, name, role, client)
    }

    fn join_at(&mut self, room: Option<RoomId>, name: &str, role: Role, client: Client) -> UserId {
        self.joined += 1;
        let newcomer = Newcomer { name: name.to_owned(), race: None, room, tutorial: false };
        self.game.apply(Input::Enter {
            user: UserId(self.joined),
            role,
            arrival: Arrival::New(newcomer),
            client,
        });
        UserId(self.joined)
    }

    fn player(&mut self, name: &str) -> UserId {
        self.join(name, Role::Player, Client::default())
    }

    fn come_back(&mut self, user: UserId) -> Got {
        let saved = Box::new(self.away.remove(&user).unwrap());
        self.game.apply(Input::enter(user, Role::Player, Arrival::Returning(saved)));
        self.take(user)
    }

    /// What the user has got since it was last taken.
    fn take(&mut self, user: UserId) -> Got {
        for output in self.game.take_output() {
            match output {
                Output::Text(user, text) => {
                    self.got.entry(user).or_default().text += &format!("{text}\n")
                }
                Output::Data(user, it) => {
                    self.got
                        .entry(user)
                        .or_default()
                        .data
                        .push((it.name.to_string(), serde_json::from_str(&it.json).unwrap()));
                }
                Output::Prefer(user, preferences) => {
                    self.got.entry(user).or_default().preferences = Some(preferences)
                }
                Output::Request(user, request) => {
                    self.got.entry(user).or_default().requests.push(request)
                }
                Output::Staff(act) => self.got.entry(act.user).or_default().acts.push(act),
                Output::Left(_)
                | Output::Fell(_)
                | Output::Mended(_)
                | Output::ScriptFault(_)
                | Output::ScriptLog(_) => {}
            }
        }
        for change in self.game.take_changes(Urgency::All) {
            if let Change::Character(user, saved) = change {
                assert_ne!(user, UserId::CONSOLE);
                self.away.insert(user, saved);
            }
        }
        self.got.remove(&user).unwrap_or_default()
    }

    /// What these lines bring the user, and nothing from before.
    fn run(&mut self, user: UserId, lines: &str) -> Got {
        self.take(user);
        lines.lines().for_each(|line| _ = self.game.apply(Input::line(user, line)));
        self.take(user)
    }

    fn console(&mut self, line: &str) -> (bool, Got) {
        let applied = self.game.apply(Input::Console { by: "Console".into(), line: line.into() });
        (applied == Applied::Done, self.take(UserId::CONSOLE))
    }

    fn wait(&mut self, millis: u64) {
        self.game.apply(Input::Advance(self.game.now() + millis));
    }

    fn room(&self, user: UserId) -> i32 {
        self.game.view_character(user).unwrap().room.0
    }
}
