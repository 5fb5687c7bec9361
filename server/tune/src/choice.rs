//! `--vary` and `--keep`.

use std::collections::BTreeSet;

use chitter_text::{choose_from, quote};

use crate::{
    TuneError,
    number::{Knob, Number, Standing},
};

/// Which numbers may change. Each pattern is a key, a name, an id or a path, or several of those
/// with colons between them, all of which must fit.
#[derive(Clone, Debug, Default)]
pub struct Choice {
    /// Only these, unless there are none.
    pub vary: Vec<String>,
    pub keep: Vec<String>,
}

impl Choice {
    /// The knobs whose numbers may all change.
    pub(crate) fn knobs(&self, numbers: &[Number], all: &[Knob]) -> Result<Vec<Knob>, TuneError> {
        let is_usual = |at: &usize| numbers[*at].standing != Standing::OnRequest;
        let mut free = BTreeSet::new();
        if self.vary.is_empty() {
            free.extend((0..numbers.len()).filter(is_usual));
        }
        for pattern in &self.vary {
            let picked = pick("--vary", pattern, numbers)?;
            let has_usual = picked.iter().any(is_usual);
            free.extend(picked.into_iter().filter(|at| is_usual(at) || !has_usual));
        }
        for pattern in &self.keep {
            pick("--keep", pattern, numbers)?.iter().for_each(|at| _ = free.remove(at));
        }
        Ok(all.iter().filter(|knob| knob.iter().all(|at| free.contains(at))).cloned().collect())
    }
}

/// A pattern that picks nothing is an error, since a slip in `--keep` would let that number change.
fn pick(option: &'static str, pattern: &str, numbers: &[Number]) -> Result<Vec<usize>, TuneError> {
    let is_picked = |at: &usize| pattern.split(':').all(|part| fits(part, &numbers[*at]));
    let picked = Vec::from_iter((0..numbers.len()).filter(is_picked));
    if picked.is_empty() && !numbers.is_empty() {
        let usual = numbers.iter().filter(|it| it.standing != Standing::OnRequest);
        let known = usual.flat_map(|it| it.path.last().into_iter().chain([&it.owner]));
        let known = Vec::from_iter(BTreeSet::from_iter(known.map(String::as_str)));
        let help = choose_from(pattern, &known);
        return Err(TuneError::NoMatch { option, word: quote(pattern), help });
    }
    Ok(picked)
}

fn fits(part: &str, number: &Number) -> bool {
    let part = part.trim().to_lowercase().replace('\\', "/");
    if part.contains('/') || [".yaml", ".yml", ".json"].iter().any(|end| part.ends_with(end)) {
        let path = part.trim_start_matches("./").trim_end_matches('*').trim_matches('/');
        return format!("/{}/", number.file.to_lowercase()).contains(&format!("/{path}/"));
    }
    let (wanted, key) = (words(&part), words(&number.key()));
    let is_index = |word: &String| word.parse::<usize>().is_ok();
    // A number by itself is an id, and never the place of an entry in a list.
    let whole_key = (wanted.len() > 1).then(|| key.clone());
    let bare_key = key.into_iter().filter(|word| !is_index(word)).collect();
    let labels = number.labels.iter().chain([&number.owner]).map(|label| words(label));
    let mut names = labels.chain(whole_key).chain([bare_key]);
    !wanted.is_empty() && names.any(|name| name.windows(wanted.len()).any(|it| it == wanted))
}

/// The words of a name or a key, in lower case, and without the `s` of a plural.
fn words(text: &str) -> Vec<String> {
    let words = text.split(|letter: char| !letter.is_alphanumeric()).filter(|it| !it.is_empty());
    let singular = |word: String| word.strip_suffix('s').unwrap_or(&word).to_owned();
    words.map(str::to_lowercase).map(singular).collect()
}
