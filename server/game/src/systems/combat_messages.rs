//! Combat messages, in the world's own words if it has any and otherwise in the engine's.

use chitter_content::{Blow, ItemId};
use chitter_text::{Text, Tone, markup, text};

use crate::{Game, state::ActorId};

/// The weapon class whose messages are used for a class that has none.
const GENERIC: &str = "generic";

/// What a blow is struck with.
#[derive(Clone)]
pub(crate) struct Implement {
    /// The weapon, or `None` for bare hands.
    pub(crate) item: Option<ItemId>,
    pub(crate) verb: (&'static str, &'static str),
}

/// Describes one swing, which missed or did this much damage.
pub(crate) fn narrate(
    game: &mut Game,
    [attacker, target]: [ActorId; 2],
    with: &Implement,
    blow: Blow,
    damage: i32,
) {
    // A world has no message for a hit that does no harm, so its message for a miss is used.
    let moment = if damage > 0 { blow } else { Blow::Miss };
    if in_worlds_words(game, [attacker, target], with.item, moment, damage) {
        return;
    }
    let (verb, verbs) = if blow == Blow::Miss { ("miss", "misses") } else { with.verb };
    let ending = |tone: Tone| match blow {
        Blow::Miss => text!["."],
        _ if damage == 0 => text![", to no effect."],
        Blow::Critical => text![" for ", tone.paint(text![damage, ": a critical hit!"])],
        _ => text![" for ", tone.paint(damage), "."],
    };
    tell_each(game, [attacker, target], |game, view| {
        let (who, whom) = (|| game.the(attacker), || game.the(target));
        Some(match view {
            0 => text!["You ", verb, " ", whom(), ending(Tone::Experience)],
            1 => text![who(), " ", verbs, " you", ending(Tone::Damage)],
            _ => Tone::Faint.paint(text![who(), " ", verbs, " ", whom(), ending(Tone::Faint)]),
        })
    });
}

/// Shows the world's own combat message for `blow`. Returns whether the world has one.
pub(crate) fn in_worlds_words(
    game: &mut Game,
    fighters @ [attacker, target]: [ActorId; 2],
    weapon: Option<ItemId>,
    blow: Blow,
    damage: i32,
) -> bool {
    let content = game.content.clone();
    let sets = &content.wording.blows;
    let weapon = weapon.filter(|_| !sets.is_empty()).and_then(|id| content.items.get(&id));
    let rooms = fighters.map(|it| game.state[it].room());
    let classes = weapon.map(|it| it.subtype.as_str()).into_iter().chain([GENERIC]);
    let choices = classes.filter_map(|class| sets.get(class)?.get(&blow));
    let separate = choices.clone().filter(|_| rooms[0] != rooms[1]).map(|it| &it.separate[..]);
    let mut choices = separate.chain(choices.map(|it| &it.together[..]));
    let Some(lines) = choices.find(|lines| !lines[0].is_empty()) else { return false };
    let way = |from, to| {
        let exit = game.room(from).exits.iter().find(|exit| exit.to == to);
        exit.map_or("far", |exit| &exit.name).to_owned()
    };
    let (exit, entrance) = (way(rooms[0], rooms[1]), way(rooms[1], rooms[0]));
    // A weapon always uses the same line of each list, so that its wielder comes to know the lines.
    let habit = weapon.filter(|_| game.rules.consistent_messages);
    let choice =
        habit.map_or_else(|| game.state.chance.between(0, 9999), |it| it.id.0).unsigned_abs();
    let tone = |it: ActorId| if game.state[it].player().is_some() { "username" } else { "mobname" };
    let implement = weapon.map_or(&game.race_of(attacker).unarmed_name, |it| &it.simple_name);
    let tokens = [
        ("{source}", game.state[attacker].vitals.name.clone()),
        ("{target}", game.state[target].vitals.name.clone()),
        ("{sourcetype}", tone(attacker).to_owned()),
        ("{targettype}", tone(target).to_owned()),
        ("{itemname}", implement.clone()),
        ("{exitname}", exit),
        ("{entrancename}", entrance),
        ("{damage}", damage.to_string()),
        ("{usesleft}", weapon.map_or(0, |it| it.uses).to_string()),
    ];
    tell_each(game, fighters, |game, view| {
        let lines = lines.get(view).or(lines.last())?;
        let line = lines.get((choice as usize).checked_rem(lines.len())?)?;
        Some(fill(game, line, &tokens))
    });
    true
}

