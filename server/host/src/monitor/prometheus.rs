//! Prometheus's text format.

use std::{fmt::Display, time::Duration};

/// The upper bounds of a histogram's buckets, in seconds.
const BOUNDS: [f64; 10] = [0.0001, 0.00025, 0.001, 0.0025, 0.01, 0.025, 0.1, 0.25, 1.0, 2.5];

#[derive(Default)]
pub(crate) struct Histogram {
    /// For each of [`BOUNDS`], how many observations took no longer.
    within: [u64; BOUNDS.len()],
    count: u64,
    sum: Duration,
}

impl Histogram {
    pub(super) fn observe(&mut self, time: Duration) {
        let first = BOUNDS.partition_point(|&bound| bound < time.as_secs_f64());
        self.within[first..].iter_mut().for_each(|count| *count += 1);
        self.count += 1;
        self.sum += time;
    }
}

pub(super) struct Page<'a>(pub(super) &'a mut String);

impl Page<'_> {
    pub(super) fn gauge(&mut self, name: &str, help: &str, value: impl Display) {
        self.heading(name, help, "gauge");
        self.sample(name, "", value);
    }

    pub(super) fn counter(&mut self, name: &str, help: &str, value: impl Display) {
        self.heading(name, help, "counter");
        self.sample(name, "", value);
    }

    pub(super) fn histogram(&mut self, name: &str, help: &str, histogram: &Histogram) {
        self.heading(name, help, "histogram");
        for (bound, count) in BOUNDS.iter().zip(histogram.within) {
            self.sample(name, &format!("_bucket{{le=\"{bound}\"}}"), count);
        }
        self.sample(name, "_bucket{le=\"+Inf\"}", histogram.count);
        self.sample(name, "_sum", histogram.sum.as_secs_f64());
        self.sample(name, "_count", histogram.count);
    }

    fn heading(&mut self, name: &str, help: &str, kind: &str) {
        *self.0 += &format!("# HELP {name} {help}\n# TYPE {name} {kind}\n");
    }

    fn sample(&mut self, name: &str, suffix: &str, value: impl Display) {
        *self.0 += &format!("{name}{suffix} {value}\n");
    }
}
