//! What must hold of bags, as functions of the stored records.

use std::collections::{BTreeMap, BTreeSet};

use chitter_content::Bag;
use serde_json::Value;

use super::{
    HEIRLOOMS,
    invariants::{Records, Verdict},
};

/// What every bag in the playground holds.
const CAPACITY: usize = 3;

/// The commands that destroy only the items that they name, and so nothing inside those.
const NAMERS: [&str; 3] = ["trash ", "sell ", "alchemy "];

/// The marked items that are inside bags, or the complaint that a bag is past a limit.
pub(super) fn packed(records: &Records) -> Result<BTreeSet<i32>, String> {
    let mut packed = BTreeSet::new();
    for ((kind, key), state) in records.iter().filter(|it| it.1.contains("\"contents\"")) {
        let found = visit(&state.parse().unwrap(), 0, &mut packed);
        found.map_err(|fault| format!("a bag in {kind} {key} {fault}: {state}"))?;
    }
    Ok(packed)
}

/// `outer` is the number of bags around `value`.
fn visit(value: &Value, outer: usize, packed: &mut BTreeSet<i32>) -> Verdict {
    match (value, value["contents"].as_array()) {
        (_, Some(_)) if outer == Bag::MOST_DEPTH => Err("is too deep".to_owned()),
        (_, Some(contents)) if contents.len() > CAPACITY => Err("is overfull".to_owned()),
        (_, Some(contents)) => {
            let ids = contents.iter().filter_map(|it| i32::try_from(it["id"].as_i64()?).ok());
            packed.extend(ids.filter(|id| HEIRLOOMS.contains(id)));
            contents.iter().try_for_each(|it| visit(it, outer + 1, packed))
        }
        (Value::Array(list), _) => list.iter().try_for_each(|it| visit(it, outer, packed)),
        (Value::Object(map), _) => map.values().try_for_each(|it| visit(it, outer, packed)),
        _ => Ok(()),
    }
}

/// Whether a line that destroys something leaves alone whatever is in bags.
pub(super) fn spares_contents(destroyer: &str) -> bool {
    NAMERS.contains(&destroyer)
}

pub(super) fn contents_survive(packed: &BTreeSet<i32>, now: &BTreeMap<i32, String>) -> Verdict {
    match packed.iter().find(|id| !now.contains_key(id)) {
        Some(id) => Err(format!("item {id} has vanished with the bag that held it")),
        None => Ok(()),
    }
}

#[test]
fn each_invariant_of_bags_notices_a_breach_of_it() {
    use crate::harness::assert_has;
    let holding = |contents: &str| format!(r#"{{"id":20,"contents":[{contents}]}}"#);
    let check = |item: String| {
        let state = format!(r#"{{"floor":[{{"item":{item}}},{{"item":{{"id":902}}}}]}}"#);
        packed(&Records::from([(("room".to_owned(), "1".to_owned()), state)]))
    };
    let three_deep = holding(&holding(&holding(r#"{"id":901}"#)));
    let inside = check(three_deep.clone()).unwrap();
    assert_eq!(inside, [901].into());
    assert_has(&check(holding(&three_deep)).unwrap_err(), "room 1 is too deep");
    assert_has(&check(holding(&[r#"{"id":1}"#; 4].join(","))).unwrap_err(), "is overfull");
    assert_eq!(contents_survive(&inside, &[(901, String::new())].into()), Ok(()));
    assert_has(&contents_survive(&inside, &BTreeMap::new()).unwrap_err(), "901 has vanished");
}
