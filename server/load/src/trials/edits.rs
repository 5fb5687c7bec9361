//! How the cost of an edit grows with the size of the world.
//!
//! The server waits a tenth of a second after a save before it reads the file, which would hide a
//! cost of a few milliseconds. So its processor time is compared too.

use std::{
    fs,
    path::Path,
    thread,
    time::{Duration, Instant},
};

use super::Bench;
use crate::{
    builder::Builder,
    report,
    server::Site,
    usage::{self, Clocks, Memory, megabytes},
    world::{World, ZONE_ROOMS},
};

/// How often each edit is made, each time in another zone. The median counts.
const REPEATS: usize = 9;

/// How long the server is given for what follows an edit, such as storing it and checking the map.
const AFTERMATH: Duration = Duration::from_millis(400);

/// How long the server must use under a tenth of a core to count as having started.
const QUIET: Duration = Duration::from_secs(1);

const RELOADED: &str = "has been reloaded";

#[derive(Clone, Copy)]
enum Edit {
    Exit,
    Mob,
    Script,
    Dig,
}

const EDITS: [(Edit, &str); 4] =
    [(Edit::Exit, "An exit"), (Edit::Mob, "A mob"), (Edit::Script, "A script"), (Edit::Dig, "dig")];

/// The cost of one edit, in microseconds.
#[derive(Clone, Copy)]
struct Cost {
    /// The time from the save, or from the typed line, until the builder is told.
    wait: f64,
    cpu: f64,
}

struct Costs {
    /// Each repeat of each of [`EDITS`].
    edits: Vec<Vec<Cost>>,
    /// The peak memory while the edits were made, and the resident memory before them, in
    /// megabytes.
    memory: [f64; 2],
}

pub(crate) fn edits(bench: &Bench) -> anyhow::Result<()> {
    let [large, small] =
        [bench.scaled(100_000), 2_000].map(|rooms| World::empty(rooms).with_keepers());
    report::heading(&format!("Edits in {} rooms against {}", large.rooms(), small.rooms()));
    let both = [costs(bench, large)?, costs(bench, small)?];
    for (at, (_, what)) in EDITS.into_iter().enumerate() {
        let medians = |part| both.each_ref().map(|costs| median(&costs.edits[at], part));
        report::ratio(&format!("{what}: until live"), medians(|it| it.wait), "µs", Some(2.0));
        report::ratio(&format!("{what}: CPU"), medians(|it| it.cpu), "µs", Some(2.0));
    }
    // The first `dig` after a start reads the stored records, to learn which ids they hold.
    let first_dig = both.each_ref().map(|costs| costs.edits[Edit::Dig as usize][0].wait);
    report::ratio("The first dig: until live", first_dig, "µs", None);
    report::ratio("Peak memory, and before", both[0].memory, "MB", Some(1.2));
    Ok(())
}

fn costs(bench: &Bench, world: World) -> anyhow::Result<Costs> {
    let site = Site::new(&bench.binary, world)?;
    let server = site.serve()?;
    let (pid, mut builder) = (server.pid(), Builder::connect(server.address)?);
    builder.ask("create Mason a-long-password", "Nobody stays")?;
    site.run(&["ctl", "role", "Mason", "admin"])?;
    while cpu_in(pid, QUIET) > QUIET / 10 {}
    usage::forget_peak(pid)?;
    let resident = megabytes(pid, Memory::Now);

    let mut edits = Vec::new();
    for (edit, _) in EDITS {
        let mut repeats = Vec::new();
        for zone in 0..REPEATS.min(world.rooms() / ZONE_ROOMS) {
            builder.ask(&format!("teleport {}", world.room(zone * ZONE_ROOMS)), "Meadow")?;
            thread::sleep(AFTERMATH);
            let (before, start) = (Clocks::read(pid), Instant::now());
            make(edit, &mut builder, &site.world(), world, zone)?;
            let wait = start.elapsed();
            thread::sleep(AFTERMATH);
            let [wait, cpu] = [wait, Clocks::read(pid).since(&before)].map(|it| it.as_secs_f64());
            repeats.push(Cost { wait: wait * 1e6, cpu: cpu * 1e6 });
            confirm(edit, &mut builder)?;
        }
        edits.push(repeats);
    }
    Ok(Costs { edits, memory: [megabytes(pid, Memory::Peak), resident] })
}

/// Makes an edit to the zone whose first room the builder is in, and waits until it is live.
fn make(
    edit: Edit,
    builder: &mut Builder,
    dir: &Path,
    world: World,
    zone: usize,
) -> anyhow::Result<()> {
    let (path, old, new) = match edit {
        Edit::Exit => (world.room_file(dir, zone * ZONE_ROOMS), "  north:", "  gate:"),
        Edit::Mob => (World::keeper_file(dir, zone), "Small.", "Stooping."),
        Edit::Script => (World::keeper_script(dir, zone), "Morning.", "Evening."),
        Edit::Dig => return builder.ask("dig up Loft", "now leads to room"),
    };
    fs::write(&path, fs::read_to_string(&path)?.replace(old, new))?;
    builder.wait_for(RELOADED)
}

/// Fails unless the edit shows in play.
fn confirm(edit: Edit, builder: &mut Builder) -> anyhow::Result<()> {
    match edit {
        Edit::Exit => builder.ask("gate", "Meadow"),
        Edit::Mob => builder.ask("look keeper", "Stooping."),
        Edit::Script => builder.ask("talk keeper", "Evening."),
        Edit::Dig => builder.ask("up", "Loft"),
    }
}

fn cpu_in(pid: u32, span: Duration) -> Duration {
    let before = Clocks::read(pid);
    thread::sleep(span);
    Clocks::read(pid).since(&before)
}

fn median(costs: &[Cost], part: fn(&Cost) -> f64) -> f64 {
    let mut figures = Vec::from_iter(costs.iter().map(part));
    figures.sort_by(f64::total_cmp);
    figures[figures.len() / 2]
}
