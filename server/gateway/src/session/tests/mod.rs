//! Sessions that are driven directly: bytes in, lines and bytes out, on a made-up clock.

mod backlog;
mod browser;
mod chunking;
mod compression;
mod detection;
mod flow;
mod gmcp;
mod input;
mod login;
mod negotiation;
mod output;
mod paging;
mod property;
mod rig;
mod status;

use chitter_text::Preferences;

use self::rig::*;
use super::*;
use crate::{latest_status::LatestStatus, limits::WAITING_LINES};
