//! Spells that need no script, and items that cast spells.

use chitter_game::Role;
use chitter_playtest::Start;

use super::world::{TOUGH, World};
use crate::harness::Play;

fn spell(world: World, id: &str, keys: &str) -> World {
    world.file(&format!("spells/{id}.yaml"), &format!("{{spellid: {id}, {keys}}}"))
}

fn tower() -> World {
    let world = spell(World::row(2), "fire", "name: Fire, cost: 999, damage: 4, levelpercent: 50");
    let world = spell(world, "cure", "name: Cure, heal: 5, removebuffids: [2]");
    spell(world, "bless", "name: Bless, buffids: [1]")
        .buff(1, "blessed", "triggercount: 99")
        .buff(2, "sick", "triggercount: 99")
        .item(1, "wand", "type: wand, spells: fire, spelllevel: 10, uses: 3, value: 40")
        .item(2, "potion", "type: potion, spells: [cure, bless]")
        .item(3, "staff", "type: staff, spells: fire, spelllevel: 2, keepwhenspent: true")
        .item(4, "scroll", "type: scroll, spells: cure")
        .mob(1, "rat", TOUGH, "")
        .mob(2, "bat", TOUGH, "")
        .spawns(1, "{mobid: 1}, {mobid: 2}")
}

fn wounds(play: &Play) -> Vec<i32> {
    play.room(1).mobs.iter().map(|mob| mob.hp_max - mob.hp).collect()
}

#[test]
fn a_wand_needs_no_skill_or_mana_and_crumbles_after_its_charges() {
    let mut play = tower().play();
    let mana = play.run("status");
    play.obtain(&[1]).expect("look wand", "(casts Fire, 3 charges left)");
    play.expect("use wand on rat", "Your Fire hurts the rat for 9.\nThe wand has 2 charges left.");
    assert_eq!((wounds(&play), play.run("status")), (vec![9, 0], mana));
    assert!(play.state().fighting);
    play.expect("use wand on bat", "only one such charge in a round");
    play.expect("/wait 1 round\nuse wand\n/wait 1 round\nuse wand", "The wand crumbles to dust.");
    assert_eq!(play.pack(), [0; 0]);
}

#[test]
fn a_potion_casts_each_spell_on_its_drinker_and_a_scroll_on_anyone() {
    let mut play = tower().play();
    play.obtain(&[2, 4]).expect("use potion on rat", "cannot be aimed");
    play.expect("/set hp 1\nbuff 2\ndrink potion", "Your Cure heals you for 5.");
    assert_eq!((play.state().hp, play.buffs(), play.pack()), (6, vec![1], vec![4]));
    play.run("/as Bob\n/set hp 1\n/as Ash\nrecite scroll bob");
    play.expect("/as Bob", "Ash's Cure heals you for 5.");
}

#[test]
fn a_staff_strikes_all_who_may_be_harmed_and_stays_when_spent() {
    let mut play = tower().play();
    play.run("/as Bob\n/as Ash");
    play.obtain(&[3]).expect("brandish staff", "The staff is spent.");
    assert_eq!((wounds(&play), play.pack()), (vec![5, 5], vec![3]));
    play.expect("/wait 1 round\nuse staff\nlook staff", "is spent.\nStaff\n(casts Fire, spent)");
    play.expect_not("/as Bob", "hurts you");
}

#[test]
fn no_charge_is_spent_on_a_refusal() {
    let veto = "function onCast(me) { me.SendText('Not now.'); return false }";
    for (world, line, why) in [
        (tower(), "use wand", "Whom do you mean"),
        (tower(), "use wand on cat", "nobody called"),
        (tower(), "use wand on me", "yourself"),
        (tower(), "use wand on bob", "cannot fight each other"),
        (tower().room(1, "nomagic: true"), "use wand on rat", "Magic does not work"),
        (tower().room(1, "peaceful: true"), "use wand on rat", "peace"),
        (tower().item(1, "", "wearslot: offhand, mustbeworn: true"), "use wand on rat", "equip"),
        (tower().file("spells/fire.js", veto), "use wand on rat", "Not now."),
    ] {
        let mut play = world.play();
        play.run("/as Bob\n/as Ash");
        play.obtain(&[1]).expect(line, why);
        play.expect("look wand", "3 charges left");
        assert_eq!(wounds(&play), [0, 0], "{line}");
    }
}

#[test]
fn a_player_zaps_with_the_wand_in_hand_and_is_paid_for_a_kill() {
    let world = tower().item(1, "", "wearslot: offhand, mustbeworn: true").mob(3, "gnat", "", "");
    let world = spell(world, "fire", "damage: 999").spawns(2, "{mobid: 3}, {itemid: 1}");
    let mut play = Play::world(world.files(), Start { role: Role::Player, ..Start::default() });
    play.expect("east\nget wand\nzap gnat", "You must equip the wand first.");
    play.expect("hold wand\nzap gnat", "The gnat dies.");
    assert!(play.state().xp > 0);
    play.expect("look wand", "2 charges left");
}

#[test]
fn a_spell_has_its_own_words_and_its_script_is_told_the_level() {
    let words = "messages: {tocaster: 'You singe {target} ({amount}).', toroom: '{caster} singes {target}.'}";
    let script = "function onMagic(me, it, level) { me.SendText('Level ' + level) }";
    let world = spell(tower(), "fire", &format!("damage: 2, {words}"));
    let mut play = world.file("spells/fire.js", script).play();
    play.run("/as Bob\n/as Ash");
    play.obtain(&[1]).expect("use wand at rat", "You singe the rat (2).\nLevel 10");
    play.expect("/as Bob", "Ash singes the rat.");
}

#[test]
fn a_spell_without_a_script_can_be_cast_too() {
    let learn = "function onLogin(user) { user.LearnSpell('bless') }";
    let mut play = tower().file("scripts/user.js", learn).play();
    play.run("skillset cast 4");
    play.until("cast bless\n/wait 1 round", |it| !it.buffs.is_empty());
    assert_eq!(play.buffs(), [1]);
}

#[test]
fn a_used_wand_cannot_be_sold_and_bought_back_new() {
    let world = spell(tower(), "fire", "heal: 1").mob(3, "mage", "shop: [{itemid: 1}]", "");
    let mut play = world.spawns(2, "{mobid: 3}").play();
    play.obtain(&[1]).expect("east\noffer wand", "would pay");
    play.expect("use wand\nsell wand", "what is left of");
}
