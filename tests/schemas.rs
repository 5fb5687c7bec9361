//! The schemas against the code. `.ci/js/schemas.test.mjs` puts them through a validator.

use std::{collections::BTreeMap, env, fs, path::Path};

use chitter_content::{RuleOverrides, WorldFiles, load, schema};
use serde_json::Value;

fn all() -> Vec<schema::FileSchema> {
    [schema::all(chitter::BUILT_IN_GAMES), vec![chitter_settings::schema()]].concat()
}

#[test]
fn the_committed_schemas_are_current() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("scripts/schemas");
    let made: BTreeMap<_, _> = all().into_iter().map(|it| (it.file_name, it.json)).collect();
    if env::var_os("UPDATE_SCHEMAS").is_some() {
        for (name, json) in &made {
            fs::write(folder.join(name), format!("{json:#}\n")).unwrap();
        }
    }
    let committed = fs::read_dir(folder).unwrap().map(Result::unwrap).map(|file| {
        let json: Value = serde_json::from_slice(&fs::read(file.path()).unwrap()).unwrap();
        (file.file_name().into_string().unwrap(), json)
    });
    assert!(
        made == committed.collect(),
        "scripts/schemas is out of date; run `UPDATE_SCHEMAS=1 cargo test --workspace --test schemas`"
    );
}

#[test]
fn every_key_that_is_offered_is_described() {
    fn check(json: &Value, file: &str) {
        for (key, schema) in json["properties"].as_object().into_iter().flatten() {
            let described = schema["description"].as_str().is_some_and(|it| it.ends_with('.'));
            assert!(described || schema["doNotSuggest"] == true, "{file}: {key}");
        }
        json.as_object().into_iter().flatten().for_each(|(_, inner)| check(inner, file));
    }
    all().iter().for_each(|it| check(&it.json, &it.file_name));
}

#[test]
fn an_editor_offers_the_words_that_the_linker_does() {
    let item = all().into_iter().find(|it| it.file_name == "item.json").unwrap().json;
    for (written, pointer) in [
        ("type: zzz", "/properties/type/examples"),
        ("subtype: zzz", "/properties/subtype/examples"),
        ("statmods: {zzz: 1}", "/properties/statmods/propertyNames/examples"),
    ] {
        let file = format!("itemid: 1\nname: bun\n{written}");
        let loaded = load(
            &WorldFiles::from_iter([("items/1.yaml", &*file)]),
            &RuleOverrides::default(),
            &[],
        );
        let words: Vec<String> =
            serde_json::from_value(item.pointer(pointer).unwrap().clone()).unwrap();
        let help = &loaded.diagnostics.iter().next().unwrap().help;
        assert!(help.ends_with(&format!("choose from: {}", words.join(", "))), "{help}");
    }
}
