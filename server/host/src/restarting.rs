//! Handing the players to another host, and taking them from one.

use chitter_content::{Content, Diagnostic, Diagnostics, Script, ScriptOwner, Severity};
use chitter_game::{Arrival, Input, RestartState, UserId};
use chitter_protocol::{DisabledScript, LinkId, ResumedLink, StartInfo};
use chitter_script::oversight::Identity;
use chitter_text::{Text, Tone, text};
use serde::{Deserialize, Serialize};

use crate::{
    Effect, Host,
    accounts::role_of,
    saving::Ticket,
    staff::{OrderId, Progress},
};

const INTERRUPTED: &str = "The game restarted before it could answer your last line, which may or \
                           may not have taken effect.";

/// What one host leaves with the gateway for the next.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct HandoverState {
    players: RestartState,
    /// The gateway's claim code is spent, whatever the database says of admins.
    is_claimed: bool,
}

#[derive(Default)]
pub(crate) struct Handover {
    pub(crate) restarts: u64,
    disabled: Vec<DisabledScript>,
    /// One diagnostic for each of `disabled` that the world still has.
    runaways: Vec<Diagnostic>,
    handover_state: HandoverState,
    /// The `restart` order that is waiting for a new host to read the world.
    order: Option<OrderId>,
    /// The commit that the restart waits for first, since the new host reads the world from the
    /// database.
    awaited: Option<Ticket>,
    /// This host is stopping, and another will take over its links.
    pub(crate) is_yielding: bool,
}

impl Handover {
    pub(crate) fn new(start_info: &StartInfo) -> Self {
        Self {
            restarts: start_info.restarts,
            disabled: start_info.disabled.clone(),
            handover_state: serde_json::from_str(&start_info.handover_state).unwrap_or_default(),
            ..Self::default()
        }
    }

    pub(crate) fn is_claimed(&self) -> bool {
        self.handover_state.is_claimed
    }

    /// Removes from a world the scripts among `suspects` that have crashed or stalled a host and
    /// have not been edited since.
    pub(crate) fn disable_scripts(&mut self, content: &mut Content, suspects: Vec<ScriptOwner>) {
        self.runaways.clear();
        for DisabledScript { script, cause } in &self.disabled {
            let is_it =
                |it: &Script| it.path == script.path && Identity::of(it).hash == script.hash;
            let before = content.scripts.len();
            for owner in &suspects {
                if content.scripts.get(owner).is_some_and(is_it) {
                    content.scripts.remove(owner);
                }
            }
            if content.scripts.len() < before {
                let help = "it is disabled until its file changes";
                self.runaways.push(runaway(&script.path, cause, help));
            }
        }
    }

    /// A message for builders about each script that is disabled.
    pub(crate) fn runaways(&self) -> &[Diagnostic] {
        &self.runaways
    }

    pub(crate) fn with_runaways(&self, mut diagnostics: Diagnostics) -> Diagnostics {
        self.runaways.iter().for_each(|it| diagnostics.insert(it.clone()));
        diagnostics
    }
}

/// The diagnostic for a script that could be stopped only by ending the game's process.
pub fn runaway(path: &str, cause: &chitter_protocol::HostFailure, help: &str) -> Diagnostic {
    Diagnostic {
        severity: Severity::Error,
        code: "script-runaway",
        file: path.to_owned(),
        line: 1,
        column: 1,
        length: 0,
        message: format!("the game {cause} while this script ran"),
        help: help.to_owned(),
        subject: None,
    }
}

fn not_while_failing(cause: &str) -> Text {
    text!["Not while saving is failing: ", cause, "."]
}

impl Host {
    pub(crate) fn order_restart(&mut self, order: OrderId) -> Result<Progress, Text> {
        if self.handover.order.is_some() {
            return Err(text!["A restart is under way already."]);
        } else if let Some(cause) = self.saver.failure() {
            return Err(not_while_failing(cause));
        }
        self.handover.order = Some(order);
        self.saver.demand_commit();
        self.handover.awaited = Some(self.saver.latest());
        Ok(Progress::Later)
    }

    /// Continues a restart once its commit has succeeded or failed.
    pub(crate) fn restart_if_saved(&mut self) {
        let (failure, committed) = (self.saver.failure(), self.saver.committed());
        let is_answered = |ticket: &mut Ticket| failure.is_some() || *ticket <= committed;
        if self.stopping || self.handover.awaited.take_if(is_answered).is_none() {
            return;
        }
        match failure.map(not_while_failing) {
            None => self.effects.push(Effect::Restart),
            Some(refusal) => {
                if let Some(order) = self.handover.order.take() {
                    self.conclude(order, Err(refusal));
                }
            }
        }
    }

    /// Takes the answer to [`Effect::Restart`] when no other host could be started.
    pub fn restart_failed(&mut self, why: &str) {
        if let Some(order) = self.handover.order.take() {
            self.conclude(order, Err(text![why, " The old one plays on."]));
        }
        self.finish_step();
    }

    /// Saves everything, and stops without telling the players. [`Effect::Stop`] follows.
    pub fn yield_links(&mut self) {
        if let Some(order) = self.handover.order.take() {
            // The gateway holds a caller's answer until the new host is running.
            let is_a_call = self.orders.player(order).is_none();
            let news = if is_a_call { "The game has restarted." } else { "Restarting the game." };
            self.conclude(order, Ok(text![news]));
        }
        self.handover.is_yielding |= !self.stopping;
        self.shut_down();
    }

    /// The state to pass on in the next host's [`StartInfo`].
    pub fn handover_state(&self) -> String {
        let handover_state = HandoverState {
            players: self.game.restart_state(),
            is_claimed: self.claim_code.is_none(),
        };
        serde_json::to_string(&handover_state).unwrap_or_default()
    }

    /// The account that a link has logged in to.
    pub fn user_on(&self, link: LinkId) -> Option<UserId> {
        self.links.get(link)?.stage.user()
    }

    /// Takes over a link that an earlier host had.
    pub fn reseat(
        &mut self,
        ResumedLink { link, address, client, user, was_interrupted, awaits }: ResumedLink,
    ) {
        self.links.open(link, address, self.now);
        self.described(link, client);
        if was_interrupted {
            self.links.say(link, Tone::Alert.paint(INTERRUPTED));
        }
        let user = user.map(UserId).filter(|&user| self.accounts.has(user));
        match (self.bans.against(user, Some(address), self.now), user) {
            (Some(notice), _) => self.dismiss(link, notice),
            (None, Some(user)) => self.carry_over(link, user),
            (None, None) if awaits.is_some() => {}
            (None, None) => self.greet(link),
        }
        if let Some(secret) = awaits {
            self.await_secret(link, secret);
        }
        self.finish_step();
    }

    fn carry_over(&mut self, link: LinkId, user: UserId) {
        let Ok(saved) = self.saver.character(&self.reader, user) else {
            // The player is told what is wrong on trying to log in.
            return self.greet(link);
        };
        let (role, client) = (role_of(self.accounts.get(user)), self.client(link));
        self.seat(link, user);
        let arrival = Arrival::Carried(Box::new(saved));
        self.game.apply(Input::Enter { user, role, arrival, client });
        if let Some(kept) = self.handover.handover_state.players.take(user) {
            self.game.apply(Input::Restore(user, kept));
        }
        self.mention_trouble(user);
        self.links.ready(link);
    }
}
