//! The Generic MUD Communication Protocol: named packages of JSON, beside the text.

use std::borrow::Cow;

use chitter_text::{Package, first_word};
use serde::Deserialize;
use serde_json::json;

use super::{client_name, option, subnegotiation};

/// Mudlet sets a fixed list for itself, and the scripts written for GoMud games count on these
/// without adding them.
const ALSO_FOR_MUDLET: [&str; 3] = ["Comm", "Party", "Game"];

/// Names beyond this many, or this length, are ignored.
const RULES: usize = 256;
const NAME_BYTES: usize = 64;

/// What a client's message calls for.
pub(crate) enum Request {
    Answer(Vec<u8>),
    /// A line for the host's first prompt.
    Login(String),
    /// A line for the first prompt, from a client that awaits a [`login_result`].
    Credentials(String),
    /// The client has asked for `Char.Login`, and awaits [`login_methods`].
    LoginMethods,
}

#[derive(Deserialize)]
struct Hello {
    #[serde(alias = "Client")]
    client: String,
}

#[derive(Deserialize)]
struct Login {
    #[serde(alias = "Name")]
    name: String,
    #[serde(alias = "Password")]
    password: String,
}

/// A client that has no saved credentials sends an empty object, and its player logs in by typing.
#[derive(Deserialize)]
struct Credentials {
    /// The account's name may be followed by a colon and a character's name.
    account: String,
    #[serde(default)]
    password: String,
}

#[derive(Default)]
pub(crate) struct Gmcp {
    client: Option<Box<str>>,
    /// Until it has set a list, a client is sent all that it has not removed.
    has_list: bool,
    /// Packages that are or are not wanted. The rule nearest to a name decides.
    rules: Vec<(Box<str>, bool)>,
    /// The packages that the host sent and the client did not want.
    withheld: Vec<Cow<'static, str>>,
    subscriptions: u32,
}

impl Gmcp {
    pub(crate) fn client(&self) -> Option<&str> {
        self.client.as_deref()
    }

    /// This count rises when the client asks for a package that it has missed.
    pub(crate) fn subscriptions(&self) -> u32 {
        self.subscriptions
    }

    /// The message for `package`, if the client wants it.
    pub(crate) fn encode(&mut self, package: &Package) -> Option<Vec<u8>> {
        let Package { name, json } = package;
        if self.wants(name) {
            return Some(subnegotiation(option::GMCP, &[name.as_bytes(), b" ", json.as_bytes()]));
        }
        if !self.withheld.contains(name) {
            self.withheld.push(name.clone());
        }
        None
    }

    /// Handles a message from the client. A message that is unknown or malformed changes nothing.
    pub(crate) fn handle(&mut self, body: &[u8]) -> Option<Request> {
        let (name, json) = first_word(str::from_utf8(body).ok()?);
        match &*name.to_ascii_lowercase() {
            "core.hello" => {
                self.client = client_name(parse::<Hello>(json)?.client.as_bytes());
            }
            name @ ("core.supports.set" | "core.supports.add") => {
                let entries: Vec<String> = parse(json)?;
                if name.ends_with("set") {
                    self.set(&entries)
                } else {
                    self.change(&entries, true)
                }
                let is_login = |it: &String| first_word(it).0.eq_ignore_ascii_case("Char.Login");
                return entries.iter().any(is_login).then_some(Request::LoginMethods);
            }
            "core.supports.remove" => self.change(&parse::<Vec<_>>(json)?, false),
            "core.ping" => {
                return Some(Request::Answer(subnegotiation(option::GMCP, &[b"Core.Ping"])));
            }
            "char.login" => {
                let Login { name, password } = parse(json)?;
                return login_line(&name, &password).map(Request::Login);
            }
            "char.login.credentials" => {
                let Credentials { account, password } = parse(json)?;
                let line = login_line(account.split(':').next()?, &password);
                let refusal = || login_result(Some("Give a name of one word, and a password."));
                return Some(line.map_or_else(|| Request::Answer(refusal()), Request::Credentials));
            }
            _ => {}
        }
        None
    }

    fn set(&mut self, entries: &[String]) {
        self.has_list = true;
        self.rules.clear();
        if self.client() == Some("MUDLET") {
            self.rules.extend(ALSO_FOR_MUDLET.map(|name| (name.into(), true)));
        }
        self.change(entries, true);
    }

    fn change(&mut self, entries: &[String], wanted: bool) {
        // An entry is a name, then perhaps a version.
        for name in entries.iter().map(|entry| first_word(entry).0) {
            self.rules.retain(|(rule, _)| !covers(name, rule));
            if self.wants(name) != wanted && name.len() <= NAME_BYTES && self.rules.len() < RULES {
                self.rules.push((name.into(), wanted));
            }
        }
        if self.withheld.iter().any(|name| self.wants(name)) {
            self.withheld.clear();
            self.subscriptions = self.subscriptions.wrapping_add(1);
        }
    }

    fn wants(&self, name: &str) -> bool {
        let rules = self.rules.iter().filter(|(rule, _)| covers(rule, name));
        rules.max_by_key(|(rule, _)| rule.len()).map_or(!self.has_list, |&(_, wanted)| wanted)
    }
}

fn login_line(name: &str, password: &str) -> Option<String> {
    let is_whole = name.split_whitespace().count() == 1 && !password.trim().is_empty();
    is_whole.then(|| format!("connect {name} {password}"))
}

pub(crate) fn login_methods() -> Vec<u8> {
    subnegotiation(option::GMCP, &[br#"Char.Login.Default {"type":["password-credentials"]}"#])
}

pub(crate) fn login_result(failure: Option<&str>) -> Vec<u8> {
    let result = match failure {
        None => json!({ "success": true }),
        Some(message) => json!({ "success": false, "message": message }),
    };
    subnegotiation(option::GMCP, &[b"Char.Login.Result ", result.to_string().as_bytes()])
}

fn parse<'a, T: Deserialize<'a>>(json: &'a str) -> Option<T> {
    serde_json::from_str(json).ok()
}

/// Whether `name` is `package` or one of its sub-packages.
fn covers(package: &str, name: &str) -> bool {
    name.split_at_checked(package.len()).is_some_and(|(start, rest)| {
        start.eq_ignore_ascii_case(package) && (rest.is_empty() || rest.starts_with('.'))
    })
}
