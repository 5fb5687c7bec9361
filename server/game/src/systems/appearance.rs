//! How rooms, actors and items look.

use std::collections::BTreeSet;

use chitter_content::{Exit, Room, RoomId, Skill, Slot, Visibility, buff_flag, room_tag};
use chitter_text::{Color, Text, Tone, text};

use super::{
    bags, charges, doors, exits, lights, liquids::Level, locks, mutators, navigation, quests, rooms,
};
use crate::{
    Game,
    matching::is_plural_of,
    minigames,
    state::{ActorId, Item, Sign},
    words::{column, command, count, gold, indefinite, skip_word, tally},
};

pub(crate) fn show_room(game: &mut Game, viewer: ActorId) {
    show(game, viewer, true);
}

/// Shows the room to a player who has just arrived. The description is left out if the player has
/// asked for brief rooms, or is passing through.
pub(crate) fn show_on_arrival(game: &mut Game, viewer: ActorId) {
    show(game, viewer, !game.has_turned_on(viewer, "brief") && !game.is_journeying(viewer));
}

fn show(game: &mut Game, viewer: ActorId, in_full: bool) {
    let room = game.here(viewer);
    let state = game.state.room(room.id);
    if !game.can_see(viewer) {
        return game.tell(viewer, "It is too dark to see. A light would help.");
    }
    let (title, description) = mutators::describe(game, room);
    let mut view = Tone::RoomTitle.paint(title);
    if in_full {
        view.line(&description);
    }
    mutators::active(game, room).flat_map(|it| &it.alert).for_each(|alert| view.line(alert));
    for sign in game.signs(room.id, Some(viewer)) {
        view.line(text!["A sign reads: ", sign]);
    }
    let nouns = nouns_to_name(game, viewer, &description);
    if in_full && !nouns.is_empty() {
        view.line(text!["You could look at: ", Text::join(nouns, ", ")]);
    }
    for (tag, word) in [
        (room_tag::BANK, "bank"),
        (room_tag::STORAGE, "storage"),
        (room_tag::CHARACTER, "character"),
    ] {
        if room.has_tag(tag) {
            view.line(text!["You can use ", command(word), " here."]);
        }
    }
    for about in minigames::played_in(game, room.id) {
        view.line(text!["Type ", command(about.name), " ", about.invitation]);
    }

    let exits =
        Text::join(exits::listed(game, viewer).map(|exit| exit_label(game, viewer, exit)), ", ");
    view.line(text!["Exits: ", if exits.is_empty() { "none".into() } else { exits }]);

    let containers = room
        .containers
        .iter()
        .map(|it| text![Tone::Noun.paint(&it.name), lock_label(game, room.id, &it.name)]);
    let items = state.visible().map(|(_, floor_item)| game.lying_item(&floor_item.item));
    let coins = (state.saved.gold > 0).then(|| gold(state.saved.gold));
    let corpses = state
        .corpses(game.state.clock.round)
        .map(|it| Tone::Faint.paint(text!["corpse of ", indefinite(it.of.clone())]));
    let ground = tally(containers.chain(items).chain(coins).chain(corpses));
    if !ground.is_empty() {
        view.line(text!["On the ground: ", ground]);
    }
    let others = game.noticed_by(viewer);
    let pet =
        game.pet(viewer).map(|pet| text![game.pet_name(pet), Tone::Faint.paint(" (your pet)")]);
    let company = tally(others.map(|other| labelled(game, viewer, other)).chain(pet));
    if !company.is_empty() {
        view.line(text!["Also here: ", company]);
    }
    navigation::tiny_map(game, viewer).into_iter().for_each(|map| view.line(map));
    game.tell(viewer, view);
}

