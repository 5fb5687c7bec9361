//! A server with many accounts, and everything that can be done on it. The benchmark shares this.

use chitter_game::{UserId, vocabulary::usages};
use chitter_protocol::{AdminCall, LinkId};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::{
    harness::{DAY, Disk, PASSWORD, SECOND, START, Server},
    simulation::{lines::fill, playground},
};

/// The id of the first account that is not one of Ann, Bob, Cat, Dan and Eve.
pub(crate) const FIRST_EXTRA: u32 = 6;

/// Something whose cost can be measured.
#[derive(Clone, Debug)]
pub(crate) enum Act {
    /// Ann, an admin, types these lines in the square.
    Type(String),
    /// Someone connects and types this.
    Connect(String),
    AdminPage,
    /// Long enough for rounds, and for the host's own timers.
    Wait,
}

/// Each form of each command in the table, filled in `times` ways, and then what the table lacks.
/// Each comes with the name that it is reported under.
pub(crate) fn acts(times: usize) -> Vec<(&'static str, Act)> {
    let (mut random, mut acts) = (ChaCha8Rng::seed_from_u64(0), Vec::new());
    // Nothing could follow it.
    for usage in usages(crate::harness::GAMES).filter(|it| it.name != "shutdown") {
        let doer = if usage.is_for_mobs { "command grocer " } else { "" };
        let lines = (0..times).map(|_| match usage.name {
            "resetpassword" => "resetpassword Extra7".to_owned(),
            _ => format!("{doer}{}", fill(usage.form, &mut random)),
        });
        acts.extend(lines.map(|line| (usage.name, Act::Type(line))));
    }
    for letter in ('a'..='z').take(times) {
        let typed = |lines: &str| Act::Type(lines.replace("NAME", &format!("Alt{letter}")));
        acts.extend([
            ("(the Delve's board)", typed("delve\nboard")),
            ("(a Delve run)", typed("delve\ndescend\nyes\nabandon\nyes")),
            ("(a new Breach table)", typed("breach open\nabandon for good")),
            ("(a new alt)", typed("character create NAME\ncharacter delete NAME forever")),
            ("(an offline player)", typed("ignore Extra9\nunignore Extra9\nmute Extra9")),
            ("(logging in)", Act::Connect(format!("connect Eve {PASSWORD}"))),
            ("(a new account)", Act::Connect(format!("create New{letter} {PASSWORD}"))),
            ("(the admin page)", Act::AdminPage),
            ("(timers)", Act::Wait),
        ]);
    }
    acts
}

pub(crate) struct Town {
    pub(crate) server: Server,
    pub(crate) ann: LinkId,
    token: String,
}

impl Town {
    /// Each extra account has scores, a place in the Delve and a browser's session. Every 20th has
    /// a table of the Breach, and the first `online` are playing, in the tunnel.
    pub(crate) fn new(accounts: u32, online: u32) -> Self {
        let mut server = playground::server().restart();
        let [.., eve] = ["Ann", "Bob", "Cat", "Dan", "Eve"].map(|name| server.create(name));
        server.run(eve, "breach open");
        server.ctl("role Ann admin");
        server.ctl("skillset Ann all 4");
        let (last_online, expiry) = (FIRST_EXTRA + online, START + 7 * DAY);
        let extras = format!(
            "BEGIN;
             CREATE TEMP TABLE extras AS WITH RECURSIVE ids(n) AS
               (SELECT {FIRST_EXTRA} UNION ALL SELECT n + 1 FROM ids WHERE n < {accounts})
               SELECT n, 'Extra' || n AS name FROM ids;
             INSERT INTO accounts (id, name, password_hash, role, created_at)
               SELECT n, name, '', 'player', {START} FROM extras;
             INSERT INTO sessions (account, token_hash, expires_at) SELECT n, name, {expiry} FROM extras;
             INSERT INTO records (kind, key, state) SELECT 'profile', n, json_object(
                 'name', name, 'xp', n * 7 % 9000, 'gold', n * 11 % 9000, 'kills', n % 90)
               FROM extras;
             INSERT INTO records (kind, key, state)
               SELECT 'minigame', 'delve/standing/' || n, json_object('name', name,
                 'standing', json_object('deepest', 1 + n % 4, 'best_haul', n % 900)) FROM extras;
             INSERT INTO records (kind, key, state)
               SELECT kind, 'breach/table/' || (n / 20 + 1),
                 json_set(state, '$.seats[0].id', n, '$.seats[0].name', name)
               FROM extras, records WHERE key = 'breach/table/1' AND n % 20 = 0;
             INSERT INTO records (kind, key, state)
               SELECT kind, n, json_set(state, '$.body.name', name, '$.room', 3)
               FROM extras, records WHERE kind = 'character' AND key = '2' AND n < {last_online};
             COMMIT;"
        );
        server.database().execute_batch(&extras).unwrap();
        let mut server = server.restart();
        for user in (2..=4).chain(FIRST_EXTRA..last_online) {
            server.reseat(UserId(user));
        }
        Self { ann: server.log_in("Ann"), server, token: String::new() }
    }

    /// Does something, and gives how much `meter` rose. Left out is what a server does on other
    /// threads: writing to the disk, hashing, loading files and making backups.
    pub(crate) fn measure(&mut self, act: &Act, meter: impl Fn(&Server) -> u64) -> u64 {
        self.tidy();
        if matches!(act, Act::AdminPage) {
            self.token = self.server.sign_in("Ann");
        }
        let mut spent = 0;
        let mut step = |server: &mut Server, work: &dyn Fn(&mut Server)| {
            server.set_disk(Disk::Stalled);
            let before = meter(server);
            work(server);
            spent += meter(server) - before;
            server.set_disk(Disk::Working);
        };
        match act {
            Act::Type(lines) => {
                for line in lines.lines() {
                    self.server.withhold_jobs();
                    step(&mut self.server, &|server| server.send(self.ann, line));
                    self.server.finish_jobs();
                }
            }
            // The tests' hash is a fast one.
            Act::Connect(line) => step(&mut self.server, &|server| {
                let link = server.connect();
                server.send(link, line);
                server.hang_up(link);
            }),
            Act::AdminPage => step(&mut self.server, &|server| {
                server.call(AdminCall::Overview { token: self.token.clone() });
            }),
            Act::Wait => step(&mut self.server, &|server| server.wait(3 * SECOND)),
        }
        spent
    }

    /// Undoes whatever the last act did that would cut the next one short.
    fn tidy(&mut self) {
        let server = &mut self.server;
        for line in ["role Ann admin", "unmute Ann", "unban Eve"] {
            server.begin_ctl(line);
        }
        let client = server.client(self.ann);
        if client.closed || client.hidden || !client.ready {
            self.ann = server.log_in("Ann");
        }
        if server.host().game().is_playing_minigame(UserId(1)) {
            server.run(self.ann, "teleport 3");
        }
        server.run(self.ann, "paz\nteleport 1");
    }
}
