//! Steps 256 colours down to the 16 that any colour terminal has.

use std::fmt::Write;

use crate::{Color, Style};

const BLACK: u8 = 0;
const BLUE: u8 = 4;
const WHITE: u8 = 7;
const BRIGHT: u8 = 8;

/// Bright colours are written as bold ones, since the oldest clients know no other way.
pub(crate) fn write_style(out: &mut String, style: Style) {
    let bg = style.bg.map(|color| nearest(color.index()) % BRIGHT);
    // Writing to a string cannot fail.
    if let Some(fg) = style.fg {
        let fg = readable(nearest(fg.index()), bg.unwrap_or(BLACK));
        let bold = if fg >= BRIGHT { "1;" } else { "" };
        let _ = write!(out, "\x1b[{bold}{}m", 30 + fg % BRIGHT);
    }
    if let Some(bg) = bg {
        let _ = write!(out, "\x1b[{}m", 40 + bg);
    }
}

impl Color {
    /// Which of the first 16 colours stands in for it.
    pub fn index_of_16(self) -> u8 {
        nearest(self.index())
    }
}

/// The basic colour that is nearest in hue. By distance alone every pale colour would be grey.
fn nearest(index: u8) -> u8 {
    let grey = |level| [BLACK, BRIGHT, WHITE, WHITE, WHITE, WHITE + BRIGHT][usize::from(level)];
    match index {
        0..16 => index,
        16..232 => {
            let cube = index - 16;
            let [r, g, b] = [cube / 36, cube / 6 % 6, cube % 6];
            let (most, least) = (r.max(g).max(b), r.min(g).min(b));
            if most == least {
                return grey(most);
            }
            let strong = |level| u8::from(2 * level > most + least);
            strong(r) + 2 * strong(g) + 4 * strong(b) + if most >= 4 { BRIGHT } else { 0 }
        }
        232.. => grey((index - 232) / 4),
    }
}

fn readable(fg: u8, bg: u8) -> u8 {
    match (fg, bg) {
        // Where bold is only a weight, bright black is black.
        (BLACK | BRIGHT, BLACK) => WHITE,
        (BLUE, BLACK) => BLUE + BRIGHT,
        (_, BLUE) if fg % BRIGHT == bg => WHITE,
        _ if fg % BRIGHT == bg => BLACK,
        _ => fg,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn codes(fg: u8, bg: Option<u8>) -> String {
        let mut out = String::new();
        write_style(&mut out, Style { fg: Some(Color::Index(fg)), bg: bg.map(Color::Index) });
        out.replace('\x1b', "")
    }

    #[test]
    fn a_colour_keeps_its_hue() {
        for (index, expected) in [
            (6, "[36m"),
            (9, "[1;31m"),
            (22, "[32m"),
            (117, "[1;36m"),
            (208, "[1;31m"),
            (219, "[1;35m"),
            (220, "[1;33m"),
            (245, "[37m"),
            (255, "[1;37m"),
        ] {
            assert_eq!(codes(index, None), expected, "colour {index}");
        }
        assert_eq!(codes(16, Some(226)), "[30m[43m");
    }

    #[test]
    fn no_text_vanishes_into_its_background() {
        for fg in 0..=255 {
            assert!(!["[30m", "[1;30m", "[34m"].contains(&&*codes(fg, None)), "colour {fg}");
            for bg in 0..BRIGHT {
                assert_ne!(readable(nearest(fg), bg) % BRIGHT, bg);
            }
        }
    }
}
