//! A table of values in the narrowest integers that hold them.

use std::ops::BitXor;

pub(super) trait Cell:
    Copy + Ord + Default + Send + Sync + BitXor<Output = Self> + Into<u32>
{
    const MOST: usize;

    /// `value` must be at most `MOST`.
    fn new(value: usize) -> Self;

    #[inline(always)]
    fn index(self) -> usize {
        Into::<u32>::into(self) as usize
    }
}

macro_rules! cell {
    ($($integer:ty),*) => {$(
        impl Cell for $integer {
            const MOST: usize = <$integer>::MAX as usize;

            #[inline(always)]
            fn new(value: usize) -> Self {
                value as Self
            }
        }
    )*};
}
cell!(u8, u16, u32);

/// A value is at most the number of options, so a table of under 2^32 heaps never outgrows
/// the widest.
pub(super) enum Cells {
    Narrow(Vec<u8>),
    Medium(Vec<u16>),
    Wide(Vec<u32>),
}

/// Runs the same code on the vector inside, whatever its width.
macro_rules! with_cells {
    ($cells:expr, $name:ident => $body:expr) => {
        match $cells {
            Cells::Narrow($name) => $body,
            Cells::Medium($name) => $body,
            Cells::Wide($name) => $body,
        }
    };
}
pub(super) use with_cells;

/// Why a table stopped growing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Growth {
    Done,
    /// The next value needs wider cells.
    Overflow,
}

impl Cells {
    pub(super) fn len(&self) -> usize {
        with_cells!(self, values => values.len())
    }

    pub(super) fn width(&self) -> usize {
        match self {
            Self::Narrow(_) => 1,
            Self::Medium(_) => 2,
            Self::Wide(_) => 4,
        }
    }

    #[inline]
    pub(super) fn get(&self, heap: usize) -> u64 {
        with_cells!(self, values => values[heap].index() as u64)
    }

    pub(super) fn widen(&mut self) {
        *self = match self {
            Self::Narrow(values) => {
                Self::Medium(values.iter().map(|&value| u16::from(value)).collect())
            }
            Self::Medium(values) => Self::Wide(values.iter().map(|&value| value.into()).collect()),
            Self::Wide(_) => return,
        };
    }
}
