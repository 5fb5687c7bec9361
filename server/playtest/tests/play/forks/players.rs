//! Makes up what several players do next, from what they can see of a game.

use std::collections::BTreeMap;

use chitter_content::{ItemId, RoomId};
use chitter_game::{
    Adjustment, Arrival, Change, Client, Game, Input, Newcomer, Role, SavedActor, UserId,
};
use chitter_minigame::Chance;

use super::{
    cellar::{CELLAR, ERRANDS},
    world::World,
};

const NAMES: [&str; 4] = ["Ann", "Bob", "Cat", "Dan"];

/// `WHO` stands for a player, and `MOB` for a mob in the room.
const LINES: &str = "poke,poke,poke,poke,poke,poke,copy,look,get all,drop all,equip all,search,\
    attack MOB,attack MOB,ask MOB quest,flee,say hello,tell WHO psst,party invite WHO,party invite WHO,\
    party accept,party accept,party accept,party leave,give 1 gold to WHO,leaderboard,who,map,\
    suicide,quit";

const MINIGAME_LINES: &str =
    "descend,descend,yes,yes,1,1,2,attack,attack,block,pass,pass,commit 1,commit 2,hint,leave";

/// Where the shipped world's minigames are played, and how each is begun.
const MINIGAMES: [(i32, &str); 2] = [(38, "delve"), (11, "breach solo")];

#[derive(Clone)]
pub(super) struct Players {
    chance: Chance,
    /// Each character as it was last stored.
    stored: BTreeMap<UserId, SavedActor>,
    /// What has been decided on already, the last first.
    planned: Vec<Input>,
}

impl Players {
    pub(super) fn new(seed: u64) -> Self {
        Self { chance: Chance::new(seed), stored: BTreeMap::new(), planned: Vec::new() }
    }

    /// The same players, with other things in mind.
    pub(super) fn reseeded(&self, seed: u64) -> Self {
        Self { chance: Chance::new(seed), ..self.clone() }
    }

    pub(super) fn store(&mut self, changes: &[Change]) {
        for change in changes {
            if let Change::Character(user, saved) = change {
                self.stored.insert(*user, saved.clone());
            }
        }
    }

    pub(super) fn next(&mut self, world: &World, game: &Game) -> Input {
        if let Some(input) = self.planned.pop() {
            return input;
        }
        let user = UserId(self.chance.between(1, NAMES.len() as i32) as u32);
        let client = Client { takes_data: self.chance.percent(70), screen_reader: false };
        let Some(view) = game.view_character(user) else {
            return Input::Enter { user, role: Role::Admin, arrival: self.arrival(user), client };
        };
        let go = |room| Input::Adjust(user, Adjustment::Room(room));
        if world.has_cellar() && !game.is_playing_minigame(user) && self.chance.percent(40) {
            self.plan_errand(user, game.now());
            return go(CELLAR);
        }
        let anywhere = Vec::from_iter(game.content().rooms.keys().copied());
        match self.chance.between(0, 99) {
            0..10 => Input::Advance(game.now() + self.chance.between(1, 6000) as u64),
            10 => Input::AdvanceBriefly(game.now() + 3000),
            11 => Input::LoseLink(user),
            12..15 => Input::Reconnect(user, client),
            15 => Input::Adjust(user, Adjustment::Level(self.chance.between(1, 30))),
            16 => Input::ResetZone(game.content().rooms[self.pick(&anywhere)].zone.clone()),
            17 => Input::Console { by: "Eve".into(), line: "teleport 1".into() },
            _ if game.is_playing_minigame(user) => Input::line(user, self.word(MINIGAME_LINES)),
            18..34 => go(*self.pick(&world.scripted)),
            34..38 => go(*self.pick(&anywhere)),
            38..40 => {
                let (room, line) = *self.pick(&MINIGAMES);
                self.planned.push(Input::line(user, line));
                go(RoomId(room))
            }
            40..44 => {
                let other = UserId(user.0 % NAMES.len() as u32 + 1);
                let invitation = format!("party invite {}", NAMES[other.0 as usize - 1]);
                self.planned =
                    vec![Input::line(other, "party accept"), Input::line(user, invitation)];
                Input::Adjust(other, Adjustment::Room(view.room))
            }
            44..52 if !view.exits.is_empty() => Input::line(user, self.pick(&view.exits)),
            _ => {
                let mob = self.chance.pick(&view.room_mobs).map_or(0, |mob| mob.instance.0);
                let line = self.word(LINES).replace("MOB", &format!("#{mob}"));
                Input::line(user, line.replace("WHO", self.pick::<&str>(&NAMES)))
            }
        }
    }

    fn plan_errand(&mut self, user: UserId, mut now: u64) {
        let input = |step: &str| match step.parse::<i32>() {
            Ok(id) if step.starts_with('+') => Input::Adjust(user, Adjustment::Item(ItemId(id))),
            Ok(seconds) => {
                now += seconds as u64 * 1000;
                Input::Advance(now)
            }
            Err(_) => Input::line(user, step),
        };
        self.planned = self.pick(ERRANDS).split(',').map(input).collect();
        self.planned.reverse();
    }

    fn arrival(&mut self, user: UserId) -> Arrival {
        let (name, tutorial) = (NAMES[user.0 as usize - 1].to_owned(), self.chance.percent(50));
        match self.stored.get(&user) {
            Some(saved) => Arrival::Returning(Box::new(saved.clone())),
            None => Arrival::New(Newcomer { name, race: None, room: None, tutorial }),
        }
    }

    fn pick<'a, T>(&mut self, choices: &'a [T]) -> &'a T {
        self.chance.pick(choices).unwrap()
    }

    fn word(&mut self, list: &'static str) -> &'static str {
        self.pick::<&str>(&Vec::from_iter(list.split(',')))
    }
}
