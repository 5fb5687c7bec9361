//! A zone's report as the body of an HTML page.

use chitter_content::Content;
use chitter_map::{Heat, escape, zone_svg};
use chitter_text::count;

use crate::ZoneReport;

/// The chart's plotting area, and the margin round it, in pixels.
const PLOT: (f64, f64) = (440.0, 220.0);
const MARGIN: (f64, f64) = (48.0, 16.0);

/// The body of the page for `report`. `by_level` holds the same plan at each of several levels, lowest first.
pub fn zone_page(content: &Content, report: &ZoneReport, by_level: &[ZoneReport]) -> String {
    let most = report.deaths_by_room.values().copied().max().unwrap_or(1);
    let heat = report.deaths_by_room.iter().map(|(&room, &deaths)| {
        (room, Heat { strength: deaths as f64 / most as f64, label: count(deaths, "death") })
    });
    let map = content
        .zones
        .get(report.zone.as_str())
        .map(|zone| zone_svg(content, zone, &heat.collect()));
    let findings: String = report
        .rows()
        .into_iter()
        .map(|(label, lines)| {
            let lines: Vec<String> = lines.into_iter().map(escape).collect();
            format!("<tr><th scope=\"row\">{label}</th><td>{}</td></tr>\n", lines.join("<br>"))
        })
        .collect();
    format!(
        include_str!("zone.html"),
        zone = escape(&report.zone),
        setting = escape(chitter_text::text![report.setting()].capitalized()),
        findings = findings,
        chart = chart(report, by_level),
        map = map.unwrap_or_default(),
    )
}

/// Draws the win rate against the leader's level, with each confidence interval as a whisker.
fn chart(report: &ZoneReport, by_level: &[ZoneReport]) -> String {
    let x = |at: usize| MARGIN.0 + PLOT.0 * (at as f64 + 0.5) / by_level.len() as f64;
    let y = |rate: f64| MARGIN.1 + PLOT.1 * (1.0 - rate);
    let (right, bottom) = (MARGIN.0 + PLOT.0, y(0.0));
    let mut svg = format!(
        r#"<svg class="chart" viewBox="0 0 {} {}" role="img"><title>Win rate by level</title><desc>{}</desc>"#,
        right + 8.0,
        bottom + 40.0,
        Vec::from_iter(by_level.iter().map(|it| format!(
            "Level {}: {:.0}%.",
            it.party[0],
            it.win_rate * 100.0
        )))
        .join(" ")
    );
    for percent in [0, 25, 50, 75, 100] {
        let (left, level) = (MARGIN.0, y(f64::from(percent) / 100.0));
        svg += &format!(r#"<path class="grid" d="M{left} {level}H{right}"/>"#);
        svg += &format!(
            r#"<text class="tick" x="{}" y="{}">{percent}%</text>"#,
            left - 8.0,
            level + 4.0
        );
    }
    let points =
        by_level.iter().enumerate().map(|(at, it)| format!("{:.1},{:.1}", x(at), y(it.win_rate)));
    svg +=
        &format!(r#"<polyline class="trend" points="{}"/>"#, points.collect::<Vec<_>>().join(" "));
    for (at, point) in by_level.iter().enumerate() {
        let (x, [low, high], level) = (x(at), point.ci95.map(y), point.party[0]);
        let class = if point.party == report.party { "point asked" } else { "point" };
        let (rate, height) = (format!("{:.0}%", point.win_rate * 100.0), y(point.win_rate));
        let label = if point.win_rate > 0.5 { low + 17.0 } else { high - 9.0 };
        svg += &format!(r#"<path class="trend" d="M{x:.1} {low:.1}V{high:.1}"/>"#);
        svg += &format!(
            r#"<circle class="{class}" cx="{x:.1}" cy="{height:.1}" r="4.5"><title>Level {level}: {rate}</title></circle>"#
        );
        svg += &format!(
            r#"<text x="{x:.1}" y="{label:.1}">{rate}</text><text x="{x:.1}" y="{}">{level}</text>"#,
            bottom + 18.0
        );
    }
    let axis = if report.party.len() > 1 { "Leader's level" } else { "Level" };
    svg + &format!(
        r#"<text x="{}" y="{}">{axis}</text></svg>"#,
        MARGIN.0 + PLOT.0 / 2.0,
        bottom + 36.0
    )
}
