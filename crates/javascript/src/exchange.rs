//! The buffer in which a script and a module exchange bytes.
//!
//! The modules import nothing and need no generated script, so a trapped instance is simply
//! replaced. The script calls `reserve`, writes a line of JSON and any further bytes, calls the
//! module's `call`, and reads the reply at `reply_address`.

#![expect(unsafe_code, reason = "the script finds the exports by their names")]

use std::cell::RefCell;

use crate::call::{Call, Reply, reply};
use crate::failure::Failure;

thread_local!(static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) });

#[unsafe(no_mangle)]
extern "C" fn reserve(length: usize) -> *mut u8 {
    BUFFER.set(vec![0; length]);
    BUFFER.with_borrow_mut(|buffer| buffer.as_mut_ptr())
}

#[unsafe(no_mangle)]
extern "C" fn reply_address() -> *const u8 {
    BUFFER.with_borrow(|buffer| buffer.as_ptr())
}

/// Replaces the call in the buffer with an object that has a `result` or a `failure`, and returns
/// its length.
pub fn serve(answer: fn(Call) -> Reply) -> usize {
    let object = match parse(BUFFER.take()).and_then(answer) {
        Ok(result) => format!(r#"{{"result":{result}}}"#),
        Err(failure) => format!(r#"{{"failure":{}}}"#, reply(&failure).unwrap_or_default()),
    };
    BUFFER.set(object.into_bytes());
    BUFFER.with_borrow(Vec::len)
}

fn parse(mut bytes: Vec<u8>) -> Result<Call, Failure> {
    let end = bytes.iter().position(|&byte| byte == b'\n').expect("the script ends the line");
    let mut call: Call = serde_json::from_slice(&bytes[..end])
        .map_err(|cause| Failure::usage(format!("an argument cannot be read: {cause}")))?;
    bytes.drain(..=end);
    call.bytes = bytes;
    Ok(call)
}
