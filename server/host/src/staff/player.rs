//! The host's part of `player`: it reads the records that the game lacks, and keeps the accounts.

use chitter_game::{
    Input, Output, PlayerAction, PlayerJob, PlayerOrder, PlayerReport, PlayerTask, Urgency, UserId,
};
use chitter_store::Account;
use chitter_text::{Text, Tone, column, text};

use super::{OrderId, Progress, bans::terms};
use crate::{
    Host,
    accounts::{rights_of, role_of},
    backups::{Extract, Wanted},
    host::BUG,
    time,
};

impl Host {
    pub(super) fn order_about_player(
        &mut self,
        id: OrderId,
        PlayerOrder { name, action }: PlayerOrder,
    ) -> Result<Progress, Text> {
        let user = self.game.account_named(&name)?.filter(|&user| self.accounts.has(user));
        let known = user.ok_or_else(|| text!["There is no player called \"", &name, "\"."]);
        Ok(match action {
            PlayerAction::Show => {
                let user = known?;
                let mut answer = self.describe_account(user);
                answer.line(self.run_player_task(id, user, name, PlayerTask::Show)?);
                Progress::Done(answer)
            }
            PlayerAction::Mend(mend) => {
                Progress::Done(self.run_player_task(id, known?, name, PlayerTask::Mend(mend))?)
            }
            // A name that nobody has may be that of a deleted character.
            PlayerAction::ListBackups => self.backups.list_files(id, name),
            PlayerAction::Restore { file, code } => {
                self.backups.extract(id, Wanted { file, user, name, code })
            }
        })
    }

    /// Goes on with a restore, once its backup has been read.
    pub(crate) fn restore_player(&mut self, id: OrderId, extract: Extract) -> Result<Text, Text> {
        let Extract { wanted, user, created_at, mut backup, notes } = extract;
        let (name, file) = (wanted.name, backup.file.clone());
        if !self.accounts.has(user) || self.accounts.get(user).created_at != created_at {
            return Err(text![file, " is a backup of another database."]);
        } else if wanted.user.is_some() && self.game.account_named(&name)? != wanted.user {
            return Err(text![name, " was renamed while the backup was being read."]);
        }
        let notes_now = self.reader.imported().map_err(|error| error.to_string());
        notes_now
            .and_then(|now| chitter_records::follow_renumberings(&mut backup, &notes, &now))
            .map_err(|cause| {
            text!["The ids in ", file, " cannot be brought up to date: ", cause, "."]
        })?;
        self.run_player_task(id, user, name, PlayerTask::Restore(Box::new(backup)))
    }

    /// Reading the record, changing it and handing it to the saver are one step of the host, so no
    /// login can come between them.
    fn run_player_task(
        &mut self,
        id: OrderId,
        user: UserId,
        name: String,
        task: PlayerTask,
    ) -> Result<Text, Text> {
        // An earlier command of the same line may have left a record that is not with the saver yet.
        let changes = self.game.take_changes(Urgency::BeforeOutput);
        self.must_wait |= !changes.is_empty();
        self.saver.add_urgent(changes);
        let read = || self.saver.character(&self.reader, user);
        let stored = match (!self.game.is_playing(user)).then(read).transpose() {
            Ok(stored) => stored,
            Err(_) if matches!(task, PlayerTask::Restore(_)) => None,
            Err(cause) => {
                let advice = text!["\"player ", &name, " backups\" lists the backups."];
                return Err(text![&name, "'s record is damaged: ", cause, ". ", advice]);
            }
        };
        let subject = format!("player {name}");
        let role = role_of(self.accounts.get(user));
        self.game.apply(Input::Mend(Box::new(PlayerJob { user, role, name, stored, task })));
        let mut report = Err(text![BUG]);
        for output in self.game.take_output() {
            match output {
                Output::Mended(outcome) => report = *outcome,
                other => self.take_up(other),
            }
        }
        let PlayerReport { answer, changes, new_login } = report?;
        if let Some(name) = new_login {
            self.rename_account(user, name);
        }
        self.audit_changes(id, &subject, &changes);
        Ok(answer)
    }

    fn rename_account(&mut self, user: UserId, name: String) {
        self.game.apply(Input::Account(user, name.clone()));
        self.bans.follow_renaming(user, &name, &mut self.saver);
        self.saver.vacate_name(user);
        self.save_account(Account { name, ..self.accounts.get(user).clone() });
    }

    fn describe_account(&self, user: UserId) -> Text {
        let account = self.accounts.get(user);
        let made = text![", made ", time::in_words(account.created_at)];
        let ban = self.bans.on_account(user, self.now).map(|ban| {
            text!["banned by ", &ban.by, " from ", time::in_words(ban.created_at), terms(ban)]
        });
        let seen = match (self.links.of(user), self.game.last_seen(user)) {
            (Some(link), _) => text!["now, from ", self.address(link).to_string()],
            (None, Some(at)) => text![time::in_words(at.cast_signed())],
            (None, None) => text!["not recorded"],
        };
        let lines = [
            ("Account", text![&account.name, " (@", user.0, ")", made]),
            ("Role", text![rights_of(account).to_string()]),
            ("Ban", ban.unwrap_or_else(|| Tone::Faint.paint("none"))),
            ("Last seen", seen),
        ];
        let line =
            |(label, value)| text![column(Tone::Heading.paint(label), PlayerReport::MARGIN), value];
        Text::join(lines.map(line), "\n")
    }
}
