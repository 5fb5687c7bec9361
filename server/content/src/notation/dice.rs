//! Dice, as builders write them.

use std::str::FromStr;

use crate::Dice;

impl FromStr for Dice {
    type Err = String;

    /// Reads `[attacks@]countDsides[+bonus]`.
    fn from_str(text: &str) -> Result<Self, String> {
        let dice = parse(text).ok_or("write dice like `1d6`, `2d4+1` or `2@1d3-1`")?;
        let Self { attacks, count, sides, bonus } = dice;
        let sane = (1..=100).contains(&attacks)
            && (0..=1000).contains(&count)
            && (0..=100_000).contains(&sides)
            && (-100_000..=100_000).contains(&bonus);
        sane.then_some(dice).ok_or_else(|| {
            "dice allow 1 to 100 attacks, 1000 dice, and sides and a bonus up to 100000".to_owned()
        })
    }
}

fn parse(text: &str) -> Option<Dice> {
    // GoMud accepts a `#id,id` suffix and does nothing with it.
    let roll = text.split('#').next()?.replace(' ', "").to_ascii_lowercase();
    let (attacks, roll) = roll.split_once('@').unwrap_or(("1", &roll));
    let (count, rest) = roll.split_once('d')?;
    let (sides, bonus) = rest.find(['+', '-']).map_or((rest, "0"), |sign| rest.split_at(sign));
    Some(Dice {
        attacks: attacks.parse().ok()?,
        count: if count.is_empty() { 1 } else { count.parse().ok()? },
        sides: sides.parse().ok()?,
        bonus: bonus.parse().ok()?,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Option<[i32; 4]> {
        text.parse()
            .ok()
            .map(|Dice { attacks, count, sides, bonus }| [attacks, count, sides, bonus])
    }

    #[test]
    fn every_part_is_read() {
        assert_eq!(read("1d6"), Some([1, 1, 6, 0]));
        assert_eq!(read("3@2D4 - 1"), Some([3, 2, 4, -1]));
        assert_eq!(read("d20+2#4,5"), Some([1, 1, 20, 2]));
        assert_eq!(read("0d0"), Some([1, 0, 0, 0]));
    }

    #[test]
    fn nonsense_and_excess_are_refused() {
        for text in ["", "6", "1d", "1d6+", "-1d6", "0@1d6", "1d6+1+1", "999999d6"] {
            assert_eq!(read(text), None, "{text}");
        }
    }
}
