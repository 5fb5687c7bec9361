//! Stands in for `chitter ctl` and the admin page.

use chitter_protocol::{AdminCall, Answer, Event, LinkId};
use serde_json::Value;

use super::{PASSWORD, Server, assert_has};

impl Server {
    /// Makes a call, whose answer may come later.
    pub(crate) fn call(&mut self, call: AdminCall) -> LinkId {
        let link = self.new_link();
        self.act(|host| host.event(Event::Called { link, call }));
        link
    }

    #[track_caller]
    pub(crate) fn ask(&mut self, call: AdminCall) -> Answer {
        let link = self.call(call);
        self.client(link).answer.clone().expect("no answer")
    }

    pub(crate) fn begin_ctl(&mut self, line: &str) -> LinkId {
        self.call(AdminCall::Control { line: line.to_owned() })
    }

    /// What came of a command that a call gave, if it has been answered.
    #[track_caller]
    pub(crate) fn outcome(&self, call: LinkId) -> Option<Result<String, String>> {
        self.client(call).answer.as_ref().map(|answer| match answer {
            Answer::Done(said) => Ok(said.to_string()),
            Answer::Failed(reason) => Err(reason.to_string()),
            other => panic!("{other:?}"),
        })
    }

    /// Gives a command that must work, as `chitter ctl` does.
    #[track_caller]
    pub(crate) fn ctl(&mut self, line: &str) -> String {
        let call = self.begin_ctl(line);
        self.outcome(call).expect("no answer").unwrap()
    }

    #[track_caller]
    pub(crate) fn ctl_fails(&mut self, line: &str, reason: &str) {
        let call = self.begin_ctl(line);
        assert_has(&self.outcome(call).expect("no answer").unwrap_err(), reason);
    }

    /// Resets a password, and gives the one-time password.
    #[track_caller]
    pub(crate) fn reset_password(&mut self, name: &str) -> String {
        let said = self.ctl(&format!("resetpassword {name}"));
        said.lines().next().unwrap().rsplit(' ').next().unwrap().to_owned()
    }

    /// Signs in to the admin page, and gives the token.
    #[track_caller]
    pub(crate) fn sign_in(&mut self, name: &str) -> String {
        match self.ask(sign_in(name, PASSWORD)) {
            Answer::SignedIn { token } => token,
            other => panic!("{other:?}"),
        }
    }

    /// `None` if the token is refused.
    #[track_caller]
    pub(crate) fn overview(&mut self, token: &str) -> Option<Value> {
        match self.ask(AdminCall::Overview { token: token.to_owned() }) {
            Answer::Overview(json) => Some(json.parse().unwrap()),
            Answer::Denied(_) => None,
            other => panic!("{other:?}"),
        }
    }
}

/// From 198.51.100.1.
pub(crate) fn sign_in(name: &str, password: &str) -> AdminCall {
    AdminCall::SignIn {
        name: name.into(),
        password: password.into(),
        address: [198, 51, 100, 1].into(),
    }
}
