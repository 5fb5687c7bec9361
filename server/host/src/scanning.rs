//! Reads every stored record, for work that is done away from the game's thread.

use std::path::PathBuf;

use chitter_editing::Records;
use chitter_records::decode;
use chitter_store::Reader;

/// A reader of every record in a data folder's database, which reads afresh at each call. Damaged
/// records are skipped.
pub fn stored_records(data: PathBuf) -> Records {
    Box::new(move |visit| {
        let scan = |reader: Reader| {
            reader.each_record(|record| decode(&record).iter().for_each(&mut *visit))
        };
        Reader::open(&data).and_then(scan).map_err(|error| error.to_string())
    })
}
