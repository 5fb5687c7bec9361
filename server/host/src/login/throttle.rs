//! Slows down password guessing and the mass making of accounts.

use std::{collections::HashMap, hash::Hash, net::IpAddr};

use chitter_game::UserId;
use chitter_protocol::{LinkId, network};
use chitter_settings::Config;

use crate::time::HOUR_MS;

/// The longest waits between guesses, in seconds. `STRANGERS_WAIT` is for one address at one
/// account, and `OWNERS_WAIT` for the same when the owner may be at that address. `COMMON_WAIT` is
/// for the counts that cover many people.
const STRANGERS_WAIT: u64 = 900;
const OWNERS_WAIT: u64 = 8;
pub(super) const COMMON_WAIT: u64 = 4;

/// How many of the addresses that an account has logged in from are remembered.
const FAMILIAR_ADDRESSES: usize = 4;

/// Each sign of guessing moves a guess `SETBACK_MS` back in the queue. At most `MOST_SIGNS` of each
/// kind count.
const MOST_SIGNS: u32 = 4;
const SETBACK_MS: u64 = 15_000;

/// A password that someone has given, right or wrong.
#[derive(Clone, Copy)]
pub(crate) struct Guess {
    pub(crate) link: LinkId,
    pub(crate) address: IpAddr,
    pub(crate) user: UserId,
}

impl Guess {
    fn pair(self) -> (IpAddr, UserId) {
        (network(self.address), self.user)
    }
}

/// The counts of guesses and of new accounts. A guess is refused only on a count that the account's
/// owner cannot be part of. The other counts only make it wait its turn, so guessing cannot lock
/// anyone out.
pub(crate) struct Throttle {
    by_link: Strikes<LinkId>,
    by_pair: Strikes<(IpAddr, UserId)>,
    by_address: Strikes<IpAddr>,
    by_account: Strikes<UserId>,
    /// The addresses that each account has logged in from, the latest first.
    familiar: HashMap<UserId, Vec<IpAddr>>,
    accounts_per_hour: usize,
    registrations: HashMap<IpAddr, Vec<u64>>,
}

impl Throttle {
    pub(crate) fn new(config: &Config) -> Self {
        let free = config.security.failed_logins;
        Self {
            by_link: Strikes::new(free),
            by_pair: Strikes::new(free),
            by_address: Strikes::new(free.saturating_mul(4)),
            by_account: Strikes::new(free.saturating_mul(10)),
            familiar: HashMap::new(),
            accounts_per_hour: config.limits.new_accounts_per_ip_per_hour as usize,
            registrations: HashMap::new(),
        }
    }

    /// Whether a guess may be the owner's, however many its address has made at that account. A
    /// private address is likely to be a proxy's or a tunnel's, which all players share.
    pub(super) fn may_be_owners(&self, guess: Guess) -> bool {
        let is_private = match guess.address.to_canonical() {
            IpAddr::V4(it) => it.is_loopback() || it.is_private(),
            IpAddr::V6(it) => it.is_loopback() || it.is_unique_local(),
        };
        (is_private || self.is_familiar(guess))
            && self.by_link.count(&guess.link) < self.by_link.free
    }

    pub(super) fn is_familiar(&self, guess: Guess) -> bool {
        self.familiar.get(&guess.user).is_some_and(|it| it.contains(&network(guess.address)))
    }

    /// Counts a guess that is not the owner's, or returns the seconds until one will be accepted. A
    /// guess counts as wrong until it is known to be right, so guessing on many links at once gains
    /// nothing.
    pub(super) fn take_strangers(&mut self, guess: Guess, now: u64) -> Result<(), u64> {
        let free_at = self.by_pair.free_at(&guess.pair(), STRANGERS_WAIT);
        if free_at > now {
            return Err((free_at - now).div_ceil(1000));
        }
        self.by_pair.add(guess.pair(), now);
        Ok(())
    }

    /// When a guess may be checked, if no other is checked first.
    pub(super) fn turn_at(&self, guess: Guess, may_be_owners: bool) -> u64 {
        let pair = if may_be_owners { self.by_pair.free_at(&guess.pair(), OWNERS_WAIT) } else { 0 };
        pair.max(self.by_address.free_at(&network(guess.address), COMMON_WAIT))
            .max(self.by_account.free_at(&guess.user, COMMON_WAIT))
    }

