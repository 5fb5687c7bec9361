//! Banks, storage, auctions, letters and other characters: nothing is lost, and nothing doubled.

use std::collections::BTreeMap;

use chitter_content::RuleOverrides;
use chitter_game::{
    Adjustment, Arrival, Change, Game, Input, Newcomer, Output, Role, SavedActor, SavedWorld,
    Urgency, UserId,
};
use chitter_script::load_world;

use super::world::{World, ids};

fn world() -> World {
    World::row(2)
        .room(1, "isbank: true, isstorage: true, ischaracterroom: true")
        .race(4, "elf", "selectable: true")
        .item(1, "nut", "")
        .item(2, "tonic", "type: potion, subtype: drinkable, uses: 2")
        .item(3, "relic", "questtoken: 1-start")
        .quest(1, "Relic", "")
        .mob(1, "broker", "shop: [{mobid: 2, price: 5}]", "")
        .mob(2, "sellsword", "", "")
}

#[test]
fn a_bank_moves_only_gold_that_is_there() {
    let mut play = world().play();
    play.run("deposit 26\ndeposit -5\ndeposit 0\nwithdraw 101\nwithdraw 1.5\nwithdraw lots");
    play.expect("bank", "100 gold in the bank, and 25 gold on you");
    play.expect("bank deposit 5 gold\nbank withdraw 30", "75 gold in the bank, and 50 gold on you");
    play.expect("deposit all\nquit\n/as Ash\nwithdraw all", "You take out 125 gold");
    play.expect("east\ndeposit 1", "You aren't in a bank");
}

#[test]
fn death_spares_the_bank() {
    world().play().expect("/set level 9\ndeposit 20\nsuicide\nbank", "120 gold in the bank, and 0");
}

#[test]
fn what_does_not_divide_stays_with_the_sharer() {
    let mut play = world().play();
    play.expect("share 5 gold", "None of your party");
    play.recruit("Bob");
    play.run("share 99 gold\nshare 7 gold");
    assert_eq!(play.state().gold, 22);
    play.run("/as Bob");
    assert_eq!(play.state().gold, 28);
}

#[test]
fn storage_gives_back_the_very_item_and_only_to_its_owner() {
    let mut play = world().play();
    play.obtain(&[1, 2]).run("drink tonic\nstore all\nquit");
    play.expect("/as Bob\nunstore tonic", "You have no \"tonic\" in storage");
    play.run("/as Ash\nunstore tonic\nunstore tonic\ndrink tonic");
    play.expect("east\nunstore nut", "You aren't in a storeroom");
    play.run("west\nstorage remove all");
    assert_eq!(play.pack(), [1]);
}

#[test]
fn full_storage_takes_nothing() {
    let mut play = world().play();
    play.obtain(&[1; 100]).run("store all");
    play.obtain(&[2]).expect("store tonic", "Storage holds 100 items");
    assert_eq!(play.pack(), [2]);
}

#[test]
fn the_highest_bidder_gets_the_lot_and_the_seller_the_price() {
    let mut play = world().play();
    play.obtain(&[1, 2]).expect("auction nut\nauction tonic", "One auction at a time");
    play.expect("bid 5", "your own lot");
    play.expect("/as Bob\nbid 26", "You have only 25");
    play.expect("bid 10\n/as Cat\nbid 10", "more than 10");
    play.run("auction bid 12\n/wait 3 real minutes");
    let mut after = |name: &str| {
        play.run(&format!("/as {name}\ninbox\ninbox\ninbox old"));
        (play.state().gold, play.pack())
    };
    assert_eq!(["Ash", "Bob", "Cat"].map(&mut after), [(37, vec![2]), (25, vec![]), (13, vec![1])]);
    play.expect("auction history", "The nut went for 12 gold");
}

#[test]
fn raising_ones_own_bid_costs_the_difference() {
    let mut play = world().play();
    play.obtain(&[1]).run("auction nut\n/as Bob\nbid 20\nbid 24");
    assert_eq!(play.state().gold, 1);
    play.expect("bid all\nauction", "The bid is 25 gold");
}

