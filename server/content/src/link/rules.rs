//! Settles the rules, and checks the ids in them.

use super::{linker::Steps, terrain};
use crate::{
    Calendar, Formulas, RoomId, RuleOverrides, Rules,
    config::Places,
    files::role::RULES_FILE,
    format::{Id, Kind, NamedKind},
    report::{Code, Report, Reporter, Span},
    sources::Sources,
};

pub(super) fn link(
    sources: &Sources,
    overrides: &RuleOverrides,
    steps: &Steps,
    report: &Report,
) -> (Rules, Calendar) {
    let index = &sources.index;
    let in_file = sources.rules.as_ref().map_or(report.on(RULES_FILE), |it| it.report);
    let (own, places) = match &sources.rules {
        Some(source) => RuleOverrides::of_world(&source.file, in_file),
        None => Default::default(),
    };
    // A slip in the file may be all that is wrong with the start room.
    let file_is_faulty = in_file.has_errors();
    let mut rules = Rules::default();
    // GoMud rewrote these rules when it began to need this file.
    if sources.on(NamedKind::GameTime).next().is_some() {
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
    rules.has_action_points = sources.on(NamedKind::Keywords).next().is_some();
    let calendar = terrain::calendar(sources, &mut rules);
    own.apply_to(&mut rules);
    overrides.apply_to(&mut rules);
    let checker = Checker { sources, places, report: in_file };

    if !index.has(rules.start_room) {
        let ids = || index.ids(Kind::Room);
        if let Some(lowest) = ids().find(|&id| id > 0).or_else(|| ids().next()) {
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
        } else if !index.has_files(Kind::Room) {
            let help = match sources.inner_world {
                Some(folder) => format!(
                    "the world seems to be in its subfolder `{folder}`; add that to the path"
                ),
                None => {
                    "check the world's path, or add a file such as rooms/town/1.yaml".to_owned()
                }
            };
            report.on("rooms").error(Code::NoRooms, Span::FILE, "the world has no rooms", &help);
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
        let selectable = sources.races.iter().filter(|race| race.source.file.selectable.or(false));
        let lowest = selectable.filter_map(|race| race.id).min();
        rules.start_race = lowest.filter(|_| !index.has(usual)).unwrap_or(usual);
    }
    rules.tutorial_rooms.retain(|&room| index.has(room));
    let at = checker.place("world.tutorial_quest", overrides.tutorial_quest.is_some());
    rules.tutorial_quest = rules.tutorial_quest.and_then(|it| steps.check(&it, at, index, in_file));
    (rules, calendar)
}

struct Checker<'a> {
    sources: &'a Sources<'a>,
    places: Places,
    report: Reporter<'a>,
}

impl Checker<'_> {
    fn place(&self, key: &str, overruled: bool) -> Span {
        self.places.get(key).copied().filter(|_| !overruled).unwrap_or(Span::FILE)
    }

    fn missing<I: Id>(&self, key: &str, id: I, overruled: Option<I>, outcome: &str) {
        if self.sources.index.is_excused(I::KIND, id.number()) {
            return;
        }
        let message = format!("`{key}` is {id}, but there is no {} {id}", I::KIND.name());
        let origin = if overruled.is_some() { "the server's config" } else { self.report.file };
        let help = match self.sources.index.renumbering(I::KIND, id.number()) {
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
