//! A sample of every variant of every message. No two fields of one sample are equal, where their
//! types allow it, so that swapping two changes the bytes.

use std::{net::IpAddr, sync::Arc, time::Duration};

use chitter_protocol::*;
use chitter_text::{Colors, Package, Paging, Palette, Preferences, Text, Tone, markup};

const LINK: LinkId = LinkId(300);

pub(crate) fn to_host() -> Vec<ToHost> {
    let causes = [
        HostFailure::Stall { seconds: 2 },
        HostFailure::Memory { megabytes: 2048 },
        HostFailure::Crash("abort".into()),
        HostFailure::Killed,
        HostFailure::Silence { seconds: 30 },
    ];
    let disable =
        |cause| DisabledScript { script: ScriptId { path: "1.js".into(), hash: 9 }, cause };
    let start = StartInfo {
        claim_code: "code".into(),
        restarts: 3,
        disabled: causes.map(disable).into(),
        handover_state: "{}".into(),
    };
    let resume = |awaits| {
        ToHost::Resume(ResumedLink {
            link: LINK,
            address: IpAddr::from([0x2001, 0xdb8, 0, 0, 0, 0, 0, 1]),
            client: client(true, false),
            user: Some(7),
            was_interrupted: false,
            awaits: Some(awaits),
        })
    };
    let own = [
        ToHost::Begin(start),
        resume(PasswordPrompt::Login(8)),
        resume(PasswordPrompt::Other),
        ToHost::Yield,
        ToHost::RestartFailed("why".into()),
        ToHost::Shutdown,
    ];
    own.into_iter().chain(events().map(ToHost::Event)).collect()
}

fn client(is_browser: bool, takes_data: bool) -> Client {
    let name = Some("MUDLET".into());
    Client { name, is_browser, takes_data, subscriptions: 4, screen_reader: false }
}

fn events() -> impl Iterator<Item = Event> {
    let address = IpAddr::from([192, 0, 2, 1]);
    let calls = [
        AdminCall::SignIn { name: "Ann".into(), password: "secret".into(), address },
        AdminCall::SignOut { token: "out".into() },
        AdminCall::Overview { token: "view".into() },
        AdminCall::Command { token: "token".into(), line: "who".into() },
        AdminCall::Control { line: "reload".into() },
    ];
    let own = [
        Event::Connected { link: LINK, address },
        Event::Described { link: LINK, client: client(false, true) },
        Event::Line { link: LINK, text: "look".into() },
        Event::Disconnected { link: LINK },
    ];
    own.into_iter().chain(calls.map(|call| Event::Called { link: LINK, call }))
}

pub(crate) fn from_host() -> Vec<FromHost> {
    let status = Status {
        name: "Chitter".into(),
        started: 1_767_225_600,
        players: 1,
        zones: 2,
        rooms: 3,
        mobs: 4,
        items: 5,
        trouble: Some("full".into()),
        metrics: "up 1".into(),
    };
    let own = [
        FromHost::Loaded { version: 7 },
        FromHost::Ready { wants_admin: true },
        FromHost::Unshare,
        FromHost::Send(LINK, vec![SentReply::Own(Reply::Ready), SentReply::Shared(2)]),
        FromHost::LoggedIn(LINK, 7),
        FromHost::AskedForPassword(LINK, 8),
        FromHost::Status(Box::new(status)),
        FromHost::HandoverState("{}".into()),
        FromHost::WantRestart,
        FromHost::Heartbeat,
        FromHost::Ended(Ending::ShutDown),
        FromHost::Ended(Ending::Yielded),
    ];
    own.into_iter().chain(replies().map(FromHost::Share)).collect()
}

fn replies() -> impl Iterator<Item = Reply> {
    let answers = [
        Answer::SignedIn { token: "token".into() },
        Answer::Overview("{}".into()),
        Answer::Done("done".into()),
        Answer::Failed("failed".into()),
        Answer::Denied("denied".into()),
    ];
    let prefer = |(colors, paging)| {
        let (colors, ascii) = (Some(colors), Some(false));
        Reply::Prefer(Preferences { screen_reader: true, colors, ascii, paging })
    };
    let preferences = [
        (Colors::None, Paging::Rows(24)),
        (Colors::Ansi16, Paging::Off),
        (Colors::Ansi256, Paging::Window),
    ];
    let styled = markup::parse(r#"<ansi fg="200" bg="17">é</ansi>"#, &Palette::default());
    let own = [
        Reply::Text(Arc::new(styled)),
        Reply::Prompt(every_tone()),
        Reply::PromptAgain,
        Reply::Data(Arc::new(Package { name: "Char.Vitals".into(), json: "{}".into() })),
        Reply::HideInput(true),
        Reply::Delay(Duration::from_millis(1500)),
        Reply::Ready,
        Reply::Close,
    ];
    own.into_iter().chain(answers.map(Reply::Answer)).chain(preferences.map(prefer))
}

fn every_tone() -> Text {
    use Tone::*;
    let tones = [
        UserName, MobName, ItemName, RoomTitle, Exit, SecretExit, Noun, Command, Gold, Experience,
        Damage, Healing, Speech, Quest, Alert, Heading, Faint,
    ];
    Text::join(tones.map(|tone| tone.paint("x")), "")
}