#[test]
fn an_unsold_lot_and_an_absent_losers_gold_come_back_by_letter() {
    let mut play = world().play();
    play.obtain(&[1, 3]).expect("auction relic", "You may yet need that");
    play.expect("auction nut\nquit\n/wait 3 real minutes\n/as Ash", "1 unread letter");
    play.run("inbox clear\ninbox");
    assert_eq!(play.pack(), [3, 1]);
    play.run("auction nut\n/as Bob\nbid 10\nquit\n/as Cat\nbid 11\n/as Bob\ninbox");
    assert_eq!(play.state().gold, 25);
}

#[test]
fn a_late_bid_leaves_time_for_an_answer() {
    let mut play = world().play();
    play.obtain(&[1]).run("auction nut\n/wait 44 rounds\n/as Bob\nbid 1\n/wait 2 rounds");
    play.expect("/as Cat\nset auction off\nbid 2", "You bid 2");
    play.expect_not("/wait 3 rounds", "[auction]");
    play.expect("inbox", "You won the nut");
}

#[test]
fn a_letter_reaches_everyone_and_pays_once() {
    let mut play = world().play();
    play.run("/as Bob\nquit\n/as Ash\nmudmail Go with care with 7 gold\nmudmail Eat with item 1");
    play.expect("/as Bob\ninbox check\ninbox", "From Ash: Go with care\n");
    play.expect("inbox\ninbox old\ninbox clear\ninbox old", "You have none");
    assert_eq!((play.state().gold, play.pack()), (32, vec![1]));
}

#[test]
fn a_full_inbox_never_drops_an_unread_letter() {
    let mut play = world().play();
    play.run(&"mudmail Here with 1 gold\n".repeat(60));
    play.run("inbox");
    assert_eq!(play.state().gold, 85);
}

#[test]
fn another_character_has_its_own_things_and_shares_storage() {
    let mut play = world().play();
    play.obtain(&[1, 2]).run("store nut\ncharacter create Elm elf\ncharacter change elm");
    let state = play.state();
    assert_eq!((state.name.as_str(), state.gold, state.hp, state.mana), ("Elm", 0, 6, 5));
    play.expect("unstore nut\nquit\n/as Ash\nbank", "0 gold in the bank");
    play.expect("character view ash", "has: tonic, 25 gold");
    assert_eq!(play.pack(), [1]);
    play.expect("character change ash\nstorage", "nothing in storage");
    assert_eq!((play.pack(), play.state().gold), (vec![2], 25));
}

#[test]
fn a_new_characters_name_must_be_free_and_their_number_is_limited() {
    let mut play = world().rules("world.alts: 1").play();
    play.run("/as Bob\ncharacter create Oak\nquit\n/as Ash");
    for name in ["ash", "bob", "oak", "broker"] {
        play.expect(&format!("character create {name}"), "That name is taken");
    }
    play.expect("character create Elm ogre", "The races are: elf");
    play.expect("character create Elm\ncharacter create Fir", "and no more");
    play.expect("character delete elm\ncharacter", "  Elm");
    play.expect("character delete elm forever\n/as Cat\ncharacter create Elm", "Elm is ready");
}

#[test]
fn changing_character_escapes_neither_a_fight_nor_a_muting() {
    let mut play = world().play();
    play.expect("mute ash\ncharacter create Elm\ncharacter change elm\nsay hi", "has muted you");
    play.expect("spawn mob 2\nattack sellsword\ncharacter change ash", "middle of a fight");
}

const ASH: UserId = UserId(1);
const BOB: UserId = UserId(2);
const CAT: UserId = UserId(3);
const MINUTE: u64 = 60_000;

/// A game, and the store that gets only its urgent changes.
struct Server {
    world: World,
    game: Game,
    saved: SavedWorld,
    characters: BTreeMap<UserId, SavedActor>,
}

