//! JavaScript for world scripts, on boa.
