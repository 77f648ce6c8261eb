//! Tests of the library and the command, in one binary so that they link once.