impl Game {
    /// What the signs in a room say to this reader.
    pub(crate) fn signs(&self, room: RoomId, reader: Option<ActorId>) -> Vec<Text> {
        let user = reader.and_then(|it| self.state[it].user());
        let legible = self.state.room(room).saved.signs.iter().filter(|sign| {
            sign.until > self.state.now
                && sign.reader.is_none_or(|it| Some(it) == user)
                && reader.is_none_or(|it| !self.shuts_out(it, sign.author))
        });
        self.room(room)
            .signs
            .iter()
            .cloned()
            .chain(legible.map(|it| self.markup(&it.words)))
            .collect()
    }

    /// Puts up a sign, in place of any other for the same readers.
    pub(crate) fn post_sign(&mut self, room: RoomId, sign: Sign) {
        let (now, signs) = (self.state.now, &mut self.state.room_mut(room).signs);
        signs.retain(|old| old.until > now && old.reader != sign.reader);
        signs.push(sign);
    }

    /// A pet's name, or only its kind for a viewer who has shut out the owner's words.
    pub(crate) fn pet_as_seen_by(&self, viewer: ActorId, owner: ActorId) -> Option<Text> {
        let is_shut_out = self.shuts_out(viewer, self.author(owner));
        let pet = self.pet(owner)?;
        Some(if is_shut_out { Tone::MobName.paint(&pet.kind) } else { self.pet_name(pet) })
    }

    /// The labels beside an actor's name, from its definition and from scripts.
    pub(crate) fn adjectives(&self, actor: ActorId) -> impl Iterator<Item = &String> {
        let defined = self.state[actor].mob().into_iter().flat_map(|mob| &mob.template.adjectives);
        defined.chain(&self.state[actor].transient.adjectives)
    }

    pub(crate) fn rooms_visited(&self, actor: ActorId, zone: &chitter_content::Zone) -> usize {
        let visited = self.state[actor].vitals.visited.iter();
        visited.filter(|room| zone.rooms.contains(*room)).count()
    }
}

/// The nouns to list under a room's description. A viewer with `see-nouns` gets them all, and a
/// screen reader gets those that the description highlights in colour.
fn nouns_to_name(game: &Game, viewer: ActorId, description: &Text) -> BTreeSet<String> {
    if game.has_flag(viewer, buff_flag::SEE_NOUNS) {
        return game.here(viewer).nouns.keys().cloned().collect();
    } else if !game.uses_screen_reader(viewer) {
        return BTreeSet::new();
    }
    let lit = description.spans().filter(|it| it.style.fg == Some(Color::Tone(Tone::Noun)));
    lit.map(|span| span.text.to_lowercase()).collect()
}

fn lock_label(game: &Game, room: RoomId, name: &str) -> Text {
    Tone::Faint.paint(if locks::is_locked(game, room, name) { " (locked)" } else { "" })
}

fn exit_label(game: &Game, viewer: ActorId, exit: &Exit) -> Text {
    let room = game.state[viewer].room();
    let temporary = rooms::temporary_exits(game, room).iter().find(|it| it.exit.name == exit.name);
    let name =
        temporary.map_or_else(|| listed_exit(game, viewer, exit), |it| Tone::Exit.paint(&it.title));
    match door_label(game, room, exit) {
        Some(door) => text![name, Tone::Faint.paint(text![" (", door, ")"])],
        None if exit.lock.is_some() => text![name, lock_label(game, room, &exit.name)],
        None => name,
    }
}

/// Returns "gate, closed" for an exit with a door, or only "closed" if the exit is the `gate`.
pub(crate) fn door_label(game: &Game, room: RoomId, exit: &Exit) -> Option<Text> {
    let (door, state) = (exit.door.as_ref()?, doors::state(game, room, exit)?.name());
    let is_named_already = door.name.eq_ignore_ascii_case(&exit.name);
    Some(if is_named_already { text![state] } else { text![game.markup(&door.name), ", ", state] })
}

