//! A step that panics is undone. The panics are real, and unwind through boa.

use std::{cell::Cell, collections::BTreeSet, rc::Rc};

use chitter_content::{Content, ItemId, RoomId, Script, ScriptOwner, WorldFiles};
use chitter_game::{
    Adjustment, Applied, Arrival, Change, Game, Input, Newcomer, Output, Role, SavedWorld, Setup,
    Urgency, UserId,
    script::{Handle, ScriptEngine, ScriptFault, ScriptHost, Value},
    vocabulary::usages,
};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{
    HEIRLOOMS, invariants,
    lines::{self, Deck, NAMES},
    with_deep_stack,
};
use crate::harness::{SECOND, START, SWORD, assert_has};

pub(super) const ANN: UserId = UserId(1);
pub(super) const BOB: UserId = UserId(2);

/// The real engine, or the real game as that sees it, but for one bug: a script's call with the
/// argument `BOOM` panics.
struct Buggy<T>(T);

/// Another place where the engine can be made to panic.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bug {
    InReloading,
    InForgettingACopy,
}

thread_local! {
    pub(super) static BUG: Cell<Option<Bug>> = const { Cell::new(None) };
}

impl ScriptEngine for Buggy<Rc<dyn ScriptEngine>> {
    fn start(
        &self,
        host: &mut dyn ScriptHost,
        owner: &ScriptOwner,
        script: &Script,
    ) -> Result<(), ScriptFault> {
        self.0.start(host, owner, script)
    }

    fn share(&self, copy: &ScriptOwner, source: Option<&ScriptOwner>) {
        assert!(source.is_some() || BUG.get() != Some(Bug::InForgettingACopy));
        self.0.share(copy, source);
    }

    fn defines(&self, owner: &ScriptOwner, hook: &str) -> Option<bool> {
        self.0.defines(owner, hook)
    }

    fn reload(&self, content: &Content, changed: &BTreeSet<ScriptOwner>) {
        assert_ne!(BUG.get(), Some(Bug::InReloading));
        self.0.reload(content, changed);
    }

    fn resume(
        &self,
        host: &mut dyn ScriptHost,
        owner: &ScriptOwner,
        hook: &str,
        wait: u64,
    ) -> Result<(), ScriptFault> {
        self.0.resume(&mut Buggy(host), owner, hook, wait)
    }

    fn cancel(&self, owner: &ScriptOwner, wait: u64) {
        self.0.cancel(owner, wait);
    }

    fn fork(&self) -> Option<Rc<dyn ScriptEngine>> {
        None
    }

    fn call(
        &self,
        host: &mut dyn ScriptHost,
        owner: &ScriptOwner,
        hook: &str,
        args: &[Value],
    ) -> Result<Option<bool>, ScriptFault> {
        self.0.call(&mut Buggy(host), owner, hook, args)
    }
}

impl ScriptHost for Buggy<&mut dyn ScriptHost> {
    fn invoke(
        &mut self,
        index: usize,
        this: Option<Handle>,
        args: &[Value],
    ) -> Result<Value, String> {
        assert!(!format!("{args:?}").contains("\"BOOM\""), "the bug that the test asked for");
        self.0.invoke(index, this, args)
    }

    fn random(&mut self) -> f64 {
        self.0.random()
    }

    fn now_ms(&self) -> u64 {
        self.0.now_ms()
    }
}

/// The simulation's world with these files added, in which `say BOOM` panics.
pub(super) fn buggy(more: &[(&str, &str)]) -> Setup {
    let mut files = WorldFiles::read(&super::server().path(""), crate::harness::GAMES).unwrap();
    more.iter().for_each(|&(path, text)| files.insert(path, text));
    let world = chitter_script::load_world(&files, &Default::default(), crate::harness::GAMES);
    let setup = chitter_script::setup(world).unwrap();
    Setup { scripts: Rc::new(Buggy(setup.scripts)), ..setup }
}

/// Plays in that world.
pub(super) fn play(more: &[(&str, &str)], test: impl FnOnce(&mut Game) + Send) {
    let name = std::thread::current().name().unwrap_or_default().to_owned();
    let played = with_deep_stack(name, || {
        let mut game = Game::new(buggy(more), SavedWorld::default(), 1, START).unwrap();
        game.survive_panics();
        [ANN, BOB].into_iter().for_each(|user| enter(&mut game, user));
        test(&mut game);
    });
    assert!(played.is_some());
}

fn enter(game: &mut Game, user: UserId) {
    let name = NAMES[user.0 as usize - 1].to_owned();
    let newcomer = Newcomer { name, race: None, room: None, tutorial: false };
    game.apply(Input::enter(user, Role::Admin, Arrival::New(newcomer)));
}

fn heard(game: &mut Game) -> String {
    let texts = game.take_output().into_iter().filter_map(|output| match output {
        Output::Text(_, text) => Some(format!("{text}\n")),
        _ => None,
    });
    texts.collect()
}

#[track_caller]
pub(super) fn run(game: &mut Game, user: UserId, lines: &str) -> String {
    for line in lines.lines() {
        assert_eq!(game.apply(Input::line(user, line)), Applied::Done, "{line:?} panicked");
    }
    heard(game)
}

/// All that is stored, and who and what each room lists.
pub(super) fn state(game: &Game) -> (invariants::Records, Vec<String>) {
    let rooms = game.content().rooms.keys().map(|&id| {
        let mut mobs = Vec::from_iter(game.view_room(id).mobs.iter().map(|mob| mob.instance));
        mobs.sort();
        format!("{id}: {mobs:?}")
    });
    let census = game.census().into_iter().map(|zone| format!("{zone:?}"));
    (invariants::live(game), rooms.chain(census).collect())
}

