//! Finds what a scenario names in the world.

use chitter_content::{
    BuffId, Content, DoorState, ItemId, MobId, Quest, QuestId, QuestToken, RoomId, Skill, ZoneName,
};
use chitter_text::first_word;

use super::{
    amount::Amount,
    mistake::{Mistake, quote},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Thing {
    Mob(MobId),
    Item(ItemId),
    Buff(BuffId),
}

impl Thing {
    fn kind_and_id(self) -> (&'static str, i32) {
        match self {
            Self::Mob(id) => ("mob", id.0),
            Self::Item(id) => ("item", id.0),
            Self::Buff(id) => ("buff", id.0),
        }
    }

    /// Everything in the world, each with its name.
    fn all(content: &Content) -> impl Iterator<Item = (Self, &str)> {
        let mobs = content.mobs.values().map(|it| (Self::Mob(it.id), &*it.name));
        let items = content.items.values().map(|it| (Self::Item(it.id), &*it.name));
        let buffs = content.buffs.values().map(|it| (Self::Buff(it.id), &*it.name));
        mobs.chain(items).chain(buffs)
    }
}

/// An amount of something, as in `2-3 acorns`.
#[derive(Debug)]
pub(super) struct Counted {
    /// The amount, or `None` if no number was written.
    pub(super) amount: Option<Amount>,
    /// Everything that has the name. There is at least one.
    pub(super) things: Vec<Thing>,
}

/// Reads an optional amount, and then a name, `KIND ID` or a bare id, of one of `kinds`.
pub(super) fn counted(text: &str, kinds: &[&str], content: &Content) -> Result<Counted, Mistake> {
    // A name may itself start like an amount: `no entry sign`.
    things(text, kinds, content).map(|things| Counted { amount: None, things }).or_else(|mistake| {
        let (amount, name) = Amount::split(text)?.filter(|it| !it.1.is_empty()).ok_or(mistake)?;
        Ok(Counted { amount: Some(amount), things: things(name, kinds, content)? })
    })
}

fn things(text: &str, kinds: &[&str], content: &Content) -> Result<Vec<Thing>, Mistake> {
    let known = || Thing::all(content).filter(|(it, _)| kinds.contains(&it.kind_and_id().0));
    let text = text.to_lowercase();
    let (kind, id) = match (first_word(&text), kinds) {
        ((id, ""), &[only]) => (only, id.parse()),
        ((kind, id), _) => (kind, id.parse()),
    };
    let named = |wanted: Option<&str>| -> Vec<Thing> {
        let is_meant = |(thing, name): &(Thing, &str)| {
            id == Ok(thing.kind_and_id().1) && kind == thing.kind_and_id().0
                || wanted == Some(&name.to_lowercase())
        };
        known().filter(is_meant).map(|(thing, _)| thing).collect()
    };
    let singulars = [Some(&*text), text.strip_suffix('s'), text.strip_suffix("es")];
    singulars.into_iter().map(named).find(|found| !found.is_empty()).ok_or_else(|| {
        let names = || known().map(|(_, name)| name);
        let longer = names().find(|name| name.to_lowercase().split(' ').any(|word| word == text));
        let by_id = format!("give its whole name, or its id as in `{} 12`", kinds[0]);
        let message = format!("there is no {} {}", kinds.join(" or "), quote(&text));
        Mistake::unknown(message, longer.unwrap_or(&text), names(), &by_id)
    })
}

pub(super) fn room(text: &str, content: &Content) -> Result<RoomId, Mistake> {
    text.parse().ok().filter(|id| content.rooms.contains_key(id)).ok_or_else(|| {
        let titled =
            |room: &&chitter_content::Room| room.title.to_string().eq_ignore_ascii_case(text);
        let help = match content.rooms.values().find(titled) {
            Some(room) => format!("did you mean `{}`?", room.id),
            None => "give the `roomid` from the room's file".to_owned(),
        };
        Mistake::new(format!("there is no room {}", quote(text)), help)
    })
}

pub(super) fn zone(text: &str, content: &Content) -> Result<ZoneName, Mistake> {
    content.zone_named(text).map(|zone| zone.name.clone()).ok_or_else(|| {
        let (message, names) = (format!("there is no zone {}", quote(text)), content.zones.keys());
        Mistake::unknown(message, text, names.map(|it| &**it), "give the `zone` of its rooms")
    })
}

pub(super) fn quest<'a>(text: &str, content: &'a Content) -> Result<&'a Quest, Mistake> {
    text.parse().ok().and_then(|id: QuestId| content.quests.get(&id)).ok_or_else(|| {
        let help = "give its `questid`, as in `count 4: 2` or `quest: 4 none`";
        Mistake::new(format!("there is no quest {}", quote(text)), help)
    })
}

