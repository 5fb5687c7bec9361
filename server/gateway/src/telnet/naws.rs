//! The size of the client's window (RFC 1073).

use crate::limits::{MIN_HEIGHT, MIN_WIDTH};

pub(crate) struct Window {
    width: u16,
    height: u16,
}

impl Default for Window {
    fn default() -> Self {
        Self { width: 80, height: 24 }
    }
}

impl Window {
    pub(crate) fn handle(&mut self, body: &[u8]) {
        let &[w1, w0, h1, h0] = body else { return };
        for (size, said) in [(&mut self.width, [w1, w0]), (&mut self.height, [h1, h0])] {
            // Zero means that the client doesn't know.
            if said != [0, 0] {
                *size = u16::from_be_bytes(said);
            }
        }
    }

    pub(crate) fn width(&self) -> usize {
        MIN_WIDTH.max(self.width.into())
    }

    pub(crate) fn height(&self) -> usize {
        MIN_HEIGHT.max(self.height.into())
    }
}
