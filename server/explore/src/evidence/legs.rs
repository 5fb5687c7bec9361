//! A plan in brief, with the walking left out.

use chitter_content::{MobId, RoomId};

use crate::{
    Leg,
    plan::{Action, Line, Place, Plan, Role, Stage},
    world::World,
};

/// The most moves for earning gold that are shown one by one.
const LONGEST_EARNING: usize = 3;

/// The legs so far, each with how many times in a row it is done.
#[derive(Default)]
struct Legs(Vec<(Leg, usize)>);

impl Legs {
    fn add_stage(&mut self, world: &World, stage: &Stage, matters: bool) {
        let task = wording(world, stage);
        for (at, line) in stage.lines.iter().enumerate() {
            match (line, stage.lines.get(at + 1)) {
                (Line::Pass(room, typed), _) => self.add(*room, typed, true),
                // The pause between two searches goes without saying.
                (Line::Wait(rounds @ 3..), Some(Line::Pass(room, _))) => {
                    self.add(*room, &waiting(*rounds), false)
                }
                (Line::Type(typed), _) if task.is_none() && (matters || stage.lines.len() > 1) => {
                    self.add(stage.room, typed, true)
                }
                _ => {}
            }
        }
        let is_told = match stage.made.action {
            Action::Train => true,
            Action::Arrive => matches!(stage.lines.last(), Some(Line::Pass(..))),
            _ => false,
        };
        if let Some(task) = task.filter(|_| matters && !is_told && !stage.lines.is_empty()) {
            self.add(stage.room, &task, false);
        }
        self.credit(stage);
    }

    /// Gives the last leg the quest steps that a move brought.
    fn credit(&mut self, stage: &Stage) {
        if let Some((last, _)) = self.0.last_mut() {
            last.steps.extend(stage.tokens.iter().cloned());
        }
    }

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
    // The moves that earn gold are incidental, since a purchase sees to them itself.
    let is_earning = |it: &Plan| {
        it.role == Role::Incidental
            && it.id != plan.id
            && !matches!(it.made.action, Action::Arrive | Action::Cross(_) | Action::AwaitHour(_))
    };
    for run in stages.chunk_by(|one, next| is_earning(one) && is_earning(next)) {
        if run.len() > LONGEST_EARNING {
            let gold = run.iter().map(|it| it.income).sum::<u64>();
            legs.add(run[0].room, &format!("earn {gold} gold, as the scenario does"), false);
            run.iter().for_each(|stage| legs.credit(stage));
            continue;
        }
        for stage in run {
            let matters = stage.role != Role::Incidental
                || is_earning(stage)
                || !stage.tokens.is_empty()
                || stage.id == plan.id;
            legs.add_stage(world, stage, matters);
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

fn waiting(rounds: u32) -> String {
    format!("wait {}", chitter_text::count(rounds, "round"))
}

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
        Action::Wait(_) | Action::AwaitHook(_) => waiting(stage.rounds),
        Action::AwaitHour(hour) => format!("{}, until {hour}:00", waiting(stage.rounds)),
        Action::AwaitMob(id) => format!("wait for the {}", name(id)),
        Action::Train => "spend your points".to_owned(),
        _ => return None,
    })
}
