//! Settles the rules, and checks the ids in them.

use std::sync::Arc;

use super::{Index, terrain};
use crate::{
    Formulas, RaceId, RoomId, RuleOverrides, Rules,
    config::Places,
    files::role::{RULES_FILE, Role},
    format::{Id, Kind, NamedKind},
    loader::{Fact, World},
    report::{Code, Reporter, Span},
    sources::{parse, stray},
};

pub(crate) fn link(world: World) -> Option<()> {
    let (index, overrides) = (world.index(), world.overrides());
    let mut files = world.listed().members(Role::Rules);
    let first = files.find_map(|file| Some((file.path(), world.open(file)?)));
    files.for_each(|file| {
        stray(world.report_on(file.path()), "the world has two settings files", "keep only one")
    });
    let in_file = world.report_on(first.as_ref().map_or(RULES_FILE, |(path, _)| path));
    let (own, places) = match &first {
        Some((_, text)) => RuleOverrides::of_world(&parse(text, in_file), in_file),
        None => Default::default(),
    };
    let is_faulty = || in_file.has_errors() || world.failure(in_file.file).is_some();
    // A slip in the file may be all that is wrong with the start room.
    let file_is_faulty = is_faulty();
    let mut rules = Rules::default();
    let game_time = world.trees(Role::Named(NamedKind::GameTime)).next();
    // GoMud rewrote these rules when it began to need this file.
    if game_time.is_some() {
        rules = Rules {
            formulas: Formulas::Contest,
            alignment_decay_rounds: 100,
            mobs_train_evenly: true,
            quests_go_to_party: false,
            containers_are_objects: true,
            ..rules
        };
    }
    // GoMud cannot do without this file. In a world made for Chitter, moving stays free.
    let mut keywords = world.listed().members(Role::Named(NamedKind::Keywords));
    rules.has_action_points = keywords.any(|file| world.text(file.path()).is_some());
    let calendar = terrain::calendar(game_time.as_ref(), &mut rules);
    own.apply_to(&mut rules);
    overrides.apply_to(&mut rules);
    let checker = Checker { index, places, report: in_file };

    if !index.has(rules.start_room) {
        if let Some(lowest) =
            index.lowest(Kind::Room, 1).or_else(|| index.lowest(Kind::Room, i32::MIN))
        {
            if !file_is_faulty || own.start_room.is_some() || overrides.start_room.is_some() {
                let outcome = format!("players start in room {lowest}");
                checker.missing(
                    "world.start_room",
                    rules.start_room,
                    overrides.start_room,
                    &outcome,
                );
            }
            rules.start_room = RoomId(lowest);
        } else if !world.kinds().has(&Kind::Room) {
            let help = match world.inner_world() {
                Some(folder) => format!(
                    "the world seems to be in its subfolder `{folder}`; add that to the path"
                ),
                None => {
                    "check the world's path, or add a file such as rooms/town/1.yaml".to_owned()
                }
            };
            world.report_on("rooms").error(
                Code::NoRooms,
                Span::FILE,
                "the world has no rooms",
                &help,
            );
        }
    }
    if !index.has(rules.death_room) {
        if overrides.death_room.or(own.death_room).is_some_and(|id| id != RoomId::START) {
            let outcome = "the dead return to the start room";
            checker.missing("world.death_room", rules.death_room, overrides.death_room, outcome);
        }
        rules.death_room = rules.start_room;
    }
    if !index.has(rules.start_race) {
        if overrides.start_race.or(own.start_race).is_some() {
            let outcome = "another race stands in";
            checker.missing("world.start_race", rules.start_race, overrides.start_race, outcome);
        }
        let usual = Rules::default().start_race;
        let selectable = world.race_outlines().all().iter().filter(|(_, race)| race.is_selectable);
        let in_world = |id: &RaceId, file| index.file(Kind::Race, id.0) == Some(file);
        let lowest =
            selectable.filter_map(|(file, race)| race.id.filter(|id| in_world(id, file))).min();
        rules.start_race = lowest.filter(|_| !index.has(usual)).unwrap_or(usual);
    }
    rules.tutorial_rooms.retain(|&room| index.has(room));
    let at = checker.place("world.tutorial_quest", overrides.tutorial_quest.is_some());
    rules.tutorial_quest = rules.tutorial_quest.and_then(|it| index.check_token(&it, at, in_file));
    world.state(Fact::Rules(Arc::new(rules), Arc::new(calendar)));
    if is_faulty() {
        world.state(Fact::RulesAreFaulty);
    }
    Some(())
}

struct Checker<'a> {
    index: Index<'a>,
    places: Places,
    report: Reporter<'a>,
}

impl Checker<'_> {
    fn place(&self, key: &str, overruled: bool) -> Span {
        self.places.get(key).copied().filter(|_| !overruled).unwrap_or(Span::FILE)
    }

    fn missing<I: Id>(&self, key: &str, id: I, overruled: Option<I>, outcome: &str) {
        if self.index.is_excused(I::KIND, id.number()) {
            return;
        }
        let message = format!("`{key}` is {id}, but there is no {} {id}", I::KIND.name());
        let origin = if overruled.is_some() { "the server's config" } else { self.report.file };
        let help = match self.index.renumbering(I::KIND, id.number()) {
            Some(cure) => format!("{cure} Until then, {outcome}"),
            None => format!("set it in {origin}; until then, {outcome}"),
        };
        self.report.about(id.subject()).error(
            I::KIND.missing(),
            self.place(key, overruled.is_some()),
            &message,
            &help,
        );
    }
}
