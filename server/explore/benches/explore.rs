//! How long a world takes to explore with the default effort, on one thread and on every core.

use std::{env, error::Error, path::Path, time::Instant};

use chitter_content::{RuleOverrides, WorldFiles};
use chitter_explore::{Search, Verdict, explore};

/// The same as in the program.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> Result<(), Box<dyn Error>> {
    let dir =
        env::args().skip(1).find(|it| !it.starts_with("--")).ok_or("give a world's folder")?;
    let files = WorldFiles::read(Path::new(&dir), &[])?;
    let world = chitter_script::load_world(&files, &RuleOverrides::default(), &[]);
    let timed = |threads| {
        let start = Instant::now();
        let report = explore(&world, &files, Search { threads, ..Search::default() });
        report.map(|report| (report, start.elapsed().as_secs_f64()))
    };
    let ((alone, on_one), (report, on_all)) = (timed(Some(1))?, timed(None)?);
    let finished = report.quests.values().filter(|it| it.verdict == Verdict::Finished).count();
    println!("{} steps, and {finished} of {} quests finished", report.steps, report.quests.len());
    println!(
        "{on_one:.1} s on one thread and {on_all:.1} s on all: {:.2} times as fast",
        on_one / on_all
    );
    if alone == report { Ok(()) } else { Err("the two reports differ".into()) }
}
