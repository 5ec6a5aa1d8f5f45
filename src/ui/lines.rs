//! Lines of input as people really send them: any line ending, any bytes, any length.

use std::io::{self, BufRead};

/// A line that has not ended after this many bytes never will.
const ENDLESS: usize = 1 << 30;

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Line<'a> {
    Bytes(&'a [u8]),
    /// Reported as soon as the limit is passed; the rest of the line is then skipped.
    TooLong,
    End,
}

pub(crate) struct Lines<R> {
    input: R,
    longest: usize,
    line: Vec<u8>,
    after_return: bool,
    skipping: bool,
}

impl<R: BufRead> Lines<R> {
    pub(crate) fn new(input: R, longest: usize) -> Self {
        Self { input, longest, line: Vec::new(), after_return: false, skipping: false }
    }

    pub(crate) fn next(&mut self) -> io::Result<Line<'_>> {
        self.line.clear();
        let mut skipped = 0;
        loop {
            let chunk = match self.input.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                chunk => chunk?,
            };
            if chunk.is_empty() || skipped > ENDLESS {
                return Ok(if self.line.is_empty() { Line::End } else { Line::Bytes(&self.line) });
            }
            if std::mem::take(&mut self.after_return) && chunk[0] == b'\n' {
                self.input.consume(1);
                continue;
            }
            let end = chunk.iter().position(|&byte| byte == b'\n' || byte == b'\r');
            let length = end.unwrap_or(chunk.len());
            let was_skipping = self.skipping;
            let overflows = !was_skipping && self.line.len() + length > self.longest;
            if !was_skipping && !overflows {
                self.line.extend_from_slice(&chunk[..length]);
            }
            skipped += length;
            // A whole CRLF is consumed, so that the reader can be handed on to another.
            let ending = end.map_or(0, |end| if chunk[end..].starts_with(b"\r\n") { 2 } else { 1 });
            self.after_return = ending == 1 && chunk[length] == b'\r';
            self.skipping = end.is_none() && (was_skipping || overflows);
            self.input.consume(length + ending);
            if overflows {
                return Ok(Line::TooLong);
            }
            if end.is_some() && !was_skipping {
                return Ok(Line::Bytes(&self.line));
            }
        }
    }
}

#[cfg(feature = "cli")]
impl<R> Lines<io::BufReader<R>> {
    /// Whether the next line may have to be waited for.
    pub(crate) fn may_wait(&self) -> bool {
        !self.input.buffer().contains(&b'\n')
    }
}
