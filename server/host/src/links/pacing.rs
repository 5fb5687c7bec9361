//! Makes a player's next line wait for what their last lines cost.
//!
//! The gateway only counts lines. It cannot see that a line was a macro, talk or a great deal of
//! work.

use std::time::Duration;

use chitter_game::{Cost, UserId};
use chitter_protocol::{LinkId, Reply};
use chitter_text::Tone;
use rustc_hash::FxHashMap;

use crate::{Effect, Host};

/// This much output counts as one more command.
const BYTES_A_COMMAND: u64 = 4096;

/// This much processor time counts as one more command. An unoptimised build needs far more time
/// for the same work.
const TIME_A_COMMAND: Duration =
    Duration::from_millis(if cfg!(debug_assertions) { 100 } else { 5 });

/// How far ahead of the rate a player's commands may be.
const COMMANDS_BURST: Duration = Duration::from_secs(1);

/// The flood limit: the time that one unit of talk costs, and how far ahead of that rate a player
/// may be.
const TALK_TIME: Duration = Duration::from_millis(250);
const TALK_BURST: Duration = Duration::from_secs(10);

const FLOODING: &str = "You are talking too fast, so what you type will wait its turn.";

#[derive(Default)]
pub(crate) struct Debts(FxHashMap<UserId, Debt>);

/// When a player's allowances of commands and of talk will each be full again, as times since the
/// Unix epoch.
#[derive(Default)]
struct Debt {
    commands: Duration,
    talk: Duration,
    was_warned: bool,
}

impl Debts {
    pub(crate) fn forget_paid(&mut self, now: u64) {
        self.0.retain(|_, debt| debt.commands.max(debt.talk) > Duration::from_millis(now));
    }
}

/// Spends units of an allowance, and returns the time until it has enough for one more.
fn spend(
    whole_at: &mut Duration,
    units: u64,
    price: Duration,
    burst: Duration,
    now: Duration,
) -> Duration {
    *whole_at = now.max(*whole_at) + price * u32::try_from(units).unwrap_or(u32::MAX);
    (*whole_at + price).saturating_sub(now + burst)
}

impl Host {
    /// Notes the processor time that a link's line took.
    pub fn line_took(&mut self, link: LinkId, time: Duration) {
        let commands = time.div_duration_f64(TIME_A_COMMAND) as u64;
        if let Some(user) = self.user_on(link).filter(|_| commands > 0) {
            self.charge(user, Cost { commands, ..Cost::default() });
        }
    }

    /// Charges players for what the game has done for them.
    pub(crate) fn charge_costs(&mut self) {
        self.game.take_costs().into_iter().for_each(|(user, cost)| self.charge(user, cost));
    }

    pub(crate) fn charge(&mut self, user: UserId, Cost { commands, bytes, talk }: Cost) {
        let rate = self.config.limits.commands_per_second;
        let Some(price) = Duration::from_secs(1).checked_div(rate) else { return };
        let (debt, now) = (self.debts.0.entry(user).or_default(), Duration::from_millis(self.now));
        let commands = commands + bytes / BYTES_A_COMMAND;
        let for_work = spend(&mut debt.commands, commands, price, COMMANDS_BURST, now);
        let for_talk = spend(&mut debt.talk, talk, TALK_TIME, TALK_BURST, now);
        if talk > 0 && !for_talk.is_zero() && !std::mem::replace(&mut debt.was_warned, true) {
            self.links.tell(user, Tone::Alert.paint(FLOODING));
        }
        let delay = for_work.max(for_talk);
        if let Some(link) = self.links.of(user).filter(|_| !delay.is_zero()) {
            self.effects.push(Effect::Send(link, vec![Reply::Delay(delay)]));
        }
    }
}
