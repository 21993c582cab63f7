//! The bot on one screen.

pub const HELP: &str = "\
### Mancala with friends
Pick one of your bowls, and its seeds are sown one by one round the board. The fuller large bowl wins.

**Play**
`/mancala challenge` a friend, or anyone
`/mancala computer` from beginner to perfect
`/mancala board` brings your game back to the bottom

**Learn**
`/mancala learn` a two-minute lesson
`/mancala rules` Mancala, Azigo, Oware and more
`/mancala house-rules` invent your own

**Climb**
`/mancala leaderboard` this server's table
`/mancala profile` a rating and record
`/mancala history` replay and review old games
`/mancala settings` reminders, text board, your data

-# More, on a board, offers a draw, asks for a take-back or resigns.";
