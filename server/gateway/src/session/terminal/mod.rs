//! A telnet client: what it types, and what it is shown.

mod editor;
mod login;
mod negotiation;
mod pager;
mod screen;

use chitter_protocol::{Client, Reply};
use chitter_text::{Colors, Layout, Paging, Preferences, Text, Tone};

use self::{editor::Editor, login::Login, pager::Pager, screen::Screen};
use super::{
    Frontend, Traffic,
    queue::Typed,
    renderings::{Abilities, Kind, once},
};
use crate::{
    latest_status::LatestStatus,
    telnet::{
        Decoder, Options, Token, charset::Charset, command, gmcp::Gmcp, mssp, naws::Window, option,
        ttype::TerminalType,
    },
};

const NEWLINE: &str = "\r\n";
const MORE: &str = "More: Enter, or q to stop. ";

pub(crate) struct Terminal {
    decoder: Decoder,
    options: Options,
    window: Window,
    kind: TerminalType,
    charset: Charset,
    gmcp: Gmcp,
    login: Login,
    latest_status: LatestStatus,
    editor: Editor,
    screen: Screen,
    pager: Pager,
    /// This is `None` until the player has logged in.
    preferences: Option<Preferences>,
    /// The host's last prompt, to show again after what the host knows nothing of.
    prompt: Option<Prompt>,
    has_typed: bool,
}

struct Prompt {
    text: Text,
    rendered: Option<(Abilities, String)>,
}

impl Frontend for Terminal {
    fn open(&mut self, link: &mut Traffic) {
        link.unsent.append(&[&Options::opening()]);
    }

    fn receive(&mut self, bytes: &[u8], link: &mut Traffic) {
        for &byte in bytes {
            match self.decoder.push(byte) {
                _ if link.closed => return,
                Some(Token::Data(byte)) => {
                    if let Some(typed) = self.editor.push(byte) {
                        self.enter(typed, link);
                    }
                }
                Some(Token::Command(command::EC)) => self.editor.erase_character(),
                Some(Token::Command(command::EL | command::IP)) => self.editor.erase_line(),
                Some(Token::Command(command::AYT)) => self.notice("[Yes]".into(), link),
                Some(Token::Negotiation { verb, option }) => self.negotiate(verb, option, link),
                Some(Token::Subnegotiation(body)) => self.subnegotiate(&body, link),
                Some(Token::Command(_)) | None => {}
            }
        }
    }

    fn show(&mut self, reply: Reply, link: &mut Traffic) {
        if let Some(result) = self.login.handle(&reply, &link.queue)
            && self.options.is_on(option::GMCP)
        {
            link.unsent.append(&[&result]);
        }
        match reply {
            Reply::Text(text) => {
                let abilities = self.abilities();
                let rows =
                    once(&text, Kind::Terminal(abilities), || render(&text, abilities) + NEWLINE);
                // A player who has typed ahead is not waiting to read.
                let page = self.page_rows().filter(|_| link.queue.is_empty());
                self.screen.rows(&self.pager.hold_back(&rows, page), &mut link.unsent);
            }
            Reply::Prompt(text) => {
                self.prompt = Some(Prompt { text, rendered: None });
                self.show_prompt(link);
            }
            Reply::PromptAgain => self.show_prompt(link),
            Reply::Ready => {
                self.pager.end_answer();
                if self.pager.is_holding() {
                    self.show_prompt(link);
                }
            }
            Reply::HideInput(hidden) => {
                self.screen.rows(&self.pager.release(), &mut link.unsent);
                link.unsent.append(&[&self.options.hide_input(hidden)]);
            }
            Reply::Data(package) => {
                if self.options.is_on(option::GMCP)
                    && let Some(message) = self.gmcp.encode(&package)
                {
                    link.unsent.append(&[&message]);
                }
            }
            Reply::Prefer(preferences) => self.preferences = Some(preferences),
            Reply::Close => self.screen.rows(&self.pager.release(), &mut link.unsent),
            Reply::Delay(_) | Reply::Answer(_) => {}
        }
    }

