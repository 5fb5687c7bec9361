//! What scripts can do with actors, parties, pets and spells, and the script for all players.

use super::world::{DEADLY, World};
use crate::harness::Play;

/// Each row is JavaScript, and the JSON of what it returns. `user` is Ash, who has a mule and
/// wears a cursed hat; `mob` is an imp in room 1. Bob is in the party, in room 2. Rows run in order.
const ROWS: &[(&str, &str)] = &[
    (
        "[user.LearnSpell('zip'), user.LearnSpell('zip'), user.GetSpells()]",
        r#"[true,false,{"zip":1}]"#,
    ),
    (
        "[user.DisableSpell('zip'), user.HasSpell('zip'), user.DisableSpell('x')]",
        "[true,false,false]",
    ),
    ("[user.EnableSpell('zip'), user.HasSpell('zip')]", "[true,true]"),
    ("[user.UnLearnSpell('zip'), user.UnLearnSpell('zip')]", "[true,false]"),
    (
        "[user.ApplyFormChange(9), user.ApplyFormChange(3), user.IsFormChanged()]",
        "[false,true,true]",
    ),
    ("[user.GetRace(), user.GetTrueRace()]", r#"["ogre","human"]"#),
    ("[user.RevertFormChange(), user.RevertFormChange()]", "[true,false]"),
    ("[mob.IsTameable(), user.IsTameable(), user.GetChanceToTame(mob)]", "[true,false,10]"),
    (
        "user.SetTameMastery(1, 5), [user.GetTameMastery(), user.GetChanceToTame(mob)]",
        r#"[{"1":5},15]"#,
    ),
    (
        "mob.CharmSet(1, -1), [mob.IsCharmed(), mob.IsCharmed(1), mob.IsCharmed(2)]",
        "[true,true,false]",
    ),
    ("[mob.GetCharmedUserId(), user.GetCharmCount(), user.GetMaxCharmCount()]", "[1,1,1]"),
    ("names(user.GetParty())", r#""Ash Bob imp""#),
    ("names(mob.GetParty(true))", r#""Ash Bob""#),
    ("[names(user.GetPartyPresent()), names(user.GetPartyMissing())]", r#"["Ash imp","Bob"]"#),
    (
        "view = user.GetParty(), mob.CharmRemove(), [names(view), names(mob.GetParty())]",
        r#"["Ash Bob","imp"]"#,
    ),
    ("mob.CharmSet(1, 9), mob.CharmExpire(), user.CharmExpire(), user.GetCharmCount()", "0"),
    (
        "view.AddGold(1, 2), view.GrantXP(3), each(it => [it.GetBank(), it.GetExperience()])",
        "[[102,3],[102,3]]",
    ),
    (
        "view.SetHealth(2), view.AddHealth(1), view.AddMana(-1), each(it => it.GetHealth() * it.GetMana())",
        "[12,12]",
    ),
    (
        "view.LearnSpell('zip'), view.TrainSkill('map', 2), each(it => it.GetAllSkills())",
        r#"[{"map":2},{"map":2}]"#,
    ),
    (
        "view.GiveStatPoints(1), view.GiveTrainingPoints(2), each(it => it.GetTrainingPoints())",
        "[2,2]",
    ),
    (
        "view.ChangeAlignment(7), view.SetAdjective('odd', true), each(it => it.HasAdjective('odd'))",
        "[true,true]",
    ),
    ("view.GiveBuff(1), view.GiveQuest('1-start'), view.TimerSet('t', 'sunrise'), 0", "0"),
    ("each(it => it.HasBuff(1) && it.HasQuest('1') && !it.TimerExpired('t'))", "[true,true]"),
    ("view.RemoveBuff(1), view.GiveQuest('1-end'), each(it => it.HasBuff(1))", "[false,false]"),
    (
        "[user.IsQuestDone('1'), (user.ClearQuestToken('1-end'), user.HasQuest('1'))]",
        "[true,false]",
    ),
    (
        "view.MarkVisitedRoom(3, 9), user.GetZoneVisitProgress('wood')",
        r#"{"percent":50,"total":4,"visited":2}"#,
    ),
    ("view.MarkVisitedZone('wood'), GetUser(2).GetZoneVisitProgress('wood').percent", "100"),
    (
        "[user.TryCooldown('x', '3 rounds'), user.TryCooldown('x', '9 rounds'), user.GetCooldown('x')]",
        "[true,false,3]",
    ),
    (
        "user.SetSetting('description', 'Tall.'), [user.GetSetting('x'), user.GetDescription()]",
        r#"["","Tall."]"#,
    ),
    (
        "[user.GetAdjectives(), user.IsDowned(), mob.Pathing(), user.PathingAtWaypoint()]",
        r#"[["odd"],false,false,false]"#,
    ),
    (
        "[user.GetWornItems().length, user.GetWornItem('head').ItemId(), user.GetWornItem('feet')]",
        "[1,2,null]",
    ),
    (
        "[user.FindOnBody('hat').ItemId(), user.FindInBackpack('hat'), user.GetDefense(), user.GetGearValue()]",
        "[2,null,3,40]",
    ),
    ("[user.Uncurse().length, user.Uncurse().length]", "[1,0]"),
    (
        "[pet.Type(), pet.NameSimple(), pet.Level(), pet.HasScript(), mob.GetPet()]",
        r#"["mule","mule",1,false,null]"#,
    ),
    (
        "pet.SetName('Bray'), [pet.NameSimple(), pet.DisplayName().includes('Bray'), pet.Name().includes('Bray')]",
        r#"["Bray",true,true]"#,
    ),
    ("pet.Feed(), pet.Feed(), [pet.Food(), (pet.Starve(), pet.FoodLevel())]", r#"["full",2]"#),
    ("[pet.GetCapacity(), pet.GetBuffIds(), pet.GetStatMod('smarts')]", "[1,[2],4]"),
    (
        "[pet.StoreItem(CreateItem(1)), pet.StoreItem(CreateItem(1)), pet.ItemCount()]",
        "[true,false,1]",
    ),
    (
        "[pet.FindItem('hat'), pet.RemoveItem(pet.FindItem('nut')), pet.GetItems()]",
        "[null,true,[]]",
    ),
    (
        "pet.GoMissing(5), [pet.IsMissing(), user.GetStatMod('smarts'), user.HasBuff(2)]",
        "[true,0,false]",
    ),
    ("view.MoveRoom(4), each(it => it.GetRoomId())", "[4,4]"),
];

#[test]
fn each_method_does_its_job() {
    let rows: String =
        ROWS.iter().map(|(code, _)| format!("(user, mob, pet) => ({code}),\n")).collect();
    let script = format!(
        "const ROWS = [{rows}];
        const names = party => party.GetMembers().map(it => it.GetCharacterName()).join(' ');
        const each = ask => view.GetMembers().map(ask);
        function onCommand_row(rest, user, room) {{
            user.SendText('=' + JSON.stringify(ROWS[rest](user, room.GetMob(1), user.GetPet())));
            return true;
        }}"
    );
    let mut play = World::row(4)
        .race(2, "softie", "tameable: true")
        .item(1, "nut", "")
        .item(
            2,
            "hat",
            "type: head, subtype: wearable, cursed: true, damagereduction: 3, value: 40",
        )
        .buff(1, "glow", "triggercount: 9")
        .buff(2, "company", "")
        .quest(1, "Errand", "")
        .file("pets/mule.yaml", "{type: mule, capacity: 1, statmods: {smarts: 4}, buffids: [2]}")
        .mob(1, "imp", "", "")
        .mob(2, "breeder", "shop: [{pettype: mule, price: 1}]", "")
        .spawns(1, "{mobid: 1}, {mobid: 2}")
        .script("room", 1, &script)
        .play();
    play.recruit("Bob");
    play.obtain(&[2]).run("wear hat\nbuy mule\nteleport bob 2");
    let wrong = ROWS.iter().enumerate().filter_map(|(row, (code, expected))| {
        let seen = play.run(&format!("row {row}"));
        (!seen.contains(&format!("={expected}\n"))).then(|| format!("{code}: {seen}"))
    });
    assert_eq!(wrong.collect::<Vec<_>>(), [""; 0]);
}

fn with_user_script(script: &str) -> Play {
    World::row(2).mob(1, "ogre", DEADLY, "").file("scripts/user.js", script).play()
}

#[test]
fn the_players_script_hears_of_logins_logouts_and_levels() {
    let mut play = with_user_script(
        "let loads = 0;
        function onLoad() { loads++ }
        function onLogin(user, room) { room.SendText('In ' + loads + ' ' + user.GetGold()) }
        function onLogout(user) { user.AddGold(5) }
        function onLevel(user, room, d) {
            user.SendText([d.previousLevel, d.newLevel, d.levelsGained, d.statPoints].join());
        }",
    );
    play.expect("quit\n/as Ash", "In 1 30");
    play.expect("grant 4000 experience", "1,3,2,2");
}

#[test]
fn the_players_script_takes_commands_first_but_never_an_admins() {
    let mut play = with_user_script(
        "function onCommand(cmd, rest, user) { user.SendText(cmd + ':' + rest); return true }",
    );
    assert_eq!(play.run("e\nl at Me"), "east:\nlook:at Me\n");
    play.run("teleport 2");
    assert_eq!(play.here(), 2);
}

#[test]
fn on_dying_can_keep_a_player_on_their_feet() {
    let mut play = with_user_script("function onDying(user) { user.SetHealth(3); return true }");
    play.expect_not("spawn mob 1\ncommand ogre attack ash\n/wait 30 rounds", "collapse");
    assert_eq!(play.state().hp, 3);
}

#[test]
fn on_die_can_cancel_a_death() {
    let mut play = with_user_script("function onDie(user) { user.SetHealth(99); return true }");
    play.expect_not("/set level 9\neast\n/set hp -10\n/wait 1 round\nsuicide", "have died");
    assert_eq!((play.here(), play.state().gold, play.state().hp), (2, 25, play.state().hp_max));
}
