//! The real binary, as people and scripts use it.
#![cfg(test)]

mod commands;
mod corpus;
mod files;
mod print;
mod proofs;
mod prove;
mod release;
mod streams;
