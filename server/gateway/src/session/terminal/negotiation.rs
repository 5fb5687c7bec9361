//! Takes what a client says of each telnet option to that option's own code.

use super::Terminal;
use crate::{
    session::{Traffic, queue::Typed},
    telnet::{
        gmcp::{self, Request},
        mssp, option,
    },
};

impl Terminal {
    pub(super) fn negotiate(&mut self, verb: u8, code: u8, link: &mut Traffic) {
        let was_on = self.options.is_on(code);
        let answer = self.options.handle(verb, code);
        let is_on = self.options.is_on(code);
        if code == option::MCCP2 && !is_on {
            link.unsent.stop_compressing();
        }
        if let Some(answer) = answer {
            link.unsent.append(&[&answer]);
        }
        match code {
            _ if was_on || !is_on => {}
            option::MCCP2 => link.unsent.start_compressing(),
            option::MSSP => link.unsent.append(&[&mssp::reply(&self.latest_status)]),
            option::TTYPE => link.unsent.append(&[&self.kind.ask()]),
            option::CHARSET => link.unsent.append(&[&self.charset.ask()]),
            _ => {}
        }
    }

    pub(super) fn subnegotiate(&mut self, body: &[u8], link: &mut Traffic) {
        let Some((&code, body)) = body.split_first() else { return };
        let answer = match code {
            option::NAWS => return self.window.handle(body),
            option::CHARSET => self.charset.handle(body),
            option::TTYPE if self.options.is_on(code) => self.kind.handle(body),
            option::GMCP if self.options.is_on(code) => match self.gmcp.handle(body) {
                Some(Request::Answer(answer)) => Some(answer),
                Some(Request::Login(line)) => return link.queue.push_text(&line, Typed::Login),
                Some(Request::Credentials(line)) => {
                    self.login.await_result();
                    return link.queue.push_text(&line, Typed::Login);
                }
                Some(Request::LoginMethods) => (!link.queue.logged_in()).then(gmcp::login_methods),
                None => None,
            },
            _ => None,
        };
        if let Some(answer) = answer {
            link.unsent.append(&[&answer]);
        }
    }
}
