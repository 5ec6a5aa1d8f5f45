//! Users' files as UTF-8, whichever way they were saved.

use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;

/// For a saved game, a checked file and one line of a batch.
pub(crate) const LARGEST: usize = 32 << 20;

/// Turns UTF-16, as PowerShell writes it, into UTF-8 and passes all else through. It decides
/// from the first bytes to arrive, so it never waits for more than a person has typed.
pub(crate) struct Decoded {
    source: Box<dyn Read>,
    sniffed: bool,
}

impl Decoded {
    pub(crate) fn new(source: impl Read + 'static) -> Self {
        Self { source: Box::new(source), sniffed: false }
    }
}

impl Read for Decoded {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if !self.sniffed {
            let mut head = vec![0; 4096];
            let length = self.source.read(&mut head)?;
            head.truncate(length);
            self.sniffed = true;
            let encoding = match head[..] {
                [] => return Ok(0),
                [0xff, 0xfe, ..] | [1..0x80, 0, 1..=0xff, 0, ..] => Some(encoding_rs::UTF_16LE),
                [0xfe, 0xff, ..] | [0, 1..0x80, 0, 1..=0xff, ..] => Some(encoding_rs::UTF_16BE),
                _ => None,
            };
            let whole =
                Cursor::new(head).chain(std::mem::replace(&mut self.source, Box::new(io::empty())));
            self.source = match encoding {
                Some(_) => Box::new(
                    DecodeReaderBytesBuilder::new().encoding(encoding).strip_bom(true).build(whole),
                ),
                None => Box::new(whole),
            };
        }
        self.source.read(buffer)
    }
}

/// A whole file, up to the limit.
pub(crate) fn read(path: &Path) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    let mut bytes = Vec::new();
    if file.metadata()?.len() <= LARGEST as u64 {
        Decoded::new(file).take(LARGEST as u64 + 1).read_to_end(&mut bytes)?;
        if bytes.len() <= LARGEST {
            return Ok(bytes);
        }
    }
    Err(io::ErrorKind::FileTooLarge.into())
}
