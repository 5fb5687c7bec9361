//! Loading, and what `check` says of each mistake.

use chitter_breach::{Breach, schemas};
use chitter_content::{Severity, WorldFiles};
use serde_json::Value;

use crate::{inn::has, world::*};

const BOSS: &str = "bosses/quantum_boss_entity.yaml";

/// Sees that each edit earns exactly one diagnostic, in the file edited, with these words in it.
#[track_caller]
fn each_is_one_mistake(file: &str, edits: &[(&str, &str, &str)]) {
    for (old, new, words) in edits {
        let (_, found) = read(&edited(file, old, new));
        assert_eq!(found.len(), 1, "{new}: {found:#?}");
        assert_eq!(found[0].file, format!("breach/{file}"));
        has(format!("{} ({})", found[0].message, found[0].help), words);
    }
}

#[test]
fn mistakes_in_the_rules() {
    each_is_one_mistake(
        "rules.yaml",
        &[
            ("room: 11", "room: 12", "12"),
            ("hand_size: 5", "hand_size: 0", "from 1 to 9"),
            ("threat_tag: Threat", "threat_tag: Thraet", "did you mean `Threat`?"),
            ("most_gear_slots: 5", "most_gear_slots: 2", "start with more slots"),
        ],
    );
}

#[test]
fn mistakes_in_cards() {
    each_is_one_mistake(
        "cards/warrior.yaml",
        &[
            ("tags: [Combat]", "tags: [Combt]", "did you mean `Combat`?"),
            ("tags: [Combat]", "tags: [Combat, Combat]", "listed twice"),
            ("name: Grit", "name: haymaker", "also named"),
            ("tags: [Combat]", "tags: []", "does nothing"),
            ("tags: [Combat]", "tags: [Combat]\n  effects: [seek]", "two uses"),
            ("tags: [Combat]", "effects: [flip_self]", "lies in the Resonance tableau"),
            ("tags: [Combat]", "effects: [purge, flip_down]", "ask the Hero to choose"),
            ("tags: [Combat]", "effects: [bury]\n  target: each_hero", "remove `target`"),
            ("tags: [Combat]", "ongoing: [require_tag: {tag: Logic}]", "does nothing here"),
            ("tags: [Combat]", "ongoing: [hand_size: 0]", "changes nothing"),
            ("counter: Swarm", "counter: Swam", "did you mean `Swarm`?"),
            ("name: Haymaker", "name: '12'", "cannot type this name"),
        ],
    );
}

#[test]
fn mistakes_in_avatars() {
    each_is_one_mistake(
        "avatars.yaml",
        &[
            ("haymaker: 4", "haymaker: 5", "this deck has 31 cards (make it 30)"),
            ("haymaker: 4", "haymakre: 4", "did you mean `haymaker`?"),
            ("haymaker: 4", "sacred_geometry: 4", "more than this Avatar makes"),
            ("body: 4", "body: 5", "adds up to 7"),
            ("[force_the_issue", "[haymaker", "cannot be an ability"),
        ],
    );
}

#[test]
fn mistakes_in_challenges() {
    each_is_one_mistake(
        "challenges/base.yaml",
        &[
            ("required_tags: [Technology]", "required_tags: []", "cannot be 0 (make it 1-4)"),
            ("source: base", "source: theme", "`set` is missing"),
            ("source: base", "source: theme\n  set: horor", "did you mean `horror`?"),
            ("[draw: 1]", "[seek]", "only a Hero's card"),
            ("[draw: 1]", "[quarantine]", "ends at once"),
        ],
    );
}

#[test]
fn mistakes_in_resonance_cards() {
    each_is_one_mistake(
        "resonance/base.yaml",
        &[
            ("- dearer: {by: 1}", "- hand_size: -1", "move it to `refresh_phase`"),
            ("- hand_size: -2", "- dearer: {by: 1}", "move it to `challenge_phase`"),
            ("on_flip_up: [lose_drive: 1]", "on_flip_up: [flip_self, flip_up]", "without end"),
            (
                "default_state: face_up",
                "default_state: face_up\n  skips_tableau: true",
                "only in the tableau",
            ),
            ("tiers: [high_fail]", "tiers: []", "can do nothing"),
            ("tag: Arcane, with: Logic", "tag: Logic, with: Logic", "where it already is"),
        ],
    );
}

#[test]
fn mistakes_in_bosses() {
    each_is_one_mistake(
        BOSS,
        &[
            ("cards: 3, tag: Threat", "cards: 5, tag: Threat", "can never hold"),
            ("tag: Threat", "tag: Endurance", "can never hold"),
            ("tag: Threat", "tag: Treat", "did you mean `Threat`?"),
            ("when: full", "when: {all: [full, fewer_than: {cards: 2}]}", "can never hold"),
            ("when: full", "when: {fewer_than: {cards: 2}}", "never takes this form"),
            ("at_least: {cards: 3", "fewer_than: {cards: 3", "comes at once"),
            ("token: silence", "token: breach", "make it `silence`"),
            ("when: full", "when: {any: []}", "cannot be 0"),
            ("discard_on_fail: 1", "ongoing: [hand_size: -1]", "no Refresh follows a boss"),
            ("discard_on_fail: 1", "discard_on_fial: 1", "did you mean `discard_on_fail`?"),
            ("strong_success: 6", "strong_success: 7", "lists only 6"),
            ("success: 4", "success: 5", "can never be reached"),
            ("seed_next: glitch_feedback_loop", "seed_next: lucky_seed", "not a Threat card"),
            ("[Logic, Perception, Arcane,", "[", "make it 4-6"),
        ],
    );
}

