//! The engine, through its public interface.
#![cfg(test)]

mod accepted;
mod budgets;
mod canonical;
mod clue_steps;
mod clues;
mod common;
mod counting;
mod dealt_extreme;
mod designs;
mod discovery;
mod effort;
mod extreme;
mod hints;
mod loose;
mod moves;
mod numbers;
mod paths;
mod practice;
mod proving;
mod rating;
mod setting;
mod stated_clues;
mod techniques;
mod tridagons;
mod variant_solver;
mod variants;
