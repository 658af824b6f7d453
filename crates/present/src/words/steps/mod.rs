//! The reason for a step, with a file for each family of techniques.

// Each module uses only those in the groups above it.
mod story;

mod equations;
mod sight;

mod insights;

mod basic;
mod cages;
mod chains;
mod counts;
mod extreme;
mod fittings;
mod set_logic;
mod singles;

mod nets;
mod tridagons;

mod explain;
