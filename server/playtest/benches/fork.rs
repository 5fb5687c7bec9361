//! What a fork costs, in ordinary commands. It takes a world's folder, or else uses the shipped one.
//!
//! One walk through the world is played several times from the same moment, with forks and without.
//! Each figure is the processor time that the forks added, dropping them included.

use std::{env, error::Error, path::Path, thread, time::Duration};

use chitter_content::{RuleOverrides, WorldFiles};
use chitter_game::{Adjustment, Arrival, Game, Input, Newcomer, Role, SavedWorld, Urgency, UserId};
use chitter_minigame::Chance;
use cpu_time::ProcessTime;

/// This is the program's allocator.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

type Outcome<T> = Result<T, Box<dyn Error + Send + Sync>>;

const USER: UserId = UserId(1);
const LINES: [&str; 6] = ["look", "inventory", "say hello", "status", "get all", "drop all"];
/// The walk has this many commands, with a round after every tenth.
const COMMANDS: usize = 2000;
/// Each way of playing is timed this often, by turns, and its best time counts.
const TRIES: usize = 5;

fn main() -> Outcome<()> {
    let worker = thread::Builder::new().stack_size(chitter_script::STACK_BYTES).spawn(measure)?;
    worker.join().map_err(|_| "the benchmark panicked")?
}

fn measure() -> Outcome<()> {
    let shipped = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../_datafiles/world/default");
    let dir = env::args().skip(1).find(|it| !it.starts_with('-')).map_or(shipped, Into::into);
    let mut game = start(&dir)?;
    walk(&mut game, 1);
    let inputs = walk(&mut game.fork()?, 2);
    let mobs = game.content().rooms.keys().map(|&room| game.view_room(room).mobs.len());
    println!("{} rooms and {} live mobs", game.content().rooms.len(), mobs.sum::<usize>());

    let ways = [
        ("", None, false),
        ("A fork, dropped unplayed", Some(1), false),
        ("A fork, with what it adds to its first command", Some(1), true),
        ("A fork, with what it adds to its first 10 commands and a round", Some(10), true),
    ];
    let (mut best, mut commands) = (ways.map(|_| Duration::MAX), Duration::MAX);
    for _ in 0..TRIES {
        commands = commands.min(time_commands(game.fork()?, &inputs));
        for (best, (_, every, moves_on)) in best.iter_mut().zip(ways) {
            *best = time_walk(game.fork()?, &inputs, every, moves_on)?.min(*best);
        }
    }
    let command = commands.as_secs_f64() / COMMANDS as f64;
    println!("{:<64} {:>8.1} µs", "An ordinary command", command * 1e6);
    for (time, (label, every, _)) in best.iter().zip(ways) {
        let Some(every) = every else { continue };
        let fork = time.saturating_sub(best[0]).as_secs_f64() / (COMMANDS / every) as f64;
        println!("{label:<64} {:>8.1} µs {:>7.1} commands", fork * 1e6, fork / command);
    }
    Ok(())
}

fn start(dir: &Path) -> Outcome<Game> {
    let files = WorldFiles::read(dir, &[])?;
    let mut world = chitter_script::load_world(&files, &RuleOverrides::default(), &[]);
    world.rules.has_action_points = false;
    let mut game = Game::new(chitter_script::forkable_setup(world)?, SavedWorld::default(), 1, 0)?;
    let newcomer = Newcomer { name: "Ash".into(), race: None, room: None, tutorial: false };
    game.apply(Input::enter(USER, Role::Player, Arrival::New(newcomer)));
    game.apply(Input::Adjust(USER, Adjustment::Level(100)));
    Ok(game)
}

/// Wanders, now and then from a new place, and gives the inputs. Half of the commands are moves.
fn walk(game: &mut Game, seed: u64) -> Vec<Input> {
    let (mut chance, mut inputs) = (Chance::new(seed), Vec::new());
    let rooms = Vec::from_iter(game.content().rooms.keys().copied());
    for number in 1..=COMMANDS {
        let exits = game.view_character(USER).map_or(Vec::new(), |view| view.exits);
        let exit = chance.pick(&exits).map(String::as_str).filter(|_| number % 2 == 0);
        let mut next = vec![Input::line(USER, exit.unwrap_or(LINES[number / 2 % LINES.len()]))];
        if number % 10 == 0 {
            next.push(Input::Advance(game.now() + game.rules().round_ms));
        }
        if number % 50 == 0 {
            next.push(Input::Adjust(USER, Adjustment::Health(i32::MAX)));
            next.extend(chance.pick(&rooms).map(|&it| Input::Adjust(USER, Adjustment::Room(it))));
        }
        next.iter().for_each(|input| play(game, input));
        inputs.extend(next);
    }
    inputs
}

fn play(game: &mut Game, input: &Input) {
    game.apply(input.clone());
    game.take_output();
    game.take_changes(Urgency::BeforeOutput);
}

/// The time of the walk's commands alone, without its rounds.
fn time_commands(mut game: Game, inputs: &[Input]) -> Duration {
    let is_line = |input: &Input| matches!(input, Input::Line(..));
    let times = inputs.chunk_by(|a, b| is_line(a) == is_line(b)).map(|stretch| {
        let started = ProcessTime::now();
        stretch.iter().for_each(|input| play(&mut game, input));
        if is_line(&stretch[0]) { started.elapsed() } else { Duration::ZERO }
    });
    times.sum()
}

/// Forks after `every` so many commands. With `moves_on`, the walk goes on in the fork while the
/// parent is kept, so the fork must copy what it changes and rebuild the scripts that it calls.
fn time_walk(
    mut game: Game,
    inputs: &[Input],
    every: Option<usize>,
    moves_on: bool,
) -> Outcome<Duration> {
    let (started, mut commands, mut parent) = (ProcessTime::now(), 0, None);
    for input in inputs {
        if matches!(input, Input::Line(..)) {
            if every.is_some_and(|every| commands % every == 0) {
                let fork = game.fork()?;
                parent = moves_on.then(|| std::mem::replace(&mut game, fork));
            }
            commands += 1;
        }
        play(&mut game, input);
    }
    drop(parent);
    Ok(started.elapsed())
}
