//! The command on a real pseudo-terminal.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::{PATIENCE, QUEENS};

pub const CTRL_C: &str = "\x03";

pub struct Terminal {
    master: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    received: Vec<u8>,
    emulator: vt100::Parser,
    first_settings: String,
}

impl Terminal {
    pub fn run(arguments: &str) -> Self {
        Self::run_with(arguments, None)
    }

    /// Runs the command with this one variable in its environment, besides `TERM`.
    pub fn run_with(arguments: &str, variable: Option<(&str, &str)>) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let first_settings = settings(&*pair.master);
        let mut command = CommandBuilder::new(QUEENS);
        command.args(arguments.split_whitespace());
        command.env_clear();
        for (name, value) in [("TERM", "xterm")].into_iter().chain(variable) {
            command.env(name, value);
        }
        let child = pair.slave.spawn_command(command).unwrap();

        let mut reader = pair.master.try_clone_reader().unwrap();
        let (sender, output) = mpsc::channel();
        thread::spawn(move || {
            let mut block = [0; 4096];
            while let Ok(length @ 1..) = reader.read(&mut block) {
                let _ = sender.send(block[..length].to_vec());
            }
        });
        let keyboard = pair.master.take_writer().unwrap();
        let (received, emulator) = Default::default();
        Self { master: pair.master, child, keyboard, output, received, emulator, first_settings }
    }

    pub fn terminate(&self) {
        let kill = format!("kill -TERM {}", self.child.process_id().unwrap());
        assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    pub fn press(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    /// Everything that the terminal has been sent, escape codes included.
    pub fn transcript(&self) -> String {
        String::from_utf8_lossy(&self.received).into_owned()
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) {
        let deadline = Instant::now() + PATIENCE;
        while !self.transcript().contains(text) {
            assert!(self.receive(deadline).is_ok(), "no {text:?} in {:?}", self.transcript());
        }
    }

    /// What a person would see.
    pub fn screen(&self) -> &vt100::Screen {
        self.emulator.screen()
    }

    /// Waits until the screen shows all of these at once. A run of spaces counts as one.
    #[track_caller]
    pub fn wait_to_see(&mut self, texts: &[&str]) {
        let deadline = Instant::now() + PATIENCE;
        loop {
            let screen = self.screen().contents();
            let words = Vec::from_iter(screen.split_whitespace()).join(" ");
            if texts.iter().all(|text| words.contains(text)) {
                return;
            }
            assert!(self.receive(deadline).is_ok(), "no {texts:?} in\n{screen}");
        }
    }

    pub fn resize(&mut self, cols: u16, rows: u16) {
        self.emulator.screen_mut().set_size(rows, cols);
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
    }

    /// Asserts that the command is still running, and prints nothing for a moment.
    #[track_caller]
    pub fn assert_waiting(&mut self) {
        let moment = Instant::now() + Duration::from_millis(200);
        assert_eq!(self.receive(moment), Err(RecvTimeoutError::Timeout), "{}", self.transcript());
    }

    /// Waits for the end, asserts that the terminal is as it was, and gives the exit status.
    #[track_caller]
    pub fn finish(&mut self) -> u32 {
        let deadline = Instant::now() + PATIENCE;
        while self.receive(deadline).is_ok() {}
        assert!(Instant::now() < deadline, "still running: {}", self.transcript());
        assert_eq!(settings(&*self.master), self.first_settings);
        self.child.wait().unwrap().exit_code()
    }

    fn receive(&mut self, deadline: Instant) -> Result<(), RecvTimeoutError> {
        let left = deadline.checked_duration_since(Instant::now());
        let bytes = self.output.recv_timeout(left.ok_or(RecvTimeoutError::Timeout)?)?;
        self.emulator.process(&bytes);
        self.received.extend(bytes);
        Ok(())
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
        }
    }
}

fn settings(master: &dyn MasterPty) -> String {
    format!("{:?}", master.get_termios().expect("a pseudo-terminal has settings"))
}
