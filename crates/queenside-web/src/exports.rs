//! The border with JavaScript. Text crosses it in one buffer, which this side owns.

#![allow(unsafe_code, reason = "exports and imports are declared with it")]

use std::cell::RefCell;

use crate::Engine;

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static ENGINE: RefCell<Engine> = RefCell::default();
}

#[link(wasm_import_module = "page")]
// SAFETY: the worker gives a function of this signature, which touches no memory.
unsafe extern "C" {
    safe fn report_progress(fraction: f64);
}

/// Makes the buffer this long, and returns where it is. It keeps what fits.
// SAFETY: no other symbol has this name.
#[unsafe(no_mangle)]
extern "C" fn queenside_buffer(len: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(len, 0);
        buffer.as_mut_ptr()
    })
}

/// Replaces the request in the buffer by its answer, and returns the answer's length.
// SAFETY: no other symbol has this name.
#[unsafe(no_mangle)]
extern "C" fn queenside_answer() -> usize {
    let request = BUFFER.take();
    let answer = ENGINE.with_borrow_mut(|engine| engine.answer(&request, |f| report_progress(f)));
    let len = answer.len();
    BUFFER.set(answer.into_bytes());
    len
}
