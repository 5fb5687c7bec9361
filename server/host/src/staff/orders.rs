//! A staff command from start to end. However it came and however long it takes, it ends exactly
//! once, in [`Host::conclude`], which audits it and answers whoever gave it.

use std::collections::BTreeMap;

use chitter_editing::Job;
use chitter_game::{Request, StaffAct, UserId};
use chitter_protocol::LinkId;
use chitter_text::{Text, text};

use super::{Staff, Via, audit::LONGEST};
use crate::{Host, login::Stage};

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct OrderId(u64);

pub(super) struct Order {
    pub(super) by: Staff,
    /// The link of the player or the call that gave the order.
    pub(super) link: Option<LinkId>,
    pub(super) line: String,
    /// The game's output for a caller. A player in the game has been sent that output already.
    pub(super) said: Text,
}

/// The state of an order that was not refused.
pub(crate) enum Progress {
    Done(Text),
    /// Another thread is running the order, and that thread's answer will conclude it.
    Later,
}

#[derive(Default)]
pub(crate) struct Orders {
    open: BTreeMap<OrderId, Order>,
    last: OrderId,
    /// The request of the staff command that the game is about to report.
    requested: Option<(UserId, Request)>,
}

impl Orders {
    pub(super) fn len(&self) -> usize {
        self.open.len()
    }

    /// The player who gave an order in the game.
    pub(crate) fn player(&self, id: OrderId) -> Option<UserId> {
        self.open.get(&id).filter(|order| order.by.via == Via::Game)?.by.user
    }
}

/// The most orders that may be waiting for other threads, or for the disk.
pub(super) const MOST_WAITING: usize = 256;

pub(super) const BUSY: &str = "Too many commands are waiting. Try again in a moment.";

impl Host {
    /// Keeps a staff command's request until the game says what the command was.
    pub(crate) fn requested(&mut self, user: UserId, request: Request) {
        match request {
            Request::ChangePassword => self.begin_password_change(user),
            request => self.orders.requested = Some((user, request)),
        }
    }

    /// Handles a staff command that was typed in the game.
    pub(crate) fn staff_acted(&mut self, StaffAct { user, line, refusal }: StaffAct) {
        let request = self.orders.requested.take().filter(|it| it.0 == user).map(|it| it.1);
        let (by, link) = (self.staff_in_game(user), self.links.of(user));
        if refusal.is_some() {
            // The game has told the player why.
            return self.audit(&by, &line, refusal);
        }
        self.take_order(Order { by, link, line, said: Text::default() }, false, request);
    }

    /// Does the host's part of a command whose part in the game is done.
    pub(super) fn take_order(&mut self, order: Order, refused: bool, request: Option<Request>) {
        let (by, link) = (order.by.clone(), order.link);
        self.orders.last.0 += 1;
        let id = self.orders.last;
        self.orders.open.insert(id, order);
        let progress = match request {
            _ if refused => Err(Text::default()),
            None => Ok(Progress::Done(Text::default())),
            Some(Request::Shutdown) => return self.order_shutdown(id),
            Some(_) if self.orders.len() > MOST_WAITING => Err(text![BUSY]),
            Some(request) => self.carry_out(id, &by, request),
        };
        match (progress, self.orders.player(id).zip(link)) {
            (Ok(Progress::Done(answer)), _) => self.conclude(id, Ok(answer)),
            (Err(reason), _) => self.conclude(id, Err(reason)),
            // The player's next line waits, so that it sees the result of this one.
            (Ok(Progress::Later), Some((user, link))) => {
                self.links.set_stage(link, Stage::Waiting(user));
            }
            (Ok(Progress::Later), None) => {}
        }
    }

    /// Ends an order, unless it has already ended. Only a failure's words go into the audit log, so
    /// a success's words may be secret.
    pub(crate) fn conclude(&mut self, id: OrderId, outcome: Result<Text, Text>) {
        let Some(Order { by, link, line, mut said }) = self.orders.open.remove(&id) else { return };
        let worked = outcome.is_ok();
        let (Ok(words) | Err(words)) = outcome;
        if !words.is_empty() {
            said.line(words);
        }
        self.audit(&by, &line, (!worked).then(|| said.to_string()));
        let Some(link) = link else { return };
        if by.via != Via::Game {
            return self.answers.stage_outcome(link, worked, said);
        }
        let Some(user) = by.user else { return };
        if !said.is_empty() {
            self.links.tell(user, said);
        }
        if self.links.is_waiting(link) {
            self.links.set_stage(link, Stage::Playing(user));
            self.links.ready(link);
        }
    }

    /// Has an order's audit entry say what it changed. Changes that do not fit get entries of their
    /// own, each of which begins with `subject`.
    pub(super) fn audit_changes(&mut self, id: OrderId, subject: &str, changes: &[String]) {
        let Some(order) = self.orders.open.get_mut(&id).filter(|_| !changes.is_empty()) else {
            return;
        };
        let line = format!("{} [{}]", order.line, changes.join("; "));
        if line.len() <= LONGEST {
            order.line = line;
            return;
        }
        let (by, mut lines) = (order.by.clone(), Vec::<String>::new());
        for change in changes {
            match lines.last_mut().filter(|it| it.len() + change.len() + "; ]".len() <= LONGEST) {
                Some(line) => line.extend(["; ", change]),
                None => lines.push(format!("{subject} [{change}")),
            }
        }
        lines.into_iter().for_each(|line| self.audit(&by, &format!("{line}]"), None));
    }

    /// Ends the orders that other threads are still running.
    pub(crate) fn abandon_orders(&mut self) {
        while let Some(&id) = self.orders.open.keys().next() {
            self.conclude(id, Err(text!["The server stopped before that was known to be done."]));
        }
    }

    fn carry_out(&mut self, id: OrderId, by: &Staff, request: Request) -> Result<Progress, Text> {
        match request {
            Request::Reload => {
                if let Some(user) = self.orders.player(id) {
                    self.links.tell(user, "Reading the world's files...");
                }
                Ok(self.jobs.ask(id, Job::Reload))
            }
            Request::Build(edit) => Ok(self.jobs.ask(id, Job::Build(edit))),
            Request::Restart => self.order_restart(id),
            Request::Backup => Ok(self.backups.ask(id)),
            Request::ChangeRole { name, change } => {
                self.change_role(by, &name, &change).map(Progress::Done)
            }
            Request::ShowRoles(name) => self.show_roles(name.as_deref()).map(Progress::Done),
            Request::Player(order) => self.order_about_player(id, order),
            Request::Moderate(moderation) => self.moderate(id, by, moderation),
            Request::ChangePassword | Request::Shutdown => {
                Err(text!["That cannot be done from here."])
            }
        }
    }

    /// Shuts down. The audit entry and a caller's answer both wait for the last save.
    fn order_shutdown(&mut self, id: OrderId) {
        let is_a_call = self.orders.player(id).is_none();
        let answer = if is_a_call { text!["The server is stopping."] } else { Text::default() };
        self.must_wait |= is_a_call;
        self.conclude(id, Ok(answer));
        self.begin_stopping();
    }
}
