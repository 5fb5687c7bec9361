//! How far to trust a rate that was measured by playing.

/// The 95% Wilson score interval.
pub fn wilson_interval(hits: usize, trials: usize) -> [f64; 2] {
    const Z: f64 = 1.959_964;
    let (n, p) = (trials as f64, hits as f64 / trials as f64);
    let margin = Z * (p * (1.0 - p) / n + Z * Z / (4.0 * n * n)).sqrt();
    let [low, high] =
        [-margin, margin].map(|side| (p + Z * Z / (2.0 * n) + side) / (1.0 + Z * Z / n));
    [low.clamp(0.0, p), high.clamp(p, 1.0)]
}

#[cfg(test)]
mod tests {
    use super::wilson_interval;

    #[test]
    fn intervals_match_the_textbook() {
        let rounded =
            |hits, trials| wilson_interval(hits, trials).map(|it| (it * 1e4).round() / 1e4);
        assert_eq!(rounded(50, 100), [0.4038, 0.5962]);
        assert_eq!(rounded(0, 10), [0.0, 0.2775]);
        assert_eq!(rounded(10, 10), [0.7225, 1.0]);
    }
}
