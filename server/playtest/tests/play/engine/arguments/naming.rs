//! Particular lines that could be taken in more than one way.

use crate::{
    engine::world::{PUPPET, TOUGH, World, ids},
    harness::{Play, seed},
};

fn world() -> World {
    let weapon = "type: weapon, damage: {diceroll: 1d4}, value: 40";
    World::row(2)
        .item(1, "old coin", "")
        .item(2, "long sword", weapon)
        .item(3, "short sword", weapon)
        .item(4, "2 handed sword", weapon)
        .item(5, "letter from home", "")
        .item(6, "letter from the bank", "")
        .item(7, "hat", "type: head")
        .item(8, "bun", "type: food")
        .item(9, "all seeing eye", "")
        .item(10, "gold ring", "type: ring")
        .mob(1, "town guard", TOUGH, "")
        .mob(2, "pirate", TOUGH, "")
}

fn beside_bob(items: &[i32]) -> Play {
    let mut play = world().play();
    play.run("/as Bob\n/as Ash\n/set gold 500");
    play.obtain(items);
    play
}

fn shop(wares: &str) -> Play {
    let world = world().mob(3, "smith", &format!("{TOUGH}, shop: [{wares}]"), "");
    world.spawns(1, "{mobid: 3}").play()
}

#[test]
fn a_coin_is_an_item_before_it_is_money() {
    for line in ["give coin to bob", "give bob coin", "drop coin", "give all coins to bob"] {
        let mut play = beside_bob(&[1]);
        play.run(line);
        assert_eq!((play.pack(), play.state().gold), (vec![], 500), "{line}");
    }
}

#[test]
fn nobody_hands_over_a_purse_without_saying_so() {
    let mut play = beside_bob(&[10]);
    for line in ["give gold to bob", "give coin to bob", "give coins to bob", "drop gold"] {
        play.expect(line, "How much?");
    }
    play.obtain(&[1, 1]).expect("give 2 coins to bob", "Which do you mean?");
    assert_eq!((play.pack(), play.state().gold), (vec![10, 1, 1], 500));
    play.run("give 2 gold to bob\ngive 2 old coins to bob\ngive all gold to bob");
    assert_eq!((play.pack(), play.state().gold), (vec![10], 0));
}

#[test]
fn wares_are_counted_as_the_list_has_them() {
    let mut play = shop("{itemid: 2, price: 1}, {itemid: 3, price: 2}");
    play.expect("buy 9.sword", "Nobody here sells");
    play.expect("buy sword", "1.sword (long sword) or 2.sword (short sword)");
    play.run("buy 2.sword\nbuy 2 sword#1");
    assert_eq!((play.pack(), play.state().gold), (vec![3, 2, 2], 21));
}

#[test]
fn a_whole_name_comes_before_a_number_or_a_preposition_in_it() {
    let mut play = shop("{itemid: 2, price: 1}, {itemid: 4, price: 2}");
    play.run("buy 2 handed sword\nspawn item 5\nspawn item 6\nget letter from the bank");
    assert_eq!(play.pack(), [4, 6]);
    play.expect("buy 2 sword", "Which do you mean?");
    play.obtain(&[9]).run("drop all seeing eye\ndrop 2 handed sword");
    assert_eq!(play.pack(), [6]);
}

#[test]
fn a_source_that_is_not_here_is_not_the_ground() {
    let mut play = world().play();
    play.expect("spawn item 7\nget hat from the wardrobe", "no \"the wardrobe\" here");
    play.expect("loot wardrobe", "no \"wardrobe\" here");
    assert_eq!(play.pack(), [0; 0]);
}

#[test]
fn a_count_is_exact_or_refused() {
    let mut play = beside_bob(&[8, 8, 8]);
    play.expect("give 4 buns to bob", "only 3");
    play.expect("eat all.bun", "one at a time");
    play.expect("trash all", "one at a time");
    play.expect("give 2 buns to bob", "You give the bun (x2) to Bob.");
    assert_eq!(play.pack(), [8]);
}

#[test]
fn capitals_work_in_words_that_help_does_not_show() {
    let mut play = world().play();
    play.run("spawn item 7\nPICK UP HAT\nPUT ON HAT");
    assert_eq!(ids(&play.state().worn), [7]);
    play.expect("TAKE OFF HAT\nPUT HAT DOWN", "You drop the hat.");
    play.expect("skillset portal 3\nPORTAL SET", "set to lead here");
}

#[test]
fn an_exit_is_taken_only_by_its_name_alone() {
    let mut play = world().exit(1, "hay stash", 2, "").exit(1, "north", 2, "").play();
    play.obtain(&[8]).expect("stash bun", "You hide the bun");
    play.expect("north is where the ogre lives", "Type north alone");
    play.expect("n is that way\nhay is for horses\nea some", "not a command");
    play.expect("climb xyzzy", "can't go that way");
    assert_eq!(play.here(), 1);
    for line in ["hay stash", "HAY ST", "stash", "go to the hay stash"] {
        play.run(&format!("teleport 1\n{line}"));
        assert_eq!(play.here(), 2, "{line}");
    }
}

