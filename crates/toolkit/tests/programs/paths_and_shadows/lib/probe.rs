#![allow(missing_docs)]
pub mod r#match {
    pub fn r#fn() -> &'static str { r##"a "# crate::b"## }
}

pub mod outer {
    pub type Alias<const N: usize = 1> = crate::probe::Fixed<u8, N>;
    pub mod middle {
        pub(in crate::probe) fn secret() -> u8 { super::super::base() }
        pub fn leaf() -> u8 { self::secret() + crate::within("n", 2, 1..=2) as u8 }
    }
}

pub struct Fixed<T, const N: usize>([T; N]);

impl<T: Default + Copy, const N: usize> Default for Fixed<T, N> {
    fn default() -> Self { Self([T::default(); N]) }
}

impl<T, const N: usize> std::ops::Deref for Fixed<T, N> {
    type Target = [T];
    fn deref(&self) -> &[T] { &self.0[1..] }
}

fn base() -> u8 { b'\'' }

const _: () = assert!(std::mem::size_of::<Unit>() == 0);

pub struct Unit;

impl Unit {
    pub fn make<const N: u8>() -> u8 { N + outer::middle::secret() }
    pub fn unused_sentinel() {}
}

#[cfg(target_pointer_width = "64")]
pub fn width() -> u8 { 64 }
#[cfg(not(target_pointer_width = "64"))]
pub fn width() -> u8 { narrow() }
#[cfg_attr(target_pointer_width = "64", allow(dead_code))]
fn narrow() -> u8 { 32 }

pub fn debug_only() -> u8 { 1 }
pub fn windows_only() -> u8 { 2 }