/// Describes a pet's bite.
pub(crate) fn narrate_pet(game: &mut Game, fighters @ [owner, target]: [ActorId; 2], damage: i32) {
    tell_each(game, fighters, |game, view| {
        // Several players may share this message. It names the pet only if none of them has shut
        // out the owner, who chose the name.
        let mut readers = game.onlookers(owner).filter(|_| view > 0);
        let spared = readers.find(|&it| game.shuts_out(it, game.author(owner)));
        let name = game.pet_as_seen_by(spared.unwrap_or(owner), owner)?;
        let Some(line) = &game.pet_ability(owner)?.messages[view.min(2)] else {
            let whom = if view == 1 { text!["you"] } else { game.the(target) };
            return Some(text![name, " jumps in, and hurts ", whom, " for ", damage, "."]);
        };
        Some(fill_for_pet(game, line, [name, game.name(target)], damage))
    });
}

/// Tells a pet's owner that the pet has missed, if the world has a message for that.
pub(crate) fn narrate_pet_miss(game: &mut Game, [owner, target]: [ActorId; 2]) {
    let line = game.pet_ability(owner).and_then(|ability| ability.miss_message.as_ref());
    if let Some((line, pet)) = line.zip(game.pet(owner)) {
        game.tell(owner, fill_for_pet(game, line, [game.pet_name(pet), game.name(target)], 0));
    }
}

fn fill_for_pet(game: &Game, line: &str, names: [Text; 2], damage: i32) -> Text {
    let [pet, victim] = names.map(|it| markup::write(&it));
    fill(
        game,
        line,
        &[("{petname}", pet), ("{targetname}", victim), ("{damage}", damage.to_string())],
    )
}

fn fill(game: &Game, line: &str, tokens: &[(&str, String)]) -> Text {
    game.markup(
        &tokens.iter().fold(line.to_owned(), |line, (token, value)| line.replace(token, value)),
    )
}

/// Sends view 0 of a blow to the attacker, 1 to the target, 2 to the attacker's room and 3 to the
/// target's room if that differs. Blows are most of the game's output, so a view's text is built
/// only if it has a reader.
fn tell_each(game: &mut Game, fighters: [ActorId; 2], word: impl Fn(&Game, usize) -> Option<Text>) {
    for (view, fighter) in fighters.into_iter().enumerate() {
        if let Some(line) = game.state[fighter].player().and_then(|_| word(game, view)) {
            game.tell(fighter, line);
        }
    }
    let rooms = fighters.map(|it| game.state[it].room());
    for (view, room) in (2..).zip(rooms).take(if rooms[0] == rooms[1] { 1 } else { 2 }) {
        if game.state.players_at(room).any(|player| !fighters.contains(&player))
            && let Some(line) = word(game, view)
        {
            game.show_pair(room, fighters, line);
        }
    }
}

/// The verb for a class of weapon, or for what a race calls its bare hands.
pub(crate) fn verb(class: &str) -> (&'static str, &'static str) {
    let has = |words: &[&str]| words.iter().any(|word| class.contains(word));
    match class {
        "bludgeoning" => ("bash", "bashes"),
        "cleaving" => ("hack", "hacks"),
        "stabbing" => ("stab", "stabs"),
        "slashing" => ("slash", "slashes"),
        "shooting" => ("shoot", "shoots"),
        "whipping" => ("lash", "lashes"),
        _ if has(&["teeth", "fang", "jaw"]) => ("bite", "bites"),
        _ if has(&["claw", "talon"]) => ("claw", "claws"),
        _ if has(&["beak"]) => ("peck", "pecks"),
        _ if has(&["fist"]) => ("punch", "punches"),
        _ => ("hit", "hits"),
    }
}