#[test]
fn a_player_cannot_pass_for_a_mob() {
    let mut play = world().spawns(1, "{mobid: 1}").play();
    play.expect(
        "/as Guard\n/as Ash\ngive 5 gold to guard",
        "(town guard) or 2.guard (Guard, a player)",
    );
    assert_eq!(play.state().gold, 25);
    play.expect("give 5 gold to 2.guard", "You give 5 gold to Guard.");
    play.expect("attack guard", "You attack the town guard!");
}

#[test]
fn a_name_does_not_pass_to_a_longer_one_when_its_owner_leaves() {
    let mut play = world().play();
    play.expect("/as Annabel\n/as Ann\neast\n/as Ash\ngive 5 gold to ann", "nobody called \"ann\"");
    play.expect("give 5 gold to anna", "to Annabel.");
}

#[test]
fn the_middle_of_a_word_is_not_enough_to_start_a_fight() {
    let mut play = world().spawns(1, "{mobid: 2}").play();
    play.expect("attack rat", "Is this what you mean?");
    play.expect("attack 1.rat", "You attack the pirate!");
}

#[test]
fn copies_that_differ_are_different_things() {
    let mut play = beside_bob(&[2]);
    play.run("skillset enchant 1\nenchant sword");
    play.obtain(&[2]).expect("trash long sword", "(long sword, enchanted) or 2.long sword");
    play.expect("trash !2:00000001", "You aren't carrying");
    assert_eq!(play.pack(), [2, 2]);
}

#[test]
fn staff_are_told_when_a_command_is_not_for_one_player() {
    let mut play = world().play();
    play.expect_not("/as Pia\n/as Ash\ninventory Pia", "carrying");
    play.expect("mudmail Pia sorry with item 5", "goes to every player");
    play.expect("/as Pia\ninbox", "no new letters");
    play.expect("/as Ash\nmudmail \"Pia has won\" with item 5\n/as Pia\ninbox", "Ash: Pia has won");
}

#[test]
fn a_social_at_nobody_is_refused() {
    let mut play = beside_bob(&[]);
    play.expect("bow to cat", "nobody called \"cat\"");
    play.expect("BOW TO BOB", "Ash bows to Bob.");
}

#[test]
fn a_mob_drops_the_words_that_it_cannot_use_and_is_never_asked() {
    let world = world().mob(3, "imp", "items: [{itemid: 2}, {itemid: 3}]", "maxwander: -1");
    let mut play = world.spawns(1, "{mobid: 3}").script("mob", 3, PUPPET).play();
    play.run("do give sword ash\ndo wander loot");
    assert_eq!((play.pack(), play.census()), (vec![2], [0, 1]));
}

#[test]
fn a_lesson_is_passed_only_by_a_command_that_works() {
    let mut play = Play::default_world(seed(0));
    let step = |play: &Play| play.state().quests.join(" ");
    play.run("questtoken 1-start\nlook fountian");
    assert_eq!(step(&play), "1-start");
    play.run("look odile\ntalk odile\nequip pokr");
    assert_eq!(step(&play), "1-equip");
    play.run("equip poker\nconsider nobody");
    assert_eq!(step(&play), "1-consider");
    play.run("questtoken 1-train\ntrain speed");
    assert_eq!(step(&play), "1-train");
}

#[test]
fn a_pet_cannot_pass_for_a_player() {
    let world = world().file("pets/mule.yaml", "{type: mule, capacity: 2}");
    let world = world.mob(3, "dealer", "shop: [{pettype: mule, price: 1}]", "");
    let mut play = world.spawns(1, "{mobid: 3}").play();
    play.run("/as Bob\n/as Ash\nbuy mule\npet name Bob");
    play.obtain(&[8]).expect("give bun to bob", "(Bob, a player) or 2.bob (Bob, a pet)");
    play.expect("look bob", "level 1 human");
}

#[test]
fn an_inventory_can_be_of_one_name_or_type() {
    let mut play = beside_bob(&[2, 7, 8]);
    assert_eq!(play.run("inventory weapon"), "Of those, you are carrying: long sword\n");
    assert_eq!(play.run("i BUN"), "Of those, you are carrying: bun\n");
}

#[test]
fn a_noun_answers_to_its_start() {
    world().room(1, "nouns: {fountain: It is dry.}").play().expect("look fount", "It is dry.");
}

#[test]
fn a_mercenary_is_of_the_level_that_was_listed() {
    let world =
        world().zone("autoscale: {minimum: 2, maximum: 3}").mob(4, "knight", "level: 15", "");
    let world = world.mob(3, "broker", "shop: [{mobid: 4, price: 1}]", "");
    world.spawns(1, "{mobid: 3}").play().expect("buy knight\nlook knight", "level 15");
}

#[test]
fn items_that_work_by_scripts_are_asked_about_too() {
    let script = "function onCommand_wave(user, item) { user.SendText('Waved ' + item.ItemId()); return true }";
    let mut play = world().script("item", 2, script).script("item", 3, script).play();
    play.obtain(&[2, 3]).expect("wave sword", "Which do you mean?");
    play.expect("wave 2.sword", "Waved 3");
}

#[test]
fn a_gift_by_mail_that_is_not_understood_is_not_sent_as_words() {
    let mut play = world().play();
    for gift in ["gold 5", "5 gold and item 7", "item 7 and 5 gold", "5x gold"] {
        play.run(&format!("mudmail sorry with {gift}"));
        play.expect("inbox", "no new letters");
    }
    play.expect("mudmail done with gold farming\ninbox", "done with gold farming");
}
