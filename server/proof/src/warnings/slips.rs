//! Finds the script that grants a step of the wrong quest, as one copied from another often does.

use chitter_content::{QuestId, Script};

use crate::{
    fact::Fact,
    model::{Grant, Model},
};

/// The likeliest grant to have been meant for a step that nothing grants. It is in a script that
/// deals with the quest's other steps, and it gives a step of the same name in another quest, which
/// can do without it.
pub(super) fn find<'m, 'a>(
    model: &'m Model<'a>,
    id: QuestId,
    position: usize,
) -> Option<&'m Grant<'a>> {
    let name = |quest, position: usize| &model.content.quests[&quest].steps[position].id;
    // A script that ends one quest often starts the next, and means to.
    if position == model.content.quests[&id].first_position() {
        return None;
    }
    let mentions = |script: &Script, quest: QuestId| {
        let grants = model.grants.iter().filter(|it| it.quest == quest).map(|it| it.script);
        let tests =
            model.tests.iter().filter(|it| matches!(it.fact, Fact::Reached(it, _) if it == quest));
        grants.chain(tests.map(|it| it.script)).filter(|it| it.path == script.path).count()
    };
    let is_spare = |grant: &Grant| {
        let is_twin = |it: &&Grant| (it.quest, it.position) == (grant.quest, grant.position);
        let before =
            grant.position.checked_sub(1).map(|it| &model.content.quests[&grant.quest].steps[it]);
        let mut twins = model.grants.iter().filter(is_twin).filter(|it| !std::ptr::eq(*it, grant));
        match mentions(grant.script, grant.quest) {
            1 => true,
            _ => {
                before.is_some_and(|it| it.goal.is_some())
                    || twins.any(|it| it.script.path == grant.script.path)
            }
        }
    };
    let alike = model
        .grants
        .iter()
        .filter(|it| it.quest != id && name(it.quest, it.position) == name(id, position));
    let suspects = alike.filter(|it| mentions(it.script, id) > 0 && is_spare(it));
    suspects.rev().min_by_key(|it| mentions(it.script, it.quest))
}
