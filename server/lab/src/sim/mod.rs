//! Measures a world by playing it many times.
