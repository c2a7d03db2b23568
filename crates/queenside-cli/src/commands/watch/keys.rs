//! The keys, and how they are explained.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::state::Action;

pub enum Request {
    Do(Action),
    /// Close the help, or else the viewer.
    Close,
    Quit,
    Interrupt,
}

/// For the bottom line, which drops those at the end first.
pub const HINTS: &[(&str, &str)] = &[
    ("q", "quit"),
    ("?", "help"),
    ("space", "play/pause"),
    ("s", "step"),
    ("b", "back"),
    ("n", "solution"),
    ("+/-", "speed"),
    ("m", "method"),
    ("r", "restart"),
];

pub const HELP: &[(&str, &str)] = &[
    ("space", "Play or pause"),
    ("s, right", "Step"),
    ("b, left", "Step back"),
    ("n, enter", "Run to the next solution"),
    ("+, up", "Faster"),
    ("-, down", "Slower"),
    ("m, tab", "Start the next method"),
    ("r, home", "Start again"),
    ("?, h", "Show or hide this help"),
    ("q, esc", "Quit"),
];

pub fn request(key: KeyEvent) -> Option<Request> {
    use KeyCode::{Char, Down, Enter, Esc, Home, Left, Right, Tab, Up};

    let code = match key.code {
        Char(letter) => Char(letter.to_ascii_lowercase()),
        code => code,
    };
    // Not `contains`: Windows reports AltGr, which some layouts need for signs, as Ctrl and Alt.
    if key.modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL {
        return (code == Char('c')).then_some(Request::Interrupt);
    }
    Some(Request::Do(match code {
        Char('q') => return Some(Request::Quit),
        Esc => return Some(Request::Close),
        Char(' ') => Action::PlayOrPause,
        Char('s') | Right => Action::Step,
        Char('b') | Left => Action::StepBack,
        Char('n') | Enter => Action::NextSolution,
        Char('+' | '=') | Up => Action::Faster,
        Char('-') | Down => Action::Slower,
        Char('m') | Tab => Action::NextMethod,
        Char('r') | Home => Action::Restart,
        Char('?' | 'h') => Action::Help,
        _ => return None,
    }))
}
