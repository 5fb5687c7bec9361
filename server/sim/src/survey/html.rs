//! A survey as a part of an HTML page.

use chitter_map::escape;

use super::{
    Survey, chart,
    text::{HEADINGS, METHOD, cells},
};

/// The chart of level against pay, the table and the remarks. Its headings are `h3`, and its CSS is
/// [`STYLE`](crate::STYLE).
pub fn survey_section(survey: &Survey) -> String {
    let remarks = survey.remarks().into_iter().map(|(heading, lines)| {
        let lines: String = lines.iter().map(|line| format!("<li>{}</li>", escape(line))).collect();
        format!("<h3>{heading}</h3>\n<ul>{lines}</ul>\n")
    });
    let (chart, remarks) = (chart::figure(survey), remarks.collect::<String>());
    format!("<div class=\"survey\">\n{chart}{}{remarks}</div>\n", table(survey))
}

fn table(survey: &Survey) -> String {
    if survey.zones.is_empty() {
        return "<p>No zone was measured.</p>\n".to_owned();
    }
    let figures =
        HEADINGS[1..].iter().map(|it| format!(r#"<th scope="col" class="number">{it}</th>"#));
    let rows = survey.in_order().into_iter().map(|(name, zone)| {
        let [name, figures @ ..] = cells(name, zone).map(escape);
        let figures = figures.map(|it| format!(r#"<td class="number">{it}</td>"#)).concat();
        format!("<tr><th scope=\"row\">{name}</th>{figures}</tr>\n")
    });
    format!(
        "<div class=\"scroll\" tabindex=\"0\" role=\"region\" aria-label=\"Each zone's levels and pay\">\
         <table>\n<thead><tr><th scope=\"col\">{}</th>{}</tr></thead>\n<tbody>\n{}</tbody>\n</table></div>\n\
         <p class=\"muted\">{METHOD}</p>\n",
        HEADINGS[0],
        figures.collect::<String>(),
        rows.collect::<String>()
    )
}
