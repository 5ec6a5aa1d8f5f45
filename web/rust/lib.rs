//! The page's WebAssembly module. Its whole interface is one text in and one text out, through
//! a buffer that Rust owns, so it needs no generated bindings.

use std::cell::RefCell;

use bachet::page::Page;

thread_local! {
    static PAGE: RefCell<Page> = RefCell::default();
    static BUFFER: RefCell<Vec<u8>> = RefCell::default();
}

/// Gives the buffer this length, and returns where it is.
#[unsafe(no_mangle)]
pub extern "C" fn buffer(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|bytes| {
        bytes.resize(length, 0);
        bytes.as_mut_ptr()
    })
}

/// Replaces the request in the buffer by its response, and returns the length of that.
#[unsafe(no_mangle)]
pub extern "C" fn respond() -> usize {
    BUFFER.with_borrow_mut(|bytes| {
        *bytes =
            PAGE.with_borrow_mut(|page| page.respond(&String::from_utf8_lossy(bytes))).into_bytes();
        bytes.len()
    })
}
