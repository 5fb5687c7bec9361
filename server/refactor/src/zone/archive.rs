//! A zone's archive: a gzipped tar file that holds a part of a world, and a manifest.

use std::{
    collections::BTreeMap,
    io::{self, Read},
};

use chitter_content::WorldFiles;
use chitter_editing::is_within;
use chitter_text::quote;
use flate2::{Compression, read::GzDecoder, write::GzEncoder};
use serde::{Deserialize, Serialize};
use tar::{Archive, Builder, EntryType, Header};

use super::shared::Shared;
use crate::{Refusal, refuse};

/// This counts the headers too, and so it also bounds the number of files.
const MAX_UNPACKED_BYTES: usize = 64 << 20;

const MANIFEST: &str = "chitter-zone.json";

/// It rises when an older program would misread an archive.
pub(super) const VERSION: u32 = 1;

/// What an importer must know that the files do not say. Its field names are a released format.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Manifest {
    pub(super) version: u32,
    pub(super) zone: String,
    /// The room by which the zone is entered.
    pub(super) entrance: i32,
    /// The rooms of other zones that the files name, each with its zone and title.
    pub(super) outside: BTreeMap<i32, (String, String)>,
    /// The file and the code of each error that the zone had at home.
    pub(super) errors: Vec<(String, String)>,
    #[serde(flatten)]
    pub(super) shared: Shared,
}

pub(super) fn pack(manifest: &Manifest, files: &WorldFiles) -> Result<Vec<u8>, Refusal> {
    let failed = |cause: io::Error| Refusal(format!("cannot make the archive: {cause}"));
    let manifest = serde_json::to_vec_pretty(manifest).map_err(|it| failed(it.into()))?;
    let mut tar = Builder::new(Vec::new());
    for (path, bytes) in [(MANIFEST, &manifest[..])].into_iter().chain(files.iter()) {
        require_within(path)?;
        let mut header = Header::new_gnu();
        header.set_size(bytes.len() as u64);
        header.set_mode(0o644);
        tar.append_data(&mut header, path, bytes).map_err(failed)?;
    }
    let tar = tar.into_inner().map_err(failed)?;
    require_small(&tar)?;
    let mut packed = GzEncoder::new(Vec::new(), Compression::default());
    io::copy(&mut &tar[..], &mut packed).and_then(|_| packed.finish()).map_err(failed)
}

/// Reads an archive into memory. Nothing in it is trusted: not its paths, nor the sizes that it states.
pub(super) fn unpack(archive: impl Read) -> Result<(Manifest, WorldFiles), Refusal> {
    let mut tar = Vec::new();
    let mut limited = GzDecoder::new(archive).take(MAX_UNPACKED_BYTES as u64 + 1);
    limited.read_to_end(&mut tar).map_err(unreadable)?;
    require_small(&tar)?;
    let mut entries = BTreeMap::new();
    for entry in Archive::new(&tar[..]).entries().map_err(unreadable)? {
        let mut entry = entry.map_err(unreadable)?;
        let path = String::from_utf8_lossy(&entry.path_bytes()).into_owned();
        let path = path.strip_prefix("./").unwrap_or(&path);
        require_within(path)?;
        match entry.header().entry_type() {
            EntryType::Regular if !path.split('/').any(WorldFiles::hides) => {
                entry
                    .read_to_end(entries.entry(path.to_owned()).or_default())
                    .map_err(unreadable)?;
            }
            EntryType::Regular | EntryType::Directory | EntryType::XGlobalHeader => {}
            _ => refuse!(
                "the archive has {}, which is a link or some other special file",
                quote(path)
            ),
        }
    }
    // An archive that was unpacked and packed again may have gained a folder at its top.
    let top =
        entries.keys().find_map(|path| path.strip_suffix(MANIFEST)).unwrap_or_default().to_owned();
    let manifest = entries.remove(&format!("{top}{MANIFEST}"));
    let manifest = manifest.ok_or_else(|| unreadable(format!("it has no {MANIFEST}")))?;
    let text = chitter_content::decode(&manifest).map_err(unreadable)?.text;
    let manifest: Manifest = serde_json::from_str(&text).map_err(unreadable)?;
    if manifest.version > VERSION {
        refuse!("a newer Chitter made this archive, so it takes one to import it");
    }
    let within =
        |(path, bytes): (String, _)| (path.strip_prefix(&top).unwrap_or(&path).to_owned(), bytes);
    Ok((manifest, entries.into_iter().map(within).collect()))
}

fn require_within(path: &str) -> Result<(), Refusal> {
    if !is_within(path) {
        refuse!("the archive names {}, which could lead outside the world", quote(path));
    }
    Ok(())
}

fn unreadable(cause: impl std::fmt::Display) -> Refusal {
    Refusal(format!("this is not a whole archive made by `chitter export zone`: {cause}"))
}

fn require_small(tar: &[u8]) -> Result<(), Refusal> {
    if tar.len() > MAX_UNPACKED_BYTES {
        refuse!(
            "the archive unpacks to more than {} MiB, which is the limit",
            MAX_UNPACKED_BYTES >> 20
        );
    }
    Ok(())
}