#[test]
fn mistakes_in_campaigns() {
    each_is_one_mistake(
        "campaigns.yaml",
        &[
            ("boss: hollow_choir", "boss: hollow_chior", "did you mean `hollow_choir`?"),
            ("theme: horror", "theme: horor", "did you mean `horror`?"),
            ("    theme: horror\n", "", "`theme` is missing"),
            ("theme: horror", "theme: cyberpunk", "can never trigger its boss"),
            ("challenges: {base: 7", "challenges: {base: 2", "make it 8-10"),
            (
                "resonance: {base: 7, theme: 3",
                "resonance: {base: 4, theme: 5",
                "5 theme cards, out of 4",
            ),
        ],
    );
}

#[test]
fn a_broken_card_costs_only_what_needs_it() {
    let (breach, found) = read(&edited("cards/scout.yaml", "tags: [Agility]", "tags: [Agile]"));
    assert_eq!((breach.unwrap().avatars.iter().count(), found[0].severity), (4, Severity::Error));
}

#[test]
fn a_world_without_the_data_has_no_table() {
    let (breach, found) = read(&WorldFiles::from_iter([("rooms/inn/11.yaml", "roomid: 11")]));
    assert!(breach.is_none() && found.is_empty());
    let mut files = files();
    files.remove("breach/campaigns.yaml");
    let (breach, found) = read(&files);
    assert_eq!((breach, found.len(), &*found[0].message), (None, 1, "the Breach has no campaigns"));
}

#[test]
fn the_same_data_loads_as_json() {
    let mut files = files();
    for (path, _) in crate::world::files().iter() {
        if ["rules", "cards", "challenges", "resonance", "bosses"]
            .iter()
            .any(|it| path.starts_with(&format!("breach/{it}")))
        {
            files.remove(path);
        }
    }
    let sections = |it: &Breach| {
        [
            ("rules", serde_json::to_string(&it.rules)),
            ("cards", serde_json::to_string(&Vec::from_iter(it.cards.iter()))),
            ("challenges", serde_json::to_string(&Vec::from_iter(it.challenges.iter()))),
            ("resonance", serde_json::to_string(&Vec::from_iter(it.resonance.iter()))),
            ("bosses", serde_json::to_string(&Vec::from_iter(it.bosses.iter()))),
        ]
        .map(|(section, json)| (section, json.unwrap()))
    };
    for (section, json) in sections(breach()) {
        files.insert(format!("breach/{section}.json"), json);
    }
    assert_eq!(sections(&sound(&files)), sections(breach()));
}

/// Every key and every choice in a schema, with its help.
fn entries(schema: &Value, found: &mut Vec<(String, String)>) {
    let help = |it: &Value| it["description"].as_str().unwrap_or_default().to_owned();
    for choice in schema["oneOf"].as_array().into_iter().flatten() {
        let word = choice["const"].as_str().or(choice["required"][0].as_str());
        found.push((word.unwrap().to_owned(), help(choice)));
        choice["properties"]
            .as_object()
            .into_iter()
            .flatten()
            .for_each(|(_, it)| entries(it, found));
    }
    found.extend(
        schema["properties"]
            .as_object()
            .into_iter()
            .flatten()
            .map(|(key, it)| (key.clone(), help(it))),
    );
    schema["definitions"].as_object().into_iter().flatten().for_each(|(_, it)| entries(it, found));
}

#[test]
fn every_key_has_help_and_is_in_the_builders_manual() {
    let (manual, mut found) = (include_str!("../../../../docs/breach-format.md"), Vec::new());
    schemas().iter().for_each(|it| entries(it.schema.as_value(), &mut found));
    assert!(found.len() > 150);
    found.retain(|(key, help)| !help.ends_with('.') || !manual.contains(&format!("`{key}")));
    assert_eq!(found, []);
}

#[test]
fn the_examples_in_the_builders_manual_load() {
    let (manual, mut files) = (include_str!("../../../../docs/breach-format.md"), files());
    for example in manual.split("```yaml\n# ").skip(1) {
        let (path, rest) = example.split_once('\n').unwrap();
        files.insert(path, rest.split("```").next().unwrap());
    }
    let more = sound(&files);
    assert!(more.bosses.iter().count() > breach().bosses.iter().count());
    assert!(more.resonance.iter().count() > breach().resonance.iter().count());
}
