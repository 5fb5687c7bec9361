//! The rules that name a definition without any of the world's files saying so.

use chitter_content::{
    Rules, edit,
    references::{Kind, RULES_FILE, Role, overridden_ids, rule_ids},
};
use chitter_editing::Edits;

use crate::{Refusal, World, rewrite::amend};

/// The rules that name this kind and that nothing sets, each with its ids.
pub(crate) fn default_rules(
    world: &World,
    kind: Kind,
) -> impl Iterator<Item = (&'static str, Vec<i32>)> {
    let files = world.index.0.values().filter(|source| source.role == Some(Role::Rules));
    let mut set = Vec::from_iter(files.flat_map(|source| &source.keys).map(String::as_str));
    set.extend(overridden_ids(world.overrides).into_iter().map(|(key, ..)| key));
    let all = rule_ids(&Rules::default()).into_iter();
    all.filter(move |(key, its, _)| *its == kind && !set.contains(key))
        .map(|(key, _, ids)| (key, ids))
}

/// The rules that name a definition by default, or through the server's config.
pub fn rules_naming(world: &World, kind: Kind, id: i32) -> Vec<&'static str> {
    let overridden = overridden_ids(world.overrides).into_iter().filter(|rule| rule.1 == kind);
    let all = overridden.map(|(key, _, ids)| (key, ids)).chain(default_rules(world, kind));
    all.filter(|(_, ids)| ids.contains(&id)).map(|(key, _)| key).collect()
}

/// Writes out each rule that has the old id by default, so that it follows the thing to its new id.
pub(crate) fn set_default_rules(
    world: &World,
    kind: Kind,
    old: i32,
    new: i32,
    edits: &mut Edits,
) -> Result<Vec<&'static str>, Refusal> {
    let set = |(key, ids): (&'static str, Vec<i32>)| {
        let ids =
            Vec::from_iter(ids.into_iter().map(|id| if id == old { new } else { id }.to_string()));
        let set = |text: &str| edit::set(text, &Vec::from_iter(key.split('.')), &ids.join(", "));
        amend(world, edits, (Role::Rules, RULES_FILE), set).map(|()| key)
    };
    default_rules(world, kind).filter(|(_, ids)| ids.contains(&old)).map(set).collect()
}
