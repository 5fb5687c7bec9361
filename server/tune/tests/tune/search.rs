//! The search, on a game whose win rate is a sum that can be worked out by hand.

use chitter_content::{Plugin, WorldFiles};
use chitter_minigame::{
    About, Chance, Folder, Minigame, Player, Runs, SimError, SimOutput, Turn, Within, clap,
};
use chitter_tune::{Report, Subject, TuneError, Value, Verdict};
use serde::Deserialize;

use crate::{Ask, edited, keys, load};

/// A run falls at each wall with a chance of `height` times `risk`, less `luck`, in percent. The game
/// names no knobs, and has only the usual simulation.
#[derive(Debug, PartialEq)]
struct Walls(Vec<Wall>);

#[derive(Debug, PartialEq, Deserialize)]
struct Wall {
    id: String,
    name: String,
    height: Within<1, 200>,
    /// These two are text, so that they are not tuned.
    risk: String,
    luck: String,
}

impl Walls {
    fn odds(&self) -> impl Iterator<Item = i32> {
        let tallies = |text: &str| text.matches('|').count() as i32;
        let falls = self
            .0
            .iter()
            .map(move |it| it.height.get() * tallies(&it.risk) - 10 * tallies(&it.luck));
        falls.map(|fall| 100 - fall.clamp(0, 100))
    }
}

impl Minigame for Walls {
    fn about() -> &'static About {
        &About { name: "walls", folder: "walls/", title: "the walls", ..About::DEFAULT }
    }

    fn load(folder: &impl Folder) -> Option<Self> {
        folder.list("course").into_iter().map(|it| it.value).collect::<Option<_>>().map(Self)
    }

    fn room(&self) -> i32 {
        1
    }

    fn enter(&self, _: &mut Turn, _: Player, _: &str) {}

    fn line(&self, _: &mut Turn, _: Player, _: &str) {}

    fn simulate(&self, _: &clap::ArgMatches, runs: &dyn Runs) -> Result<SimOutput, SimError> {
        let odds = Vec::from_iter(self.odds());
        let wins = runs.each(|seed| {
            let mut dice = Chance::new(seed);
            odds.iter().all(|&odds| dice.between(1, 100) <= odds)
        })?;
        let rate = wins.iter().filter(|&&won| won).count() as f64 / wins.len() as f64;
        Ok(SimOutput::Report { text: String::new(), json: serde_json::json!({ "win_rate": rate }) })
    }
}

const GAME: Plugin = Plugin::of::<Walls>();

/// Walls named `wall a`, `wall b` and so on, each with its height, risk and tens of luck.
fn course(walls: &[(i32, usize, usize)]) -> WorldFiles {
    let lines = walls.iter().zip('a'..).zip(1..).map(|((&(height, risk, luck), name), id)| {
        let [risk, luck] = [risk, luck].map(|number| "|".repeat(number));
        format!(
            "- {{id: {id}, name: wall {name}, height: {height}, risk: x{risk}, luck: x{luck}}}\n"
        )
    });
    let room = "{roomid: 1, zone: Yard, title: Yard, description: Walls.}".to_owned();
    WorldFiles::from_iter([("rooms/1.yaml", room), ("walls/course.yaml", lines.collect())])
}

fn tune(files: &WorldFiles, ask: Ask) -> Result<Report, TuneError> {
    let (world, options) = (load(files, &[GAME]), clap::ArgMatches::default());
    ask.tune(&world, &Subject::minigame(&world, GAME, &options).unwrap())
}

/// Tunes a course, and checks the true rate that the edits give against the band.
#[track_caller]
fn tuned(walls: &[(i32, usize, usize)], ask: Ask) -> Report {
    let files = course(walls);
    let report = tune(&files, ask).unwrap();
    assert_eq!(report.verdict, Verdict::Tuned, "{report}");
    let (game, faults) =
        chitter_content::read_folder(&edited(&files, &report), GAME, |it| Walls::load(it));
    assert_eq!(faults, []);
    let truth: f64 = game.unwrap().odds().map(|odds| f64::from(odds) / 100.0).product();
    let band: chitter_tune::Band = ask.win.parse().unwrap();
    for rate in [truth, report.after] {
        assert!((band.low..=band.high).contains(&rate), "{truth} in truth\n{report}");
    }
    report
}

#[test]
fn the_smallest_single_edit_is_taken_in_either_direction() {
    // A tenth off the second wall does what two thirds off the first would.
    let walls = [(30, 1, 0), (100, 2, 16)];
    for (win, is_lower) in [("50-60", true), ("15-25", false)] {
        let report = tuned(&walls, Ask::win(win, 1000));
        assert_eq!(keys(&report), ["1.height"], "{report}");
        assert!(matches!(report.edits[0].to, Value::Whole(to) if (to < 100) == is_lower));
    }
}