/// Says whether the line panicked. If so, it must have left no trace.
#[track_caller]
pub(super) fn is_undone(game: &mut Game, user: UserId, line: &str) -> bool {
    game.take_output();
    game.take_changes(Urgency::All);
    let before = state(game);
    if game.apply(Input::line(user, line)) == Applied::Done {
        return false;
    }
    assert!(game.take_output().is_empty());
    assert_eq!(state(game), before);
    let records = game.records();
    for change in game.take_changes(Urgency::All) {
        match change {
            Change::Clock(_) => {}
            Change::Minigame { game, key, record: None } => {
                assert!(!before.0.contains_key(&("minigame".into(), format!("{game}/{key}"))))
            }
            change => assert!(records.contains(&change), "{change:?}"),
        }
    }
    true
}

#[test]
fn a_panic_between_taking_and_giving_costs_nobody_anything() {
    let script = "function onCommand_pass(rest, user) {
        const sword = user.GetBackpackItems()[0], bob = GetUser(2);
        user.TakeItem(sword);
        user.AddGold(-7);
        bob.SendText('Here it comes.');
        bob.Command('drop 1 gold', 1);
        console.log(rest);
        bob.GiveItem(sword);
        bob.AddGold(7);
        return true;
    }";
    play(&[("rooms/town/1.js", script), ("scripts/user.js", "")], |game| {
        let holdings = |game: &Game| {
            [ANN, BOB].map(|user| game.view_character(user).map(|it| (it.items, it.gold)).unwrap())
        };
        run(game, ANN, "get sword\ncommand imp despawn\ncommand imp despawn");
        assert!(is_undone(game, ANN, "pass BOOM"));
        game.apply(Input::Advance(START + 2 * SECOND));
        assert_eq!(holdings(game), [(vec![SWORD], 500), (vec![], 500)]);
        assert_eq!(game.panics(), 1);

        assert_has(&run(game, ANN, "pass it"), "Here it comes.");
        game.apply(Input::Advance(START + 4 * SECOND));
        assert_eq!(holdings(game), [(vec![], 493), (vec![SWORD], 506)]);
    });
}

#[test]
fn a_purchase_that_panics_costs_neither_gold_nor_stock() {
    play(&[("items/2-bun.js", "function onPurchase() { console.log('BOOM') }")], |game| {
        assert!(is_undone(game, ANN, "buy bun"));
        assert_has(&run(game, ANN, "buy potion"), "You buy");
    });
}

#[test]
fn a_mob_that_panics_in_every_round_holds_nobody_else_up() {
    let thief = "function onIdle(mob, room) { GetUser(1).AddGold(-1); console.log('BOOM') }";
    let donor = "function onIdle(mob, room) { GetUser(2).AddGold(1); return true }";
    let scripts = [("mobs/town/scripts/4-grocer.js", thief), ("mobs/town/scripts/5-imp.js", donor)];
    play(&scripts, |game| {
        assert_eq!(game.apply(Input::Advance(START + 5 * SECOND)), Applied::Done);
        assert_eq!([ANN, BOB].map(|user| game.view_character(user).unwrap().gold), [500, 515]);
        assert_eq!(game.panics(), 5);
    });
}

#[test]
fn a_login_that_panics_still_makes_its_character() {
    let script = "function onLogin(user) { user.GiveItem(1); console.log('BOOM') }";
    play(&[("scripts/user.js", script)], |game| {
        let ann = game.view_character(ANN).unwrap();
        assert_eq!(
            (game.panics(), ann.room, ann.hp, ann.items),
            (2, RoomId(1), ann.hp_max, vec![])
        );
        let changes = game.take_changes(Urgency::BeforeOutput);
        assert!(changes.iter().any(|it| matches!(it, Change::Character(ANN, _))));
    });
}

#[test]
fn a_move_at_a_table_is_undone_and_the_game_goes_on() {
    play(&[], |game| {
        run(game, ANN, "set =1 breach solo;say BOOM\nset =2 pass;say BOOM\nset =3 leave;say BOOM");
        assert!(is_undone(game, ANN, "=1") && !game.is_playing_minigame(ANN));
        run(game, ANN, "breach solo\nguide off");
        let table = run(game, ANN, "look");
        assert!(is_undone(game, ANN, "=2") && is_undone(game, ANN, "=3"));
        assert_eq!(run(game, ANN, "look"), table);
        assert_ne!(run(game, ANN, "pass\nlook"), table);
    });
}

/// A macro and what it queues are one step, so any command can be followed by a panic within its own.
#[test]
fn every_command_can_be_undone() {
    play(&[], |game| {
        let (mut random, mut deck) = (ChaCha8Rng::seed_from_u64(1), Deck::default());
        for (id, user) in HEIRLOOMS.zip([ANN, BOB].into_iter().cycle()) {
            game.apply(Input::Adjust(user, Adjustment::Item(ItemId(id))));
        }
        let (mut undone, steps) = (0, usages(crate::harness::GAMES).count() * 3 / 2);
        for step in 0..steps {
            let user = [ANN, BOB][random.random_range(0..2)];
            [ANN, BOB].into_iter().for_each(|user| enter(game, user));
            run(game, user, "skillset all 4\npaz");
            let line = match step % 3 {
                _ if game.is_playing_minigame(user) => "leave".to_owned(),
                0 | 1 => deck.deal(&mut random).1,
                _ => lines::everyday(&mut random),
            };
            // This has the other player say the word once the line is done, even if that is `quit`.
            run(game, user, &format!("set =1 say SOON;{line}"));
            undone += usize::from(is_undone(game, user, "=1"));
            run(game, user, &line);
            game.apply(Input::Advance(game.now() + 300));
        }
        assert!(undone > steps / 2, "only {undone} were undone");
        assert_eq!(game.panics(), undone as u64);
    });
}
