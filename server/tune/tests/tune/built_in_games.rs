//! The knobs that the Delve and the Breach name.

use chitter_breach::Breach;
use chitter_content::{Plugin, WorldFiles};
use chitter_delve::Delve;
use chitter_minigame::{SimOutput, clap::Command};
use chitter_tune::{Report, Subject, Verdict};

use crate::{Ask, edited, load, runs};

const GAMES: [Plugin; 2] = [Plugin::of::<Delve>(), Plugin::of::<Breach>()];

/// The built-in world's folder for one game, without the checklists that would slow its report.
fn files_of(game: Plugin, room: i32) -> WorldFiles {
    let dir = concat!(env!("CARGO_MANIFEST_DIR"), "/../../_datafiles/world/default");
    let all = WorldFiles::read(dir.as_ref(), &GAMES).unwrap();
    let is_wanted =
        |path: &str| path.starts_with(game.about().folder) && !path.contains("checklists");
    let mut files: WorldFiles = all.iter().filter(|(path, _)| is_wanted(path)).collect();
    let room = format!("{{roomid: {room}, zone: Hall, title: Hall, description: Bare.}}");
    files.insert("rooms/1.yaml", room);
    files
}

/// Tunes a game, and checks that its whole simulation gives the same rate in the edited world.
fn tuned(game: Plugin, room: i32, options: &[&str], rate: &str, ask: Ask) -> Report {
    let command = (game.sim_command)(Command::new("sim").no_binary_name(true)).unwrap();
    let options = command.arg(chitter_minigame::clap::Arg::new("format")).get_matches_from(options);
    let files = files_of(game, room);
    let world = load(&files, &[game]);
    let report = ask.tune(&world, &Subject::minigame(&world, game, &options).unwrap()).unwrap();
    assert_eq!(report.verdict, Verdict::Tuned, "{report}");

    let after = load(&edited(&files, &report), &[game]);
    let rules = after.loaded().content.games[0].rules.clone().unwrap();
    let output = rules.simulate(&options, &runs(ask.runs, report.after_seed.unwrap())).unwrap();
    assert!(matches!(output, SimOutput::Report { json, .. } if json[rate] == report.after));
    report
}

#[test]
fn the_delve_is_tuned_by_an_enemy_of_the_planned_floors() {
    let ask = Ask { vary: &["damage"], ..Ask::win("0-70", 40) };
    let report = tuned(GAMES[0], 38, &["--floor", "1"], "extraction_rate", ask);
    assert!(["Plague Rat", "Ghoul"].contains(&&*report.edits[0].of), "{report}");
}

#[test]
fn the_breach_moves_its_tiers_together() {
    let ask = Ask { vary: &["covered"], ..Ask::win("0-40", 40) };
    let report = tuned(GAMES[1], 11, &["--boss", "quantum_boss_entity"], "win_rate", ask);
    let keys = ["covered.three_heroes.strong_success", "covered.three_heroes.success"];
    assert_eq!(crate::keys(&report), keys);
}
