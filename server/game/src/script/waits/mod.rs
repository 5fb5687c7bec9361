//! Hooks that wait and carry on.
//!
//! A call of a hook runs in stretches: from the call or the end of a wait, to its own end or its next
//! wait. The engine holds the waiting hook. The game holds when each wait is over and whose it is,
//! and nothing of that is stored.

mod owners;
mod stretches;

use std::{
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
};

use chitter_content::{RoomId, ScriptOwner};

pub(crate) use self::owners::WaitOwner;
use self::stretches::Stretch;
use super::{Handle, Value, handles::KeptCopies};
use crate::{
    Game,
    state::{ActorId, Timer},
    systems::access::hearing::Quotation,
};

/// One call of a hook.
#[derive(Clone)]
struct Call {
    script: ScriptOwner,
    hook: Rc<str>,
    /// The first Actor and the first Item among its arguments.
    actor: Option<Handle>,
    item: Option<Handle>,
    /// The room in which it was called, if that was in a closed zone.
    closed_room: Option<RoomId>,
    /// What it has given to `SetAnswer`, or once it has waited, what the game took as its answer.
    answer: Option<bool>,
    /// Its owner, and the number of its first wait, once it has waited.
    identity: Option<(WaitOwner, u64)>,
    /// Its last stretch did more work than ordinary hooks do.
    is_costly: bool,
}

struct Wait {
    /// In Unix milliseconds.
    due: u64,
    owner: WaitOwner,
    call: Call,
    /// What the hook was called with, for those who trace it.
    args: Rc<[Value]>,
    /// The copies of items that the hook may still hold.
    copies: KeptCopies,
    /// However late the hook speaks, a player's words stay theirs, private talk stays private, and
    /// a reply stays a reply.
    quotation: Option<Quotation>,
    confider: Option<ActorId>,
    replies: u8,
}

#[derive(Clone, Default)]
pub(crate) struct Waits {
    /// By their numbers, which are the agenda's.
    pending: BTreeMap<u64, Rc<Wait>>,
    by_owner: BTreeSet<(WaitOwner, u64)>,
    /// The waits whose owners have ended in this step. The engine keeps their hooks until the step
    /// can no longer be undone.
    ended: Vec<(u64, Rc<Wait>)>,
    /// The stretches in progress, the innermost last.
    running: Vec<Stretch>,
    /// A round, and the fuel beyond the ordinary that resumed hooks have burnt in it.
    burnt: (u64, usize),
}

impl Waits {
    /// The owner's waits, each with its number.
    fn of(&self, owner: WaitOwner) -> impl Iterator<Item = (u64, &Wait)> {
        let numbers = self.by_owner.range((owner, 0)..=(owner, u64::MAX));
        numbers.map(|(_, number)| (*number, &*self.pending[number]))
    }

    /// The hook of each of the owner's waits, and when the wait is due.
    pub(crate) fn listed(&self, owner: WaitOwner) -> impl Iterator<Item = (&str, u64)> {
        self.of(owner).map(|(_, wait)| (&*wait.call.hook, wait.due))
    }

    pub(crate) fn has_any_of(&self, owner: WaitOwner) -> bool {
        self.of(owner).next().is_some()
    }

    pub(super) fn abandon_step(&mut self) {
        self.running.clear();
    }
}

impl Game {
    fn add_wait(&mut self, number: u64, wait: Rc<Wait>) {
        self.state.agenda.schedule(wait.due, Timer::Wait(number));
        self.scripts.waits.by_owner.insert((wait.owner, number));
        self.scripts.waits.pending.insert(number, wait);
    }

    fn remove_wait(&mut self, number: u64) -> Option<Rc<Wait>> {
        let wait = self.scripts.waits.pending.remove(&number)?;
        self.scripts.waits.by_owner.remove(&(wait.owner, number));
        self.state.agenda.cancel(wait.due, Timer::Wait(number));
        if let WaitOwner::Item(serial) = wait.owner {
            self.state.release_item(serial);
        }
        Some(wait)
    }

    /// Ends waits without running any more of their hooks.
    fn cancel_waits(&mut self, numbers: Vec<u64>) {
        for number in numbers {
            if let Some(wait) = self.remove_wait(number) {
                self.scripts.engine.cancel(&wait.call.script, number);
            }
        }
    }

    pub(crate) fn cancel_waits_of(&mut self, owner: WaitOwner) {
        for number in Vec::from_iter(self.scripts.waits.of(owner).map(|(number, _)| number)) {
            let wait = self.remove_wait(number);
            self.scripts.waits.ended.extend(wait.map(|wait| (number, wait)));
        }
    }

    /// Makes it final that the waits of this step's ended owners are over.
    pub(crate) fn drop_ended_waits(&mut self) {
        while let Some((number, wait)) = self.scripts.waits.ended.pop() {
            self.scripts.engine.cancel(&wait.call.script, number);
        }
    }

    /// Gives the owners that an undone step had ended their waits back.
    pub(crate) fn restore_ended_waits(&mut self) {
        while let Some((number, wait)) = self.scripts.waits.ended.pop() {
            self.add_wait(number, wait);
        }
    }

    pub(super) fn is_mob_waiting_in(&self, mob: ActorId, hook: &str) -> bool {
        self.scripts.waits.of(WaitOwner::Actor(mob)).any(|(_, wait)| *wait.call.hook == *hook)
    }

    /// Ends the waits that began after the agenda had numbered `kept` things.
    pub(crate) fn cancel_waits_after(&mut self, kept: u64) {
        let later = self.scripts.waits.pending.range(kept + 1..);
        self.cancel_waits(later.map(|(&number, _)| number).collect());
    }

    /// Ends the waits whose owner or script is gone. Otherwise each is found out when it is due.
    pub(crate) fn cancel_orphaned_waits(&mut self) {
        let orphans = self.scripts.waits.pending.iter().filter(|(_, it)| self.is_orphan(it));
        self.cancel_waits(orphans.map(|(&number, _)| number).collect());
    }
}
