//! Reads lines of any length from a terminal. The terminal's own line editing cuts a line at 4,095
//! bytes, or 1,023 on macOS, so it is turned off and the usual keys are handled here.

use crate::process::{self, interrupt};
use anyhow::{Context, Result, bail, ensure};
use rustix::termios::{self, LocalModes, OptionalActions, SpecialCodeIndex, Termios};
use std::collections::VecDeque;
use std::io::{self, IsTerminal, Write};
use std::mem;
use std::time::Duration;

/// The most of a line that the terminal keeps while it does the editing itself.
const LINE_LIMIT: usize = if cfg!(target_os = "linux") { 4095 } else { 1023 };

const PATIENCE: Duration = Duration::from_millis(20);

pub enum Typed {
    Text(Vec<u8>),
    /// Ctrl-D on an empty line.
    End,
}

/// Stdin, until this is dropped.
pub struct Terminal {
    original: Termios,
    unread: VecDeque<u8>,
    line: Vec<u8>,
}

impl Terminal {
    /// `None` if stdin is no terminal.
    pub fn take() -> Result<Option<Self>> {
        if !io::stdin().is_terminal() {
            return Ok(None);
        }
        let original =
            termios::tcgetattr(io::stdin()).context("cannot read the terminal's modes")?;
        let mut terminal = Self { original, unread: VecDeque::new(), line: Vec::new() };
        terminal.receive(Duration::ZERO)?;
        let first_line = terminal.unread.iter().take_while(|&&byte| byte != b'\n');
        if first_line.count() >= LINE_LIMIT {
            termios::tcflush(io::stdin(), termios::QueueSelector::IFlush)?;
            bail!("a long line came before the prompt, and the terminal cut it; paste again");
        }
        Ok(Some(terminal))
    }

    pub fn read_to_end(&mut self) -> Result<Vec<u8>> {
        let mut all = Vec::new();
        loop {
            match self.next()? {
                Some(Typed::Text(text)) => all.extend(text),
                Some(Typed::End) => return Ok(all),
                None => {}
            }
        }
    }

    /// `None` if no line is finished within a moment.
    pub fn next(&mut self) -> Result<Option<Typed>> {
        interrupt::check()?;
        if self.unread.is_empty() {
            self.receive(PATIENCE)?;
        }
        while let Some(byte) = self.unread.pop_front() {
            if let Some(typed) = self.press(byte)? {
                return Ok(Some(typed));
            }
        }
        Ok(None)
    }

    fn receive(&mut self, patience: Duration) -> Result<()> {
        // Each time, because the shell puts its own modes back after Ctrl-Z.
        self.turn_editing_off().context("cannot set the terminal's modes")?;
        if process::is_readable(io::stdin(), patience)? {
            let mut block = [0; 1 << 14];
            let length =
                rustix::io::read(io::stdin(), &mut block).context("cannot read the terminal")?;
            ensure!(length > 0, "the terminal has closed");
            self.unread.extend(&block[..length]);
        }
        Ok(())
    }

    fn turn_editing_off(&self) -> rustix::io::Result<()> {
        let mut modes = termios::tcgetattr(io::stdin())?;
        if !modes.local_modes.contains(LocalModes::ICANON) {
            return Ok(());
        }
        modes.local_modes -= LocalModes::ICANON | LocalModes::ECHOCTL;
        modes.special_codes[SpecialCodeIndex::VMIN] = 1;
        modes.special_codes[SpecialCodeIndex::VTIME] = 0;
        termios::tcsetattr(io::stdin(), OptionalActions::Now, &modes)
    }

    fn press(&mut self, byte: u8) -> Result<Option<Typed>> {
        let is = |key: SpecialCodeIndex| byte == self.original.special_codes[key];
        // A Ctrl-D that was typed before the editing went off arrives as a NUL.
        if is(SpecialCodeIndex::VEOF) || byte == 0 {
            let text = mem::take(&mut self.line);
            return Ok(Some(if text.is_empty() { Typed::End } else { Typed::Text(text) }));
        }
        if is(SpecialCodeIndex::VERASE) {
            let starts_a_symbol = |byte: &u8| !(0x80..0xc0).contains(byte);
            self.erase_from(self.line.iter().rposition(starts_a_symbol).unwrap_or(0))?;
        } else if is(SpecialCodeIndex::VWERASE) {
            let blank = self.line.trim_ascii_end().iter().rposition(u8::is_ascii_whitespace);
            self.erase_from(blank.map_or(0, |blank| blank + 1))?;
        } else if is(SpecialCodeIndex::VKILL) {
            self.erase_from(0)?;
        } else {
            self.line.push(byte);
        }
        Ok((byte == b'\n').then(|| Typed::Text(mem::take(&mut self.line))))
    }

    fn erase_from(&mut self, start: usize) -> io::Result<()> {
        let erased = self.line.split_off(start);
        let symbols = String::from_utf8_lossy(&erased).chars().count();
        io::stderr().write_all("\x08 \x08".repeat(symbols).as_bytes())
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        _ = termios::tcsetattr(io::stdin(), OptionalActions::Now, &self.original);
    }
}