    /// How many milliseconds to move a guess back in the queue.
    pub(super) fn setback(&self, guess: Guess) -> u64 {
        let strange = if self.is_familiar(guess) { 0 } else { MOST_SIGNS };
        let signs = [self.by_pair.count(&guess.pair()), self.by_link.count(&guess.link), strange];
        signs.into_iter().map(|signs| u64::from(signs.min(MOST_SIGNS)) * SETBACK_MS).sum()
    }

    pub(super) fn take_turn(&mut self, guess: Guess, may_be_owners: bool, now: u64) {
        if may_be_owners {
            self.by_pair.add(guess.pair(), now);
        }
        self.by_link.add(guess.link, now);
        self.by_account.add(guess.user, now);
        // A crowd behind one address may log in at once, so an address's count rises only for wrong
        // guesses.
        if let Some(last) = self.by_address.last_past_free(&network(guess.address)) {
            *last = now;
        }
    }

    pub(crate) fn guessed_wrong(&mut self, address: IpAddr, now: u64) {
        self.by_address.add(network(address), now);
    }

    pub(super) fn guessed_right(&mut self, guess: Guess) {
        self.by_link.counts.remove(&guess.link);
        self.by_pair.counts.remove(&guess.pair());
        self.by_account.counts.remove(&guess.user);
        if let Some(last) = self.by_address.last_past_free(&network(guess.address)) {
            *last = last.saturating_sub(COMMON_WAIT * 1000);
        }
        self.recognize(guess.address, guess.user);
    }

    /// Notes that an account's owner has been at this address.
    pub(super) fn recognize(&mut self, address: IpAddr, user: UserId) {
        let known = self.familiar.entry(user).or_default();
        known.retain(|&it| it != network(address));
        known.truncate(FAMILIAR_ADDRESSES - 1);
        known.insert(0, network(address));
    }

    /// Forgets the guesses at an account whose password has been reset.
    pub(crate) fn forgive(&mut self, user: UserId) {
        self.by_pair.counts.retain(|&(_, account), _| account != user);
        self.by_account.counts.remove(&user);
    }

    pub(crate) fn may_register(&self, address: IpAddr, now: u64) -> bool {
        let times = self.registrations.get(&network(address)).into_iter().flatten();
        self.accounts_per_hour == 0
            || times.filter(|&&at| now < at + HOUR_MS).count() < self.accounts_per_hour
    }

    pub(crate) fn registered(&mut self, address: IpAddr, now: u64) {
        self.registrations.entry(network(address)).or_default().push(now);
    }

    pub(crate) fn forget_old(&mut self, now: u64) {
        self.by_link.forget_old(now);
        self.by_pair.forget_old(now);
        self.by_address.forget_old(now);
        self.by_account.forget_old(now);
        self.registrations.retain(|_, times| {
            times.retain(|&at| now < at + HOUR_MS);
            !times.is_empty()
        });
    }
}

/// Counts guesses by some key. After the free guesses, each guess doubles the wait for the next.
struct Strikes<K> {
    free: u32,
    /// For each key, the number of guesses and when the last was made.
    counts: HashMap<K, (u32, u64)>,
}

impl<K: Eq + Hash> Strikes<K> {
    fn new(free: u32) -> Self {
        Self { free, counts: HashMap::new() }
    }

    fn count(&self, key: &K) -> u32 {
        self.counts.get(key).map_or(0, |&(count, _)| count)
    }

    fn free_at(&self, key: &K, longest_wait_seconds: u64) -> u64 {
        let Some(&(count, last)) = self.counts.get(key) else { return 0 };
        let wait = count.checked_sub(self.free).map(|over| 2_u64.saturating_pow(over + 1));
        wait.map_or(0, |seconds| last + seconds.min(longest_wait_seconds) * 1000)
    }

    /// When the last guess was made, if the free guesses are used up.
    fn last_past_free(&mut self, key: &K) -> Option<&mut u64> {
        let (count, last) = self.counts.get_mut(key)?;
        (*count >= self.free).then_some(last)
    }

    fn add(&mut self, key: K, now: u64) {
        let (count, last) = self.counts.entry(key).or_default();
        (*count, *last) = (count.saturating_add(1), now);
    }

    fn forget_old(&mut self, now: u64) {
        self.counts.retain(|_, &mut (_, last)| now < last + HOUR_MS);
    }
}
