//! A plan in brief, with the walking left out.

use chitter_content::{MobId, RoomId};

use crate::{
    Leg,
    plan::{Action, Line, Place, Plan, Role, Stage},
    world::World,
};

/// The legs so far, each with how many times in a row it is done.
#[derive(Default)]
struct Legs(Vec<(Leg, usize)>);

impl Legs {
    fn add(&mut self, room: RoomId, action: &str, is_command: bool) {
        match self.0.last_mut() {
            Some((last, times))
                if last.room == room && last.action == action && last.steps.is_empty() =>
            {
                *times += 1
            }
            _ => self
                .0
                .push((Leg { room, action: action.to_owned(), is_command, steps: Vec::new() }, 1)),
        }
    }
}

pub(crate) fn legs(world: &World, plan: &Plan) -> Vec<Leg> {
    let (mut legs, stages) = (Legs::default(), plan.stages());
    for (at, stage) in stages.iter().enumerate() {
        // Whatever is done only to earn gold is summed up by what the gold is for.
        let is_earning = stage.role == Role::Incidental
            && !matches!(
                stage.made.action,
                Action::Arrive | Action::Cross(_) | Action::AwaitHour(_)
            );
        if is_earning && at + 1 < stages.len() {
            if legs.0.last().is_none_or(|(last, _)| last.action != EARNING) {
                legs.add(stage.room, EARNING, false);
            }
            continue;
        }
        let matters =
            stage.role != Role::Incidental || !stage.tokens.is_empty() || stage.id == plan.id;
        let task = wording(world, stage);
        for line in &stage.lines {
            match line {
                Line::Pass(room, typed) => legs.add(*room, typed, true),
                Line::Type(typed) if task.is_none() && (matters || stage.lines.len() > 1) => {
                    legs.add(stage.room, typed, true)
                }
                _ => {}
            }
        }
        if let Some(task) = task
            .filter(|_| matters && !stage.lines.is_empty() && stage.made.action != Action::Train)
        {
            legs.add(stage.room, &task, false);
        }
        if let Some((last, _)) = legs.0.last_mut() {
            last.steps.extend(stage.tokens.iter().cloned());
        }
    }
    let counted = |(leg, times): (Leg, usize)| match times {
        1 => leg,
        _ => {
            let action =
                if leg.is_command { format!("type `{}`", leg.action) } else { leg.action + "," };
            let times = if times == 2 { "twice".to_owned() } else { format!("{times} times") };
            Leg { action: format!("{action} {times}"), is_command: false, ..leg }
        }
    };
    legs.0.into_iter().map(counted).collect()
}

const EARNING: &str = "earn the gold for what follows";

/// What a move comes to in words, unless its commands say that best.
pub(crate) fn wording(world: &World, stage: &Stage) -> Option<String> {
    let name = |id: &MobId| {
        world.content().mobs.get(id).map_or_else(|| format!("mob {id}"), |it| it.name.clone())
    };
    let mob = match &stage.made.place {
        Place::Mob(kind) => name(&kind.id),
        _ => String::new(),
    };
    Some(match &stage.made.action {
        Action::Arrive => "go there".to_owned(),
        Action::Kill if stage.made.aim.is_some() => format!("kill the {mob}, as often as it takes"),
        Action::Kill => format!("kill the {mob}"),
        Action::Hunt(item) => {
            format!("kill the {mob} until it drops the {}, and take that", world.item_name(*item))
        }
        Action::Cull(mobs, count) => {
            format!("kill {count} of these: {}", Vec::from_iter(mobs.iter().map(name)).join(", "))
        }
        Action::Clear(only) => {
            format!("kill every {} here", only.as_ref().map_or("mob".to_owned(), name))
        }
        Action::Earn(gold) => format!("have {gold} gold"),
        Action::Wait(_) | Action::AwaitHook(_) => {
            format!("wait {}", chitter_text::count(stage.rounds, "round"))
        }
        Action::AwaitHour(0) => "wait until midnight".to_owned(),
        Action::AwaitHour(hour) => format!("wait until {hour}:00"),
        Action::AwaitMob(id) => format!("wait for the {}", name(id)),
        Action::Train => "spend your points".to_owned(),
        _ => return None,
    })
}