    fn notice(&mut self, text: Text, link: &mut Traffic) {
        self.screen.rows(&(render(&text, self.abilities()) + NEWLINE), &mut link.unsent);
        self.prompt_again(link);
    }

    fn expect_answer(&mut self) {
        self.pager.begin_answer();
    }

    fn client(&self) -> Client {
        Client {
            name: self.gmcp.client().or(self.kind.name()).map(str::to_owned),
            is_browser: false,
            takes_data: self.options.is_on(option::GMCP),
            subscriptions: self.gmcp.subscriptions(),
            screen_reader: self.kind.screen_reader(),
        }
    }
}

impl Terminal {
    pub(crate) fn new(latest_status: LatestStatus, line_bytes: usize) -> Self {
        Self {
            decoder: Decoder::default(),
            options: Options::default(),
            window: Window::default(),
            kind: TerminalType::default(),
            charset: Charset::default(),
            gmcp: Gmcp::default(),
            login: Login::default(),
            latest_status,
            editor: Editor::new(line_bytes),
            screen: Screen::default(),
            pager: Pager::default(),
            preferences: None,
            prompt: None,
            has_typed: false,
        }
    }

    fn enter(&mut self, typed: Typed, link: &mut Traffic) {
        // The client's cursor moved when the line was typed, however long the line now waits.
        if !link.queue.input_hidden() {
            self.screen.echoed_newline();
        }
        let is_first = !std::mem::replace(&mut self.has_typed, true);
        let line = if let Typed::Line(line) = &typed { Some(line.trim()) } else { None };
        match line {
            Some(mssp::PLAIN_REQUEST) if is_first => {
                link.unsent.append(&[mssp::plain_reply(&self.latest_status).as_bytes()]);
                link.closed = true;
            }
            Some("") if self.pager.is_holding() => {
                self.screen.rows(&self.pager.turn(self.page_rows()), &mut link.unsent);
                self.prompt_again(link);
            }
            Some("q" | "Q") if self.pager.is_holding() => {
                self.pager.release();
                self.prompt_again(link);
            }
            _ => {
                self.pager.release();
                link.queue.push(typed);
                self.refuse_long_lines(link);
            }
        }
    }

    /// A busy host is about to send a prompt of its own.
    fn prompt_again(&mut self, link: &mut Traffic) {
        if link.queue.host_ready() {
            self.show_prompt(link);
        }
    }

    fn show_prompt(&mut self, link: &mut Traffic) {
        let (abilities, mark) = (self.abilities(), self.options.prompt_mark());
        if self.pager.is_holding() {
            if !self.screen.is_mid_line() {
                let more = render(&Tone::Faint.paint(MORE), abilities);
                self.screen.prompt(&more, mark, &mut link.unsent);
            }
        } else if let Some(Prompt { text, rendered }) = &mut self.prompt {
            rendered.take_if(|(then, _)| *then != abilities);
            let (_, shown) = rendered.get_or_insert_with(|| (abilities, render(text, abilities)));
            self.screen.prompt(shown, mark, &mut link.unsent);
        }
    }

    /// The player's own settings overrule what the client reports.
    fn abilities(&self) -> Abilities {
        let screen_reader = self.kind.screen_reader();
        let Preferences { screen_reader, colors, ascii, .. } =
            self.preferences.unwrap_or(Preferences { screen_reader, ..Preferences::default() });
        let layout = Layout {
            width: (!screen_reader).then_some(self.window.width()),
            colors: colors.unwrap_or(if screen_reader { Colors::None } else { self.kind.colors() }),
            newline: NEWLINE,
        };
        Abilities { layout, is_ascii: ascii.unwrap_or_else(|| !self.charset.is_utf8(&self.kind)) }
    }

    fn page_rows(&self) -> Option<usize> {
        match self.preferences?.paging {
            Paging::Off => None,
            // The last row is for the prompt.
            Paging::Window => Some(self.window.height() - 1),
            Paging::Rows(rows) => Some(rows.max(1).into()),
        }
    }
}

fn render(text: &Text, Abilities { layout, is_ascii }: Abilities) -> String {
    if is_ascii { text.to_ascii().render(layout) } else { text.render(layout) }
}
