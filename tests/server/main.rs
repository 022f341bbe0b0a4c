//! The real binary, seen from outside: through its command line, sockets and database files.

mod harness;

mod bagh_chal;
mod bots;
mod chat;
mod clocks;
mod command_line;
mod history;
mod offers;
mod one_device;
mod placing;
mod refused_starts;
mod rooms;
mod sea_battle;
mod seats;
mod secrecy;
mod sockets;
mod tablebase;
