//! A party: its knockouts with the rooms that they book, its raids, and the challenge.

mod absence;
mod awards;
mod challenge;
mod commands;
mod durability;
mod knockout;
mod raid;
mod removal;
mod secrecy;
mod traffic;
