//! Runs one stretch of a hook, and takes up the waits that it begins.

use std::{mem, rc::Rc};

use chitter_content::ScriptOwner;

use super::{Call, Wait, WaitOwner};
use crate::{
    Game,
    script::{
        Handle, Receiver, ScriptEngine, ScriptFault, Value, hooks,
        runner::{FREE_FUEL, QUEUED_FUEL},
    },
};

const MOST_FOR_ONE_OWNER: usize = 100;
const MOST_IN_ALL: usize = 10_000;

#[derive(Clone)]
pub(super) struct Stretch {
    call: Call,
    is_resumed: bool,
    /// The number of each wait that it has begun, and when that is due. They count only if the
    /// stretch ends well.
    begun: Vec<(u64, u64)>,
    fuel: usize,
}

impl Stretch {
    /// What came of the stretch, for a trace. `answer` is `None` if it failed.
    fn outcome(&self, answer: Option<Option<bool>>) -> &'static str {
        match (self.is_resumed, self.begun.is_empty(), answer) {
            (false, _, None) => "failed",
            (false, true, Some(Some(true))) => "returned true",
            (false, true, Some(Some(false))) => "returned false",
            (false, true, Some(None)) => "returned nothing",
            (false, false, Some(Some(true))) => "answered true, and waits",
            (false, false, Some(Some(false))) => "answered false, and waits",
            (false, false, Some(None)) => "waits",
            (true, _, None) => "carried on, and failed",
            (true, true, Some(_)) => "carried on",
            (true, false, Some(_)) => "carried on, and waits again",
        }
    }
}

impl Game {
    /// Calls a hook, and gives `None` if it failed.
    pub(in crate::script) fn try_call(
        &mut self,
        script: &ScriptOwner,
        hook: &str,
        args: &[Value],
    ) -> Option<Option<bool>> {
        let first = |kind| {
            args.iter().find_map(|arg| match *arg {
                Value::Handle(handle) if handle.kind == kind => Some(handle),
                _ => None,
            })
        };
        let place = match *script {
            ScriptOwner::Room(room) => Some(room),
            _ => self.place_of_call(args),
        };
        let call = Call {
            script: script.clone(),
            hook: hook.into(),
            actor: first(Receiver::Actor),
            item: first(Receiver::Item),
            closed_room: place.filter(|&room| self.is_room_closed(room)),
            answer: None,
            identity: None,
            is_costly: false,
        };
        // No hook runs for a builder's sample, since what it gave would be real.
        if call.item.is_some_and(|item| !self.scripts.items.get(item).original.is_real()) {
            return Some(None);
        }
        // Calls that came with every round would pile up behind a wait of more than a round.
        if !self.scripts.waits.pending.is_empty()
            && hooks::EVERY_ROUND.contains(&hook)
            && let Some(answer) = self.answer_of_waiting(&call, hook)
        {
            return Some(answer);
        }
        self.run_stretch(call, args, |engine, game| engine.call(game, script, hook, args))
    }

    /// Lets a hook carry on from a wait that is due, unless its owner has gone.
    pub(crate) fn resume_hook(&mut self, number: u64) {
        if self.scripts.waits.pending.get(&number).is_some_and(|wait| self.is_orphan(wait)) {
            return self.cancel_waits(vec![number]);
        }
        let Some(wait) = self.remove_wait(number) else { return };
        let Call { script, hook, item, .. } = &wait.call;
        self.scripts.items.revive(&wait.copies);
        if let (WaitOwner::Item(_), Some(item)) = (wait.owner, *item) {
            self.renew_item(item);
        }
        (self.quotation, self.scripts.replies) = (wait.quotation.clone(), wait.replies);
        self.scripts.watch.confider = wait.confider;
        self.run_stretch(wait.call.clone(), &wait.args, |engine, game| {
            engine.resume(game, script, hook, number).map(|()| None)
        });
        (self.scripts.replies, self.scripts.watch.confider) = (0, None);
    }

    fn run_stretch(
        &mut self,
        call: Call,
        args: &[Value],
        run: impl FnOnce(&dyn ScriptEngine, &mut Self) -> Result<Option<bool>, ScriptFault>,
    ) -> Option<Option<bool>> {
        let (script, hook) = (call.script.clone(), call.hook.clone());
        let is_resumed = call.identity.is_some();
        self.scripts.waits.running.push(Stretch { call, is_resumed, begun: Vec::new(), fuel: 0 });
        let place = self.place_of_call(args);
        let callers_place = mem::replace(&mut self.scripts.watch.place, place);
        let returned = self.run_script(&script, Some(&hook), run);
        let mut stretch = self.scripts.waits.running.pop()?;
        // A command whose hook is still at work on it must not go on to be refused as unknown.
        let is_claimed = !stretch.begun.is_empty() && hooks::is_for_commands(&hook);
        let answer = returned.map(|it| it.or(stretch.call.answer).or(is_claimed.then_some(true)));
        self.show_trace(&script, &hook, args, stretch.outcome(answer));
        self.scripts.watch.place = callers_place;
        match (stretch.call.identity, answer) {
            (None, _) => {}
            (Some((owner, _)), None) => self.abandon_call(&stretch, owner),
            (Some((owner, _)), Some(answer)) => {
                stretch.call.answer = answer;
                self.suspend(stretch, owner, args);
            }
        }
        answer
    }

    /// Ends all the waits of a call that has failed.
    fn abandon_call(&mut self, Stretch { call, begun, .. }: &Stretch, owner: WaitOwner) {
        begun.iter().for_each(|&(number, _)| self.scripts.engine.cancel(&call.script, number));
        let own = self.scripts.waits.of(owner).filter(|(_, it)| it.call.identity == call.identity);
        self.cancel_waits(own.map(|(number, _)| number).collect());
    }

