//! Prints figures as they are measured.

pub(crate) fn heading(words: &str) {
    println!("\n{words}");
}

pub(crate) fn figure(what: &str, value: f64, unit: &str) {
    println!("{}", row(what, value, unit));
}

/// Prints a figure with its target, which is an upper limit.
pub(crate) fn target(what: &str, value: f64, unit: &str, most: f64) {
    println!("{:<50}{}", row(what, value, unit), verdict(value, most, unit));
}

/// Prints two figures from the same run and their ratio, with the ratio's upper limit if it has
/// one.
pub(crate) fn ratio(what: &str, [value, other]: [f64; 2], unit: &str, most: Option<f64>) {
    let ratio = value / other;
    let verdict = most.map(|most| verdict(ratio, most, "x")).unwrap_or_default();
    let line = format!("{:<42}{other:>10.1} {ratio:>7.2}x  {verdict}", row(what, value, unit));
    println!("{}", line.trim_end());
}

fn row(what: &str, value: f64, unit: &str) -> String {
    format!("  {what:<26}{value:>10.1} {unit}")
}

fn verdict(value: f64, most: f64, unit: &str) -> String {
    format!("at most {most}{unit}: {}", if value <= most { "met" } else { "MISSED" })
}
