//! The host's part of staff commands, whether they come from the game, `chitter ctl` or the admin
//! page.

mod answers;
mod audit;
mod bans;
mod calls;
mod moderation;
mod orders;
mod player;
mod roles;
mod sign_in;

use std::net::IpAddr;

pub(crate) use answers::Answers;
pub(crate) use audit::{Audit, SHOWN_ENTRIES};
pub(crate) use bans::Bans;
use chitter_game::UserId;
pub(crate) use moderation::Reset;
pub(crate) use orders::{OrderId, Orders, Progress};
pub(crate) use sign_in::SignIns;

use crate::Host;

/// Who is acting, and from where.
#[derive(Clone)]
pub(crate) struct Staff {
    name: String,
    via: Via,
    /// The account and address, both `None` for `chitter ctl`.
    user: Option<UserId>,
    address: Option<IpAddr>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Via {
    Game,
    Ctl,
    Web,
}

impl Via {
    fn name(self) -> &'static str {
        match self {
            Self::Game => "game",
            Self::Ctl => "ctl",
            Self::Web => "web",
        }
    }
}

impl Host {
    fn staff(&self, user: UserId, via: Via, address: Option<IpAddr>) -> Staff {
        Staff { name: self.accounts.get(user).name.clone(), via, user: Some(user), address }
    }

    fn staff_in_game(&self, user: UserId) -> Staff {
        self.staff(user, Via::Game, self.links.of(user).map(|link| self.address(link)))
    }
}
