//! What GoMud has and this engine lacks, so that a GoMud world is not accused of typos.

pub(super) const GLOBALS: &[&str] = &["PanelLayoutLoad", "PanelLayoutNew"];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_function_listed_has_since_been_added() {
        for function in chitter_game::api::functions() {
            assert!(!GLOBALS.contains(&function.name), "{}", function.name);
        }
    }
}
