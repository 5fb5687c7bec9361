//! Gives one definition another id.

use chitter_content::references::{Kind, Role, Target, overridden_ids};
use chitter_editing::{Edits, NewFile};
use chitter_text::count;

use crate::{
    Place, Refusal, World, new_errors, refuse,
    rewrite::Renames,
    rules::{default_rules, set_default_rules},
};

/// The ids from here up are those of private copies of rooms.
pub(crate) const MAX_ID: i32 = 999_999_999;

/// What a new id changes in a world's files.
pub struct Renumbering {
    pub edits: Edits,
    /// How many mentions change.
    pub changed: usize,
    /// The old and the new path of each file that is named after the id.
    pub moved: Vec<(String, String)>,
    /// The rules that had the old id by default, and are now set to the new one.
    pub rules_set: Vec<&'static str>,
    /// The places that may name the old id, and are left as they are.
    pub doubts: Vec<Place>,
}

pub fn renumber(world: &World, kind: Kind, old: i32, new: i32) -> Result<Renumbering, Refusal> {
    let target = Target::Id(kind, old);
    if world.index.definition(&target).is_none() {
        refuse!("there is no {target}");
    }
    require_free(world, kind, new)?;
    let is_set = |(_, its, ids): &(_, Kind, Vec<i32>)| *its == kind && ids.contains(&old);
    if let Some((key, ..)) = overridden_ids(world.overrides).into_iter().find(is_set) {
        refuse!("the server's config has {target} as `{key}`. Change that to {new} first");
    }

    let renames = Renames([(target.clone(), new.to_string())].into());
    let (mut edits, mut moved, mut changed) = (Edits::new(), Vec::new(), 0);
    let is_touched = |it: &&Target| **it == target;
    let touched = world
        .index
        .0
        .iter()
        .filter(|(_, it)| it.targets().chain(&it.owner).any(|it| is_touched(&it)));
    for (path, source) in touched.clone() {
        changed += source.targets().filter(is_touched).count();
        let (bytes, to) = (renames.apply(&world.files, path, source)?, renames.path(path, source));
        if to != *path {
            if world.files.has(&to) {
                refuse!("{path} would become {to}, which exists already");
            }
            edits.insert(path.clone(), None);
            moved.push((path.clone(), to.clone()));
        }
        edits.insert(to, Some(NewFile { bytes, model: Some(path.clone()) }));
    }

    let rules_set = set_default_rules(world, kind, old, new, &mut edits)?;
    let after = world.after(&edits);
    for (path, source) in touched.filter(|(_, it)| it.role != Some(Role::Rules)) {
        renames.verify(path, source, after.index.0.get(&renames.path(path, source)))?;
    }
    let new_path =
        |old: &String| moved.iter().find(|it| it.0 == *old).map_or(old, |it| &it.1).clone();
    let known = world.errors().map(|it| (new_path(&it.file), it.code.to_owned())).collect();
    if let errors @ [first, ..] = &new_errors(&after, known)[..] {
        refuse!("that would bring {}, such as {first}", count(errors.len(), "new error"));
    }
    let doubts = after.index.places(&after.files, &target, false);
    Ok(Renumbering { edits, changed, moved, rules_set, doubts })
}

/// Refuses an id that anything has or names, since that would come to mean this thing.
fn require_free(world: &World, kind: Kind, id: i32) -> Result<(), Refusal> {
    let target = Target::Id(kind, id);
    let (lowest, others) = if kind == Kind::Room { (-MAX_ID, ", or below 0") } else { (1, "") };
    if id == 0 || !(lowest..=MAX_ID).contains(&id) {
        refuse!("a new id must be from 1 to {MAX_ID}{others}");
    } else if let Some(file) = world.index.files_of(&target).next() {
        refuse!("{target} is taken, by {file}");
    } else if let Some(place) = world.index.places(&world.files, &target, true).first() {
        refuse!(
            "{target} does not exist, but is named at {place}. Mend that, or choose another id"
        );
    }
    match default_rules(world, kind).find(|(_, ids)| ids.contains(&id)) {
        Some((key, _)) => {
            refuse!("the rule `{key}` would take {target} for its own. Choose another id")
        }
        None => Ok(()),
    }
}
