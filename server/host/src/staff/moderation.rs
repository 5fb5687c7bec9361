//! Kicks, bans and password resets.

use chitter_game::{Input, Moderation, UserId};
use chitter_records::password::one_time;
use chitter_store::Ban;
use chitter_text::{Text, Tone, text};

use super::{
    OrderId, Progress, Staff, Via,
    bans::{MOST_BANS, Target, because, notice, terms},
};
use crate::{
    Host,
    passwords::{Password, Purpose, Verdict},
    time,
};

impl Host {
    pub(super) fn moderate(
        &mut self,
        id: OrderId,
        by: &Staff,
        moderation: Moderation,
    ) -> Result<Progress, Text> {
        Ok(Progress::Done(match moderation {
            Moderation::Kick { name, reason } => self.kick(&name, &reason)?,
            Moderation::Ban { target, seconds, reason } => {
                self.ban(by, &target, seconds, reason)?
            }
            Moderation::Unban { target } => self.unban(&target)?,
            Moderation::ListBans => self.list_bans(),
            Moderation::ResetPassword { name } => return self.reset_password(id, by, &name),
            Moderation::ShowAudit { filter } => return Ok(self.backups.search_audit(id, filter)),
        }))
    }

    /// The account that has that name, or a character of that name.
    pub(super) fn account_of(&self, name: &str) -> Result<UserId, Text> {
        let user = self.game.account_named(name)?.filter(|&user| self.accounts.has(user));
        user.ok_or_else(|| text!["There is no account called \"", name, "\"."])
    }

    /// Takes the hash of the password that `resetpassword` made up.
    pub(crate) fn reset_hashed(&mut self, reset: Reset, verdict: Verdict) {
        let Reset { order, user, password, stays } = reset;
        let Verdict::Hashed(hash) = verdict else {
            return self.conclude(order, Err(text!["The server could not hash a password."]));
        };
        self.set_password(user, one_time(&hash));
        if !stays {
            self.throw_out(user, text!["An admin has reset your password."]);
        }
        self.throttle.forgive(user);
        let (name, password) = (&self.accounts.get(user).name, Tone::Command.paint(password.0));
        let answer = text![
            text![name, "'s one-time password is ", password, "\n"],
            "It is shown only this once. They must choose a new one when they log in with it."
        ];
        self.conclude(order, Ok(answer));
    }

    fn reset_password(&mut self, order: OrderId, by: &Staff, name: &str) -> Result<Progress, Text> {
        if name.contains(char::is_whitespace) {
            return Err(text!["Give only the name. The server makes up the password."]);
        }
        let (user, password) = (self.account_of(name)?, Password(self.secrets.code()));
        // An admin who resets their own password must stay in the game to see the new one.
        let stays = by.via == Via::Game && by.user == Some(user);
        let reset = Reset { order, user, password: password.clone(), stays };
        self.hash(Purpose::Reset(reset), password, None);
        Ok(Progress::Later)
    }

    fn kick(&mut self, name: &str, reason: &str) -> Result<Text, Text> {
        let user = self.account_of(name)?;
        let name = self.accounts.get(user).name.clone();
        if !self.game.is_playing(user) {
            return Err(text![name, " is not in the game."]);
        }
        self.throw_out(user, text!["An admin has removed you from the game.", because(reason)]);
        Ok(text![name, " has been kicked."])
    }

    fn ban(
        &mut self,
        by: &Staff,
        typed: &str,
        seconds: Option<u64>,
        reason: String,
    ) -> Result<Text, Text> {
        let target = self.target(typed)?;
        if matches!(target, Target::Account(user) if self.is_last_admin(user)) {
            return Err(text!["That would leave no admin. Make another one first."]);
        }
        if target.covers(by.user, by.address) {
            return Err(text!["That would ban you too. If you mean it, use chitter ctl."]);
        }
        if self.bans.in_force(self.now).count() >= MOST_BANS {
            return Err(text!["There are ", MOST_BANS, " bans already. Lift some first."]);
        }
        let now = self.now.cast_signed();
        let ban = Ban {
            target: target.name(&self.accounts),
            by: by.name.clone(),
            reason,
            created_at: now,
            expires_at: seconds.map(|it| now.saturating_add_unsigned(it.saturating_mul(1000))),
            recounted_from: None,
        };
        let answer = text![&ban.target, " is banned", terms(&ban)];
        self.drop_banned(target, &notice(target, &ban));
        self.bans.add(target, ban, &mut self.saver);
        self.must_wait = true;
        Ok(answer)
    }

    fn drop_banned(&mut self, target: Target, notice: &Text) {
        self.sign_ins.end_where(|user, address| target.covers(Some(user), Some(address)));
        if let Target::Account(user) = target {
            return self.throw_out(user, notice.clone());
        }
        let covered = self.links.all().filter(|(_, link)| target.covers(None, Some(link.address)));
        for (link, user) in covered.map(|(id, it)| (id, it.stage.user())).collect::<Vec<_>>() {
            match user {
                Some(user) => self.throw_out(user, notice.clone()),
                None => self.dismiss(link, notice.clone()),
            }
        }
    }

    fn unban(&mut self, typed: &str) -> Result<Text, Text> {
        let target = self.target(typed)?;
        let ban = self.bans.lift(target, &mut self.saver);
        let ban = ban.ok_or_else(|| text!["There is no ban on ", typed, ". See \"bans\"."])?;
        self.must_wait = true;
        Ok(text!["The ban on ", ban.target, " is lifted."])
    }

    fn list_bans(&self) -> Text {
        if self.bans.in_force(self.now).next().is_none() {
            return text!["Nobody is banned."];
        }
        let line = |ban: &Ban| {
            let (who, when) = (Tone::UserName.paint(&ban.target), time::in_words(ban.created_at));
            text![who, ": banned by ", &ban.by, " from ", when, terms(ban)]
        };
        Text::join(self.bans.in_force(self.now).map(line), "\n")
    }

    fn target(&self, typed: &str) -> Result<Target, Text> {
        match Target::network(typed) {
            Some(network) => Ok(network),
            None if typed.contains(['.', ':', '/']) && self.accounts.named(typed).is_none() => {
                let examples = "such as 192.0.2.7 or 192.0.2.0/24.";
                Err(text!["\"", typed, "\" is not an address or a network, ", examples])
            }
            None => self.account_of(typed).map(Target::Account),
        }
    }

    /// Takes a character out of the game at once, so that only a password brings it back.
    fn throw_out(&mut self, user: UserId, notice: Text) {
        if let Some(link) = self.links.of(user) {
            self.dismiss(link, notice);
        }
        self.end_session(user);
        self.game.apply(Input::Expel(user));
        self.must_wait = true;
    }
}

/// A `resetpassword` whose password is being hashed.
pub(crate) struct Reset {
    order: OrderId,
    user: UserId,
    password: Password,
    /// Whether the account's character stays in the game.
    stays: bool,
}