    /// Ends a stretch of a call that waits or has waited.
    fn suspend(&mut self, stretch: Stretch, owner: WaitOwner, args: &[Value]) {
        let Stretch { mut call, is_resumed, begun, fuel } = stretch;
        call.is_costly = is_resumed && fuel > FREE_FUEL;
        if call.is_costly {
            let burnt = self.fuel_burnt_in_round() + fuel - FREE_FUEL;
            self.scripts.waits.burnt = (self.state.clock.round, burnt);
        }
        if let (WaitOwner::Item(_), Some(item)) = (owner, call.item) {
            self.save_item(item);
        }
        let (copies, args) = (self.scripts.items.keep(call.item), Rc::<[Value]>::from(args));
        let (confider, replies) = (self.scripts.watch.confider, self.scripts.replies);
        for (number, due) in begun {
            let (call, args, copies) = (call.clone(), args.clone(), copies.clone());
            let quotation = self.quotation.clone();
            self.add_wait(
                number,
                Rc::new(Wait { due, owner, call, args, copies, quotation, confider, replies }),
            );
        }
    }

    fn fuel_burnt_in_round(&self) -> usize {
        let (round, burnt) = self.scripts.waits.burnt;
        if round == self.state.clock.round { burnt } else { 0 }
    }

    /// Notes what the outermost hook has burnt, together with those that it set off.
    pub(crate) fn charge_stretch(&mut self, fuel: usize) {
        if let Some(stretch) = self.scripts.waits.running.first_mut() {
            stretch.fuel = fuel;
        }
    }

    /// The stretch whose script is running. A top level is none, even if a hook has started it.
    fn stretch(&mut self) -> Result<&mut Stretch, String> {
        let running = self.scripts.running().cloned();
        let innermost = self.scripts.waits.running.last_mut();
        let own = innermost.filter(|it| running.as_ref() == Some(&it.call.script));
        own.ok_or_else(|| "it works only in a hook, and not in a script's top level".to_owned())
    }

    /// Whether the running hook was called in a closed zone, and this handle stands for a player who
    /// is outside, or for their pet. What the hook did to them would not be undone.
    pub(crate) fn is_out_of_reach(&self, handle: Handle) -> bool {
        let Some(Stretch { call, .. }) = self.scripts.waits.running.last() else { return false };
        let Some(room) = call.closed_room else { return false };
        let is_outside =
            |it| self.state[it].player().is_some() && !self.is_visiting_closed_zone(it);
        // A loop of waits may go on after the zone has opened, and must then reach its players.
        matches!(handle.kind, Receiver::Actor | Receiver::Pet)
            && self.actor_with_id(handle.id).is_some_and(is_outside)
            && (self.is_room_closed(room) || call.actor.is_some_and(|it| it.id == handle.id))
    }

    /// Whether the running hook has carried on from a wait.
    pub(crate) fn has_waited(&self) -> bool {
        self.scripts.waits.running.last().is_some_and(|stretch| stretch.is_resumed)
    }

    /// Begins a wait for the running hook, and returns its number.
    pub(crate) fn begin_wait(&mut self, millis: u64) -> Result<u64, String> {
        let (call, begun) = self.stretch().map(|it| (it.call.clone(), it.begun.len()))?;
        let owner = call.identity.map_or_else(|| self.choose_owner(&call), |(owner, _)| owner);
        if self.scripts.waits.pending.len() + begun >= MOST_IN_ALL {
            self.cancel_orphaned_waits();
        }
        if self.scripts.waits.of(owner).count() + begun >= MOST_FOR_ONE_OWNER {
            return Err(format!(
                "one room, mob, item, buff or player can have at most {MOST_FOR_ONE_OWNER} waits \
                 at once; IsWaiting() tells whether an earlier call is still waiting"
            ));
        } else if self.scripts.waits.pending.len() + begun >= MOST_IN_ALL {
            return Err(format!("the world can have at most {MOST_IN_ALL} waits at once"));
        } else if call.is_costly && self.fuel_burnt_in_round() > QUEUED_FUEL {
            return Err("hooks have done too much work between their waits in this round".into());
        }
        // No wait is shorter than a turn, so a loop of waits always lets time pass.
        let due = self.state.now.saturating_add(millis.max(self.rules.turn_ms));
        let number = self.state.agenda.next_number();
        let stretch = self.stretch()?;
        stretch.call.identity.get_or_insert((owner, number));
        stretch.begun.push((number, due));
        Ok(number)
    }

    pub(crate) fn set_answer(&mut self, answer: bool) -> Result<(), String> {
        let stretch = self.stretch()?;
        if stretch.is_resumed {
            return Err("it is too late: the game took the answer at the first wait".to_owned());
        }
        stretch.call.answer = Some(answer);
        Ok(())
    }

    /// Whether another call of a hook, by default the running one, waits for the same subject.
    pub(crate) fn is_hook_waiting(&mut self, hook: Option<&str>) -> Result<bool, String> {
        let call = self.stretch()?.call.clone();
        Ok(self.answer_of_waiting(&call, hook.unwrap_or(&call.hook)).is_some())
    }

    /// The answer of another call of `hook` that is waiting, in the same script and for the same
    /// subject as `call`.
    fn answer_of_waiting(&mut self, call: &Call, hook: &str) -> Option<Option<bool>> {
        let owner = call.identity.map(|(owner, _)| owner).or_else(|| self.subject(call))?;
        let mut others = self.scripts.waits.of(owner).map(|(_, wait)| &wait.call);
        let is_like = |it: &&Call| *it.hook == *hook && it.script == call.script;
        others.find(|it| is_like(it) && it.identity != call.identity).map(|it| it.answer)
    }
}