#[test]
fn several_walls_that_nobody_passes_are_all_lowered_and_no_others() {
    let walls = [(1, 0, 0), (150, 1, 5), (9, 0, 0), (150, 1, 5), (150, 1, 5), (20, 0, 0)];
    let report = tuned(&walls, Ask::win("60-70", 1000));
    assert_eq!(report.before, 0.0);
    assert_eq!(keys(&report), ["1.height", "3.height", "4.height"]);
}

#[test]
fn a_knob_that_steps_over_the_band_is_helped_by_another() {
    // The first wall lets 20%, 50% or 80% by, and the second can give or take only so much.
    let report = tuned(&[(3, 30, 1), (20, 1, 0)], Ask::win("44-52", 1000));
    assert_eq!(keys(&report), ["0.height", "1.height"]);
}

#[test]
fn a_rate_in_the_band_needs_no_edit() {
    let report = tune(&course(&[(35, 1, 0)]), Ask::win("60-70", 1000)).unwrap();
    assert_eq!((report.verdict, report.edits.len()), (Verdict::AlreadyInBand, 0));
    assert_eq!((report.after, report.runs_played), (report.before, 1000));
}

#[test]
fn a_band_out_of_reach_gives_the_nearest_and_is_never_written() {
    let files = course(&[(4, 20, 0)]);
    let mut report = tune(&files, Ask::win("95-100", 1000)).unwrap();
    assert_eq!((report.verdict, report.edits[0].to), (Verdict::OutOfReach, Value::Whole(1)));
    assert!((0.75..0.85).contains(&report.after) && !report.is_success());
    assert!(report.to_string().contains("cannot be reached: the nearest is"));
    report.write("no such folder".as_ref(), &files).unwrap();
    assert!(!report.written);

    let report = tune(&course(&[(4, 0, 0)]), Ask::win("40-60", 1000)).unwrap();
    assert_eq!((report.verdict, report.edits.len(), report.after), (Verdict::OutOfReach, 0, 1.0));
}

#[test]
fn no_edit_passes_what_the_file_allows() {
    // A height of 230 would do, but 200 is the most.
    let report = tune(&course(&[(150, 1, 17)]), Ask::win("35-45", 1000)).unwrap();
    assert_eq!(report.verdict, Verdict::OutOfReach);
    assert!(matches!(report.edits[0].to, Value::Whole(190..=200)), "{report}");
}

#[test]
fn vary_and_keep_choose_the_numbers() {
    let (walls, ask) = ([(30, 1, 0), (100, 4, 36)], Ask::win("15-25", 1000));
    for ask in [
        Ask { keep: &["Wall B"], ..ask },
        Ask { vary: &["wall a:heights"], ..ask },
        Ask { vary: &["walls/course.yaml"], keep: &["1.height"], ..ask },
    ] {
        assert_eq!(keys(&tuned(&walls, ask)), ["0.height"]);
    }
    let slip = tune(&course(&walls), Ask { keep: &["hieght"], ..ask }).unwrap_err();
    assert!(slip.to_string().ends_with("did you mean `height`?"), "{slip}");
    assert!(tune(&course(&walls), Ask { vary: &["id"], ..ask }).is_err());
    let nothing = tune(&course(&walls), Ask { keep: &["height"], ..ask }).unwrap();
    assert_eq!(nothing.verdict, Verdict::OutOfReach);
    assert!(nothing.to_string().contains("leave no numbers"));
}

#[test]
fn the_answer_is_the_same_on_any_number_of_threads() {
    let [one, three] = [1, 3].map(|threads| {
        let ask = Ask { threads: Some(threads), ..Ask::win("50-60", 500) };
        serde_json::to_value(tuned(&[(30, 1, 0), (50, 1, 0)], ask)).unwrap()
    });
    assert_eq!(one, three);
    assert_ne!(one["after_seed"], 1);
}

#[test]
fn an_interrupted_search_gives_its_best_and_writes_nothing() {
    let files = course(&[(3, 30, 1), (20, 1, 0)]);
    let ask = Ask { interrupt_at: Some("Trying a further edit"), ..Ask::win("44-52", 1000) };
    let mut report = tune(&files, ask).unwrap();
    assert_eq!((report.verdict, keys(&report)), (Verdict::Interrupted, vec!["0.height"]));
    assert!(report.after > report.before);
    report.write("no such folder".as_ref(), &files).unwrap();
    assert!(!report.written);
}
