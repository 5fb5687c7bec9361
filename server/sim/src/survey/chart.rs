//! Draws each zone's pay against the levels that it suits.

use chitter_map::escape;
use chitter_text::width;

use super::{Survey, ZoneSurvey, text::grouped};

/// The plotting area's edges, and the whole picture's size, in pixels.
const LEFT: f64 = 84.0;
const RIGHT: f64 = 764.0;
const TOP: f64 = 16.0;
const BOTTOM: f64 = 356.0;
const SIZE: (f64, f64) = (780.0, 400.0);

/// About how much room a letter of a label takes.
const LETTER: (f64, f64) = (6.6, 14.0);

/// The most intervals that an axis is divided into.
const MOST_TICKS: u64 = 8;

/// A scale from 0 to a round number.
struct Axis {
    step: u64,
    end: u64,
}

impl Axis {
    fn covering(most: u64) -> Self {
        let mut steps = (0..18).flat_map(|power| [1, 2, 5].map(|it| it * 10_u64.pow(power)));
        let step = steps.find(|step| step * MOST_TICKS > most).unwrap_or(most);
        Self { step, end: (most / step + 1).saturating_mul(step) }
    }

    fn ticks(&self) -> impl Iterator<Item = u64> {
        (0..=self.end / self.step).map(|tick| tick * self.step)
    }
}

/// A rectangle: its left, top, right and bottom.
type Area = [f64; 4];

/// The chart with its caption, or nothing if no zone suits any level.
pub(super) fn figure(survey: &Survey) -> String {
    let zones = survey.in_order().into_iter();
    let zones = Vec::from_iter(zones.filter_map(|(name, zone)| Some((name, zone, zone.suits?))));
    let Some(highest) = survey.highest_served() else { return String::new() };
    let levels = Axis::covering(highest.unsigned_abs().into());
    let pay = Axis::covering(zones.iter().map(|it| it.1.xp_per_hour).max().unwrap_or(0));
    let x = |level: f64| LEFT + (RIGHT - LEFT) * level / levels.end as f64;
    let y = |xp: u64| BOTTOM - (BOTTOM - TOP) * xp as f64 / pay.end as f64;
    let centre = |zone: &ZoneSurvey| (x(zone.measured_at.into()), y(zone.xp_per_hour));

    let facts = Vec::from_iter(zones.iter().map(|&(name, zone, [first, last])| {
        let xp = grouped(zone.xp_per_hour);
        escape(format!("{name} suits levels {first} to {last}, and pays {xp} XP an hour."))
    }));
    let mut svg = format!(
        r#"<svg class="chart" viewBox="0 0 {} {}" role="img"><title>XP an hour against level</title><desc>{}</desc>"#,
        SIZE.0,
        SIZE.1,
        facts.join(" ")
    );
    for &[first, last] in &survey.unserved_levels {
        let (left, right) = (x(f64::from(first) - 0.5), x(f64::from(last) + 0.5));
        let (width, height) = (right - left, BOTTOM - TOP);
        svg += &format!(
            r#"<rect class="gap" x="{left:.1}" y="{TOP}" width="{width:.1}" height="{height}"/>"#
        );
    }
    for xp in pay.ticks() {
        let (at, left, label) = (y(xp), LEFT - 8.0, grouped(xp));
        svg += &format!(r#"<path class="grid" d="M{LEFT} {at:.1}H{RIGHT}"/>"#);
        svg += &format!(r#"<text class="tick" x="{left}" y="{:.1}">{label}</text>"#, at + 4.0);
    }
    for level in levels.ticks() {
        svg += &format!(r#"<text x="{:.1}" y="{}">{level}</text>"#, x(level as f64), BOTTOM + 20.0);
    }
    svg += &format!(r#"<text x="{}" y="{}">Level</text>"#, LEFT.midpoint(RIGHT), BOTTOM + 38.0);
    let middle = TOP.midpoint(BOTTOM);
    svg += &format!(r#"<text transform="translate(14 {middle}) rotate(-90)">XP an hour</text>"#);

    let marks = zones.iter().map(|it| centre(it.1));
    let mut taken = Vec::from_iter(marks.map(|(x, y)| [x - 5.0, y - 5.0, x + 5.0, y + 5.0]));
    let mut labels = String::new();
    for (&(name, zone, suits), fact) in zones.iter().zip(&facts) {
        let ((cx, cy), [first, last]) = (centre(zone), suits.map(|it| x(it.into())));
        svg += &format!(r#"<path class="band" d="M{first:.1} {cy:.1}H{last:.1}"/>"#);
        svg += &match zone.pays_less_xp_than {
            Some(_) => format!(
                r#"<path class="poor" d="M{cx:.1} {cy:.1}m-6 -5h12l-6 11z"><title>{fact}</title></path>"#
            ),
            None => format!(
                r#"<circle class="asked" cx="{cx:.1}" cy="{cy:.1}" r="5"><title>{fact}</title></circle>"#
            ),
        };
        if let Some(area) =
            free_area((cx, cy), [first, last], width(name) as f64 * LETTER.0, &taken)
        {
            let (left, base, name) = (area[0], area[3] - 3.0, escape(name));
            labels += &format!(r#"<text class="name" x="{left:.1}" y="{base:.1}">{name}</text>"#);
            taken.push(area);
        }
    }
    format!(
        "<figure>{svg}{labels}</svg>\n<figcaption class=\"muted\">Each bar spans the levels that a zone \
         suits, and its mark is at the level that its pay was measured at. A triangle pays less than \
         an easier zone. No zone suits the shaded levels.</figcaption></figure>\n"
    )
}

/// A place for a mark's label that covers nothing else. Where marks crowd, some have none, and show
/// their names when they are pointed at.
fn free_area((x, y): (f64, f64), bar: [f64; 2], width: f64, taken: &[Area]) -> Option<Area> {
    let tops = [y - 6.0 - LETTER.1, y + 6.0];
    let lefts = [x - width / 2.0, x, x - width].map(|it| it.min(SIZE.0 - width).max(LEFT));
    let areas =
        tops.into_iter().flat_map(|top| lefts.map(|it| [it, top, it + width, top + LETTER.1]));
    let beside = [bar[1] + 8.0, bar[0] - 8.0 - width].into_iter();
    let beside = beside.filter(|left| (LEFT..=SIZE.0 - width).contains(left));
    let half = LETTER.1 / 2.0;
    let areas = areas.chain(beside.map(|left| [left, y - half, left + width, y + half]));
    let overlaps = |a: &Area, b: &Area| a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];
    let mut inside = areas.filter(|area| area[1] >= 0.0 && area[3] <= BOTTOM + 6.0);
    inside.find(|area| !taken.iter().any(|it| overlaps(area, it)))
}
