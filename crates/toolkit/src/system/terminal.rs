//! Reads lines of any length from a terminal. The terminal's own line editing cuts a line at 4,095
//! bytes, or 1,023 on macOS, so it is turned off, and the echo and the usual keys are handled here.

use super::{files, interrupt};
use anyhow::{Context, Result, bail, ensure};
use rustix::termios::{self, LocalModes, OptionalActions, SpecialCodeIndex, Termios};
use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::mem;
use std::os::fd::AsFd;
use std::time::Duration;
use unicode_width::UnicodeWidthStr;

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
    screen: File,
    /// What the screen has yet to show.
    echo: Vec<u8>,
}

impl Terminal {
    /// `None` if stdin is no terminal.
    pub fn take() -> Result<Option<Self>> {
        if !io::stdin().is_terminal() {
            return Ok(None);
        }
        let original =
            termios::tcgetattr(io::stdin()).context("cannot read the terminal's modes")?;
        let screen = File::from(io::stdin().as_fd().try_clone_to_owned()?);
        let mut terminal =
            Self { original, unread: VecDeque::new(), line: Vec::new(), screen, echo: Vec::new() };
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
        let mut typed = None;
        while typed.is_none()
            && let Some(byte) = self.unread.pop_front()
        {
            typed = self.press(byte);
        }
        let echo = mem::take(&mut self.echo);
        if self.original.local_modes.contains(LocalModes::ECHO) {
            // A terminal that is open only for reading shows nothing, and loses nothing by that.
            _ = self.screen.write_all(&echo);
        }
        Ok(typed)
    }

    fn receive(&mut self, patience: Duration) -> Result<()> {
        // Each time, because the shell puts its own modes back after Ctrl-Z.
        self.turn_editing_off().context("cannot set the terminal's modes")?;
        if files::is_readable(io::stdin(), patience)? {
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
        modes.local_modes -= LocalModes::ICANON | LocalModes::ECHO;
        modes.special_codes[SpecialCodeIndex::VMIN] = 1;
        modes.special_codes[SpecialCodeIndex::VTIME] = 0;
        termios::tcsetattr(io::stdin(), OptionalActions::Now, &modes)
    }

    fn press(&mut self, byte: u8) -> Option<Typed> {
        let is = |key: SpecialCodeIndex| byte == self.original.special_codes[key];
        // A Ctrl-D that was typed before the editing went off arrives as a NUL.
        if is(SpecialCodeIndex::VEOF) || byte == 0 {
            let text = mem::take(&mut self.line);
            return Some(if text.is_empty() { Typed::End } else { Typed::Text(text) });
        }
        if is(SpecialCodeIndex::VERASE) {
            let starts_a_symbol = |byte: &u8| !(0x80..0xc0).contains(byte);
            self.erase_from(self.line.iter().rposition(starts_a_symbol).unwrap_or(0));
        } else if is(SpecialCodeIndex::VWERASE) {
            let blank = self.line.trim_ascii_end().iter().rposition(u8::is_ascii_whitespace);
            self.erase_from(blank.map_or(0, |blank| blank + 1));
        } else if is(SpecialCodeIndex::VKILL) {
            self.erase_from(0);
        } else {
            self.line.push(byte);
            show(byte, &mut self.echo);
        }
        (byte == b'\n').then(|| Typed::Text(mem::take(&mut self.line)))
    }

    fn erase_from(&mut self, start: usize) {
        let mut shown = Vec::new();
        self.line.drain(start..).for_each(|byte| show(byte, &mut shown));
        let columns = String::from_utf8_lossy(&shown).width();
        self.echo.extend(b"\x08 \x08".repeat(columns));
    }
}

/// A control key, such as an arrow, is shown in the form `^[` and never acts on the screen.
fn show(byte: u8, screen: &mut Vec<u8>) {
    match byte {
        b'\n' => screen.push(byte),
        b'\t' => screen.push(b' '),
        _ if byte.is_ascii_control() => screen.extend([b'^', byte ^ 0x40]),
        _ => screen.push(byte),
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        _ = termios::tcsetattr(io::stdin(), OptionalActions::Now, &self.original);
    }
}