impl Server {
    fn new(world: World) -> Self {
        let mut game = Self::boot(&world, SavedWorld::default(), 0);
        for (user, name) in [(ASH, "Ash"), (BOB, "Bob"), (CAT, "Cat")] {
            let new = Newcomer { name: name.into(), race: None, room: None, tutorial: false };
            game.apply(Input::enter(user, Role::Admin, Arrival::New(new)));
        }
        game.apply(Input::Adjust(ASH, Adjustment::Item(chitter_content::ItemId(1))));
        Self { world, game, saved: SavedWorld::default(), characters: BTreeMap::new() }
    }

    fn boot(world: &World, saved: SavedWorld, now: u64) -> Game {
        let loaded = load_world(&world.files(), &RuleOverrides::default(), &[]);
        Game::new(chitter_script::setup(loaded).unwrap(), saved, 0, now).unwrap()
    }

    /// Runs a line, and then stops without warning and starts again. Gives what was seen.
    fn run(&mut self, user: UserId, line: &str) -> String {
        self.game.take_output();
        self.game.apply(Input::line(user, line));
        let seen = self.game.take_output().into_iter().filter_map(|it| match it {
            Output::Text(to, text) if to == user => Some(format!("{text}\n")),
            _ => None,
        });
        let seen = seen.collect();
        self.restart(0);
        seen
    }

    fn restart(&mut self, downtime: u64) {
        for change in self.game.take_changes(Urgency::BeforeOutput) {
            match change {
                Change::Character(user, it) => drop(self.characters.insert(user, it)),
                other => self.saved.apply(other),
            }
        }
        self.game = Self::boot(&self.world, self.saved.clone(), self.game.now() + downtime);
        for (&user, saved) in &self.characters {
            self.game.apply(Input::enter(
                user,
                Role::Admin,
                Arrival::Returning(Box::new(saved.clone())),
            ));
        }
    }

    fn has(&self, user: UserId) -> (u64, Vec<i32>) {
        let view = self.game.view_character(user).unwrap();
        (view.gold, ids(&view.items))
    }
}

#[test]
fn a_restart_after_every_step_costs_no_bank_storage_or_character_anything() {
    let mut server = Server::new(world());
    for line in ["deposit 20", "store nut", "character create Elm", "character change elm"] {
        server.run(ASH, line);
    }
    assert!(server.run(BOB, "character create Elm").contains("taken"));
    for line in ["unstore nut", "unstore nut", "drop nut", "character change ash"] {
        server.run(ASH, line);
    }
    for line in ["withdraw all", "withdraw all", "get all", "unstore all"] {
        server.run(ASH, line);
    }
    assert_eq!(server.has(ASH), (125, vec![1]));
}

#[test]
fn an_auction_survives_restarts_and_ends_even_while_the_game_is_down() {
    for is_down in [false, true] {
        let mut server = Server::new(world());
        for (user, line) in [(ASH, "auction nut"), (BOB, "bid 10"), (CAT, "bid 12")] {
            server.run(user, line);
        }
        match is_down {
            true => server.restart(9 * MINUTE),
            false => _ = server.game.apply(Input::Advance(9 * MINUTE)),
        }
        for user in [ASH, BOB, CAT, ASH, BOB, CAT] {
            server.run(user, "inbox");
        }
        let all = [ASH, BOB, CAT].map(|user| server.has(user));
        assert_eq!(all, [(37, vec![]), (25, vec![]), (13, vec![1])]);
    }
}

#[test]
fn a_mercenary_and_its_load_survive_a_restart() {
    let mut server = Server::new(world().spawns(1, "{mobid: 1}"));
    for line in ["hire sellsword", "give nut to sellsword", "ask sellsword to give nut to ash"] {
        server.run(ASH, line);
    }
    assert_eq!(server.has(ASH), (20, vec![1]));
    assert_eq!(server.game.view_character(ASH).unwrap().room_mobs.len(), 2);
}

#[test]
fn a_restart_brings_no_second_guide() {
    let mut server = Server::new(world().mob(38, "guide", "", ""));
    server.run(ASH, "east");
    server.game.apply(Input::line(ASH, "east"));
    server.game.apply(Input::line(ASH, "west"));
    assert_eq!(server.game.view_character(ASH).unwrap().room_mobs.len(), 1);
}
