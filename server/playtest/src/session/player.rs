//! A run's part of the `player` command. A run has no accounts to show, and no backups.

use chitter_game::{Input, Output, PlayerAction, PlayerJob, PlayerOrder, PlayerTask};
use chitter_text::{Text, text};

use super::{NEEDS_A_SERVER, Session};

impl Session {
    pub(super) fn order_about_player(&mut self, order: PlayerOrder) -> Result<Text, Text> {
        let PlayerOrder { name, action } = order;
        let user = self.game.account_named(&name)?;
        let user = user.ok_or_else(|| text!["There is no player called \"", &name, "\"."])?;
        let task = match action {
            PlayerAction::Show => PlayerTask::Show,
            PlayerAction::Mend(mend) => PlayerTask::Mend(mend),
            PlayerAction::ListBackups | PlayerAction::Restore { .. } => {
                return Err(text![NEEDS_A_SERVER]);
            }
        };
        self.keep_departed();
        let (role, stored) = (self.character(user).rights.role, self.character(user).saved.clone());
        self.game.apply(Input::Mend(Box::new(PlayerJob { user, role, name, stored, task })));
        self.keep_departed();
        let output = self.game.take_output();
        let report = output.iter().find_map(|output| match output {
            Output::Mended(report) => Some((**report).clone()),
            _ => None,
        });
        self.take_up(output);
        let report = report.ok_or_else(Text::default)??;
        if let Some(login) = report.new_login {
            self.game.apply(Input::Account(user, login.clone()));
            self.character(user).name = login;
        }
        Ok(report.answer)
    }
}
