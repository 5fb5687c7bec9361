//! A new zone's name, and the folder and exit that are named after it.

const LONGEST: usize = 50;

#[derive(Debug, thiserror::Error)]
pub enum NameError {
    #[error("a zone's name needs a letter or a digit, as in `chitter new zone Old Mill`")]
    Empty,
    #[error("a zone's name is not a path, so it cannot hold `/` or `\\`, or a control character")]
    Path,
    #[error("a zone's name can have at most {LONGEST} characters")]
    Long,
    #[error("a zone cannot be called `all`, because `zone reset all` means every zone")]
    Reserved,
}

/// A zone's name, which is fit to name its folder and its exit.
pub struct Name {
    pub full: String,
    /// The folder's name. It has only letters, digits and `_`, so it cannot lead out of its parent
    /// folder.
    pub folder: String,
}

impl Name {
    pub fn new(typed: &str) -> Result<Self, NameError> {
        let full = typed.split_whitespace().collect::<Vec<_>>().join(" ");
        let lower = full.to_lowercase().replace(['\'', '’'], "");
        let words = lower.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        let folder = words.collect::<Vec<_>>().join("_");
        if full.contains(|c: char| matches!(c, '/' | '\\') || c.is_control()) {
            Err(NameError::Path)
        } else if folder.is_empty() {
            Err(NameError::Empty)
        } else if full.chars().count() > LONGEST {
            Err(NameError::Long)
        } else if full.eq_ignore_ascii_case("all") {
            Err(NameError::Reserved)
        } else {
            Ok(Self { full, folder })
        }
    }

    /// The name of the exit to the zone. It has a prefix because exits win over commands, and a
    /// zone may be called Look or North.
    pub fn exit(&self) -> String {
        format!("to-{}", self.folder.replace('_', "-"))
    }
}
