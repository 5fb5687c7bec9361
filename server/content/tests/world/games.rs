//! The folder of a game with rules of its own, read into plain types.

use std::collections::BTreeMap;

use chitter_content::{Plugin, WorldFiles, read_folder};
use chitter_minigame::{About, Between, Catalog, Folder, Minigame, Percent, Player, Turn};
use serde::Deserialize;

#[derive(Debug, Deserialize, PartialEq)]
struct Beast {
    id: String,
    hp: Between,
    armour: Option<Percent>,
    #[serde(default)]
    moves: Vec<Move>,
    #[serde(default)]
    floors: BTreeMap<Percent, String>,
    mate: Option<String>,
}

#[derive(Debug, Deserialize, PartialEq)]
#[serde(rename_all = "snake_case")]
enum Move {
    Bite,
    Heal(Percent),
    Sting { chance: Percent },
}

#[derive(Debug, PartialEq)]
struct Zoo;

const ZOO: Plugin = Plugin::of::<Zoo>();

impl Minigame for Zoo {
    fn about() -> &'static About {
        &About { name: "zoo", folder: "zoo/", ..About::DEFAULT }
    }

    fn load(_: &impl Folder) -> Option<Self> {
        Some(Self)
    }

    fn room(&self) -> i32 {
        1
    }

    fn enter(&self, _: &mut Turn, _: Player, _: &str) {}

    fn line(&self, _: &mut Turn, _: Player, _: &str) {}
}

/// The ids that load, and each diagnostic as `line:column message (help)`.
fn read(files: &[(&str, &str)]) -> (Vec<String>, Vec<String>) {
    let (ids, found) = read_folder(&WorldFiles::from_iter(files.to_vec()), ZOO, |folder| {
        let beasts = Catalog::<Beast>::read(folder, "beasts", "beast");
        for (place, beast) in beasts.placed() {
            beast.mate.as_ref().map(|mate| beasts.check(mate, &place.key("mate"), folder));
        }
        Some(beasts.iter().map(|it| it.id.clone()).collect())
    });
    let found =
        found.iter().map(|it| format!("{}:{} {} ({})", it.line, it.column, it.message, it.help));
    (ids.unwrap_or_default(), found.collect())
}

#[test]
fn yaml_and_json_give_the_same_definition() {
    let yaml =
        "id: rat\nhp: 3-5\narmour:\nmoves: [bite, heal: 5, sting: {chance: 9}]\nfloors: {1: a}";
    let json = r#"[{"id": "rat", "hp": "3-5", "floors": {"1": "a"},
        "moves": ["bite", {"heal": 5}, {"sting": {"chance": 9}}]}]"#;
    let [yaml, json] = [("zoo/beasts/rat.yaml", yaml), ("zoo/beasts.json", json)].map(|file| {
        let files = WorldFiles::from_iter([file]);
        read_folder(&files, ZOO, |it| it.list::<Beast>("beasts").remove(0).value).0.unwrap()
    });
    assert_eq!((yaml.moves.len(), &yaml), (3, &json));
}

#[test]
fn every_mistake_is_reported_once_and_costs_only_its_definition() {
    let beasts = "\
- id: rat
  hp: 5-3
  armor: 5
  moves: [bte, heal: 500, sting: {}, heal, stng: {chance: 1}]
  floors: {top: a}
- id: bat
- {id: cat, hp: 1, mate: rat}
- {id: cat, hp: 2}
- {id: owl, hp: 1, mate: cot}";
    let (ids, found) = read(&[("zoo/beasts.yaml", beasts)]);
    assert_eq!(ids, ["cat", "owl"]);
    let expected = [
        "2:7 `hp` cannot be `5-3`",
        "3:3 `armor` is not a key of a beast (did you mean `armour`?)",
        "4:11 an entry of `moves` cannot be `bte` (did you mean `bite`?)",
        "4:22 `heal` cannot be `500` (write a whole number from 0 to 100)",
        "4:34 `chance` is missing",
        "4:38 an entry of `moves` cannot be `heal` (it takes a value",
        "4:44 `stng` is not known here (did you mean `sting`?)",
        "5:12 a key of `floors` cannot be `top`",
        "6:3 `hp` is missing",
        "8:8 the beast `cat` is defined twice",
        "9:26 there is no beast `cot` (did you mean `cat`?)",
    ];
    assert_eq!(found.len(), expected.len(), "{found:#?}");
    found.iter().zip(expected).for_each(|(found, it)| assert!(found.starts_with(it), "{found}"));
}

#[test]
fn a_misplaced_file_is_named() {
    let (ids, found) =
        read(&[("zoo/beats/rat.yaml", "id: rat\nhp: 1"), ("zoo/monsters.yaml", "id: bat")]);
    assert_eq!(ids, ["rat"]);
    assert!(found[0].ends_with("misspelt (did you mean `beasts`?)"), "{found:?}");
    assert!(found[1].ends_with("of zoo/ are named beasts)"), "{found:?}");
}

#[test]
fn a_file_that_cannot_be_parsed_leaves_references_unblamed() {
    let (_, found) = read(&[
        ("zoo/beasts/cat.yaml", "id: cat\nhp: 1\nmate: rat"),
        ("zoo/beasts/rat.yaml", "id: \"rat\nhp: 1"),
    ]);
    assert_eq!(found.len(), 1, "{found:#?}");
}
