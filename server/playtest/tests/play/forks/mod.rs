//! In random play, a fork does just what its parent does, and so does a replay of the same inputs.

mod cellar;
mod players;
mod world;

use std::thread;

use chitter_content::WorldFiles;
use chitter_game::{Change, Cost, Game, Input, Output, SavedWorld, Setup, Urgency, UserId};
use chitter_minigame::Chance;
use chitter_script::{STACK_BYTES, forkable_setup, setup};

use self::{players::Players, world::World};
use crate::{gomud_worlds, harness::default_files};

const STEPS: usize = 400;
/// The world is reloaded before this step.
const RELOAD_STEP: usize = 250;

/// All that a driver can take from a game.
#[derive(Debug, PartialEq)]
struct Taken {
    output: Vec<Output>,
    changes: Vec<Change>,
    costs: Vec<(UserId, Cost)>,
    next_due: Option<u64>,
}

fn take(game: &mut Game, urgency: Urgency) -> Taken {
    let (output, changes) = (game.take_output(), game.take_changes(urgency));
    Taken { output, changes, costs: game.take_costs(), next_due: game.next_due() }
}

fn start(setup: Setup, seed: u64) -> Game {
    Game::new(setup, SavedWorld::default(), seed, 1_767_225_600_000).unwrap()
}

/// What a game that cannot fork was given, and what it gave back.
struct History {
    inputs: Vec<Input>,
    output: Vec<Output>,
    control: Game,
}

/// Plays a control, a parent and up to three of its descendants in step.
fn play_with_forks(world: &World, seed: u64) -> History {
    let control = start(setup(world.loaded.clone()).unwrap(), seed);
    let mut history = History { inputs: Vec::new(), output: Vec::new(), control };
    let mut family = vec![start(forkable_setup(world.loaded.clone()).unwrap(), seed)];
    let (mut players, mut chance) = (Players::new(seed), Chance::stream(seed, 1));
    for step in 0..STEPS {
        if step == RELOAD_STEP {
            family.iter_mut().chain([&mut history.control]).for_each(|game| world.reload(game));
        }
        let input = players.next(world, &history.control);
        let applied = history.control.apply(input.clone());
        for game in &mut family {
            assert_eq!(game.apply(input.clone()), applied);
        }
        // This fork comes before the output is taken, and so must inherit it.
        if chance.percent(10) {
            let elder = chance.pick(&family).unwrap();
            let (child, sibling) = (elder.fork().unwrap(), elder.fork().unwrap());
            go_astray(world, sibling, players.reseeded(chance.seed()));
            if family.len() > 3 {
                family.remove(chance.between(1, 3) as usize);
            }
            family.push(child);
        }
        let urgency = *chance.pick(&[Urgency::BeforeOutput, Urgency::Sweep, Urgency::All]).unwrap();
        let expected = take(&mut history.control, urgency);
        for (place, game) in family.iter_mut().enumerate() {
            let at = format!("game {place} at step {step} of seed {seed}: {input:?}");
            assert_eq!(take(game, urgency), expected, "{at}");
            assert!(step % 20 != 19 || game.has_same_state(&history.control), "{at}");
        }
        players.store(&expected.changes);
        history.inputs.push(input);
        history.output.extend(expected.output);
    }
    history
}

/// Plays something else in a fork, none of which may show in any other game.
fn go_astray(world: &World, mut game: Game, mut players: Players) {
    let before = game.fork().unwrap();
    for _ in 0..8 {
        players.store(&take(&mut game, Urgency::BeforeOutput).changes);
        game.apply(players.next(world, &game));
    }
    assert!(!game.has_same_state(&before));
    world.reload(&mut game);
}

/// Gives the inputs to a new game by way of JSON, and takes from it at other moments than before.
fn replay(world: &World, seed: u64, history: &History) {
    let json = serde_json::to_string(&history.inputs).unwrap();
    let inputs: Vec<Input> = serde_json::from_str(&json).unwrap();
    assert_eq!(inputs, history.inputs);
    let mut game = start(setup(world.loaded.clone()).unwrap(), seed);
    let (mut chance, mut output) = (Chance::stream(seed, 2), Vec::new());
    for (step, input) in inputs.into_iter().enumerate() {
        if step == RELOAD_STEP {
            world.reload(&mut game);
        }
        game.apply(input);
        if chance.percent(10) {
            output.extend(game.take_output());
        }
        if chance.percent(5) {
            game.take_changes(Urgency::All);
        }
    }
    output.extend(game.take_output());
    // GMCP tells what has changed since output was last taken, so it alone depends on the moments.
    let is_played = |it: &&Output| !matches!(it, Output::Data(..));
    let [first, again] =
        [&history.output, &output].map(|it| Vec::from_iter(it.iter().filter(is_played)));
    first.iter().zip(&again).for_each(|(first, again)| assert_eq!(first, again, "seed {seed}"));
    assert_eq!(first.len(), again.len());
    assert!(game.records() == history.control.records(), "seed {seed}");
    assert_eq!(game.next_due(), history.control.next_due());
}

/// Checks some seeds, and gives all the text and the names of all the packages that players got.
fn check(files: WorldFiles, seeds: u64) -> String {
    let play = move || {
        let (world, mut seen) = (World::new(files), String::new());
        for seed in 0..seeds {
            let history = play_with_forks(&world, seed);
            replay(&world, seed, &history);
            seen.extend(history.output.iter().map(|output| match output {
                Output::Text(_, text) => format!("{text}\n"),
                Output::Data(_, package) => format!("{}\n", package.name),
                _ => String::new(),
            }));
        }
        let silent =
            (0..world.scripted.len()).find(|it| !seen.contains(&format!("Kind {it} says")));
        assert_eq!(silent.filter(|_| !world.has_cellar()), None, "a kind of script never ran");
        seen
    };
    thread::Builder::new().stack_size(STACK_BYTES).spawn(play).unwrap().join().unwrap()
}

#[test]
fn forks_and_replays_of_the_shipped_world_play_alike() {
    let seen = check(default_files(), 6);
    for sign in [
        "This is a private copy",
        "You join the party",
        "(link-dead)",
        "Char.Vitals",
        "You attack",
        "hook is switched off",
        "Waited ",
        "Kept ",
        "means nothing in the Delve",
        "means nothing at this table",
    ] {
        assert!(seen.contains(sign), "the play never came to {sign:?}");
    }
}

#[test]
fn forks_and_replays_with_doors_bags_lights_liquids_caps_and_quests_play_alike() {
    let seen = check(cellar::add_to(default_files()), 3);
    let missed = Vec::from_iter(cellar::SIGNS.iter().filter(|&&sign| !seen.contains(sign)));
    assert!(missed.is_empty(), "the play never came to {missed:?}");
}

#[test]
fn forks_and_replays_of_gomuds_worlds_play_alike() {
    for dir in gomud_worlds::folders() {
        check(WorldFiles::read(&dir, crate::GAMES).unwrap(), 2);
    }
}

#[test]
fn a_game_that_keeps_no_records_refuses_to_fork() {
    assert!(start(setup(crate::harness::default_world().clone()).unwrap(), 0).fork().is_err());
}
