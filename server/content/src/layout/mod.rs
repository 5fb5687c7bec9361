//! Where rooms fall on a grid, going by their exits.
