//! The real bot, through serenity, against the stand-in for Discord.

#[path = "../support/mod.rs"]
mod support;

mod anywhere;
mod challenges;
mod clocks;
mod command_line;
mod computer;
mod debts;
mod every_table;
mod faults;
mod first_run;
mod gateway;
mod history;
mod house_rules;
mod identifies;
mod keeping;
mod keeping_time;
mod large_server;
mod leaderboard;
mod learning;
mod lost_time;
mod made_private;
mod manual;
mod many_machines;
mod moderation;
mod odd_events;
mod offers;
mod operating;
mod playing;
mod privacy;
mod rate_limits;
mod released;
mod reminders;
mod removal;
mod replays;
mod rule_sets;
mod settings_file;
mod simulation;
mod slow_uplink;
mod strictness;
mod threads;
mod truth;
mod turning;
mod words;
mod worst_hour;
