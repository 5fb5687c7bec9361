//! The rules that name a definition, which are known by their types.

use std::any::Any;

use super::{Kind, RefersTo, Written, written};
use crate::{
    BuffId, ItemId, MobId, QuestToken, RaceId, RoomId, RuleOverrides, Rules, config::flatten,
    format::Id, report::Reporter, yaml::Node,
};

/// Each rule that names definitions: its key, their kind and their ids.
pub fn rule_ids(rules: &Rules) -> Vec<(&'static str, Kind, Vec<i32>)> {
    rules.values().into_iter().filter_map(ids_in).collect()
}

/// The same for the rules that are overridden.
pub fn overridden_ids(overrides: &RuleOverrides) -> Vec<(&'static str, Kind, Vec<i32>)> {
    overrides.values().into_iter().filter_map(ids_in).collect()
}

fn ids_in((key, value): (&'static str, &dyn Any)) -> Option<(&'static str, Kind, Vec<i32>)> {
    fn one<I: Id + 'static>(value: &dyn Any) -> Option<(Kind, Vec<i32>)> {
        value.downcast_ref::<I>().map(|id| (I::KIND, vec![id.number()]))
    }
    let rooms = || {
        let rooms = value.downcast_ref::<Vec<RoomId>>()?;
        Some((Kind::Room, rooms.iter().map(|id| id.0).collect()))
    };
    let quest = || {
        let token = value.downcast_ref::<Option<QuestToken>>()?;
        Some((Kind::Quest, token.iter().map(|it| it.quest.0).collect()))
    };
    let single = [one::<RoomId>, one::<MobId>, one::<ItemId>, one::<BuffId>, one::<RaceId>];
    let (kind, ids) = single.iter().find_map(|read| read(value)).or_else(rooms).or_else(quest)?;
    Some((key, kind, ids))
}

pub(super) fn find(root: &Node, lines: &[&str], report: Reporter) -> Vec<Written> {
    let rules = rule_ids(&Rules::default());
    let found = flatten(root, report).into_iter().filter_map(|(key, node)| {
        let &(key, kind, _) = rules.iter().find(|rule| rule.0 == key.value)?;
        written(RefersTo::Ids(kind), key, node, lines)
    });
    found.collect()
}
