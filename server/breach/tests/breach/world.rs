//! The real content, as it is or with changes.

use std::{path::Path, sync::LazyLock};

use chitter_breach::Breach;
use chitter_content::{Diagnostic, Plugin, WorldFiles, read_folder};

/// The Breach's folder and its room, which is all that it needs of the world.
static FILES: LazyLock<WorldFiles> = LazyLock::new(|| {
    let world = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../_datafiles/world/default");
    let mut files =
        WorldFiles::from_iter([("rooms/inn/11.yaml", "roomid: 11\nzone: Inn\ntitle: Snug")]);
    for (path, bytes) in WorldFiles::read(&world, &[Plugin::of::<Breach>()]).unwrap().iter() {
        if path.starts_with("breach/") {
            files.insert(path, bytes);
        }
    }
    files
});

static BREACH: LazyLock<Breach> = LazyLock::new(|| sound(&FILES));

pub(crate) fn breach() -> &'static Breach {
    &BREACH
}

pub(crate) fn files() -> WorldFiles {
    FILES.clone()
}

pub(crate) fn read(files: &WorldFiles) -> (Option<Breach>, Vec<Diagnostic>) {
    read_folder(files, Plugin::of::<Breach>(), |folder| chitter_breach::load(folder))
}

/// What loads with no diagnostic at all.
pub(crate) fn sound(files: &WorldFiles) -> Breach {
    let (breach, found) = read(files);
    assert!(found.is_empty(), "{found:#?}");
    breach.unwrap()
}

/// The files, with the first `old` in one of them made `new`.
pub(crate) fn edited(file: &str, old: &str, new: &str) -> WorldFiles {
    let (mut files, path) = (files(), format!("breach/{file}"));
    let text = files.source(&path).unwrap().into_owned();
    assert!(text.contains(old), "{path} has no {old}");
    files.insert(path, text.replacen(old, new, 1));
    files
}
