//! Scenario files: a builder's tests of a world.