/// An exit's name for the list of exits. A screen reader is told in words that an exit is hidden,
/// since otherwise only the colour shows it.
pub(crate) fn listed_exit(game: &Game, viewer: ActorId, exit: &Exit) -> Text {
    let is_said = exit.visibility != Visibility::Open && game.uses_screen_reader(viewer);
    text![exit_name(exit), if is_said { " (hidden)" } else { "" }]
}

pub(crate) fn exit_name(exit: &Exit) -> Text {
    if exit.visibility == Visibility::Open { Tone::Exit } else { Tone::SecretExit }
        .paint(&exit.name)
}

/// The text of the room's noun that `typed` means. A whole noun is preferred to one word of a noun.
pub(crate) fn noun<'a>(room: &'a Room, typed: &str) -> Option<&'a Text> {
    let typed = skip_word(typed, &["the", "a", "an"]).to_lowercase();
    let same = |a: &str, b: &str| a == b || is_plural_of(a, b) || is_plural_of(b, a);
    let whole = |name: &str| {
        let loose = || room.nouns.iter().find(|(noun, _)| same(noun, name)).map(|(_, text)| text);
        room.nouns.get(name).or_else(loose)
    };
    let within = |name: &str| {
        let mut nouns = room.nouns.iter();
        nouns.find(|(noun, _)| noun.split(' ').any(|word| same(word, name))).map(|(_, text)| text)
    };
    // Of "the cracked old fountain", the last word is the likeliest noun.
    let last_word = typed.rsplit(' ').next()?;
    whole(&typed)
        .or_else(|| whole(&typed.replace(' ', "")))
        .or_else(|| whole(last_word))
        .or_else(|| within(last_word))
}

/// An actor's name, with what anyone can see of their state.
fn labelled(game: &Game, viewer: ActorId, id: ActorId) -> Text {
    let actor = &game.state[id];
    let mut labels = Vec::from_iter(minigames::titles(game, id));
    let is_short = game.has_turned_on(viewer, "shortadjectives");
    let adjective = |word: Text| {
        if is_short { word.to_string().chars().take(1).collect::<String>().into() } else { word }
    };
    labels.extend(game.adjectives(id).map(|word| adjective(game.markup(word))));
    labels.extend(minigames::label(game, id).map(Text::from));
    let trophy = game.gear(id).find(|item| item.is_trophy);
    labels.extend(trophy.map(|item| text!["wearing ", game.the_item(item.id)]));
    let template = actor.mob().map(|mob| &mob.template);
    labels.extend(game.master(id).map(|master| {
        text![
            "with ",
            if master == viewer { "you".into() } else { game.the_as_seen_by(viewer, master) }
        ]
    }));
    labels.extend(game.pet_as_seen_by(viewer, id).map(|name| text!["with ", indefinite(name)]));
    labels
        .extend((game.skill(viewer, Skill::Peep) > 0).then(|| text![game.health_percent(id), "%"]));
    let states = [
        (quests::is_marked(game, viewer, id), "quest"),
        (actor.player().is_some() && game.uses_screen_reader(viewer), "player"),
        (actor.vitals.is_elite, "elite"),
        (game.has_flag(id, buff_flag::HIDDEN), "hidden"),
        (game.is_unseen(id), "unseen"),
        (game.is_lit(id), "lit"),
        (template.is_some_and(|mob| !mob.shop.is_empty()), "merchant"),
        (template.is_some_and(|mob| mob.hostile) && !game.is_charmed(id), "hostile"),
        (actor.player().is_some_and(|player| player.leaves_at.is_some()), "link-dead"),
        (actor.transient.resting, "resting"),
        (!actor.is_standing(), "downed"),
    ];
    labels
        .extend(states.into_iter().filter(|state| state.0).map(|state| adjective(state.1.into())));
    labels.extend(game.foe(id).map(|foe| {
        text![
            "fighting ",
            if foe == viewer { "you".into() } else { game.the_as_seen_by(viewer, foe) }
        ]
    }));
    if labels.is_empty() {
        return game.name(id);
    }
    text![game.name(id), " ", Tone::Faint.paint(text!["(", Text::join(labels, ", "), ")"])]
}

