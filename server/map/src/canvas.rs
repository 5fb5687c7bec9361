//! A grid of rooms and the lines between them, in characters.

use std::{borrow::Cow, collections::BTreeMap};

use chitter_content::{Direction, Exit, Visibility};
use chitter_text::{Text, Tone, graphemes, width};

use crate::chart::Spot;

pub(crate) const DOOR: &str = "+";

pub(crate) struct Canvas {
    /// The number of columns from one room's middle to the next room's. A row for lines lies
    /// between two rows of rooms.
    pitch: i32,
    /// The characters drawn so far, by row and then column.
    marks: BTreeMap<(i32, i32), (Cow<'static, str>, Tone)>,
}

impl Canvas {
    /// A canvas for rooms whose labels are at most `label_width` wide.
    pub(crate) fn new(label_width: usize) -> Self {
        Self { pitch: (label_width as i32 + 6) / 2 * 2, marks: BTreeMap::new() }
    }

    /// Draws an exit's line, which a room drawn later covers. A hidden exit's line is dotted, and a
    /// door is a mark halfway along.
    pub(crate) fn line(&mut self, from: Spot, to: Spot, exit: &Exit) {
        let (across, down) = ((to.0 - from.0).signum(), (to.1 - from.1).signum());
        let (mark, tone) = match (across, down) {
            (0, _) if exit.visibility != Visibility::Open => (":", Tone::SecretExit),
            _ if exit.visibility != Visibility::Open => (".", Tone::SecretExit),
            (0, _) => ("|", Tone::Faint),
            (_, 0) => ("-", Tone::Faint),
            _ => (if across == down { "\\" } else { "/" }, Tone::Faint),
        };
        let (steps, stride) = match down {
            0 => ((to.0 - from.0).abs() * self.pitch, across),
            _ => ((to.1 - from.1).abs() * 2, across * self.pitch / 2),
        };
        for step in 1..steps {
            let place = (from.1 * 2 + step * down, from.0 * self.pitch + step * stride);
            let old = self.marks.entry(place).or_insert((mark.into(), tone));
            match (&*old.0, mark) {
                ("/", "\\") | ("\\", "/") => old.0 = "X".into(),
                ("-" | "|" | "/" | "\\", "." | ":") => *old = (mark.into(), tone),
                _ => {}
            }
            if exit.door.is_some() && step == steps / 2 {
                *old = (DOOR.into(), Tone::Exit);
            }
        }
    }

    /// Draws `[label]`, with a mark for a way up or down among `exits`. Call it after drawing every
    /// line.
    pub(crate) fn room<'a>(
        &mut self,
        at: Spot,
        label: &str,
        tone: Tone,
        exits: impl Iterator<Item = &'a Exit> + Clone,
    ) {
        let leads = |way| exits.clone().any(|exit| exit.direction == Some(way));
        let stairs = [(Direction::Up, "^"), (Direction::Down, "v")].into_iter();
        let stairs = stairs.filter(|&(way, _)| leads(way)).map(|(_, mark)| (mark, Tone::Exit));
        let parts = [("[", Tone::Faint), (label, tone), ("]", Tone::Faint)].into_iter();
        let mut column = at.0 * self.pitch - (width(label) as i32 + 2) / 2;
        for (part, tone) in parts.chain(stairs) {
            for (mark, columns) in graphemes(part) {
                self.marks.insert((at.1 * 2, column), (mark.to_owned().into(), tone));
                column += columns as i32;
            }
        }
    }

    /// The drawing, indented, with its left edge at that of the grid's column `leftmost`.
    pub(crate) fn finish(&self, leftmost: i32) -> Text {
        let margin = leftmost * self.pitch - self.pitch / 2 - 1;
        let mut drawing = Text::default();
        let mut cursor = self.marks.keys().next().map_or((0, 0), |&(row, _)| (row, margin));
        for (&(row, column), (mark, tone)) in &self.marks {
            if row > cursor.0 {
                drawing.push("\n".repeat((row - cursor.0) as usize));
                cursor = (row, margin);
            } else if column < cursor.1 && !drawing.is_empty() {
                // A wide character already covers this column.
                continue;
            }
            drawing.push(" ".repeat((column - cursor.1).max(0) as usize));
            drawing.push(tone.paint(&**mark));
            cursor.1 = column + width(mark) as i32;
        }
        drawing
    }
}