/// A quest that has a count at some step.
pub(super) fn counted_quest(text: &str, content: &Content) -> Result<QuestId, Mistake> {
    let quest = quest(text, content)?;
    if quest.steps.iter().all(|step| step.needed().is_none()) {
        let help = "only a step with `kill`, `bring` or `tally` has one";
        return Err(Mistake::new(format!("quest {} has no count", quest.id), help));
    }
    Ok(quest.id)
}

pub(super) fn skill(text: &str, content: &Content) -> Result<Skill, Mistake> {
    content.skill_named(text).ok_or_else(|| {
        let (message, names) = (format!("there is no skill {}", quote(text)), content.skills());
        Mistake::unknown(message, text, names.map(Skill::name), "write it like `skill search: 2`")
    })
}

pub(super) fn quest_step(text: &str, content: &Content) -> Result<QuestToken, Mistake> {
    const FORM: &str = "give the `questid` and the step's `id`, as in `4-start`";
    let no_quest = || Mistake::new(format!("there is no quest {}", quote(text)), FORM);
    let token: QuestToken = text.parse().map_err(|_| no_quest())?;
    let quest = content.quests.get(&token.quest).ok_or_else(no_quest)?;
    if quest.position(&token.step).is_some() {
        return Ok(token);
    }
    let steps: Vec<&str> = quest.steps.iter().map(|step| &*step.id).collect();
    let message = format!("quest {} has no step {}", quest.id, quote(&token.step));
    let all = format!("its steps are: {}", steps.join(", "));
    Err(Mistake::unknown(message, &token.step, steps, &all))
}

/// The name of an exit that some room has.
pub(super) fn exit(text: &str, content: &Content) -> Result<String, Mistake> {
    let name = text.trim().to_lowercase();
    let added = content.mutators.values().flat_map(|it| &it.exits);
    let exits = content.rooms.values().flat_map(|it| &it.exits).chain(added);
    let may_add = |source: &str| {
        let quotes = |quote: char| source.to_lowercase().contains(&format!("{quote}{name}{quote}"));
        source.contains("AddTemporaryExit") && ['\'', '"', '`'].into_iter().any(quotes)
    };
    if exits.clone().any(|exit| exit.name == name)
        || content.scripts.values().any(|it| may_add(&it.source))
    {
        return Ok(name);
    }
    let message = format!("no room has an exit {}", quote(&name));
    Err(Mistake::unknown(message, &name, exits.map(|it| &*it.name), "give the exit's whole name"))
}

/// An exit's name and a door's state, as in `north locked`.
pub(super) fn door(text: &str, content: &Content) -> Result<(String, DoorState), Mistake> {
    let parts =
        text.rsplit_once(' ').and_then(|(name, state)| Some((name, DoorState::from_name(state)?)));
    let (name, state) = parts.ok_or_else(|| {
        let help = "write an exit's name, and then `open`, `closed` or `locked`";
        Mistake::new(format!("{} is not a door and its state", quote(text)), help)
    })?;
    Ok((exit(name, content)?, state))
}

pub(super) fn yes_or_no(text: &str) -> Result<bool, Mistake> {
    match &*text.to_lowercase() {
        "yes" | "true" => Ok(true),
        "no" | "false" => Ok(false),
        _ => Err(Mistake::new(format!("{} is not an answer", quote(text)), "write `yes` or `no`")),
    }
}

/// The kinds of bag that `written` names.
pub(super) fn bags(written: &str, content: &Content) -> Result<Vec<Thing>, Mistake> {
    let mut things = counted(written, &["item"], content)?.things;
    let is_bag = |id| content.items.get(&id).is_some_and(|item| item.bag.is_some());
    things.retain(|it| matches!(it, Thing::Item(id) if is_bag(*id)));
    if things.is_empty() {
        let message = format!("{} is not a bag", quote(written));
        return Err(Mistake::new(message, "name an item that has a `capacity`"));
    }
    Ok(things)
}
