//! Changes a YAML file in place, keeping its comments and layout.
//!
//! An edit is made twice: on the text (`splice`, guided by `outline`) and on the data that the
//! loader reads from it (`data`). Unless the new text reads back as the new data, it is refused.
//!
//! A path is the keys that lead from the top of the file to a value. To [`set`] a value in a list's
//! entry, give the entry's place, from 0, as one of them.
//!
//! ```
//! let room = "title: Square # for now\n";
//! let room = chitter_content::edit::set(room, &["title"], "Market: East")?;
//! let room = chitter_content::edit::set(&room, &["exits", "up", "roomid"], "2")?;
//!
//! assert_eq!(room, "title: 'Market: East' # for now\nexits:\n  up:\n    roomid: 2\n");
//! # Ok::<(), chitter_content::edit::EditError>(())
//! ```

mod data;
mod outline;
mod scalar;
mod splice;
mod text;
mod writer;

use chitter_text::quote;

use self::{data::Data, outline::Outline, splice::Splicer, writer::New};

/// Why a file was left as it is.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EditError {
    #[error("line {line} has a mistake to put right first: {message}")]
    Syntax { line: u32, message: String },
    #[error("{place} is not {expected}; change it in the file")]
    WrongShape { place: String, expected: &'static str },
    #[error("there is no {place} to remove")]
    Missing { place: String },
    #[error("{place} is shared through an anchor (`&`) or an alias (`*`); change it in the file")]
    Shared { place: String },
    #[error("{place} cannot be changed without harm to the rest; change it in the file")]
    Unsafe { place: String },
}

/// Sets the scalar at `path`, making the maps on the way. An empty `source` gives a new file.
///
/// `value` is quoted or folded as needed for the loader to read back exactly that text. To the
/// loader, a blank text is the same as no value.
pub fn set(source: &str, path: &[&str], value: &str) -> Result<String, EditError> {
    let change = |data: &mut Data| data.set(path, value);
    edit(source, path, change, |splicer| splicer.put(path, New::Scalar(value)))
}

/// Removes the key at `path` with all that is under it, and each map that this leaves empty.
/// Comments on lines of their own stay, unless they are inside the value.
pub fn remove(source: &str, path: &[&str]) -> Result<String, EditError> {
    edit(source, path, |data| data.remove(path), |splicer| splicer.remove(path))
}

/// Adds a map of scalars to the end of the list at `path`, making the list if need be.
pub fn append(source: &str, path: &[&str], fields: &[(&str, &str)]) -> Result<String, EditError> {
    let change = |data: &mut Data| data.append(path, fields);
    edit(source, path, change, |splicer| splicer.put(path, New::Item(fields)))
}

/// Each scalar in a file, with its path.
pub fn values(source: &str) -> Result<Vec<(Vec<String>, String)>, EditError> {
    Ok(Data::read(source.trim_start_matches('\u{feff}'))?.scalars(&[]))
}

fn edit(
    source: &str,
    path: &[&str],
    change: impl FnOnce(&mut Data) -> Result<(), EditError>,
    splice: impl Fn(&Splicer) -> Option<String>,
) -> Result<String, EditError> {
    let body = source.trim_start_matches('\u{feff}');
    let mark = &source[..source.len() - body.len()];
    let before = Data::read(body)?;
    let mut wanted = before.clone();
    change(&mut wanted)?;
    if wanted == before {
        return Ok(source.to_owned());
    }
    let place = place(path);
    let Some(outline) = Outline::of(body) else { return Err(EditError::Unsafe { place }) };
    // Folded text would swallow an indented comment below it, which quoted text does not.
    let sound = [true, false]
        .into_iter()
        .filter_map(|may_fold| splice(&Splicer::new(body, &outline, may_fold)))
        .find(|edited| Data::read(edited).is_ok_and(|data| data == wanted));
    match sound {
        Some(edited) => Ok(format!("{mark}{edited}")),
        None if outline.has_aliases => Err(EditError::Shared { place }),
        None => Err(EditError::Unsafe { place }),
    }
}

/// What a message calls the value at `path`.
fn place(path: &[&str]) -> String {
    if path.is_empty() { "this file".to_owned() } else { quote(&path.join(".")) }
}

/// Whether `written` is the key that ends `path`. Names that players type ignore case.
fn is_key(written: &str, path: &[&str]) -> bool {
    match path {
        ["exits" | "nouns" | "topics", name] => {
            written.trim().to_lowercase() == name.trim().to_lowercase()
        }
        _ => path.last() == Some(&written),
    }
}
