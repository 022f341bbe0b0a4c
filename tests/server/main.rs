//! The real binary, seen from outside: through its command line, sockets and database files.

mod harness;

mod absence;
mod absent_clients;
mod arbitrary_input;
mod bagh_chal;
mod bots;
mod chat;
mod clocks;
mod command_line;
mod crashes;
mod device;
mod example_bot;
mod format_1;
mod history;
mod house_rules;
mod monitoring;
mod nodes;
mod offers;
mod one_device;
mod pages;
mod placing;
mod rate_limits;
mod refused_starts;
mod rooms;
mod sea_battle;
mod seats;
mod secrecy;
mod size_limits;
mod socket_limits;
mod sockets;
mod storage;
mod tablebase;
