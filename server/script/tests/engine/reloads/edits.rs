//! Random worlds, and random edits to any world.

use chitter_content::{FileChanges, WorldFiles};
use rand::{RngExt, SeedableRng, seq::IteratorRandom};
use rand_chacha::ChaCha8Rng;

const TEMPLATES: &str = include_str!("templates.txt");

/// One more than there are, so that some references dangle.
const ROOM_IDS: usize = 15;

pub(super) struct Builder {
    dice: ChaCha8Rng,
    /// A careful builder makes few mistakes, which lets through the warnings that mistakes silence.
    is_careful: bool,
}

/// Each template, with each id that it is filled in for.
fn templates() -> impl Iterator<Item = (&'static str, usize)> {
    TEMPLATES.split("\n=== ").skip(1).flat_map(|section| {
        let (ids, template) = section.split_once(' ').unwrap();
        (1..=ids.parse().unwrap()).map(move |id| (template, id))
    })
}

impl Builder {
    pub(super) fn new(seed: u64) -> Self {
        Self { dice: ChaCha8Rng::seed_from_u64(seed), is_careful: seed.is_multiple_of(2) }
    }

    pub(super) fn one_in(&mut self, times: u32) -> bool {
        self.dice.random_ratio(1, times)
    }

    /// Some worlds have nearly every file. Others have so few that edits soon leave none of a kind.
    pub(super) fn world(&mut self) -> WorldFiles {
        let percent = if self.one_in(4) { 8 } else { 95 };
        let kept: Vec<_> = templates().filter(|_| self.dice.random_ratio(percent, 100)).collect();
        kept.into_iter().map(|(template, id)| self.fill(template, id)).collect()
    }

    /// One save: a few files written, broken, mended, renamed, copied or deleted.
    pub(super) fn edit(&mut self, files: &WorldFiles, original: &WorldFiles) -> FileChanges {
        let mut changes = FileChanges::new();
        while changes.is_empty() || self.one_in(3) {
            let (template, id) = templates().choose(&mut self.dice).unwrap();
            let (new_path, new_text) = self.fill(template, id);
            let (path, bytes) = files.iter().choose(&mut self.dice).unwrap_or((&new_path, b""));
            let (path, text) = (path.to_owned(), String::from_utf8_lossy(bytes).into_owned());
            let written = |text: String| Some(Ok(text.into_bytes()));
            let (path, change) = match self.dice.random_range(0..20) {
                0..=4 => (new_path, written(new_text)),
                5..=7 => (path, written(self.with_another_number(&text))),
                8..=9 => (path, written(self.with_a_slip(&text))),
                10 => (path, written(self.without_a_line(&text))),
                11 => (path, written(format!("\n{text}"))),
                12..=13 => (path, None),
                14 => {
                    changes.insert(self.with_another_number(&path), written(text));
                    (path, None)
                }
                15 => (path.replacen('.', " copy.", 1), written(text)),
                16 => (path, Some(self.unreadable(bytes))),
                _ => match original.changes_since(files).into_iter().choose(&mut self.dice) {
                    Some(mended) => mended,
                    None => continue,
                },
            };
            changes.insert(path, change);
        }
        changes
    }

    /// Gives a file's path and text.
    fn fill(&mut self, template: &str, id: usize) -> (String, String) {
        let mut chosen = String::new();
        for line in template.lines() {
            let is_kept = match line.chars().next() {
                Some('?') => self.one_in(if self.is_careful { 12 } else { 4 }),
                Some('!') => !self.one_in(8),
                _ => true,
            };
            if !is_kept {
                continue;
            }
            let line = line.trim_start_matches(['?', '!']);
            for (position, part) in line.split(['«', '»']).enumerate() {
                let choices = if self.is_careful && !self.one_in(12) { 1 } else { usize::MAX };
                chosen += match position % 2 {
                    0 => part,
                    _ => part.split('|').take(choices).choose(&mut self.dice).unwrap(),
                };
            }
            chosen.push('\n');
        }
        while chosen.contains('#') {
            chosen = chosen.replacen('#', &self.dice.random_range(1..=ROOM_IDS).to_string(), 1);
        }
        for (mark, number) in [("$>", id + 1), ("$<", id - 1), ("$", id)] {
            chosen = chosen.replace(mark, &number.to_string());
        }
        let chosen = chosen.replace('%', ["town", "wood", "cave"][id / 6]);
        let (path, text) = chosen.split_once('\n').unwrap();
        (path.to_owned(), text.to_owned())
    }

    /// Most numbers are ids, so this makes references change and dangle, and ids collide.
    fn with_another_number(&mut self, text: &str) -> String {
        let mut text = text.to_owned();
        let digits = text.match_indices(|c: char| c.is_ascii_digit()).map(|(at, _)| at);
        if let Some(at) = digits.choose(&mut self.dice) {
            text.replace_range(at..=at, &self.dice.random_range(0..10).to_string());
        }
        text
    }

    fn with_a_slip(&mut self, text: &str) -> String {
        let mut text = text.to_owned();
        if let Some((at, letter)) = text.char_indices().choose(&mut self.dice) {
            let slip = ["", "", "e", " ", "[", ":"].into_iter().choose(&mut self.dice).unwrap();
            text.replace_range(at..at + letter.len_utf8(), slip);
        }
        text
    }

    fn without_a_line(&mut self, text: &str) -> String {
        let lost = self.dice.random_range(0..=text.lines().count());
        text.split_inclusive('\n')
            .enumerate()
            .filter(|&(line, _)| line != lost)
            .map(|(_, line)| line)
            .collect()
    }

    fn unreadable(&mut self, bytes: &[u8]) -> Result<Vec<u8>, String> {
        match self.dice.random_range(0..4) {
            0 => Err("permission denied".to_owned()),
            1 => Ok(bytes[..bytes.len() / 2].to_vec()),
            2 => Ok([bytes, b"\0"].concat()),
            _ => Ok([bytes, b"# \xff"].concat()),
        }
    }
}
