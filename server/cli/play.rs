//! `chitter play`.

mod input;

use std::io::{self, IsTerminal, Write};

use chitter_content::RoomId;
use chitter_game::{MAX_LEVEL, Role};
use chitter_playtest::{Session, Start};
use chitter_settings::Config;
use chitter_text::{Layout, text};

use crate::{Games, Status, allow_closed_pipe, diagnostics, output::UNWRAPPED, world};

const DIRECTIVES: &str = "\
Time stands still between lines. These lines direct the run:
  /wait 3 rounds, /wait 30 real minutes   let time pass
  /as NAME                                switch character, making it if it is new
  /set hp N                               also mana, gold and level; /set item ID gives one
  /set quest 4-start, /set quest 4 none   also /set count 4 2 and /set skill search 2
  /state, /zone NAME                      print one line of JSON";

#[derive(clap::Args)]
#[command(after_help = DIRECTIVES)]
pub(crate) struct Args {
    /// Makes the run repeatable [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The room to start in [default: the world's start room]
    #[arg(long, value_name = "ID", allow_negative_numbers = true)]
    room: Option<RoomId>,
    /// The level to start at
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(i32).range(1..=MAX_LEVEL.into()))]
    level: i32,
    /// The first character's name
    #[arg(long, default_value_t = Start::default().name)]
    name: String,
    /// Give characters the admin role
    #[arg(long)]
    admin: bool,
    /// Print each line after its prompt, to make a transcript of piped input
    #[arg(long)]
    echo: bool,
}

pub(crate) fn run(args: Args, config: &Config, games: Games) -> anyhow::Result<Status> {
    let Some(folder) = world::open(config, false, games)? else {
        return Ok(Status::Failed);
    };
    let Args { seed, room, level, name, admin, echo } = args;
    let role = if admin { Role::Admin } else { Role::Player };
    let start = Start { seed: seed.unwrap_or_else(rand::random), name, room, level, role };
    let session = Session::in_folder(folder, start)?;
    let mut status = Status::Fine;
    allow_closed_pipe(play_lines(session, echo, &mut status))?;
    Ok(status)
}

fn play_lines(mut session: Session, echo: bool, status: &mut Status) -> io::Result<()> {
    let mut out = anstream::stdout().lock();
    let interactive = io::stdin().is_terminal();
    // Unwrapped lines suit `grep`.
    let width = (io::stdout().is_terminal() || echo).then_some(80);
    let layout = Layout { width, ..UNWRAPPED };
    if interactive {
        writeln!(out, "{DIRECTIVES}\n")?;
    }
    let mut lines = input::Lines::new(io::stdin().lock()).zip(1..);
    let mut has_warned = false;
    loop {
        for message in session.take_seen() {
            writeln!(out, "{}", message.render(layout))?;
        }
        if session.is_shut_down() || (interactive && session.game().player_count() == 0) {
            break;
        }
        if interactive {
            write!(out, "{}", session.prompt().render(layout))?;
        }
        out.flush()?;
        let Some((line, number)) = lines.next() else { break };
        let line = line?;
        if !has_warned && let Some(fault) = input::encoding_fault(&line) {
            has_warned = true;
            tracing::warn!("line {number}: {fault}");
        }
        if echo {
            writeln!(out, "{}", text![session.prompt(), &line].render(layout))?;
        }
        match session.line(&line) {
            Ok(Some(json)) => writeln!(out, "{json}")?,
            Ok(None) => {}
            Err(error) if interactive => diagnostics::complain(error),
            Err(error) => {
                diagnostics::complain(format_args!("line {number}: {error}"));
                *status = Status::WrongUsage;
            }
        }
    }
    Ok(())
}