pub(crate) fn describe_actor(game: &Game, viewer: ActorId, id: ActorId) -> Text {
    let actor = &game.state[id];
    let mut view = labelled(game, viewer, id);
    view.push(text![", level ", actor.durable.level, " ", &game.race_of(id).name]);
    if let Some(mob) = actor.mob().filter(|mob| !mob.template.description.is_empty()) {
        view.line(&mob.template.description);
    }
    let own = game.option(id, "description").filter(|_| !game.shuts_out(viewer, game.author(id)));
    own.into_iter().for_each(|own| view.line(game.markup(own)));
    view.line(text![game.the(id), " is ", health_in_words(game, id), "."].capitalized());
    if !actor.durable.worn.is_empty() {
        view.line(worn_list(game, id, |game, item| game.item_name(item)));
    }
    view
}

pub(crate) fn health_in_words(game: &Game, actor: ActorId) -> &'static str {
    match game.health_percent(actor) {
        100.. => "unhurt",
        70..100 => "scratched",
        35..70 => "wounded",
        _ => "badly wounded",
    }
}

/// Lists what the actor wears, with a line for each slot in use.
pub(crate) fn worn_list(game: &Game, actor: ActorId, name: fn(&Game, &Item) -> Text) -> Text {
    let gear = game.content.slots.listing(&game.state[actor].durable.worn);
    let width = gear.iter().map(|(label, _)| label.chars().count() + 1).fold(9, usize::max);
    let line = |(label, item): (&str, &Item)| text!["  ", column(label, width), name(game, item)];
    Text::join(gear.into_iter().map(line), "\n")
}

pub(crate) fn describe_item(game: &Game, viewer: ActorId, item: &Item) -> Text {
    let mut view = game.item_name(item);
    let inside = game.is_bag(item).then(|| bags::looks::inside(game, item));
    let Some(definition) = game.spec(item) else {
        view.line(
            "It has faded from the world for now. It will be itself again when it is needed.",
        );
        inside.into_iter().for_each(|inside| view.line(inside));
        return view;
    };
    if !definition.description.is_empty() {
        view.line(&definition.description);
    }
    match &item.writing {
        Some(_) if game.shuts_out(viewer, item.author) => {
            view.line("It is written on, by someone whose words you are spared.");
        }
        Some(words) => view.line(text!["It reads: ", game.markup(words)]),
        None => {}
    }
    let mut facts = item_facts(&definition);
    facts.extend(lights::fact(game, item));
    facts.extend(game.level(item).map(Level::fact));
    facts.extend(charges::facts(game, item, &definition));
    if !facts.is_empty() {
        view.line(Tone::Faint.paint(format!("({})", facts.join(", "))));
    }
    inside.into_iter().for_each(|inside| view.line(inside));
    view
}

/// What an item does when worn or wielded.
pub(crate) fn item_facts(item: &chitter_content::Item) -> Vec<String> {
    let mut facts = Vec::new();
    let slots = Vec::from_iter(item.slots.iter().map(Slot::name));
    facts.extend(item.is_gear().then(|| format!("{} slot", slots.join(" or "))));
    facts.extend(item.damage.as_ref().map(|damage| {
        let dice = damage.dice;
        let times = if dice.attacks > 1 { format!(" x{}", dice.attacks) } else { String::new() };
        format!("damage {}-{}{times}", dice.count.saturating_add(dice.bonus).max(0), dice.top())
    }));
    facts.extend(item.bag.as_ref().map(|bag| format!("holds {}", count(bag.capacity, "item"))));
    facts.extend((item.hands > 1).then(|| "two-handed".to_owned()));
    facts.extend((item.defense > 0).then(|| format!("armour {}", item.defense)));
    facts.extend(
        item.mods.iter().map(|(name, bonus)| format!("{} {bonus:+}", name.trim_end_matches("max"))),
    );
    facts
}
