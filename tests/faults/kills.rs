//! `kill -9` at random moments, while bots trade, loot, shop, bank, pack bags, delve and play cards.

use std::{
    env, fs,
    path::Path,
    sync::{
        atomic::{AtomicBool, Ordering},
        mpsc,
    },
    thread,
    time::{Duration, Instant},
};

use chitter_content::WorldFiles;
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use crate::{
    bot::Bot,
    client::PATIENCE,
    collector::Collector,
    database,
    gamer::{BREACH, DELVE, Gamer},
    harness::{Folder, Server, signal},
    packers::Packers,
    quester::Quester,
    traders::Traders,
};

const SERVE: &str = "serve --world world --strict --set world.watch=off \
                     --set security.password_hash=fast --set limits.stall_seconds=0 \
                     --set limits.new_accounts_per_ip_per_hour=0";

const LONGEST_LIFE: Duration = Duration::from_millis(250);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Victim {
    Game,
    Gateway,
    Both,
}

fn setting(name: &str, default: u64) -> u64 {
    env::var(name).map_or(default, |it| it.parse().expect(name))
}

fn folder() -> Folder {
    let folder = Folder::new();
    for (path, text) in include_str!("world.txt").split("=== ").filter_map(|it| it.split_once('\n'))
    {
        folder.write(&format!("world/{path}"), text);
    }
    let shipped = Path::new(env!("CARGO_MANIFEST_DIR")).join("_datafiles/world/default");
    let files = WorldFiles::read(&shipped, chitter::BUILT_IN_GAMES).unwrap();
    for (path, _) in
        files.iter().filter(|it| it.0.starts_with("delve/") || it.0.starts_with("breach/"))
    {
        let text = files.source(path).unwrap();
        let text = match path {
            "delve/rules.yaml" => text.replacen("room: 38", "room: 5", 1),
            "breach/rules.yaml" => text.replacen("room: 11", "room: 6", 1),
            _ => text.into_owned(),
        };
        folder.write(&format!("world/{path}"), &text);
    }
    folder
}

fn bots(folder: &Folder, server: &Server) -> Vec<Box<dyn Bot>> {
    let database = database::open(folder);
    let traders = |names, room| Box::new(Traders::new(folder, server, &database, names, room));
    vec![
        traders(["Ann", "Bob"], 2),
        traders(["Cat", "Dan"], 3),
        traders(["Eve", "Fay"], 4),
        Box::new(Packers::new(server, &database)),
        Box::new(Quester::new(folder, server)),
        Box::new(Collector::new(server)),
        Box::new(Gamer::new(server, DELVE)),
        Box::new(Gamer::new(server, BREACH)),
    ]
}

/// Gives the server back if it lives on.
fn kill(server: Server, victim: Victim) -> Option<Server> {
    let game = server.game();
    if victim != Victim::Gateway {
        signal(game, "KILL");
    }
    if victim == Victim::Game {
        return Some(server);
    }
    server.kill();
    // An orphan saves and leaves by itself.
    let deadline = Instant::now() + PATIENCE;
    while fs::read_to_string(format!("/proc/{game}/stat")).is_ok_and(|it| !it.contains(") Z ")) {
        assert!(Instant::now() < deadline, "the game outlived its gateway");
        thread::sleep(Duration::from_millis(5));
    }
    None
}

#[test]
fn after_each_kill_every_confirmed_change_is_there_and_everything_adds_up() {
    let (kills, seed) = (setting("CHITTER_KILLS", 12), setting("CHITTER_SEED", 0));
    let (folder, mut random) = (folder(), ChaCha8Rng::seed_from_u64(seed));
    let serve = |life: u64| folder.serve(&format!("{SERVE} --seed {}", seed.wrapping_add(life)));
    let mut server = serve(0);
    let mut bots = bots(&folder, &server);
    let (mut confirmed, mut in_doubt, mut victims) = (vec![0; bots.len()], 0, Vec::new());
    for life in 1..=kills {
        // After a third crash running, the gateway would wait longer and longer.
        let spares_game = victims.ends_with(&[Victim::Game; 2]);
        let choice = &[Victim::Game, Victim::Gateway, Victim::Both][usize::from(spares_game)..];
        let (victim, is_over) = (*choice.choose(&mut random).unwrap(), &AtomicBool::new(false));
        victims.push(victim);
        let survivor = thread::scope(|scope| {
            let (starting, started) = mpsc::channel::<()>();
            for (bot, confirmed) in bots.iter_mut().zip(&mut confirmed) {
                let mut random = ChaCha8Rng::seed_from_u64(random.random());
                let mut starting = Some(starting.clone());
                scope.spawn(move || {
                    while !is_over.load(Ordering::Relaxed) && bot.act(&mut random).is_some() {
                        *confirmed += 1;
                        starting.take();
                    }
                });
            }
            // However slow the machine, each bot has something to lose.
            drop(starting);
            started.recv().unwrap_err();
            thread::sleep(LONGEST_LIFE.mul_f64(random.random()));
            let survivor = kill(server, victim);
            is_over.store(true, Ordering::Relaxed);
            survivor
        });
        server = survivor.unwrap_or_else(|| {
            let server = serve(life);
            bots.iter_mut().for_each(|bot| bot.connect(&server));
            server
        });
        // It is open only between lives, or it would spare the next game the recovery of its log.
        let database = database::open(&folder);
        for bot in &mut bots {
            match bot.verify(&database) {
                Ok(was_in_doubt) => in_doubt += u64::from(was_in_doubt),
                Err(why) => panic!("CHITTER_SEED={seed}, kill {life}, of {victim:?}: {why}"),
            }
        }
        assert!(!folder.read("log").contains("panicked"), "{}", folder.read("log"));
    }
    database::assert_sound(&folder);
    let [game, gateway, both] = [Victim::Game, Victim::Gateway, Victim::Both]
        .map(|victim| victims.iter().filter(|&&it| it == victim).count());
    println!(
        "{kills} kills ({game} of the game, {gateway} of the gateway, {both} of both): \
         {} changes confirmed {confirmed:?}, {in_doubt} cut off, none lost",
        confirmed.iter().sum::<u64>()
    );
    assert!(confirmed.iter().all(|&it| it > 0) && in_doubt > 0, "too tame");
}
