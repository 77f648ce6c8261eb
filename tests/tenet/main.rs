//! Tests of the library and the command, in one binary so that they link once.

mod programs;
mod random;
mod running;
mod support;
