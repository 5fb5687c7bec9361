//! Blows, targets, fleeing and chasing.

use super::world::{DEADLY, PUPPET, TOUGH, World, assert_within};

fn arena(character: &str, keys: &str) -> World {
    World::row(3).mob(1, "troll", character, keys).spawns(1, "{mobid: 1}")
}

#[test]
fn the_first_blow_falls_next_round_and_a_mob_fights_back() {
    let mut play = arena(TOUGH, "").play();
    assert_eq!(play.run("attack troll"), "You attack the troll!\n");
    let round = play.run("/wait");
    let attackers: Vec<_> = round.lines().map(|line| &line[..3]).collect();
    assert_eq!(attackers, ["You", "The"], "{round}");
}

#[test]
fn a_player_fights_back_only_when_told_to() {
    let mut play = arena(TOUGH, "hostile: true").play();
    play.expect("/wait", "The troll attacks you!");
    play.expect_not("/wait 10 rounds", "You ");
    play.expect("attack", "You attack the troll!");
}

#[test]
fn players_cannot_fight_each_other() {
    World::row(1).play().expect("/as Bob\nattack ash", "Players cannot fight each other");
}

#[test]
fn a_fighter_cannot_walk_rest_search_or_quit() {
    let mut play = arena(TOUGH, "").play();
    play.run("attack troll");
    for line in ["east", "go east", "rest", "search", "quit"] {
        play.expect(line, "You can't");
    }
}

#[test]
fn a_weapon_hits_at_the_formulas_rate_for_its_dice() {
    let world = arena(TOUGH, "").item(1, "pin", "type: weapon, damage: {diceroll: 2@1d1+1}");
    let mut play = world.play();
    let seen = play.obtain(&[1]).run("wield pin\nattack troll\n/wait 400 rounds");
    let count = |words| seen.matches(words).count();
    let (plain, critical) = (count("the troll for 2."), count("the troll for 4: a critical"));
    assert_eq!(plain + critical + count("You miss"), 800);
    assert_within(plain + critical, 205..=275);
    assert_within(critical, 4..=22);
    let troll = &play.state().room_mobs[0];
    assert_eq!((troll.hp_max - troll.hp) as usize, 2 * plain + 4 * critical);
}

#[test]
fn armour_stops_half_of_its_points_in_percent_on_average() {
    let armoured = "stats: {vitality: {training: 100000}}, equipment: {body: {itemid: 2}}";
    let world = arena(armoured, "").item(2, "plate", "type: body, damagereduction: 100");
    let mut play = world.item(1, "pin", "type: weapon, damage: {diceroll: 1d1+19}").play();
    let seen = play.obtain(&[1]).run("wield pin\nattack troll\n/wait 500 rounds");
    let troll = &play.state().room_mobs[0];
    assert_within((troll.hp_max - troll.hp) as usize / seen.matches("You hit").count(), 9..=11);
}

#[test]
fn everyone_whose_foe_falls_turns_to_the_next_attacker() {
    let world = World::row(1).mob(1, "rat", "", "").mob(2, "troll", TOUGH, "");
    let mut play = world.spawns(1, "{mobid: 1}, {mobid: 2}").script("mob", 2, PUPPET).play();
    play.run("attack rat\ndo attack ash\n/as Bob");
    play.slay("rat");
    play.expect("/as Ash", "You turn to face the troll.");
    play.expect("/wait", "You ");
}

#[test]
fn losing_a_foe_does_not_cancel_a_flight() {
    let world = World::row(2).mob(1, "rat", "", "").mob(2, "troll", TOUGH, "hostile: true");
    let mut play = world.spawns(1, "{mobid: 1}, {mobid: 2}").script("mob", 1, PUPPET).play();
    let seen = play.run("/wait\nattack rat\nflee\ndo suicide\n/wait");
    assert!(seen.contains("cuts off your escape") || seen.contains("You break away"), "{seen}");
}

#[test]
fn each_attacker_gets_a_chance_to_stop_a_flight() {
    for (count, range) in [(1, 23..=37), (2, 5..=14)] {
        let world = World::row(2).mob(1, "troll", TOUGH, "hostile: true");
        let fled = world.spawns(1, &format!("{{mobid: 1, count: {count}}}")).percent(|play| {
            play.run("/wait\nflee\n/wait");
            play.here() == 2
        });
        assert_within(fled, range);
    }
}

#[test]
fn nobody_flees_by_a_hidden_exit() {
    let world = World::row(1).exit(1, "crack", 2, "secret: true").mob(1, "troll", "", "");
    world.spawns(1, "{mobid: 1}").play().expect("attack troll\nflee", "There is no getting away.");
}

#[test]
fn a_combat_command_replaces_the_blow() {
    let mut play = arena(TOUGH, "activitylevel: 100, combatcommands: 'say Ha;say Ho'").play();
    let seen = play.run("attack troll\n/wait 5 rounds");
    assert_eq!((seen.matches("\"Ho\"").count(), seen.matches("The troll").count()), (5, 10));
}

#[test]
fn consider_tells_easy_from_deadly() {
    arena("", "").play().expect("consider troll", "no trouble at all");
    arena(DEADLY, "").play().expect("con troll", "certainly kill you");
}
