//! Players trade, shop and fight at random, while the disk lags or fails and the host is killed.

use chitter_content::ItemId;
use chitter_protocol::LinkId;
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use crate::harness::*;

const NAMES: [&str; 4] = ["Ann", "Bob", "Cat", "Dan"];
const THINGS: [&str; 6] = ["sword", "bun", "tail", "acorn", "3 gold", "all"];

const START_GOLD: u64 = 25;
const RATS: usize = 6;
const RAT_GOLD: u64 = 3;
const BUN_PRICE: u64 = 4;

/// Everything that must be stored before it is confirmed.
#[derive(Clone, Debug, PartialEq)]
struct Ledger {
    /// The items and gold of each player, then of each floor.
    holdings: Vec<(Vec<ItemId>, u64)>,
    xp: Vec<u64>,
    rats: usize,
}

impl Ledger {
    fn of(server: &Server) -> Self {
        let (players, rooms) = (server.characters(), [SQUARE, DEN].map(|id| server.room(id)));
        let packs = players.iter().map(|it| ([&it.items[..], &it.worn].concat(), it.gold));
        Self {
            holdings: packs.chain(rooms.iter().map(|it| (it.items.clone(), it.gold))).collect(),
            xp: players.iter().map(|it| it.xp).collect(),
            rats: rooms[1].mobs.len(),
        }
    }

    fn count(&self, item: ItemId) -> usize {
        self.holdings.iter().flat_map(|(items, _)| items).filter(|&&it| it == item).count()
    }

    #[track_caller]
    fn assert_adds_up(&self) {
        let counts = [self.count(SWORD), self.count(ACORN), self.count(TAIL) + self.rats];
        assert_eq!(counts, [1, 1, RATS], "{self:?}");
        let gold = self.holdings.iter().map(|(_, gold)| gold).sum::<u64>()
            + self.count(BUN) as u64 * BUN_PRICE
            + self.rats as u64 * RAT_GOLD;
        assert_eq!(gold, NAMES.len() as u64 * START_GOLD + RATS as u64 * RAT_GOLD, "{self:?}");
    }
}

fn random_line(random: &mut ChaCha8Rng) -> String {
    let (thing, name) = (THINGS.choose(random).unwrap(), NAMES.choose(random).unwrap());
    match random.random_range(0..12) {
        0..=2 => format!("give {thing} {name}"),
        3..=4 => format!("drop {thing}"),
        5..=6 => format!("get {thing}"),
        7 => "buy bun".to_owned(),
        8 => "attack rat".to_owned(),
        9 => "get all".to_owned(),
        10 => "east".to_owned(),
        _ => "west".to_owned(),
    }
}

/// One run of the host, from a start to a kill.
struct Life {
    links: [LinkId; 4],
    /// Each state that the world has been in.
    history: Vec<Ledger>,
    /// For each link, the state that its unanswered command made.
    awaited: [Option<usize>; 4],
    /// The latest state that a player has been told of.
    confirmed: usize,
    /// How many deaths each link has been told of.
    deaths_seen: [usize; 4],
}

impl Life {
    fn live(server: &mut Server, links: [LinkId; 4], random: &mut ChaCha8Rng) -> Self {
        let history = vec![Ledger::of(server)];
        let mut life =
            Self { links, history, awaited: [None; 4], confirmed: 0, deaths_seen: [0; 4] };
        server.set_disk(Disk::Stalled);
        for _ in 0..random.random_range(1..150) {
            life.step(server, random);
        }
        if random.random() {
            server.write_unnoticed();
        }
        life
    }

    fn step(&mut self, server: &mut Server, random: &mut ChaCha8Rng) {
        let player = random.random_range(0..NAMES.len());
        let mut typed = false;
        match random.random_range(0..40) {
            0 => server.set_disk(Disk::Full),
            1..=8 => {
                server.set_disk(Disk::Stalled);
                server.finish_commit();
            }
            9..=14 => server.wait(SECOND),
            _ if server.client(self.links[player]).ready => {
                server.send(self.links[player], &random_line(random));
                typed = true;
            }
            _ => {}
        }
        let ledger = Ledger::of(server);
        if self.history.last() != Some(&ledger) {
            if typed {
                self.awaited[player] = Some(self.history.len());
            }
            self.history.push(ledger);
        }
        for (player, &link) in self.links.iter().enumerate() {
            self.deaths_seen[player] += server.read(link).matches("rat dies").count();
            let answered = self.awaited[player].take_if(|_| server.client(link).ready);
            self.confirmed = self.confirmed.max(answered.unwrap_or(0));
        }
    }
}

#[test]
fn after_any_kill_every_confirmed_change_is_there_and_everything_adds_up() {
    let (mut confirmed, mut undone, mut deaths) = (0, 0, 0);
    for seed in 0..6 {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let mut server = Server::new();
        let mut links = NAMES.map(|name| server.create(name));
        for kill in 0..10 {
            let life = Life::live(&mut server, links, &mut random);
            server = server.restart();
            links = NAMES.map(|name| server.log_in(name));

            let ledger = Ledger::of(&server);
            ledger.assert_adds_up();
            let allowed = &life.history[life.confirmed..];
            assert!(allowed.contains(&ledger), "seed {seed}, kill {kill}: {ledger:?}\n{allowed:?}");
            let seen = life.deaths_seen.into_iter().max().unwrap();
            assert!(ledger.rats + seen <= life.history[0].rats, "seed {seed}, kill {kill}");

            confirmed += life.confirmed;
            undone += usize::from(life.history.last() != Some(&ledger));
            deaths += seen;
        }
    }
    assert!(confirmed > 100 && undone > 5 && deaths > 5, "too tame: {confirmed} {undone} {deaths}");
}
