//! Pets: buying, carrying, feeding, biting, and their scripts.

use super::world::{TOUGH, World};
use crate::harness::Play;

const CAT: &str = "{type: cat, abilities: [{levelgranted: 1}, {levelgranted: 2, buffids: [1]}]}";

fn world() -> World {
    let wares = "{pettype: mule, price: 1}, {pettype: cat, price: 1}, {pettype: dog, price: 1}";
    World::row(2)
        .item(1, "nut", "")
        .item(2, "fish", "type: food, subtype: edible")
        .buff(1, "purr", "")
        .file(
            "pets/mule.yaml",
            "{type: mule, capacity: 2, statmods: {healthmax: 10}, buffids: [1]}",
        )
        .file("pets/cat.yaml", CAT)
        .file("pets/dog.yaml", "{type: dog, roundactchance: 100, damage: {diceroll: 1d1+6}}")
        .mob(1, "breeder", &format!("{TOUGH}, shop: [{wares}]"), "")
        .spawns(1, "{mobid: 1}")
}

fn with_dog(script: &str) -> Play {
    let mut play = world().file("pets/dog.js", script).play();
    play.run("buy dog");
    play
}

#[test]
fn a_pet_lends_its_mods_and_buffs_until_it_is_replaced() {
    let mut play = world().play();
    play.run("buy mule\nquit\n/as Ash");
    assert_eq!((play.state().hp_max, play.buffs(), play.state().gold), (16, vec![1], 24));
    play.run("buy cat");
    assert_eq!((play.state().hp_max, play.buffs()), (6, vec![]));
}

#[test]
fn a_pet_carries_up_to_its_capacity_and_nothing_goes_with_it() {
    let mut play = world().play();
    play.obtain(&[1, 1, 2]).run("buy mule\ngive nut to pet\ngive fish mule");
    play.expect("give nut to pet", "can carry 2 items");
    play.expect("quit\n/as Ash\nget fish from pet\nlook pet", "It carries: nut\n");
    assert_eq!(play.pack(), [1, 2]);
    play.run("buy cat");
    assert_eq!(play.pack(), [1, 2, 1]);
}

#[test]
fn a_named_pet_answers_to_its_name_for_everyone() {
    let mut play = world().play();
    play.expect("pet name Rex", "You have no pet");
    play.expect("buy dog\npet name R2", "A name is");
    play.expect("pet name rex\n/as Bob\npet rex", "You stroke Rex.");
}

#[test]
fn a_full_pet_grows_at_the_days_end_and_a_starving_one_wastes() {
    let mut play = world().play();
    play.obtain(&[1, 2, 2]).expect("buy cat\nfeed nut", "will not eat");
    play.expect("feed fish\nfeed fish", "is full");
    assert_eq!(play.pack(), [1, 2]);
    play.expect("/wait 900 rounds", "is level 2, and satisfied");
    assert_eq!(play.buffs(), [1]);
    play.expect("/wait 2700 rounds", "is level 1, and starving");
    assert_eq!(play.buffs(), [0; 0]);
}

#[test]
fn a_pet_bites_in_one_round_in_five() {
    let seen = with_dog("").run("attack breeder\n/wait 400 rounds");
    let bites = seen.matches("jumps in, and hurts the breeder for 7").count();
    assert!((55..=105).contains(&bites), "{bites}");
}

#[test]
fn a_pet_acts_only_out_of_combat() {
    let mut play =
        with_dog("function PetAct(pet, owner, room) { room.SendText(pet.Type() + '!') }");
    play.expect("/wait 1 round", "dog!");
    play.expect_not("attack breeder\n/wait 3 rounds", "dog!");
}

#[test]
fn a_pets_verb_beats_a_command_that_begins_with_it() {
    let mut play = with_dog(
        "function onCommand_cons(rest, pet, owner) { owner.SendText('Stays ' + rest); return true }
        function onCommand(cmd, rest, pet, owner) { return cmd == 'east' }",
    );
    play.expect("cons put", "Stays put");
    play.run("east");
    assert_eq!(play.here(), 1);
}

#[test]
fn a_missing_pet_does_nothing_until_it_returns() {
    let mut play = with_dog(
        "function onCommand_shoo(rest, pet) { pet.GoMissing(3); return true }
        function PetAct(pet, owner) { owner.SendText('Acts') }
        function PetLeave(pet, owner) { owner.SendText('Leaves') }
        function PetReturn(pet, owner) { owner.SendText('Returns') }",
    );
    play.expect("shoo\npet", "Leaves\nYou have no pet with you");
    let seen = play.run("/wait 3 rounds");
    assert!(seen.contains("Returns") && !seen.contains("Acts"), "{seen}");
}

#[test]
fn a_pet_is_seen_in_the_room_by_its_owner_and_by_others() {
    let mut play = world().play();
    play.expect("buy dog\npet name Rex\nlook", "Rex (your pet)");
    play.expect("/as Bob\nlook", "Ash (with Rex)");
    play.expect("look rex", "Rex, Ash's dog");
}

#[test]
fn a_muted_player_cannot_name_a_pet() {
    let mut play = world().play();
    play.expect(
        "buy dog\n/as Bob\nmute ash\n/as Ash\npet name Rude",
        "muted you.\nAn admin has muted",
    );
    play.expect_not("look", "Rude");
}

#[test]
fn a_pet_fights_in_its_own_words_for_each_audience() {
    let words = "toowner: '{petname} nips {targetname} for {damage}', totarget: '{petname} nips you', \
                 toroom: '{petname} worries {targetname}', miss: '{petname} snaps at air'";
    let ability =
        format!("combatchance: 100, damage: {{diceroll: 1d1}}, attackmessages: {{{words}}}");
    let world =
        world().file("pets/dog.yaml", &format!("{{type: dog, abilities: [{{{ability}}}]}}"));
    let mut play = world
        .rules(
            "combat: {formulas: contest, pvp: enabled, pvp_level: 0}, progression.health_base: 999",
        )
        .play();
    let seen = play.run("buy dog\n/as Bob\n/as Cyd\n/as Ash\nattack bob\n/wait 30 rounds");
    assert!(seen.contains("Dog nips Bob for 1") && seen.contains("Dog snaps at air"), "{seen}");
    play.expect("/as Bob", "Dog nips you");
    play.expect("/as Cyd", "Dog worries Bob");
}

#[test]
fn under_the_contest_formulas_a_dual_wielders_pet_bites_once_for_each_pass() {
    let bite =
        "combatchance: 100, damage: {diceroll: 1d1}, attackmessages: {toowner: SNAP, miss: SNAP}";
    let mut play = world()
        .rules("combat.formulas: contest")
        .item(3, "dirk", "type: weapon, damage: {diceroll: 1d1}")
        .file("pets/dog.yaml", &format!("{{type: dog, abilities: [{{levelgranted: 1, {bite}}}]}}"))
        .play();
    play.obtain(&[3, 3]).run("buy dog\nskillset dual-wield 4\nwield dirk\nwield dirk");
    assert_eq!(play.state().worn.len(), 2);
    play.run("attack breeder\n/wait 1 round");
    assert_eq!(play.run("/wait 20 rounds").matches("SNAP").count(), 20);
}
