//! A party, and the rooms that it books.

mod absence;
mod commands;
mod knockout;
mod removal;
