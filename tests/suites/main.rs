//! Whole towns on the real loop. The suites are one program, so that they are linked once.
