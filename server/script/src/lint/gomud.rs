//! What GoMud has and this engine lacks, so that a GoMud world is not accused of typos.

pub(super) const HOOKS: &[&str] = &["onPath"];

#[rustfmt::skip]
pub(super) const MOB_COMMANDS: &[&str] = &[
    "aid", "alchemy", "backstab", "befriend", "break", "broadcast", "cast", "converse", "gearup",
    "lookforaid", "pathto", "portal", "put", "shoot", "sneak", "throw",
];

#[rustfmt::skip]
pub(super) const GLOBALS: &[&str] = &[
    "ActorNames", "CreateInstancesFromRoomIds", "CreateInstancesFromZone", "ExpandCommand",
    "GetMap", "RaiseEvent", "UtilApplyColorPattern", "UtilGetConfig", "UtilGetTime",
    "UtilGetTimeString", "UtilIsDay", "UtilSetTime", "UtilSetTimeDay", "UtilSetTimeNight",
];

#[rustfmt::skip]
pub(super) const METHODS: &[&str] = &[
    // Of actors, their pets and their followers.
    "AddEventLog", "CharmExpire", "CharmRemove", "CharmSet", "DisplayName", "GetChanceToTame",
    "GetCharmCount", "GetCharmedUserId", "GetFollowers", "GetMaxCharmCount", "GetPet",
    "GetTameMastery", "GiveExtraLife", "HasSpell", "IsCharmed", "IsTameable", "LearnSpell",
    "Pathing", "PathingAtWaypoint", "SetTameMastery", "Uncurse",
    // Of rooms.
    "AddMutator", "AddTemporaryExit", "GetContainers", "HasMutator", "IsEphemeral", "IsLocked",
    "RemoveMutator", "RemoveTemporaryExit", "RepeatSpawnItem", "RoomIdSource", "SetLocked",
    // Of items.
    "NameComplex", "Redescribe", "Rename",
];

/// Here only actors and rooms have these.
pub(super) const ITEM_METHODS: &[&str] = &["GetTempData", "SetTempData"];

#[cfg(test)]
mod tests {
    use chitter_game::{
        script::{Receiver, functions},
        vocabulary::{ScriptKind, mob_word},
    };

    use super::*;

    #[test]
    fn nothing_listed_has_since_been_added() {
        for function in functions() {
            let lacking = match function.receiver {
                None => GLOBALS,
                Some(Receiver::Item) => &[METHODS, ITEM_METHODS].concat(),
                Some(_) => METHODS,
            };
            assert!(!lacking.contains(&function.name), "{}", function.name);
        }
        for word in MOB_COMMANDS {
            assert_eq!(mob_word(word), None);
        }
        for name in HOOKS {
            assert_eq!(ScriptKind::ALL.iter().find_map(|kind| kind.hook(name)), None);
        }
    }
}
