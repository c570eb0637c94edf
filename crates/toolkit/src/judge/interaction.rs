//! What a solution and its interactor say to each other, and what each is doing meanwhile.

use super::transcript::Transcript;
use crate::process::{Activity, Outcome};
use anyhow::{Context, Result};
use std::io::{Read, Write};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

/// How long a side may live on with its output closed before the other hears of that.
const LAST_BREATH: Duration = Duration::from_millis(200);

pub struct Interaction {
    pub solution: Side,
    pub interactor: Side,
    pub transcript: Mutex<Transcript>,
    bytes: AtomicU64,
}

#[derive(Default)]
pub struct Side {
    activity: Mutex<Activity>,
    ending: OnceLock<Result<Ending>>,
}

pub struct Ending {
    pub at: Instant,
    pub run: Outcome,
}

impl Side {
    pub fn activity(&self) -> Activity {
        *self.activity.lock().unwrap()
    }

    pub fn set_activity(&self, activity: Activity) {
        *self.activity.lock().unwrap() = activity;
    }

    pub fn end(&self, outcome: Result<Outcome>) {
        self.ending.get_or_init(|| outcome.map(|run| Ending { at: Instant::now(), run }));
        self.set_activity(Activity::Listening);
    }

    /// A side that could not be followed to its end counts as having ended in any way.
    pub fn has_ended_so(&self, is_so: impl Fn(&Outcome) -> bool) -> bool {
        match self.ending.get() {
            Some(Ok(ending)) => is_so(&ending.run),
            Some(Err(_)) => true,
            None => false,
        }
    }

    pub fn into_ending(self) -> Result<Ending> {
        self.ending.into_inner().context("a side of the interaction never ended")?
    }
}

impl Interaction {
    pub fn new(transcript: Transcript) -> Self {
        let (solution, interactor, bytes) = Default::default();
        Self { solution, interactor, transcript: Mutex::new(transcript), bytes }
    }

    pub fn bytes(&self) -> u64 {
        self.bytes.load(Ordering::SeqCst)
    }

    pub fn silence(&self) -> Silence<'_> {
        Silence { interaction: self, bytes: 0, length: Duration::ZERO }
    }

    /// Passes on all that `speaker` says, with `sign` before each of its lines in the transcript.
    pub fn relay(
        &self,
        speaker: &Side,
        sign: &'static [u8],
        mut from: impl Read,
        mut to: impl Write,
    ) {
        let mut block = [0; 1 << 14];
        while let Ok(length @ 1..) = from.read(&mut block) {
            self.bytes.fetch_add(length as u64, Ordering::SeqCst);
            self.transcript.lock().unwrap().note(sign, &block[..length]);
            // The listener may be gone, and the rest still belongs in the transcript.
            _ = to.write_all(&block[..length]);
        }
        // The listener learns of the end only once it is recorded, which keeps the two in order. A
        // speaker that has only closed its output may be waiting for an answer to that.
        let closed = Instant::now();
        while speaker.ending.get().is_none() && closed.elapsed() < LAST_BREATH {
            thread::sleep(Duration::from_micros(50));
        }
    }
}

/// A stopwatch that goes back to zero whenever anything is said.
pub struct Silence<'a> {
    interaction: &'a Interaction,
    bytes: u64,
    length: Duration,
}

impl Silence<'_> {
    /// Its length after one more step, which may or may not count.
    pub fn after(&mut self, step: Duration, counts: bool) -> Duration {
        let bytes = self.interaction.bytes();
        if bytes != self.bytes {
            self.bytes = bytes;
            self.length = Duration::ZERO;
        } else if counts {
            self.length += step;
        }
        self.length
    }
}
